"""Whether a deal is fair: the coach wins it without peeking, and not by one lucky choice."""

import math
from collections.abc import Callable, Iterator
from itertools import islice

from solitaire.coach.counting import MOST_COUNTED, PLACINGS, PROOF_BUDGET, closing_odds
from solitaire.coach.planner import best_plan
from solitaire.core.searches import Handover, Plan, play_out
from solitaire.core.view import View, placing_in, view_of
from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply

VARIATIONS, MOST_LOSSES = range(1, 11), 1
_WITHOUT_PEEKING = Handover(unseen=0, score=math.inf, budget=PROOF_BUDGET)


def hinted_moves(
    position: Position, planner: Callable[[View], Plan] = best_plan
) -> Iterator[tuple[Move, Position]]:
    """Asks again after every move, as a player does. Each comes with the position after it."""
    while plan := planner(view_of(position)).moves:
        position = apply(position, plan[0])
        yield plan[0], position


def follow_hints(position: Position) -> tuple[list[Move], bool]:
    """The moves, and whether they win."""
    played = list(hinted_moves(position))
    return [move for move, _ in played], (played[-1][1] if played else position).won


def hints_win(position: Position) -> bool:
    """Like `follow_hints`, but it stops at a plan that is proven to win on every placing."""
    for _, reached in hinted_moves(position):
        position, view = reached, view_of(reached)
        is_counted = view.unseen_count <= MOST_COUNTED and best_plan(view).moves
        if is_counted and closing_odds(best_plan(view).end).least == PLACINGS:
            return True
    return position.won


def wins_at_first_try(position: Position) -> bool:
    """One of the play-outs of `is_fair`: a quick way to pass over most deals that are not fair."""
    end = best_plan(view_of(position)).end
    return play_out(end, placing_in(position), _WITHOUT_PEEKING, VARIATIONS[0]).won


def is_fair(position: Position) -> bool:
    """The hints must win, and so must nine of ten play-outs that order near-equal plans anew."""
    plan = best_plan(view_of(position))
    if not plan.moves:
        return position.won
    end, placing = plan.end, placing_in(position)
    losses = (n for n in VARIATIONS if not play_out(end, placing, _WITHOUT_PEEKING, n).won)
    return len(list(islice(losses, MOST_LOSSES + 1))) <= MOST_LOSSES and hints_win(position)
