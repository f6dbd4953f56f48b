"""Drills: positions with one decision that matters. It reads those in `seeds/`."""

import csv
from collections.abc import Mapping
from typing import NamedTuple

from solitaire.coach.judgement import Habit
from solitaire.engine.errors import MalformedError, SolitaireError, quoted
from solitaire.engine.moves import Move, parse_move
from solitaire.engine.problems import Cause, Problem, problem
from solitaire.engine.record import Record, decode, parse_record
from solitaire.engine.rules import apply
from solitaire.engine.variants import Variant
from solitaire.storage.paths import resource

COLUMNS = ("habit", "record", "tempting", "answer", "exception")


class Drill(NamedTuple):
    record: Record  # It leads to the position.
    tempting: Move
    answer: Move
    habit: Habit | None = None  # None for a mistake of the player's own.
    exception: bool = False  # Whether it is the answer that breaks the habit.


class DamagedRow(NamedTuple):
    file: str
    line: int
    fault: Problem | str


class Collection(NamedTuple):
    drills: list[Drill]  # The first of each habit is its lesson.
    damaged: list[DamagedRow]


def parse_drill(record: str, tempting: str, answer: str) -> Drill:
    """Raises SolitaireError unless the record and both moves can be played."""
    drill = Drill(parse_record(record), parse_move(tempting), parse_move(answer))
    position = drill.record.position()
    for move in (drill.tempting, drill.answer):
        apply(position, move)
    return drill


def _parse_row(variant: Variant, row: Mapping[str, str]) -> Drill:
    habit, record, tempting, answer, exception = (row.get(name, "") for name in COLUMNS)
    if habit not in variant.habits:
        raise MalformedError(problem(Cause.BAD_VALUE, word=quoted("habit")))
    drill = parse_drill(record, tempting, answer)
    if drill.record.variant != variant:
        raise MalformedError(problem(Cause.BAD_VALUE, word=quoted("record")))
    if drill.tempting == drill.answer:
        raise MalformedError(problem(Cause.BAD_VALUE, word=quoted("answer")))
    return drill._replace(habit=Habit(habit), exception=exception == "1")


def read_drills(variant: Variant) -> Collection:
    """Each line is read alone, so that a stray quote spoils no other."""
    path, found = resource("seeds", f"{variant.key}-drills.csv"), Collection([], [])
    lines = decode(path.read_bytes()).splitlines() if path.exists() else []
    columns, separator = list(COLUMNS), ","
    for number, line in enumerate(map(str.lower, lines), 1):
        if is_header := all(name in line for name in COLUMNS):
            separator = max(",;\t", key=line.count)  # A spreadsheet's depends on its region.
        try:
            cells = [cell.strip() for cell in next(csv.reader([line], delimiter=separator), [])]
            if is_header:
                columns = cells
            elif any(cells):
                found.drills.append(_parse_row(variant, dict(zip(columns, cells, strict=False))))
        except SolitaireError as error:
            found.damaged.append(DamagedRow(path.name, number, error.problem))
        except csv.Error:
            found.damaged.append(DamagedRow(path.name, number, problem(Cause.CORRUPT)))
    return found
