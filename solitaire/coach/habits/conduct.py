"""The habits that win, as code. words/habits.py has one sentence for each, which says the same.

An *option* is a move, a draw, or a slide with the move that needs it. Each habit in turn strikes
out the options that break it, unless that would leave none. A safe card may go home at any time.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from solitaire.coach.answers import Conduct, Habit, habits_of
from solitaire.coach.explain.reasons import reason_against
from solitaire.coach.why import Reason
from solitaire.core.cards import buries
from solitaire.core.view import Moves, View
from solitaire.engine.moves import HOME, WASTE, Move


class MoveOption:
    """A step as it looks to someone who thinks one move ahead."""

    def __init__(self, view: View, step: Moves) -> None:
        self.view, self.step, self.move = view, step, step[-1]
        self.before = view.after(*step[:-1])  # Just before the move that matters.
        self.uses_stock = self.move.uses_stock

    @cached_property
    def after(self) -> View:
        return self.before.after(self.move)

    @cached_property
    def card(self) -> int:
        return self.before.grabbed(self.move)


def _has_a_place(view: View, card: int) -> bool:
    on_a_card = any(pile and pile[-1] in view.pack.parents[card] for pile in view.piles)
    return on_a_card or (view.spaces > 0 and card in view.pack.fillers)


def _waste_can_play(view: View) -> bool:
    return bool(view.waste) and (view.waste[-1] in view.ready or _has_a_place(view, view.waste[-1]))


def _uses_stock(option: MoveOption) -> bool:
    return option.uses_stock


def _goes_home_early(option: MoveOption) -> bool:
    return option.move.target == HOME and option.card not in option.before.safe


def _fills_space_with_no_follower(option: MoveOption) -> bool:
    target = option.step[0].target
    if option.uses_stock or target == HOME or option.view.piles[target]:
        return False
    return not any(step[0].target == target for step in option.after.steps())


def _turns_no_card(option: MoveOption) -> bool:
    return option.uses_stock or not option.before.shows_a_card(option.move)


def _neglects_waste_card(option: MoveOption) -> bool:
    if option.uses_stock or option.move.source == WASTE:
        return option.uses_stock
    return _waste_can_play(option.view) or not _waste_can_play(option.after)


def _copies_on_table(view: View, card: int) -> int:
    return sum(pile.count(card) for pile in view.piles)


def _is_in_stock_or_waste(view: View, card: int) -> bool:
    """Whether a copy of it is in the stock or the waste."""
    return _copies_on_table(view, card) + view.copies_home(card) < view.variant.decks


def _sends_needed_base_home(option: MoveOption) -> bool:
    if not _goes_home_early(option):
        return False
    after, card = option.after, option.card
    could_stay = option.move.source != WASTE or _has_a_place(option.before, card)
    is_needed = _is_in_stock_or_waste(after, card - 1) and card - 1 not in after.ready
    return could_stay and is_needed and not _copies_on_table(after, card)


def _digs_out_a_card(option: MoveOption) -> bool:
    """For a move between piles: it comes off a lower card of its suit, or one that can go home."""
    beneath = option.before.piles[option.move.source][: -option.move.cards]
    frees_for_home = bool(beneath) and beneath[-1] in option.before.ready
    return frees_for_home or any(buries(option.card, lower) for lower in beneath)


def _takes_twins_base(option: MoveOption) -> bool:
    move, view = option.move, option.before
    if move.source < 0 or move.target < 0 or not view.piles[move.target]:
        return False
    is_of_use = _digs_out_a_card(option) or not _neglects_waste_card(option)
    return _is_in_stock_or_waste(view, option.card) and not is_of_use


# Each habit's tests are applied in turn.
_BREACH_TESTS: dict[Habit, tuple[Callable[[MoveOption], bool], ...]] = {
    Habit.MOVE_FIRST: (_uses_stock,),
    Habit.HOME_LAST: (_goes_home_early,),
    Habit.SPACE_FOR_TWO: (_fills_space_with_no_follower,),
    Habit.TURN_FIRST: (_turns_no_card,),
    Habit.KEEP_CARD: (_sends_needed_base_home,),
    Habit.WAIT_FOR_TWIN: (_takes_twins_base,),
    Habit.WASTE_FIRST: (_neglects_waste_card, _uses_stock),
}


def options_in(view: View) -> list[MoveOption]:
    draw = [(view.stock_move,)] if view.stock_move else []
    return [MoveOption(view, step) for step in (*view.steps(), *draw)]


class FilteredOptions(NamedTuple):
    left: list[MoveOption]  # They keep every habit.
    struck_out: dict[
        Habit, list[MoveOption]
    ]  # Only the habits that struck something out, in order.


def sift(options: Sequence[MoveOption], habits: Iterable[Habit]) -> FilteredOptions:
    left, struck_out = list(options), dict[Habit, list[MoveOption]]()
    for habit in habits:
        for breaks in _BREACH_TESTS[habit]:
            breaking = list(filter(breaks, left)) if len(left) > 1 else []
            if 0 < len(breaking) < len(left):
                left = [each for each in left if each not in breaking]
                struck_out.setdefault(habit, []).extend(breaking)
    return FilteredOptions(left, struck_out)


def conduct_of(view: View, move: Move) -> Conduct:
    """A slide is taken for the best option that it could begin."""
    if move.target == HOME and view.grabbed(move) in view.safe:
        return Conduct()
    if move.target >= 0 and not view.piles[move.target]:
        move = move._replace(target=view.piles.index(b""))  # One empty pile stands for all.
    options = options_in(view)
    chosen = [option for option in options if option.step[0] == move]
    if not chosen:
        return Conduct()
    kept: list[Habit] = []
    for habit, breaking in sift(options, habits_of(view.variant)).struck_out.items():
        chosen = [option for option in chosen if option not in breaking]
        if not chosen:
            return Conduct(True, tuple(kept), habit)
        kept.append(habit)
    return Conduct(len(options) > 1, tuple(kept))


def need_for(view: View, move: Move) -> Reason | None:
    """If the move sends a card home against a habit: the card that still needs that one."""
    if conduct_of(view, move).broken not in (Habit.HOME_LAST, Habit.KEEP_CARD):
        return None
    return reason_against(view, move) if move.target == HOME else None
