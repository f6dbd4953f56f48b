"""Monte Carlo sampling: play-outs, and the loop that turns their results into an estimate.

An *arrangement* is one way in which the unseen cards could lie, and a *shuffle* is a random
arrangement. Shuffles are numbered and seeded, so the same question always gets the same estimate.
In a *play-out*, the coach's neural network plays one shuffle on, and the solver finishes the game.
A play-out is *undecided* if the solver runs out of budget. Budgets count *work*, whose unit is
about one state of the solver's search. A *view* is the part of a position that the player can see.
A *plan* is the moves up to and including the next one that reveals a card.
"""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from solitaire.coach.answers import Estimate
from solitaire.coach.budgets import ANSWER_BUDGET, ARRANGEMENT_BUDGET
from solitaire.coach.counting import MAX_COUNTED_CARDS
from solitaire.core.searches import SearchResult, SolverHandover, play_out, random_arrangement
from solitaire.core.view import View

# How many standard errors lie between an estimate and each of its bounds. The true value is beyond
# a given bound once in 40 times.
STANDARD_ERRORS_TO_BOUND = 2

# The network's score, in log odds, from which a play-out is as good as won: 6 means 99.7 %. The
# network is hardly ever wrong when it is so sure, so the solver may finish the play-out although
# the solver sees the hidden cards. That is much quicker.
MIN_SURE_WIN_SCORE = 6

# The solver takes over a play-out at that score, or once at most `MAX_COUNTED_CARDS` are unseen.
# From there on the hints try every arrangement and play the best plan, and the solver stands in for
# them. It sees those last cards, so it can win an ending in which the hints would have to guess.
HANDOVER = SolverHandover(
    max_unseen=MAX_COUNTED_CARDS, sure_score=MIN_SURE_WIN_SCORE, budget=ARRANGEMENT_BUDGET
)


def play_out_shuffle(end: View, shuffle: int) -> SearchResult:
    """Play out the shuffle with the given number, and return the verdict and the work done.

    `end` is the view at the end of a plan: either a face-down card is uncovered but not yet turned
    up, or a draw comes next. The play-out begins by showing that card, as the shuffle has it.
    """
    return _cached_play_out(end, random_arrangement(end, shuffle))


@lru_cache(maxsize=256)
def _cached_play_out(end: View, arrangement: bytes) -> SearchResult:
    return play_out(end, arrangement, HANDOVER)


class ShuffleResult(NamedTuple):
    """The result on one shuffle, as a range. The ends are equal unless a play-out was undecided.

    For one play-out, a result is 1 for a win and 0 for a loss. For a comparison of two plans, it is
    the difference of their results: -1, 0 or 1.
    """

    lower: int  # The result if every undecided play-out went the worst way.
    upper: int  # The result if every undecided play-out went the best way.
    work: int  # The work to charge to the budget for this shuffle.


class RunningMean:
    """The running mean of sampled results, with its standard error and confidence bounds.

    Results lie between `lowest` and 1. `lowest` is 0 for wins and losses, and -1 for differences.
    """

    def __init__(self, lowest: int) -> None:
        self.count = 0  # The number of results added, without the prior.
        self.wins = 0  # How many of those results were certain wins.
        self._lowest = lowest
        # The total weight and the three sums include the prior. Each result has a weight of 1.
        self._weight = 0.0
        self._sum_of_lower = self._sum_of_upper = self._sum_of_squares = 0.0

    def add_prior(self, mean: float, weight: int) -> None:
        """Add a prior that counts as `weight` games, of which the fraction `mean` were won."""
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
        """The standard error of the mean. An undecided result counts as the middle of its range."""
        mean = self._smoothed_mean((self._sum_of_lower + self._sum_of_upper) / 2)
        mean_square = (self._sum_of_squares + self._lowest**2 + 1) / (self._weight + 2)
        return math.sqrt((mean_square - mean**2) / self._weight)

    @property
    def bounds(self) -> tuple[float, float]:
        """The lower and the upper confidence bound of the mean.

        The lower bound takes each undecided result at its worst, and the upper bound at its best.
        """
        margin = STANDARD_ERRORS_TO_BOUND * self.standard_error
        lower = self._smoothed_mean(self._sum_of_lower) - margin
        upper = self._smoothed_mean(self._sum_of_upper) + margin
        return max(self._lowest, lower), min(1, upper)

    def _smoothed_mean(self, total: float) -> float:
        """Return the mean for this sum of results, with one imaginary result added at each extreme.

        This Laplace smoothing keeps a short run of equal results from looking certain.
        """
        return (total + self._lowest + 1) / (self._weight + 2)

    @property
    def odds(self) -> Estimate:
        """The estimated chance of winning, with its bounds. Only for results between 0 and 1.

        An undecided game counts as a fraction of a win. By measurement, the hints win such games
        about as often as the position's play-outs are won outright, so that rate is the fraction.
        The rate is estimated by Laplace's rule of succession, which never gives 0 or 1.
        """
        undecided = self._sum_of_upper - self._sum_of_lower
        wins = self._sum_of_lower + undecided * (self.wins + 1) / (self.count + 2)
        return Estimate(round(wins / self._weight, 6), *self.bounds)


def sample_until(
    running_mean: RunningMean,
    result_on: Callable[[int], ShuffleResult],
    is_enough: Callable[[], bool],
) -> None:
    """Add shuffles' results to `running_mean` until `is_enough()` or `ANSWER_BUDGET` is spent.

    `result_on` takes the number of a shuffle. At least one result is always added.
    """
    work = 0
    while True:
        result = result_on(running_mean.count)
        running_mean.add(result)
        work += result.work
        if work >= ANSWER_BUDGET or is_enough():
            return
