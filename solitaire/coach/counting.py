"""What can be known for sure: exact odds with few cards unseen, and proofs with none."""

from functools import lru_cache

from solitaire.coach import compiled
from solitaire.coach.compiled import PLACINGS, Bounds
from solitaire.coach.search import EXPANSIONS
from solitaire.coach.steps import Step, after_all
from solitaire.coach.view import View
from solitaire.solver.solve import decide
from solitaire.solver.verdict import Solution, Verdict

# In states. The compiled code looks at about a million in a second.
COUNTING_BUDGET, PROOF_BUDGET = 300_000, 150_000

_BY_VERDICT = {
    Verdict.WINNABLE: Bounds(PLACINGS, PLACINGS),
    Verdict.UNWINNABLE: Bounds(0, 0),
    Verdict.UNKNOWN: Bounds(0, PLACINGS),
}


@lru_cache(maxsize=256)
def is_plainly_lost(view: View) -> bool:
    """For a view in which every card's place is known."""
    return compiled.verdict(view, bytes(view.unseen()), PROOF_BUDGET) is Verdict.UNWINNABLE


@lru_cache(maxsize=256)
def proof_of(view: View) -> Solution:
    """For a view with no unseen card. The two quick ways come first."""
    if is_plainly_lost(view):
        return Solution(Verdict.UNWINNABLE)
    if (line := network_win(view)) is not None:
        return Solution(Verdict.WINNABLE, line)
    solution = decide(view.model, view.solver_state())
    assert not solution.moves or after_all(view, solution.moves).won
    return solution


def network_win(view: View, variation: int = 0) -> Step | None:
    """For a view with no unseen card: the network's own moves, if they win."""
    line = compiled.follow_network(view, b"", EXPANSIONS, variation)
    return line if after_all(view, line).won else None


@lru_cache(maxsize=256)
def exact_plan(view: View, shortest: bool = False) -> tuple[Bounds, Step | None]:
    return compiled.exact_plan(view, COUNTING_BUDGET, shortest)


@lru_cache(maxsize=256)
def closing_odds(end: View) -> Bounds:
    """At the end of a plan, just before its card is turned or drawn."""
    return compiled.exact_closing(end, COUNTING_BUDGET)


def exact_odds(view: View) -> Bounds:
    return exact_plan(view)[0] if view.has_unseen else _BY_VERDICT[proof_of(view).verdict]
