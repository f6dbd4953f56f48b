"""The language in use, and the functions that put a message into it."""

from collections.abc import Iterable, Mapping
from gettext import GNUTranslations, NullTranslations

from solitaire.engine.cards import SUIT_NAMES, Card
from solitaire.engine.problems import Problem, card_in_form, fill, forms_of_rank
from solitaire.resources import resource
from solitaire.words.sentence import CARD_SIGN, Sentence
from solitaire.words.system_locale import system_languages

# Each in its own words, so that a player who cannot read the present one can still find theirs.
LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "pl": "Polski",
    "ru": "Русский",
}

# These forms name a kind of card, so no picture of one card can stand for them.
_FORMS_NEVER_DRAWN = {"suit", "a", "any", "red", "black"}

_language_code = "en"
_catalogue: NullTranslations | None = None  # None for English, which then needs no gettext.


def use_language(code: str) -> None:
    """An unknown language gives English."""
    global _catalogue, _language_code
    _catalogue, _language_code = None, code if code in LANGUAGES else "en"
    if _language_code != "en":
        with resource("assets", "languages", f"{code}.mo").open("rb") as file:
            _catalogue = GNUTranslations(file)


def current_language() -> str:
    return _language_code


def system_language() -> str:
    """The first language that the player asks for and the game speaks."""
    return next((code for code in system_languages() if code in LANGUAGES), "en")


def _translated(template: str) -> str:
    return _catalogue.gettext(template) if _catalogue else template


def _(template: str, /, **values: object) -> str:
    """A card is named as `{card}`, or in a form such as `{card:the}`."""
    return _fill_in(_translated(template), values)


def plural(singular: str, several: str, /, count: int, **values: object) -> str:
    if _catalogue:
        template = _catalogue.ngettext(singular, several, count)
    else:
        template = singular if count == 1 else several
    return _fill_in(template, {"count": count, **values})


def problem_text(problem: Problem | str) -> str:
    if isinstance(problem, str):
        return problem
    template, values = problem.cause.value, dict(problem.values)
    if isinstance(template, tuple):
        singular, several = template
        return plural(singular, several, count=int(str(values.pop("count"))), **values)
    return _(template, **values)


def cause_sentence(cause: str) -> str:
    """A cause is worded to stand inside a sentence. Here it stands alone."""
    return f"{cause[0].upper()}{cause[1:]}."


def as_sentences(texts: Iterable[str]) -> str:
    """Titles get a full stop, so that a screen reader pauses after them."""
    return " ".join(text if text[-1] in ".!?:…" else f"{text}." for text in texts if text)


def joined(*texts: str) -> str:
    """Like joining them with spaces, but their cards can still be drawn."""
    present = [Sentence.of(text) for text in texts if text]
    cards = tuple(card for text in present for card in text.cards)
    return Sentence(" ".join(present), " ".join(text.drawn for text in present), cards)


def _fill_in(template: str, values: Mapping[str, object]) -> str:
    if not values:
        return template
    cards: list[Card] = []

    def drawn(value: object, form: str) -> str:
        if isinstance(value, Card) and form not in _FORMS_NEVER_DRAWN:
            cards.append(value)
            return CARD_SIGN + getattr(value, "note", "")
        if isinstance(value, Sentence):
            cards.extend(value.cards)
            return value.drawn
        return _value_in_words(value, form)

    words = fill(template, values, _value_in_words)
    if not any(isinstance(value, Card | Sentence) for value in values.values()):
        return words
    return Sentence(words, fill(template, values, drawn), tuple(cards))


class _CardWithNote(Card):
    note = ""


def card_with_note(card: Card, note: str) -> Card:
    """A card that is named with a note in brackets, which needs no grammar in any language."""
    copy = _CardWithNote(*card)
    copy.note = f" ({note})"
    return copy


def _value_in_words(value: object, form: str) -> str:
    if isinstance(value, Card):
        forms, suit = _translated(forms_of_rank(value.rank)), _translated(SUIT_NAMES[value.suit])
        return card_in_form(forms, suit, form) + getattr(value, "note", "")
    return problem_text(value) if isinstance(value, Problem) else str(value)
