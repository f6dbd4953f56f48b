"""Copies whatever can still be read of a damaged games file into a sound one.

The damaged file may be in any format, and even its format number may be wrong, so it is not
migrated: a column that it lacks is read as its default. A game's *place* orders the games by their
last moves, and its *sequence* number by the player's last action in each.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from solitaire.storage.connection import connect, is_lock
from solitaire.storage.database import (
    ANSWER_CELLS,
    FRESH_START_CELLS,
    HAS_KNOWN_OUTCOME,
    PRACTICE_CELLS,
    REVIEW_CELLS,
    Database,
    answer_from_row,
)
from solitaire.storage.errors import DamagedFileError
from solitaire.storage.rows import (
    Answer,
    FreshStart,
    PracticeEntry,
    SavedGame,
    SavedReview,
    checked_game,
)


def salvage(damaged: Path, into: Database) -> int:
    """Copy every readable row of the damaged file, and return the number of games among them.

    Raises sqlite3.Error if either file is locked or the new one cannot be written.
    """
    source = _open(damaged)
    if source is None:
        return 0
    with closing(source):
        # 1. The games. Their places may be damaged too, so they are numbered anew.
        sequences = _readable_games(source)
        by_place = sorted(sequences, key=lambda game: (game.place, game.dated))
        new_places = {game: place for place, game in enumerate(by_place, 1)}
        for game in sorted(sequences, key=lambda game: sequences[game]):
            into.put(game._replace(place=new_places[game]))

        # 2. The fresh starts of the statistics, each of which is marked by a game's place.
        for row in _whole_rows(source, f"{FRESH_START_CELLS} FROM fresh_starts ORDER BY rowid"):
            start = FreshStart(*row)
            earlier_games = sum(game.place <= start.place for game in by_place)
            into.put_fresh_start(start._replace(place=earlier_games))

        # 3. The practice.
        for row in _whole_rows(source, f"{PRACTICE_CELLS} FROM practice"):
            into.put_practice_entry(PracticeEntry(*row))
        for answer in _readable_answers(source):
            into.put_answer(answer)

        # 4. The reviews. Only the last cell, the count of mistakes, may be NULL.
        for row in _readable_rows(source, f"{REVIEW_CELLS} FROM reviews"):
            if None not in row[:-1]:
                into.put_review(SavedReview(*row))
    return len(sequences)


@contextmanager
def _skipping_damage() -> Iterator[None]:
    """Leave the block quietly if what it reads is damaged. A lock is no damage, and is raised."""
    try:
        yield
    except sqlite3.Error as error:
        if is_lock(error):
            raise
    except UnicodeDecodeError:
        pass


def _open(damaged: Path) -> sqlite3.Connection | None:
    """Connect to the damaged file. Return None if even that fails."""
    with _skipping_damage():
        source = connect(damaged)
        # Without this, SQLite refuses a file that is shorter than its header says.
        source.execute("PRAGMA writable_schema = ON")
        return source
    return None


def _readable_rows(source: sqlite3.Connection, selection: str) -> list[tuple[Any, ...]]:
    """Return the rows that `SELECT selection` gives before it meets any damage."""
    rows = []
    with _skipping_damage():
        for row in source.execute(f"SELECT {selection}"):
            rows.append(row)
    return rows


def _whole_rows(source: sqlite3.Connection, selection: str) -> list[tuple[Any, ...]]:
    """Return those of the readable rows that have no NULL."""
    return [row for row in _readable_rows(source, selection) if None not in row]


def _column_names(source: sqlite3.Connection, table: str) -> list[str]:
    """Return the names of a table's columns, or none if the table cannot be read."""
    with _skipping_damage():
        return [
            column[0] for column in source.execute(f"SELECT * FROM {table} LIMIT 0").description
        ]
    return []


def _readable_games(source: sqlite3.Connection) -> dict[SavedGame, int]:
    """Return each sound game with its sequence number."""
    names = _column_names(source, "games")
    # A scan stops at the first damaged page, so the table is read from both ends.
    rows = _readable_rows(source, "* FROM games ORDER BY rowid ASC")
    rows += _readable_rows(source, "* FROM games ORDER BY rowid DESC")
    sequences = {}
    for row in rows:
        cells = SavedGame._field_defaults | dict(zip(names, row, strict=False))
        for ordering in ("sequence", "place"):  # A game is worth keeping even without its order.
            if type(cells.get(ordering)) is not int:
                cells[ordering] = 0
        with suppress(DamagedFileError):
            game = checked_game(tuple(cells.get(name) for name in SavedGame._fields))
            sequences[game] = cells["sequence"]
    return sequences


def _readable_answers(source: sqlite3.Connection) -> list[Answer]:
    """Return the sound answers to puzzles, the oldest first."""
    names = _column_names(source, "answers")
    cells = ANSWER_CELLS
    for name, default in Answer._field_defaults.items():
        if name not in names:
            cells = cells.replace(name, repr(default))  # `False` and `''` are valid SQL too.
    rows = _whole_rows(source, f"{cells} FROM answers WHERE {HAS_KNOWN_OUTCOME} ORDER BY rowid")
    return [answer_from_row(row) for row in rows]
