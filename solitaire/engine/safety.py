"""The one definition of a safe foundation move, for the solver and for automatic moves."""

from functools import cache

from solitaire.engine.cards import ACE, SUITS, Card
from solitaire.engine.moves import HOME, WASTE, Move
from solitaire.engine.position import Position
from solitaire.engine.variants import Lift, Variant


@cache
def awaited(variant: Variant, card: Card) -> tuple[Card, ...]:
    """The cards of which every copy must be home before this one is safe to send there."""
    if card.rank == ACE:
        return ()
    predecessor = Card(card.rank - 1, card.suit)
    # Only an Ace lands on a Two. Where only runs lift, that Ace is uncovered and can go home.
    if card.rank == 2 and variant.decks == 1 and variant.lift is Lift.RUN:
        return (predecessor,)
    lower = (Card(card.rank - 1, suit) for suit in SUITS)
    return tuple(other for other in lower if other == predecessor or variant.lands_on(other, card))


def is_safe(position: Position, card: Card) -> bool:
    return all(
        len(position.foundations[slot]) >= other.rank
        for other in awaited(position.variant, card)
        for slot in position.foundations_of(other.suit)
    )


def safe_move(position: Position) -> Move | None:
    """A foundation move that cannot lose a win, if there is one."""
    for source in (*range(position.variant.piles), WASTE):
        pile = position.pile(source)
        if pile and is_safe(position, pile[-1]):
            return Move(source, HOME)
    return None
