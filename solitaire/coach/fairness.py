"""Plays a real deal by the coach's hints, and decides whether a deal is fair.

A deal is *fair* if the coach wins it without seeing the hidden cards, and not through one lucky
choice. To rule that out, the coach's neural network replays the deal in *noisy games*, with random
noise added to its scores, so that it chooses differently among nearly equal plans.
"""

import math
from collections.abc import Iterator
from itertools import count, islice

from solitaire.coach.budgets import ARRANGEMENT_BUDGET
from solitaire.coach.counting import (
    ALL_ARRANGEMENTS,
    MAX_COUNTED_CARDS,
    exact_odds_at_end,
    solve_known_view,
)
from solitaire.coach.planner import best_plan, updated_view
from solitaire.core.searches import ScoreNoise, SolverHandover, play_out
from solitaire.core.verdict import Verdict
from solitaire.core.view import arrangement_in, view_of
from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply

# A deal is replayed with noise NOISY_GAMES times, and is unfair if too many of those are lost.
NOISY_GAMES = 20
MAX_NOISY_LOSSES = 2
# The size of the noise on the network's scores. At even odds, it is ten percentage points. With
# less noise, deals pass that only this network's quirks win, as `benchmarks.fairness` shows by
# letting another network play them.
NOISE_LOG_ODDS = 0.4

# The solver sees every card, so in a noisy game it may take over only once no card is unseen.
_WITHOUT_PEEKING = SolverHandover(max_unseen=0, sure_score=math.inf, budget=ARRANGEMENT_BUDGET)


def hinted_moves(position: Position) -> Iterator[tuple[Move, Position]]:
    """Yield each move of the hints, with the position after it, until the coach has none left.

    The coach is asked again after every move, as a player would ask it.
    """
    while plan := best_plan(view_of(position)).moves:
        position = apply(position, plan[0])
        yield plan[0], position


def follow_hints(position: Position) -> tuple[list[Move], bool]:
    """Follow the hints to the end, and return their moves and whether those win the game."""
    moves, last_position = [], position
    for move, reached in hinted_moves(position):
        moves.append(move)
        last_position = reached
    return moves, last_position.won


def hints_verdict(position: Position) -> Verdict:
    """Return WINNABLE if the hints win with the cards as they really lie, and UNWINNABLE if not.

    The hints are followed only until the result is certain. Once every card is known the solver
    gives the verdict, which is UNKNOWN if the solver cannot decide.
    """
    view = view_of(position)
    while not view.is_known:
        plan = best_plan(view)
        if not plan.moves:
            return Verdict.UNWINNABLE
        if (
            view.unseen_count <= MAX_COUNTED_CARDS
            and exact_odds_at_end(plan.end).least == ALL_ARRANGEMENTS
        ):
            return Verdict.WINNABLE  # The plan wins however the last few cards lie.
        move = plan.moves[0]
        position = apply(position, move)
        view = updated_view(view, move, position)
    return solve_known_view(view).verdict


def hints_win(position: Position) -> bool:
    """Whether the hints win with the cards as they really lie.

    An ending that the solver cannot decide is played to its end, which can take seconds.
    """
    verdict = hints_verdict(position)
    if verdict is Verdict.UNKNOWN:
        return follow_hints(position)[1]
    return verdict is Verdict.WINNABLE


def noisy_game_results(position: Position, noise: float = NOISE_LOG_ODDS) -> Iterator[bool]:
    """Replay the real deal endlessly, with fresh noise each time, and yield True for each win.

    `noise` is in log odds.
    """
    plan, arrangement = best_plan(view_of(position)), arrangement_in(position)
    for seed in count(1):
        yield play_out(plan.end, arrangement, _WITHOUT_PEEKING, ScoreNoise(noise, seed)).won


def is_fair(position: Position) -> bool:
    """Whether the hints win the deal, and the network also wins nine in ten of its noisy games."""
    losses = 0
    for won in islice(noisy_game_results(position), NOISY_GAMES):
        if not won:
            losses += 1
        if losses > MAX_NOISY_LOSSES:
            return False
    return hints_win(position)
