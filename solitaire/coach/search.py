"""Looks for the best plan: moves that show nothing, and then a draw or an uncovered card.

It is best first, and its budgets are counts. native/search.h is its compiled twin.
"""

from collections.abc import Collection
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from solitaire.coach.network import ONE, WON, network_of
from solitaire.coach.steps import Step, settled, steps
from solitaire.coach.view import View
from solitaire.engine.deal import splitmix64
from solitaire.engine.moves import Move

EXPANSIONS = 16
_MOST_EXPANSIONS = 120  # With the stock gone, it looks this far for a card to turn.
_STEP_COST = ONE // 256  # Of two plans that score alike, the shorter is better.
_VARIATION = ONE // 8  # How close two plans must score for a variation to swap them.


class Plan(NamedTuple):
    moves: Step  # Empty if the game is won, or if nothing helps.
    odds: float
    end: View  # After its moves, but before a closing draw and before any card is seen.
    first_step: Step = ()


class _Node(NamedTuple):
    # The first two fields order nodes: the best first, and of equals the earliest.
    shortfall: int
    number: int
    view: View
    score: int
    moves: Step
    first_step: Step
    depth: int


@lru_cache(maxsize=2048)
def _score(view: View) -> int:
    """Kept, since the searches of one move and the next overlap almost wholly."""
    return WON if view.won else network_of(view.model.variant).score(view)


def odds_at_end(view: View) -> float:
    """The odds if the player now draws, or sees the card that has just been uncovered."""
    return network_of(view.model.variant).odds(_score(view))


class _Search:
    def __init__(self, variation: int) -> None:
        self.open: list[_Node] = []
        self.best_end: _Node | None = None
        self._variation = variation
        self._seen: set[object] = set()

    def add(self, view: View, parent: _Node | None, step: Step) -> None:
        for move in step:
            view = view.after(move)
        view, forced = settled(view)
        key = tuple(sorted(zip(view.piles, view.hidden, strict=True))), len(view.waste)
        if key in self._seen:
            return
        self._seen.add(key)
        score, depth = _score(view), len(step) + (parent.depth if parent else 0)
        worth = score - _STEP_COST * depth
        if self._variation:
            worth += next(splitmix64(score % 2**32 + (self._variation << 32))) % _VARIATION
        moves = (parent.moves if parent else ()) + step + forced
        first_step = (parent.first_step if parent else forced[:1]) or step
        node = _Node(-worth, len(self._seen), view, score, moves, first_step, depth)
        finished = score == WON or view.turning_pile is not None
        if not finished:
            heappush(self.open, node)
        if (finished or view.stock_move) and (self.best_end is None or node < self.best_end):
            self.best_end = node

    @property
    def promising(self) -> bool:
        """Whether an unexpanded position looks better than every whole plan."""
        if not self.open:
            return False
        return self.best_end is None or self.open[0].shortfall < self.best_end.shortfall


def search(
    view: View, expansions: int = EXPANSIONS, variation: int = 0, banned: Collection[Move] = ()
) -> Plan:
    """A `variation` other than 0 reorders near-equal plans. No plan opens with a `banned` move."""
    found, unseen = _Search(variation), view.has_unseen
    found.add(view, None, ())
    for count in range(_MOST_EXPANSIONS):
        if not found.open or (found.best_end and found.best_end.score == WON):
            break
        if count >= expansions and not (unseen and found.promising):
            break
        node = heappop(found.open)
        for step in steps(node.view):
            if count or step[0] not in banned:
                found.add(node.view, node, step)
    best = found.best_end
    if found.promising and (best is None or not unseen):
        best = found.open[0]
    if best is None:
        return Plan((), 0.0, view)
    moves, end = best.moves, best.view
    if end.turning_pile is None and end.stock_move:
        moves += (end.stock_move,)
    return Plan(moves, odds_at_end(end), end, best.first_step or moves[:1])


@lru_cache(maxsize=512)
def steady_plan(view: View, variation: int = 0) -> Plan:
    """The best plan that opens with a slide only if the next hint will then use that slide.

    Every other step makes progress that no later step undoes. So hints cannot go in a circle.
    """
    banned: list[Move] = []
    while len((plan := search(view, EXPANSIONS, variation, banned)).first_step) > 1:
        slide = plan.first_step[0]
        following = search(view.after(slide), EXPANSIONS, variation)
        step = (slide, *following.first_step)
        if len(step) == 2 and step in steps(view):
            return Plan((slide, *following.moves), following.odds, following.end, step)
        banned.append(slide)
    return plan
