"""The coach's exact odds agree with a search that prunes nothing, on small decks.

A *view* is the part of a position that the player can see, and an *arrangement* is one way in which
the unseen cards could lie.
"""

from contextlib import suppress
from fractions import Fraction
from functools import cache
from itertools import accumulate, product

import pytest

from solitaire import advise, apply, deal, legal_moves
from solitaire.coach.counting import (
    ALL_ARRANGEMENTS,
    MAX_COUNTED_CARDS,
    CountedOdds,
    exact_odds,
    exact_plan,
)
from solitaire.coach.review.judge import judge_moves
from solitaire.core.view import arrangement_in, view_of, with_arrangement
from tests.cases import CORNELIUS, MCCLELLAN, random_record

MAX_VIEWS = 250
# Small enough to search whole, and tight enough for the unseen cards to matter.
TIGHT = [
    MCCLELLAN._replace(ranks=3, piles=2, rows=3, hidden_rows=2),
    MCCLELLAN._replace(ranks=4, piles=3, rows=5, hidden_rows=1),
    MCCLELLAN._replace(ranks=4, piles=2, rows=3, hidden_rows=1, redeals=1),
    MCCLELLAN._replace(ranks=2, piles=2, rows=4, hidden_rows=1, decks=2),
    CORNELIUS._replace(ranks=2, piles=2, rows=6),
]


class TooLargeError(Exception):
    """The position leads to more than MAX_VIEWS views, and is left out of the tests."""

    pass


def best_odds(start, known):
    """The chance of winning with perfect play, for a player who cannot see the unseen cards.

    `known` caches the odds by view.
    """
    first = view_of(start)
    if first in known:
        return known[first]
    seen = {first}
    waiting = [(start, first)]
    best = Fraction(0)
    while waiting and best < 1:
        position, view = waiting.pop()
        best = max(best, Fraction(position.won))
        for move in legal_moves(position):
            if view.shows_a_card(move):
                best = max(best, odds_after(position, move, known))
            elif (after := view.after(move)) not in seen:
                seen.add(after)
                waiting.append((apply(position, move), after))
        if len(seen) + len(known) > MAX_VIEWS:
            raise TooLargeError
    known[first] = best
    return best


def odds_after(position, move, known):
    """The mean of the best odds after the move, over the cards that it may show.

    Rotating the arrangement puts each unseen card once in the place that the move shows.
    """
    cards = arrangement_in(position)
    turns = [cards[n:] + cards[:n] for n in range(len(cards))]
    odds = (best_odds(apply(with_arrangement(position, each), move), known) for each in turns)
    return sum(odds) / len(turns)


@cache
def endings():
    """Positions with few unseen cards, each with the true odds after each of its moves."""
    found = []
    for variant, seed in product(TIGHT, range(60)):
        game = accumulate(
            random_record(variant, seed, 30).moves, apply, initial=deal(variant, seed)
        )
        late = [each for each in game if 0 < view_of(each).unseen_count <= MAX_COUNTED_CARDS]
        known = {}
        for position in filter(legal_moves, late[:3]):
            with suppress(TooLargeError):
                odds = {move: odds_after(position, move, known) for move in legal_moves(position)}
                found.append((position, odds))
    assert sum(0 < max(odds.values()) < 1 for _, odds in found) > 20
    return found


def test_with_few_cards_unseen_the_odds_are_exact():
    for position, odds in endings():
        truth = max(odds.values()) * ALL_ARRANGEMENTS
        assert exact_odds(view_of(position)) == CountedOdds(truth, truth), position


@pytest.mark.parametrize(("answer_budget", "arrangement_budget"), [(300, 10), (2500, 1), (8000, 3)])
def test_a_count_that_runs_out_of_budget_gives_bounds_that_hold_the_truth(
    monkeypatch, answer_budget, arrangement_budget
):
    monkeypatch.setattr("solitaire.coach.counting.ANSWER_BUDGET", answer_budget)
    monkeypatch.setattr("solitaire.coach.counting.ARRANGEMENT_BUDGET", arrangement_budget)
    unfinished = 0
    for position, odds in endings():
        # Past the cache, which must not keep these answers for the other tests.
        bounds, _ = exact_plan.__wrapped__(view_of(position))
        assert bounds.least <= max(odds.values()) * ALL_ARRANGEMENTS <= bounds.most, position
        unfinished += bounds.least < bounds.most
    assert unfinished


def test_with_few_cards_unseen_a_hint_is_a_best_move():
    for position, odds in endings():
        advice, best = advise(position), max(odds.values())
        assert abs(advice.odds - best) < 1e-5
        assert not best or odds[advice.moves[0]] == best, position


def test_with_few_cards_unseen_a_cost_is_exact():
    costly = 0
    for position, odds in endings():
        for move, after in odds.items():
            [judgement] = judge_moves(position, [move])
            cost = max(odds.values()) - after
            assert abs(judgement.cost - cost) < 1e-5, (position, move)
            costly += cost > 0
    assert costly > 20
