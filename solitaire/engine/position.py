"""A position: where every card of a game is.

A card is *home* when it is on a foundation. It is *unseen* when it lies face down in a pile, or in
the stock before any redeal.
"""

from typing import NamedTuple

from solitaire.engine.cards import SUITS, Card, Pile
from solitaire.engine.moves import STOCK, WASTE, Move
from solitaire.engine.variants import Variant


class Position(NamedTuple):
    """A frozen value. `rules.apply` gives the position after a move."""

    variant: Variant
    tableau: tuple[Pile, ...]  # Each pile bottom first, with its face-down cards.
    face_down: tuple[int, ...]  # For each pile, how many of its bottom cards are face down.
    stock: Pile  # The next draw first.
    waste: Pile  # The playable card last.
    foundations: tuple[Pile, ...]  # In the order of `variant.foundation_suits`.
    redeals_left: int

    @property
    def cards_home(self) -> int:
        """How many cards are on the foundations."""
        return sum(map(len, self.foundations))

    @property
    def won(self) -> bool:
        return self.cards_home == self.variant.size

    @property
    def can_redeal(self) -> bool:
        return not self.stock and bool(self.waste) and self.redeals_left > 0

    @property
    def stock_is_known(self) -> bool:
        """Whether the player has seen the order of the stock, as is so after a redeal."""
        return self.redeals_left < self.variant.redeals

    @property
    def has_unseen(self) -> bool:
        """Whether any card is face down, or in a stock of unknown order."""
        return any(self.face_down) or (bool(self.stock) and not self.stock_is_known)

    @property
    def unseen_cards(self) -> list[Card]:
        """The face-down cards, and then the stock's if their order is unknown.

        The piles come from the left, each bottom first. The stock's next draw comes last.
        """
        piles = zip(self.tableau, self.face_down, strict=True)
        stock = () if self.stock_is_known else self.stock
        return [*(card for pile, hidden in piles for card in pile[:hidden]), *reversed(stock)]

    def foundations_of(self, suit: str) -> range:
        """The indices into `foundations` of this suit's foundations, one for each deck."""
        first = SUITS.index(suit) * self.variant.decks
        return range(first, first + self.variant.decks)

    def foundation_for(self, card: Card) -> int | None:
        """The index of a foundation that takes this card now; None if none does."""
        for slot in self.foundations_of(card.suit):
            if len(self.foundations[slot]) == card.rank - 1:
                return slot
        return None

    def pile(self, source: int) -> Pile:
        """The cards of a tableau pile or of the waste."""
        return self.waste if source == WASTE else self.tableau[source]

    def lifted(self, move: Move) -> Pile:
        """The cards that a move carries, bottom first. The first is the one that has to fit.

        A draw carries the stock's next card, and a redeal the whole waste.
        """
        if move.source == STOCK:
            return self.stock[:1]
        if move.target == STOCK:
            return self.waste
        return self.pile(move.source)[-move.cards :]
