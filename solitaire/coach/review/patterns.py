"""Finds the costliest *pattern* of a game: several moves that share one kind of small fault.

Such a kind of fault is a *lapse*. A move's *cost* is the chance of winning that it gave away, and a
*habit* is a rule of thumb that the coach teaches.
"""

from collections.abc import Sequence

from solitaire.coach.answers import (
    MIN_MISTAKE_COST,
    Habit,
    Judgement,
    Lapse,
    Pattern,
    summed_cost,
)
from solitaire.coach.planner import best_plan
from solitaire.coach.review.judge import with_better_plan
from solitaire.coach.statements import StatementKind
from solitaire.core.view import view_of
from solitaire.engine.moves import DRAW, WASTE
from solitaire.engine.position import Position
from solitaire.engine.rules import legal_moves

MIN_LAPSES = 3  # The minimum number of moves in a pattern.
# Where the odds are too vague for costs to be added up, moves with the same lapse still make a
# pattern if at least this many of them break a habit.
MIN_BROKEN_HABITS_IF_VAGUE = 10
# The lapse of a move other than a draw, by the habit that the move breaks.
_LAPSE_OF_BROKEN_HABIT = {
    Habit.HOME_LAST: Lapse.HOME_EARLY,
    Habit.KEEP_CARD: Lapse.HOME_EARLY,
    Habit.SPACE_FOR_TWO: Lapse.FILLED_SPACE,
}
# For each lapse, the kinds of statement that make a move's reason be about that lapse.
_STATEMENTS_ABOUT_LAPSE = {
    Lapse.DREW_OVER: {StatementKind.DRAWS_OVER},
    Lapse.DREW_EARLY: {StatementKind.TURNS, StatementKind.EMPTIES, StatementKind.UNBURIES},
    Lapse.HOME_EARLY: {StatementKind.HOME_TOO_EARLY},
    Lapse.FILLED_SPACE: {StatementKind.FILLS_SPACE},
}


def _lapse_of(position: Position, judgement: Judgement) -> Lapse | None:
    """Return the lapse of the judged move, if it has one. `position` is the one before the move."""
    habit = judgement.habit_check.broken
    if judgement.move != DRAW:
        return _LAPSE_OF_BROKEN_HABIT.get(habit) if habit else None
    if any(move.source == WASTE for move in legal_moves(position)):
        return Lapse.DREW_OVER
    return Lapse.DREW_EARLY if habit else None


def _merit_as_example(lapse: Lapse, judgement: Judgement) -> tuple[bool, bool, bool, float]:
    """Return a sort key that is highest for the move that best illustrates the lapse.

    The example is shown with its reason, so a reason that is about the lapse counts most.
    """
    kinds = judgement.reason.kinds if judgement.reason else set()
    breaks_a_habit = judgement.habit_check.broken is not None
    return bool(kinds & _STATEMENTS_ABOUT_LAPSE[lapse]), bool(kinds), breaks_a_habit, judgement.cost


def costliest_pattern(
    positions: Sequence[Position], judgements: Sequence[Judgement]
) -> Pattern | None:
    """Return the game's costliest pattern, or None. `positions[n]` is the one before move n.

    Moves with the same lapse make a pattern if there are at least `MIN_LAPSES`, and they cost as
    much as a mistake even without the worst. They also do if the odds before any of them are too
    vague to show, and at least `MIN_BROKEN_HABITS_IF_VAGUE` of them break a habit.
    """
    by_lapse: dict[Lapse, list[int]] = {}
    for number, judgement in enumerate(judgements):
        if lapse := _lapse_of(positions[number], judgement):
            by_lapse.setdefault(lapse, []).append(number)
    patterns = []
    for lapse, numbers in by_lapse.items():
        lapses = [judgements[number] for number in numbers]
        cost = summed_cost(lapses)
        worst = max(each.cost for each in lapses)
        is_costly = len(numbers) >= MIN_LAPSES and cost - worst >= MIN_MISTAKE_COST
        times_broken = sum(each.habit_check.broken is not None for each in lapses)
        is_vague = any(each.before.is_vague for each in lapses)
        if is_costly or (is_vague and times_broken >= MIN_BROKEN_HABITS_IF_VAGUE):
            example = max(numbers, key=lambda number: _merit_as_example(lapse, judgements[number]))
            shown = _with_explanation(positions[example], judgements[example])
            patterns.append(
                Pattern(lapse, len(numbers), cost if is_costly else None, example, shown)
            )
    return max(patterns, key=lambda pattern: (pattern.cost or 0, pattern.times), default=None)


def _with_explanation(position: Position, example: Judgement) -> Judgement:
    """Return the judgement with a better plan and a reason, if it has none and breaks a habit.

    A habit counts as broken only where the coach plays otherwise, so there is a plan to compare.
    """
    view = view_of(position)
    if example.better or not example.habit_check.broken or not best_plan(view).moves:
        return example
    return with_better_plan(view, example)
