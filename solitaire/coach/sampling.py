"""Play-outs, and the one loop that turns their results into an estimate with bounds.

A *play-out* is a game that the coach plays on, with the unseen cards shuffled. Shuffles are
numbered, so an estimate depends on nothing but the question that was asked.
"""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from solitaire.coach.answers import Estimate
from solitaire.coach.budgets import ANSWER_BUDGET, ARRANGEMENT_BUDGET
from solitaire.coach.counting import MOST_COUNTED
from solitaire.core.searches import Handover, SearchResult, play_out, shuffled
from solitaire.core.view import View

# In standard errors, on each side of an estimate. The truth is beyond one bound once in 40 times.
STANDARD_ERRORS_TO_BOUND = 2

# In log odds, which makes it 99.7 %. The network is hardly ever wrong about a win when it is so
# sure, so the solver may finish the play-out although it sees the cards. That is much quicker.
MIN_SURE_WIN_SCORE = 6

HANDOVER = Handover(unseen=MOST_COUNTED, score=MIN_SURE_WIN_SCORE, budget=ARRANGEMENT_BUDGET)


def played_out(end: View, shuffle: int) -> SearchResult:
    """The play-out from the end of a plan, on the shuffle of that number."""
    return _cached_play_out(end, shuffled(end, shuffle))


@lru_cache(maxsize=256)
def _cached_play_out(end: View, arrangement: bytes) -> SearchResult:
    return play_out(end, arrangement, HANDOVER)


class ShuffleResult(NamedTuple):
    """What one shuffle has shown. `lower` and `upper` differ if a play-out stayed undecided."""

    lower: int
    upper: int
    work: int


class RunningMean:
    """The running mean of results that lie between `lowest` and 1."""

    def __init__(self, lowest: int) -> None:
        self.count = self.wins = 0  # Of the results that were added.
        self._lowest = lowest
        self._weight = self._sum_of_lower = self._sum_of_upper = self._sum_of_squares = 0.0

    def add_prior(self, mean: float, weight: int) -> None:
        """Start from an opinion that is as good as so many games, of which this share was won."""
        self._weight += weight
        self._sum_of_lower += weight * mean
        self._sum_of_upper += weight * mean
        self._sum_of_squares += weight * mean

    def add(self, result: ShuffleResult) -> None:
        self.count += 1
        self.wins += result.lower == 1
        self._weight += 1
        self._sum_of_lower += result.lower
        self._sum_of_upper += result.upper
        self._sum_of_squares += ((result.lower + result.upper) / 2) ** 2

    @property
    def standard_error(self) -> float:
        """The mean's standard error."""
        mean = self._smoothed_mean((self._sum_of_lower + self._sum_of_upper) / 2)
        mean_square = (self._sum_of_squares + self._lowest**2 + 1) / (self._weight + 2)
        return math.sqrt((mean_square - mean**2) / self._weight)

    @property
    def bounds(self) -> tuple[float, float]:
        """The lower takes each undecided result at its worst, and the upper at its best."""
        lower = (
            self._smoothed_mean(self._sum_of_lower) - STANDARD_ERRORS_TO_BOUND * self.standard_error
        )
        upper = (
            self._smoothed_mean(self._sum_of_upper) + STANDARD_ERRORS_TO_BOUND * self.standard_error
        )
        return max(self._lowest, lower), min(1, upper)

    def _smoothed_mean(self, total: float) -> float:
        """With one more result at each extreme, so that a short run of equal ones proves little."""
        return (total + self._lowest + 1) / (self._weight + 2)

    @property
    def odds(self) -> Estimate:
        """The share of games won.

        An undecided game is neither a win nor a loss. The hints are measured to win such games
        about as often as the position's other games are won outright, so that is its chance. It
        is taken by Laplace's rule of succession, which never gives 0 or 1.
        """
        undecided = self._sum_of_upper - self._sum_of_lower
        wins = self._sum_of_lower + undecided * (self.wins + 1) / (self.count + 2)
        return Estimate(round(wins / self._weight, 6), *self.bounds)


def sample_until(
    running_mean: RunningMean,
    result_on: Callable[[int], ShuffleResult],
    is_enough: Callable[[], bool],
) -> None:
    """Add the result on one shuffle after another, until that is enough or the budget is spent."""
    work = 0
    while True:
        result = result_on(running_mean.count)
        running_mean.add(result)
        work += result.work
        if work >= ANSWER_BUDGET or is_enough():
            return
