"""Finds the reason for a plan, and for a mistake, from what the plans do to the cards in view."""

from collections.abc import Iterator
from typing import NamedTuple

from solitaire.coach.judgement import Reason, Why
from solitaire.coach.steps import Step, is_slide, safe_move, steps
from solitaire.coach.view import View, card_of
from solitaire.engine.moves import DRAW, HOME, REDEAL, WASTE, Move
from solitaire.solver.model import RANK


class Deed(NamedTuple):
    """One move of cards, told in cards. 0 stands for no card."""

    move: Move
    before: View
    card: int
    left: int  # The card that it lay on.
    base: int  # The card that it lands on.
    origin: tuple[int, int]  # Its place and depth before the plan, which tells it from its twin.

    @property
    def empties(self) -> bool:
        return self.move.source >= 0 and not self.left and not self.turns

    @property
    def turns(self) -> bool:
        return self.before.shows_a_card(self.move)

    @property
    def fills_space(self) -> bool:
        return self.move.target >= 0 and not self.base


def deeds(view: View, moves: Step) -> list[Deed]:
    """The moves up to the first draw or redeal."""
    done = []
    places = (WASTE, *range(len(view.piles)))
    origins = {p: [(p, depth) for depth in range(len(view.cards_at(p)))] for p in places}
    for move in moves:
        if move.uses_stock:
            break
        rest = view.cards_at(move.source)[: -move.cards]
        pile = view.piles[move.target] if move.target != HOME else b""
        left, base = rest[-1] if rest else 0, pile[-1] if pile else 0
        carried = origins[move.source][-move.cards :]
        del origins[move.source][-move.cards :]
        origins.setdefault(move.target, []).extend(carried)
        done.append(Deed(move, view, view.grabbed(move), left, base, carried[0]))
        view = view.after(move)
    return done


def _reason(why: Why, card: int = 0, other: int = 0, pile: int | None = None) -> Reason:
    return Reason(why, card_of(card) if card else None, card_of(other) if other else None, pile)


def reason_for_plan(view: View, moves: Step) -> Reason:
    if not moves:
        return Reason(Why.WON if view.won else Why.NOTHING_HELPS)
    if moves[0].uses_stock:
        return Reason(Why.REDEAL) if moves[0] == REDEAL else _reason_to_draw(view)
    first, *later = deeds(view, moves)
    if first.move == safe_move(view):
        return _reason(Why.SAFE_HOME, first.card)
    if first.turns:
        return _reason(Why.TURNS_CARD, pile=first.move.source)
    if first.empties:
        return _reason(Why.OPENS_PILE, pile=first.move.source)
    for deed in later:
        if use := _use_of(first, deed):
            return use
    if first.move.target == HOME:
        return _reason(Why.GOES_HOME, first.card)
    if first.move.source == WASTE:
        return _reason(Why.SAVES_WASTE, first.card)
    if is_slide(view, first.move):
        return Reason(Why.KEEPS_WIN)
    under = view.piles[first.move.source][: -first.move.cards]
    if lower := _lowest_buried(view.piles[first.move.source][-first.move.cards :], under):
        return _reason(Why.UNBURIES, *lower)
    return _reason(Why.UNCOVERS, first.left)


def _use_of(first: Deed, deed: Deed) -> Reason | None:
    """What a later move of the plan owes to the first."""
    freed = deed.move.source == first.move.source and deed.card == first.left
    if deed.move.target == HOME:
        follows = first.move.target == HOME and deed.card == first.card + 1
        return _reason(Why.FREES_FOR_HOME, deed.card) if freed or follows else None
    on_freed = deed.move.target == first.move.source and deed.base == first.left
    on_moved = deed.move.target == first.move.target and deed.base == first.card
    crosses = is_slide(first.before, first.move) and deed.move.target == first.move.target
    if not (freed or on_freed or on_moved or crosses):
        return None
    if deed.turns:
        return _reason(Why.LEADS_TO_TURN, deed.card, pile=deed.move.source)
    if freed:
        return _reason(Why.REACHES_WASTE if deed.move.source == WASTE else Why.UNCOVERS, deed.card)
    return _reason(Why.MAKES_PLACE, deed.card)


def _reason_to_draw(view: View) -> Reason:
    """If there is a move on the table, the player will want to know why it is left."""
    options = [deeds(view, step)[0] for step in steps(view) if len(step) == 1]
    for deed in options:
        if deed.move.target == HOME:
            if child := next(_cards_needing(view, deed.card), 0):
                return _reason(Why.DRAW_KEEPING_CARD, deed.card, child)
        elif deed.fills_space:
            return Reason(Why.DRAW_KEEPING_SPACE)
        elif buried := _burial_by(deed):
            return _reason(Why.DRAW_NOT_BURYING, *buried)
        elif rival := next(_cards_needing(view, deed.base, deed), 0):
            return _reason(Why.DRAW_KEEPING_PLACE, deed.base, rival)
    return _reason(Why.DRAW_WAITING, options[0].card) if options else Reason(Why.DRAW)


def _waiting_for(view: View, base: int, besides: Deed | None = None) -> Iterator[int]:
    """The cards in view that could land on `base`, and lie on no such card yet."""
    model = view.model
    cards = list(view.waste[::-1] + view.known_stock)
    for pile in view.piles:
        cards += (c for n, c in enumerate(pile) if not n or c not in model.children[pile[n - 1]])
    if besides and besides.card in cards and not is_slide(view, besides.move):
        cards.remove(besides.card)
    return (card for card in cards if card in model.children[base] and card & RANK > 1)


def _cards_needing(view: View, base: int, besides: Deed | None = None) -> Iterator[int]:
    yield from _waiting_for(view, base, besides)
    yield from (card for card in view.unseen() if card in view.model.children[base])


def _lowest_buried(upper: bytes, lower: bytes) -> tuple[int, int] | None:
    """A card of `upper`, and the lowest card of its suit that is in `lower` and below it."""
    pairs = [(high, low) for high in upper for low in lower if high >> 4 == low >> 4 and low < high]
    return min(pairs, key=lambda pair: (pair[1] & RANK, -pair[0]), default=None)


def _burial_by(deed: Deed) -> tuple[int, int] | None:
    if deed.move.target == HOME:
        return None
    carried = deed.before.cards_at(deed.move.source)[-deed.move.cards :]
    return _lowest_buried(carried, deed.before.piles[deed.move.target])


def reason_for_mistake(view: View, played: Step, better: Step) -> Reason:
    """`played` is the player's move and then the best that was left; `better` is the coach's."""
    done, wanted = deeds(view, played), deeds(view, better)
    # What the better plan does, and the played one no longer does.
    kept = {(deed.origin, deed.move.target == HOME) for deed in done}
    missed = [d for d in wanted if (d.origin, d.move.target == HOME) not in kept]
    if played[0] in (DRAW, REDEAL):
        from_waste = next((deed for deed in wanted if deed.move.source == WASTE), None)
        if from_waste:
            return _reason(Why.WASTE_PASSED, from_waste.card)
        return _missed_gain(missed) or Reason(Why.WEAKER)
    harm = _harm_of_going_home if played[0].target == HOME else _harm_of_landing
    return harm(done[0], wanted, missed) or _missed_gain(missed) or Reason(Why.WEAKER)


def _harm_of_going_home(deed: Deed, wanted: list[Deed], missed: list[Deed]) -> Reason | None:
    view = deed.before
    for other in missed:
        if _are_twins(other, deed) and other.move.target == HOME:
            return _reason(Why.WRONG_TWIN, deed.card)
    for other in wanted:
        if other.base == deed.card:
            return _needed(Why.HOME_TOO_EARLY, view, deed.card, other.card)
    if any(other.card == deed.card and other.move.target == HOME for other in wanted):
        return _missed_gain(missed)
    if child := next(_waiting_for(view, deed.card), 0):
        return _needed(Why.HOME_TOO_EARLY, view, deed.card, child)
    if child := next(_cards_needing(view, deed.card), 0):
        return _reason(Why.HOME_BEFORE_UNSEEN, deed.card, child)
    return None


def _are_twins(one: Deed, other: Deed) -> bool:
    return one.card == other.card and one.origin != other.origin


def _needed(why: Why, view: View, base: int, needy: int) -> Reason:
    """It says where the needy card is if that is the waste, since it is easy to forget there."""
    return _reason(why, base, needy, WASTE if needy in view.waste else None)


def _took_place(why: Why, deed: Deed, rival: int) -> Reason:
    if rival == deed.card:
        return _reason(Why.TOOK_PLACE_OF_TWIN, deed.base, rival)
    return _needed(why, deed.before, deed.base, rival)


def _harm_of_landing(deed: Deed, wanted: list[Deed], missed: list[Deed]) -> Reason | None:
    view, target = deed.before, deed.move.target
    for other in missed:
        if _are_twins(other, deed):
            if other.base == deed.base and other.move.target != HOME:
                return _reason(Why.WRONG_TWIN, deed.card)
        elif other.move.target == HOME and other.card in (deed.card, deed.base):
            why = Why.MISSED_HOME if other.card == deed.card else Why.COVERED
            return _reason(why, deed.card, deed.base if why is Why.COVERED else 0)
        elif other.move.target == target and other.base == deed.base and other.card != deed.card:
            if deed.fills_space:
                return _reason(Why.SPACE_FOR_OTHER, deed.card, other.card)
            return _took_place(Why.TOOK_PLACE, deed, other.card)
    same = next((other for other in wanted if other.origin == deed.origin), None)
    if same and same.move.target == target and (gain := _missed_gain(missed)):
        return gain  # The move was right, but something else had to come first.
    if deed.fills_space:
        return _reason(Why.SPENT_SPACE, deed.card)
    if buried := _burial_by(deed):
        return _reason(Why.BURIED, *buried)
    if deed.base in view.model.homeward[view.home][0]:
        return _reason(Why.COVERED, deed.card, deed.base)
    if same and same.move.target != target:
        return _reason(Why.COVERED, deed.card, deed.base)
    if rival := next(_waiting_for(view, deed.base, deed), 0):
        return _took_place(Why.TOOK_PLACE, deed, rival)
    if gain := _missed_gain(missed):
        return gain
    if rival := next(_cards_needing(view, deed.base, deed), 0):
        return _took_place(Why.TOOK_PLACE_OF_UNSEEN, deed, rival)
    return None


def _missed_gain(missed: list[Deed]) -> Reason | None:
    for deed in missed:
        if deed.move.source == WASTE and deed.before.waste == missed[0].before.waste:
            return _reason(Why.MISSED_MOVE, deed.card)
    for deed in missed:
        if deed.turns:
            return _reason(Why.MISSED_TURN, deed.card, pile=deed.move.source)
        if deed.empties:
            return _reason(Why.MISSED_SPACE, deed.card, pile=deed.move.source)
    progress = (deed for deed in missed if not is_slide(deed.before, deed.move))
    return next((_reason(Why.MISSED_MOVE, deed.card) for deed in progress), None)
