"""Changes the look of a puzzle that is shown again, so that it cannot be answered from memory."""

from random import Random
from typing import NamedTuple

from solitaire.engine.cards import SUITS, Pile
from solitaire.engine.moves import Move
from solitaire.engine.position import Position

# Each string gives the new suit for each letter of `SUITS`. Every suit changes, and two suits of
# the same colour still share a colour afterwards, so the same moves stay legal.
_SUIT_PERMUTATIONS = "DCSH", "HSCD", "SHDC"


class Disguise(NamedTuple):
    """A permutation of the suits and of the piles, which changes a puzzle only in its look."""

    new_suits: dict[str, str]  # For each suit, the suit that it becomes.
    new_piles: list[int]  # For each pile's index, the index to which the pile goes.

    def move(self, move: Move) -> Move:
        """Return the move that does the same in the disguised position."""
        # A negative place is the stock, the waste or the foundations, which stay where they are.
        source, target = (
            self.new_piles[place] if place >= 0 else place for place in (move.source, move.target)
        )
        return Move(source, target, move.cards)

    def position(self, position: Position) -> Position:
        """Return the disguised position."""

        def in_new_suits(cards: Pile) -> Pile:
            return tuple(card._replace(suit=self.new_suits[card.suit]) for card in cards)

        old_piles = [self.new_piles.index(new) for new in range(len(self.new_piles))]
        # Each foundation has a fixed suit, so the foundations change places with their suits.
        foundations = zip(position.variant.foundation_suits, position.foundations, strict=True)
        by_new_suit = sorted(foundations, key=lambda pair: SUITS.index(self.new_suits[pair[0]]))
        return position._replace(
            tableau=tuple(in_new_suits(position.tableau[pile]) for pile in old_piles),
            face_down=tuple(position.face_down[pile] for pile in old_piles),
            stock=in_new_suits(position.stock),
            waste=in_new_suits(position.waste),
            foundations=tuple(in_new_suits(cards) for _suit, cards in by_new_suit),
        )


def disguise_for(piles: int, times_seen: int) -> Disguise:
    """Return the disguise for a puzzle with this many piles, already shown `times_seen` times.

    The first showing is unchanged. Each later one has other suits than the one before.
    """
    new_piles = list(range(piles))
    if not times_seen:
        return Disguise(dict(zip(SUITS, SUITS, strict=True)), new_piles)
    Random(times_seen).shuffle(new_piles)
    new_suits = _SUIT_PERMUTATIONS[times_seen % len(_SUIT_PERMUTATIONS)]
    return Disguise(dict(zip(SUITS, new_suits, strict=True)), new_piles)
