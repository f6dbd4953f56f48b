"""Checks the network's estimates by playing games out, on shuffles of the unseen cards.

Two plans are played on the same shuffles, so that most of the luck cancels. It stops as soon as
the result is clear, and names a cost only if chance could hardly have given it.

The quick solver leaves a few endings undecided, and about half of those can be won. A move must not
be blamed for making the solver's work harder. So such endings never make a slip, and they make a
mistake only if the whole coach really loses one of them.
"""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from solitaire.coach import compiled
from solitaire.coach.compiled import Batch
from solitaire.coach.counting import proof_of
from solitaire.coach.judgement import BLUNDER_COST, MISTAKE_COST, SLIP_COST
from solitaire.coach.network import ONE
from solitaire.coach.planner import best_plan
from solitaire.coach.search import EXPANSIONS, Plan
from solitaire.coach.view import View
from solitaire.engine.variants import Variant
from solitaire.solver.verdict import Verdict

BATCH = 16
_SETTLED = 6 * ONE  # At this score the network is almost never wrong, and a play-out stops.
_ENDING_BUDGET = 2500  # In states.
_SURE, _FAIRLY_SURE = 2.33, 1.64  # In standard errors: wrong once in 100 times, and once in 20.
_ESTIMATE_WEIGHT = 24  # The network's odds are worth about so many play-outs.
_FAR_OUT = 3
_UNDECIDED_TRIED = 3  # If the whole coach wins so many in a row, none counts as lost.
_BELOW = 0.001
_ALL_LOST = Batch(won=0, undecided=0, work=0)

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


def shuffles_in(bits: int, first: int) -> list[int]:
    """The numbers of those that are set in one of a batch's masks."""
    return [first + bit for bit in range(BATCH) if bits >> bit & 1]


def _coach_wins(end: View, shuffle: int, checkpoint: Checkpoint) -> bool:
    """One play-out with counting and the full solver. It takes up to a few seconds."""
    placing = list(compiled.placing(end, shuffle))
    while True:
        pile = end.turning_pile
        if pile is None and not end.has_unseen_stock:
            return False  # The plan shows no card, so the game is stuck.
        next_shown = -1 if pile is None else sum(end.hidden[: pile + 1]) - 1
        view = end.shown(placing.pop(next_shown))
        checkpoint()
        if not view.has_unseen:
            return proof_of(view).verdict is Verdict.WINNABLE
        if not (plan := best_plan(view)).moves:
            return False
        end = plan.end


class _Tally(NamedTuple):
    games: int = 0
    gained: int = 0  # The shuffles that only the better plan wins.
    lost: int = 0  # Those that only the played one wins.

    @property
    def cost(self) -> float:
        return (self.gained - self.lost) / self.games

    @property
    def error(self) -> float:
        """One more differing game is assumed, so that a few equal games prove nothing."""
        return math.sqrt(self.gained + self.lost + 1 - self.games * self.cost**2) / self.games

    def shown_cost(self, suspected: float) -> float:
        """What the play-outs have not shown stays below a slip."""
        if self.cost - _SURE * self.error > SLIP_COST:
            return round(self.cost, 6)
        if self.cost - _FAIRLY_SURE * self.error > 0:
            return round(min(self.cost, MISTAKE_COST - _BELOW), 6)
        weight = 4 * _ESTIMATE_WEIGHT  # Its errors cancel between two plans that are so alike.
        blended = (self.gained - self.lost + weight * suspected) / (self.games + weight)
        return round(min(max(0.0, blended), SLIP_COST - _BELOW), 6)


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

    def _batch(self, plan: Plan, first: int) -> Batch:
        if not plan.moves:
            return _ALL_LOST
        self.checkpoint()
        batch = batch_of(plan.end, first)
        if (plan.end, first) not in self._done:
            self._done.add((plan.end, first))
            self._work += batch.work
        return batch

    def odds(self, plan: Plan) -> float:
        """The network's odds stand unless the play-outs disagree, since those are noisy."""
        estimate, won, games = plan.odds, 0.0, 0
        while True:
            batch = self._batch(plan, games)
            wins, undecided = batch.won.bit_count(), batch.undecided.bit_count()
            # Where many shuffles are plainly won, most of the undecided ones can be won too.
            won += wins + undecided * wins / BATCH
            games += BATCH
            expected = games * estimate
            errors = abs(won - expected) / math.sqrt(expected * (1 - estimate) + 0.25)
            if errors <= _FAIRLY_SURE:
                return estimate
            if games >= self._effort.odds or (not won and errors > _FAR_OUT):
                # The further out the network is, the less it is worth.
                weight = _ESTIMATE_WEIGHT / (1 + (errors / _FAR_OUT) ** 8)
                return round((won + weight * estimate) / (games + weight), 6)

    def cost(self, better: Plan, played: Plan) -> float:
        """How much more often the better plan wins."""
        effort, suspected = self._effort, better.odds - played.odds
        if not self._batch(better, 0).won:
            return 0.0  # There is next to nothing left to lose.
        tally, undecided = _Tally(), []
        while not _is_clear(tally, effort, suspected):
            ours, theirs = self._batch(better, tally.games), self._batch(played, tally.games)
            undecided += shuffles_in(ours.won & theirs.undecided, tally.games)
            tally = _Tally(
                games=tally.games + BATCH,
                gained=tally.gained + (ours.won & ~theirs.won).bit_count(),
                lost=tally.lost + (theirs.won & ~ours.won).bit_count(),
            )
        cost = tally.shown_cost(suspected)
        if cost >= MISTAKE_COST and not all(
            _coach_wins(played.end, shuffle, self.checkpoint)
            for shuffle in undecided[:_UNDECIDED_TRIED]
        ):
            return cost
        return tally._replace(gained=tally.gained - len(undecided)).shown_cost(suspected)


def _is_clear(tally: _Tally, effort: _Effort, suspected: float) -> bool:
    """Whether no more play-outs are wanted."""
    if not tally.games:
        return False
    cost, error = tally.cost, tally.error
    if tally.games >= 4 * BATCH and cost - _SURE * error >= MISTAKE_COST:
        return True
    sought = BLUNDER_COST if effort is _SPARING else MISTAKE_COST
    if cost + _FAIRLY_SURE * error > 1.25 * sought:
        return tally.games >= effort.mistake
    may_be_slip = max(suspected, cost - error) >= SLIP_COST and cost + error > 2 * SLIP_COST
    return tally.games >= (effort.slip if may_be_slip else effort.first_look)
