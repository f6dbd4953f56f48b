"""A hint: the coach's plan, and why."""

from solitaire.coach.answers import Conduct, Hint
from solitaire.coach.explain.reasons import reason_for_plan
from solitaire.coach.habits.conduct import conduct_of
from solitaire.coach.planner import best_plan
from solitaire.core.view import view_of
from solitaire.engine.position import Position


def advice_on(position: Position) -> Hint:
    view = view_of(position)
    plan = best_plan(view)
    conduct = conduct_of(view, plan.moves[0]) if plan.moves else Conduct()
    # The last habit that decided anything is the one that singles the move out.
    habit = conduct.kept[-1] if conduct.kept and not conduct.broken else None
    return Hint(plan.moves, reason_for_plan(view, plan), habit)
