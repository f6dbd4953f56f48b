"""The coach's choice in any position. With few cards unseen, it counts and does not estimate."""

from functools import lru_cache

from solitaire.coach.compiled import MOST_COUNTED, Bounds
from solitaire.coach.counting import closing_odds, exact_plan, network_win, proof_of
from solitaire.coach.search import Plan, search, steady_plan
from solitaire.coach.steps import Step, after_all, can_be_reversed, steps
from solitaire.coach.view import View
from solitaire.solver.verdict import Verdict

_LONGEST_PROVEN_PLAN = 6


@lru_cache(maxsize=512)
def best_plan(view: View, variation: int = 0) -> Plan:
    if view.won:
        return Plan((), 1.0, view)
    if view.unseen_count > MOST_COUNTED:
        return _up_to_a_shown_card(view, variation)
    # Such plans do not remember each other, so together they could slide to and fro.
    sure_plan = _counted_plan if view.has_unseen else _proven_plan
    chosen = plan = sure_plan(view, variation)
    visited, current = {view}, view
    while plan.moves and can_be_reversed(current, plan.moves[0]):
        current = current.after(plan.moves[0])
        if current in visited:
            return _shortest_exact_plan(view) or _without_reversible_start(view, variation)
        visited.add(current)
        plan = sure_plan(current, variation)
    return chosen


@lru_cache(maxsize=256)
def _counted_plan(view: View, variation: int) -> Plan:
    """The network's plan, whose moves a person can follow, unless another wins more placings."""
    plan = _up_to_a_shown_card(view, variation)
    plan = plan._replace(odds=closing_odds(plan.end).nearest(plan.odds) if plan.moves else 0.0)
    if plan.odds == 1:
        return plan
    odds, moves = exact_plan(view)
    if not odds.most:
        return Plan((), 0.0, view)
    return _closed(view, moves, odds) if moves is not None and odds.nearest(0) > plan.odds else plan


def _shortest_exact_plan(view: View) -> Plan | None:
    odds, moves = exact_plan(view, shortest=True) if view.has_unseen else (None, None)
    return _closed(view, moves, odds) if odds and moves is not None else None


def _closed(view: View, moves: Step, odds: Bounds) -> Plan:
    end = after_all(view, moves)
    if end.turning_pile is None and end.stock_move:
        moves += (end.stock_move,)
    return Plan(moves, odds.nearest(0), end, moves[:1])


def _up_to_a_shown_card(view: View, variation: int) -> Plan:
    """Where cards are still face down after a redeal, a plan goes on through the known draws."""
    plan = last = steady_plan(view, variation)
    while last.moves and last.end.turning_pile is None and not last.end.has_unseen_stock:
        current = last.end.after(last.moves[-1]) if last.end.stock_move else last.end
        last = steady_plan(current, variation)
        plan = plan._replace(moves=plan.moves + last.moves)
    return plan


@lru_cache(maxsize=256)
def _proven_plan(view: View, variation: int) -> Plan:
    """The network's plan, whose moves a person can follow, unless it would let a win go."""
    plan, proof = steady_plan(view, variation), proof_of(view)
    if proof.verdict is Verdict.UNWINNABLE:
        return Plan((), 0.0, view)
    if proof.verdict is Verdict.UNKNOWN:
        return plan._replace(moves=plan.first_step)
    for moves in dict.fromkeys((plan.moves, plan.first_step)):
        if moves and proof_of(after_all(view, moves)).verdict is Verdict.WINNABLE:
            return plan._replace(moves=moves, odds=1.0)
    if network_win(view, variation):
        return plan._replace(moves=plan.first_step, odds=1.0)
    moves = _opening_of(view, proof.moves)
    return Plan(moves, 1.0, after_all(view, moves), moves[:1])


def _opening_of(view: View, line: Step) -> Step:
    """A line up to its first move that cannot be taken back by another."""
    for count, move in enumerate(line[:_LONGEST_PROVEN_PLAN], 1):
        if not can_be_reversed(view, move):
            return line[:count]
        view = view.after(move)
    return line[:_LONGEST_PROVEN_PLAN]


def _without_reversible_start(view: View, variation: int) -> Plan:
    banned = [step[0] for step in steps(view) if can_be_reversed(view, step[0])]
    plan = search(view, variation=variation, banned=banned)
    return plan if view.has_unseen else plan._replace(moves=plan.first_step)
