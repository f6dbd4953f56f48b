"""What the reviews of the recent games show: the accuracy, and how each habit is kept."""

import json
import re
from collections.abc import Collection, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from solitaire.coach.answers import Habit, Judgement, accuracy, given_away
from solitaire.engine.variants import Variant
from solitaire.play.help import Help
from solitaire.resources import resource
from solitaire.storage.database import Database
from solitaire.storage.saved_game import LOST, WON, Answer, PracticeEntry, SavedGame, SavedReview

RECENT_GAMES = 20
FEWEST_REVIEWED_MOVES = 10
MIN_GAMES_FOR_ACCURACY = 3  # With fewer, a figure would say more of the deals than of the player.


class HabitTally(NamedTuple):
    """Of one habit."""

    kept: int = 0
    broken: int = 0
    cost: float = 0.0  # Of the slips and mistakes that broke it.

    @property
    def share_kept(self) -> float | None:
        chances = self.kept + self.broken
        return self.kept / chances if chances else None


def summed_up(game_id: str, judgements: Collection[Judgement]) -> SavedReview:
    tallies = []
    for habit in Habit:
        kept = sum(habit in each.conduct.kept for each in judgements)
        broken = sum(habit is each.conduct.broken for each in judgements)
        cost = sum(each.cost for each in judgements if each.habit_to_learn is habit)
        if kept or broken:
            tallies.append(f"{habit}:{kept}:{broken}:{cost:.3f}")
    decisions = sum(each.conduct.is_decision for each in judgements)
    mistakes = sum(each.is_mistake for each in judgements)
    return SavedReview(game_id, given_away(judgements), decisions, " ".join(tallies), mistakes)


def tally(reviews: Sequence[SavedReview], habit: Habit) -> HabitTally:
    pattern = rf"\b{habit}:(\d{{1,6}}):(\d{{1,6}}):(\d{{1,6}}\.\d+)"
    found = re.findall(pattern, " ".join(review.habits for review in reviews))
    return HabitTally(
        kept=sum(int(kept) for kept, _broken, _cost in found),
        broken=sum(int(broken) for _kept, broken, _cost in found),
        cost=sum(float(cost) for _kept, _broken, cost in found),
    )


def accuracy_of(reviews: Sequence[SavedReview]) -> float | None:
    """Over all their decisions together."""
    decisions = sum(review.decisions for review in reviews)
    if len(reviews) < MIN_GAMES_FOR_ACCURACY or not decisions:
        return None
    return accuracy(sum(review.given_away for review in reviews), decisions)


def deserves_review(game: SavedGame) -> bool:
    """Moves that a game was opened with may be anyone's."""
    own = not {Help.RECORD, Help.HEAD_START} & set(game.help.split())
    long_enough = game.moves >= FEWEST_REVIEWED_MOVES
    return game.result in (WON, LOST) and long_enough and own


class Learning(NamedTuple):
    reviews: list[SavedReview]  # The oldest first.
    unreviewed: list[SavedGame]  # The newest first.

    @property
    def recent(self) -> list[SavedReview]:
        return self.reviews[-RECENT_GAMES:]

    @property
    def earlier(self) -> list[SavedReview]:
        return self.reviews[:-RECENT_GAMES]

    def costliest_of(self, habits: Sequence[Habit]) -> Habit | None:
        costs = {habit: tally(self.recent, habit).cost for habit in habits}
        return max(costs, key=costs.__getitem__) if any(costs.values()) else None


def _games_to_learn_from(database: Database, variant: str) -> list[SavedGame]:
    """The newest first."""
    return list(filter(deserves_review, database.played(variant, 0, 2 * RECENT_GAMES)))


def read_learning(database: Database, variant: str) -> Learning:
    games = _games_to_learn_from(database, variant)
    reviews = [database.review_of(game.id) for game in games]
    unreviewed = [game for game, review in zip(games, reviews, strict=True) if review is None]
    return Learning([review for review in reversed(reviews) if review], unreviewed)


class PracticeSoFar(NamedTuple):
    practised: list[PracticeEntry]
    answers: list[Answer]
    learning: Learning
    open_seeds: set[str]  # Of the games that are still being played.
    unreviewed_last_game: list[SavedGame]  # The last game that ended, if it still lacks its review.


def read_practice(database: Database, variant: str) -> PracticeSoFar:
    learning = read_learning(database, variant)
    unreviewed_last_game = [
        game for game in _games_to_learn_from(database, variant)[:1] if game in learning.unreviewed
    ]
    return PracticeSoFar(
        database.practised(variant),
        database.answers(variant),
        learning,
        database.open_seeds(variant),
        unreviewed_last_game,
    )


class Yardsticks(NamedTuple):
    """What benchmarks/habits.py has measured of the simulated players."""

    student_wins: float
    worth: dict[str, int]  # By habit, how many more deals in 100 the student wins with it.
    casual_accuracy: float
    student_accuracy: float
    casual_rating: int
    student_rating: int


def yardsticks_path(variant: Variant) -> Path:
    return resource("assets", "coach", f"{variant.key}-habits.json")


@cache
def yardsticks(variant: Variant) -> Yardsticks | None:
    """A variant that has not been measured yet has none."""
    path = yardsticks_path(variant)
    return Yardsticks(**json.loads(path.read_bytes())) if path.exists() else None
