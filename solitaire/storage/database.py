"""The queries on the games file, and the two ways to open it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from solitaire.storage import connection as files
from solitaire.storage.errors import DamagedFileError
from solitaire.storage.saved_game import Outcome, SavedGame, SavedReview, checked_row

FILE_NAME = "games.sqlite"

_COLUMNS = ", ".join(SavedGame._fields)
_PLAYED = "FROM games WHERE variant = ? AND result != 'fresh'"
_ENDED = f"{_PLAYED} AND result != 'open'"
_NEXT_IN_SEQUENCE = "(SELECT coalesce(max(sequence), 0) + 1 FROM games)"


class Database:
    """One transaction. The file is opened anew for each, since it may have been replaced."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def put(self, game: SavedGame, resumes: bool = True) -> None:
        """A game that `resumes` becomes the one that the next start opens."""
        own = "coalesce((SELECT sequence FROM games WHERE id = ?1), 0)"
        values = ", ".join(f"?{number}" for number in range(1, len(game) + 1))
        sequence = _NEXT_IN_SEQUENCE if resumes else own
        query = f"INSERT OR REPLACE INTO games ({_COLUMNS}, sequence) VALUES ({values}, {sequence})"
        self.query(query, *game)

    def put_review(self, review: SavedReview) -> None:
        self.query("INSERT OR REPLACE INTO reviews VALUES (?, ?, ?)", *review)

    def get(self, game_id: str) -> SavedGame | None:
        return self._one("WHERE id = ?", game_id)

    def latest(self, variant: str | None = None) -> SavedGame | None:
        if variant is None:
            return self._one("ORDER BY sequence DESC")
        return self._one("WHERE variant = ? ORDER BY sequence DESC", variant)

    def count_played(self, variant: str) -> int:
        return int(self.query(f"SELECT count(*) {_PLAYED}", variant)[0][0])

    def played(self, variant: str, skip: int, count: int) -> list[SavedGame]:
        """A page of past games, the newest first."""
        query = f"SELECT {_COLUMNS} {_PLAYED} ORDER BY dated DESC LIMIT ? OFFSET ?"
        return [checked_row(row) for row in self.query(query, variant, count, skip)]

    def outcomes(self, variant: str) -> list[Outcome]:
        """Every ended game, the oldest first. Reads the index alone."""
        query = (
            "SELECT result = 'won', helped != 0, min(max(CAST(seconds AS REAL), 0), 1e11), "
            f"max(CAST(moves AS INTEGER), 0), level {_ENDED} ORDER BY dated"
        )
        return list(map(Outcome._make, self.query(query, variant)))

    def days_won(self, variant: str) -> dict[int, bool]:
        """For each day whose deal has been won, whether some win was without help."""
        query = (
            "SELECT CAST(day AS INTEGER), max(helped = 0) FROM games "
            "WHERE variant = ? AND day > 0 AND result = 'won' GROUP BY day"
        )
        return {day: bool(unaided) for day, unaided in self.query(query, variant)}

    def help_on(self, variant: str, seed: int) -> set[str]:
        """The help had on a deal, in games of it that were not won."""
        query = (
            "SELECT CAST(help AS TEXT) FROM games "
            "WHERE variant = ? AND seed = ? AND help != '' AND result != 'won'"
        )
        return {
            kind for (kinds,) in self.query(query, variant, str(seed)) for kind in kinds.split()
        }

    def review_of(self, game_id: str) -> SavedReview | None:
        query = (
            "SELECT id, min(max(CAST(given_away AS REAL), 0), 99), CAST(mistakes AS TEXT) "
            "FROM reviews WHERE id = ?"
        )
        return next(map(SavedReview._make, self.query(query, game_id)), None)

    def _one(self, clause: str, *values: object) -> SavedGame | None:
        rows = self.query(f"SELECT {_COLUMNS} FROM games {clause} LIMIT 1", *values)
        return checked_row(rows[0]) if rows else None

    def query(self, query: str, *values: object) -> list[Any]:
        return self._connection.execute(query, values).fetchall()


@contextmanager
def reading(path: Path | None, seconds: float = 0.2) -> Iterator[Database]:
    """Creates and migrates nothing; with no file there are no games. Raises StorageError."""
    with files.documented_errors():
        present = path if path and path.exists() else None
        with closing(files.connect(present, seconds)) as connection:
            if present is None:
                files.create_tables(connection)
            connection.execute("PRAGMA temp_store = MEMORY")
            connection.execute("BEGIN")
            if present and files.checked_format(connection, present) == 1:
                for statement in files.FORMAT_1_SEEN_AS_2:
                    connection.execute(statement)
            yield Database(connection)


@contextmanager
def writing(path: Path) -> Iterator[Database]:
    """Commits if the block ends well. Raises StorageError."""
    with files.documented_errors():
        if not path.exists():
            files.create(path)
        with closing(files.connect(path)) as connection:
            files.make_durable(connection)
            connection.execute("BEGIN IMMEDIATE")
            if files.checked_format(connection, path) == 1:
                files.migrate(connection, path)
            yield Database(connection)
            connection.execute("COMMIT")
        files.forget_old_copy(path)


def salvage(damaged: Path, into: Database) -> int:
    """Copies the games that can still be read, in the order in which they were last played."""
    sequences: dict[SavedGame, int] = {}
    reviews = []
    with suppress(sqlite3.Error, UnicodeDecodeError), closing(files.connect(damaged)) as source:
        # Without this, SQLite refuses a file that is shorter than its header says.
        source.execute("PRAGMA writable_schema = ON")
        for order in ("ASC", "DESC"):
            with suppress(sqlite3.Error):
                rows = source.execute(f"SELECT * FROM games ORDER BY rowid {order}")
                names = [column[0] for column in rows.description]
                for row in rows:
                    cells = SavedGame._field_defaults | dict(zip(names, row, strict=True))
                    with suppress(DamagedFileError):
                        game = checked_row(tuple(map(cells.get, SavedGame._fields)))
                        sequence = cells.get("sequence")
                        sequences[game] = sequence if isinstance(sequence, int) else 0
        for row in source.execute("SELECT id, given_away, mistakes FROM reviews"):
            reviews += [SavedReview(*row)] * (None not in row)
    for game in sorted(sequences, key=sequences.__getitem__):
        into.put(game)
    for review in reviews:
        into.put_review(review)
    return len(sequences)
