"""Statistics, derived afresh from the stored games."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import groupby
from typing import NamedTuple

from solitaire.storage.database import Database
from solitaire.storage.saved_game import LOST, WON, Outcome, SavedGame, SavedReview

CHART_GAMES = 40
LEVELS = ("easy", "medium", "hard", "daily", "unproven", "")
FEWEST_REVIEWED_MOVES = 10
_FEWEST_FOR_A_TREND = 6


class Statistics(NamedTuple):
    played: int
    won: int
    won_with_help: int
    streak: int
    best_streak: int
    # Records count wins without help only.
    best_time: float | None
    fewest_moves: int | None
    recent: Sequence[Outcome]


def summarise(outcomes: Sequence[Outcome]) -> Statistics:
    """`outcomes` has the oldest game first."""
    results = [game.won for game in outcomes]
    unaided = [game for game in outcomes if game.won and not game.helped]
    streaks = [len(list(run)) if won else 0 for won, run in groupby(results)] or [0]
    return Statistics(
        played=len(outcomes),
        won=sum(results),
        won_with_help=sum(results) - len(unaided),
        streak=streaks[-1],
        best_streak=max(streaks),
        best_time=min((game.seconds for game in unaided), default=None),
        fewest_moves=min((game.moves for game in unaided), default=None),
        recent=outcomes[-CHART_GAMES:],
    )


def by_level(outcomes: Sequence[Outcome]) -> dict[str, Statistics]:
    groups: dict[str, list[Outcome]] = {level: [] for level in LEVELS}
    for outcome in outcomes:
        groups.get(outcome.level, groups[""]).append(outcome)
    return {level: summarise(games) for level, games in groups.items() if games}


def daily_streak(days_won: Collection[int], today: int) -> int:
    """The days won in a row. A day that is not over yet does not break it."""
    day = last = today if today in days_won else today - 1
    while day in days_won:
        day -= 1
    return last - day


class Standing(NamedTuple):
    """What the game that has just been won means beside the others."""

    best_time: bool
    streak: int
    daily_streak: int


def read_standing(database: Database, variant: str, today: int) -> Standing:
    outcomes = database.outcomes(variant)
    before, now = summarise(outcomes[:-1]), summarise(outcomes)
    best_time = before.best_time is not None and now.best_time != before.best_time
    return Standing(best_time, now.streak, daily_streak(database.days_won(variant), today))


def deserves_review(game: SavedGame) -> bool:
    """An opened record's moves may be anyone's."""
    long_enough = game.moves >= FEWEST_REVIEWED_MOVES
    return game.result in (WON, LOST) and long_enough and "record" not in game.help.split()


class Learning(NamedTuple):
    """What the reviews of the recent games show."""

    reviews: list[SavedReview]  # The oldest first.
    unreviewed: list[SavedGame]

    @property
    def trend(self) -> tuple[float, float] | None:
        """The odds given away in a game: in the earlier half of the games, and in the later."""
        if len(self.reviews) < _FEWEST_FOR_A_TREND:
            return None
        costs, half = [review.given_away for review in self.reviews], len(self.reviews) // 2
        return sum(costs[:half]) / half, sum(costs[half:]) / (len(costs) - half)

    @property
    def mistakes(self) -> Counter[str]:
        return Counter(kind for review in self.reviews for kind in review.mistakes.split())


def read_learning(database: Database, variant: str) -> Learning:
    games = [game for game in database.played(variant, 0, CHART_GAMES) if deserves_review(game)]
    reviews = [database.review_of(game.id) for game in games]
    unreviewed = [game for game, review in zip(games, reviews, strict=True) if review is None]
    return Learning([review for review in reversed(reviews) if review], unreviewed)
