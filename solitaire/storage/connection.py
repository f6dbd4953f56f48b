"""Opens, creates and checks the games file, and turns SQLite's errors into the game's own.

A *format* is the version number of the file's layout. A *copy* of the game is one running instance
of it; several may share the file.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath

from solitaire.engine.problems import problem
from solitaire.storage.causes import FileCause
from solitaire.storage.errors import (
    DamagedFileError,
    NewerFormatError,
    StorageError,
    storage_error_from,
)
from solitaire.storage.files import temporary_path_beside
from solitaire.storage.migrations import GAMES_FORMAT, has_tables_of_format, migrate_games

LOCK_WAIT_SECONDS = 0.2  # How long a statement waits for another program's lock, by default.

# What to tell the player, by SQLite's result code.
_CAUSES = {
    sqlite3.SQLITE_BUSY: FileCause.LOCKED,
    sqlite3.SQLITE_LOCKED: FileCause.LOCKED,
    sqlite3.SQLITE_FULL: FileCause.DISK_FULL,
    sqlite3.SQLITE_READONLY: FileCause.NOT_ALLOWED,
    sqlite3.SQLITE_PERM: FileCause.NOT_ALLOWED,
    sqlite3.SQLITE_CANTOPEN: FileCause.NOT_ALLOWED,
}


def corrupt_file_error() -> DamagedFileError:
    return DamagedFileError(problem(FileCause.CORRUPT))


def _primary_code(error: sqlite3.Error) -> int:
    """Return SQLite's primary result code, which is the low byte of the extended one."""
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF


def is_lock(error: sqlite3.Error) -> bool:
    """Return whether the error only means that another connection is using the file."""
    return _CAUSES.get(_primary_code(error)) is FileCause.LOCKED


@contextmanager
def as_storage_errors() -> Iterator[None]:
    """Turn the block's errors from SQLite and from the system into kinds of StorageError.

    SQLITE_ERROR means a mistake in a query, which is a bug and not the file's fault, so it passes
    through as it is.
    """
    try:
        yield
    except sqlite3.Error as error:
        code = _primary_code(error)
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise corrupt_file_error() from None
        if code == sqlite3.SQLITE_ERROR:
            raise
        raise StorageError(problem(_CAUSES[code]) if code in _CAUSES else str(error)) from None
    except UnicodeDecodeError:
        raise corrupt_file_error() from None
    except OSError as error:
        raise storage_error_from(error) from None


def connect(
    path: Path | None, seconds: float = LOCK_WAIT_SECONDS, mode: str = "rw"
) -> sqlite3.Connection:
    """Open the file, or an empty database in memory if `path` is None.

    A statement waits at most `seconds` for a lock. `mode` is SQLite's: "rw" needs the file to
    exist, and "rwc" creates it. The caller begins and commits each transaction itself.
    """
    # Only a URI can have a mode. Without one, a file that was just removed would be made again.
    target = f"{sqlite_uri(path.absolute())}?mode={mode}" if path else ":memory:"
    connection = sqlite3.connect(target, timeout=seconds, isolation_level=None, uri=True)
    connection.text_factory = lambda data: data.decode("utf-8", "replace")
    connection.execute("PRAGMA temp_store = MEMORY")
    return connection


def sqlite_uri(path: PurePath) -> str:
    """Return the URI by which SQLite opens the file at this absolute path."""
    uri = path.as_uri()
    if uri.startswith("file:///"):
        return uri
    # SQLite refuses a host name, so the server of a Windows share has to be part of the path.
    return uri.replace("file://", "file:////", 1)


def make_durable(connection: sqlite3.Connection) -> None:
    """Make each commit survive a power cut.

    With a lower setting, a power cut can bring back the deleted journal, which undoes the commit.
    """
    connection.execute("PRAGMA synchronous = EXTRA")
    connection.execute("PRAGMA fullfsync = ON")  # On macOS, a plain sync stops at the disk's cache.


def create(path: Path) -> None:
    """Create a games file with empty tables, unless another copy of the game does so first.

    The file appears whole or not at all, so a file without tables always means damage.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = temporary_path_beside(path)
    try:
        with closing(connect(scratch, mode="rwc")) as connection:
            connection.execute("BEGIN")
            migrate_games(connection, 0)
            connection.execute("COMMIT")
        try:
            os.link(scratch, path)  # Unlike a rename, this cannot replace another copy's file.
        except OSError:  # Another copy has just made the file, or the file system has no links.
            if not path.exists():
                scratch.rename(path)
    finally:
        scratch.unlink(missing_ok=True)


def checked_format(connection: sqlite3.Connection, path: Path) -> int:
    """Return the file's format, after a quick check that it is whole. Call it in a transaction.

    Raises DamagedFileError or NewerFormatError. No row is read, so the time taken does not grow
    with the number of games.
    """
    try:
        [(version,)] = connection.execute("PRAGMA main.user_version")
        if version > GAMES_FORMAT:
            raise NewerFormatError
        [(page_size,)] = connection.execute("PRAGMA main.page_size")
        has_its_tables = has_tables_of_format(connection, version)
    except sqlite3.OperationalError as error:
        # The queries are right, so the file is not.
        if error.sqlite_errorcode == sqlite3.SQLITE_ERROR:
            raise corrupt_file_error() from None
        raise
    # SQLite notices missing pages, but reads a partial last page as if it ended in zeros.
    if not has_its_tables or path.stat().st_size % page_size:
        raise corrupt_file_error()
    return int(version)


def keep_old_copy(path: Path, version: int) -> None:
    """Copy the file to `NAME.format-N`, so that the release that wrote it can still be used.

    Call it in the write transaction that migrates the file, before anything has changed.
    """
    scratch = temporary_path_beside(path)
    try:
        # SQLite makes the copy, since closing an ordinary handle would drop this process's locks.
        with closing(connect(path)) as old, closing(connect(scratch, mode="rwc")) as copy:
            old.backup(copy)
        scratch.replace(f"{path}.format-{version}")
    finally:
        scratch.unlink(missing_ok=True)
