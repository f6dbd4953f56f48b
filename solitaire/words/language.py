"""The language in use, and the functions that translate a message and fill in its values.

A message is an English *template* with fields in braces. A field that takes a card may name a
grammatical *form*: `{card}` gives "7 of hearts", and `{card:the}` gives "the 7 of hearts". Each
translation defines its own forms. A message that names cards comes back as a `Sentence`, a string
that also remembers those cards so that the window can draw them as small pictures.
"""

from collections.abc import Iterable, Mapping
from gettext import GNUTranslations, NullTranslations

from solitaire.engine.cards import SUIT_NAMES, Card
from solitaire.engine.problems import Problem, card_in_form, fill_template, forms_of_rank
from solitaire.resources import resource
from solitaire.words.sentence import CARD_PLACEHOLDER, Sentence
from solitaire.words.system_locale import system_languages

# Each language's code and name. The name is in that language, so that a player who cannot read the
# present language can still find their own.
LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "pl": "Polski",
    "ru": "Русский",
}

# Forms that name a kind of card, such as "a red 7". They always stay words, since no picture of one
# card can stand for them.
_FORMS_NEVER_DRAWN = {"suit", "a", "any", "red", "black"}

_language_code = "en"
# The translations of the language in use. None for English, which needs none.
_catalogue: NullTranslations | None = None


def use_language(code: str) -> None:
    """Switches all later messages to the language with this code. An unknown code gives English."""
    global _catalogue, _language_code
    _language_code = code if code in LANGUAGES else "en"
    _catalogue = None
    if _language_code != "en":
        with resource("assets", "languages", f"{code}.mo").open("rb") as file:
            _catalogue = GNUTranslations(file)


def current_language() -> str:
    """The code of the language in use, which is a key of `LANGUAGES`."""
    return _language_code


def system_language() -> str:
    """The code of the first of the system's preferred languages that the game has, or "en"."""
    return next((code for code in system_languages() if code in LANGUAGES), "en")


def _translated(template: str) -> str:
    return _catalogue.gettext(template) if _catalogue else template


def _(template: str, /, **values: object) -> str:
    """Translates a template, and fills its fields with `values`.

    A card's field is written `{card}`, or with a form as in `{card:the}`. The result is a
    `Sentence` if any value is a card or a `Sentence`.
    """
    return _fill_in(_translated(template), values)


def plural(singular: str, several: str, /, count: int, **values: object) -> str:
    """Like `_`, for a message whose wording depends on `count`, which also fills `{count}`.

    `singular` and `several` are the two English templates. A translation may have more.
    """
    if _catalogue:
        template = _catalogue.ngettext(singular, several, count)
    else:
        template = singular if count == 1 else several
    return _fill_in(template, {"count": count, **values})


def problem_text(problem: Problem | str) -> str:
    """Translates a `Problem`: the cause of a refusal or a failure, as a template and its values.

    A plain string, such as a message from the operating system, is returned unchanged.
    """
    if isinstance(problem, str):
        return problem
    template, values = problem.cause.value, dict(problem.values)
    if isinstance(template, tuple):  # The wording depends on the value `count`.
        singular, several = template
        return plural(singular, several, count=int(str(values.pop("count"))), **values)
    return _(template, **values)


def cause_as_sentence(cause: str) -> str:
    """Gives the cause of an error a capital and a full stop, so that it can stand alone.

    Causes are worded to stand inside a longer sentence.
    """
    return f"{cause[0].upper()}{cause[1:]}."


def join_with_full_stops(texts: Iterable[str]) -> str:
    """Joins the texts that are not empty, with a full stop after any that lacks an end mark.

    The full stop makes a screen reader pause after a title.
    """
    return " ".join(text if text[-1] in ".!?:…" else f"{text}." for text in texts if text)


def join_sentences(*texts: str) -> str:
    """Joins the texts that are not empty with spaces, into one `Sentence`.

    Unlike `str.join`, this keeps track of the cards that they name, so those can still be drawn.
    """
    present = [Sentence.of(text) for text in texts if text]
    cards = tuple(card for text in present for card in text.cards)
    return Sentence(" ".join(present), " ".join(text.with_placeholders for text in present), cards)


def _fill_in(template: str, values: Mapping[str, object]) -> str:
    """Fills a translated template's fields. Returns a `Sentence` if a value may name cards."""
    if not values:
        return template
    cards: list[Card] = []

    def with_placeholder(value: object, form: str) -> str:
        """The text for one field, with a placeholder for each card, which is added to `cards`."""
        if isinstance(value, Card) and form not in _FORMS_NEVER_DRAWN:
            cards.append(value)
            return CARD_PLACEHOLDER + getattr(value, "note", "")
        if isinstance(value, Sentence):
            cards.extend(value.cards)
            return value.with_placeholders
        return _value_in_words(value, form)

    words = fill_template(template, values, _value_in_words)
    if not any(isinstance(value, Card | Sentence) for value in values.values()):
        return words
    return Sentence(words, fill_template(template, values, with_placeholder), tuple(cards))


class _CardWithNote(Card):
    note = ""  # What follows the card's name, with its leading space and its brackets.


def card_with_note(card: Card, note: str) -> Card:
    """A copy of the card that messages name with a note, as in "the 7 of hearts (in pile 3)".

    A note in brackets fits into a sentence of any language without changing its grammar.
    """
    copy = _CardWithNote(*card)
    copy.note = f" ({note})"
    return copy


def _value_in_words(value: object, form: str) -> str:
    """The translated text for one field of a template. `form` matters only for a card."""
    if isinstance(value, Card):
        forms = _translated(forms_of_rank(value.rank))
        suit = _translated(SUIT_NAMES[value.suit])
        return card_in_form(forms, suit, form) + getattr(value, "note", "")
    return problem_text(value) if isinstance(value, Problem) else str(value)
