"""Has each ended game reviewed when the helper is idle, and stores what statistics need of it."""

import math
from collections.abc import Collection

from solitaire.coach.judgement import Judgement, Label
from solitaire.engine.record import Record
from solitaire.helper import jobs
from solitaire.helper.client import Helper
from solitaire.play.events import Ended, Event
from solitaire.play.game import Game
from solitaire.play.statistics import deserves_review
from solitaire.storage.games_file import GamesFile
from solitaire.storage.saved_game import OPEN, SavedGame, SavedReview


class Backlog:
    def __init__(self, helper: Helper, games: GamesFile) -> None:
        self.stored = 0  # How many reviews it has handed to the file.
        self.set_aside: set[str] = set()  # The games whose review keeps failing.
        self._helper, self._games = helper, games
        self._waiting: dict[str, Record] = {}

    def hear(self, event: Event) -> None:
        if isinstance(event, Ended) and deserves_review(event.game.saved()):
            self._waiting[event.game.id] = event.game.as_judged().record()

    def catch_up(self, unreviewed: list[SavedGame]) -> None:
        """Takes on one of these stored games, if it has nothing else to do."""
        rest = [saved for saved in unreviewed if saved.id not in self.set_aside]
        if rest and not self._waiting:
            self._waiting[rest[0].id] = Game.from_saved(rest[0])[0].as_judged().record()

    def update(self) -> float:
        if not self._waiting:
            return math.inf
        game_id, record = next(iter(self._waiting.items()))
        progress, saved = (
            self._helper.want(jobs.review, record),
            self._games.latest_version(game_id),
        )
        if saved and saved.result == OPEN:
            pass  # It has been taken up again.
        elif progress.finished:
            self._games.save_review(_summed_up(game_id, dict(progress.results).values()))
            self.stored += 1
        elif progress.failing:
            self.set_aside.add(game_id)
        else:
            return math.inf
        del self._waiting[game_id]
        return 0


def _summed_up(game_id: str, judgements: Collection[Judgement]) -> SavedReview:
    given_away = sum(each.cost for each in judgements if each.label is not Label.GOOD)
    kinds = (each.reason.why for each in judgements if each.is_mistake and each.reason)
    return SavedReview(game_id, float(given_away), " ".join(kinds))
