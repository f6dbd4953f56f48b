"""Finds the reason for a mistake: what the move spoils, and what the better plan ends in."""

from solitaire.coach.answers import Reason, Why
from solitaire.coach.explain.card_moves import (
    CardMove,
    Copy,
    burial,
    card_moves,
    copies_at,
    needing,
    reason,
)
from solitaire.core.view import Moves, View
from solitaire.engine.moves import WASTE


def reason_for_mistake(view: View, played: Moves, better: Moves) -> Reason:
    """`played` is the player's move and then the best that was left; `better` is the coach's."""
    done, wanted = card_moves(view, played), card_moves(view, better)
    gain = _gain(view, done, wanted, 0)
    if not done:
        harm = _harm_of_drawing(view, wanted, gain) if gain and view.stock_size else None
        return harm or gain or _small_gain(view, done, wanted) or Reason(Why.WEAKER)
    find_harm = _harm_of_going_home if done[0].goes_home else _harm_of_landing
    harm = find_harm(view, done[0], wanted)
    ruled_out = (
        number for number, card_move in enumerate(wanted) if _rules_out(done[0], card_move)
    )
    lost_gain = _gain(view, done, wanted, next(ruled_out, len(wanted)))
    if harm and not (lost_gain and harm.why in _GUESSES):
        return harm._replace(then=lost_gain)
    return lost_gain or gain or _small_gain(view, done, wanted) or Reason(Why.WEAKER)


# A harm that no move of the better plan shows yields to a gain that one does.
_GUESSES = Why.HOME_BEFORE_NEED, Why.COVERED_BEFORE_NEED, Why.BURIED


def _rules_out(played: CardMove, card_move: CardMove) -> bool:
    """Whether the played move takes away a card or a place that this one needs."""
    if played.goes_home:
        return card_move.base == played.card
    same_pile = played.move.target in (card_move.move.source, card_move.move.target)
    return card_move.card != played.card and (
        same_pile or (played.fills_space and card_move.fills_space)
    )


def _gain(view: View, done: list[CardMove], wanted: list[CardMove], start: int) -> Reason | None:
    """What the better plan ends in, from its move `start` on, and the played one does not."""
    moved, later = {card_move.card for card_move in done}, wanted[start:]
    for card_move in later:
        if card_move.move.source == WASTE and card_move.card not in moved:
            if card_move is wanted[0]:
                return reason(view, Why.MISSED_WASTE, card_move.card)
            return reason(view, Why.WASTE_AFTER, wanted[0].card, card_move.card)
    emptied = {card_move.move.source for card_move in done if card_move.empties}
    for card_move in later:
        if card_move.empties and card_move.move.source not in emptied:
            return reason(view, Why.MISSED_SPACE, wanted[0].card, pile=card_move.move.source)
    if later and later[-1].turns and not (done and done[-1].turns):
        return reason(view, Why.MISSED_TURN, wanted[0].card, pile=later[-1].move.source)
    return None


def _small_gain(view: View, done: list[CardMove], wanted: list[CardMove]) -> Reason | None:
    at_home = {card_move.card for card_move in done if card_move.goes_home}
    moved = {card_move.card for card_move in done}
    missed = [
        card_move
        for card_move in wanted
        if card_move.card not in (at_home if card_move.goes_home else moved)
    ]
    if home := [
        card_move for card_move in missed if card_move.goes_home and card_move is not wanted[0]
    ]:
        return reason(view, Why.HOME_AFTER, wanted[0].card, home[-1].card)
    for card_move in missed:
        if card_move.turns:
            return reason(view, Why.OTHER_TURN, card_move.card, pile=card_move.move.source)
        under = tuple(copies_at(view, card_move.card.place)[: card_move.card.depth])
        if card_move.card.place >= 0 and (pair := burial(card_move.carried[:1], under)):
            return reason(view, Why.MISSED_UNBURYING, *pair)
    for card_move in missed:
        if card_move.left and card_move.move.source != WASTE:
            if needy := next(needing(view, card_move.left, card_move.card), None):
                return reason(view, Why.MISSED_PLACE, card_move.card, needy)
            return reason(view, Why.MISSED_UNCOVERING, card_move.card, card_move.left)
    return None


def _wrong_twin(view: View, card_move: CardMove, wanted: list[CardMove]) -> Reason | None:
    if any(other.card == card_move.card for other in wanted):
        return None
    for other in wanted:
        rivals = other.base == card_move.base and other.goes_home == card_move.goes_home
        if rivals and other.card.code == card_move.card.code and other.left:
            return reason(view, Why.WRONG_TWIN, other.card, other.left)
    return None


def _is_last_place(view: View, base: Copy, needy: Copy) -> bool:
    """Every other card that could take it is home."""
    parents = view.pack.parents[needy.code]
    return sum(view.variant.decks - view.copies_home(parent) for parent in parents) == 1


def _harm_of_drawing(view: View, wanted: list[CardMove], gain: Reason) -> Reason | None:
    """Every move on the table is still there after a draw. All that it does is bury a card."""
    if gain.why is Why.MISSED_WASTE:
        return gain._replace(why=Why.WASTE_PASSED)
    if gain.why is Why.MISSED_TURN and view.waste:
        return reason(
            view, Why.DREW_TOO_SOON, wanted[0].card, copies_at(view, WASTE)[-1], gain.pile
        )
    return None


def _harm_of_going_home(view: View, card_move: CardMove, wanted: list[CardMove]) -> Reason | None:
    for other in wanted:
        if other.base == card_move.card:
            return reason(view, Why.HOME_TOO_EARLY, card_move.card, other.card)
    if twin := _wrong_twin(view, card_move, wanted):
        return twin
    own = [other for other in wanted if other.card == card_move.card]
    on_table = card_move.move.source != WASTE or own
    needy = next(needing(view, card_move.card), None)
    if needy and on_table and not any(other.goes_home for other in own):
        why = (
            Why.HOME_LAST_PLACE
            if _is_last_place(view, card_move.card, needy)
            else Why.HOME_BEFORE_NEED
        )
        return reason(view, why, card_move.card, needy)
    return None


def _harm_of_landing(view: View, card_move: CardMove, wanted: list[CardMove]) -> Reason | None:
    if twin := _wrong_twin(view, card_move, wanted):
        return twin
    on_same_pile = [other for other in wanted if other.move.target == card_move.move.target]
    if card_move.base is None:
        fillers = [other for other in wanted if other.fills_space]
        if any(other.card == card_move.card for other in fillers):
            return None  # The move was right, but something else had to come first.
        if on_same_pile or len(fillers) >= view.spaces:
            return reason(view, Why.SPACE_FOR_OTHER, card_move.card, fillers[0].card)
        return reason(view, Why.SPENT_SPACE, card_move.card)
    for other in wanted:
        if other.base == card_move.base:
            same = other.card == card_move.card
            return None if same else reason(view, Why.TOOK_PLACE, card_move.base, other.card)
        if other.card == card_move.base and other.goes_home:
            return reason(view, Why.COVERED, card_move.base)
    if any(other.card == card_move.card and other.goes_home for other in wanted):
        return reason(view, Why.MISSED_HOME, card_move.card)
    needy = next(needing(view, card_move.base, card_move.card), None)
    # A twin from the same place would be named just as the card that was played.
    if needy and (needy.code, needy.place) != (card_move.card.code, card_move.card.place):
        last = _is_last_place(view, card_move.base, needy)
        why = Why.COVERED_LAST_PLACE if last else Why.COVERED_BEFORE_NEED
        return reason(view, why, card_move.base, needy)
    if not on_same_pile and (pair := burial(card_move.carried, card_move.pile)):
        return reason(view, Why.BURIED, *pair)
    return None
