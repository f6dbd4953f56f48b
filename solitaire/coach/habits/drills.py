"""Drills: positions with one decision that matters. It reads those in `seeds/`."""

import csv
from collections.abc import Mapping
from typing import NamedTuple

from solitaire.coach.answers import Habit
from solitaire.engine.moves import Move, parse_move
from solitaire.engine.record import Record, parse_record
from solitaire.engine.rules import apply
from solitaire.engine.variants import Variant
from solitaire.resources import resource

COLUMNS = ("habit", "record", "tempting", "answer", "exception")


class Drill(NamedTuple):
    record: Record  # It leads to the position.
    tempting: Move
    answer: Move
    habit: Habit | None = None  # None for a mistake of the player's own.
    exception: bool = False  # Whether it is the answer that breaks the habit.


def parse_drill(record: str, tempting: str, answer: str) -> Drill:
    """Raises SolitaireError unless the record and both moves can be played."""
    drill = Drill(parse_record(record), parse_move(tempting), parse_move(answer))
    position = drill.record.position()
    for move in (drill.tempting, drill.answer):
        apply(position, move)
    return drill


def _parse_row(row: Mapping[str, str]) -> Drill:
    drill = parse_drill(row["record"], row["tempting"], row["answer"])
    return drill._replace(habit=Habit(row["habit"]), exception=row["exception"] == "1")


def read_drills(variant: Variant) -> list[Drill]:
    """The first of each habit is its lesson. A variant with no drills yet has none."""
    path = resource("seeds", f"{variant.key}-drills.csv")
    if not path.exists():
        return []
    with path.open(encoding="utf-8", newline="") as file:
        return [_parse_row(row) for row in csv.DictReader(file)]
