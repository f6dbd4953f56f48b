"""Simulated players. They see what a person sees: no face-down card, and nothing of the stock."""

from collections.abc import Callable
from random import Random

from solitaire.engine.moves import DRAW, HOME, REDEAL, WASTE, Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply, changes_nothing, legal_moves

# Given the moves that make progress, it picks one, or None to draw.
Player = Callable[[Position, list[Move], Random], Move | None]

_MAX_MOVES = 1000


def casual(position: Position, moves: list[Move], rng: Random) -> Move | None:
    """Sends home whatever will go, and otherwise makes any move that it happens to notice."""
    noticed = [move for move in moves if rng.random() < 0.9]
    home = [move for move in noticed if move.target == HOME]
    return rng.choice(home or noticed) if noticed else None


def _makes_progress(position: Position, move: Move) -> bool:
    """A slide from one fitting card to another counts only if it frees a card to go home."""
    if move.source == WASTE or move.target == HOME:
        return True
    pile = position.tableau[move.source]
    if len(pile) - move.cards <= position.face_down[move.source]:
        return not changes_nothing(position, move)
    under, card = pile[-move.cards - 1], pile[-move.cards]
    return not position.variant.lands_on(card, under) or position.foundation_for(under) is not None


def useful_moves(position: Position) -> list[Move]:
    """One empty pile stands for all. The order must stay, since the grades rest on it."""
    spaces = [place for place, pile in enumerate(position.tableau) if not pile]
    moves = [
        move
        for move in legal_moves(position)
        if not move.uses_stock and move.target not in spaces[1:] and _makes_progress(position, move)
    ]
    return sorted(moves, key=lambda m: (m.source == WASTE, m.source, m.cards, m.target in spaces))


def play_game(position: Position, player: Player, rng: Random) -> tuple[list[Move], bool]:
    """The player's moves until it wins or gives up, and whether it won."""
    played: list[Move] = []
    while len(played) < _MAX_MOVES:
        moves = useful_moves(position)
        move = player(position, moves, rng)
        if move is None and position.stock:
            move = DRAW
        elif moves:  # With the stock empty, a player looks again before going on.
            move = move or moves[0]
        elif position.can_redeal:
            move = REDEAL
        else:
            break
        played.append(move)
        position = apply(position, move)
    return played, position.won
