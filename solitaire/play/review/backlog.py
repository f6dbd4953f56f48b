"""Reviews ended games in the background, and stores the results for statistics and practice.

The moves are judged by the *helper*, a second process, when it has nothing more urgent to do. What
is stored is a summary of each review, and the worst of its mistakes, which come back as puzzles. A
game is *worth reviewing* if it has ended, is not too short, and its moves are the player's own.
"""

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
from solitaire.play.progress import deserves_review, saved_review_of
from solitaire.play.repetition import own_mistakes
from solitaire.storage.file_thread import Pending
from solitaire.storage.games_file import GamesFile
from solitaire.storage.rows import OPEN, SavedGame

_T = TypeVar("_T")


class _GameToReview(NamedTuple):
    record: Record
    day: int  # The ordinal of the date on which it was last played.


class ReviewBacklog:
    """The queue of ended games that are waiting for their review."""

    def __init__(self, helper: Helper, games: GamesFile) -> None:
        # How many reviews have been handed to the games file since the program started.
        self.stored_count = 0
        self.failed_game_ids: set[str] = set()  # The ids of the games whose review kept failing.
        self._helper = helper
        self._games = games
        self._waiting: dict[str, _GameToReview] = {}  # By game id, in the order of their arrival.

    def hear(self, event: Event) -> None:
        """Listens to the events of play, and queues each game that ends and is worth reviewing."""
        if isinstance(event, Ended) and deserves_review(event.game.saved()):
            self._add(event.game)

    def catch_up(self, unreviewed: list[SavedGame]) -> None:
        """Queues the first of these saved games that is worth reviewing, if the queue is empty."""
        candidates = [
            saved
            for saved in unreviewed
            if saved.id not in self.failed_game_ids and deserves_review(saved)
        ]
        if candidates and not self._waiting:
            game, _is_complete = Game.from_saved(candidates[0])
            self._add(game)

    def _add(self, game: Game) -> None:
        # A wrong clock may have dated the game before 1970 or in the future.
        day = min(today(), datetime.date.fromtimestamp(max(0, game.dated)).toordinal())
        self._waiting[game.id] = _GameToReview(game.as_reviewed().record(), day)

    def update(self) -> float:
        """Asks the helper for the first waiting game's review, and stores it once it is finished.

        Returns the seconds until another update is due: 0 if a game has just left the queue, so
        that the next one is started, and otherwise infinity.
        """
        if not self._waiting:
            return math.inf
        game_id, (record, day) = next(iter(self._waiting.items()))
        progress = self._helper.want(jobs.review, record)
        saved = self._games.latest_version(game_id)
        if saved and saved.result == OPEN:
            pass  # The player has resumed the game, so it leaves the queue without a review.
        elif progress.finished:
            judgements = dict(enumerate(progress.results))
            review = saved_review_of(game_id, judgements.values())
            self._games.save_entries(review, *own_mistakes(record, judgements, day))
            self.stored_count += 1
        elif progress.is_failing:
            self.failed_game_ids.add(game_id)
        else:
            return math.inf
        del self._waiting[game_id]
        return 0


class RefreshedQuery(Generic[_T]):
    """A background query of the games file, which is repeated whenever a review has been stored."""

    def __init__(self, backlog: ReviewBacklog, ask: Callable[[], Pending[_T]]) -> None:
        """`ask` starts the query, and returns its pending answer. It is first called at once."""
        self.answer: _T | None = None  # The latest answer. None until the first has arrived.
        self._backlog = backlog
        self._ask = ask
        self._start_query()

    def _start_query(self) -> None:
        self._pending = self._ask()
        self._stored_when_asked = self._backlog.stored_count

    def update(self) -> bool:
        """Takes in the answer if it has arrived, and returns whether `answer` is up to date."""
        if not self._pending.done:
            return False
        self.answer = self._pending.answer
        if self._stored_when_asked == self._backlog.stored_count:
            return True
        self._start_query()
        return False
