"""Why a move or a record is refused, as data: a message's template and the values to put into it.

A public exception always speaks English, so the English templates stand here, in the lowest
package. The window translates the same templates through the `words` package.

A template is like one for `str.format`. After a card's field comes the *form* in which the card is
named: `{card:the}` gives "the Queen of spades". `forms_of_rank` lists the forms.
"""

import re
from collections.abc import Callable, Mapping
from enum import Enum
from string import Formatter
from typing import NamedTuple

from solitaire.engine.cards import ACE, SUIT_NAMES, Card, rank_name


def N_(template: str) -> str:
    """Marks a text for extraction into the translators' catalogue, and returns it unchanged."""
    return template


def Nn_(singular: str, plural: str) -> tuple[str, str]:
    """Like `N_`, for a text whose singular or plural is chosen by the value `count`."""
    return singular, plural


class Cause(Enum):
    """Each reason for a refusal. A member's value is its message's template."""

    # Why a move is illegal.
    STOCK_EMPTY = N_("The stock is empty")
    FOUNDATION_IS_FINAL = N_("Cards never come back from a foundation, except by Undo")
    NO_SUCH_PILE = N_("There are only piles 1 to {last}")
    OWN_PILE = N_("A card cannot move onto its own pile")
    GROUP_TO_FOUNDATION = N_("Only one uncovered card goes to a foundation at a time")
    BURIED_IN_WASTE = N_("Only the top card of the waste can be played")
    WASTE_EMPTY = N_("The waste is empty")
    PILE_EMPTY = N_("Pile {pile} is empty")
    PILE_TOO_SHORT = Nn_("Pile {pile} holds {count} card", "Pile {pile} holds {count} cards")
    FACE_DOWN = N_("A face-down card cannot move")
    NOT_A_RUN = N_("Only cards that form a descending run move together")
    GAME_HAS_NO_REDEAL = N_("{game} has no redeal")
    NO_REDEAL_LEFT = N_("No redeal is left")
    STOCK_NOT_EMPTY = N_("A redeal has to wait until the stock is empty")
    NOTHING_TO_REDEAL = N_("The waste is empty, so there is nothing to redeal")
    SPACE_TAKES_ONLY = N_("Only {wanted:any} can start an empty pile")
    NEEDS_SPACE = N_("{card:the} can only move to an empty pile")
    NEEDS_CARD = N_("{card:the} needs {wanted:a} to land on")
    NEEDS_RED = N_("{card:the} needs {wanted:red} to land on")
    NEEDS_BLACK = N_("{card:the} needs {wanted:black} to land on")
    ACE_FIRST = N_("A foundation of {card:suit} starts with the Ace")
    OTHER_FIRST = N_("{wanted:the} has to go home first")
    NOWHERE_TO_GO = N_("{card:the} has nowhere to go")

    # Why a text cannot be read.
    BAD_SEED = N_("{word} is not a seed: use a whole number, such as 100")
    SEED_TOO_LARGE = N_("that is too large for a seed: any number of up to 19 digits will do")
    BAD_MOVE = N_("{word} is malformed: a move looks like d, r, w-3, w-f, 3-f, 3-5 or 3-5x4")
    BAD_GAME = N_("{word} is not a game: choose {others} or {last}")
    NO_SEED = N_("{word} needs a seed after it, as in '{game} 100'")
    RECORD_TOO_LARGE = N_("the record is over 1 MB")
    RECORD_TOO_LONG = N_("the record has over 100,000 moves")
    RECORD_EMPTY = N_("the record is empty: it needs a game and a seed")
    RECORD_NOT_TEXT = N_("the record cannot be read as text: save it as UTF-8")
    AT_WORD = N_("line {line}, word {number}: {problem}")
    ILLEGAL_MOVE = N_("{word} is illegal as move {number}: {problem}")


class Problem(NamedTuple):
    """One refusal. `str` gives its message in English."""

    cause: Enum  # A Cause, or a member of another enum whose values are templates.
    values: Mapping[str, object]  # By the name of the template's field.

    def __str__(self) -> str:
        template = self.cause.value
        if isinstance(template, tuple):
            singular, plural = template
            template = singular if self.values["count"] == 1 else plural
        return fill_template(template, self.values, _english)


def problem(cause: Enum, **values: object) -> Problem:
    """A Problem with these values for the fields of the cause's template."""
    return Problem(cause, values)


def forms_of_rank(rank: int) -> str:
    """The ways in which a sentence can name a card of this rank, as `form=text|form=text|...`.

    It is one string so that it can be translated as a whole, and a language can define other forms.
    """
    name = rank_name(rank)
    article = "an" if rank in (ACE, 8) else "a"
    return (
        f"name={name} of {{suit}}|the=the {name} of {{suit}}|a={article} {name} of {{suit}}|"
        f"any={article} {name}|red=a red {name}|black=a black {name}"
    )


def card_in_form(forms: str, suit: str, form: str) -> str:
    """A card's name in one form, from the `forms` of its rank and the name of its suit.

    The form "suit" gives the suit alone, and an empty form gives the plain name.
    """
    if form == "suit":
        return suit
    by_name = dict(entry.split("=") for entry in forms.split("|"))
    return by_name[form or "name"].format(suit=suit)


def _english(value: object, form: str) -> str:
    """The English text for one value of a template."""
    if isinstance(value, Card):
        return card_in_form(forms_of_rank(value.rank), SUIT_NAMES[value.suit], form)
    return str(value)


def fill_template(
    template: str, values: Mapping[str, object], to_text: Callable[[object, str], str]
) -> str:
    """Fills in a template as `str.format` does, but capitalises a card that opens a sentence.

    `to_text` turns each value, with the form that its field asks for, into text.
    """
    text = ""
    for literal, name, form, _ in Formatter().parse(template):
        text += literal
        if name:
            filling = to_text(values[name], form or "")
            if isinstance(values[name], Card) and re.search(r"(^|[.!?] )$", text):
                filling = filling[0].upper() + filling[1:]
            text += filling
    return text
