"""A position's odds: how often the coach wins from it, over all the ways the unseen cards may lie.

Hints, the status line, the tutor, reviews and puzzles all take their figures from here. A figure
depends on the view alone, so they always agree.
"""

from functools import lru_cache

from solitaire.coach.answers import CERTAIN_LOSS, CERTAIN_WIN, UNDECIDED, Estimate
from solitaire.coach.counting import MOST_COUNTED, PLACINGS, closing_odds, proof_of
from solitaire.coach.planner import best_plan, follow_hints_to_reveal, view_before_reveal
from solitaire.coach.sampling import RunningMean, ShuffleResult, played_out, sample_until
from solitaire.core.searches import chance_of, expected_score
from solitaire.core.verdict import Verdict
from solitaire.core.view import View
from solitaire.core.weights import calibration_of
from solitaire.engine.moves import Move

# A standard error, as a share. With it, fewer than one figure in 100 is 20 points out by chance.
TARGET_STANDARD_ERROR = 0.05

# In play-outs. The network can overlook that a game is lost, so its opinion is dropped if every
# play-out is lost. They go on to this many: odds of 20 % lose them all once in 1,000 times.
LOSSES_TO_DROP_PRIOR = 32
MAX_ODDS_IF_ALL_LOST = 0.01  # The odds then. They are not 0, since nothing has been proven.

# A cost is checked on shuffles from this number on, which no budget lets the odds reach. A cost
# that came out large by chance would come out large again on the same shuffles.
FIRST_COST_CHECK_SHUFFLE = 1_000_000


@lru_cache(maxsize=256)
def odds_of(view: View) -> Estimate:
    """The odds when it is the player's turn."""
    if not view.is_known:
        end = _hinted_view_before_reveal(view)
        return _odds_before_reveal(end) if end else CERTAIN_LOSS
    verdict = proof_of(view).verdict
    if verdict is Verdict.UNKNOWN:
        return UNDECIDED
    return CERTAIN_WIN if verdict is Verdict.WINNABLE else CERTAIN_LOSS


def odds_after(view: View, move: Move) -> Estimate:
    """The odds after the move, but before any card that it shows is seen."""
    if not view.shows_a_card(move):
        return odds_of(view.after(move))
    end = view_before_reveal(view, move)
    return odds_of(end.next_views()[0]) if view.is_known else _odds_before_reveal(end)


def _hinted_view_before_reveal(view: View) -> View | None:
    moves = best_plan(view).moves
    return follow_hints_to_reveal(view, moves[0]) if moves else None


@lru_cache(maxsize=256)
def _odds_before_reveal(end: View) -> Estimate:
    """The odds at the end of a plan: counted if that can be done, and otherwise sampled."""
    if end.unseen_count <= MOST_COUNTED:
        lower, upper = closing_odds(end)
        if lower == upper:
            return Estimate.exactly(round(lower / PLACINGS, 6))
    running_mean, may_be_won = RunningMean(lowest=0), False
    running_mean.add_prior(network_odds(end), weight=calibration_of(end.variant).worth)

    def result_on(shuffle: int) -> ShuffleResult:
        nonlocal may_be_won
        result = _play_out_result(end, shuffle)
        may_be_won |= result.upper > 0
        return result

    def is_enough() -> bool:
        return (
            running_mean.standard_error <= TARGET_STANDARD_ERROR
            if may_be_won
            else running_mean.count == LOSSES_TO_DROP_PRIOR
        )

    sample_until(running_mean, result_on, is_enough)
    odds = running_mean.odds
    return odds if may_be_won else Estimate(min(odds.value, MAX_ODDS_IF_ALL_LOST), 0, odds.upper)


def network_odds(end: View) -> float:
    """The network's opinion of the end of a plan, from which the sampling starts."""
    slope, offset, _worth = calibration_of(end.variant)
    return chance_of(slope * expected_score(end) + offset)


def _play_out_result(end: View, shuffle: int) -> ShuffleResult:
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
        return cost.lower, cost.upper
    better, played = _hinted_view_before_reveal(view), follow_hints_to_reveal(view, move)
    running_mean = RunningMean(lowest=-1)

    def result_of(end: View | None, shuffle: int) -> ShuffleResult:
        if end is None:
            return ShuffleResult(0, 0, work=0)
        return _play_out_result(end, FIRST_COST_CHECK_SHUFFLE + shuffle)

    def gain_on(shuffle: int) -> ShuffleResult:
        ours, theirs = result_of(better, shuffle), result_of(played, shuffle)
        work = (ours.work + theirs.work) // 2  # So each of the two plans has a whole budget.
        return ShuffleResult(ours.lower - theirs.upper, ours.upper - theirs.lower, work)

    def is_enough() -> bool:
        lower, upper = running_mean.bounds
        return lower > threshold or upper < threshold

    sample_until(running_mean, gain_on, is_enough)
    return running_mean.bounds
