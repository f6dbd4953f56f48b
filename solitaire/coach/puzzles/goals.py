"""When a puzzle's plan has been played. Its moves may come in any order, and go to any place."""

from collections.abc import Sequence
from typing import NamedTuple

from solitaire.engine.moves import HOME, Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply, turns_a_card


class Goal(NamedTuple):
    """What one move of a plan does."""

    face: tuple[int, str] | None  # Of its card, since either twin will do. None for a draw.
    goes_home: bool = False


Goals = tuple[Goal, ...]


def goal_of(position: Position, move: Move) -> Goal:
    if move.uses_stock:
        return Goal(None)
    return Goal(position.lifted(move)[0].face, move.target == HOME)


def goals_of(position: Position, line: Sequence[Move]) -> Goals:
    goals = []
    for move in line:
        goals.append(goal_of(position, move))
        position = apply(position, move)
    return tuple(goals)


def goals_after(goals: Goals, position: Position, move: Move) -> Goals:
    """What is left to do after a good move. One that shows a new card leaves nothing."""
    if move.uses_stock or turns_a_card(position, move):
        return ()
    left, goal = list(goals), goal_of(position, move)
    if goal in left:
        left.remove(goal)
    return tuple(left)
