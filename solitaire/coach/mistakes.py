"""Finds the reason for a mistake: what the move spoils, and what the better plan ends in."""

from solitaire.coach.deeds import Copy, Deed, burial, copies_at, deeds, needing, reason
from solitaire.coach.judgement import Reason, Why
from solitaire.core.view import Moves, View
from solitaire.engine.moves import WASTE


def reason_for_mistake(view: View, played: Moves, better: Moves) -> Reason:
    """`played` is the player's move and then the best that was left; `better` is the coach's."""
    done, wanted = deeds(view, played), deeds(view, better)
    gain = _gain(view, done, wanted, 0)
    if not done:
        harm = _harm_of_drawing(view, wanted, gain) if gain and view.stock_size else None
        return harm or gain or _small_gain(view, done, wanted) or Reason(Why.WEAKER)
    find_harm = _harm_of_going_home if done[0].goes_home else _harm_of_landing
    harm = find_harm(view, done[0], wanted)
    ruled_out = (number for number, deed in enumerate(wanted) if _rules_out(done[0], deed))
    lost_gain = _gain(view, done, wanted, next(ruled_out, len(wanted)))
    if harm and not (lost_gain and harm.why in _GUESSES):
        return harm._replace(then=lost_gain)
    return lost_gain or gain or _small_gain(view, done, wanted) or Reason(Why.WEAKER)


# A harm that no move of the better plan shows yields to a gain that one does.
_GUESSES = Why.HOME_BEFORE_NEED, Why.COVERED_BEFORE_NEED, Why.BURIED


def _rules_out(played: Deed, deed: Deed) -> bool:
    """Whether the played move takes away a card or a place that this one needs."""
    if played.goes_home:
        return deed.base == played.card
    same_pile = played.move.target in (deed.move.source, deed.move.target)
    return deed.card != played.card and (same_pile or (played.fills_space and deed.fills_space))


def _gain(view: View, done: list[Deed], wanted: list[Deed], start: int) -> Reason | None:
    """What the better plan ends in, from its move `start` on, and the played one does not."""
    moved, later = {deed.card for deed in done}, wanted[start:]
    for deed in later:
        if deed.move.source == WASTE and deed.card not in moved:
            if deed is wanted[0]:
                return reason(view, Why.MISSED_WASTE, deed.card)
            return reason(view, Why.WASTE_AFTER, wanted[0].card, deed.card)
    emptied = {deed.move.source for deed in done if deed.empties}
    for deed in later:
        if deed.empties and deed.move.source not in emptied:
            return reason(view, Why.MISSED_SPACE, wanted[0].card, pile=deed.move.source)
    if later and later[-1].turns and not (done and done[-1].turns):
        return reason(view, Why.MISSED_TURN, wanted[0].card, pile=later[-1].move.source)
    return None


def _small_gain(view: View, done: list[Deed], wanted: list[Deed]) -> Reason | None:
    at_home = {deed.card for deed in done if deed.goes_home}
    moved = {deed.card for deed in done}
    missed = [deed for deed in wanted if deed.card not in (at_home if deed.goes_home else moved)]
    if home := [deed for deed in missed if deed.goes_home and deed is not wanted[0]]:
        return reason(view, Why.HOME_AFTER, wanted[0].card, home[-1].card)
    for deed in missed:
        if deed.turns:
            return reason(view, Why.OTHER_TURN, deed.card, pile=deed.move.source)
        under = tuple(copies_at(view, deed.card.place)[: deed.card.depth])
        if deed.card.place >= 0 and (pair := burial(deed.carried[:1], under)):
            return reason(view, Why.MISSED_UNBURYING, *pair)
    for deed in missed:
        if deed.left and deed.move.source != WASTE:
            if needy := next(needing(view, deed.left, deed.card), None):
                return reason(view, Why.MISSED_PLACE, deed.card, needy)
            return reason(view, Why.MISSED_UNCOVERING, deed.card, deed.left)
    return None


def _wrong_twin(view: View, deed: Deed, wanted: list[Deed]) -> Reason | None:
    if any(other.card == deed.card for other in wanted):
        return None
    for other in wanted:
        rivals = other.base == deed.base and other.goes_home == deed.goes_home
        if rivals and other.card.code == deed.card.code and other.left:
            return reason(view, Why.WRONG_TWIN, other.card, other.left)
    return None


def _is_last_place(view: View, base: Copy, needy: Copy) -> bool:
    """Every other card that could take it is home."""
    parents = view.pack.parents[needy.code]
    return sum(view.variant.decks - view.copies_home(parent) for parent in parents) == 1


def _harm_of_drawing(view: View, wanted: list[Deed], gain: Reason) -> Reason | None:
    """Every move on the table is still there after a draw. All that it does is bury a card."""
    if gain.why is Why.MISSED_WASTE:
        return gain._replace(why=Why.WASTE_PASSED)
    if gain.why is Why.MISSED_TURN and view.waste:
        return reason(
            view, Why.DREW_TOO_SOON, wanted[0].card, copies_at(view, WASTE)[-1], gain.pile
        )
    return None


def _harm_of_going_home(view: View, deed: Deed, wanted: list[Deed]) -> Reason | None:
    for other in wanted:
        if other.base == deed.card:
            return reason(view, Why.HOME_TOO_EARLY, deed.card, other.card)
    if twin := _wrong_twin(view, deed, wanted):
        return twin
    own = [other for other in wanted if other.card == deed.card]
    on_table = deed.move.source != WASTE or own
    needy = next(needing(view, deed.card), None)
    if needy and on_table and not any(other.goes_home for other in own):
        why = (
            Why.HOME_LAST_PLACE if _is_last_place(view, deed.card, needy) else Why.HOME_BEFORE_NEED
        )
        return reason(view, why, deed.card, needy)
    return None


def _harm_of_landing(view: View, deed: Deed, wanted: list[Deed]) -> Reason | None:
    if twin := _wrong_twin(view, deed, wanted):
        return twin
    on_same_pile = [other for other in wanted if other.move.target == deed.move.target]
    if deed.base is None:
        fillers = [other for other in wanted if other.fills_space]
        if any(other.card == deed.card for other in fillers):
            return None  # The move was right, but something else had to come first.
        if on_same_pile or len(fillers) >= view.spaces:
            return reason(view, Why.SPACE_FOR_OTHER, deed.card, fillers[0].card)
        return reason(view, Why.SPENT_SPACE, deed.card)
    for other in wanted:
        if other.base == deed.base:
            same = other.card == deed.card
            return None if same else reason(view, Why.TOOK_PLACE, deed.base, other.card)
        if other.card == deed.base and other.goes_home:
            return reason(view, Why.COVERED, deed.base)
    if any(other.card == deed.card and other.goes_home for other in wanted):
        return reason(view, Why.MISSED_HOME, deed.card)
    needy = next(needing(view, deed.base, deed.card), None)
    # A twin from the same place would be named just as the card that was played.
    if needy and (needy.code, needy.place) != (deed.card.code, deed.card.place):
        last = _is_last_place(view, deed.base, needy)
        why = Why.COVERED_LAST_PLACE if last else Why.COVERED_BEFORE_NEED
        return reason(view, why, deed.base, needy)
    if not on_same_pile and (pair := burial(deed.carried, deed.pile)):
        return reason(view, Why.BURIED, *pair)
    return None
