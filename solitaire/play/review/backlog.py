"""Has each ended game reviewed when the helper is idle, and stores what can be learnt from it."""

import datetime
import math
from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from solitaire.engine.record import Record
from solitaire.helper import jobs
from solitaire.helper.client import Helper
from solitaire.play.dealer import today
from solitaire.play.events import Ended, Event
from solitaire.play.game import Game
from solitaire.play.progress import deserves_review, summed_up
from solitaire.play.repetition import own_mistakes
from solitaire.storage.file_thread import Pending
from solitaire.storage.games_file import GamesFile
from solitaire.storage.saved_game import OPEN, SavedGame

_T = TypeVar("_T")


class _GameToReview(NamedTuple):
    record: Record
    day: int  # When it was played.


class Backlog:
    def __init__(self, helper: Helper, games: GamesFile) -> None:
        self.stored = 0  # How many reviews it has handed to the file.
        self.set_aside: set[str] = set()  # The games whose review keeps failing.
        self._helper, self._games = helper, games
        self._waiting: dict[str, _GameToReview] = {}

    def hear(self, event: Event) -> None:
        if isinstance(event, Ended) and deserves_review(event.game.saved()):
            self._add(event.game)

    def catch_up(self, unreviewed: list[SavedGame]) -> None:
        """Takes on one of these stored games, if it has nothing else to do."""

        candidates = [g for g in unreviewed if g.id not in self.set_aside and deserves_review(g)]
        if candidates and not self._waiting:
            self._add(Game.from_saved(candidates[0])[0])

    def _add(self, game: Game) -> None:
        day = min(today(), datetime.date.fromtimestamp(max(0, game.dated)).toordinal())
        self._waiting[game.id] = _GameToReview(game.as_judged().record(), day)

    def update(self) -> float:
        if not self._waiting:
            return math.inf
        game_id, (record, day) = next(iter(self._waiting.items()))
        progress = self._helper.want(jobs.review, record)
        saved = self._games.latest_version(game_id)
        if saved and saved.result == OPEN:
            pass  # It has been taken up again.
        elif progress.finished:
            judgements = dict(enumerate(progress.results))

            review = summed_up(game_id, judgements.values())
            self._games.save_entries(review, *own_mistakes(record, judgements, day))
            self.stored += 1
        elif progress.failing:
            self.set_aside.add(game_id)
        else:
            return math.inf
        del self._waiting[game_id]
        return 0


class RefreshedQuery(Generic[_T]):
    """A question to the file, which is asked again whenever a review has been stored."""

    def __init__(self, backlog: Backlog, ask: Callable[[], Pending[_T]]) -> None:
        self.answer: _T | None = None
        self._backlog, self._ask = backlog, ask
        self._pending, self._stored_when_asked = ask(), backlog.stored

    def update(self) -> bool:
        """Says whether the answer is up to date."""
        if not self._pending.done:
            return False
        self.answer = self._pending.answer
        if self._stored_when_asked == self._backlog.stored:
            return True
        self._pending, self._stored_when_asked = self._ask(), self._backlog.stored
        return False
