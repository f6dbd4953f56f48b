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
BOUND_DISTANCE = 2

# In log odds, which makes it 99.7 %. The network is hardly ever wrong about a win when it is so
# sure, so the solver may finish the play-out although it sees the cards. That is much quicker.
SURE_WIN_SCORE = 6

HANDOVER = Handover(unseen=MOST_COUNTED, score=SURE_WIN_SCORE, budget=ARRANGEMENT_BUDGET)


def played_out(end: View, shuffle: int) -> SearchResult:
    """The play-out from the end of a plan, on the shuffle of that number."""
    return _played_out(end, shuffled(end, shuffle))


@lru_cache(maxsize=256)
def _played_out(end: View, placing: bytes) -> SearchResult:
    return play_out(end, placing, HANDOVER)


class ShuffleResult(NamedTuple):
    """What one shuffle has shown. `least` and `most` differ if a play-out stayed undecided."""

    least: int
    most: int
    work: int


class RunningMean:
    """The running mean of results that lie between `lowest` and 1."""

    def __init__(self, lowest: int) -> None:
        self.count = self.wins = 0  # Of the results that were added.
        self._lowest = lowest
        self._weight = self._sum_of_least = self._sum_of_most = self._sum_of_squares = 0.0

    def assume(self, share: float, games: int) -> None:
        """Start from an opinion that is as good as so many games, of which this share was won."""
        self._weight += games
        self._sum_of_least += games * share
        self._sum_of_most += games * share
        self._sum_of_squares += games * share

    def add(self, result: ShuffleResult) -> None:
        self.count += 1
        self.wins += result.least == 1
        self._weight += 1
        self._sum_of_least += result.least
        self._sum_of_most += result.most
        self._sum_of_squares += ((result.least + result.most) / 2) ** 2

    @property
    def error(self) -> float:
        """The mean's standard error."""
        mean = self._cautious_mean((self._sum_of_least + self._sum_of_most) / 2)
        mean_square = (self._sum_of_squares + self._lowest**2 + 1) / (self._weight + 2)
        return math.sqrt((mean_square - mean**2) / self._weight)

    @property
    def bounds(self) -> tuple[float, float]:
        """The lower takes each undecided result at its worst, and the upper at its best."""
        least = self._cautious_mean(self._sum_of_least) - BOUND_DISTANCE * self.error
        most = self._cautious_mean(self._sum_of_most) + BOUND_DISTANCE * self.error
        return max(self._lowest, least), min(1, most)

    def _cautious_mean(self, total: float) -> float:
        """With one more result at each extreme, so that a short run of equal ones proves little."""
        return (total + self._lowest + 1) / (self._weight + 2)

    @property
    def odds(self) -> Estimate:
        """The share of games won.

        An undecided game is neither a win nor a loss. The hints are measured to win such games
        about as often as the position's other games are won outright, so that is its chance. It
        is taken by Laplace's rule of succession, which never gives 0 or 1.
        """
        undecided = self._sum_of_most - self._sum_of_least
        wins = self._sum_of_least + undecided * (self.wins + 1) / (self.count + 2)
        return Estimate(round(wins / self._weight, 6), *self.bounds)


def sample(
    tally: RunningMean, result_on: Callable[[int], ShuffleResult], is_enough: Callable[[], bool]
) -> None:
    """Add the result on one shuffle after another, until that is enough or the budget is spent."""
    work = 0
    while True:
        result = result_on(tally.count)
        tally.add(result)
        work += result.work
        if work >= ANSWER_BUDGET or is_enough():
            return
