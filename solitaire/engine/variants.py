"""The variant table: every difference between the games is a field of a row here."""

from enum import Enum
from typing import NamedTuple

from solitaire.engine.cards import KING, SUITS, Card, Pile


class Build(Enum):
    """What a card lands on, one rank up."""

    OTHER_COLOUR = "of the other colour"
    SAME_SUIT = "of its own suit"


class Lift(Enum):
    """What can be picked up from a pile."""

    RUN = "a face-up card with the descending run on it"
    ANY = "any face-up card with everything on it, in any order"


class Variant(NamedTuple):
    key: str
    title: str
    decks: int
    piles: int
    rows: int
    hidden_rows: int
    build: Build
    lift: Lift
    only_kings_fill: bool
    redeals: int
    ranks: int = KING  # Fewer make decks small enough to search exhaustively.
    habits: tuple[str, ...] = ()  # The keys of its habits, the one that overrules the others first.

    @property
    def size(self) -> int:
        return self.decks * len(SUITS) * self.ranks

    @property
    def foundation_suits(self) -> str:
        return "".join(suit * self.decks for suit in SUITS)

    def lands_on(self, card: Card, base: Card) -> bool:
        if card.rank + 1 != base.rank:
            return False
        return card.suit == base.suit if self.build is Build.SAME_SUIT else card.red != base.red

    def fills_space(self, card: Card) -> bool:
        return not self.only_kings_fill or card.rank == self.ranks

    def pile_takes(self, pile: Pile, card: Card) -> bool:
        """Whether the card may be put on that tableau pile, which may be empty."""
        return self.lands_on(card, pile[-1]) if pile else self.fills_space(card)


VARIANTS: dict[str, Variant] = {
    row.key: row
    for row in (
        Variant(
            key="mcclellan",
            title="McClellan",
            decks=1,
            piles=8,
            rows=4,
            hidden_rows=3,
            build=Build.OTHER_COLOUR,
            lift=Lift.RUN,
            only_kings_fill=False,
            redeals=0,
            habits=("move_first", "home_last", "space_for_two", "turn_first"),
        ),
        Variant(
            key="cornelius",
            title="Cornelius",
            decks=2,
            piles=10,
            rows=4,
            hidden_rows=0,
            build=Build.SAME_SUIT,
            lift=Lift.ANY,
            only_kings_fill=True,
            redeals=1,
            habits=("keep_card", "wait_for_twin", "waste_first"),
        ),
    )
}
