"""What makes a puzzle sound: its answer matters, and the game accepts its whole line."""

import math
import statistics
from functools import lru_cache

from solitaire.coach.answers import MIN_BLUNDER_COST, Judgement, Label
from solitaire.coach.counting import solve_known_view
from solitaire.coach.planner import plan_after
from solitaire.coach.review.judge import judge_move
from solitaire.coach.sampling import play_out_shuffle
from solitaire.core.verdict import Verdict
from solitaire.core.view import Moves, view_of
from solitaire.engine.moves import DRAW, Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply

# Shuffles are numbered. Each job here has its own, apart from the judge's.
FINDING_SHUFFLES, CONFIRMING_SHUFFLES, CHECKING_SHUFFLES = 10_000, 20_000, 30_000
SURE = 2.33  # In standard errors: wrong once in 100 times.
_BATCH, _MOST_SHUFFLES = 24, 312
_CONFIRMING_PAIRS, _CONFIRMED_GAIN = 128, 0.24


@lru_cache(maxsize=256)
def verdict_on(position: Position, move: Move) -> Judgement:
    return judge_move(position, move)


def is_good(position: Position, move: Move) -> bool:
    """Whether the game accepts it."""
    return verdict_on(position, move).label is Label.GOOD


def gains(position: Position, answer: Move, tempting: Move, shuffles: range) -> list[int]:
    """On each shuffle of the unseen cards: 1 if only the answer wins, -1 if only the other does."""
    view = view_of(position)
    if view.is_known:
        loses = solve_known_view(view.after(tempting)).verdict is Verdict.UNWINNABLE
        return [int(loses and solve_known_view(view.after(answer)).won)] * len(shuffles)
    good, bad = plan_after(view, answer).end, plan_after(view, tempting).end
    # A game that the solver could not decide counts against the puzzle.
    return [
        play_out_shuffle(good, n).won - (play_out_shuffle(bad, n).verdict is not Verdict.UNWINNABLE)
        for n in shuffles
    ]


def _surely_matters(position: Position, answer: Move, tempting: Move) -> bool:
    results = list[int]()
    for first in range(FINDING_SHUFFLES, FINDING_SHUFFLES + _MOST_SHUFFLES, _BATCH):
        results += gains(position, answer, tempting, range(first, first + _BATCH))
        gain, error = statistics.mean(results), statistics.stdev(results) / math.sqrt(len(results))
        if len(results) > _BATCH and gain - SURE * error >= MIN_BLUNDER_COST:
            return True
        if gain + error < 1.3 * MIN_BLUNDER_COST:
            break
    return False


def _is_confirmed(position: Position, answer: Move, tempting: Move) -> bool:
    """Of the thousands that are tried, a few pass the first test by luck."""
    shuffles = range(CONFIRMING_SHUFFLES, CONFIRMING_SHUFFLES + _CONFIRMING_PAIRS)
    return statistics.mean(gains(position, answer, tempting, shuffles)) >= _CONFIRMED_GAIN


def _is_accepted(position: Position, line: Moves) -> bool:
    for move in line:
        if not is_good(position, move):
            return False
        position = apply(position, move)
    return True


def is_sound(position: Position, line: Moves, tempting: Move) -> bool:
    """The quickest tests come first."""
    view = view_of(position)
    # The draw of an unseen card ends a puzzle, so it must not be as good as a longer plan.
    may_draw = view.unseen_stock and tempting != DRAW and len(line) > 1
    drawing_would_do = may_draw and is_good(position, DRAW)
    return (
        not drawing_would_do
        and verdict_on(position, tempting).label is Label.BLUNDER
        and _surely_matters(position, line[0], tempting)
        and _is_accepted(position, line)
        and _is_confirmed(position, line[0], tempting)
    )
