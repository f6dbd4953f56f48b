"""The one figure of a position: how often the coach wins from it.

Where the network's estimate is known to be good, it stands if a few play-outs agree with it.
Anywhere else, play-outs are added until they give the figure themselves. Shuffles are numbered, so
the figure depends on the view alone, and two plans are played on the same ones.
"""

import math
from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from solitaire.coach.counting import MOST_COUNTED, PROOF_BUDGET, closing_odds, exact_odds
from solitaire.coach.planner import best_plan
from solitaire.core.searches import Handover, Outcome, Plan, play_out, score, shuffled, solve
from solitaire.core.verdict import Verdict
from solitaire.core.view import View, view_of
from solitaire.core.weights import calibration_of
from solitaire.engine.position import Position

# At this score the network is almost never wrong, so the solver may finish although it peeks.
HANDOVER = Handover(unseen=MOST_COUNTED, score=6, budget=150_000)

_ROUGH_HANDOVER = HANDOVER._replace(budget=15_000)
_LONG_HANDOVER, _LONG_PLAY_OUTS = HANDOVER._replace(budget=PROOF_BUDGET), 2

# In units of the core's work, of which a second holds about seven million.
MOVE_ALLOWANCE, REVIEW_ALLOWANCE = 3_000_000, 12_000_000
_MOST_WORK, _CHECKING_WORK, _ROUGH_WORK = 800_000, 80_000, 40_000  # For one figure.

_WANTED_ERROR = 0.06  # A standard error.
# An estimate is checked by so many play-outs for each deck, which must be within so many errors.
_CHECKS, _SURPRISE = 8, 2.8
_GUESS_WORTH = 2  # An estimate that does not stand still counts as so many play-outs.
_HOPE_SHUFFLES, _HOPE_BUDGET, _MOST_UNDECIDED = 24, 15_000, 2
_NO_HOPE = 0.01

# Called between play-outs. It raises an exception if the answer is no longer wanted.
Checkpoint = Callable[[], None]


class Odds(NamedTuple):
    share: float
    error: float = 0.0  # The standard error that chance in the play-outs has left in it.
    is_undecided: bool = False  # Then its play-outs have shown neither hope nor a loss.


def estimate(end: View) -> float:
    """The network's odds at the end of a plan."""
    slope, offset, _ = calibration_of(end.variant)
    log_odds = max(-30, slope * score(end) + offset)
    # Rounded, since the last digits of exp differ between systems.
    return round(1 / (1 + math.exp(-log_odds)), 6)


@lru_cache(maxsize=4096)
def played_out(end: View, shuffle: int, handover: Handover = HANDOVER) -> Outcome:
    return play_out(end, shuffled(end, shuffle), handover)


@lru_cache(maxsize=512)
def _search_for_hope(end: View) -> Outcome:
    """UNWINNABLE if not even a player who saw every card could win one of some shuffles."""
    work = undecided = 0
    for shuffle in range(_HOPE_SHUFFLES):
        outcome = solve(end, shuffled(end, shuffle), _HOPE_BUDGET)
        work, undecided = work + outcome.work, undecided + (outcome.verdict is Verdict.UNKNOWN)
        if outcome.won or undecided == _MOST_UNDECIDED:
            return Outcome(outcome.verdict, work)
    return Outcome(Verdict.UNWINNABLE, work)


class Checker:
    """Works out the odds for one hint, verdict or review, within an allowance of work."""

    def __init__(self, allowance: float, checkpoint: Checkpoint = lambda: None) -> None:
        self.checkpoint, self._allowance = checkpoint, allowance
        self._paid_for: set[tuple[View, int | None]] = set()
        self._figures: dict[View, Odds] = {}

    @property
    def is_sparing(self) -> bool:
        """Once the allowance is spent, its figures are rough."""
        return self._allowance < 0

    def _pay(self, end: View, shuffle: int | None, outcome: Outcome) -> Outcome:
        """An answer from a cache costs the same, so a review does not depend on earlier ones."""
        self.checkpoint()
        if (end, shuffle) not in self._paid_for:
            self._paid_for.add((end, shuffle))
            self._allowance -= outcome.work
        return outcome

    def play_out(self, end: View, shuffle: int, handover: Handover | None = None) -> Outcome:
        handover = handover or (_ROUGH_HANDOVER if self.is_sparing else HANDOVER)
        return self._pay(end, shuffle, played_out(end, shuffle, handover))

    def odds_of(self, view: View) -> Odds:
        if view.won:
            return Odds(1.0)
        plan = best_plan(view)
        if view.unseen_count > MOST_COUNTED or not plan.moves:
            return self.odds_of_plan(plan)
        bounds = exact_odds(view) if view.is_known else closing_odds(plan.end)
        if bounds.least == bounds.most:
            return Odds(bounds.nearest(0))
        return Odds(exact_odds(view).nearest(self.odds_of_plan(plan).share))

    def odds_of_plan(self, plan: Plan) -> Odds:
        """Where too many cards are unseen to count, or the count has run out of budget."""
        end = plan.end
        if not plan.moves or not (end.stock_move or end.turning_pile is not None):
            return Odds(0.0)
        if end not in self._figures:
            self._figures[end] = self._checked_odds(end)
        return self._figures[end]

    def _checked_odds(self, end: View) -> Odds:
        guess, worth = estimate(end), calibration_of(end.variant).worth
        hope = self._pay(end, None, _search_for_hope(end))
        if hope.verdict is Verdict.UNWINNABLE:
            return Odds(min(guess, _NO_HOPE))
        may_stand = _error(guess, worth) <= _WANTED_ERROR
        tally, work = Counter[Verdict](), 0
        while True:
            outcome = self.play_out(end, tally.total())
            tally[outcome.verdict] += 1
            work += outcome.work
            most_work = _ROUGH_WORK if self.is_sparing else _MOST_WORK
            if may_stand and _agrees(tally, guess):
                is_checked = tally.total() >= _CHECKS * end.variant.decks
                if is_checked or work > min(most_work, _CHECKING_WORK):
                    return Odds(guess)
                continue
            only_losses = tally[Verdict.UNWINNABLE] and not (hope.won or tally[Verdict.WINNABLE])
            odds = _blended(tally, guess, is_rough=self.is_sparing and not only_losses)
            if odds.error <= _WANTED_ERROR or work > most_work:
                break
        if odds.is_undecided and not self.is_sparing:
            return self._odds_by_long_play_outs(end, guess, first_shuffle=tally.total())
        return odds

    def _odds_by_long_play_outs(self, end: View, guess: float, first_shuffle: int) -> Odds:
        """In these the solver has as much time as it has for a hint."""
        shuffles = range(first_shuffle, first_shuffle + _LONG_PLAY_OUTS)
        tally = Counter(self.play_out(end, each, _LONG_HANDOVER).verdict for each in shuffles)
        return _blended(tally, guess, is_rough=_is_undecided(tally))


def _is_undecided(tally: Counter[Verdict]) -> bool:
    """None is won and most are undecided. The hints win about half of such positions."""
    return not tally[Verdict.WINNABLE] and tally[Verdict.UNKNOWN] > tally[Verdict.UNWINNABLE]


def _agrees(tally: Counter[Verdict], guess: float) -> bool:
    expected = tally.total() * guess
    return abs(tally[Verdict.WINNABLE] - expected) <= _SURPRISE * math.sqrt(expected * (1 - guess))


def _blended(tally: Counter[Verdict], guess: float, is_rough: bool) -> Odds:
    """An undecided play-out counts for nothing, or if the solver had little time, as half won."""
    halves = tally[Verdict.UNKNOWN] / 2 if is_rough else 0
    wins, losses = tally[Verdict.WINNABLE] + halves, tally[Verdict.UNWINNABLE] + halves
    # One more win and loss are assumed, so that a short run of either proves little.
    cautious_share = (wins + 1) / (wins + losses + 2)
    if not wins and not is_rough:
        return Odds(min(guess, _NO_HOPE), _error(cautious_share, losses), _is_undecided(tally))
    share = (wins + _GUESS_WORTH * guess) / (wins + losses + _GUESS_WORTH)
    error = _error(cautious_share, wins + losses + _GUESS_WORTH)
    return Odds(round(share, 6), error, _is_undecided(tally))


def odds_in(position: Position, checkpoint: Checkpoint = lambda: None) -> float:
    return Checker(MOVE_ALLOWANCE, checkpoint).odds_of(view_of(position)).share


def _error(share: float, games: float) -> float:
    return math.sqrt(share * (1 - share) / (games + 1))
