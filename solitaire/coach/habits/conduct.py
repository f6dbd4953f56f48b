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


class Candidate:
    """A step as it looks to someone who thinks one move ahead."""

    def __init__(self, view: View, step: Moves) -> None:
        self.view, self.step, self.move = view, step, step[-1]
        self.before = view.after(*step[:-1])  # Just before the move that matters.
        self.draws = self.move.uses_stock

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


def _draws(option: Candidate) -> bool:
    return option.draws


def _goes_home_early(option: Candidate) -> bool:
    return option.move.target == HOME and option.card not in option.before.safe


def _spends_space_on_one(option: Candidate) -> bool:
    target = option.step[0].target
    if option.draws or target == HOME or option.view.piles[target]:
        return False
    return not any(step[0].target == target for step in option.after.steps())


def _turns_no_card(option: Candidate) -> bool:
    return option.draws or not option.before.shows_a_card(option.move)


def _passes_the_waste(option: Candidate) -> bool:
    if option.draws or option.move.source == WASTE:
        return option.draws
    return _waste_can_play(option.view) or not _waste_can_play(option.after)


def _copies_on_table(view: View, card: int) -> int:
    return sum(pile.count(card) for pile in view.piles)


def _is_in_the_talon(view: View, card: int) -> bool:
    """Whether a copy of it is in the stock or the waste."""
    return _copies_on_table(view, card) + view.copies_home(card) < view.variant.decks


def _gives_up_a_place(option: Candidate) -> bool:
    if not _goes_home_early(option):
        return False
    after, card = option.after, option.card
    could_stay = option.move.source != WASTE or _has_a_place(option.before, card)
    is_needed = _is_in_the_talon(after, card - 1) and card - 1 not in after.ready
    return could_stay and is_needed and not _copies_on_table(after, card)


def _digs_out_a_card(option: Candidate) -> bool:
    """For a move between piles: it comes off a lower card of its suit, or one that can go home."""
    beneath = option.before.piles[option.move.source][: -option.move.cards]
    frees_for_home = bool(beneath) and beneath[-1] in option.before.ready
    return frees_for_home or any(buries(option.card, lower) for lower in beneath)


def _takes_twins_place(option: Candidate) -> bool:
    move, view = option.move, option.before
    if move.source < 0 or move.target < 0 or not view.piles[move.target]:
        return False
    is_of_use = _digs_out_a_card(option) or not _passes_the_waste(option)
    return _is_in_the_talon(view, option.card) and not is_of_use


# Each habit's tests are applied in turn.
_BREAKS: dict[Habit, tuple[Callable[[Candidate], bool], ...]] = {
    Habit.MOVE_FIRST: (_draws,),
    Habit.HOME_LAST: (_goes_home_early,),
    Habit.SPACE_FOR_TWO: (_spends_space_on_one,),
    Habit.TURN_FIRST: (_turns_no_card,),
    Habit.KEEP_CARD: (_gives_up_a_place,),
    Habit.WAIT_FOR_TWIN: (_takes_twins_place,),
    Habit.WASTE_FIRST: (_passes_the_waste, _draws),
}


def options_in(view: View) -> list[Candidate]:
    draw = [(view.stock_move,)] if view.stock_move else []
    return [Candidate(view, step) for step in (*view.steps(), *draw)]


class Sifted(NamedTuple):
    left: list[Candidate]  # They keep every habit.
    struck: dict[Habit, list[Candidate]]  # Only the habits that struck something out, in order.


def sift(options: Sequence[Candidate], habits: Iterable[Habit]) -> Sifted:
    left, struck = list(options), dict[Habit, list[Candidate]]()
    for habit in habits:
        for breaks in _BREAKS[habit]:
            breaking = list(filter(breaks, left)) if len(left) > 1 else []
            if 0 < len(breaking) < len(left):
                left = [each for each in left if each not in breaking]
                struck.setdefault(habit, []).extend(breaking)
    return Sifted(left, struck)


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
    for habit, breaking in sift(options, habits_of(view.variant)).struck.items():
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
