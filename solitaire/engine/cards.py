"""Cards and their English names. A rank is a number from 1 to 13, and a suit is a letter."""

from typing import NamedTuple

ACE, JACK, QUEEN, KING = 1, 11, 12, 13
SUITS = "CDHS"
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
# As a card shows them, from the Ace on.
PRINTED_RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
_RANK_LETTERS = "A23456789TJQK"
_RANK_NAMES = {ACE: "Ace", JACK: "Jack", QUEEN: "Queen", KING: "King"}


def rank_name(rank: int) -> str:
    """A rank as a sentence has it: "Ace", "7" or "Queen"."""
    return _RANK_NAMES.get(rank, str(rank))


class Card(NamedTuple):
    """One card. Its text form is its rank and suit, as "TS" for the 10 of spades.

    In a game with two decks, the two copies of a card are *twins*. `deck`, 0 or 1, tells them
    apart, so that each keeps its own sprite.
    """

    rank: int
    suit: str
    deck: int = 0

    @property
    def red(self) -> bool:
        """Whether it is a diamond or a heart."""
        return self.suit in "DH"

    @property
    def face(self) -> tuple[int, str]:
        """The rank and the suit, which twins share."""
        return self.rank, self.suit

    @property
    def name(self) -> str:
        """Such as "Queen of spades"."""
        return f"{rank_name(self.rank)} of {SUIT_NAMES[self.suit]}"

    def __str__(self) -> str:
        return _RANK_LETTERS[self.rank - 1] + self.suit


Pile = tuple[Card, ...]  # Any row of cards: a tableau pile, a foundation, the stock or the waste.
