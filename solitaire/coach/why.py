"""The coach's reasons, as data. The window imports these without the coach itself."""

from enum import StrEnum
from itertools import takewhile
from typing import NamedTuple

from solitaire.engine.cards import Card
from solitaire.engine.moves import STOCK, Move
from solitaire.engine.position import Position


class Why(StrEnum):
    """The kinds of statement. A reason is a short chain of them, and each is one sentence."""

    # About a whole position.
    WON = "won"
    NOTHING_HELPS = "nothing_helps"
    NO_MOVE_SEEN = "no_move_seen"
    PROVEN = "proven"
    DRAW = "draw"

    # A move, with the place that it goes to.
    BETTER = "better"
    THEN = "then"

    # What a plan gains.
    SAFE = "safe"
    TURNS = "turns"
    EMPTIES = "empties"
    LEAVES_WASTE = "leaves_waste"
    UNBURIES = "unburies"
    UNCOVERS = "uncovers"
    KEEPS_PLACE = "keeps_place"
    KEEPS_SPACE = "keeps_space"

    # What a move spoils.
    HOME_TOO_EARLY = "home_too_early"
    COVERS = "covers"
    KEEPS_FROM_HOME = "keeps_from_home"
    NEEDED = "needed"
    FILLS_SPACE = "fills_space"
    DRAWS_OVER = "draws_over"
    BURIES = "buries"

    WEAKER = "weaker"  # The only kind that says nothing specific.


UNSEEN = -9  # The place of a card that has not been seen.


class NamedCard(NamedTuple):
    """One copy of a card. The coach knows twins apart only by where they lie."""

    card: Card  # Its rank and suit.
    place: int  # A pile, WASTE, STOCK or UNSEEN.
    depth: int  # Among the cards in view there.

    def copy_in(self, position: Position) -> Card:
        """Of two unseen twins it gives the first, wherever that lies."""
        if self.place == UNSEEN:
            return min(card for card in position.unseen_cards if card.face == self.card.face)
        if self.place == STOCK:
            return position.stock[self.depth]
        hidden = position.face_down[self.place] if self.place >= 0 else 0
        return position.pile(self.place)[hidden + self.depth]


class Statement(NamedTuple):
    """A kind and the cards concerned. The `words` package makes its sentence."""

    why: Why
    card: NamedCard | None = None
    other: NamedCard | None = None
    move: Move | None = None  # For a move, as it would be played once those before it have been.


class Reason(NamedTuple):
    statements: tuple[Statement, ...]

    @property
    def why(self) -> Why:
        return self.statements[0].why

    @property
    def kinds(self) -> set[Why]:
        return {each.why for each in self.statements}

    @property
    def better_moves(self) -> tuple[Move, ...]:
        """Of a mistake's reason: the moves that it names, which can be played in that order."""
        named = (each for each in self.statements if each.why in (Why.BETTER, Why.THEN))
        return tuple(each.move for each in named if each.move)

    @property
    def harm(self) -> "Reason | None":
        """Of a mistake's reason: what comes before the better moves."""
        before = tuple(takewhile(lambda each: each.why is not Why.BETTER, self.statements))
        return Reason(before) if before else None
