"""Text that names cards, kept both in words and with a placeholder for each card's picture."""

from typing import Self

from solitaire.engine.cards import Card

# The character that marks where a card's picture is drawn. It is from Unicode's private use area,
# so no ordinary text contains it.
CARD_PLACEHOLDER = "\ue000"


class Sentence(str):
    """A string that remembers which cards it names, so that the window can draw them.

    The string's own value has the cards' names in words. That is what a screen reader and the
    command line get.
    """

    with_placeholders: str  # The same text, with `CARD_PLACEHOLDER` in place of each card's name.
    cards: tuple[Card, ...]  # The card for each placeholder, in order.

    def __new__(cls, words: str, with_placeholders: str, cards: tuple[Card, ...]) -> Self:
        sentence = super().__new__(cls, words)
        sentence.with_placeholders, sentence.cards = with_placeholders, cards
        return sentence

    def __reduce__(self) -> tuple[type, tuple[str, str, tuple[Card, ...]]]:
        """Lets `copy` and `pickle` rebuild a sentence, whose `__new__` takes three arguments."""
        return Sentence, (str(self), self.with_placeholders, self.cards)

    @staticmethod
    def of(text: str) -> "Sentence":
        """The text as a `Sentence`. A plain string becomes one that names no card."""
        return text if isinstance(text, Sentence) else Sentence(text, text, ())


def cards_named_in(*texts: str) -> tuple[Card, ...]:
    """The cards that these texts name, each once, in the order in which they are first named."""
    return tuple(dict.fromkeys(card for text in texts for card in Sentence.of(text).cards))
