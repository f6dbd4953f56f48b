"""Tests of the Monte Carlo loop and its confidence bounds, on results with a known true mean."""

from random import Random

import pytest

from solitaire.coach import answers
from solitaire.coach.budgets import ANSWER_BUDGET
from solitaire.coach.odds import TARGET_STANDARD_ERROR
from solitaire.coach.sampling import RunningMean, ShuffleResult, sample_until

# The results of single simulated games, as (lower bound, upper bound, work done).
WON, LOST, UNDECIDED = ShuffleResult(1, 1, 0), ShuffleResult(0, 0, 0), ShuffleResult(0, 1, 0)


def estimate_of(results):
    running_mean = RunningMean(lowest=0)
    for result in results:
        running_mean.add(result)
    return running_mean.odds


def sampled(truth, chance):
    """Return the estimate from sampling games that are won with the probability `truth`."""
    running_mean = RunningMean(lowest=0)

    def result_on(_shuffle):
        return WON if chance.random() < truth else LOST

    sample_until(
        running_mean, result_on, lambda: running_mean.standard_error <= TARGET_STANDARD_ERROR
    )
    return running_mean.odds


@pytest.mark.parametrize("truth", [0.1, 0.5, 0.7, 0.9])
def test_the_bounds_hold_the_truth_and_few_figures_are_twenty_points_out(truth):
    chance = Random(truth)
    found = [sampled(truth, chance) for _ in range(500)]
    assert sum(each.lower <= truth <= each.upper for each in found) / len(found) > 0.9
    assert sum(abs(each.value - truth) > 0.2 for each in found) / len(found) < 0.03
    assert max(each.upper - each.lower for each in found) < 0.25


def test_an_undecided_result_is_neither_a_win_nor_a_loss():
    decided = [WON, LOST] * 20
    if_won, if_lost, undecided = (
        estimate_of(decided + [result] * 20) for result in (WON, LOST, UNDECIDED)
    )
    assert undecided.lower < if_lost.value < undecided.value < if_won.value < undecided.upper


def test_undecided_results_alone_show_nothing():
    found = estimate_of([UNDECIDED] * 100)
    assert (found.lower, found.upper, found.is_vague) == (0, 1, True)


def test_one_undecided_result_gives_the_odds_of_an_undecided_position():
    assert estimate_of([UNDECIDED]) == answers.UNDECIDED_ODDS


def test_a_short_run_of_wins_proves_little():
    assert estimate_of([WON] * 3).lower < 0.6 < 0.9 < estimate_of([WON] * 30).lower


def test_a_prior_counts_as_as_many_games_as_its_weight():
    running_mean = RunningMean(lowest=0)
    running_mean.add_prior(0.25, weight=4)
    running_mean.add(WON)
    assert running_mean.odds.value == 2 / 5


def test_the_budget_ends_a_sampling_that_is_never_satisfied():
    running_mean = RunningMean(lowest=0)
    sample_until(
        running_mean, lambda shuffle: ShuffleResult(1, 1, ANSWER_BUDGET // 10), lambda: False
    )
    assert running_mean.count == 10
