"""A hint: the coach's plan, and what each of its moves is for."""

from solitaire.coach.answers import Hint, Purpose
from solitaire.coach.explain.reasons import reason_for_plan
from solitaire.coach.habits.conduct import conduct_of
from solitaire.coach.planner import best_plan
from solitaire.core.view import Moves, View, view_of
from solitaire.engine.position import Position

_MAX_MOVES_FOR_PURPOSE = 8  # A move's purpose is looked for among so many moves of its plan.


def advice_on(position: Position) -> Hint:
    view = view_of(position)
    moves = best_plan(view).moves
    purposes = [] if moves else [Purpose(reason_for_plan(view, ()))]
    for number in range(len(moves)):
        view = view.after(moves[number - 1]) if number else view
        purposes.append(_purpose(view, moves[number : number + _MAX_MOVES_FOR_PURPOSE]))
    return Hint(moves, tuple(purposes))


def _purpose(view: View, plan: Moves) -> Purpose:
    """Of the plan's first move."""
    reason, conduct = reason_for_plan(view, plan), conduct_of(view, plan[0])
    # The last habit that decided anything is the one that singles the move out.
    kept = () if conduct.broken else conduct.kept[::-1]
    return Purpose(reason, next((habit for habit in kept if habit.is_subject_of(reason)), None))
