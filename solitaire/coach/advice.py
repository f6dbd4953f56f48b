"""Builds a hint: the moves that the coach would play next, and what each of them is for.

Those moves are a *plan*: the moves up to and including the next one that reveals a card.
"""

from solitaire.coach.answers import Hint, Purpose
from solitaire.coach.explain.reasons import reason_for_plan
from solitaire.coach.habits.conduct import check_habits
from solitaire.coach.planner import best_plan
from solitaire.core.view import Moves, View, view_of
from solitaire.engine.position import Position

# The purpose of a move is looked for among this many moves of the plan, counting the move itself.
_MAX_MOVES_FOR_PURPOSE = 8


def advice_on(position: Position) -> Hint:
    """Return the hint for a position. It uses only the cards that the player can see."""
    view = view_of(position)
    moves = best_plan(view).moves
    if not moves:
        return Hint((), (Purpose(reason_for_plan(view, ())),))
    purposes = []
    for index in range(len(moves)):
        if index > 0:
            view = view.after(moves[index - 1])
        purposes.append(_purpose(view, moves[index : index + _MAX_MOVES_FOR_PURPOSE]))
    return Hint(moves, tuple(purposes))


def _purpose(view: View, plan: Moves) -> Purpose:
    """Return the reason for the plan's first move, with a habit (a rule of thumb) if one fits."""
    reason = reason_for_plan(view, plan)
    habit_check = check_habits(view, plan[0])
    if not habit_check.broken:
        # Habits narrow the choice in turn, so the last that did so is what singles the move out.
        for habit in reversed(habit_check.kept):
            if habit.is_subject_of(reason):
                return Purpose(reason, habit)
    return Purpose(reason)
