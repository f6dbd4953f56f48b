"""Tests on games of weak players that are hard to review rightly, from tests/data/cases.txt.

A move's *cost* is the fall in the odds of winning that it causes, and its *luck* is the change when
the card that it reveals is seen.
"""

from functools import cache
from itertools import accumulate
from random import Random

import pytest

from solitaire import advise, apply, deal, review
from solitaire.coach.answers import Label
from solitaire.coach.fairness import hints_win
from solitaire.coach.review.judge import judge_move
from solitaire.core.view import view_of
from tests.cases import named_cases, prefix, with_unseen_shuffled

CASES = named_cases()


@cache
def reviewed(name):
    return review(CASES[name])


def tutors_verdict(name, number):
    """Judge move `number`, counted from 1, by itself, as the tutor does during play."""
    record = CASES[name]
    return judge_move(prefix(record, number - 1).position(), record.moves[number - 1])


def test_a_blunder_is_not_called_luck():
    found = reviewed("blunder-as-luck")
    assert (found.lost_at, found.moves[121].label) == (122, "blunder")
    assert found.moves[121].cost > 0.9 and abs(found.moves[117].luck) < 0.1
    assert "luck" not in found.text and tutors_verdict("blunder-as-luck", 122).is_mistake


def test_a_steep_fall_in_the_odds_is_charged_to_the_move_that_caused_it():
    found = reviewed("unseen-cliff")
    assert found.moves[123].cost > 0.6 and found.moves[124].odds < 0.25
    assert found.lost_at == 124
    assert tutors_verdict("unseen-cliff", 124).label in (Label.BLUNDER, Label.UNCLEAR)


def test_a_move_is_not_charged_everything_because_a_search_gave_up():
    short, long = reviewed("unproven-blunder"), reviewed("guess-with-nothing-hidden")
    assert short.moves[92].cost < 0.7 and short.moves[92].label in ("good", "slip")
    assert short.text.startswith("The game is not over.")
    assert [each[:6] for each in short.moves] == [each[:6] for each in long.moves[:93]]


def test_a_loss_with_nothing_hidden_is_not_called_luck():
    assert "luck" not in reviewed("guess-with-nothing-hidden").text


def test_a_player_who_only_draws_is_told_what_a_draw_buried():
    found = reviewed("only-draws")
    assert found.text.startswith("You drew over a playable card 28 times. Together,")
    assert "Drawing buries" in found.text and found.lost_at is None
    assert not any(word in found.text for word in ("luck", "no mistake", "nothing to change"))
    assert sum(each.cost for each in found.moves) > 0.7


def test_a_run_of_small_costs_stays_a_cost():
    found = reviewed("ignored-ace")
    costs, luck = (sum(getattr(each, name) for each in found.moves) for name in ("cost", "luck"))
    assert costs > 0.5 and luck > -0.1, "the fall from 60 % to nothing is not booked as luck"
    assert len({round(each.cost, 3) for each in found.moves}) > 12, "no cost is cut to a size"
    assert "In all, that cost about 65 points" in found.text and "luck" not in found.text
    assert found.moves[found.lost_at - 1].better


def test_the_odds_are_the_hints_own_and_not_those_of_a_solver_that_peeks():
    position = CASES["hopeful-odds"].position()
    wins = [hints_win(with_unseen_shuffled(position, Random(number))) for number in range(24)]
    assert abs(advise(position).odds - sum(wins) / len(wins)) <= 0.2


@pytest.mark.parametrize(
    "name", ["blunder-as-luck", "unseen-cliff", "guess-with-nothing-hidden", "ignored-ace"]
)
def test_every_steep_fall_is_charged_and_only_an_unseen_card_brings_luck(name):
    record = CASES[name]
    positions = accumulate(record.moves, apply, initial=deal(record.variant, record.seed))
    for position, each in zip(positions, reviewed(name).moves, strict=False):
        assert not each.luck or view_of(position).shows_a_card(each.move)
        if each.cost >= 0.3:
            assert each.better
            assert judge_move(position, each.move).label in (Label.BLUNDER, Label.UNCLEAR)
