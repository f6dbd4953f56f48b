"""The rows of the games file."""

from typing import Any, NamedTuple

from solitaire.engine.problems import Cause, problem
from solitaire.storage.errors import DamagedFileError

# A fresh deal has had no move from the player, so it counts for nothing.
FRESH, OPEN, WON, LOST = "fresh", "open", "won", "lost"

_LARGEST_NUMBER = 3 * 10**10  # As a date, about the last that Windows can print.
_LAST_DAY = 3_652_059  # The ordinal of the last date that Python knows.


class SavedGame(NamedTuple):
    id: str
    variant: str
    seed: str  # Text, since SQLite's integers stop at 2^63.
    steps: str
    cursor: int
    clock: float
    help: str
    previous: str  # The game that this one replaced, or "".
    result: str
    # The summary stands still from the first win on, whatever is undone afterwards.
    line: str
    moves: int
    seconds: float
    helped: int
    dated: float  # When the player last acted on it.
    level: str = ""
    day: int = 0  # The ordinal of the date whose deal it is, or 0.
    revision: int = 0  # Rises whenever the stored steps change.


SUMMARY_FIELDS = ("line", "moves", "seconds", "helped", "dated")


def checked_row(row: tuple[Any, ...]) -> SavedGame:
    """SQLite lets any column hold anything, so a row is checked before it is believed."""
    kinds = SavedGame.__annotations__.values()
    sound = all(
        type(value) is kind and (kind is str or 0 <= value < _LARGEST_NUMBER)
        for kind, value in zip(kinds, row, strict=True)
    )
    saved = SavedGame(*row)
    if not sound or saved.result not in (FRESH, OPEN, WON, LOST) or saved.day > _LAST_DAY:
        raise DamagedFileError(problem(Cause.CORRUPT))
    return saved


class Outcome(NamedTuple):
    """What statistics need of an ended game."""

    won: bool
    helped: bool
    seconds: float
    moves: int
    level: str = ""


class SavedReview(NamedTuple):
    """What statistics need of the coach's review of an ended game."""

    id: str
    given_away: float  # The sum of the costs of its slips and mistakes.
    mistakes: str  # The kind of each, with spaces between.
