"""What the reviews of the recent games show: the player's accuracy, and how each habit is kept.

A *review* is the coach's judgement of each move of an ended game. A move's *cost* is how far it
lowered the chance of winning, where 1 is a certain win; it can be negative. A *decision* is a move
that had another worth considering, in a game not yet as good as lost. *Accuracy* is 1 if each
game's costs sum to 0 or less, and falls towards 0 as the total cost for each decision rises. A
*habit* is a rule of good play that the game teaches. A `variant` that is a string is its key.
"""

import json
import re
from collections.abc import Collection, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from solitaire.coach.answers import Habit, Judgement, accuracy, summed_cost
from solitaire.engine.variants import Variant
from solitaire.play.help import Help
from solitaire.resources import resource
from solitaire.storage.database import Database
from solitaire.storage.rows import LOST, WON, Answer, PracticeEntry, SavedGame, SavedReview

RECENT_GAMES = 20  # So many reviews are "recent". They are compared with up to as many before them.
MIN_MOVES_TO_REVIEW = 10  # A shorter game is not reviewed unless the player asks.
MIN_GAMES_FOR_ACCURACY = 3  # With fewer, a figure would say more of the deals than of the player.


class HabitTally(NamedTuple):
    """How one habit has fared in some reviewed games."""

    kept: int = 0  # How many moves kept to it.
    broken: int = 0  # How many moves went against it.
    cost: float = 0.0  # The total cost of the bad moves that are blamed on breaking it.

    @property
    def share_kept(self) -> float | None:
        """Of the moves that kept or broke it, the share that kept it. None if there are none."""
        chances = self.kept + self.broken
        return self.kept / chances if chances else None


def saved_review_of(game_id: str, judgements: Collection[Judgement]) -> SavedReview:
    """Return the row that is stored for a game's review, given the judgement of each move."""
    tallies = []
    for habit in Habit:
        kept = sum(habit in each.habit_check.kept for each in judgements)
        broken = sum(habit is each.habit_check.broken for each in judgements)
        cost = sum(each.cost for each in judgements if each.habit_to_learn is habit)
        if kept or broken:
            tallies.append(f"{habit}:{kept}:{broken}:{cost:.3f}")
    decisions = sum(each.habit_check.is_decision for each in judgements)
    mistakes = sum(each.is_mistake for each in judgements)
    return SavedReview(game_id, summed_cost(judgements), decisions, " ".join(tallies), mistakes)


def tally(reviews: Sequence[SavedReview], habit: Habit) -> HabitTally:
    """Add up one habit's figures over these reviews."""
    # Each habit is stored as "key:kept:broken:cost". Whatever else a file holds is passed over.
    pattern = rf"\b{habit}:(\d{{1,6}}):(\d{{1,6}}):(\d{{1,6}}\.\d+)"
    found = re.findall(pattern, " ".join(review.habits for review in reviews))
    return HabitTally(
        kept=sum(int(kept) for kept, _broken, _cost in found),
        broken=sum(int(broken) for _kept, broken, _cost in found),
        cost=sum(float(cost) for _kept, _broken, cost in found),
    )


def accuracy_of(reviews: Sequence[SavedReview]) -> float | None:
    """Return these reviews' joint accuracy, or None if they are too few or have no decision."""
    decisions = sum(review.decisions for review in reviews)
    if len(reviews) < MIN_GAMES_FOR_ACCURACY or not decisions:
        return None
    return accuracy(sum(review.given_away for review in reviews), decisions)


def deserves_review(game: SavedGame) -> bool:
    """Return whether a game should be reviewed without the player asking.

    It must have ended and be long enough. Its moves must be the player's own: it was not opened
    with moves already made, and the player has not seen someone else's moves for its deal.
    """
    is_players_own = {Help.RECORD, Help.HEAD_START}.isdisjoint(game.help.split())
    long_enough = game.moves >= MIN_MOVES_TO_REVIEW
    return game.result in (WON, LOST) and long_enough and is_players_own


class LatestReviews(NamedTuple):
    """The reviews of a variant's latest games."""

    reviews: list[SavedReview]  # The oldest first.
    unreviewed: list[SavedGame]  # The games that deserve a review and have none, newest first.

    @property
    def recent(self) -> list[SavedReview]:
        """The latest `RECENT_GAMES` reviews."""
        return self.reviews[-RECENT_GAMES:]

    @property
    def earlier(self) -> list[SavedReview]:
        """The reviews before the recent ones."""
        return self.reviews[:-RECENT_GAMES]

    def costliest_of(self, habits: Sequence[Habit]) -> Habit | None:
        """Return the habit whose breaking cost most in the recent reviews, or None if none did."""
        costs = {habit: tally(self.recent, habit).cost for habit in habits}
        return max(costs, key=costs.__getitem__) if any(costs.values()) else None


def _games_to_learn_from(database: Database, variant: str) -> list[SavedGame]:
    """Return those of the last `2 * RECENT_GAMES` games that deserve a review, newest first."""
    return list(filter(deserves_review, database.played(variant, 0, 2 * RECENT_GAMES)))


def read_learning(database: Database, variant: str) -> LatestReviews:
    """Read the reviews of the latest games of the variant with that key."""
    games = _games_to_learn_from(database, variant)
    reviews = [database.review_of(game.id) for game in games]
    unreviewed = [game for game, review in zip(games, reviews, strict=True) if review is None]
    return LatestReviews([review for review in reversed(reviews) if review], unreviewed)


class PracticeSoFar(NamedTuple):
    """The player's lessons, puzzles and latest reviews in one variant, from the games file."""

    practised: list[PracticeEntry]  # The lessons taken, and the puzzles that are to be set again.
    answers: list[Answer]  # Every attempt at a puzzle, oldest first.
    learning: LatestReviews
    open_seeds: set[str]  # The seeds of the games that are begun and not ended.
    # The newest game that deserves a review, if it has none. Otherwise empty.
    unreviewed_last_game: list[SavedGame]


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
    """Figures of two simulated players, for the player to compare their own with.

    The *casual* player plays without much thought, and the *student* follows the habits and nothing
    else. The scripts `habits.py` and `puzzles.py` in `benchmarks/` measure them.
    """

    student_wins: float  # The share of deals that the student wins, from 0 to 1.
    worth: dict[str, int]  # By habit, how many more deals in 100 the student wins with it.
    casual_accuracy: float
    student_accuracy: float
    casual_rating: int  # This and the next are puzzle ratings, on the Elo scale.
    student_rating: int


def yardsticks_path(variant: Variant) -> Path:
    return resource("assets", "coach", f"{variant.key}-habits.json")


@cache
def yardsticks(variant: Variant) -> Yardsticks | None:
    """Return a variant's yardsticks, or None if they have not been measured yet."""
    path = yardsticks_path(variant)
    return Yardsticks(**json.loads(path.read_bytes())) if path.exists() else None
