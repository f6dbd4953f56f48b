"""Works out moves for the player: the safe ones, and the one that a click or a drop means.

A card goes *home* when it moves to a foundation. That is *safe* if no card still in play could need
to be built on it. A `source` or `target` is a pile's index, or a negative constant such as WASTE.
"""

from itertools import chain

from solitaire.engine.cards import Card
from solitaire.engine.moves import HOME, REDEAL, Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply, changes_nothing, is_safe, legal_moves, safe_move


def safe_moves(position: Position) -> tuple[Move, ...]:
    """Return the moves that send home every card that can safely go, in playing order."""
    moves = []
    while move := safe_move(position):
        moves.append(move)
        position = apply(position, move)
    return tuple(moves)


def cards_that_may_need(position: Position, card: Card) -> list[Card]:
    """Return the cards that may still need to be built on this one, if it stays in play.

    Cards that the player has not seen are left out, and so are those that can go home at once.
    """
    if is_safe(position, card):
        return []
    piles = position.waste, *position.tableau
    tops = [pile[-1] for pile in piles if pile]
    can_go_home = {top for top in tops if position.foundation_for(top) is not None}
    seen = {*position.stock, *chain(*piles)}.difference(position.unseen_cards)
    return sorted(other for other in seen - can_go_home if position.variant.lands_on(other, card))


def move_for_click(position: Position, source: int, cards: int) -> Move | None:
    """Return the move that a click on the top `cards` cards of `source` makes, or None.

    They go home if they can, or else onto a card, or else to an empty pile.
    """
    piles = position.variant.piles

    def preference(move: Move) -> tuple[bool, bool, int]:
        """Return a key that sorts the best move first: (not home, to an empty pile, distance)."""
        if move.target == HOME:
            return False, False, 0
        # Piles are counted rightwards from the source and round the end, so that repeated clicks
        # take the cards to each possible pile in turn. From the waste, counting starts at the left.
        first_pile = source + 1 if source >= 0 else 0
        return True, not position.tableau[move.target], (move.target - first_pile) % piles

    options = [
        move
        for move in legal_moves(position)
        if (move.source, move.cards) == (source, cards)
        and move != REDEAL
        and not changes_nothing(position, move)
    ]
    return min(options, key=preference, default=None)


def smallest_move_between(position: Position, source: int, target: int) -> Move | None:
    """Return the legal move between two piles that takes the fewest cards, or None."""
    moves = (
        move for move in legal_moves(position) if (move.source, move.target) == (source, target)
    )
    return min(moves, key=lambda move: move.cards, default=None)
