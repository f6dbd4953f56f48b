"""The coach's choice in any position. Once no card is unseen, a proof replaces the estimate."""

from functools import lru_cache

from solitaire.coach.search import Plan, search, steady_plan
from solitaire.coach.steps import Step, can_be_reversed, steps
from solitaire.coach.view import View
from solitaire.solver.solve import decide
from solitaire.solver.verdict import Solution, Verdict

_LONGEST_PROVEN_PLAN = 6


def after_all(view: View, moves: Step) -> View:
    """None of the moves may draw an unseen card."""
    for move in moves:
        view = view.after(move)
    return view


@lru_cache(maxsize=256)
def proof_of(view: View) -> Solution:
    """For a view with no unseen card."""
    solution = decide(view.model, view.solver_state())
    assert not solution.moves or after_all(view, solution.moves).won
    return solution


@lru_cache(maxsize=256)
def best_plan(view: View, variation: int = 0) -> Plan:
    if view.won:
        return Plan((), 1.0, view)
    if view.has_unseen:
        return _up_to_a_shown_card(view, variation)
    # The solver's lines do not remember each other, so together they could slide to and fro.
    chosen = plan = _proven_plan(view, variation)
    visited, current = {view}, view
    while plan.moves and can_be_reversed(current, plan.moves[0]):
        current = current.after(plan.moves[0])
        if current in visited:
            return _without_reversible_start(view, variation)
        visited.add(current)
        plan = _proven_plan(current, variation)
    return chosen


def _up_to_a_shown_card(view: View, variation: int) -> Plan:
    """Where cards are still face down after a redeal, a plan goes on through the known draws."""
    plan = last = steady_plan(view, variation)
    while last.moves and last.end.turning_pile is None and not _draws_unseen(last):
        current = last.end.after(last.moves[-1]) if last.end.stock_move else last.end
        last = steady_plan(current, variation)
        plan = plan._replace(moves=plan.moves + last.moves)
    return plan


def _draws_unseen(plan: Plan) -> bool:
    return plan.end.stock_size > len(plan.end.known_stock)


@lru_cache(maxsize=256)
def _proven_plan(view: View, variation: int) -> Plan:
    """The network's plan, whose moves a person can follow, unless it would let a win go."""
    plan = steady_plan(view, variation)
    for moves in dict.fromkeys((plan.moves, plan.first_step)):
        if moves and proof_of(after_all(view, moves)).verdict is Verdict.WINNABLE:
            return plan._replace(moves=moves, odds=1.0)
    proof = proof_of(view)
    if proof.verdict is Verdict.UNWINNABLE:
        return Plan((), 0.0, view)
    if proof.verdict is Verdict.UNKNOWN:
        return plan._replace(moves=plan.first_step)
    refuted = proof_of(after_all(view, plan.first_step)).verdict is Verdict.UNWINNABLE
    if plan.moves and not refuted and _network_wins(view, variation):
        return plan._replace(moves=plan.first_step, odds=1.0)
    moves = _opening_of(view, proof.moves)
    return Plan(moves, 1.0, after_all(view, moves), moves[:1])


def _network_wins(view: View, variation: int) -> bool:
    while moves := steady_plan(view, variation).moves:
        view = view.after(moves[0])
    return view.won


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
    return plan._replace(moves=plan.first_step)
