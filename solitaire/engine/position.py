"""A position: where every card is. A frozen value."""

from typing import NamedTuple

from solitaire.engine.cards import SUITS, Card, Pile
from solitaire.engine.moves import STOCK, WASTE, Move
from solitaire.engine.variants import Variant


class Position(NamedTuple):
    variant: Variant
    tableau: tuple[Pile, ...]  # Each pile bottom first.
    face_down: tuple[int, ...]
    stock: Pile  # The next draw first.
    waste: Pile  # The playable card last.
    foundations: tuple[Pile, ...]  # In the order of `variant.foundation_suits`.
    redeals_left: int

    @property
    def cards_home(self) -> int:
        return sum(map(len, self.foundations))

    @property
    def won(self) -> bool:
        return self.cards_home == self.variant.size

    @property
    def can_redeal(self) -> bool:
        return not self.stock and bool(self.waste) and self.redeals_left > 0

    @property
    def stock_is_known(self) -> bool:
        """After a redeal, the player has seen the order of the stock."""
        return self.redeals_left < self.variant.redeals

    @property
    def has_unseen(self) -> bool:
        return any(self.face_down) or (bool(self.stock) and not self.stock_is_known)

    @property
    def unseen_cards(self) -> list[Card]:
        """The face-down ones pile by pile, and then an unknown stock from its last card on."""
        piles = zip(self.tableau, self.face_down, strict=True)
        stock = () if self.stock_is_known else self.stock
        return [*(card for pile, hidden in piles for card in pile[:hidden]), *reversed(stock)]

    def foundations_of(self, suit: str) -> range:
        first = SUITS.index(suit) * self.variant.decks
        return range(first, first + self.variant.decks)

    def foundation_for(self, card: Card) -> int | None:
        """The foundation that takes this card now, if one does."""
        for slot in self.foundations_of(card.suit):
            if len(self.foundations[slot]) == card.rank - 1:
                return slot
        return None

    def pile(self, source: int) -> Pile:
        """The cards of a tableau pile or of the waste."""
        return self.waste if source == WASTE else self.tableau[source]

    def lifted(self, move: Move) -> Pile:
        """The cards that a move carries, the grabbed one first."""
        if move.source == STOCK:
            return self.stock[:1]
        if move.target == STOCK:
            return self.waste
        return self.pile(move.source)[-move.cards :]
