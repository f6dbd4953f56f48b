"""Each way of cutting the search, against a search that cuts nothing, on small decks."""

from functools import cache
from itertools import islice
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solitaire import Verdict, apply, legal_moves, parse_record
from solitaire.engine.moves import STOCK, WASTE
from solitaire.engine.rules import apply_all, changes_nothing
from solitaire.play.assists import safe_moves
from solitaire.solver.model import EVERY_CARD, model_of
from solitaire.solver.proof import Proof
from solitaire.solver.scoring import Priorities
from solitaire.solver.search import Search, Style
from solitaire.solver.solve import solutions
from solitaire.solver.suits import Suits
from tests.cases import CORNELIUS, MCCLELLAN, RULES, THIRD, ending, prefix, random_record

SMALL = [
    MCCLELLAN._replace(ranks=4, piles=3, rows=4, hidden_rows=3),
    MCCLELLAN._replace(ranks=5, piles=3, rows=4, hidden_rows=3),
    MCCLELLAN._replace(ranks=4, piles=2, rows=3, hidden_rows=1, redeals=1),
    CORNELIUS._replace(ranks=3, piles=3, rows=6),
    CORNELIUS._replace(ranks=4, piles=2, rows=4, decks=1),
    THIRD._replace(ranks=4, piles=3, rows=4, redeals=1),
]
TWINS = CORNELIUS._replace(ranks=7, piles=3)
MOST_POSITIONS = 2500


def unpruned(start):
    """Whether the engine's moves can win; None if there are too many positions to tell."""
    seen, waiting = {start}, [start]
    while waiting and len(seen) < MOST_POSITIONS:
        position = waiting.pop()
        if position.won:
            return True
        children = [apply(position, move) for move in legal_moves(position)]
        waiting += [child for child in children if child not in seen]
        seen.update(children)
    return None if waiting else False


def twin_ending(seed):
    """Both copies of one suit and a few cards of another: where two decks are subtle."""
    chance = Random(seed)
    cards = [rank + "S" for rank in "A234567"] * 2 + ["6H", "7H", "7H"][chance.randint(0, 3) :]
    chance.shuffle(cards)
    cuts = [0, *sorted(chance.choices(range(len(cards) + 1), k=4)), len(cards)]
    *piles, waste, stock = (" ".join(cards[cuts[n] : cuts[n + 1]]) for n in range(5))
    return ending(TWINS, *piles, waste=waste, stock=stock, redeals=seed % 2)


@cache
def judged():
    positions = [random_record(v, seed, seed % 12).position() for v in SMALL for seed in range(150)]
    positions += map(twin_ending, range(1500))
    cases = [
        (position, truth) for position in positions if (truth := unpruned(position)) is not None
    ]
    assert 250 < sum(truth for _, truth in cases) < len(cases) - 250
    return cases


def prepared(position):
    model = model_of(position.variant)
    return model, model.state_of(position), Suits(model)


def test_safe_moves_lose_no_win():
    forced = [(apply_all(p, safe_moves(p)), truth) for p, truth in judged() if safe_moves(p)]
    assert len(forced) > 100
    assert all(unpruned(position) in (truth, None) for position, truth in forced)


def test_a_doomed_suit_means_a_lost_game():
    doomed = []
    for position, truth in judged():
        _, state, suits = prepared(position)
        if suits.doomed(state, 5000):
            doomed.append(truth)
    assert len(doomed) > 40
    assert not any(doomed)


@pytest.mark.parametrize("with_suits", [False, True])
def test_the_game_of_pieces_loses_only_what_is_lost(with_suits):
    proven = []
    for position, truth in judged():
        model, state, suits = prepared(position)
        suits.all = suits.all if with_suits else range(0)
        proof = Proof(model, state, suits)
        list(proof.steps())
        if proof.lost:
            proven.append(truth)
    assert len(proven) > 200
    assert not any(proven)


def test_an_exhaustive_search_agrees_both_ways():
    """Covers put-off draws, one empty pile for all, sorted piles, and more draws covering fewer."""
    for position, truth in judged():
        model, state, suits = prepared(position)
        search = Search(
            model, state, Style(Priorities(), reach=EVERY_CARD, slides=True, effort=50), suits
        )
        assert search.exhaustive
        assert any(search.line is not None for _ in search.steps()) == truth


def test_every_small_position_gets_the_true_verdict():
    for position, truth in judged():
        [solution] = solutions(position, 30, shortening=0)
        assert solution.verdict is (Verdict.WINNABLE if truth else Verdict.UNWINNABLE)


def test_no_position_of_a_full_size_win_is_called_lost():
    for case in (case for case in RULES if case["position"]["won"]):
        record = parse_record(case["record"])
        for played in range(0, len(record.moves), 9):
            proof = Proof(*prepared(prefix(record, played).position()))
            list(islice(proof.steps(), 150))
            assert not proof.lost, prefix(record, played)


@given(st.sampled_from([MCCLELLAN, CORNELIUS, THIRD]), st.integers(0, 10**9), st.integers(0, 250))
def test_the_model_and_the_engine_have_the_same_moves(variant, seed, length):
    position = random_record(variant, seed, length).position()
    model, state, _ = prepared(position)
    first_space = position.tableau.index(()) if () in position.tableau else None
    offered = set()
    for play in model.plays(state):
        moves = model.moves_of(state, [play])
        assert model.state_of(apply_all(position, moves)) == model.after(state, play)
        if len(moves) == 1:
            offered.add(moves[0])
        else:
            assert moves[-1].source == WASTE
    assert offered == {
        move
        for move in legal_moves(position)
        if STOCK not in move[:2]
        and not changes_nothing(position, move)
        and (move.target < 0 or position.tableau[move.target] or move.target == first_space)
    }
