"""Decides whether a game is beyond saving, in a way that gives no hidden card away."""

from itertools import chain

from solitaire.core.searches import random_arrangement, solve
from solitaire.core.verdict import Verdict
from solitaire.core.view import arrangement_in, view_of
from solitaire.engine.position import Position

SHUFFLES_TO_PROVE = 30  # How many random arrangements of the unseen cards must also be proven lost.


def is_hopeless(position: Position, budget: int) -> bool | None:
    """Whether the real deal is proven lost, and so are random arrangements of its unseen cards.

    An *arrangement* is one way in which those cards could lie. The proof for the real deal ensures
    that True is never wrong. The random arrangements show that the loss follows from the cards that
    the player has seen. `budget` limits the solver's work for all of them together, in searched
    states. Returns False as soon as one of them is won, and None as soon as one is left undecided.
    """
    view = view_of(position)
    shuffles = (
        random_arrangement(view, number)
        for number in range(0 if view.is_known else SHUFFLES_TO_PROVE)
    )
    for arrangement in chain([arrangement_in(position)], shuffles):
        outcome = solve(view, arrangement, budget)
        if outcome.verdict is not Verdict.UNWINNABLE:
            return False if outcome.won else None
        budget = max(1, budget - outcome.work)
    return True
