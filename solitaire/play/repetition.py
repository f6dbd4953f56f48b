"""Spaced repetition: when a missed puzzle, or a mistake from the player's game, is set again.

A *day* is the ordinal of a date. A `PracticeEntry` holds one puzzle's schedule, and its `tempting`
move, the wrong one that the position invites. An entry without that is a lesson, and is never due.
A move's *cost* is how far it lowered the chance of winning.
"""

from collections.abc import Mapping

from solitaire.coach.answers import Judgement, costliest_faults
from solitaire.engine.record import Record
from solitaire.storage.rows import PracticeEntry

# The days until a puzzle is set again, by how many times in a row it has been solved. One that is
# solved after the last interval is not set again.
INTERVAL_DAYS = (1, 3, 7)
_MAX_MISTAKES_FROM_A_GAME = 2


def own_mistakes(
    record: Record, judgements: Mapping[int, Judgement], day: int
) -> list[PracticeEntry]:
    """Return a reviewed game's costliest mistakes, as puzzles to be set after that day.

    `judgements` is keyed by the index of the move in the `record`.
    """
    found = []
    for number in costliest_faults(judgements):
        judgement = judgements[number]
        if judgement.is_mistake:
            before_the_move = record._replace(moves=record.moves[:number])
            entry = PracticeEntry(
                item=str(before_the_move),
                variant=record.variant.key,
                attempts=0,
                tempting=str(judgement.move),
                answer=str(judgement.better[0]),
                day=day,
            )
            found.append(entry)
    return found[:_MAX_MISTAKES_FROM_A_GAME]


def is_due(entry: PracticeEntry, today: int) -> bool:
    """Return whether the puzzle should be set today.

    An entry that is dated in the future came from a wrong clock. It is due at once, so that it is
    not put off for years. Tomorrow's date is believed, since a traveller's date can go back by a
    day.
    """
    if not entry.tempting or entry.passes >= len(INTERVAL_DAYS):
        return False
    return today >= entry.day + INTERVAL_DAYS[entry.passes] or entry.day > today + 1


def after_attempt(entry: PracticeEntry, right: bool, today: int) -> PracticeEntry:
    """Return the entry after one more attempt. A miss starts the intervals again."""
    entry = entry._replace(attempts=entry.attempts + 1)
    if not entry.tempting:
        return entry
    return entry._replace(passes=entry.passes + 1 if right else 0, day=today)
