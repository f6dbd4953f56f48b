"""What the coach can know for sure: exact odds with few cards unseen, and proofs with none.

A *view* is the part of a position that the player can see, and an *arrangement* is one way in which
its unseen cards could lie. A *plan* is the moves up to and including the next one that reveals a
card, by drawing it or turning it up. A *step* is one move, or two of which the first only prepares
the second. Budgets count *work*, whose unit is about one state of the solver's search. A *safe
move* sends to a foundation a card that no other card can still need, and so cannot lose a win. The
*network* is the neural network that scores views for the coach.

A view's odds are those of its best plan, and a plan's are the mean over the cards that it may show.
No move is chosen with knowledge of the arrangement. Such knowledge only gives a *ceiling*: a view
cannot win more arrangements than the solver wins with every card seen. So the search is a branch
and bound. It goes best first by that ceiling, and stops when no view that is left could beat the
best plan.
"""

from functools import lru_cache
from heapq import heappop, heappush
from itertools import permutations
from typing import NamedTuple

from solitaire.coach.budgets import ANSWER_BUDGET, ARRANGEMENT_BUDGET
from solitaire.core.searches import (
    Plan,
    SearchResult,
    SolverHandover,
    plan_value,
    plan_with_draw,
    play_out,
    search_plan,
    solve,
)
from solitaire.core.verdict import Verdict
from solitaire.core.view import Moves, View

MAX_COUNTED_CARDS = 4  # With so many cards unseen, or fewer, every arrangement is counted.
# The number of arrangements of four cards. Exact odds are counted in 24ths, so this is a sure win.
ALL_ARRANGEMENTS = 24

# The work that is charged for each call of the solver and each step tried. It stands for Python's
# own time, which the solver's count of states leaves out.
_WORK_OF_A_CALL = 150


class CountedOdds(NamedTuple):
    """The lower and the upper bound on the chance of winning, in 24ths.

    The two are equal unless a budget ran out.
    """

    least: int
    most: int


_BY_VERDICT = {
    Verdict.WINNABLE: CountedOdds(ALL_ARRANGEMENTS, ALL_ARRANGEMENTS),
    Verdict.UNWINNABLE: CountedOdds(0, 0),
    Verdict.UNKNOWN: CountedOdds(0, ALL_ARRANGEMENTS),
}


@lru_cache(maxsize=256)
def solve_arrangement(view: View, arrangement: bytes) -> SearchResult:
    """The verdict on that arrangement with all of `ANSWER_BUDGET`, and the moves if it is won.

    Where the solver cannot decide, the network's play may still win, which is a proof too.
    """
    outcome = solve(view, arrangement, ANSWER_BUDGET, with_moves=True)
    if outcome.verdict is not Verdict.UNKNOWN or not (plan := search_plan(view)).moves:
        return outcome
    at_once = SolverHandover(max_unseen=view.unseen_count, sure_score=0, budget=ARRANGEMENT_BUDGET)
    played = play_out(plan.end, arrangement, at_once, with_moves=True)
    # A plan's `end` lies before its last move if that is a draw or a redeal, so the play-out has
    # made that move too. A last move that uncovers a card is already played in `end`.
    opening = plan.moves[:-1] if plan.moves[-1].uses_stock else plan.moves
    return played._replace(moves=opening + played.moves) if played.won else outcome


def solve_known_view(view: View) -> SearchResult:
    """The verdict, and the moves if it is won, for a view in which every card's place is known."""
    return solve_arrangement(view, view.unseen())


@lru_cache(maxsize=256)
def exact_plan(view: View) -> tuple[CountedOdds, Plan | None]:
    """The view's exact odds and its best plan. The plan is None if none is proven ever to win.

    Among equally good plans it takes one that the network scores highly.
    """
    return _ExactSearch().best_plan(view)


@lru_cache(maxsize=256)
def exact_odds_at_end(end: View) -> CountedOdds:
    """The exact odds at the end of a plan, just before its card is turned up or drawn."""
    return _ExactSearch().exact_odds_at_end(end)


def exact_odds(view: View) -> CountedOdds:
    """Bounds on the odds with the best play. At most `MAX_COUNTED_CARDS` may be unseen."""
    return _BY_VERDICT[solve_known_view(view).verdict] if view.is_known else exact_plan(view)[0]


class _Candidate(NamedTuple):
    """A node of the search: a view that some steps lead to. Its first three fields rank it."""

    lost: int  # How many arrangements are missing from `winnable`.
    # The network's score of `view`, less a little for each move, negated so that the best is least.
    negated_value: float
    number: int  # The order of its discovery, which breaks ties.
    view: View
    steps: tuple[Moves, ...]  # From the view at which the search began.
    # The arrangements that are not proven lost from it, or none if it cannot beat the best plan.
    winnable: tuple[bytes, ...]
    is_solved: bool  # Until the solver has looked at it, `lost` and `winnable` are its parent's.


class _ExactSearch:
    """One search for exact odds. All its recursive calls share `ANSWER_BUDGET` and one cache."""

    def __init__(self) -> None:
        self._work = 0
        self._odds_by_view: dict[View, CountedOdds] = {}

    def exact_odds_at_end(self, end: View) -> CountedOdds:
        """The mean of the odds of the views that may follow the end of a plan."""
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
        """The solver's verdict on one arrangement. Its work is charged to the budget."""
        outcome = solve(view, arrangement, min(ARRANGEMENT_BUDGET, ANSWER_BUDGET - self._work))
        self._work += outcome.work + _WORK_OF_A_CALL
        return outcome.verdict

    def best_plan(self, view: View) -> tuple[CountedOdds, Plan | None]:
        """The view's odds and its best plan, as `exact_plan` describes them."""
        # Step 1. Start from the network's plan. Another has to win more arrangements to replace it.
        least = most = 0
        best = None
        networks_plan = search_plan(view)
        if networks_plan.moves:
            least, most = self.exact_odds_at_end(networks_plan.end)
            best = networks_plan if least else None

        # Step 2. Queue the view itself, after its safe moves to the foundations.
        arrangements = tuple(map(bytes, dict.fromkeys(permutations(view.unseen()))))
        weight = ALL_ARRANGEMENTS // len(arrangements)  # Of one arrangement, in 24ths.
        start = view.after_step(())
        queue = [_Candidate(0, 0, 0, start, (), arrangements, is_solved=False)]
        seen = {start.transposition_key}

        while queue:
            # Step 3. Stop if no candidate can beat the best plan, or if the budget is spent.
            ceiling = ALL_ARRANGEMENTS - weight * queue[0].lost
            if ceiling <= least:
                break
            if self._work >= ANSWER_BUDGET:
                most = max(most, ceiling)  # A candidate that was never tried may win that often.
                break

            # Step 4. A new candidate first gets its own ceiling, and goes back into the queue.
            candidate = heappop(queue)
            if not candidate.is_solved:
                winnable = self._winnable_arrangements(candidate, more_than=least // weight)
                lost = len(arrangements) - len(winnable)
                heappush(queue, candidate._replace(lost=lost, winnable=winnable, is_solved=True))
                continue

            # Step 5. Count the odds of the plan that ends at the candidate.
            closing = self.exact_odds_at_end(candidate.view)
            most = max(most, min(closing.most, ceiling))
            if closing.least > least:
                least = closing.least
                # The empty step stands for the safe moves at the start.
                best = plan_with_draw(view.moves_of_steps(((), *candidate.steps)), candidate.view)

            # Step 6. Try longer plans, unless a card is about to turn or none could do better.
            if candidate.view.turning_pile is None and least < ceiling:
                self._expand(candidate, queue, seen)
        return CountedOdds(least, max(least, most)), best

    def _winnable_arrangements(self, candidate: _Candidate, more_than: int) -> tuple[bytes, ...]:
        """The candidate's arrangements that are not proven lost.

        The result is empty as soon as no more than `more_than` are left, since the candidate then
        cannot beat the best plan.
        """
        left = list(candidate.winnable)
        for arrangement in candidate.winnable:
            if self._verdict(candidate.view, arrangement) is Verdict.UNWINNABLE:
                left.remove(arrangement)
            if len(left) <= more_than:
                return ()
        return tuple(left)

    def _expand(self, candidate: _Candidate, queue: list[_Candidate], seen: set[int]) -> None:
        """Queues the view after each step from the candidate, unless its key has been `seen`."""
        for step in candidate.view.steps():
            self._work += _WORK_OF_A_CALL
            view = candidate.view.after_step(step)
            steps = (*candidate.steps, step)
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
