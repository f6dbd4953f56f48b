"""The C core has the same rules as the Python engine, for any variant that it accepts.

A *row* is a variant: one row of the table of games. A *view* is the part of a position that the
player can see. A *slide* takes cards from one card on which they fit to another pile.
"""

import threading

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solitaire import SolitaireError, Verdict, advise, apply, deal, legal_moves, review, solve
from solitaire.coach.planner import best_plan
from solitaire.core.cards import code_of
from solitaire.core.errors import UnsupportedVariantError
from solitaire.core.searches import SolverHandover, play_out, random_arrangement
from solitaire.core.view import view_of, with_arrangement
from solitaire.engine.moves import DRAW, HOME, WASTE, Move
from solitaire.engine.rules import apply_all, changes_nothing, is_safe, safe_move
from solitaire.engine.variants import Build, Lift, Variant
from solitaire.solver.solve import solutions
from tests.cases import (
    CORNELIUS,
    MCCLELLAN,
    THIRD,
    all_cards,
    ending,
    forget_answers,
    prefix,
    random_record,
)
from tests.solver.test_soundness import wins_by_brute_force

seeds = st.integers(0, 10**9)


@st.composite
def random_variants(draw, max_ranks=13, max_piles=13):
    """A Hypothesis strategy for a variant with random rules."""
    decks, ranks = draw(st.integers(1, 2)), draw(st.integers(1, max_ranks))
    piles = draw(st.integers(1, min(max_piles, 4 * decks * ranks)))
    depth = draw(st.integers(1, 4 * decks * ranks // piles))
    hidden, redeals = draw(st.integers(0, depth - 1)), draw(st.integers(0, 3))
    kinds = draw(st.sampled_from(Build)), draw(st.sampled_from(Lift)), draw(st.booleans())
    return Variant("random", "Random", decks, piles, depth, hidden, *kinds, redeals, ranks)


@settings(max_examples=300)
@given(
    st.sampled_from([MCCLELLAN, CORNELIUS, THIRD]) | random_variants(), seeds, st.integers(0, 200)
)
def test_the_core_and_the_engine_have_the_same_moves(variant, seed, length):
    position = random_record(variant, seed, length).position()
    view, legal = view_of(position), legal_moves(position)

    # Each legal move has the same result.
    for move in legal:
        after = view_of(apply(position, move))
        if view.shows_a_card(move):
            assert after in (view if move == DRAW else view.after(move)).next_views()
        else:
            assert view.after(move) == after

    # The core's steps are the legal moves, without draws, lone slides and pointless moves.
    spare = [place for place, pile in enumerate(position.tableau) if not pile][1:]
    wanted = {
        move
        for move in legal
        if not (move.uses_stock or move.target in spare or changes_nothing(position, move))
    }
    steps = view.steps()
    assert {step[0] for step in steps if len(step) == 1} == {
        move for move in wanted if not view.is_slide(move)
    }
    for slide, use in (step for step in steps if len(step) == 2):
        assert slide in wanted and view.is_slide(slide)
        assert use in legal_moves(apply(position, slide))

    # Both agree on which cards are safe to send to a foundation, and on which a pile takes.
    assert view.safe_move() == safe_move(position)
    for card in (position.lifted(move)[0] for move in legal if move.target == HOME):
        assert (code_of(card) in view.safe) == is_safe(position, card)
    for card in all_cards(position):
        is_taken = any(variant.pile_takes(pile, card) for pile in position.tableau)
        assert view.has_a_place(code_of(card)) == is_taken


def test_the_core_and_the_engine_send_safe_cards_home_in_the_same_order():
    position = ending(MCCLELLAN, "KS", "KH", waste="KC")
    for source in (WASTE, 0, 1):
        move = Move(source, HOME)
        assert safe_move(position) == view_of(position).safe_move() == move
        position = apply(position, move)


@settings(max_examples=250)
@given(random_variants(max_ranks=4, max_piles=4), seeds)
def test_the_solver_is_never_wrong_for_any_small_row(variant, seed):
    position = random_record(variant, seed, seed % 20).position()
    # It replays a win through the engine.
    [solution] = solutions(position, 30, shortening_seconds=0)
    assert solution.verdict is not Verdict.UNWINNABLE or not wins_by_brute_force(position)


@settings(max_examples=25)
@given(random_variants(), seeds)
def test_any_row_gets_hints_odds_a_verdict_and_a_review(variant, seed):
    record = random_record(variant, seed, seed % 60)
    position = record.position()
    advice = advise(position)
    assert 0 <= advice.odds <= 1
    apply_all(position, advice.moves)
    solution = solve(position, 0.05)
    assert apply_all(position, solution.moves).won == (solution.verdict is Verdict.WINNABLE)
    assert len(review(prefix(record, 2)).moves) == len(record.moves[:2])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"decks": 3}, "decks = 3, but the solver and the coach need 1 to 2"),
        ({"piles": 14, "rows": 1, "hidden_rows": 0}, "piles = 14, but .* 1 to 13"),
        ({"ranks": 14}, "ranks = 14"),
        ({"rows": 7}, "rows = 7, but .* 1 to 6"),
        ({"hidden_rows": 4}, "hidden_rows = 4, but .* 0 to 3"),
        ({"redeals": 8}, "redeals = 8"),
    ],
)
def test_a_row_beyond_the_limits_is_refused(change, message):
    position = deal(MCCLELLAN._replace(**change), 1)
    for ask in (advise, solve):
        with pytest.raises(UnsupportedVariantError, match=f"McClellan has {message}"):
            ask(position)


def test_a_position_that_no_deal_gives_is_refused():
    start = deal(MCCLELLAN, 1)
    piles, homes = start.tableau, start.foundations
    for change in (
        {"stock": start.stock * 6},
        {"stock": start.stock[1:]},
        {"face_down": (4,) * 8},
        {"redeals_left": 300},
        {"tableau": (*piles[:-1], piles[-1][:2], piles[-1][2:]), "face_down": (0,) * 9},
        {"stock": start.stock[1:], "foundations": (start.stock[:1], *homes[1:])},
    ):
        with pytest.raises(SolitaireError, match="no position of McClellan"):
            advise(start._replace(**change))


@pytest.mark.parametrize("variant", [MCCLELLAN, CORNELIUS], ids=lambda v: v.key)
def test_every_play_out_that_is_won_has_a_line_that_the_engine_wins_with(variant):
    wins = 0
    for seed in range(60):
        position = random_record(variant, seed, seed).position()
        view = view_of(position)
        plan, arrangement = best_plan(view), random_arrangement(view, seed)
        if plan.moves and view.unseen_count > 4:
            outcome = play_out(
                plan.end, arrangement, SolverHandover(4, 6, 100_000), with_moves=True
            )
            opening = plan.moves[:-1] if plan.moves[-1].uses_stock else plan.moves
            end = apply_all(with_arrangement(position, arrangement), opening + outcome.moves)
            assert end.won == outcome.won
            wins += end.won
    assert wins > 10


def test_threads_with_small_stacks_get_the_same_answers():
    position = apply_all(deal(CORNELIUS, 3), [DRAW] * 61)
    answers = []
    before = threading.stack_size(256 * 1024)

    def ask():
        answers.append((advise(position), solve(position, 30).verdict))

    try:
        forget_answers()
        threads = [threading.Thread(target=ask) for _ in range(2)]
        for thread in threads:
            thread.start()
    finally:
        threading.stack_size(before)
    for thread in threads:
        thread.join()
    forget_answers()
    ask()
    assert answers == [answers[-1]] * 3
