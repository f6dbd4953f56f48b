"""What can be known for sure: exact odds with few cards unseen, and proofs with none.

The odds are those of the best plan, and a plan's are the mean over the cards that it may show. No
move is chosen with knowledge of the placing. Such knowledge only gives a *ceiling*: a position
cannot win more placings than can be won with every card in view. So the search goes best first by
that ceiling, and stops when no position that is left could beat the best plan.
"""

from functools import lru_cache
from heapq import heappop, heappush
from itertools import permutations
from typing import NamedTuple

from solitaire.coach.budgets import ANSWER_BUDGET, ARRANGEMENT_BUDGET
from solitaire.core.searches import (
    Handover,
    Plan,
    SearchResult,
    closed_plan,
    plan_value,
    play_out,
    search_plan,
    solve,
)
from solitaire.core.verdict import Verdict
from solitaire.core.view import Moves, View

MOST_COUNTED = 4  # With so many cards unseen, or fewer, every placing is counted.
PLACINGS = 24  # Those of four cards. Exact odds are counted in 24ths.

# In units of work: Python's share of each solved placing, and of each step that is tried.
_WORK_OF_A_CALL = 150


class CountedOdds(NamedTuple):
    """Exact odds in 24ths. The two are equal unless the budget ran out."""

    least: int
    most: int


_BY_VERDICT = {
    Verdict.WINNABLE: CountedOdds(PLACINGS, PLACINGS),
    Verdict.UNWINNABLE: CountedOdds(0, 0),
    Verdict.UNKNOWN: CountedOdds(0, PLACINGS),
}


@lru_cache(maxsize=256)
def solution_of(view: View, arrangement: bytes) -> SearchResult:
    """The solver's verdict with a whole answer's budget, and its line if it wins.

    Where the solver cannot decide, the network's play may still win, which is a proof too.
    """
    outcome = solve(view, arrangement, ANSWER_BUDGET, with_moves=True)
    if outcome.verdict is not Verdict.UNKNOWN or not (plan := search_plan(view)).moves:
        return outcome
    at_once = Handover(unseen=view.unseen_count, score=0, budget=ARRANGEMENT_BUDGET)
    played = play_out(plan.end, arrangement, at_once, with_moves=True)
    opening = plan.moves[:-1] if plan.moves[-1].uses_stock else plan.moves
    return played._replace(moves=opening + played.moves) if played.won else outcome


def proof_of(view: View) -> SearchResult:
    """For a view in which every card's place is known."""
    return solution_of(view, view.unseen())


@lru_cache(maxsize=256)
def exact_plan(view: View) -> tuple[CountedOdds, Plan | None]:
    """Among equal plans it takes one that the network likes."""
    return _ExactSearch().best_plan(view)


@lru_cache(maxsize=256)
def closing_odds(end: View) -> CountedOdds:
    """At the end of a plan, just before its card is turned or drawn."""
    return _ExactSearch().closing_odds(end)


def exact_odds(view: View) -> CountedOdds:
    return _BY_VERDICT[proof_of(view).verdict] if view.is_known else exact_plan(view)[0]


class _Candidate(NamedTuple):
    """A view that some steps lead to. The first three fields order them, the best first."""

    lost: int  # The placings that cannot be won from it, as far as is known.
    negated_value: float
    number: int
    view: View
    steps: tuple[Moves, ...]
    winnable: tuple[bytes, ...]
    is_solved: bool  # Until then, `lost` and `winnable` are those of the view before it.


class _ExactSearch:
    """One question, with one budget."""

    def __init__(self) -> None:
        self._work = 0
        self._odds_by_view: dict[View, CountedOdds] = {}

    def closing_odds(self, end: View) -> CountedOdds:
        found = [self._odds(view) for view in end.next_views()]
        if not found:
            return self._odds(end) if end.is_known else CountedOdds(0, 0)
        least, most = map(sum, zip(*found, strict=True))
        return CountedOdds(least // len(found), most // len(found))

    def _odds(self, view: View) -> CountedOdds:
        if view not in self._odds_by_view:
            if view.is_known:
                self._odds_by_view[view] = _BY_VERDICT[self._verdict(view, view.unseen())]
            else:
                self._odds_by_view[view] = self.best_plan(view)[0]
        return self._odds_by_view[view]

    def _verdict(self, view: View, arrangement: bytes) -> Verdict:
        outcome = solve(view, arrangement, min(ARRANGEMENT_BUDGET, ANSWER_BUDGET - self._work))
        self._work += outcome.work + _WORK_OF_A_CALL
        return outcome.verdict

    def best_plan(self, view: View) -> tuple[CountedOdds, Plan | None]:
        least, most, best = 0, 0, None
        if (networks_plan := search_plan(view)).moves:
            least, most = self.closing_odds(networks_plan.end)
            best = networks_plan if least else None
        arrangements = tuple(map(bytes, dict.fromkeys(permutations(view.unseen()))))
        weight, start = PLACINGS // len(arrangements), view.after_step(())
        queue, seen = (
            [_Candidate(0, 0, 0, start, (), arrangements, False)],
            {start.transposition_key},
        )
        while queue and (ceiling := PLACINGS - weight * queue[0].lost) > least:
            if self._work >= ANSWER_BUDGET:
                return CountedOdds(least, ceiling), best
            candidate = heappop(queue)
            if not candidate.is_solved:
                winnable = self._winnable_arrangements(candidate, more_than=least // weight)
                lost = len(arrangements) - len(winnable)
                heappush(queue, candidate._replace(lost=lost, winnable=winnable, is_solved=True))
                continue
            closing = self.closing_odds(candidate.view)
            most = max(most, min(closing.most, ceiling))
            if closing.least > least:
                least, best = (
                    closing.least,
                    closed_plan(view.moves_of_steps(((), *candidate.steps)), candidate.view),
                )
            if candidate.view.turning_pile is None and least < ceiling:
                self._expand(candidate, queue, seen)
        return CountedOdds(least, max(least, most)), best

    def _winnable_arrangements(self, candidate: _Candidate, more_than: int) -> tuple[bytes, ...]:
        """The placings that are not proven lost. None, once too few are left to matter."""
        left = list(candidate.winnable)
        for arrangement in candidate.winnable:
            if self._verdict(candidate.view, arrangement) is Verdict.UNWINNABLE:
                left.remove(arrangement)
            if len(left) <= more_than:
                return ()
        return tuple(left)

    def _expand(self, candidate: _Candidate, queue: list[_Candidate], seen: set[int]) -> None:
        for step in candidate.view.steps():
            self._work += _WORK_OF_A_CALL
            view, steps = candidate.view.after_step(step), (*candidate.steps, step)
            if (key := view.transposition_key) not in seen:
                seen.add(key)
                negated_value = -plan_value(view, sum(map(len, steps)))
                heappush(
                    queue,
                    _Candidate(
                        candidate.lost,
                        negated_value,
                        len(seen),
                        view,
                        steps,
                        candidate.winnable,
                        False,
                    ),
                )
