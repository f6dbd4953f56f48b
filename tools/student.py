"""A simulated student who knows only the habits. It never peeks, and looks one move ahead."""

from collections.abc import Sequence
from random import Random

from solitaire.coach.habits import options_in, sift
from solitaire.coach.judgement import Habit
from solitaire.coach.steps import safe_move
from solitaire.coach.view import view_of
from solitaire.engine.moves import DRAW, Move
from solitaire.engine.position import Position
from solitaire.solver.model import code


def student_game(
    position: Position, habits: Sequence[Habit], chance: Random
) -> tuple[list[Move], bool]:
    """Its moves from the deal on, and whether it won. Where no habit decides, chance does."""
    view, moves = view_of(position), list[Move]()
    stock = [code(card) for card in reversed(position.stock)]
    while not view.won:
        if safe := safe_move(view):
            step: Sequence[Move] = [safe]
        elif options := options_in(view):
            step = chance.choice(sift(options, habits).left).step
        else:
            break
        for move in step:
            draws_unseen = move == DRAW and view.shows_a_card(move)
            view = view.shown(stock.pop()) if draws_unseen else view.after(move)
            if (place := view.turning_pile) is not None:
                view = view.shown(code(position.tableau[place][view.hidden[place] - 1]))
        moves += step
    return moves, view.won
