"""Things that happen to a player's files. Each context manager clears its hazard at the end."""

import errno
import shutil
import sqlite3
from contextlib import closing, contextmanager
from unittest.mock import patch

from solitaire.storage import connection


@contextmanager
def locked(home, how="BEGIN EXCLUSIVE"):
    with closing(sqlite3.connect(home / "games.sqlite", timeout=9, isolation_level=None)) as other:
        other.execute(how)
        other.execute("SELECT count(*) FROM games").fetchall()
        yield


def being_read(home):
    return locked(home, "BEGIN")


@contextmanager
def full_disk(home):
    """Every write transaction fails, with SQLite's own error for a file that cannot grow."""

    def overfill(database):
        database.execute("PRAGMA max_page_count = 1")
        database.execute("CREATE TABLE filler AS SELECT zeroblob(9999999)")

    with patch.object(connection, "make_durable", overfill):
        yield


@contextmanager
def read_only(home):
    """By patching, since permissions do not stop root."""
    connect = connection.connect

    def refuse(*arguments, **options):
        raise PermissionError(errno.EACCES, "Permission denied")

    with (
        patch.object(
            connection, "connect", lambda path, seconds=0.2, mode="": connect(path, seconds, "ro")
        ),
        patch("pathlib.Path.replace", refuse),
    ):
        yield


def replace_with_a_copy(home):
    """As a sync tool does."""
    with locked(home, "BEGIN"):
        with closing(sqlite3.connect(home / "games.sqlite")) as old:
            (home / "copy").write_bytes(old.serialize())
        shutil.move(home / "copy", home / "games.sqlite")
