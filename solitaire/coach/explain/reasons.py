"""Finds the reason for a hint, from what its plan does to the cards in view."""

from solitaire.coach.counting import MOST_COUNTED, exact_odds
from solitaire.coach.explain.card_moves import (
    CardMove,
    burial,
    card_moves,
    copies_at,
    needing,
    reason,
)
from solitaire.coach.why import Reason, Why
from solitaire.core.view import Moves, View
from solitaire.engine.moves import REDEAL, WASTE


def reason_for_plan(view: View, plan: Moves) -> Reason:
    if not plan:
        proven = view.unseen_count <= MOST_COUNTED and not exact_odds(view).most
        return Reason(Why.WON if view.won else Why.NOTHING_HELPS if proven else Why.NO_MOVE_SEEN)
    if plan[0].uses_stock:
        return Reason(Why.REDEAL) if plan[0] == REDEAL else _reason_to_draw(view)
    first, *later = card_moves(view, plan)
    source = first.move.source
    if first.move == view.safe_move():
        return reason(view, Why.SAFE_HOME, first.card)
    if first.turns:
        return Reason(Why.TURNS_CARD, pile=source)
    if first.empties:
        return Reason(Why.OPENS_PILE, pile=source)
    for card_move in later:
        if use := _use_of(view, first, card_move):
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


def _use_of(view: View, first: CardMove, card_move: CardMove) -> Reason | None:
    """What a later move of the plan owes to the first."""
    freed = card_move.card == first.left
    if freed and card_move.move.source == WASTE:
        return reason(view, Why.REACHES_WASTE, card_move.card)
    if card_move.goes_home:
        follows = first.goes_home and card_move.card.code == first.card.code + 1
        return reason(view, Why.FREES_FOR_HOME, card_move.card) if freed or follows else None
    lands = card_move.base is not None and card_move.base in (first.left, first.carried[-1])
    lands = lands and (card_move.base == first.left or first.move.source == WASTE)
    if card_move.turns and (freed or lands):
        return reason(view, Why.LEADS_TO_TURN, card_move.card, pile=card_move.move.source)
    if freed:
        return reason(view, Why.FREES_TO_MOVE, card_move.card)
    return reason(view, Why.MAKES_PLACE, card_move.card) if lands else None


def _reason_to_draw(view: View) -> Reason:
    """If there is a move on the table, the player will want to know why it is left."""
    options = [card_moves(view, step)[0] for step in view.steps() if len(step) == 1]
    for card_move in options:
        if card_move.goes_home:
            on_table = card_move.move.source != WASTE
            if on_table and (needy := next(needing(view, card_move.card), None)):
                return reason(view, Why.DRAW_KEEPING_CARD, card_move.card, needy)
        elif card_move.base is None:
            return Reason(Why.DRAW_KEEPING_SPACE)
        elif needy := next(needing(view, card_move.base, card_move.card), None):
            return reason(view, Why.DRAW_KEEPING_PLACE, card_move.base, needy)
        elif pair := burial(card_move.carried, card_move.pile):
            return reason(view, Why.DRAW_NOT_BURYING, *pair)
    return reason(view, Why.DRAW_WAITING, options[0].card) if options else Reason(Why.DRAW)
