"""Finds the costliest *pattern* of a game: many small costs that have one cause."""

from collections.abc import Sequence

from solitaire.coach.answers import (
    MISTAKE_COST,
    Habit,
    Judgement,
    Lapse,
    Pattern,
    given_away,
)
from solitaire.coach.planner import best_plan
from solitaire.coach.review.judge import with_better_plan
from solitaire.coach.why import Why
from solitaire.core.view import view_of
from solitaire.engine.moves import DRAW, WASTE
from solitaire.engine.position import Position
from solitaire.engine.rules import legal_moves

MIN_LAPSES = 3
MIN_BROKEN_HABITS_IF_VAGUE = (
    10  # Where the odds are too vague to add up, a habit broken so often counts.
)
_LAPSE_OF_BROKEN_HABIT = {
    Habit.HOME_LAST: Lapse.HOME_EARLY,
    Habit.KEEP_CARD: Lapse.HOME_EARLY,
    Habit.SPACE_FOR_TWO: Lapse.FILLED_SPACE,
}
_STATEMENTS_ABOUT_LAPSE = {
    Lapse.DREW_OVER: {Why.DRAWS_OVER},
    Lapse.DREW_EARLY: {Why.TURNS, Why.EMPTIES, Why.UNBURIES},
    Lapse.HOME_EARLY: {Why.HOME_TOO_EARLY},
    Lapse.FILLED_SPACE: {Why.FILLS_SPACE},
}


def _lapse_of(position: Position, judgement: Judgement) -> Lapse | None:
    habit = judgement.conduct.broken
    if judgement.move != DRAW:
        return _LAPSE_OF_BROKEN_HABIT.get(habit) if habit else None
    if any(move.source == WASTE for move in legal_moves(position)):
        return Lapse.DREW_OVER
    return Lapse.DREW_EARLY if habit else None


def _merit_as_example(lapse: Lapse, judgement: Judgement) -> tuple[bool, bool, bool, float]:
    """The example is shown with its reason, which had better be about the lapse."""
    kinds = judgement.reason.kinds if judgement.reason else set()
    breaks_a_habit = judgement.conduct.broken is not None
    return bool(kinds & _STATEMENTS_ABOUT_LAPSE[lapse]), bool(kinds), breaks_a_habit, judgement.cost


def costliest_pattern(
    positions: Sequence[Position], judgements: Sequence[Judgement]
) -> Pattern | None:
    """None unless the lapses cost as much as a mistake, even without the worst of them."""
    by_lapse: dict[Lapse, list[int]] = {}
    for number, judgement in enumerate(judgements):
        if lapse := _lapse_of(positions[number], judgement):
            by_lapse.setdefault(lapse, []).append(number)
    patterns = []
    for lapse, numbers in by_lapse.items():
        cost = given_away(judgements[number] for number in numbers)
        worst = max(judgements[number].cost for number in numbers)
        example = max(numbers, key=lambda number: _merit_as_example(lapse, judgements[number]))
        lapses = [judgements[number] for number in numbers]
        is_costly = len(numbers) >= MIN_LAPSES and cost - worst >= MISTAKE_COST
        times_broken = sum(each.conduct.broken is not None for each in lapses)
        is_vague = any(each.before.is_vague for each in lapses)
        if is_costly or (is_vague and times_broken >= MIN_BROKEN_HABITS_IF_VAGUE):
            shown = _with_explanation(positions[example], judgements[example])
            patterns.append(
                Pattern(lapse, len(numbers), cost if is_costly else None, example, shown)
            )
    return max(patterns, key=lambda pattern: (pattern.cost or 0, pattern.times), default=None)


def _with_explanation(position: Position, example: Judgement) -> Judgement:
    """A move that breaks a habit differs from the coach's, so there is a plan to set beside it."""
    view = view_of(position)
    if example.better or not example.conduct.broken or not best_plan(view).moves:
        return example
    return with_better_plan(view, example)
