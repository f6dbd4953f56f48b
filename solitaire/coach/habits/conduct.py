"""Checks moves against the *habits*: the rules of thumb that the coach teaches.

`words/habits.py` has one sentence for each habit, which must say the same as the test here.

An *option* is a move, a draw or a redeal, or a slide together with the move that needs it. A
*slide* takes cards from one card on which they fit to another. Each habit in turn strikes out the
options that break it, unless that would leave none. A *safe* card, which no other card can need as
a *base* to land on, may go *home* (to a foundation) at any time.

A *view* is the part of a position that the player can see. Its cards are numbers, such that
`card - 1` is the next lower card of the same suit.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from solitaire.coach.answers import Habit, HabitCheck, habits_of
from solitaire.coach.explain.reasons import reason_against
from solitaire.coach.statements import Reason
from solitaire.core.cards import buries
from solitaire.core.view import Moves, View
from solitaire.engine.moves import HOME, WASTE, Move


class MoveOption:
    """One option, as it looks to a player who thinks only one move ahead."""

    def __init__(self, view: View, step: Moves) -> None:
        self.view = view  # Before the whole option.
        self.step = step  # The option's moves: one, or a slide and the move that needs it.
        self.move = step[-1]  # The main move, which a slide only prepares.
        self.before = view.after(*step[:-1])  # Just before the main move.
        self.uses_stock = self.move.uses_stock

    @cached_property
    def after(self) -> View:
        return self.before.after(self.move)

    @cached_property
    def card(self) -> int:
        """The card by which the main move picks its cards up."""
        return self.before.grabbed(self.move)


def _waste_can_play(view: View) -> bool:
    """Whether the top card of the waste can go home or onto a pile."""
    return bool(view.waste) and (view.waste[-1] in view.ready or view.has_a_place(view.waste[-1]))


def _uses_stock(option: MoveOption) -> bool:
    return option.uses_stock


def _goes_home_early(option: MoveOption) -> bool:
    """Whether the option sends home a card that is not yet safe."""
    return option.move.target == HOME and option.card not in option.before.safe


def _fills_space_with_no_follower(option: MoveOption) -> bool:
    """Whether the option fills an empty pile, and no second card can go on that pile at once."""
    target = option.step[0].target
    if option.uses_stock or target == HOME or option.view.piles[target]:
        return False
    return not any(step[0].target == target for step in option.after.steps())


def _turns_no_card(option: MoveOption) -> bool:
    return option.uses_stock or not option.before.shows_a_card(option.move)


def _neglects_waste_card(option: MoveOption) -> bool:
    """Whether the option neither plays the top card of the waste, nor newly makes it playable."""
    if option.uses_stock:
        return True
    if option.move.source == WASTE:
        return False
    return _waste_can_play(option.view) or not _waste_can_play(option.after)


def _copies_on_table(view: View, card: int) -> int:
    """Return how many copies of the card lie face up in the piles."""
    return sum(pile.count(card) for pile in view.piles)


def _is_in_stock_or_waste(view: View, card: int) -> bool:
    """Whether a copy of the card is neither home nor face up in the piles.

    That means the stock or the waste in a variant with no face-down cards.
    """
    return _copies_on_table(view, card) + view.copies_home(card) < view.variant.decks


def _sends_needed_base_home(option: MoveOption) -> bool:
    """Whether the option sends home a card that should stay in the piles as a base.

    It should if no other copy is in the piles, and the next lower card of its suit is still in the
    stock or the waste and cannot go home yet. A safe card need not stay, and nor need a waste card
    that no pile would take.
    """
    if not _goes_home_early(option):
        return False
    after, card = option.after, option.card
    could_stay = option.move.source != WASTE or option.before.has_a_place(card)
    is_needed = _is_in_stock_or_waste(after, card - 1) and card - 1 not in after.ready
    return could_stay and is_needed and not _copies_on_table(after, card)


def _digs_out_a_card(option: MoveOption) -> bool:
    """Whether a move between piles comes off a lower card of its suit, or one that can go home."""
    beneath = option.before.piles[option.move.source][: -option.move.cards]
    frees_for_home = bool(beneath) and beneath[-1] in option.before.ready
    return frees_for_home or any(buries(option.card, lower) for lower in beneath)


def _takes_twins_base(option: MoveOption) -> bool:
    """Whether a move between piles needlessly covers a base that the card's twin may need.

    The *twin* is the other copy of the card, and it counts while it is in the stock or the waste.
    The move is needless unless it digs out a card, or newly makes the waste's top card playable.
    """
    move, view = option.move, option.before
    if move.source < 0 or move.target < 0 or not view.piles[move.target]:
        return False
    is_of_use = _digs_out_a_card(option) or not _neglects_waste_card(option)
    return _is_in_stock_or_waste(view, option.card) and not is_of_use


# For each habit, the tests that are true of an option that breaks it. Several are applied in turn.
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
    """Return the view's options, with the draw or the redeal last.

    Left out are a slide that no move needs, a whole pile's move to an empty one, and a move to any
    empty pile but the first.
    """
    draw = [(view.stock_move,)] if view.stock_move else []
    return [MoveOption(view, step) for step in (*view.steps(), *draw)]


class FilteredOptions(NamedTuple):
    """The options of a position, divided by the habits."""

    remaining: list[MoveOption]  # The options that no habit struck out.
    # What each habit struck out, in the habits' order. A habit that struck out nothing is missing.
    struck_out: dict[Habit, list[MoveOption]]


def filter_by_habits(options: Sequence[MoveOption], habits: Iterable[Habit]) -> FilteredOptions:
    """Let each habit in turn strike out the options that break it, unless none would be left."""
    remaining = list(options)
    struck_out: dict[Habit, list[MoveOption]] = {}
    for habit in habits:
        for breaks in _BREACH_TESTS[habit]:
            breaking = list(filter(breaks, remaining)) if len(remaining) > 1 else []
            if 0 < len(breaking) < len(remaining):
                remaining = [each for each in remaining if each not in breaking]
                struck_out.setdefault(habit, []).extend(breaking)
    return FilteredOptions(remaining, struck_out)


def check_habits(view: View, move: Move) -> HabitCheck:
    """Return which habits the move keeps, and the first one that it breaks.

    Only habits that struck out some option are named. A slide is judged as the best option that it
    could begin. A safe card going home, a move that begins no option, and the only option count as
    no decision.
    """
    if move.target == HOME and view.grabbed(move) in view.safe:
        return HabitCheck()
    if move.target >= 0 and not view.piles[move.target]:
        # The options use only the first empty pile, since all empty piles are alike.
        move = move._replace(target=view.piles.index(b""))
    options = options_in(view)
    chosen = [option for option in options if option.step[0] == move]
    if not chosen:
        return HabitCheck()
    kept: list[Habit] = []
    for habit, breaking in filter_by_habits(options, habits_of(view.variant)).struck_out.items():
        chosen = [option for option in chosen if option not in breaking]
        if not chosen:
            return HabitCheck(is_decision=True, kept=tuple(kept), broken=habit)
        kept.append(habit)
    return HabitCheck(is_decision=len(options) > 1, kept=tuple(kept))


def reason_to_keep_card(view: View, move: Move) -> Reason | None:
    """For a move that sends a card home against a habit, return a reason: which card needs it.

    Returns None for any other move, or if no such card is found.
    """
    if check_habits(view, move).broken not in (Habit.HOME_LAST, Habit.KEEP_CARD):
        return None
    return reason_against(view, move) if move.target == HOME else None
