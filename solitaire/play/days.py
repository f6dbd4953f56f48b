"""What the player has done on each day, in all variants: for the streak, calendar and medals.

A *day* is the ordinal of a date. In each variant it has a *deal of the day*, and *Today's five*:
the first five puzzles that the player answers for that day, right or wrong. A day is *done* once
either is complete in any variant: the deal won, even on a later day, or the five answered. A win
earns up to three *stars*: for itself, for having no help, and for a review that finds no mistake.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from solitaire.engine.variants import VARIANTS, Variant
from solitaire.play.dealer import today
from solitaire.play.events import Ended, Event
from solitaire.storage.database import Database
from solitaire.storage.file_thread import Pending
from solitaire.storage.games_file import GamesFile
from solitaire.storage.rows import PUZZLES_PER_ROUND, Account, Answer, PuzzleOutcome


class Calendar(NamedTuple):
    """What the games file says of every day."""

    # By variant and day, the best win of that deal of the day: most stars, and then least time.
    wins: dict[tuple[Variant, int], Account]
    fives: set[tuple[Variant, int]]  # The variants and days for which Today's five were completed.
    done: set[int]  # The days that are done, in any variant.
    answers: dict[Variant, list[Answer]]  # Those of the Today's five that are in progress.

    def streak(self, day: int) -> int:
        """Return how many days in a row are done, up to that one.

        If that day itself is not done yet, the streak up to the day before still stands.
        """
        last = day if day in self.done else day - 1
        count = 0
        while last - count in self.done:
            count += 1
        return count


def medal_goals(month: range) -> tuple[int, int, int]:
    """Return how many of a month's days must be done for bronze, for silver and for gold."""
    return 10, 20, len(month)


def answers_on(answers: Sequence[Answer], day: int) -> list[Answer]:
    """Return the answers that count for that day, without the skipped puzzles."""
    return [a for a in answers if a.day == day and a.outcome is not PuzzleOutcome.SKIPPED]


def day_in_progress(answers: Sequence[Answer], today: int) -> int:
    """Return the day that Today's five count for.

    That is today, unless yesterday has from one to four answers and today has none.
    """
    yesterday_is_unfinished = 0 < len(answers_on(answers, today - 1)) < PUZZLES_PER_ROUND
    return today - 1 if yesterday_is_unfinished and not answers_on(answers, today) else today


def read_calendar(file: Database, day: int) -> Calendar:
    """Read the calendar from the games file. `day` is today."""
    calendar = Calendar({}, set(), set(), {})
    for key, variant in VARIANTS.items():
        # The best win comes last, and so replaces the others of its day.
        for win in sorted(file.daily_wins(key), key=lambda win: (sum(win.stars), -win.seconds)):
            calendar.wins[variant, win.day] = win
        calendar.fives.update((variant, each) for each in file.days_practised(key))
        recent = [*file.answers(key, day - 1), *file.answers(key, day)]
        calendar.answers[variant] = answers_on(recent, day_in_progress(recent, day))
    calendar.done.update(each for _variant, each in (*calendar.wins, *calendar.fives))
    return calendar


class Days:
    """Keeps the calendar up to date. The old one stays in use while the file is read again."""

    def __init__(self, games: GamesFile, reviews_stored: Callable[[], int]) -> None:
        """`reviews_stored` counts the reviews since the program started. Each may add a star."""
        self._games, self._reviews_stored = games, reviews_stored
        self._calendar = Calendar({}, set(), set(), {})
        self._pending: Pending[Calendar] | None = None
        self._asked_at: tuple[int, int] | None = None  # (day, reviews stored), or None if stale.
        self._is_known = False  # Whether the file has answered at least once.

    def hear(self, event: Event) -> None:
        """Have the calendar read again when a game of a deal of the day ends."""
        if isinstance(event, Ended) and event.game.day:
            self.read_again()

    def read_again(self) -> None:
        """Mark the calendar as out of date, so that its next use asks the file."""
        self._asked_at = None

    @property
    def calendar(self) -> Calendar:
        """The latest calendar, which is empty until the file has first answered.

        Using it also asks the file for a new one, if this one is out of date.
        """
        day = today()
        state = day, self._reviews_stored()
        if state != self._asked_at:
            self._asked_at = state
            self._pending = self._games.ask(lambda file: read_calendar(file, day))
        if self._pending and self._pending.answer:
            self._calendar = self._pending.answer
            self._is_known = True
        return self._calendar

    @property
    def is_unreadable(self) -> bool:
        """Whether the calendar is empty only because the games file cannot be read."""
        return not self._is_known and self._games.is_unreadable

    @property
    def streak(self) -> int:
        """How many days in a row are done, up to today or yesterday."""
        return self.calendar.streak(today())

    @property
    def today_is_waiting(self) -> bool:
        """Whether today is known not to be done yet."""
        return today() not in self.calendar.done and self._is_known
