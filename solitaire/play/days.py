"""What the player has done on each day, in both games: for the streak, the calendar and the medals.

A day is *done* once one of its deals has been won, or Today's five have been answered on it.
"""

from collections.abc import Callable
from typing import NamedTuple

from solitaire.engine.variants import VARIANTS, Variant
from solitaire.play.dealer import today
from solitaire.play.events import Ended, Event
from solitaire.storage.database import Database
from solitaire.storage.file_thread import Pending
from solitaire.storage.games_file import GamesFile
from solitaire.storage.saved_game import Account, Answer, PuzzleOutcome


class Calendar(NamedTuple):
    """Days are the ordinals of dates."""

    wins: dict[tuple[Variant, int], Account]  # For each deal of the day, the win with most stars.
    fives: set[tuple[Variant, int]]  # The days on which Today's five were completed.
    done: set[int]
    answers: dict[Variant, list[Answer]]  # Today's.

    def streak(self, day: int) -> int:
        """The days done in a row up to that one. If it is not done yet, that breaks nothing."""
        last = day if day in self.done else day - 1
        count = 0
        while last - count in self.done:
            count += 1
        return count


def medal_goals(month: range) -> tuple[int, int, int]:
    """How many of its days earn bronze, silver and gold."""
    return 10, 20, len(month)


def read_calendar(file: Database, day: int) -> Calendar:
    calendar = Calendar({}, set(), set(), {})
    for key, variant in VARIANTS.items():
        for win in sorted(file.daily_wins(key), key=lambda win: (sum(win.stars), -win.seconds)):
            calendar.wins[variant, win.day] = win
        calendar.fives.update((variant, each) for each in file.days_practised(key))
        answers = file.answers(key, day)
        calendar.answers[variant] = [a for a in answers if a.outcome is not PuzzleOutcome.SKIPPED]
    calendar.done.update(each for _variant, each in (*calendar.wins, *calendar.fives))
    return calendar


class Days:
    """Keeps the calendar up to date. The old one stands while the file is read again."""

    def __init__(self, games: GamesFile, reviews_stored: Callable[[], int]) -> None:
        self._games, self._reviews_stored = games, reviews_stored
        self._calendar = Calendar({}, set(), set(), {})
        self._pending: Pending[Calendar] | None = None
        self._asked_at: tuple[int, int] | None = None  # The day, and the count of reviews.
        self._is_known = False

    def hear(self, event: Event) -> None:
        if isinstance(event, Ended) and event.game.day:
            self.read_again()

    def read_again(self) -> None:
        self._asked_at = None

    @property
    def calendar(self) -> Calendar:
        day = today()
        if (now := (day, self._reviews_stored())) != self._asked_at:
            self._asked_at = now
            self._pending = self._games.ask(lambda file: read_calendar(file, day))
        if self._pending and self._pending.answer:
            self._calendar, self._is_known = self._pending.answer, True
        return self._calendar

    @property
    def is_unreadable(self) -> bool:
        """Whether the calendar is empty only because the games file cannot be read."""
        return not self._is_known and self._games.is_unreadable

    @property
    def streak(self) -> int:
        return self.calendar.streak(today())

    @property
    def today_is_waiting(self) -> bool:
        return today() not in self.calendar.done and self._is_known
