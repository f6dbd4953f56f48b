"""What makes a puzzle sound: its answer matters, and the game says so in its habit's terms."""

import math
import statistics
from functools import lru_cache

from solitaire.coach.answers import BLUNDER_COST, Habit, Judgement, Label
from solitaire.coach.counting import proof_of
from solitaire.coach.habits.conduct import conduct_of
from solitaire.coach.planner import plan_after
from solitaire.coach.review.judge import judge_move
from solitaire.coach.sampling import played_out
from solitaire.coach.why import Reason, Why
from solitaire.core.verdict import Verdict
from solitaire.core.view import Moves, view_of
from solitaire.engine.moves import DRAW, WASTE, Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply
from solitaire.survey.players import useful_moves
from tools.puzzles.candidates import Candidate

# Shuffles are numbered. Each job here has its own, apart from the judge's.
FINDING_SHUFFLES, CONFIRMING_SHUFFLES, CHECKING_SHUFFLES = 10_000, 20_000, 30_000
SURE = 2.33  # In standard errors: wrong once in 100 times.
_BATCH, _MOST_SHUFFLES = 24, 312
_CONFIRMING_PAIRS, _CONFIRMED_GAIN = 128, 0.24

_TURNS = {Why.PRIZE_TURN, Why.PRIZE_SPACE_TURN, Why.THEN_TURN, Why.SOON_TURN, Why.TURN_FIRST}
_TWINS = {Why.WRONG_TWIN, Why.TWIN_WAITS, Why.TWIN_TO_COME}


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
        loses = proof_of(view.after(tempting)).verdict is Verdict.UNWINNABLE
        return [int(loses and proof_of(view.after(answer)).won)] * len(shuffles)
    good, bad = plan_after(view, answer).end, plan_after(view, tempting).end
    # A game that the solver could not decide counts against the puzzle.
    return [
        played_out(good, n).won - (played_out(bad, n).verdict is not Verdict.UNWINNABLE)
        for n in shuffles
    ]


def _surely_matters(position: Position, answer: Move, tempting: Move) -> bool:
    results = list[int]()
    for first in range(FINDING_SHUFFLES, FINDING_SHUFFLES + _MOST_SHUFFLES, _BATCH):
        results += gains(position, answer, tempting, range(first, first + _BATCH))
        gain, error = statistics.mean(results), statistics.stdev(results) / math.sqrt(len(results))
        if len(results) > _BATCH and gain - SURE * error >= BLUNDER_COST:
            return True
        if gain + error < 1.3 * BLUNDER_COST:
            break
    return False


def is_confirmed(candidate: Candidate) -> bool:
    """Of the thousands that are tried, a few pass the first test by luck."""
    shuffles = range(CONFIRMING_SHUFFLES, CONFIRMING_SHUFFLES + _CONFIRMING_PAIRS)
    results = gains(candidate.record.position(), candidate.line[0], candidate.tempting, shuffles)
    return statistics.mean(results) >= _CONFIRMED_GAIN


def speaks_of(habit: Habit, reason: Reason, position: Position, answer: Move) -> bool:
    """Whether the reason against a move that breaks the habit is about that habit."""
    harm, kinds = reason.why, {link.why for link in reason.links}
    named = [card for link in reason.links for card in (link.card, link.other) if card]
    if habit in (Habit.HOME_LAST, Habit.KEEP_CARD):
        return harm is Why.HOME_TOO_EARLY
    if harm is Why.HOME_TOO_EARLY:
        return False
    if habit is Habit.WASTE_FIRST:
        return any(card.place == WASTE for card in named)
    if habit is Habit.DIG_OUT:
        return any(card.place == answer.source for card in named)
    marks = {
        Habit.MOVE_FIRST: {Why.DRAWS_OVER},
        Habit.SPACE_FOR_TWO: {Why.FILLS_SPACE},
        Habit.TURN_FIRST: _TURNS,
        Habit.WAIT_FOR_TWIN: _TWINS,
    }
    return bool(kinds & marks[habit])


def _is_accepted(position: Position, line: Moves) -> bool:
    for move in line:
        if not is_good(position, move):
            return False
        position = apply(position, move)
    return True


def fault_in(candidate: Candidate) -> str:
    """Why it is no puzzle, or "" if it is one."""
    position, answer = candidate.record.position(), candidate.line[0]
    if not _surely_matters(position, answer, candidate.tempting):
        return "the answer does not matter enough"
    verdict = verdict_on(position, candidate.tempting)
    if verdict.label is not Label.BLUNDER:
        return "the judge sees no blunder"
    if verdict.reason is None or verdict.reason.why is Why.WEAKER:
        return "the judge has no reason"
    habit = None if candidate.is_exception else candidate.habit
    if habit and not speaks_of(habit, verdict.reason, position, answer):
        return "the reason is about something else"
    if not _is_accepted(position, candidate.line):
        return "the judge faults the line"
    view = view_of(position)
    if len(candidate.line) > 1 and is_good(position, view.stock_move or DRAW):
        return "a draw would do as well as the combination"
    if candidate.is_exception and any(
        candidate.habit in conduct_of(view, move).kept and is_good(position, move)
        for move in useful_moves(position)
    ):
        return "the habit need not be broken"
    return ""
