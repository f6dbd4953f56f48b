"""The SQLite file of games: its schema and its queries."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from solitaire.storage.errors import DamagedFileError, NewerFormatError, StorageError
from solitaire.storage.files import scratch_beside
from solitaire.storage.saved_game import Outcome, SavedGame, checked_row

FORMAT = 1
FILE_NAME = "games.sqlite"

# The rollback journal, not WAL: what is committed is then always in the one file, which can be
# copied, read from a read-only folder and kept on a network drive.
_SCHEMA = f"""
BEGIN;
CREATE TABLE games (
    id TEXT PRIMARY KEY, variant TEXT NOT NULL, seed TEXT NOT NULL, steps TEXT NOT NULL,
    cursor INTEGER NOT NULL, clock REAL NOT NULL, help TEXT NOT NULL, previous TEXT NOT NULL,
    result TEXT NOT NULL, line TEXT NOT NULL, moves INTEGER NOT NULL, seconds REAL NOT NULL,
    helped INTEGER NOT NULL, dated REAL NOT NULL, sequence INTEGER NOT NULL
);
CREATE INDEX by_sequence ON games (sequence);
CREATE INDEX latest ON games (variant, sequence);
CREATE INDEX played ON games (variant, dated, result, helped, seconds, moves)
    WHERE result != 'fresh';
PRAGMA user_version = {FORMAT};
COMMIT;
"""
_COLUMNS = ", ".join(SavedGame._fields)
_PLAYED = "FROM games WHERE variant = ? AND result != 'fresh'"
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


@contextmanager
def _documented_errors() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        damaged = getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE
        raise (DamagedFileError if damaged else StorageError)(str(error)) from None
    except UnicodeDecodeError:
        raise DamagedFileError("it holds unreadable text") from None
    except OSError as error:
        raise StorageError(error.strerror or str(error)) from None


class Database:
    """Every method raises StorageError or one of its kinds, and nothing else."""

    def __init__(self, path: Path | None) -> None:
        """Opens or creates the file. With no path, the games live in memory."""
        self.on_disk = path is not None
        with _documented_errors():
            if path and not path.exists():
                _create(path)
            self._connection = _connect(path)
            try:
                if path:
                    self._check(path)
                else:
                    self._connection.executescript(_SCHEMA)
            except BaseException:
                self.close()
                raise

    def _check(self, path: Path) -> None:
        """Only what takes the same time however many games there are."""
        [(version,)] = self._query("PRAGMA user_version")
        if version > FORMAT:
            raise NewerFormatError(f"it is in format {version}")
        if version < 1:
            raise DamagedFileError("it is empty or holds no games")
        # SQLite notices missing pages, but reads a partial last page as if it ended in zeros.
        [(page_size,)] = self._query("PRAGMA page_size")
        if path.stat().st_size % page_size:
            raise DamagedFileError("it is cut off")
        self._query(f"SELECT {_COLUMNS}, sequence FROM games LIMIT 0")

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with _documented_errors(), self._connection:
            self._connection.execute("BEGIN IMMEDIATE")
            yield

    def put(self, game: SavedGame) -> None:
        self._query(
            f"INSERT OR REPLACE INTO games ({_COLUMNS}, sequence) VALUES ({'?, ' * len(game)}"
            "(SELECT coalesce(max(sequence), 0) + 1 FROM games))",
            *game,
        )

    def get(self, game_id: str) -> SavedGame | None:
        return self._one("WHERE id = ?", game_id)

    def latest(self, variant: str | None = None) -> SavedGame | None:
        if variant is None:
            return self._one("ORDER BY sequence DESC")
        return self._one("WHERE variant = ? ORDER BY sequence DESC", variant)

    def count_played(self, variant: str) -> int:
        return int(self._query(f"SELECT count(*) {_PLAYED}", variant)[0][0])

    def played(self, variant: str, skip: int, count: int) -> list[SavedGame]:
        """A page of past games, the newest first."""
        query = f"SELECT {_COLUMNS} {_PLAYED} ORDER BY dated DESC LIMIT ? OFFSET ?"
        return [checked_row(row) for row in self._query(query, variant, count, skip)]

    def outcomes(self, variant: str) -> list[Outcome]:
        """Every ended game, the oldest first. Reads the index alone."""
        query = (
            "SELECT result = 'won', helped != 0, min(max(CAST(seconds AS REAL), 0), 1e11), "
            f"CAST(moves AS INTEGER) {_PLAYED} AND result != 'open' ORDER BY dated"
        )
        return list(map(Outcome._make, self._query(query, variant)))

    def salvage(self, damaged: Path) -> int:
        """Copies in the games that can still be read from a damaged file. Returns how many."""
        rows = []
        with suppress(sqlite3.Error, UnicodeDecodeError), closing(_connect(damaged)) as source:
            # Without this, SQLite refuses a file that is shorter than its header says.
            source.execute("PRAGMA writable_schema = ON")
            for order in ("ASC", "DESC"):
                with suppress(sqlite3.Error):
                    for row in source.execute(
                        f"SELECT {_COLUMNS} FROM games ORDER BY rowid {order}"
                    ):
                        with suppress(DamagedFileError):
                            rows.append(checked_row(row))
        games = sorted(dict.fromkeys(rows), key=lambda game: game.dated)
        with self.transaction():
            for game in games:
                self.put(game)
        return len(games)

    def _one(self, clause: str, *values: object) -> SavedGame | None:
        rows = self._query(f"SELECT {_COLUMNS} FROM games {clause} LIMIT 1", *values)
        return checked_row(rows[0]) if rows else None

    def _query(self, query: str, *values: object) -> list[Any]:
        with _documented_errors():
            return self._connection.execute(query, values).fetchall()


def _connect(path: Path | None) -> sqlite3.Connection:
    connection = sqlite3.connect(
        path or ":memory:", timeout=3, isolation_level=None, check_same_thread=False
    )
    connection.text_factory = lambda data: data.decode("utf-8", "replace")
    return connection


def _create(path: Path) -> None:
    """The file appears whole or not at all, so an empty one always means damage."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = scratch_beside(path)
    scratch.unlink(missing_ok=True)
    try:
        with closing(_connect(scratch)) as connection:
            connection.executescript(_SCHEMA)
        try:
            os.link(scratch, path)  # Unlike a rename, this cannot replace another copy's file.
        except OSError:
            if not path.exists():  # The file system has no links.
                scratch.rename(path)
    finally:
        scratch.unlink(missing_ok=True)
