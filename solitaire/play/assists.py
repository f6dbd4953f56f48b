"""The routine moves that the game can make for the player."""

from solitaire.engine.cards import Card
from solitaire.engine.moves import HOME, REDEAL, Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply, changes_nothing, legal_moves, safe_move


def safe_moves(position: Position) -> tuple[Move, ...]:
    """All that can safely go home, in order."""
    moves = []
    while move := safe_move(position):
        moves.append(move)
        position = apply(position, move)
    return tuple(moves)


def best_move(position: Position, source: int, cards: int) -> Move | None:
    """Where a click sends these cards: home, else onto a card, else to an empty pile."""
    piles = position.variant.piles

    def preference(move: Move) -> tuple[bool, bool, int]:
        if move.target == HOME:
            return False, False, 0
        # Counting on from the source lets repeated clicks visit each possible pile.
        return True, not position.tableau[move.target], (move.target - max(source, -1) - 1) % piles

    options = [
        move
        for move in legal_moves(position)
        if (move.source, move.cards) == (source, cards)
        and move != REDEAL
        and not changes_nothing(position, move)
    ]
    return min(options, key=preference, default=None)


def fitting_part(position: Position, source: int, target: int) -> Move | None:
    """The move that takes from one pile to another the fewest cards that fit."""
    moves = (
        move for move in legal_moves(position) if (move.source, move.target) == (source, target)
    )
    return min(moves, key=lambda move: move.cards, default=None)


def related_cards(position: Position, card: Card) -> tuple[set[Card], set[Card]]:
    """The uncovered cards that this one could land on, and its face-up next card in suit.

    The next card is the one that follows it home. Where building is in suit that is also the
    card it lands on, so there the second set holds the card that would follow it on the pile.
    """
    variant, face_up, bases = position.variant, set(position.waste[-1:]), set()
    for pile, hidden in zip(position.tableau, position.face_down, strict=True):
        face_up.update(pile[hidden:])
        if pile and card not in pile and variant.lands_on(card, pile[-1]):
            bases.add(pile[-1])
    in_suit = variant.lands_on(card, Card(card.rank + 1, card.suit))
    next_face = (card.rank + (-1 if in_suit else 1), card.suit)
    return bases, {other for other in face_up if other.face == next_face} - bases
