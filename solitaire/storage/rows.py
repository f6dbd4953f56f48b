"""The rows of the games file, as Python values.

A *day* is the ordinal of a date. A *step* is a move with the automatic moves after it, which one
Undo takes back. A *record* is a deal and its moves, as text. A *copy* is one running instance of
the game; several may share the file. *Help* is anything that tells the player about a deal, such as
a hint; Undo is not help. A *dead end* is a position from which no move makes progress.
"""

import re
from enum import StrEnum
from typing import Any, NamedTuple

from solitaire.engine.deal import MAX_SEED
from solitaire.engine.problems import problem
from solitaire.engine.variants import VARIANTS
from solitaire.storage.causes import FileCause
from solitaire.storage.errors import DamagedFileError

# A game's result. The values are stored.
FRESH = "fresh"  # Dealt, with no move by the player yet. It counts for nothing.
OPEN = "open"  # Begun, and not ended.
WON = "won"  # Final: the game stays won, whatever is undone afterwards.
LOST = "lost"  # Replaced by another game, or at a dead end. Playing on makes it open again.

# No number in a game's row is larger. As a Unix time, it is about the last that Windows can print.
MAX_STORED_NUMBER = 3 * 10**10
_MAX_DAY = 3_652_059  # The ordinal of the last date that Python knows.


class Account(NamedTuple):
    """A game's result and figures, as every screen reports them. The first win fixes them."""

    result: str  # FRESH, OPEN, WON or LOST.
    helped: bool  # Whether the player had any help, such as a hint.
    seconds: float  # The time on the game's clock.
    moves: int  # Automatic moves are counted, and undone ones are not.
    level: str = ""  # As in `SavedGame`.
    day: int = 0  # The day whose deal of the day it is, or 0.
    had_head_start: bool = False  # Whether it began with moves already made, which were not timed.
    mistakes: int | None = None  # None if it has not been reviewed, or its review was not read.

    @property
    def won(self) -> bool:
        return self.result == WON

    @property
    def won_unaided(self) -> bool:
        return self.won and not self.helped

    @property
    def stars(self) -> tuple[bool, bool, bool]:
        """Whether each of the three stars is earned: for a win, no help, and no mistakes."""
        return self.won, self.won_unaided, self.won and self.mistakes == 0


class SavedGame(NamedTuple):
    """A row of the table `games`. A game is stored as its moves, which are replayed to load it."""

    id: str
    variant: str  # The variant's key.
    seed: str  # The number that names the deal. It is text, since SQLite's integers stop at 2^63.
    steps: str  # Every step, undone ones too, as "d w-f;3-2": a semicolon lies between steps.
    cursor: int  # How many of the steps are played. The rest have been undone.
    clock: float  # The seconds played, including any after a win.
    help: str  # The kinds of help that the player has had on this deal, with spaces between.
    previous: str  # The id of the game that this one replaced as its variant's current one, or "".
    result: str  # FRESH, OPEN, WON or LOST.
    # The next five are the summary. It is fixed at the first win, whatever is undone afterwards,
    # except that `helped` can still be set: earlier help in the deal's other games counts too, and
    # may be read from the file only after the win.
    line: str  # The steps that won, in the form of `steps`, or "" if the game is not won.
    moves: int
    seconds: float
    helped: int  # 1 if the player had help, or else 0.
    # The Unix time of the last move, up to a win. `place` orders the games, since clocks jump.
    dated: float
    level: str = ""  # "easy", "medium", "hard", "unproven", "" if unknown, or in old games "daily".
    day: int = 0  # The day whose deal of the day it is, or 0.
    revision: int = 0  # Rises each time that an action of the player's in this game is stored.
    # Orders the games by their last moves, up to a win. It is given when the row is written.
    place: int = 0
    fork_of: str = ""  # If two copies continued one game: the id of the original row.

    @property
    def account(self) -> Account:
        """The game's result and figures, without the count of mistakes, which its review has."""
        return Account(
            self.result,
            bool(self.helped),
            self.seconds,
            self.moves,
            self.level,
            self.day,
            had_head_start="head_start" in self.help.split(),
        )

    def within_limits(self) -> "SavedGame":
        """Return the row with its growing numbers clamped, so that `checked_game` accepts it."""
        clamped: dict[str, Any] = {
            name: max(0, min(getattr(self, name), MAX_STORED_NUMBER))
            for name in ("clock", "seconds", "dated", "revision")
        }
        return self._replace(**clamped)


# The fields of `SavedGame` that are fixed at the first win.
SUMMARY_FIELDS = ("line", "moves", "seconds", "helped", "dated")


def checked_game(row: tuple[Any, ...]) -> SavedGame:
    """Return the game in a row of the file. Raises DamagedFileError if a cell is impossible.

    SQLite lets any column hold anything, so each cell's type and range is checked. The moves are
    not: they are checked when they are replayed.
    """
    kinds = SavedGame.__annotations__.values()
    has_right_types = all(
        type(value) is kind and (kind is str or 0 <= value <= MAX_STORED_NUMBER)
        for kind, value in zip(kinds, row, strict=True)
    )
    saved = SavedGame(*row)
    if not (
        has_right_types
        and saved.variant in VARIANTS
        and re.fullmatch("[0-9]{1,20}", saved.seed)
        and int(saved.seed) <= MAX_SEED
        and saved.result in (FRESH, OPEN, WON, LOST)
        and saved.day <= _MAX_DAY
    ):
        raise DamagedFileError(problem(FileCause.CORRUPT))
    return saved


class SavedReview(NamedTuple):
    """A row of `reviews`: what the statistics need of the coach's review of an ended game.

    A move's *cost* is how far it lowered the chance of winning, where 1 is a certain win. A *habit*
    is a rule of good play that the game teaches.
    """

    id: str  # The game's.
    given_away: float  # The sum of the costs of the game's moves, or 0 if that is negative.
    # How many of its moves had another worth considering, while the game was not as good as lost.
    decisions: int
    habits: str  # For each habit "key:times kept:times broken:cost", with spaces between habits.
    mistakes: int | None = None  # Blunders included. None in an old review, which has no count.


class PracticeEntry(NamedTuple):
    """A row of `practice`: a lesson that has been taken, or a puzzle that is to be set again.

    A puzzle is set again if the player missed it, or if it is a mistake from one of their games.
    """

    item: str  # A puzzle's record, or "VARIANT lesson SUBJECT".
    variant: str
    attempts: int  # Of two versions of a row, the one with more attempts is the newer.
    # The remaining fields are for puzzles. A lesson leaves them at their defaults.
    tempting: str = ""  # The wrong move that the position invites.
    answer: str = ""  # The right move.
    passes: int = 0  # How many times in a row it has been solved.
    day: int = 0  # The day of the last attempt, or before any attempt, that of the game.


PUZZLES_PER_ROUND = 5  # The puzzles in a round. So many answers on one day complete "Today's five".


class PuzzleOutcome(StrEnum):
    """What settled an attempt at a puzzle: whichever of these happened first.

    The values are stored, so they must not change.
    """

    SOLVED = "solved"
    HELPED = "helped"  # The player asked for a hint.
    FAILED = "failed"  # The player made a wrong move, or asked for the answer.
    SKIPPED = "skipped"  # It counts neither for the rating nor for the round.


class Answer(NamedTuple):
    """A row of `answers`: one attempt at a puzzle."""

    item: str  # The puzzle's record.
    attempt: int  # 1 for the first attempt at this puzzle, and so on. Skips are counted.
    variant: str
    day: int  # The day that it counts for.
    outcome: PuzzleOutcome
    # The puzzle's Elo rating. 0 for a mistake from one of the player's own games, and for a puzzle
    # that no longer ships with the game.
    rating: int
    habit: str  # The key of the habit that the puzzle teaches, or "".
    ends_round: bool = False  # Whether it was the last of a round. Always False in old answers.
    answer_id: str = ""  # Random. Empty in old answers.

    @property
    def key(self) -> str:
        """What identifies this answer, even if the file gives it another attempt number."""
        return self.answer_id or f"{self.item} #{self.attempt}"


class FreshStart(NamedTuple):
    """A row of `fresh_starts`: the player has had a variant's statistics start again from nothing.

    No game is deleted. The earlier ones are only left out of the figures.
    """

    variant: str
    dated: float  # The Unix time at which the player chose it.
    place: int  # The `SavedGame.place` of the last game that no longer counts.


class FreshStartUndone(NamedTuple):
    """A request to remove a fresh start from the file, so that the earlier games count again."""

    start: FreshStart
