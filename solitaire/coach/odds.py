"""Computes a position's *odds*: the chance that following the coach's hints wins from it.

The chance is taken over all *arrangements*: the ways in which the unseen cards could lie. With at
most `MAX_COUNTED_CARDS` unseen it is counted exactly, if the search's budget allows. Otherwise the
score of a neural network is the prior, and *play-outs* refine it: games that the coach plays to the
end on a random arrangement, called a *shuffle*.

Every part of the program takes its odds from here. They depend only on the *view*, the part of a
position that the player can see, so all parts agree. In a *reveal*, an unseen card is turned up or
drawn. A *plan* is the moves up to and including the next one that reveals a card, and `end` is the
view just before that reveal. The *budget* is `ANSWER_BUDGET`, a count of *work*, whose unit is
about one state of the solver's search.
"""

from functools import lru_cache

from solitaire.coach.answers import CERTAIN_LOSS, CERTAIN_WIN, UNDECIDED_ODDS, Estimate
from solitaire.coach.counting import (
    ALL_ARRANGEMENTS,
    MAX_COUNTED_CARDS,
    exact_odds_at_end,
    solve_known_view,
)
from solitaire.coach.planner import best_plan, follow_hints_to_reveal, view_before_reveal
from solitaire.coach.sampling import RunningMean, ShuffleResult, play_out_shuffle, sample_until
from solitaire.core.searches import chance_of, expected_score
from solitaire.core.verdict import Verdict
from solitaire.core.view import View
from solitaire.core.weights import calibration_of
from solitaire.engine.moves import Move

# Sampling stops once the standard error of the odds is this small, or sooner if the budget is
# spent. At this error, fewer than one estimate in 100 is out by 20 percentage points through
# chance.
TARGET_STANDARD_ERROR = 0.05

# The network can overlook that a game is lost, so its prior is overruled if every play-out is lost.
# While all are lost, sampling goes on up to this many play-outs, unless the budget is spent first.
# A position with true odds of 20 % loses them all only once in 1,000 times.
MAX_PLAY_OUTS_IF_ALL_LOST = 32
# The highest odds that are reported if every play-out is lost. Not 0, since no loss is proven.
MAX_ODDS_IF_ALL_LOST = 0.01

# `cost_bounds` uses the shuffles from this number on, which sampling the odds never reaches. It
# checks a move's cost, estimated from the odds, before the move is called bad. That needs fresh
# shuffles: a cost that came out large by chance would do so again on the same ones.
FIRST_COST_CHECK_SHUFFLE = 1_000_000


@lru_cache(maxsize=256)
def odds_of(view: View) -> Estimate:
    """Return the chance of winning from this view, with the player to move.

    If the hints run out before the next reveal, it is `CERTAIN_LOSS` even without a proof.
    """
    if not view.is_known:
        end = _hinted_view_before_reveal(view)
        return _odds_before_reveal(end) if end else CERTAIN_LOSS
    verdict = solve_known_view(view).verdict
    if verdict is Verdict.UNKNOWN:
        return UNDECIDED_ODDS
    return CERTAIN_WIN if verdict is Verdict.WINNABLE else CERTAIN_LOSS


def odds_after(view: View, move: Move) -> Estimate:
    """Return the chance of winning after the move, but before any card that it reveals is seen."""
    if not view.shows_a_card(move):
        return odds_of(view.after(move))
    end = view_before_reveal(view, move)
    if view.is_known:  # The card to be revealed is known by elimination.
        return odds_of(end.next_views()[0])
    return _odds_before_reveal(end)


def _hinted_view_before_reveal(view: View) -> View | None:
    """Return the view that the hints reach just before the next reveal. None if they run out."""
    moves = best_plan(view).moves
    return follow_hints_to_reveal(view, moves[0]) if moves else None


@lru_cache(maxsize=256)
def _odds_before_reveal(end: View) -> Estimate:
    """Return the odds just before a reveal: counted exactly if possible, and otherwise sampled."""
    # Step 1. With few cards unseen, count the arrangements that are won.
    if end.unseen_count <= MAX_COUNTED_CARDS:
        min_wins, max_wins = exact_odds_at_end(end)
        if min_wins == max_wins:  # Otherwise the count ran out of budget.
            return Estimate.exactly(round(min_wins / ALL_ARRANGEMENTS, 6))

    # Step 2. Start from the network's estimate as a prior.
    running_mean = RunningMean(lowest=0)
    running_mean.add_prior(network_odds(end), weight=calibration_of(end.variant).prior_weight)

    # Step 3. Add play-outs.
    all_lost = True

    def result_on(shuffle: int) -> ShuffleResult:
        nonlocal all_lost
        result = _play_out_result(end, shuffle)
        if result.upper > 0:
            all_lost = False
        return result

    def is_enough() -> bool:
        if all_lost:
            return running_mean.count == MAX_PLAY_OUTS_IF_ALL_LOST
        return running_mean.standard_error <= TARGET_STANDARD_ERROR

    sample_until(running_mean, result_on, is_enough)

    # Step 4. If every play-out was lost, overrule the prior.
    odds = running_mean.odds
    if all_lost:
        return Estimate(min(odds.value, MAX_ODDS_IF_ALL_LOST), 0, odds.upper)
    return odds


def network_odds(end: View) -> float:
    """Return the network's calibrated chance of winning just before a reveal, with no play-outs."""
    calibration = calibration_of(end.variant)
    return chance_of(calibration.slope * expected_score(end) + calibration.offset)


def _play_out_result(end: View, shuffle: int) -> ShuffleResult:
    """Play out one shuffle. The result is 1 if won, 0 if lost, and from 0 to 1 if undecided."""
    outcome = play_out_shuffle(end, shuffle)
    may_be_won = outcome.verdict is not Verdict.UNWINNABLE
    return ShuffleResult(lower=int(outcome.won), upper=int(may_be_won), work=outcome.work)


def cost_bounds(view: View, move: Move, threshold: float) -> tuple[float, float]:
    """Return a lower and an upper bound on the move's *cost*: the chance of winning that it loses.

    The coach's plan and the move are played out on the same fresh shuffles, so that most of the
    luck cancels. Sampling stops once both bounds lie on one side of `threshold`, or the budget is
    spent.
    """
    before, after = odds_of(view), odds_after(view, move)
    if view.is_known or (before.is_exact and after.is_exact):
        cost = before.minus(after)
        return cost.lower, cost.upper
    hinted_end = _hinted_view_before_reveal(view)
    played_end = follow_hints_to_reveal(view, move)
    running_mean = RunningMean(lowest=-1)

    def result_of(end: View | None, shuffle: int) -> ShuffleResult:
        if end is None:  # The hints ran out before the next reveal, so the game is lost.
            return ShuffleResult(0, 0, work=0)
        return _play_out_result(end, FIRST_COST_CHECK_SHUFFLE + shuffle)

    def cost_on(shuffle: int) -> ShuffleResult:
        hinted, played = result_of(hinted_end, shuffle), result_of(played_end, shuffle)
        work = (hinted.work + played.work) // 2  # Halved, to give each plan a whole budget.
        return ShuffleResult(hinted.lower - played.upper, hinted.upper - played.lower, work)

    def is_enough() -> bool:
        lower, upper = running_mean.bounds
        return lower > threshold or upper < threshold

    sample_until(running_mean, cost_on, is_enough)
    return running_mean.bounds
