"""Recognises a game's end: an ending that is routine, and a position that is lost."""

import time
from collections.abc import Iterator
from functools import lru_cache

from solitaire.engine.cards import Pile
from solitaire.engine.moves import DRAW, HOME, REDEAL, WASTE, Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply, changes_nothing, legal_moves
from solitaire.engine.stalemate import stalemate_check

_MAX_DIGGING_MOVES = 8
# Each habit takes another of the obvious moves. If any loses, the choice takes thought.
_HABITS = (0, -1, 1)


@lru_cache(maxsize=2)
def finishing_moves(position: Position) -> tuple[Move, ...]:
    """The rest of the game, if no card is unseen and playing without thought wins; else nothing.

    The moves have been played through here, so an offer to finish always finishes.
    """
    if position.has_unseen or sum(map(_buried_runs, position.tableau)) > _MAX_DIGGING_MOVES:
        return ()
    lines = []
    for habit in _HABITS:
        lines.append(_without_thought(position, habit))
        if not any(move.target >= 0 for move in lines[-1]):
            return lines[-1]  # It lost, or it never had a choice.
    return min(lines, key=len)


def _buried_runs(pile: Pile) -> int:
    """How often a card lies directly on the lowest card of a suit that comes again above."""
    count = 0
    for depth, card in enumerate(pile[:-1]):
        over = pile[depth + 1]
        in_the_way = any(c.suit == card.suit and c.rank > card.rank for c in pile[depth + 1 :])
        count += in_the_way and over.rank + 1 != card.rank
    return count


def _without_thought(position: Position, habit: int) -> tuple[Move, ...]:
    """Sends home whatever will go, draws, and moves a card out of the way only when it must."""
    moves: list[Move] = []
    pile_moves = 0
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
        elif pile_moves < _MAX_DIGGING_MOVES and (options := _digging_moves(position)):
            moves.append(options[habit % len(options)])
            pile_moves += 1
        else:
            return ()
        position = apply(position, moves[-1])
    return tuple(moves)


def _digging_moves(position: Position) -> list[Move]:
    """The moves that take cards off one that could go home, those that dig deepest first."""
    by_depth: dict[tuple[int, bool], list[Move]] = {}
    for move in legal_moves(position):
        if not changes_nothing(position, move):
            under = reversed(position.pile(move.source)[: -move.cards])
            ready = [position.foundation_for(card) is not None for card in under]
            if True in ready:
                to_space = not position.tableau[move.target]
                by_depth.setdefault((ready.index(True), to_space), []).append(move)
    return by_depth[min(by_depth)] if by_depth else []


_SLICE_SECONDS = 0.001


class DeadEndWatch:
    """It checks a little at a time, so that it never costs a frame."""

    def __init__(self) -> None:
        self.lost = False
        self._position: Position | None = None
        self._check: Iterator[bool | None] | None = None

    @property
    def busy(self) -> bool:
        return self._check is not None

    def advance(self, position: Position) -> None:
        if position is not self._position:
            self._position, self._check, self.lost = position, stalemate_check(position), False
        if self._check is None:
            return
        deadline = time.perf_counter() + _SLICE_SECONDS
        for answer in self._check:
            self.lost = bool(answer)
            if answer is None and time.perf_counter() > deadline:
                return
        self._check = None
