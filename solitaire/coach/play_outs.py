"""Checks the network's estimates by playing games out, on shuffles of the unseen cards.

Two plans are played on the same shuffles, so that most of the luck cancels. It stops as soon as
the result is clear, and names a cost only if chance could hardly have given it.
"""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from solitaire.coach import compiled
from solitaire.coach.compiled import Batch
from solitaire.coach.judgement import BLUNDER_COST, MISTAKE_COST, SLIP_COST
from solitaire.coach.network import ONE
from solitaire.coach.search import EXPANSIONS, Plan
from solitaire.coach.view import View
from solitaire.engine.variants import Variant

BATCH = 16
_SETTLED = 6 * ONE  # At this score the network is almost never wrong, and a play-out stops.
_ENDING_BUDGET = 2500  # In states. An ending that is not decided within it counts as lost.
_SURE, _FAIRLY_SURE = 2.33, 1.64  # In standard errors: wrong once in 100 times, and once in 20.
_ESTIMATE_WEIGHT = 24  # The network's odds are worth about so many play-outs.
_FAR_OUT = 3
_BELOW = 0.001

# Called between batches. It raises an exception if the answer is no longer wanted.
Checkpoint = Callable[[], None]


class _Effort(NamedTuple):
    """The play-outs for each question."""

    first_look: int
    odds: int
    slip: int
    mistake: int


_ONE_DECK, _TWO_DECKS = _Effort(32, 128, 256, 640), _Effort(32, 48, 64, 192)
# Once a review has done this much work, it looks closely only at what may be a blunder.
_ALLOWANCE, _SPARING = 3_000_000, _Effort(16, 16, 16, 64)


@lru_cache(maxsize=4096)
def batch_of(end: View, first: int) -> Batch:
    """The shuffles from `first` on, played from the end of a plan."""
    # A narrower search than a hint's would miss long plans, and blame the move that puts one off.
    return compiled.play_outs(
        end, range(first, first + BATCH), EXPANSIONS, _SETTLED, _ENDING_BUDGET
    )


class PlayOuts:
    """Those of one review."""

    def __init__(self, variant: Variant, checkpoint: Checkpoint) -> None:
        self._variant, self.checkpoint = variant, checkpoint
        self._done: set[tuple[View, int]] = set()
        self._work = 0

    @property
    def _effort(self) -> _Effort:
        if self._work > _ALLOWANCE:
            return _SPARING
        return _ONE_DECK if self._variant.decks == 1 else _TWO_DECKS

    def _won(self, plan: Plan, first: int) -> int:
        if not plan.moves:
            return 0
        self.checkpoint()
        batch = batch_of(plan.end, first)
        if (plan.end, first) not in self._done:
            self._done.add((plan.end, first))
            self._work += batch.work
        return batch.won

    def odds(self, plan: Plan) -> float:
        """The network's odds stand unless the play-outs disagree, since those are noisy."""
        estimate, won, games = plan.odds, 0, 0
        while True:
            won, games = won + self._won(plan, games).bit_count(), games + BATCH
            expected = games * estimate
            errors = abs(won - expected) / math.sqrt(expected * (1 - estimate) + 0.25)
            if errors <= _FAIRLY_SURE:
                return estimate
            if games >= self._effort.odds or (not won and errors > _FAR_OUT):
                # The further out the network is, the less it is worth.
                weight = _ESTIMATE_WEIGHT / (1 + (errors / _FAR_OUT) ** 8)
                return round((won + weight * estimate) / (games + weight), 6)

    def cost(self, better: Plan, played: Plan) -> float:
        """How much more often the better plan wins. What is not shown stays below a slip."""
        effort, suspected = self._effort, better.odds - played.odds
        sought = BLUNDER_COST if effort is _SPARING else MISTAKE_COST
        gained = lost = games = 0
        while True:
            ours = self._won(better, games)
            if not (ours or games):
                return 0.0  # There is next to nothing left to lose.
            theirs = self._won(played, games)
            games += BATCH
            gained += (ours & ~theirs).bit_count()
            lost += (theirs & ~ours).bit_count()
            cost = (gained - lost) / games
            # One more differing game is assumed, so that a few equal games prove nothing.
            error = math.sqrt(gained + lost + 1 - games * cost**2) / games
            if games >= 4 * BATCH and cost - _SURE * error >= MISTAKE_COST:
                break
            may_be_mistake = cost + _FAIRLY_SURE * error > 1.25 * sought
            may_be_slip = max(suspected, cost - error) >= SLIP_COST and cost + error > 2 * SLIP_COST
            wanted = effort.slip if may_be_slip else effort.first_look
            if games >= (effort.mistake if may_be_mistake else wanted):
                break
        if cost - _SURE * error > SLIP_COST:
            return round(cost, 6)
        if cost - _FAIRLY_SURE * error > 0:
            return round(min(cost, MISTAKE_COST - _BELOW), 6)
        weight = 4 * _ESTIMATE_WEIGHT  # Its errors cancel between two plans that are so alike.
        blended = (gained - lost + weight * suspected) / (games + weight)
        return round(min(max(0.0, blended), SLIP_COST - _BELOW), 6)
