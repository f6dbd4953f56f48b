"""Decides when a puzzle is solved.

A puzzle's *line* is its stored solution, and its *payoff* is the line's last move. The puzzle is
solved once the payoff has been played, or in the other ways that `is_solved` lists. The moves
before the payoff may come in any order, or be replaced by others that the coach accepts. A card
goes *home* when it goes to a foundation.
"""

from collections.abc import Sequence
from typing import NamedTuple

from solitaire.engine.cards import Card
from solitaire.engine.moves import DRAW, HOME, REDEAL, Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply, apply_all, turns_a_card

# A player who has made this many more good moves than the line has is taken to have found another
# way to win, and has solved the puzzle.
MAX_EXTRA_MOVES = 4


class Goal(NamedTuple):
    """What a move does, loosely enough to recognise it in another order: which card goes where."""

    # The rank and suit of the moved card, since either copy of it will do. None for a draw or a
    # redeal.
    face: tuple[int, str] | None
    goes_home: bool = False  # False if the card goes to a pile, whichever that is.


def goal_of(position: Position, move: Move) -> Goal:
    if move.uses_stock:
        return Goal(None)
    return Goal(position.lifted(move)[0].face, move.target == HOME)


def goals_of(position: Position, line: Sequence[Move]) -> tuple[Goal, ...]:
    """Return the goal of each move of `line`, played from `position`."""
    goals = []
    for move in line:
        goals.append(goal_of(position, move))
        position = apply(position, move)
    return tuple(goals)


def payoff_card(start: Position, line: Sequence[Move]) -> Card | None:
    """Return the card that the line's last move picks up. None for a draw or a redeal."""
    last = line[-1]
    return None if last.uses_stock else apply_all(start, line[:-1]).lifted(last)[0]


def is_solved(start: Position, line: Sequence[Move], played: Sequence[Move]) -> bool:
    """Whether the moves `played` from `start`, all of which the coach accepted, solve the puzzle.

    They do once they include the payoff. They also do if the last of them sends the payoff's card
    home, reveals an unseen card or redeals, or if there are `MAX_EXTRA_MOVES` more than in `line`.
    """
    if not played:
        return False
    before = apply_all(start, played[:-1])
    last = played[-1]
    goals = goals_of(start, line)
    shows_a_card = turns_a_card(before, last) or (last == DRAW and not before.stock_is_known)
    # The payoff's goal can occur more than once in the line, and must then be reached as often.
    is_payoff = goals_of(start, played).count(goals[-1]) >= goals.count(goals[-1])
    # A card that the line only moves out of the way may go home instead.
    goes_home = last.target == HOME and before.lifted(last)[0] == payoff_card(start, line)
    is_another_way = last == REDEAL or len(played) >= len(line) + MAX_EXTRA_MOVES
    return is_payoff or goes_home or shows_a_card or is_another_way
