"""The loop that turns results into an estimate, on results whose truth is known."""

from random import Random

import pytest

from solitaire.coach import answers
from solitaire.coach.budgets import ANSWER_BUDGET
from solitaire.coach.odds import WANTED_ERROR
from solitaire.coach.sampling import RunningMean, ShuffleResult, sample

WON, LOST, UNDECIDED = ShuffleResult(1, 1, 0), ShuffleResult(0, 0, 0), ShuffleResult(0, 1, 0)


def estimate_of(results):
    tally = RunningMean(lowest=0)
    for result in results:
        tally.add(result)
    return tally.odds


def sampled(truth, chance):
    tally = RunningMean(lowest=0)

    def result_on(_shuffle):
        return WON if chance.random() < truth else LOST

    sample(tally, result_on, lambda: tally.error <= WANTED_ERROR)
    return tally.odds


@pytest.mark.parametrize("truth", [0.1, 0.5, 0.7, 0.9])
def test_the_bounds_hold_the_truth_and_few_figures_are_twenty_points_out(truth):
    chance = Random(truth)
    found = [sampled(truth, chance) for _ in range(500)]
    assert sum(each.least <= truth <= each.most for each in found) / len(found) > 0.9
    assert sum(abs(each.value - truth) > 0.2 for each in found) / len(found) < 0.03
    assert max(each.most - each.least for each in found) < 0.25


def test_an_undecided_result_is_neither_a_win_nor_a_loss():
    decided = [WON, LOST] * 20
    if_won, if_lost, undecided = (
        estimate_of(decided + [result] * 20) for result in (WON, LOST, UNDECIDED)
    )
    assert undecided.least < if_lost.value < undecided.value < if_won.value < undecided.most


def test_undecided_results_alone_show_nothing():
    found = estimate_of([UNDECIDED] * 100)
    assert (found.least, found.most, found.is_vague) == (0, 1, True)


def test_one_undecided_result_gives_the_odds_of_an_undecided_position():
    assert estimate_of([UNDECIDED]) == answers.UNDECIDED


def test_a_short_run_of_wins_proves_little():
    assert estimate_of([WON] * 3).least < 0.6 < 0.9 < estimate_of([WON] * 30).least


def test_an_opinion_counts_as_so_many_games():
    tally = RunningMean(lowest=0)
    tally.assume(0.25, games=4)
    tally.add(WON)
    assert tally.odds.value == 2 / 5


def test_the_budget_ends_a_sampling_that_is_never_satisfied():
    tally = RunningMean(lowest=0)
    sample(tally, lambda shuffle: ShuffleResult(1, 1, ANSWER_BUDGET // 10), lambda: False)
    assert tally.count == 10
