"""Tests that the coach's reasons for hints and mistakes are true, and are worded clearly.

A *reason* is a chain of statements, each of which `claims.py` checks against the position. *Twins*
are the two copies of a card in a two-deck game.
"""

from functools import cache
from itertools import accumulate

import pytest

from solitaire import advise, apply, deal, parse_move, parse_record, review
from solitaire.coach.advice import advice_on
from solitaire.coach.answers import Habit
from solitaire.coach.explain.reasons import reason_for_mistake, reason_for_plan
from solitaire.coach.planner import foreseen_moves, plan_after
from solitaire.coach.review.hindsight import last_chance
from solitaire.coach.statements import UNSEEN, Reason, StatementKind
from solitaire.core.view import view_of
from solitaire.engine.moves import DRAW
from solitaire.engine.rules import apply_all
from solitaire.words.hindsight import last_chance_text
from solitaire.words.language import _, use_language
from solitaire.words.moves import brief_move_label, move_instruction
from solitaire.words.reasons import reason_text, resolve_named_card
from tests.cases import (
    CORNELIUS,
    MCCLELLAN,
    casual_record,
    ending,
    named_cases,
    prefix,
    won_record,
)
from tests.coach.claims import CLAIMS, false_statements


def covering_a_card_on_its_way_home():
    """Return a position, a move and its reason, for a kind of statement that games seldom give."""
    record = parse_record(
        "mcclellan 1000044162 8-1 5-2 3-2 7-5 7-1 2-1x3 2-f 8-1 8-5 d d d d d d d d d w-f 5-f d "
        "d d d w-f 5-f d d d d d w-2 3-2 w-2 3-8 w-5 "
    )
    position, move = record.position(), parse_move("6-8")
    view = view_of(position)
    return (
        position,
        move,
        reason_for_mistake(view, plan_after(view, move).moves, foreseen_moves(view)),
    )


@cache
def reasons_in_games():
    """Return many (position, move, reason) triples, from games of the simulated casual player.

    Every position gives its hint's reason. Wherever the player's move is not the coach's, that move
    is also explained as if it were a mistake.
    """
    records = [casual_record(MCCLELLAN, seed) for seed in range(100, 108)]
    records += [casual_record(CORNELIUS, seed) for seed in (100, 101)]
    found = []
    for record in records:
        positions = accumulate(record.moves, apply, initial=deal(record.variant, record.seed))
        for position, move in zip(positions, record.moves, strict=False):
            advice, view = advice_on(position), view_of(position)
            if not advice.moves:
                found.append((position, None, advice.purposes[0].reason))
                break
            found.append((position, advice.moves[0], advice.purposes[0].reason))
            if advice.moves[0] != move:
                played, better = plan_after(view, move).moves, foreseen_moves(view)
                found.append((position, move, reason_for_mistake(view, played, better)))
    found.append(covering_a_card_on_its_way_home())
    won = won_record(MCCLELLAN).position()
    found.append((won, None, reason_for_plan(view_of(won), ())))
    known, slide = ending(MCCLELLAN, "KS QH", "KC", "KH"), parse_move("1-2")
    return [*found, (known, slide, reason_for_plan(view_of(known), (slide,)))]


def test_every_kind_of_statement_occurs_and_each_one_is_true():
    for position, move, reason in reasons_in_games():
        assert false_statements(position, move, reason) == [], reason
    kinds = {kind for _position, _move, reason in reasons_in_games() for kind in reason.kinds}
    # NO_MOVE_SEEN is too rare for these games to be sure of having one.
    assert kinds | {StatementKind.NO_MOVE_SEEN} == set(StatementKind) == set(CLAIMS)


def test_a_statement_about_the_wrong_card_is_caught():
    position, move, reason = next(
        each for each in reasons_in_games() if StatementKind.NEEDED in each[2].kinds
    )
    swapped = [each._replace(card=each.other or each.card) for each in reason.statements]
    assert false_statements(position, move, Reason(tuple(swapped)))


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "pl", "ru"])
def test_every_reason_can_be_said_in_every_language(language):
    use_language(language)
    try:
        for position, _move, reason in reasons_in_games():
            text = reason_text(reason, position)
            assert text[0].isupper() and "{" not in text and "None" not in text
    finally:
        use_language("en")


def test_two_twins_are_never_named_in_the_same_words():
    reasons_with_twins = 0
    for position, _move, reason in reasons_in_games():
        named = {each for said in reason.statements for each in (said.card, said.other) if each}
        seen = {each for each in named if each.place != UNSEEN}
        words = {
            _("{card}", card=resolve_named_card(each, position)).with_placeholders + str(each.card)
            for each in seen
        }
        assert len(words) == len(seen)
        if len({each.card.face for each in seen}) < len(seen):
            reasons_with_twins += 1
    assert reasons_with_twins > 0


def test_a_mistake_is_told_as_its_harm_the_better_moves_and_their_gain():
    assert (
        review(named_cases()["no-link"])
        .moves[-1]
        .text.startswith(
            "The 8 of clubs goes home too early. "
            "The 7 of diamonds may need the 8 of clubs to land on. "
            "Better: 7 of diamonds onto the 8 of clubs."
        )
    )
    assert (
        "Better: 10 of clubs onto the Jack of clubs" in review(named_cases()["no-destination"]).text
    )


def test_a_payoff_leaves_out_the_moves_that_it_does_not_need():
    position = ending(MCCLELLAN, "KS", "KH", "KD QC", "KC", waste="JH QD", stock="QS QH JS JC JD")
    better = tuple(map(parse_move, ("3-2", "w-1", "d")))
    reason = reason_for_mistake(view_of(position), (DRAW,), better)
    assert reason_text(reason, position) == (
        "Drawing buries the Queen of diamonds. Better: Queen of diamonds onto the King of spades. "
        "That gets the Queen of diamonds out of the waste."
    )


def test_the_same_move_of_two_twins_is_told_apart_also_where_cards_are_drawn():
    position = ending(CORNELIUS, "KS", "KS QS", "KH QS")
    one, other = (
        brief_move_label(position, parse_move(move)).with_placeholders for move in ("2-f", "3-f")
    )
    assert "(in pile 2)" in one and "(in pile 3)" in other


def test_a_card_that_has_left_the_waste_is_not_said_to_lie_there():
    position = ending(MCCLELLAN, "KS", "KH JC", "KD", "KC", waste="QH JS", stock="QS QC QD JH JD")
    better = tuple(map(parse_move, ("w-f", "w-1", "2-1")))
    text = reason_text(reason_for_mistake(view_of(position), (DRAW,), better), position)
    assert text.count("Queen of hearts") > 1 and text.count("(in the waste)") == 1


def test_a_hint_quotes_a_habit_only_where_that_is_its_reason():
    quoted = 0
    for position, _move, _reason in reasons_in_games()[:400]:
        purpose = advice_on(position).purposes[0]
        quoted += purpose.habit is not None
        assert purpose.habit is not Habit.HOME_LAST, "a hint that keeps it is about another card"
        assert purpose.habit is not Habit.TURN_FIRST or StatementKind.TURNS in purpose.reason.kinds
    assert quoted > 20


def test_each_step_of_a_long_hint_says_what_it_is_for():
    advice = advise(named_cases()["slow-hint"]._replace(moves=()).position())
    assert len(advice.steps) == len(advice.moves) > 4 and len(set(advice.steps)) > 3


def test_with_nothing_to_do_the_hint_is_to_draw_and_names_no_card():
    position = parse_record("mcclellan 1 3-2 d w-f").position()
    while advise(position).text != "No move on the table helps yet.":
        position = apply(position, advise(position).moves[0])
    assert advise(position).moves == (DRAW,)


def test_a_hint_says_which_copy_of_a_card_it_means():
    record = "cornelius 1 7-f 8-f 8-f 9-f 1-5x3 6-5x4 7-9 2-7x2 4-8 10-5 4-10x3 10-4 2-10"
    position = parse_record(record).position()
    text = reason_text(reason_for_plan(view_of(position), (DRAW,)), position)
    assert "(not seen yet)" in text or "(in pile" in text


def test_no_hint_speaks_of_a_draw_once_the_stock_is_empty():
    assert "draw" not in advise(parse_record("mcclellan 87" + " d" * 20).position()).text


def last_chance_of(record):
    """Return the position before the game's losing move, and the solver's account of that move."""
    chance = last_chance(deal(record.variant, record.seed), record.moves, lambda: None)
    return prefix(record, chance.losing_move).position(), chance


def test_a_cause_that_lay_face_up_is_named():
    text = "mcclellan 4216 d d w-8 1-8 1-4 d d d d d d d w-7 8-7x3 8-f 8-f 8-5 2-8 6-2"
    position, chance = last_chance_of(parse_record(text))
    _title, said = last_chance_text(chance, position, 19)
    assert "covers the 3 of clubs. The 2 of diamonds (in the waste) may need" in said


def test_at_an_unlucky_loss_the_real_difference_is_shown():
    record = parse_record(
        "cornelius 1607 1-9x4 10-9x4 2-7x2 5-2x2 5-f 6-7 6-f 6-f 7-10x4 3-7x3 9-3x12 3-1x3 3-f 3-f "
        "3-f d w-7 8-7x3 d w-4 3-4x3 d d d w-f d w-f d d d d d w-9 1-9x2 7-1x10 d d d d d d w-2 "
        "1-2x2 1-f 1-f 1-f 4-1 10-4x2 d d d d d d d d w-6 1-6x2 d w-7 d w-7 2-7 2-f 2-f 2-f 6-2x4 "
        "d w-f d w-6 d w-8 w-8 2-8x6 2-f d w-f d d d d w-3 d w-f 4-f 4-f 4-f 4-f 4-f 4-f d w-2 w-2 "
        "d w-6 d d d d w-7 d w-3 d d w-f"
    )
    position, found = last_chance_of(record)
    before, last = apply_all(position, found.rescue[:-1]), found.rescue[-1]
    assert (str(before.lifted(last)[0]), str(before.tableau[last.target][-1])) == ("JD", "QD")


def test_twins_in_one_pile_are_told_apart():
    position = ending(CORNELIUS, "QS KH QS", "KS", "KS")
    assert "(in pile 1, uncovered)" in move_instruction(position, parse_move("1-2"))
    assert "(in pile 1, under 2 cards)" in move_instruction(position, parse_move("1-2x3"))
