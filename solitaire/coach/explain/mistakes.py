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
    ruled_out = (number for number, made in enumerate(wanted) if _rules_out(done[0], made))
    lost_gain = _gain(view, done, wanted, next(ruled_out, len(wanted)))
    if harm and not (lost_gain and harm.why in _GUESSES):
        return harm._replace(then=lost_gain)
    return lost_gain or gain or _small_gain(view, done, wanted) or Reason(Why.WEAKER)


# A harm that no move of the better plan shows yields to a gain that one does.
_GUESSES = Why.HOME_BEFORE_NEED, Why.COVERED_BEFORE_NEED, Why.BURIED


def _rules_out(played: CardMove, made: CardMove) -> bool:
    """Whether the played move takes away a card or a place that this one needs."""
    if played.goes_home:
        return made.base == played.card
    same_pile = played.move.target in (made.move.source, made.move.target)
    return made.card != played.card and (same_pile or (played.fills_space and made.fills_space))


def _gain(view: View, done: list[CardMove], wanted: list[CardMove], start: int) -> Reason | None:
    """What the better plan ends in, from its move `start` on, and the played one does not."""
    moved, later = {made.card for made in done}, wanted[start:]
    for made in later:
        if made.move.source == WASTE and made.card not in moved:
            if made is wanted[0]:
                return reason(view, Why.MISSED_WASTE, made.card)
            return reason(view, Why.WASTE_AFTER, wanted[0].card, made.card)
    emptied = {made.move.source for made in done if made.empties}
    for made in later:
        if made.empties and made.move.source not in emptied:
            return reason(view, Why.MISSED_SPACE, wanted[0].card, pile=made.move.source)
    if later and later[-1].turns and not (done and done[-1].turns):
        return reason(view, Why.MISSED_TURN, wanted[0].card, pile=later[-1].move.source)
    return None


def _small_gain(view: View, done: list[CardMove], wanted: list[CardMove]) -> Reason | None:
    at_home = {made.card for made in done if made.goes_home}
    moved = {made.card for made in done}
    missed = [made for made in wanted if made.card not in (at_home if made.goes_home else moved)]
    if home := [made for made in missed if made.goes_home and made is not wanted[0]]:
        return reason(view, Why.HOME_AFTER, wanted[0].card, home[-1].card)
    for made in missed:
        if made.turns:
            return reason(view, Why.OTHER_TURN, made.card, pile=made.move.source)
        under = tuple(copies_at(view, made.card.place)[: made.card.depth])
        if made.card.place >= 0 and (pair := burial(made.carried[:1], under)):
            return reason(view, Why.MISSED_UNBURYING, *pair)
    for made in missed:
        if made.left and made.move.source != WASTE:
            if needy := next(needing(view, made.left, made.card), None):
                return reason(view, Why.MISSED_PLACE, made.card, needy)
            return reason(view, Why.MISSED_UNCOVERING, made.card, made.left)
    return None


def _wrong_twin(view: View, made: CardMove, wanted: list[CardMove]) -> Reason | None:
    if any(other.card == made.card for other in wanted):
        return None
    for other in wanted:
        rivals = other.base == made.base and other.goes_home == made.goes_home
        if rivals and other.card.code == made.card.code and other.left:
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


def _harm_of_going_home(view: View, made: CardMove, wanted: list[CardMove]) -> Reason | None:
    for other in wanted:
        if other.base == made.card:
            return reason(view, Why.HOME_TOO_EARLY, made.card, other.card)
    if twin := _wrong_twin(view, made, wanted):
        return twin
    own = [other for other in wanted if other.card == made.card]
    on_table = made.move.source != WASTE or own
    needy = next(needing(view, made.card), None)
    if needy and on_table and not any(other.goes_home for other in own):
        why = (
            Why.HOME_LAST_PLACE if _is_last_place(view, made.card, needy) else Why.HOME_BEFORE_NEED
        )
        return reason(view, why, made.card, needy)
    return None


def _harm_of_landing(view: View, made: CardMove, wanted: list[CardMove]) -> Reason | None:
    if twin := _wrong_twin(view, made, wanted):
        return twin
    on_same_pile = [other for other in wanted if other.move.target == made.move.target]
    if made.base is None:
        fillers = [other for other in wanted if other.fills_space]
        if any(other.card == made.card for other in fillers):
            return None  # The move was right, but something else had to come first.
        if on_same_pile or len(fillers) >= view.spaces:
            return reason(view, Why.SPACE_FOR_OTHER, made.card, fillers[0].card)
        return reason(view, Why.SPENT_SPACE, made.card)
    for other in wanted:
        if other.base == made.base:
            same = other.card == made.card
            return None if same else reason(view, Why.TOOK_PLACE, made.base, other.card)
        if other.card == made.base and other.goes_home:
            return reason(view, Why.COVERED, made.base)
    if any(other.card == made.card and other.goes_home for other in wanted):
        return reason(view, Why.MISSED_HOME, made.card)
    needy = next(needing(view, made.base, made.card), None)
    # A twin from the same place would be named just as the card that was played.
    if needy and (needy.code, needy.place) != (made.card.code, made.card.place):
        last = _is_last_place(view, made.base, needy)
        why = Why.COVERED_LAST_PLACE if last else Why.COVERED_BEFORE_NEED
        return reason(view, why, made.base, needy)
    if not on_same_pile and (pair := burial(made.carried, made.pile)):
        return reason(view, Why.BURIED, *pair)
    return None
