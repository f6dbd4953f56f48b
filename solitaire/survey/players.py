"""The simulated casual player, and the loop in which any simulated player plays a game.

A player may use only what a person sees: no face-down card, and nothing of the stock. A card goes
*home* when it moves to a foundation.
"""

from collections.abc import Callable
from random import Random

from solitaire.engine.moves import DRAW, HOME, REDEAL, WASTE, Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply, changes_nothing, legal_moves

# A player gets the position, its `useful_moves` and a random generator. It returns one of those
# moves, or None to draw. If the stock is empty, None stands for the first of those moves.
Player = Callable[[Position, list[Move], Random], Move | None]

_MAX_MOVES = 1000  # A game is given up after so many.
_CHANCE_OF_NOTICING = 0.9  # That the casual player notices any one useful move, at each turn.


def casual(position: Position, moves: list[Move], rng: Random) -> Move | None:
    """Picks at random among the moves that it notices, and prefers those that go home.

    None if it notices no move.
    """
    noticed = [move for move in moves if rng.random() < _CHANCE_OF_NOTICING]
    home = [move for move in noticed if move.target == HOME]
    return rng.choice(home or noticed) if noticed else None


def _makes_progress(position: Position, move: Move) -> bool:
    """Whether a move that is no draw or redeal gets anywhere.

    Moving a whole pile to an empty one does not. Moving cards off a card on which they fit does
    only if that card can then go home.
    """
    if move.source == WASTE or move.target == HOME:
        return True
    pile = position.tableau[move.source]
    if len(pile) - move.cards <= position.face_down[move.source]:
        return not changes_nothing(position, move)
    under, card = pile[-move.cards - 1], pile[-move.cards]
    return not position.variant.lands_on(card, under) or position.foundation_for(under) is not None


def useful_moves(position: Position) -> list[Move]:
    """The legal moves that make progress, without draws and redeals. Only one empty pile is used.

    Their order must not change. The casual player's seeded choices depend on it, and so does each
    deal's difficulty (easy, medium or hard), which is stored in the lists in `seeds/`.
    """
    spaces = [index for index, pile in enumerate(position.tableau) if not pile]
    moves = [
        move
        for move in legal_moves(position)
        if not move.uses_stock and move.target not in spaces[1:] and _makes_progress(position, move)
    ]
    return sorted(moves, key=lambda m: (m.source == WASTE, m.source, m.cards, m.target in spaces))


def play_game(position: Position, player: Player, rng: Random) -> tuple[list[Move], bool]:
    """Lets the player play a game. Returns its moves, and whether it won.

    The game ends when no useful move, draw or redeal is left, or after `_MAX_MOVES`. A redeal is
    made only when no useful move is left.
    """
    played: list[Move] = []
    while len(played) < _MAX_MOVES:
        moves = useful_moves(position)
        move = player(position, moves, rng)
        if move is None and position.stock:
            move = DRAW
        elif moves:  # With the stock empty, a player who saw no move looks again, and finds one.
            move = move or moves[0]
        elif position.can_redeal:
            move = REDEAL
        else:
            break
        played.append(move)
        position = apply(position, move)
    return played, position.won
