"""Reads the puzzles that ship in `seeds/`, and makes puzzles of the player's own mistakes.

A *puzzle* is a position with a tempting move and a better plan, which the player has to find. A
*habit* is a rule of thumb that the coach teaches, and its *lesson* is the puzzle that introduces
it. docs/formats.md describes the file's columns.
"""

import csv
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from solitaire.coach.answers import Habit
from solitaire.engine.moves import Move, parse_move
from solitaire.engine.record import parse_record
from solitaire.engine.rules import apply
from solitaire.engine.variants import Variant
from solitaire.resources import resource

# The header row of a puzzle file.
COLUMNS = "habit", "record", "tempting", "answer", "line", "rating"


class Puzzle(NamedTuple):
    """A position in which the obvious move is wrong, with the plan that solves it."""

    # The game record (variant, seed and moves) that leads to the position. It is kept as text,
    # since replaying the records of all puzzles would be slow.
    record: str
    tempting: Move  # The obvious but wrong move.
    # The solution. Its last move makes the gain that is the puzzle's point. A puzzle from the
    # player's own game has only the one better move.
    line: tuple[Move, ...]
    habit: Habit | None = None  # The habit that the tempting move breaks, if any.
    rating: int = 0  # The difficulty, as an Elo rating. 0 for a puzzle from the player's own game.

    @property
    def answer(self) -> Move:
        """The first move of the solution."""
        return self.line[0]

    @property
    def is_from_own_game(self) -> bool:
        """Whether the puzzle was made from one of the player's own mistakes."""
        return not self.rating


def own_puzzle(record: str, tempting: str, answer: str) -> Puzzle:
    """Return a puzzle made from the player's mistake `tempting` and the better move `answer`.

    All three arguments are text. Raises SolitaireError unless the record and both moves can be
    played.
    """
    puzzle = Puzzle(record, parse_move(tempting), (parse_move(answer),))
    position = parse_record(record).position()
    for move in (puzzle.tempting, puzzle.answer):
        apply(position, move)  # Only to check that the move is legal.
    return puzzle


def _parse_row(row: Mapping[str, str]) -> Puzzle:
    return Puzzle(
        row["record"],
        parse_move(row["tempting"]),
        tuple(map(parse_move, row["line"].split())),
        Habit(row["habit"]) if row["habit"] else None,
        int(row["rating"]),
    )


class PuzzleCollection(NamedTuple):
    """The puzzles of one variant."""

    lessons: dict[Habit, Puzzle]  # Each habit's lesson: its first row in the file.
    puzzles: dict[str, Puzzle]  # All other rows, keyed by their records.


def puzzles_path(variant: Variant) -> Path:
    return resource("seeds", f"{variant.key}-puzzles.csv")


def read_puzzles(variant: Variant) -> list[Puzzle]:
    """Return every row of the variant's puzzle file. Empty if the variant has no such file."""
    if not puzzles_path(variant).exists():
        return []
    with puzzles_path(variant).open(encoding="utf-8", newline="") as file:
        return [_parse_row(row) for row in csv.DictReader(file)]


@cache
def collection_of(variant: Variant) -> PuzzleCollection:
    """Return the variant's lessons and puzzles. The file is read only once."""
    found = PuzzleCollection({}, {})
    for puzzle in read_puzzles(variant):
        if puzzle.habit and puzzle.habit not in found.lessons:
            found.lessons[puzzle.habit] = puzzle
        else:
            found.puzzles[puzzle.record] = puzzle
    return found
