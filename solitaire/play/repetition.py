"""When a mistake of the player's own, or a puzzle that was failed, comes back."""

from collections.abc import Mapping

from solitaire.coach.answers import Judgement, costliest
from solitaire.engine.record import Record
from solitaire.storage.saved_game import PracticeEntry

INTERVALS = (1, 3, 7)  # In days. After the last, a puzzle that is answered rightly retires.
_MOST_FROM_A_GAME = 2


def own_mistakes(
    record: Record, judgements: Mapping[int, Judgement], day: int
) -> list[PracticeEntry]:
    """A game's costliest mistakes."""
    found = []
    for number in costliest(judgements):
        each = judgements[number]
        if each.is_mistake:
            item = str(record._replace(moves=record.moves[:number]))
            moves = str(each.move), str(each.better[0])
            found.append(PracticeEntry(item, record.variant.key, 0, *moves, day=day))
    return found[:_MOST_FROM_A_GAME]


def is_due(entry: PracticeEntry, today: int) -> bool:
    """A day that lies ahead came from a wrong clock, and must not put the puzzle off for years.

    Tomorrow is not taken for one, since a traveller's date can go back by a day.
    """
    if not entry.tempting or entry.passes >= len(INTERVALS):
        return False
    return today >= entry.day + INTERVALS[entry.passes] or entry.day > today + 1


def after_attempt(entry: PracticeEntry, right: bool, today: int) -> PracticeEntry:
    entry = entry._replace(attempts=entry.attempts + 1)
    if not entry.tempting:
        return entry
    return entry._replace(passes=entry.passes + 1 if right else 0, day=today)
