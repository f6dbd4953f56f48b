"""A reason is a claim, and each is checked here against the position and the plan."""

import json

import pytest

from solitaire import advise, apply, deal, parse_move, parse_record, solve
from solitaire.coach.advice import advice_on
from solitaire.coach.answers import Why
from solitaire.coach.explain.mistakes import reason_for_mistake
from solitaire.coach.explain.reasons import reason_for_plan
from solitaire.coach.planner import plan_after
from solitaire.coach.review.hindsight import explain_loss
from solitaire.core.searches import Plan
from solitaire.core.view import view_of
from solitaire.engine.moves import DRAW
from solitaire.words.hindsight import explanation
from solitaire.words.moves import instruction
from solitaire.words.reasons import reason_text
from tests.cases import CORNELIUS, DATA, MCCLELLAN, ROOT, casual_record, ending, prefix
from tests.coach.claims import acts, holds_of_mistake, holds_of_plan


@pytest.mark.parametrize(("variant", "games"), [(MCCLELLAN, 10), (CORNELIUS, 2)])
def test_every_reason_in_whole_games_is_true_of_its_position(variant, games):
    """Wherever the player's move is not the coach's, it is explained as if it were a mistake."""
    for seed in range(100, 100 + games):
        position = deal(variant, seed)
        for move in casual_record(variant, seed).moves:
            advice, view = advice_on(position), view_of(position)
            assert holds_of_plan(position, advice.moves, advice.reason), (seed, advice)
            if advice.moves and advice.moves[0] != move:
                reason = reason_for_mistake(view, plan_after(view, move).moves, advice.moves)
                assert holds_of_mistake(position, move, advice.moves, reason), (seed, reason)
            position = apply(position, move)


@pytest.mark.parametrize("why", Why)
def test_each_kind_of_reason_occurs_and_is_true(why):
    """Each case is a record, a plan there, and for a mistake what was played instead."""
    case = json.loads((DATA / "reasons.json").read_text())[why]
    position = parse_record(case["record"]).position()
    view = view_of(position)
    best, played = (tuple(map(parse_move, case[key].split())) for key in ("best", "played"))
    if played:
        reason = reason_for_mistake(view, played, best)
        assert holds_of_mistake(position, played[0], best, reason)
    else:
        reason = reason_for_plan(view, Plan(best, view))
        assert holds_of_plan(position, best, reason)
    assert reason.why is why
    assert all(each.card.name in reason_text(reason) for each in reason[1:3] if each)


@pytest.mark.parametrize(
    ("position", "played", "better", "text"),
    [
        (
            ending(MCCLELLAN, "KS QS JS", "KH QH JH TH", "KD QD JD", waste="TD"),
            "2-1",
            "w-1",
            "That move covers the Jack of spades, where the better plan puts the 10 of diamonds. "
            "That way, the 10 of diamonds gets out of the waste.",
        ),
        (
            ending(CORNELIUS, "KS", "KS QS", "KH QS"),
            "2-f",
            "3-f",
            "Move the other copy, the Queen of spades (in pile 3): that uncovers the King of "
            "hearts.",
        ),
        (
            ending(MCCLELLAN, "KS QS", "KH QH", waste="JH"),
            "1-f",
            "w-1",
            "That move sends the Queen of spades home too early: the better plan puts the Jack of "
            "hearts on it. That way, the Jack of hearts gets out of the waste.",
        ),
    ],
)
def test_a_mistake_is_put_in_words(position, played, better, text):
    moves = (parse_move(played),), (parse_move(better),)
    assert reason_text(reason_for_mistake(view_of(position), *moves)) == text


def casual_mistake(seed, number):
    record = casual_record(CORNELIUS, seed)
    position, move = prefix(record, number - 1).position(), record.moves[number - 1]
    plans = plan_after(view_of(position), move), advice_on(position)
    return reason_text(reason_for_mistake(view_of(position), *(plan.moves for plan in plans)))


def test_a_card_of_the_waste_is_not_said_to_stay_on_the_table():
    assert "4 of clubs (in the waste) goes to a pile" in casual_mistake(70_000_017, 123)


def test_a_card_is_not_blamed_for_a_twin_that_would_be_named_just_as_itself():
    assert "7 of clubs (in the waste) still needs" not in casual_mistake(70_000_013, 118)


def test_with_nothing_to_do_the_hint_is_to_draw_and_names_no_card():
    position = parse_record("mcclellan 1 3-2 d w-f").position()
    while advise(position).text != "Nothing on the table helps yet. Draw.":
        position = apply(position, advise(position).moves[0])
    assert advise(position).moves == (DRAW,)


def test_a_hint_says_which_copy_of_a_card_it_means():
    record = "cornelius 1 7-f 8-f 8-f 9-f 1-5x3 6-5x4 7-9 2-7x2 4-8 10-5 4-10x3 10-4 2-10"
    view = view_of(parse_record(record).position())
    text = reason_text(reason_for_plan(view, Plan((DRAW,), 1.0, view)))
    assert "the 6 of hearts (not seen yet)" in text


def test_no_hint_speaks_of_a_draw_once_the_stock_is_empty():
    assert "draw" not in advise(parse_record("mcclellan 87" + " d" * 20).position()).text


def hindsight_of(record):
    before = prefix(record, -1).position()
    return before, explain_loss(before, record.moves[-1], solve(before, 20).moves, lambda: None)


def test_a_cause_that_lay_face_up_is_named():
    text = "mcclellan 4216 d d w-8 1-8 1-4 d d d d d d d w-7 8-7x3 8-f 8-f 8-5 2-8 6-2"
    said = explanation(hindsight_of(parse_record(text))[1], None)
    assert "covers the 3 of clubs, where the better plan puts the 2 of diamonds" in said


def test_an_unlucky_loss_is_called_that_and_the_real_difference_is_shown():
    path = ROOT.parent / "shared" / "data" / "unlucky.txt"
    if not path.exists():
        pytest.skip("needs the reference data beside the checkout")
    position, found = hindsight_of(parse_record(path.read_bytes()))
    last = acts(position, found.rescue)[-1]
    assert (str(last.card), str(last.base)) == ("JD", "QD")


def test_twins_in_one_pile_are_told_apart():
    position = ending(CORNELIUS, "QS KH QS", "KS", "KS")
    assert "(in pile 1, uncovered)" in instruction(position, parse_move("1-2"))
    assert "(in pile 1, under 2 cards)" in instruction(position, parse_move("1-2x3"))
