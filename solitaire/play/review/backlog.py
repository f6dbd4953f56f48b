"""Has each ended game reviewed when the helper is idle, and stores what statistics need of it."""

from solitaire.coach.judgement import Judgement, Label
from solitaire.engine.record import Record
from solitaire.helper import jobs
from solitaire.helper.client import Helper, Progress
from solitaire.play.events import Ended, Event
from solitaire.play.game import Game
from solitaire.play.statistics import CHART_GAMES, deserves_review
from solitaire.storage.games_file import GamesFile
from solitaire.storage.saved_game import SavedGame, SavedReview


def as_it_ended(saved: SavedGame) -> Game:
    """A won game as it was won, whatever was undone later."""
    return Game.from_saved(saved._replace(steps=saved.line, cursor=0) if saved.line else saved)[0]


class Backlog:
    def __init__(self, helper: Helper, games: GamesFile) -> None:
        self.stored = 0  # How many reviews it has handed to the file.
        self._helper, self._games = helper, games
        self._waiting: dict[str, SavedGame] = {}
        self._current: tuple[str, Record] | None = None

    def review(self, record: Record) -> Progress[Judgement]:
        """Call it in every frame in which the review is wanted."""
        return self._helper.want(jobs.review, record)

    def hear(self, event: Event) -> None:
        if isinstance(event, Ended):
            self.queue(event.game.saved())

    def queue(self, saved: SavedGame) -> None:
        if deserves_review(saved) and len(self._waiting) < CHART_GAMES:
            self._waiting[saved.id] = saved

    def advance(self) -> None:
        while self._current or self._waiting:
            if self._current is None:
                game = as_it_ended(next(iter(self._waiting.values())))
                self._current = game.id, game.whole_record()
            game_id, record = self._current
            progress = self.review(record)
            if not progress.finished:
                return
            self._games.save_review(_summed_up(game_id, progress.results))
            self._waiting.pop(game_id, None)
            self._current, self.stored = None, self.stored + 1


def _summed_up(game_id: str, judgements: list[Judgement]) -> SavedReview:
    given_away = sum(each.cost for each in judgements if each.label is not Label.GOOD)
    kinds = (each.reason.why for each in judgements if each.is_mistake and each.reason)
    return SavedReview(game_id, float(given_away), " ".join(kinds))
