"""The rows of the games file."""

import re
from enum import StrEnum
from typing import Any, NamedTuple

from solitaire.engine.deal import MAX_SEED
from solitaire.engine.problems import problem
from solitaire.engine.variants import VARIANTS
from solitaire.storage.causes import FileCause
from solitaire.storage.errors import DamagedFileError

# A fresh deal has had no move from the player, so it counts for nothing.
FRESH, OPEN, WON, LOST = "fresh", "open", "won", "lost"

MAX_STORED_NUMBER = 3 * 10**10  # As a date, about the last that Windows can print.
_LAST_DAY = 3_652_059  # The ordinal of the last date that Python knows.


class Account(NamedTuple):
    """What every screen and the shared text say of a game. It stands still from the first win."""

    result: str
    helped: bool
    seconds: float
    moves: int
    level: str = ""
    day: int = 0
    had_head_start: bool = False  # Its first moves were made for it, off the clock.
    mistakes: int | None = None  # None if it has not been reviewed, or its review was not read.

    @property
    def won(self) -> bool:
        return self.result == WON

    @property
    def won_unaided(self) -> bool:
        return self.won and not self.helped

    @property
    def stars(self) -> tuple[bool, bool, bool]:
        """For a win, for no help, and for no mistakes."""
        return self.won, self.won_unaided, self.won and self.mistakes == 0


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
    dated: float  # When its last move was played. It is only shown, since clocks jump.
    level: str = ""
    day: int = 0  # The ordinal of the date whose deal it is, or 0.
    revision: int = 0  # Rises with each act of the player's that is stored.
    place: int = 0  # Orders the games by their last moves. The file gives it.
    fork_of: str = ""  # If two copies continued one game: the id of the other line.

    @property
    def account(self) -> Account:
        summary = self.result, bool(self.helped), self.seconds, self.moves
        return Account(*summary, self.level, self.day, "head_start" in self.help.split())

    def within_limits(self) -> "SavedGame":
        """So that no row is written that could not be read back."""
        names = ("clock", "seconds", "dated", "revision")
        kept: dict[str, Any] = {n: max(0, min(getattr(self, n), MAX_STORED_NUMBER)) for n in names}
        return self._replace(**kept)


SUMMARY_FIELDS = ("line", "moves", "seconds", "helped", "dated")


def checked_game(row: tuple[Any, ...]) -> SavedGame:
    """SQLite lets any column hold anything, so a row is checked before it is believed."""
    kinds = SavedGame.__annotations__.values()
    sound = all(
        type(value) is kind and (kind is str or 0 <= value <= MAX_STORED_NUMBER)
        for kind, value in zip(kinds, row, strict=True)
    )
    saved = SavedGame(*row)
    if not (
        sound
        and saved.variant in VARIANTS
        and re.fullmatch("[0-9]{1,20}", saved.seed)
        and int(saved.seed) <= MAX_SEED
        and saved.result in (FRESH, OPEN, WON, LOST)
        and saved.day <= _LAST_DAY
    ):
        raise DamagedFileError(problem(FileCause.CORRUPT))
    return saved


class SavedReview(NamedTuple):
    """What statistics need of the coach's review of an ended game."""

    id: str
    given_away: float  # The sum of the costs of its moves.
    decisions: int  # How many of its moves had another option, while there was still hope.
    habits: str  # For each habit `key:kept:broken:cost`, with spaces between.
    mistakes: int | None = None  # With the blunders. A review from before format 5 has no count.


class PracticeEntry(NamedTuple):
    """A lesson that has been taken, or a puzzle that is to come back."""

    item: str  # A puzzle's record, or a lesson's name.
    variant: str
    attempts: int  # Of two versions of a row, the one with more attempts is the newer.
    # Only a mistake of the player's own and a puzzle that was failed have the rest.
    tempting: str = ""
    answer: str = ""
    passes: int = 0  # How many times in a row it has been answered rightly.
    day: int = 0  # The ordinal of the date of the game, and then of the last attempt.


ROUND = 5  # So many answers on one day complete Today's five.


class PuzzleOutcome(StrEnum):
    """Of an attempt at a puzzle. The values are stored, so they must not change."""

    SOLVED = "solved"
    HELPED = "helped"
    FAILED = "failed"
    SKIPPED = "skipped"


class Answer(NamedTuple):
    """One attempt at a puzzle."""

    item: str  # The puzzle's record.
    attempt: int  # Counted from 1.
    variant: str
    day: int
    outcome: PuzzleOutcome
    rating: int  # The puzzle's, or 0 for a mistake of the player's own.
    habit: str
    ends_round: bool = False  # Whether it was the fifth of a round. Before format 5, none says so.
    answer_id: str = ""  # Random. Empty in an answer from before format 5.

    @property
    def key(self) -> str:
        """What identifies this answer, even if the file gives it another attempt number."""
        return self.answer_id or f"{self.item} #{self.attempt}"


class FreshStart(NamedTuple):
    """From here on, a variant's statistics count anew."""

    variant: str
    dated: float
    place: int  # That of the last game that no longer counts.


class FreshStartUndone(NamedTuple):
    start: FreshStart
