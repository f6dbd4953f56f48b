"""The coach's choice in any position. With few cards unseen, it counts and does not estimate.

A *plan* is the moves up to and with the next one that shows an unseen card.
"""

from collections.abc import Callable
from functools import lru_cache

from solitaire.coach.counting import MOST_COUNTED, PLACINGS, closing_odds, exact_plan, proof_of
from solitaire.core.searches import Plan, search_plan
from solitaire.core.verdict import Verdict
from solitaire.core.view import Moves, View
from solitaire.engine.moves import DRAW, Move


@lru_cache(maxsize=512)
def best_plan(view: View) -> Plan:
    if view.won:
        return Plan((), view)
    if view.unseen_count > MOST_COUNTED:
        return _up_to_a_shown_card(view)
    # Plans do not remember each other, so together they could slide to and fro. A planner that
    # gets somewhere from this view does so from the next too, so the hints keep to it or a better.
    for planner in (_sure_plan, _most_direct_plan):
        if not _circle_from(view, planner):
            return planner(view)
    return _irreversible_plan(view)


def _circle_from(view: View, planner: Callable[[View], Plan]) -> list[View]:
    """The views that its first moves lead through, if one comes again. Otherwise it is empty."""
    visited = [view]
    while (moves := planner(view).moves) and view.can_be_reversed(moves[0]):
        view = view.after(moves[0])
        if view in visited:
            return visited
        visited.append(view)
    return []


def plan_after(view: View, move: Move) -> Plan:
    """The move, and then the coach's best up to the next card that is shown."""
    if view.shows_a_card(move):
        return Plan((move,), view if move == DRAW else view.after(move))
    rest = best_plan(view.after(move))
    return rest._replace(moves=(move, *rest.moves))


@lru_cache(maxsize=512)
def steady_plan(view: View) -> Plan:
    """The network's best plan that opens with a slide only if the next hint will use that slide.

    Every other step makes progress that no later step undoes. So hints cannot go in a circle.
    """
    banned: list[Move] = []
    while len((plan := search_plan(view, banned)).first_step) > 1:
        slide = plan.first_step[0]
        following = search_plan(view.after(slide))
        step = (slide, *following.first_step)
        if len(step) == 2 and step in view.steps():
            return Plan((slide, *following.moves), following.end, step)
        banned.append(slide)
    return plan


def _up_to_a_shown_card(view: View) -> Plan:
    """Where cards are still face down after a redeal, a plan goes on through the known draws."""
    plan = last = steady_plan(view)
    while last.moves and last.end.turning_pile is None and not last.end.unseen_stock:
        last = steady_plan(last.end.after(last.moves[-1]) if last.end.stock_move else last.end)
        plan = plan._replace(moves=plan.moves + last.moves, end=last.end)
    return plan


@lru_cache(maxsize=256)
def _sure_plan(view: View) -> Plan:
    """The network's plan, whose moves a person can follow, unless another wins more placings."""
    plan = _up_to_a_shown_card(view) if view.unseen_count else steady_plan(view)
    liked = closing_odds(plan.end).least if plan.moves else 0
    if liked == PLACINGS:
        return plan
    if view.is_known:
        return _proven_plan(view, plan)
    odds, better = exact_plan(view)
    if not odds.most:
        return Plan((), view)
    return better if better and odds.least > liked else plan


def _proven_plan(view: View, liked: Plan) -> Plan:
    """Where the network's plan is not proven to win."""
    verdict, step = proof_of(view).verdict, liked.first_step
    if verdict is Verdict.UNWINNABLE:
        return Plan((), view)
    if verdict is Verdict.UNKNOWN:
        return liked
    if step and not view.unseen_count and proof_of(view.after(*step)).won:
        return Plan(step, view.after(*step), step)
    return _solvers_plan(view)


def _solvers_plan(view: View) -> Plan:
    return _plan_along(view, proof_of(view).moves)


def _plan_along(view: View, line: Moves) -> Plan:
    """The line up to the card that is shown, or with none left, up to a move that is progress."""
    end = view
    for count, move in enumerate(line, 1):
        is_progress = not view.unseen_count and not end.can_be_reversed(move)
        if end.shows_a_card(move) or is_progress:
            return Plan(line[:count], end if move.uses_stock else end.after(move), line[:1])
        end = end.after(move)
    return Plan((), view)


def _most_direct_plan(view: View) -> Plan:
    if view.is_known and proof_of(view).won:
        return _plan_along(view, _line_out_of_circle(view) or proof_of(view).moves)
    shortest = None if view.is_known else exact_plan(view, shortest=True)[1]
    return shortest or _irreversible_plan(view)


def _line_out_of_circle(view: View) -> Moves:
    """Where the solver's lines slide to and fro, one comes by this view and then makes progress."""
    for other in _circle_from(view, _solvers_plan):
        line = proof_of(other).moves
        while line and other.can_be_reversed(line[0]):
            other, line = other.after(line[0]), line[1:]
        if other == view:
            return line
    return ()


def _irreversible_plan(view: View) -> Plan:
    return search_plan(view, {step[0] for step in view.steps() if view.can_be_reversed(step[0])})
