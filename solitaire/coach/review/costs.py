"""What a move costs, where too many cards are unseen to count.

Two plans are played out on the same shuffles, so that most of the luck cancels. It stops as soon
as the result is clear, and names a cost only if chance could hardly have given it.
"""

import math
from typing import NamedTuple

from solitaire.coach.answers import HOPELESS, MISTAKE_COST, SLIP_COST
from solitaire.coach.odds import Checker, Odds, estimate
from solitaire.core.searches import Plan
from solitaire.core.verdict import Verdict

_SURE, _FAIRLY_SURE = 2.33, 1.64  # In standard errors: wrong once in 100 times, and once in 20.
_WORTH_A_LOOK = 0.03  # A smaller fall in the odds is not played out.
_FIRST_LOOK = 24  # In pairs.
_MOST_WORK, _ROUGH_WORK = 750_000, 80_000
# A slip takes hundreds of pairs to show. Only a move that the network marks down so far gets them.
_LIKELY_SLIP, _SLIP_WORK = 0.07, 3_000_000
_OVERRATING = 0.05
_BELOW = 0.001


class _Tally(NamedTuple):
    expected: float  # The cost that the fall in the odds suggests.
    trust: float  # One over the variance of that. It is 0 if the same play-outs gave the odds.
    pairs: int = 0
    gained: int = 0  # The shuffles that only the better plan wins.
    lost: int = 0  # Those that only the played one wins.

    @property
    def _spread(self) -> float:
        """One pair's variance. One more differing pair is assumed, so a few equal prove nothing."""
        mean = (self.gained - self.lost) / self.pairs
        return (self.gained + self.lost + 1) / self.pairs - mean**2

    @property
    def cost(self) -> float:
        worth = self.trust * self._spread  # In pairs.
        return (self.gained - self.lost + worth * self.expected) / (self.pairs + worth)

    @property
    def error(self) -> float:
        return 1 / math.sqrt(self.pairs / self._spread + self.trust)

    @property
    def is_sure(self) -> bool:
        """Whether it is sure that the move is more than a slip's least cost worse."""
        return self.cost - _SURE * self.error > SLIP_COST

    @property
    def is_slip(self) -> bool:
        return self.gained > self.lost + 1 and self.cost - _FAIRLY_SURE * self.error > 0

    def is_clear(self, is_likely_slip: bool) -> bool:
        """Whether more play-outs would hardly change its label."""
        if self.pairs < _FIRST_LOOK:
            return False
        if self.cost + self.error < MISTAKE_COST:
            return self.is_slip or self.cost + self.error * is_likely_slip < _WORTH_A_LOOK
        return self.is_sure and self.cost - _FAIRLY_SURE * self.error >= MISTAKE_COST

    def shown_cost(self) -> float:
        """What has not been shown stays below the label that would need it."""
        cost = self.cost
        if self.is_sure or not self.trust:
            # The player sees the odds fall, so the cost keeps as near to that as it may.
            cost = min(max(self.expected, cost - self.error), cost + self.error)
        if self.is_sure:
            return cost
        return min(cost, (MISTAKE_COST if self.is_slip else SLIP_COST) - _BELOW)


def _first_guess(before: Odds, after: Odds) -> _Tally:
    fall = before.share - after.share
    if before.error or after.error or after.share < HOPELESS:
        return _Tally(fall, trust=0)
    # Both figures are the network's. It chose the better plan, so it tends to overrate that one.
    expected = max(fall / 2, fall - _OVERRATING)
    # Its errors cancel between two plans that it finds alike, and only there.
    return _Tally(expected, trust=(0.02 + 0.5 * abs(expected)) ** -2)


def cost_of(played: Plan, better: Plan, checker: Checker) -> float:
    """How much more often the better plan wins."""
    before = checker.odds_of_plan(better)
    if before.share < SLIP_COST:
        return 0.0
    if checker.is_sparing and estimate(better.end) - estimate(played.end) < _WORTH_A_LOOK:
        return 0.0
    after = checker.odds_of_plan(played)
    fall = before.share - after.share
    tally, work = _first_guess(before, after), 0
    if fall < _WORTH_A_LOOK:
        return min(max(0.0, tally.expected), SLIP_COST - _BELOW)
    is_played_out = before.error and fall > _SURE * math.hypot(before.error, after.error)
    ends_hope = not played.moves or (after.share < HOPELESS and is_played_out)
    if ends_hope and not (before.is_undecided or after.is_undecided):
        return fall  # The play-outs have won before the move, and nothing wins after it.
    is_likely_slip = bool(tally.trust) and fall >= _LIKELY_SLIP
    while not tally.is_clear(is_likely_slip):
        most_work = (
            _SLIP_WORK if is_likely_slip and not (tally.pairs and tally.is_slip) else _MOST_WORK
        )
        if work > (_ROUGH_WORK if checker.is_sparing else most_work):
            break
        ours, theirs = (checker.play_out(plan.end, tally.pairs) for plan in (better, played))
        work += ours.work + theirs.work
        # A move is not blamed for an ending that the solver could not decide.
        tally = tally._replace(
            pairs=tally.pairs + 1,
            gained=tally.gained + (ours.won and theirs.verdict is Verdict.UNWINNABLE),
            lost=tally.lost + (theirs.won and not ours.won),
        )
    return max(0.0, tally.shown_cost())
