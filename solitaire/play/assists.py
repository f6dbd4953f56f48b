"""The routine moves that the game can make for the player."""

from solitaire.engine.cards import Card, Pile
from solitaire.engine.moves import DRAW, HOME, REDEAL, WASTE, Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply, changes_nothing, legal_moves
from solitaire.engine.safety import safe_move


def safe_moves(position: Position) -> tuple[Move, ...]:
    """All that can safely go home, in order."""
    moves = []
    while move := safe_move(position):
        moves.append(move)
        position = apply(position, move)
    return tuple(moves)


def finishing_moves(position: Position) -> tuple[Move, ...]:
    """The rest of the game if it takes only foundation moves and draws; otherwise nothing.

    The moves have been played through here, so an offer to finish always finishes.
    """
    if any(position.face_down) or not all(map(_in_order, position.tableau)):
        return ()
    moves = []
    while not position.won:
        ready = [
            (pile[-1].rank, source)
            for source in (WASTE, *range(position.variant.piles))
            if (pile := position.pile(source)) and position.foundation_for(pile[-1]) is not None
        ]
        if ready:
            moves.append(Move(min(ready)[1], HOME))
        elif position.stock or position.can_redeal:
            moves.append(DRAW if position.stock else REDEAL)
        else:
            return ()
        position = apply(position, moves[-1])
    return tuple(moves)


def _in_order(pile: Pile) -> bool:
    """Whether no card lies above a lower one of its suit."""
    lowest: dict[str, int] = {}
    for card in pile:
        if card.rank > lowest.get(card.suit, card.rank):
            return False
        lowest[card.suit] = card.rank
    return True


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


def related_cards(position: Position, card: Card) -> tuple[set[Card], set[Card]]:
    """Of the face-up cards in play: those this card can land on, and its next card in suit.

    The next card is the one that follows it home. Where building is in suit that is also the
    card it lands on, so there the second set holds the card that would follow it on the pile.
    """
    face_up = set(position.waste)
    for pile, hidden in zip(position.tableau, position.face_down, strict=True):
        face_up.update(pile[hidden:])
    bases = {other for other in face_up if position.variant.lands_on(card, other)}
    in_suit = position.variant.lands_on(card, Card(card.rank + 1, card.suit))
    next_face = (card.rank + (-1 if in_suit else 1), card.suit)
    return bases, {other for other in face_up if other[:2] == next_face}
