"""Simulated players attempt a puzzle as the game sets it. How often they solve it is its rating."""

from collections.abc import Callable
from random import Random

from solitaire.coach.answers import habits_of
from solitaire.coach.habits.conduct import filter_by_habits, options_in
from solitaire.coach.planner import best_plan
from solitaire.coach.puzzles.goals import is_solved
from solitaire.core.view import Moves, view_of
from solitaire.engine.moves import DRAW, REDEAL, Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply, refusal
from solitaire.play.practice.rating import chance_to_solve
from solitaire.survey import players
from tools.puzzles.checking import is_good

Solver = Callable[[Position, Random], Moves]  # It gives its next step.

_ATTEMPTS = 12
LOWEST_RATING, _HIGHEST_RATING = 300, 2100


def _draw(position: Position) -> Moves:
    return (DRAW if position.stock else REDEAL,)


def casual(position: Position, chance: Random) -> Moves:
    move = players.casual(position, players.useful_moves(position), chance)
    return (move,) if move else _draw(position)


def student(position: Position, chance: Random) -> Moves:
    view = view_of(position)
    if safe := view.safe_move():
        return (safe,)
    options = filter_by_habits(options_in(view), habits_of(position.variant)).remaining
    return chance.choice(options).step if options else _draw(position)


def coach(position: Position, _chance: Random) -> Moves:
    return best_plan(view_of(position)).moves[:1] or _draw(position)


def _between(weaker: Solver, stronger: Solver) -> Solver:
    return lambda position, chance: chance.choice((weaker, stronger))(position, chance)


LADDER = {  # By rating. These four fix the scale.
    700: casual,
    1000: _between(casual, student),
    1300: student,
    1600: _between(student, coach),
}


def solves(solver: Solver, position: Position, line: Moves, chance: Random) -> bool:
    start, played = position, list[Move]()
    while True:
        for move in solver(position, chance):
            if refusal(position, move) or not is_good(position, move):
                return False
            position = apply(position, move)
            played.append(move)
            if is_solved(start, line, played):
                return True


def rating_of(position: Position, line: Moves, seed: int) -> int:
    """The one at which the ladder would be expected to solve it as often as it does."""
    chance = Random(seed)
    solved = sum(
        solves(solver, position, line, chance)
        for solver in LADDER.values()
        for _attempt in range(_ATTEMPTS)
    )

    def miss(rating: int) -> float:
        return abs(_ATTEMPTS * sum(chance_to_solve(each, rating) for each in LADDER) - solved)

    return min(range(LOWEST_RATING, _HIGHEST_RATING + 1, 10), key=miss)
