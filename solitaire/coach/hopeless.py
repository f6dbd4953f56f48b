"""Whether a game is beyond saving, in a way that can be told without giving a hidden card away."""

from itertools import chain

from solitaire.core.searches import shuffled, solve
from solitaire.core.verdict import Verdict
from solitaire.core.view import placing_in, view_of
from solitaire.engine.position import Position

SHUFFLES = 30


def is_hopeless(position: Position, budget: int) -> bool | None:
    """True if the real deal is proven lost, and so is each of some shuffles of the unseen cards.

    The proof makes the answer safe to give. The shuffles show that the loss follows from the cards
    that the player has seen. None means that the budget of work ran out.
    """
    view = view_of(position)
    shuffles = (shuffled(view, number) for number in range(0 if view.is_known else SHUFFLES))
    for arrangement in chain([placing_in(position)], shuffles):
        outcome = solve(view, arrangement, budget)
        if outcome.verdict is not Verdict.UNWINNABLE:
            return False if outcome.won else None
        budget = max(1, budget - outcome.work)
    return True
