"""Tests that the coach's odds of winning are accurate, and the same wherever they are shown."""

from itertools import accumulate

import pytest

from solitaire import advise, apply, deal, parse_record
from solitaire.coach import odds
from solitaire.coach.answers import UNDECIDED_ODDS
from solitaire.coach.odds import odds_of
from solitaire.coach.review.judge import judge_move, judge_moves
from solitaire.core.view import view_of
from solitaire.engine.moves import DRAW
from solitaire.helper import jobs
from solitaire.words.comments import odds_status_text
from tests.cases import CORNELIUS, MCCLELLAN, forget_answers, named_cases, prefix, reference
from tools.weak_players import PLAYERS

CASES = named_cases()


def reviewed(record):
    return list(judge_moves(deal(record.variant, record.seed), record.moves))


def errors_of(name, variant):
    """Return how far the odds are from the measured win rate, for each case of a reference file."""
    cases = [case for case in reference(name) if case["record"].startswith(variant.key)]
    assert len(cases) > 25
    return [
        abs(advise(parse_record(case["record"]).position()).odds - case["wins"] / case["deals"])
        for case in cases
    ]


@pytest.mark.parametrize("variant", [MCCLELLAN, CORNELIUS], ids=lambda v: v.key)
def test_the_odds_are_near_the_share_that_was_won_on_other_shuffles(variant):
    errors = errors_of("odds.jsonl", variant)
    assert sum(errors) / len(errors) < 0.07
    assert sum(error > 0.2 for error in errors) <= 0.05 * len(errors)


def test_the_odds_of_a_hasty_players_positions_are_near_the_measured_win_rate():
    """These win rates are rough: an earlier coach measured them, on 32 shuffles or fewer."""
    errors = errors_of("hasty-odds.jsonl", CORNELIUS)
    assert sum(errors) / len(errors) < 0.14


def test_a_position_that_is_lost_however_the_cards_lie_is_given_no_hope():
    assert advise(CASES["lost-at-99"].position()).odds <= 0.01


def test_the_networks_prior_is_dropped_only_if_every_play_out_is_lost(monkeypatch):
    def odds_with_a_win_on(winning):
        def result_of(end, shuffle):
            return odds.ShuffleResult(shuffle == winning, shuffle == winning, work=0)

        monkeypatch.setattr(odds, "_play_out_result", result_of)
        forget_answers()
        try:
            return odds_of(view_of(deal(MCCLELLAN, 8))).value
        finally:
            forget_answers()

    assert odds_with_a_win_on(None) == 0.01
    assert odds_with_a_win_on(25) > 0.2


@pytest.mark.parametrize(("seed", "draws"), [(3026, 53), (3062, 47), (3116, 50)])
def test_endings_that_the_solver_cannot_decide_make_no_mistake_and_end_no_hope(seed, draws):
    """These positions are not lost: some draws later, the hints still won each of five shuffles."""
    position = parse_record(f"cornelius {seed}" + " d" * draws).position()
    assert not judge_move(position, DRAW).is_mistake
    assert advise(apply(position, DRAW)).odds > 0.3


def test_where_the_solver_cannot_decide_the_hint_and_the_status_line_say_so():
    position = CASES["unproven-blunder"].position()
    assert odds_of(view_of(position)) == UNDECIDED_ODDS
    assert advise(position).text.endswith("The coach cannot tell the odds here.")
    assert odds_status_text(UNDECIDED_ODDS) == "Odds hard to tell"


def test_the_odds_are_those_of_the_hints_even_where_the_next_hint_changes_the_plan():
    """Here the second hint leaves the first one's plan, which wins, for one that loses."""
    position = prefix(PLAYERS["not-building"](CORNELIUS, 70_000_075), 76).position()
    first = advise(position)
    second = advise(apply(position, first.moves[0]))
    assert second.moves != first.moves[1:] and second.odds == first.odds


def test_a_draw_that_changes_nothing_is_not_called_luck():
    last = reviewed(CASES["false-luck"])[-1]
    assert not last.notable_luck and abs(last.luck) < 0.1


@pytest.mark.parametrize(
    "record",
    [CASES["two-odds"], PLAYERS["hasty"](CORNELIUS, 101), PLAYERS["overlooking"](MCCLELLAN, 303)],
    ids=["two-odds", "cornelius", "mcclellan"],
)
def test_a_hint_the_status_line_the_tutor_and_a_review_give_one_figure(record):
    positions = accumulate(record.moves, apply, initial=deal(record.variant, record.seed))
    for position, in_review in list(zip(positions, reviewed(record), strict=False))[::4]:
        forget_answers()
        [in_status_line] = jobs.odds(lambda: False, position)
        assert in_status_line == in_review.before == judge_move(position, in_review.move).before
        assert advise(position).odds == in_review.odds
