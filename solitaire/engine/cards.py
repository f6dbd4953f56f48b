"""Cards and their names."""

from typing import NamedTuple

ACE, JACK, QUEEN, KING = 1, 11, 12, 13
SUITS = "CDHS"
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
PRINTED_RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
_RANK_LETTERS = "A23456789TJQK"
_RANK_NAMES = {ACE: "Ace", JACK: "Jack", QUEEN: "Queen", KING: "King"}


def rank_name(rank: int) -> str:
    return _RANK_NAMES.get(rank, str(rank))


class Card(NamedTuple):
    """One card. `deck` tells twins apart, so that each keeps its own sprite."""

    rank: int
    suit: str
    deck: int = 0

    @property
    def red(self) -> bool:
        return self.suit in "DH"

    @property
    def face(self) -> tuple[int, str]:
        """What twins share."""
        return self.rank, self.suit

    @property
    def name(self) -> str:
        return f"{rank_name(self.rank)} of {SUIT_NAMES[self.suit]}"

    def __str__(self) -> str:
        return _RANK_LETTERS[self.rank - 1] + self.suit


Pile = tuple[Card, ...]
