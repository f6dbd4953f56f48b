"""The routine moves that the game can make for the player."""

from itertools import chain

from solitaire.engine.cards import Card
from solitaire.engine.moves import HOME, REDEAL, Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply, changes_nothing, is_safe, legal_moves, safe_move


def safe_moves(position: Position) -> tuple[Move, ...]:
    """All that can safely go home, in order."""
    moves = []
    while move := safe_move(position):
        moves.append(move)
        position = apply(position, move)
    return tuple(moves)


def cards_that_may_need(position: Position, card: Card) -> list[Card]:
    """The seen cards that could still want to land on this one, as long as it is not home."""
    if is_safe(position, card):
        return []
    heaps = position.waste, *position.tableau
    ready = {heap[-1] for heap in heaps if heap and position.foundation_for(heap[-1]) is not None}
    seen = {*position.stock, *chain(*heaps)}.difference(position.unseen_cards)
    return sorted(other for other in seen - ready if position.variant.lands_on(other, card))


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
