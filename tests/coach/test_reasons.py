"""A reason is a claim, and each is checked here against the position and the plan."""

import json
from itertools import accumulate

import pytest

from solitaire import advise, apply, deal, parse_move, parse_record, review
from solitaire.coach.advice import advice_on
from solitaire.coach.explain.mistakes import reason_for_mistake
from solitaire.coach.explain.reasons import reason_for_plan
from solitaire.coach.habits.conduct import conduct_of
from solitaire.coach.planner import plan_after
from solitaire.coach.review.hindsight import last_chance
from solitaire.coach.review.judge import games_lost_after
from solitaire.coach.why import Why
from solitaire.core.view import view_of
from solitaire.engine.moves import DRAW
from solitaire.words.hindsight import last_chance_text
from solitaire.words.moves import instruction
from solitaire.words.reasons import lesson_text, reason_text
from tests.cases import (
    CORNELIUS,
    DATA,
    MCCLELLAN,
    ROOT,
    casual_record,
    ending,
    named_cases,
    prefix,
)
from tests.coach.claims import acts, holds_of_mistake, holds_of_plan


def reason_against(position, played, better):
    view = view_of(position)
    lost = games_lost_after(plan_after(view, played[0]).end)
    return reason_for_mistake(view, played, better, lost)


@pytest.mark.parametrize(("variant", "games"), [(MCCLELLAN, 8), (CORNELIUS, 1)])
def test_every_reason_in_whole_games_is_true_of_its_position(variant, games):
    """Wherever the player's move is not the coach's, it is explained as if it were a mistake."""
    for seed in range(100, 100 + games):
        position = deal(variant, seed)
        for move in casual_record(variant, seed).moves:
            advice, view = advice_on(position), view_of(position)
            positions = accumulate(advice.moves, apply, initial=position)
            for number, (purpose, at) in enumerate(zip(advice.purposes, positions, strict=False)):
                assert holds_of_plan(at, advice.moves[number:], purpose.reason), (seed, purpose)
            if advice.moves and advice.moves[0] != move:
                reason = reason_for_mistake(view, plan_after(view, move).moves, advice.moves)
                assert holds_of_mistake(position, move, advice.moves, reason), (seed, reason)
            position = apply(position, move)


@pytest.mark.parametrize("why", Why)
def test_each_kind_of_reason_occurs_and_is_true(why):
    """Each case is a record, a plan there, and for a mistake what was played instead."""
    case = json.loads((DATA / "reasons.json").read_text())[why]
    position = parse_record(case["record"]).position()
    best, played = (tuple(map(parse_move, case[key].split())) for key in ("best", "played"))
    if played:
        reason = reason_against(position, played, best)
        assert holds_of_mistake(position, played[0], best, reason)
        assert bool(lesson_text(reason)) == (why is not Why.WEAKER)
    else:
        reason = reason_for_plan(view_of(position), best)
        assert holds_of_plan(position, best, reason)
    [link] = [link for link in reason.links if link.why is why]
    assert all(each.card.name in reason_text(reason, position) for each in link[1:3] if each)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "no-link",
            "The 8 of clubs goes home too early. The 7 of diamonds could go on it. That empties "
            "a pile, for the King of hearts.",
        ),
        (
            "wrong-prize",
            "The King of hearts takes the empty pile. The 7 of clubs could go there. That frees "
            "the 2 of diamonds beneath it.",
        ),
        (
            "other-nine",
            "The 10 of hearts (in pile 7) goes home too early. The other 9 of hearts (in the "
            "waste) cannot go home, and loses its only place. Once stuck, the 9 of hearts can "
            "trap the 7 of hearts (in the waste).",
        ),
    ],
)
def test_a_mistake_is_told_in_three_links(name, text):
    assert review(named_cases()[name]).moves[-1].text.startswith(text)


def test_the_wrong_twin_is_named_by_its_place():
    position = ending(CORNELIUS, "KS", "KS QS", "KH QS")
    reason = reason_for_mistake(view_of(position), (parse_move("2-f"),), (parse_move("3-f"),))
    assert reason_text(reason, position) == (
        "That is the wrong twin. The other Queen of spades (in pile 3) could go there. That "
        "uncovers the King of hearts."
    )


def test_a_twin_that_is_covered_is_not_said_to_go_home_instead():
    position = ending(CORNELIUS, "KS", "KS QS", "KH QS KD")
    better = tuple(map(parse_move, ("3-f", "3-f")))
    assert reason_for_mistake(view_of(position), (parse_move("2-f"),), better).why != "wrong_twin"


def test_each_step_of_a_long_hint_says_what_it_is_for():
    position = named_cases()["slow-hint"]._replace(moves=()).position()
    advice = advise(position)
    assert len(advice.steps) == len(advice.moves) > 4 and len(set(advice.steps)) > 3


def test_a_hint_that_breaks_a_habit_says_so_and_no_other_does():
    position, exceptions = deal(CORNELIUS, 44), 0
    for _ in range(60):
        advice = advise(position)
        breaks = conduct_of(view_of(position), advice.moves[0]).broken is not None
        assert ("This is an exception to" in advice.text) == breaks == ("usual move" in advice.text)
        position, exceptions = apply(position, advice.moves[0]), exceptions + breaks
    assert exceptions > 3


def test_with_nothing_to_do_the_hint_is_to_draw_and_names_no_card():
    position = parse_record("mcclellan 1 3-2 d w-f").position()
    while advise(position).text != "Nothing on the table helps yet. Draw.":
        position = apply(position, advise(position).moves[0])
    assert advise(position).moves == (DRAW,)


def test_a_hint_says_which_copy_of_a_card_it_means():
    record = "cornelius 1 7-f 8-f 8-f 9-f 1-5x3 6-5x4 7-9 2-7x2 4-8 10-5 4-10x3 10-4 2-10"
    position = parse_record(record).position()
    text = reason_text(reason_for_plan(view_of(position), (DRAW,)), position)
    assert "the 6 of hearts (not seen yet)" in text


def test_no_hint_speaks_of_a_draw_once_the_stock_is_empty():
    assert "draw" not in advise(parse_record("mcclellan 87" + " d" * 20).position()).text


def last_chance_of(record):
    chance = last_chance(deal(record.variant, record.seed), record.moves, lambda: None)
    return prefix(record, chance.losing_move).position(), chance


def test_a_cause_that_lay_face_up_is_named():
    text = "mcclellan 4216 d d w-8 1-8 1-4 d d d d d d d w-7 8-7x3 8-f 8-f 8-5 2-8 6-2"
    position, chance = last_chance_of(parse_record(text))
    _title, said = last_chance_text(chance, position, 19)
    assert (
        "covers the 3 of clubs. Once uncovered, the 2 of diamonds (in the waste) could go" in said
    )


def test_at_an_unlucky_loss_the_real_difference_is_shown():
    path = ROOT.parent / "shared" / "data" / "unlucky.txt"
    if not path.exists():
        pytest.skip("needs the reference data beside the checkout")
    position, found = last_chance_of(parse_record(path.read_bytes()))
    last = acts(position, found.rescue)[-1]
    assert (str(last.card), str(last.base)) == ("JD", "QD")


def test_twins_in_one_pile_are_told_apart():
    position = ending(CORNELIUS, "QS KH QS", "KS", "KS")
    assert "(in pile 1, uncovered)" in instruction(position, parse_move("1-2"))
    assert "(in pile 1, under 2 cards)" in instruction(position, parse_move("1-2x3"))
