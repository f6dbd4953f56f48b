"""What a hint says of each of its moves."""

from itertools import accumulate

from solitaire.coach.answers import Departure, Hint, Purpose
from solitaire.coach.why import Why
from solitaire.engine.position import Position
from solitaire.engine.problems import N_
from solitaire.engine.rules import apply
from solitaire.words.habits import habit_name
from solitaire.words.language import _, joined
from solitaire.words.moves import brief_form
from solitaire.words.reasons import reason_text, worded

_LISTED_STEPS = 3

# A few words, for the list of a plan's later steps.
_AIMS = {
    N_("nothing needs it"): (Why.SAFE_HOME,),
    N_("to turn up a card"): (Why.TURNS_CARD, Why.LEADS_TO_TURN),
    N_("to empty a pile"): (Why.OPENS_PILE,),
    N_("so that {card:the} can go home"): (Why.FREES_FOR_HOME,),
    N_("to uncover {card:the}"): (
        Why.FREES_TO_MOVE,
        Why.REACHES_WASTE,
        Why.UNCOVERS,
        Why.UNCOVERS_PLACE,
    ),
    N_("to uncover {other:the}"): (Why.GOES_HOME, Why.UNBURIES),
    N_("to make a place for {card:the}"): (Why.MAKES_PLACE,),
    N_("to get it out of the waste"): (Why.SAVES_WASTE, Why.CLEARS_WASTE),
    N_("part of a proven win"): (Why.KEEPS_WIN,),
}


def _positions(hint: Hint, position: Position) -> list[Position]:
    """Before each move. The last move is not played, since it may show a card."""
    return list(accumulate(hint.moves[:-1], apply, initial=position))


def departure_text(departure: Departure, position: Position) -> str:
    usual = brief_form(position, departure.usual)
    opening = _("This is an exception to “{habit}”.", habit=habit_name(departure.habit))
    if departure.comes_later:
        return joined(opening, _("The usual move comes later in this plan: {move}.", move=usual))
    if departure.harm:
        worse = _("The usual move is worse here: {move}.", move=usual)
        return joined(opening, worse, reason_text(departure.harm, position))
    return joined(opening, _("Here that gains more than the usual move: {move}.", move=usual))


def _purpose_text(purpose: Purpose, position: Position) -> str:
    departure = departure_text(purpose.departure, position) if purpose.departure else ""
    return joined(reason_text(purpose.reason, position), departure)


def purpose_texts(hint: Hint, position: Position) -> list[str]:
    return list(map(_purpose_text, hint.purposes, _positions(hint, position)))


def later_steps(hint: Hint, position: Position) -> tuple[str, ...]:
    """The next few steps after the first, each with its aim."""
    steps = list(zip(hint.moves, hint.purposes, _positions(hint, position), strict=True))
    lines = []
    for move, purpose, before in steps[1 : 1 + _LISTED_STEPS]:
        aims = (aim for aim, kinds in _AIMS.items() if purpose.reason.why in kinds)
        aim = worded(next(aims, N_("nothing else is better")), purpose.reason, before)
        step = _("{move}: {aim}.", move=brief_form(before, move), aim=aim)
        lines.append(joined(_("Then:"), step))
    return tuple(lines)
