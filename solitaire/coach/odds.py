"""A position's odds: how often the coach wins from it, over all the ways the unseen cards may lie.

Hints, the status line, the tutor, reviews and puzzles all take their figures from here. A figure
depends on the view alone, so they always agree.
"""

from functools import lru_cache

from solitaire.coach.answers import CERTAIN_LOSS, CERTAIN_WIN, UNDECIDED, Estimate
from solitaire.coach.counting import MOST_COUNTED, PLACINGS, closing_odds, proof_of
from solitaire.coach.planner import best_plan, end_of_move, end_of_turn
from solitaire.coach.sampling import RunningMean, ShuffleResult, played_out, sample
from solitaire.core.searches import chance_of, expected_score
from solitaire.core.verdict import Verdict
from solitaire.core.view import View
from solitaire.core.weights import calibration_of
from solitaire.engine.moves import Move

# A standard error, as a share. With it, fewer than one figure in 100 is 20 points out by chance.
WANTED_ERROR = 0.05

# In play-outs. The network can overlook that a game is lost, so its opinion is dropped if every
# play-out is lost. They go on to this many: odds of 20 % lose them all once in 1,000 times.
LOSSES_FOR_NO_HOPE = 32
NO_HOPE = 0.01  # The odds then. They are not 0, since nothing has been proven.

# A cost is checked on shuffles from this number on, which no budget lets the odds reach. A cost
# that came out large by chance would come out large again on the same shuffles.
FIRST_CHECKING_SHUFFLE = 1_000_000


@lru_cache(maxsize=256)
def odds_of(view: View) -> Estimate:
    """The odds when it is the player's turn."""
    if not view.is_known:
        end = _end_of_hints(view)
        return _odds_before_a_card(end) if end else CERTAIN_LOSS
    verdict = proof_of(view).verdict
    if verdict is Verdict.UNKNOWN:
        return UNDECIDED
    return CERTAIN_WIN if verdict is Verdict.WINNABLE else CERTAIN_LOSS


def odds_after(view: View, move: Move) -> Estimate:
    """The odds after the move, but before any card that it shows is seen."""
    if not view.shows_a_card(move):
        return odds_of(view.after(move))
    end = end_of_move(view, move)
    return odds_of(end.next_views()[0]) if view.is_known else _odds_before_a_card(end)


def _end_of_hints(view: View) -> View | None:
    moves = best_plan(view).moves
    return end_of_turn(view, moves[0]) if moves else None


@lru_cache(maxsize=256)
def _odds_before_a_card(end: View) -> Estimate:
    """The odds at the end of a plan: counted if that can be done, and otherwise sampled."""
    if end.unseen_count <= MOST_COUNTED:
        least, most = closing_odds(end)
        if least == most:
            return Estimate.exactly(round(least / PLACINGS, 6))
    tally, has_hope = RunningMean(lowest=0), False
    tally.assume(network_odds(end), games=calibration_of(end.variant).worth)

    def result_on(shuffle: int) -> ShuffleResult:
        nonlocal has_hope
        result = _result_of(end, shuffle)
        has_hope |= result.most > 0
        return result

    def is_enough() -> bool:
        return tally.error <= WANTED_ERROR if has_hope else tally.count == LOSSES_FOR_NO_HOPE

    sample(tally, result_on, is_enough)
    odds = tally.odds
    return odds if has_hope else Estimate(min(odds.value, NO_HOPE), 0, odds.most)


def network_odds(end: View) -> float:
    """The network's opinion of the end of a plan, from which the sampling starts."""
    slope, offset, _worth = calibration_of(end.variant)
    return chance_of(slope * expected_score(end) + offset)


def _result_of(end: View, shuffle: int) -> ShuffleResult:
    outcome = played_out(end, shuffle)
    return ShuffleResult(outcome.won, outcome.verdict is not Verdict.UNWINNABLE, outcome.work)


def cost_bounds(view: View, move: Move, threshold: float) -> tuple[float, float]:
    """The least and the most by which the coach's plan wins more often than the move.

    Both are played out on the same fresh shuffles, so that most of the luck cancels, until the
    cost is shown to lie above the threshold or below it.
    """
    before, after = odds_of(view), odds_after(view, move)
    if view.is_known or (before.is_exact and after.is_exact):
        cost = before.minus(after)
        return cost.least, cost.most
    better, played = _end_of_hints(view), end_of_turn(view, move)
    tally = RunningMean(lowest=-1)

    def result_of(end: View | None, shuffle: int) -> ShuffleResult:
        if end is None:
            return ShuffleResult(0, 0, work=0)
        return _result_of(end, FIRST_CHECKING_SHUFFLE + shuffle)

    def gain_on(shuffle: int) -> ShuffleResult:
        ours, theirs = result_of(better, shuffle), result_of(played, shuffle)
        work = (ours.work + theirs.work) // 2  # So each of the two plans has a whole budget.
        return ShuffleResult(ours.least - theirs.most, ours.most - theirs.least, work)

    def is_enough() -> bool:
        least, most = tally.bounds
        return least > threshold or most < threshold

    sample(tally, gain_on, is_enough)
    return tally.bounds
