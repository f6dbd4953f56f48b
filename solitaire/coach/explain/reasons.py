"""Finds the reason for a hint, from what its plan does to the cards in view."""

from solitaire.coach.answers import Reason, Why
from solitaire.coach.counting import MOST_COUNTED, exact_odds
from solitaire.coach.explain.card_moves import (
    CardMove,
    burial,
    card_moves,
    copies_at,
    needing,
    reason,
)
from solitaire.core.searches import Plan
from solitaire.core.view import View
from solitaire.engine.moves import REDEAL, WASTE


def reason_for_plan(view: View, plan: Plan) -> Reason:
    if not plan.moves:
        proven = view.unseen_count <= MOST_COUNTED and not exact_odds(view).most
        return Reason(Why.WON if view.won else Why.NOTHING_HELPS if proven else Why.NO_MOVE_SEEN)
    if plan.moves[0].uses_stock:
        return Reason(Why.REDEAL) if plan.moves[0] == REDEAL else _reason_to_draw(view)
    first, *later = card_moves(view, plan.moves)
    source = first.move.source
    if first.move == view.safe_move():
        return reason(view, Why.SAFE_HOME, first.card)
    if first.turns:
        return Reason(Why.TURNS_CARD, pile=source)
    if first.empties:
        return Reason(Why.OPENS_PILE, pile=source)
    for made in later:
        if use := _use_of(view, first, made):
            return use
    if source == WASTE and view.stock_size:
        return reason(view, Why.SAVES_WASTE, first.card)
    if source == WASTE and not first.left:
        return reason(view, Why.CLEARS_WASTE, first.card)
    if source != WASTE and not view.is_slide(first.move):
        under = tuple(copies_at(view, source)[: -first.move.cards])
        if pair := burial(first.carried, under):
            return reason(view, Why.UNBURIES, *pair)
    if first.goes_home:
        return reason(view, Why.GOES_HOME, first.card, first.left)
    needy = first.left and source != WASTE and next(needing(view, first.left, first.card), None)
    if needy:
        return reason(view, Why.UNCOVERS_PLACE, first.left, needy)
    if view.is_known and exact_odds(view).least:
        return Reason(Why.KEEPS_WIN)
    return reason(view, Why.UNCOVERS, first.left)


def _use_of(view: View, first: CardMove, made: CardMove) -> Reason | None:
    """What a later move of the plan owes to the first."""
    freed = made.card == first.left
    if freed and made.move.source == WASTE:
        return reason(view, Why.REACHES_WASTE, made.card)
    if made.goes_home:
        follows = first.goes_home and made.card.code == first.card.code + 1
        return reason(view, Why.FREES_FOR_HOME, made.card) if freed or follows else None
    lands = made.base is not None and made.base in (first.left, first.carried[-1])
    lands = lands and (made.base == first.left or first.move.source == WASTE)
    if made.turns and (freed or lands):
        return reason(view, Why.LEADS_TO_TURN, made.card, pile=made.move.source)
    if freed:
        return reason(view, Why.FREES_TO_MOVE, made.card)
    return reason(view, Why.MAKES_PLACE, made.card) if lands else None


def _reason_to_draw(view: View) -> Reason:
    """If there is a move on the table, the player will want to know why it is left."""
    options = [card_moves(view, step)[0] for step in view.steps() if len(step) == 1]
    for made in options:
        if made.goes_home:
            on_table = made.move.source != WASTE
            if on_table and (needy := next(needing(view, made.card), None)):
                return reason(view, Why.DRAW_KEEPING_CARD, made.card, needy)
        elif made.base is None:
            return Reason(Why.DRAW_KEEPING_SPACE)
        elif needy := next(needing(view, made.base, made.card), None):
            return reason(view, Why.DRAW_KEEPING_PLACE, made.base, needy)
        elif pair := burial(made.carried, made.pile):
            return reason(view, Why.DRAW_NOT_BURYING, *pair)
    return reason(view, Why.DRAW_WAITING, options[0].card) if options else Reason(Why.DRAW)
