"""What a hint says of each of its moves."""

from itertools import accumulate

from solitaire.coach.answers import Departure, Hint, Purpose
from solitaire.engine.position import Position
from solitaire.engine.rules import apply
from solitaire.words.habits import habit_name
from solitaire.words.language import _, joined
from solitaire.words.moves import brief_form
from solitaire.words.reasons import reason_text


def _positions(hint: Hint, position: Position) -> list[Position]:
    """Before each move. The last move is not played, since it may show a card."""
    return list(accumulate(hint.moves[:-1], apply, initial=position))


def _departure_text(departure: Departure, position: Position) -> str:
    usual = brief_form(position, departure.usual)
    opening = _("This is an exception to “{habit}”.", habit=habit_name(departure.habit))
    if departure.comes_later:
        return joined(opening, _("The usual move comes later in this plan: {move}.", move=usual))
    if departure.harm:
        worse = _("The usual move is worse here: {move}.", move=usual)
        return joined(opening, worse, reason_text(departure.harm, position))
    return joined(opening, _("Here that gains more than the usual move: {move}.", move=usual))


def _purpose_text(purpose: Purpose, position: Position) -> str:
    departure = _departure_text(purpose.departure, position) if purpose.departure else ""
    return joined(reason_text(purpose.reason, position), departure)


def purpose_texts(hint: Hint, position: Position) -> list[str]:
    return list(map(_purpose_text, hint.purposes, _positions(hint, position)))
