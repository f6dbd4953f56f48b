"""The odds are true, one position has one figure, and no game costs much more than the usual."""

from itertools import accumulate

import pytest

from solitaire import advise, apply, deal, parse_record
from solitaire.coach import odds
from solitaire.coach.answers import MISTAKE_COST
from solitaire.coach.planner import best_plan
from solitaire.coach.review import judge
from solitaire.coach.review.costs import cost_of
from solitaire.coach.review.judge import judge_move, judge_moves
from solitaire.core.view import view_of
from solitaire.engine.moves import DRAW
from solitaire.helper import jobs
from solitaire.words.comments import comment, odds_text
from tests.cases import CORNELIUS, MCCLELLAN, casual_record, forget_answers, named_cases, reference

CASES = named_cases()


def reviewed(record):
    return list(judge_moves(deal(record.variant, record.seed), record.moves))


@pytest.mark.parametrize("variant", [MCCLELLAN, CORNELIUS], ids=lambda v: v.key)
def test_the_odds_are_near_the_share_that_was_won_on_other_shuffles(variant):
    cases = [case for case in reference("odds.jsonl") if case["record"].startswith(variant.key)]
    errors = [
        abs(advise(parse_record(case["record"]).position()).odds - case["wins"] / case["deals"])
        for case in cases
    ]
    assert len(errors) > 30
    assert sum(errors) / len(errors) < 0.07
    assert sum(error > 0.2 for error in errors) <= 0.05 * len(errors)


def test_a_position_that_is_lost_however_the_cards_lie_is_given_no_hope():
    record = CASES["lost-at-99"]
    assert advise(record.position()).odds <= 0.01
    assert reviewed(record)[-1].odds_after <= 0.01


@pytest.mark.parametrize(("seed", "draws"), [(3026, 53), (3062, 47), (3116, 50)])
def test_endings_that_the_solver_cannot_decide_make_no_blunder_and_end_no_hope(seed, draws):
    """Some draws later, the hints still won each of five shuffles."""
    position = parse_record(f"cornelius {seed}" + " d" * draws).position()
    assert not judge_move(position, DRAW, lambda: None).is_mistake
    assert advise(apply(position, DRAW)).odds > 0.3


@pytest.mark.parametrize(
    ("seed", "draws"),
    [(1, 47), (7006, 29), (7000, 42)],
    ids=["lost before the draw too", "one lost play-out after it", "most undecided after it"],
)
def test_a_few_rough_play_outs_make_no_blunder(seed, draws):
    last = reviewed(parse_record(f"cornelius {seed}" + " d" * draws))[-1]
    assert (last.is_rough, last.is_mistake) == (True, False)


@pytest.mark.parametrize("is_undecided", [False, True])
def test_a_move_to_a_proven_loss_is_blamed_only_if_a_win_was_found_before_it(is_undecided):
    lost = best_plan(view_of(CASES["lost-at-99"].position()))
    checker = odds.Checker(odds.MOVE_ALLOWANCE)
    figures = iter([odds.Odds(0.7, 0.2, is_undecided), odds.Odds(0.01)])
    checker.odds_of_plan = lambda plan: next(figures)
    assert (cost_of(lost, lost, checker) >= MISTAKE_COST) != is_undecided


def test_a_draw_that_changes_nothing_is_not_called_luck():
    last = reviewed(CASES["false-luck"])[-1]
    assert abs(last.luck) < 0.1 < 0.8 < last.odds_after


@pytest.mark.parametrize(
    "record",
    [CASES["two-odds"], casual_record(CORNELIUS, 101), casual_record(MCCLELLAN, 303)],
    ids=["two-odds", "cornelius", "mcclellan"],
)
def test_the_status_line_the_tutor_and_a_review_give_one_figure(record):
    found = reviewed(record)
    positions = list(accumulate(record.moves, apply, initial=deal(record.variant, record.seed)))
    in_review, far = [each.odds for each in found] + [found[-1].odds_after], 0
    forget_answers()
    for position, move, figure in zip(positions, (*record.moves, None), in_review, strict=True):
        [in_status_line] = jobs.odds(lambda: False, position)
        assert advise(position).odds == in_status_line
        assert move is None or judge_move(position, move, lambda: None).odds == in_status_line
        far += abs(figure - in_status_line) > 0.05
    assert far <= len(positions) // 50
    assert abs(figure - in_status_line) <= 0.05


@pytest.mark.parametrize("name", ["hopeless", "tall"])
def test_a_hard_game_is_reviewed_within_a_bound_and_says_where_it_spared_itself(monkeypatch, name):
    spent = {}

    class Counting(odds.Checker):
        def play_out(self, end, shuffle, handover=None):
            spent[end, shuffle] = outcome = super().play_out(end, shuffle, handover)
            return outcome

    monkeypatch.setattr(judge, "Checker", Counting)
    rough = [each for each in reviewed(CASES[name]) if each.is_rough and not each.better]
    assert sum(outcome.work for outcome in spent.values()) < 1.6 * odds.REVIEW_ALLOWANCE
    assert rough and not any(each.notable_luck for each in rough)
    start = deal(CASES[name].variant, CASES[name].seed)  # A rough comment names no card.
    assert all("rough" in comment(each, start) and "roughly" in odds_text(each) for each in rough)
