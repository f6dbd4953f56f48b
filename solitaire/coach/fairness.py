"""Whether a deal is fair: the coach wins it without peeking, and not by one lucky choice."""

import math
from collections.abc import Iterator
from itertools import count, islice

from solitaire.coach.budgets import ARRANGEMENT_BUDGET
from solitaire.coach.counting import MOST_COUNTED, PLACINGS, closing_odds, proof_of
from solitaire.coach.planner import best_plan, updated_view
from solitaire.core.searches import Handover, Noise, play_out
from solitaire.core.verdict import Verdict
from solitaire.core.view import placing_in, view_of
from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply

# In games. A fair deal is played so many more times, with noise, and few of them may be lost.
NOISY_GAMES, MAX_NOISY_LOSSES = 20, 2
# In log odds: ten points, where the odds are even. With less noise, deals pass that only this
# network's quirks win; `benchmarks.fairness` asks another network.
NOISE_LOG_ODDS = 0.4

_WITHOUT_PEEKING = Handover(unseen=0, score=math.inf, budget=ARRANGEMENT_BUDGET)


def hinted_moves(position: Position) -> Iterator[tuple[Move, Position]]:
    """Asks again after every move, as a player does. Each comes with the position after it."""
    while plan := best_plan(view_of(position)).moves:
        position = apply(position, plan[0])
        yield plan[0], position


def follow_hints(position: Position) -> tuple[list[Move], bool]:
    """The moves, and whether they win."""
    played = list(hinted_moves(position))
    return [move for move, _ in played], (played[-1][1] if played else position).won


def hints_verdict(position: Position) -> Verdict:
    """Whether the hints win this very deal. It follows them only until that is known.

    Once every card is known, the solver tells. So the verdict is UNKNOWN if it cannot decide.
    """
    view = view_of(position)
    while not view.is_known:
        plan = best_plan(view)
        if not plan.moves:
            return Verdict.UNWINNABLE
        if view.unseen_count <= MOST_COUNTED and closing_odds(plan.end).least == PLACINGS:
            return Verdict.WINNABLE
        move = plan.moves[0]
        position = apply(position, move)
        view = updated_view(view, move, position)
    return proof_of(view).verdict


def hints_win(position: Position) -> bool:
    """The same, but an undecided ending is played to its end, which can take seconds."""
    verdict = hints_verdict(position)
    if verdict is Verdict.UNKNOWN:
        return follow_hints(position)[1]
    return verdict is Verdict.WINNABLE


def varied_games(position: Position, noise: float = NOISE_LOG_ODDS) -> Iterator[bool]:
    """Whether the network wins this very deal, in each of endless games with other noise."""
    plan, arrangement = best_plan(view_of(position)), placing_in(position)
    for seed in count(1):
        yield play_out(plan.end, arrangement, _WITHOUT_PEEKING, Noise(noise, seed)).won


def is_fair(position: Position) -> bool:
    """The hints must win, and so must nine in ten games that choose otherwise among close plans."""
    losses = 0
    for won in islice(varied_games(position), NOISY_GAMES):
        losses += not won
        if losses > MAX_NOISY_LOSSES:
            return False
    return hints_win(position)
