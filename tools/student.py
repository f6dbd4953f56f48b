"""A simulated student who knows only the habits. It never peeks, and looks one move ahead."""

from collections.abc import Sequence
from random import Random

from solitaire.coach.answers import Habit
from solitaire.coach.habits.conduct import filter_by_habits, options_in
from solitaire.core.view import view_of
from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply_all


def student_game(
    position: Position, habits: Sequence[Habit], chance: Random
) -> tuple[list[Move], bool]:
    """Its moves from the deal on, and whether it won. Where no habit decides, chance does."""
    moves = list[Move]()
    while options := options_in(view := view_of(position)):
        safe = view.safe_move()
        step = (safe,) if safe else chance.choice(filter_by_habits(options, habits).remaining).step
        position = apply_all(position, step)
        moves += step
    return moves, position.won
