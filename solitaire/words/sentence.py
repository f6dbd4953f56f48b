"""Text that names cards, in two forms: in words, and with a place for each card's picture."""

from typing import Self

from solitaire.engine.cards import Card

CARD_SIGN = "\ue000"  # It stands for a card. It is of private use, so no text has it otherwise.


class Sentence(str):
    """As a string it is the words, which a screen reader and the command line get."""

    drawn: str
    cards: tuple[Card, ...]  # One for each CARD_SIGN in `drawn`.

    def __new__(cls, words: str, drawn: str, cards: tuple[Card, ...]) -> Self:
        sentence = super().__new__(cls, words)
        sentence.drawn, sentence.cards = drawn, cards
        return sentence

    def __reduce__(self) -> tuple[type, tuple[str, str, tuple[Card, ...]]]:
        return Sentence, (str(self), self.drawn, self.cards)

    @staticmethod
    def of(text: str) -> "Sentence":
        return text if isinstance(text, Sentence) else Sentence(text, text, ())


def cards_in(*texts: str) -> tuple[Card, ...]:
    """Each once, in the order in which they are named."""
    return tuple(dict.fromkeys(card for text in texts for card in Sentence.of(text).cards))
