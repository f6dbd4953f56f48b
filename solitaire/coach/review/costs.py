"""What a move costs, where too many cards are unseen to count.

Two plans are played out on the same shuffles, so that most of the luck cancels. It stops as soon
as the result is clear, and names a cost only if chance could hardly have given it.
"""

import math
from typing import NamedTuple

from solitaire.coach.answers import HOPELESS, MISTAKE_COST, SLIP_COST
from solitaire.coach.odds import Checker, estimate
from solitaire.core.searches import Plan
from solitaire.core.verdict import Verdict
from solitaire.core.weights import calibration_of

_SURE, _FAIRLY_SURE = 2.33, 1.64  # In standard errors: wrong once in 100 times, and once in 20.
_WORTH_A_LOOK = 0.03  # A smaller fall in the odds is not played out.
_FIRST_LOOK = 24  # In pairs.
_MOST_WORK, _ROUGH_WORK = 750_000, 80_000
_BELOW = 0.001


class _Tally(NamedTuple):
    fall: float  # How far the odds fall.
    worth: float  # So many pairs of play-outs would be as exact as that estimate.
    pairs: int = 0
    gained: int = 0  # The shuffles that only the better plan wins.
    lost: int = 0  # Those that only the played one wins.

    @property
    def cost(self) -> float:
        return (self.gained - self.lost + self.worth * self.fall) / (self.pairs + self.worth)

    @property
    def error(self) -> float:
        """One more differing pair is assumed, so that a few equal ones prove nothing."""
        spread = (
            self.gained + self.lost + 1 - (self.gained - self.lost) ** 2 / self.pairs
        ) / self.pairs
        return math.sqrt(spread / (self.pairs + self.worth))

    @property
    def is_sure(self) -> bool:
        """Whether it is sure that the move is more than a slip's least cost worse."""
        return self.cost - _SURE * self.error > SLIP_COST

    @property
    def is_slip(self) -> bool:
        return self.cost - _FAIRLY_SURE * self.error > 0

    @property
    def is_clear(self) -> bool:
        """Whether more play-outs would hardly change its label."""
        if self.pairs < _FIRST_LOOK:
            return False
        if self.cost + self.error < MISTAKE_COST:
            return self.is_slip or self.cost < _WORTH_A_LOOK
        return self.is_sure and self.cost - _FAIRLY_SURE * self.error >= MISTAKE_COST

    def shown_cost(self) -> float:
        """What has not been shown stays below the label that would need it."""
        # The fall in the odds is what the player sees, so the cost keeps as near to it as it may.
        cost = min(max(self.fall, self.cost - self.error), self.cost + self.error)
        if self.is_sure:
            return cost
        return min(cost, (MISTAKE_COST if self.is_slip else SLIP_COST) - _BELOW)


def cost_of(played: Plan, better: Plan, checker: Checker) -> float:
    """How much more often the better plan wins."""
    before = checker.odds_of_plan(better)
    if before.share < SLIP_COST:
        return 0.0
    if checker.is_sparing and estimate(better.end) - estimate(played.end) < _WORTH_A_LOOK:
        return 0.0
    after = checker.odds_of_plan(played)
    fall = before.share - after.share
    if fall < _WORTH_A_LOOK:
        return min(max(0.0, fall), SLIP_COST - _BELOW)
    if not played.moves or (
        after.share < HOPELESS and before.error and fall > _SURE * before.error
    ):
        return fall  # The play-outs have won before the move, and nothing wins after it.
    # The network's errors cancel between two plans that it finds alike, and only there.
    worth = 2 * calibration_of(better.end.variant).worth / (1 + (fall / MISTAKE_COST) ** 2)
    tally, work = _Tally(fall, worth), 0
    while not tally.is_clear and work <= (_ROUGH_WORK if checker.is_sparing else _MOST_WORK):
        ours, theirs = (checker.play_out(plan.end, tally.pairs) for plan in (better, played))
        work += ours.work + theirs.work
        # A move is not blamed for an ending that the solver could not decide.
        tally = tally._replace(
            pairs=tally.pairs + 1,
            gained=tally.gained + (ours.won and theirs.verdict is Verdict.UNWINNABLE),
            lost=tally.lost + (theirs.won and not ours.won),
        )
    return max(0.0, tally.shown_cost())
