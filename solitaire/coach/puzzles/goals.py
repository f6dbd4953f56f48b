"""When a puzzle is solved: once its payoff, the last move of its line, has been played.

The moves before the payoff may come in any order, or be replaced by others that are as good.
"""

from collections.abc import Sequence
from typing import NamedTuple

from solitaire.engine.cards import Card
from solitaire.engine.moves import DRAW, HOME, REDEAL, Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply, apply_all, turns_a_card

# A player who makes so many more good moves than the line has, has found another way to win.
MAX_EXTRA_MOVES = 4


class Goal(NamedTuple):
    """What one move of a plan does."""

    face: tuple[int, str] | None  # Of its card, since either twin will do. None for a draw.
    goes_home: bool = False


def goal_of(position: Position, move: Move) -> Goal:
    if move.uses_stock:
        return Goal(None)
    return Goal(position.lifted(move)[0].face, move.target == HOME)


def goals_of(position: Position, line: Sequence[Move]) -> tuple[Goal, ...]:
    goals = []
    for move in line:
        goals.append(goal_of(position, move))
        position = apply(position, move)
    return tuple(goals)


def payoff_card(start: Position, line: Sequence[Move]) -> Card | None:
    """The card that the line's last move lifts. None if that is a draw."""
    last = line[-1]
    return None if last.uses_stock else apply_all(start, line[:-1]).lifted(last)[0]


def is_solved(start: Position, line: Sequence[Move], played: Sequence[Move]) -> bool:
    """`played` has only good moves. One that shows a new card ends the puzzle too."""
    if not played:
        return False
    before = apply_all(start, played[:-1])
    last, goals = played[-1], goals_of(start, line)
    shows_a_card = turns_a_card(before, last) or (last == DRAW and not before.stock_is_known)
    is_payoff = goals_of(start, played).count(goals[-1]) >= goals.count(goals[-1])
    # A card that the line only moves out of the way may go home instead.
    goes_home = last.target == HOME and before.lifted(last)[0] == payoff_card(start, line)
    is_another_way = last == REDEAL or len(played) >= len(line) + MAX_EXTRA_MOVES
    return is_payoff or goes_home or shows_a_card or is_another_way
