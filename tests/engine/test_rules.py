"""The engine's rules: deals, legal moves, the reasons for refusals, safe moves and stalemates."""

import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solitaire import VARIANTS, IllegalMoveError, MalformedError, apply, deal, legal_moves
from solitaire.cli.printouts import position_as_json
from solitaire.engine.cards import Card
from solitaire.engine.deal import MAX_SEED, splitmix64
from solitaire.engine.moves import DRAW, HOME, REDEAL, WASTE, Move, parse_move
from solitaire.engine.record import parse_record
from solitaire.engine.rules import is_safe, refusal, safe_move
from solitaire.engine.stalemate import stalemate_check
from tests.cases import (
    CORNELIUS,
    MCCLELLAN,
    ROOT,
    RULES,
    THIRD,
    all_cards,
    ending,
    game_over,
    random_record,
    stuck_record,
)

# Records of games with random legal moves.
games = st.builds(
    random_record,
    st.sampled_from([MCCLELLAN, CORNELIUS, THIRD]),
    st.integers(0, MAX_SEED),
    st.integers(0, 220),
)


def perft(position, depth):
    """How many sequences of 1, 2... `depth` moves start here."""
    moves = legal_moves(position)
    counts = [len(moves)] + [0] * (depth - 1)
    if depth > 1:
        for move in moves:
            for level, count in enumerate(perft(apply(position, move), depth - 1), 1):
                counts[level] += count
    return counts


@pytest.mark.parametrize("case", RULES, ids=lambda case: case["record"][:14])
def test_agrees_with_the_separate_implementation(case):
    record = parse_record(case["record"])
    assert position_as_json(record) == {"record": case["record"], **case["position"]}
    assert perft(record.position(), len(case["perft"])) == case["perft"]
    assert game_over(record.position()) is case["game_over"]


def test_the_generator_is_splitmix64():
    assert list(itertools.islice(splitmix64(1234567), 3)) == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
    ]


@pytest.mark.parametrize("seed", [-1, MAX_SEED + 1])
def test_a_seed_out_of_range_is_refused(seed):
    with pytest.raises(MalformedError, match="a seed"):
        deal(MCCLELLAN, seed)


@given(games)
def test_every_listed_move_applies_and_conserves_the_cards(record):
    position, pack = record.position(), all_cards(deal(record.variant, 0))
    assert len(set(pack)) == record.variant.size
    assert all_cards(position) == pack
    for move in legal_moves(position):
        assert all_cards(apply(position, move)) == pack


@given(games)
def test_every_other_move_is_refused_with_a_reason(record):
    position = record.position()
    piles = range(record.variant.piles + 1)
    sizes = range(max(map(len, position.tableau)) + 2)
    every = itertools.starmap(Move, itertools.product([WASTE, HOME, *piles], [HOME, *piles], sizes))
    for move in {DRAW, REDEAL, *every} - set(legal_moves(position)):
        reason = str(refusal(position, move))
        assert reason[0].isupper()
        assert len(reason.split()) >= 4


@pytest.mark.parametrize(
    ("position", "move", "reason"),
    [
        (ending(CORNELIUS, "KS QS"), "1-2", "Only a King can start an empty pile"),
        (ending(CORNELIUS, "KS QS", "KH"), "1-2", "The Queen of spades needs a King of spades"),
        (ending(MCCLELLAN, "KS QS", "KC"), "1-2", "needs a red King"),
        (ending(MCCLELLAN, "KS QS"), "1-2x2", "descending run"),
        (ending(MCCLELLAN, "QS KS"), "1-f", "The Queen of spades has to go home first"),
        (ending(MCCLELLAN, waste="KS"), "r", "McClellan has no redeal"),
        (deal(MCCLELLAN, 1), "1-2x2", "face-down"),
    ],
)
def test_refusals_name_the_cause(position, move, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        apply(position, parse_move(move))


def test_with_two_decks_a_two_waits_for_both_aces():
    high = " ".join(f"{rank}S {rank}S" for rank in "KQJT9876")
    position = ending(CORNELIUS, "5S 4S 4S AS 3S", "2S 2S 5S 3S AS", high)
    position = apply(position, safe_move(position))
    assert position.foundation_for(Card(2, "S")) is not None
    assert not is_safe(position, Card(2, "S"))


def test_with_one_deck_a_two_is_safe_and_a_three_waits_for_the_other_colour():
    position = deal(MCCLELLAN, 1)
    spades = (Card(1, "S"), Card(2, "S"))
    assert is_safe(position._replace(foundations=((), (), (), spades[:1])), Card(2, "S"))
    assert not is_safe(position._replace(foundations=((), (), (), spades)), Card(3, "S"))


def test_the_stalemate_check_is_silent_when_it_is_not_sure():
    position = stuck_record(MCCLELLAN).position()
    assert set(stalemate_check(position, limit=1)) == {None}


def test_no_code_outside_the_table_names_a_variant():
    for path in (ROOT / "solitaire").rglob("*.py"):
        if path.name != "variants.py":
            source = path.read_text(encoding="utf-8").lower()
            assert not any(f'"{key}"' in source for key in VARIANTS), path
