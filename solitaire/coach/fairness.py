"""Whether a deal is fair: the coach wins it without peeking, and not by one lucky choice."""

from collections.abc import Callable
from itertools import islice

from solitaire.coach.planner import best_plan
from solitaire.coach.view import view_of
from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply

VARIATIONS, MOST_LOSSES = range(1, 11), 1


def follow_hints(position: Position, variation: int = 0) -> tuple[list[Move], bool]:
    """Asks again after every move, as a player does. Gives the moves, and whether they win."""
    moves = []
    while plan := best_plan(view_of(position), variation).moves:
        moves.append(plan[0])
        position = apply(position, plan[0])
    return moves, position.won


def is_fair(wins: Callable[[int], bool]) -> bool:
    """`wins` plays the deal with a variation. The hints must win, and nine variations in ten."""
    if not wins(0):
        return False
    losses = (variation for variation in VARIATIONS if not wins(variation))
    return len(list(islice(losses, MOST_LOSSES + 1))) <= MOST_LOSSES
