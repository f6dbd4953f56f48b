"""Gives a puzzle that comes back another look, so that it cannot be answered from memory."""

from random import Random
from typing import NamedTuple

from solitaire.engine.cards import SUITS, Pile
from solitaire.engine.moves import Move
from solitaire.engine.position import Position

# For `SUITS`, what each becomes. Every suit changes, and two of one colour stay of one colour.
_SUIT_PERMUTATIONS = "DCSH", "HSCD", "SHDC"


class Disguise(NamedTuple):
    new_suits: dict[str, str]
    new_piles: list[int]  # For each pile, where it goes.

    def move(self, move: Move) -> Move:
        source, target = (self.new_piles[end] if end >= 0 else end for end in move[:2])
        return Move(source, target, move.cards)

    def position(self, position: Position) -> Position:
        def swapped(heap: Pile) -> Pile:
            return tuple(card._replace(suit=self.new_suits[card.suit]) for card in heap)

        piles = sorted(range(len(self.new_piles)), key=self.new_piles.__getitem__)
        homes = zip(position.variant.foundation_suits, position.foundations, strict=True)
        by_new_suit = sorted(homes, key=lambda home: SUITS.index(self.new_suits[home[0]]))
        return position._replace(
            tableau=tuple(swapped(position.tableau[pile]) for pile in piles),
            face_down=tuple(position.face_down[pile] for pile in piles),
            stock=swapped(position.stock),
            waste=swapped(position.waste),
            foundations=tuple(swapped(heap) for _suit, heap in by_new_suit),
        )


def disguise_for(piles: int, times_seen: int) -> Disguise:
    """Each return has other suits than the one before. A puzzle's first showing is as it lies."""
    new_piles = list(range(piles))
    if not times_seen:
        return Disguise(dict(zip(SUITS, SUITS, strict=True)), new_piles)
    Random(times_seen).shuffle(new_piles)
    return Disguise(
        dict(zip(SUITS, _SUIT_PERMUTATIONS[times_seen % len(_SUIT_PERMUTATIONS)], strict=True)),
        new_piles,
    )
