"""The table of *variants*, the games that can be played.

Every difference between the games' rules is a field of a row here, so code tests those fields and
not a game's name. Each game also has data files, named by its key: the coach's weights, the puzzles
and the lists of deals.
"""

from enum import Enum
from typing import NamedTuple

from solitaire.engine.cards import KING, SUITS, Card, Pile


class Build(Enum):
    """Which cards of the next higher rank a card can land on."""

    OTHER_COLOUR = "of the other colour"
    SAME_SUIT = "of its own suit"


class Lift(Enum):
    """What can be picked up from a pile."""

    RUN = "a face-up card with the descending run on it"
    ANY = "any face-up card with everything on it, in any order"


class Variant(NamedTuple):
    """The rules of one game."""

    key: str  # Its name in records, in files and on the command line.
    title: str  # Its name for the player.
    decks: int
    piles: int  # How many the tableau has.
    rows: int  # How many cards each pile is dealt.
    hidden_rows: int  # How many of those lie face down.
    build: Build
    lift: Lift
    only_kings_fill: bool  # Whether an empty pile takes only the highest rank, and not any card.
    redeals: int  # How many times the waste may be turned over to make a new stock.
    ranks: int = KING  # Per suit. Tests use fewer, for decks small enough to search exhaustively.
    # The keys of the habits, or rules of thumb, that the coach teaches for this game. An earlier
    # one overrules a later one.
    habits: tuple[str, ...] = ()

    @property
    def size(self) -> int:
        """The number of cards in the game."""
        return self.decks * len(SUITS) * self.ranks

    @property
    def foundation_suits(self) -> str:
        """The suit of each foundation, in order, such as "CCDDHHSS" with two decks."""
        return "".join(suit * self.decks for suit in SUITS)

    def lands_on(self, card: Card, base: Card) -> bool:
        """Whether `card` may be put on `base` in the tableau."""
        if card.rank + 1 != base.rank:
            return False
        return card.suit == base.suit if self.build is Build.SAME_SUIT else card.red != base.red

    def fills_space(self, card: Card) -> bool:
        """Whether an empty pile takes the card."""
        return not self.only_kings_fill or card.rank == self.ranks

    def pile_takes(self, pile: Pile, card: Card) -> bool:
        """Whether the card may be put on that tableau pile, which may be empty."""
        return self.lands_on(card, pile[-1]) if pile else self.fills_space(card)


# By key.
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
