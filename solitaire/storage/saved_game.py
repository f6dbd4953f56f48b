"""One row of the games file."""

from typing import Any, NamedTuple

from solitaire.storage.errors import DamagedFileError

# A fresh deal has had no move from the player, so it counts for nothing.
FRESH, OPEN, WON, LOST = "fresh", "open", "won", "lost"

_LARGEST_NUMBER = 3 * 10**10  # As a date, about the last that Windows can print.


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
    dated: float


def checked_row(row: tuple[Any, ...]) -> SavedGame:
    """SQLite lets any column hold anything, so a row is checked before it is believed."""
    for (name, kind), value in zip(SavedGame.__annotations__.items(), row, strict=True):
        if type(value) is not kind or (kind is not str and not 0 <= value < _LARGEST_NUMBER):
            raise DamagedFileError(f"a game's {name} is not valid")
    saved = SavedGame(*row)
    if saved.result not in (FRESH, OPEN, WON, LOST):
        raise DamagedFileError("a game's result is not valid")
    return saved


class Outcome(NamedTuple):
    """What statistics need of an ended game."""

    won: bool
    helped: bool
    seconds: float
    moves: int
