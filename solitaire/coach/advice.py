"""A hint: the coach's plan, and what each of its moves is for."""

from solitaire.coach.answers import Departure, Habit, Hint, Purpose, habits_of
from solitaire.coach.explain.card_moves import card_moves
from solitaire.coach.explain.mistakes import harm_of
from solitaire.coach.explain.reasons import reason_for_plan
from solitaire.coach.habits.conduct import conduct_of, options_in, sift
from solitaire.coach.planner import best_plan
from solitaire.core.view import Moves, View, view_of
from solitaire.engine.position import Position

_FORESIGHT = 12  # A move's purpose is looked for among so many moves of its plan.


def advice_on(position: Position) -> Hint:
    view = view_of(position)
    moves = best_plan(view).moves
    purposes = [] if moves else [Purpose(reason_for_plan(view, ()))]
    for number in range(len(moves)):
        view = view.after(moves[number - 1]) if number else view
        purposes.append(_purpose(view, moves[number : number + _FORESIGHT]))
    return Hint(moves, tuple(purposes))


def _purpose(view: View, plan: Moves) -> Purpose:
    """Of the plan's first move."""
    reason, conduct = reason_for_plan(view, plan), conduct_of(view, plan[0])
    if conduct.broken:
        return Purpose(reason, departure=_departure(view, plan, conduct.broken))
    # The last habit that decided anything is the one that singles the move out.
    return Purpose(reason, conduct.kept[-1] if conduct.kept else None)


def _departure(view: View, plan: Moves, habit: Habit) -> Departure:
    usual = sift(options_in(view), habits_of(view.variant)).left[0].step
    wanted = card_moves(view, plan)
    comes_later = any(
        (each.card, each.base, each.goes_home) == (first.card, first.base, first.goes_home)
        for first in card_moves(view, usual[:1])
        for each in wanted
    )
    # A draw's own reason says already what the usual move would spoil.
    harm = None if comes_later or not wanted else harm_of(view, usual, plan)
    return Departure(habit, usual[0], comes_later, harm)
