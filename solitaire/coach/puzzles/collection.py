"""The puzzles in `seeds/`. docs/formats.md has the file's columns."""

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

COLUMNS = "habit", "record", "tempting", "answer", "line", "rating"


class Puzzle(NamedTuple):
    record: str  # It leads to the position. It stays text, since playing them all would be slow.
    tempting: Move
    line: tuple[Move, ...]  # The whole plan, up to and with its payoff.
    habit: Habit | None = None
    rating: int = 0

    @property
    def answer(self) -> Move:
        return self.line[0]

    @property
    def is_own(self) -> bool:
        """Whether it is a mistake of the player's own. Only such a puzzle has no rating."""
        return not self.rating


def own_puzzle(record: str, tempting: str, answer: str) -> Puzzle:
    """Raises SolitaireError unless the record and both moves can be played."""
    puzzle = Puzzle(record, parse_move(tempting), (parse_move(answer),))
    position = parse_record(record).position()
    for move in (puzzle.tempting, puzzle.answer):
        apply(position, move)
    return puzzle


def _parse_row(row: Mapping[str, str]) -> Puzzle:
    return Puzzle(
        row["record"],
        parse_move(row["tempting"]),
        tuple(map(parse_move, row["line"].split())),
        Habit(row["habit"]) if row["habit"] else None,
        int(row["rating"]),
    )


class Collection(NamedTuple):
    lessons: dict[Habit, Puzzle]  # The first row of each habit.
    puzzles: dict[str, Puzzle]  # The other rows, by their records.


def puzzles_path(variant: Variant) -> Path:
    return resource("seeds", f"{variant.key}-puzzles.csv")


def read_puzzles(variant: Variant) -> list[Puzzle]:
    """A variant with no file yet has none."""
    if not puzzles_path(variant).exists():
        return []
    with puzzles_path(variant).open(encoding="utf-8", newline="") as file:
        return [_parse_row(row) for row in csv.DictReader(file)]


@cache
def collection_of(variant: Variant) -> Collection:
    found = Collection({}, {})
    for puzzle in read_puzzles(variant):
        if puzzle.habit and puzzle.habit not in found.lessons:
            found.lessons[puzzle.habit] = puzzle
        else:
            found.puzzles[puzzle.record] = puzzle
    return found
