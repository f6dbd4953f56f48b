"""The data types of the coach's reasons for a hint or against a move.

A *reason* is a short chain of *statements*, each of which the `words` package turns into one
sentence. This module imports no search code, so that the window can load it quickly.
"""

from enum import StrEnum
from itertools import takewhile
from typing import NamedTuple

from solitaire.engine.cards import Card
from solitaire.engine.moves import STOCK, Move
from solitaire.engine.position import Position


class StatementKind(StrEnum):
    """The kinds of statement. `card`, `other` and `move` below are the fields of `Statement`.

    *Home* means the foundations.
    """

    # About a whole position.
    WON = "won"  # The game is already won.
    NOTHING_HELPS = "nothing_helps"  # The game is proven lost.
    NO_MOVE_SEEN = "no_move_seen"  # The coach has no move to offer, but no loss is proven.
    # Every card is known, if only by elimination, and the move is part of a proven win.
    PROVEN = "proven"
    DRAW = "draw"  # The coach sees no better move on the table, so the hint is to draw or redeal.

    # The recommended `move`. It takes `card` onto `other` or, with no `other`, home or into an
    # empty pile. A draw or a redeal has neither card.
    BETTER = "better"  # The move to play in place of a mistake.
    THEN = "then"  # The next move of the same plan.

    # What a plan gains.
    SAFE = "safe"  # No card needs `card` any more, so it can safely go home.
    TURNS = "turns"  # `move` turns up a face-down card.
    EMPTIES = "empties"  # `move` empties a pile.
    LEAVES_WASTE = "leaves_waste"  # `card` gets out of the waste.
    UNBURIES = "unburies"  # `card` comes off `other`, a lower card of its suit.
    UNCOVERS = "uncovers"  # `card` is uncovered.
    KEEPS_BASE = "keeps_base"  # `card` stays free for `other` to land on.
    KEEPS_SPACE = "keeps_space"  # An empty pile stays free for a card that needs it more.

    # What a move spoils.
    HOME_TOO_EARLY = "home_too_early"  # `card` goes home while another card may still need it.
    COVERS = "covers"  # The move covers `card`, so that nothing else can land on it.
    KEEPS_FROM_HOME = "keeps_from_home"  # The move covers `card`, which then cannot go home.
    # Follows HOME_TOO_EARLY or COVERS, and says why that does harm: `card` may need to land on
    # `other`, which the move sends home or covers.
    NEEDED = "needed"
    FILLS_SPACE = "fills_space"  # `card` uses up an empty pile.
    DRAWS_OVER = "draws_over"  # The draw covers `card`, the top card of the waste.
    BURIES = "buries"  # The move puts `card` over `other`, a lower card of its suit.

    # The fallback when nothing specific can be said: the coach's move simply wins more often.
    WINS_MORE_OFTEN = "wins_more_often"


# The `place` of a card that the player has not seen. It differs from every pile's index, and from
# STOCK, WASTE and HOME.
UNSEEN = -9


class NamedCard(NamedTuple):
    """A card that a statement names, identified by where it lies before any move of the reason.

    With two decks, the two copies of a card (its *twins*) can be told apart only by their places.
    """

    card: Card  # Only its rank and suit count.
    place: int  # The index of a pile, or WASTE, STOCK or UNSEEN.
    depth: int  # Its index among the visible cards there: from the bottom, or from the next draw.

    def copy_in(self, position: Position) -> Card:
        """Return the actual card of `position` that this names.

        Of two unseen twins it returns the one that sorts first, so as not to betray where they lie.
        """
        if self.place == UNSEEN:
            return min(card for card in position.unseen_cards if card.face == self.card.face)
        if self.place == STOCK:
            return position.stock[self.depth]
        hidden = position.face_down[self.place] if self.place >= 0 else 0
        return position.pile(self.place)[hidden + self.depth]


class Statement(NamedTuple):
    """One sentence of a reason: its kind, and the cards and the move that it speaks of."""

    kind: StatementKind
    card: NamedCard | None = None
    other: NamedCard | None = None  # A second card, whose role depends on the kind.
    # For BETTER and THEN, a move to play after those that the reason has named before it. For TURNS
    # and EMPTIES it is no further move, but the one just named or, with none, the one explained.
    move: Move | None = None


class Reason(NamedTuple):
    """Why the coach recommends a move, or faults one.

    A mistake's reason says what the move spoils, then the better moves, and then what those gain.
    The first and the last part may be missing.
    """

    statements: tuple[Statement, ...]

    @property
    def kind(self) -> StatementKind:
        """The kind of the first statement."""
        return self.statements[0].kind

    @property
    def kinds(self) -> set[StatementKind]:
        """The kinds of all the statements."""
        return {each.kind for each in self.statements}

    @property
    def better_moves(self) -> tuple[Move, ...]:
        """The moves that a mistake's reason recommends, in an order in which they can be played."""
        named = (
            each
            for each in self.statements
            if each.kind in (StatementKind.BETTER, StatementKind.THEN)
        )
        return tuple(each.move for each in named if each.move)

    @property
    def harm(self) -> "Reason | None":
        """The part of a mistake's reason that says what the move spoils. None if there is none."""
        before = tuple(
            takewhile(lambda each: each.kind is not StatementKind.BETTER, self.statements)
        )
        return Reason(before) if before else None
