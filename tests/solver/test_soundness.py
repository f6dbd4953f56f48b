"""The solver's pruning loses no win: on small decks it agrees with a search that prunes nothing."""

from functools import cache
from random import Random

from solitaire import Verdict, apply, legal_moves, parse_record
from solitaire.core.searches import solve
from solitaire.core.view import arrangement_in, view_of
from solitaire.engine.rules import apply_all
from solitaire.play.assists import safe_moves
from solitaire.solver.solve import solutions
from tests.cases import CORNELIUS, MCCLELLAN, RULES, THIRD, ending, prefix, random_record

# Variants with so few cards that most positions can be searched in full.
SMALL = [
    MCCLELLAN._replace(ranks=4, piles=3, rows=4, hidden_rows=3),
    MCCLELLAN._replace(ranks=5, piles=3, rows=4, hidden_rows=3),
    MCCLELLAN._replace(ranks=4, piles=2, rows=3, hidden_rows=1, redeals=1),
    CORNELIUS._replace(ranks=3, piles=3, rows=6),
    CORNELIUS._replace(ranks=4, piles=2, rows=4, decks=1),
    THIRD._replace(ranks=4, piles=3, rows=4, redeals=1),
]
TWINS = CORNELIUS._replace(ranks=7, piles=3)  # The variant of `twin_ending`.
MAX_POSITIONS = 1500  # The brute-force search gives up after so many.


def reachable(start):
    """Every position that the engine's moves lead to."""
    seen = {start}
    waiting = [start]
    while waiting:
        position = waiting.pop()
        yield position
        children = [apply(position, move) for move in legal_moves(position)]
        waiting += [child for child in children if child not in seen]
        seen.update(children)


def wins_by_brute_force(start):
    """Whether the engine's moves can win; None if there are too many positions to tell."""
    for count, position in enumerate(reachable(start)):
        if position.won:
            return True
        if count == MAX_POSITIONS:
            return None
    return False


def view_and_arrangement(position):
    return view_of(position), arrangement_in(position)


def twin_ending(seed):
    """A random ending with both copies of one suit and a few cards of another.

    That is where pruning is hardest to get right with two decks.
    """
    rng = Random(seed)
    cards = [rank + "S" for rank in "A234567"] * 2 + ["6H", "7H", "7H"][rng.randint(0, 3) :]
    rng.shuffle(cards)
    cuts = [0, *sorted(rng.choices(range(len(cards) + 1), k=4)), len(cards)]
    *piles, waste, stock = (" ".join(cards[cuts[n] : cuts[n + 1]]) for n in range(5))
    return ending(TWINS, *piles, waste=waste, stock=stock, redeals=seed % 2)


@cache
def positions_with_truth():
    """Small positions, each with whether it can really be won. Both answers are common."""
    positions = [random_record(v, seed, seed % 12).position() for v in SMALL for seed in range(150)]
    positions += map(twin_ending, range(1500))
    cases = [
        (position, truth)
        for position in positions
        if (truth := wins_by_brute_force(position)) is not None
    ]
    assert 250 < sum(truth for _, truth in cases) < len(cases) - 250
    return cases


def test_safe_moves_lose_no_win():
    forced = [
        (apply_all(p, safe_moves(p)), truth) for p, truth in positions_with_truth() if safe_moves(p)
    ]
    assert len(forced) > 100
    assert all(wins_by_brute_force(position) in (truth, None) for position, truth in forced)


def test_a_search_for_a_short_line_finds_the_same_wins():
    for short_line_seed, (position, truth) in enumerate(positions_with_truth(), 1):
        outcome = solve(
            *view_and_arrangement(position), 10**6, with_moves=True, short_line_seed=short_line_seed
        )
        assert outcome.won == apply_all(position, outcome.moves).won == truth


def test_every_small_position_gets_the_true_verdict():
    for position, truth in positions_with_truth():
        [solution] = solutions(position, 30, shortening_seconds=0)
        assert solution.verdict is (Verdict.WINNABLE if truth else Verdict.UNWINNABLE)


def test_no_position_of_a_full_size_win_is_called_lost():
    for case in (case for case in RULES if case["position"]["won"]):
        record = parse_record(case["record"])
        for played in range(0, len(record.moves), 9):
            position = prefix(record, played).position()
            assert (
                solve(*view_and_arrangement(position), 50_000).verdict is not Verdict.UNWINNABLE
            ), position
