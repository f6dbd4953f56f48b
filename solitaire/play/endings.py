"""Recognises the two ways in which a game runs out: a routine ending, and a dead end.

An ending is *routine* if every card has been seen and the fixed rule of `_without_thought` wins it.
A *dead end* is a position from which no moves between piles lead to a draw, a redeal, a move from
the waste, a card turned up or a card going *home*, which means to a foundation. To *dig* is to move
cards to another pile, to free one under them that can go home. A *space* is an empty pile.
"""

import time
from collections.abc import Iterator
from functools import lru_cache

from solitaire.engine.cards import Pile
from solitaire.engine.moves import DRAW, HOME, REDEAL, WASTE, Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply, changes_nothing, legal_moves
from solitaire.engine.stalemate import stalemate_check

_MAX_DIGGING_MOVES = 8  # An ending that needs more moves between piles is not routine.
# An ending is played out once for each of these: always taking the first, the last or the second
# of the equally obvious moves. If any of those loses, the choice takes thought.
_CHOICE_INDEXES = (0, -1, 1)
_SLICE_SECONDS = 0.001  # The time that the check for a dead end may take in one frame.


@lru_cache(maxsize=2)
def finishing_moves(position: Position) -> tuple[Move, ...]:
    """Return the moves that win a routine ending, or none if the position is not one.

    The moves have been played through here, so an offer to finish always finishes.
    """
    if position.has_unseen or sum(map(_buried_runs, position.tableau)) > _MAX_DIGGING_MOVES:
        return ()
    lines = []
    for choice in _CHOICE_INDEXES:
        line = _without_thought(position, choice)
        moves_between_piles = any(move.target >= 0 for move in line)
        if not moves_between_piles:
            return line  # Either it lost and is empty, or it won and never had a choice.
        lines.append(line)
    return min(lines, key=len)


def _buried_runs(pile: Pile) -> int:
    """Estimate how many moves between piles it takes before this pile can go home.

    A card counts if a higher one of its suit lies somewhere on top of it, unless the card directly
    on it is one rank lower, so that the two may move together.
    """
    count = 0
    for depth, card in enumerate(pile[:-1]):
        on_top = pile[depth + 1 :]
        is_buried = any(other.suit == card.suit and other.rank > card.rank for other in on_top)
        if is_buried and on_top[0].rank + 1 != card.rank:
            count += 1
    return count


def _without_thought(position: Position, choice: int) -> tuple[Move, ...]:
    """Play to the end by a fixed rule. Return the moves if they win, or else none.

    The rule: send home the lowest card that can go; or else draw or redeal; or else dig. Of several
    equally good digging moves, take the one at the index `choice`.
    """
    moves: list[Move] = []
    digs = 0
    while not position.won:
        ready = [
            (pile[-1].rank, source)
            for source in (WASTE, *range(position.variant.piles))
            if (pile := position.pile(source)) and position.foundation_for(pile[-1]) is not None
        ]
        if ready:
            _rank, lowest_source = min(ready)
            moves.append(Move(lowest_source, HOME))
        elif position.stock or position.can_redeal:
            moves.append(DRAW if position.stock else REDEAL)
        elif digs < _MAX_DIGGING_MOVES and (options := _digging_moves(position)):
            moves.append(options[choice % len(options)])
            digs += 1
        else:
            return ()
        position = apply(position, moves[-1])
    return tuple(moves)


def _digging_moves(position: Position) -> list[Move]:
    """Return the best digging moves, which are all equally good, or none if there is none.

    The best leave the fewest cards on the one to be freed, and after that, use no space.
    """
    # The key: how many cards would still cover the one to be freed, and whether a space is used.
    by_depth: dict[tuple[int, bool], list[Move]] = {}
    for move in legal_moves(position):
        if not changes_nothing(position, move):
            under = reversed(position.pile(move.source)[: -move.cards])
            ready = [position.foundation_for(card) is not None for card in under]
            if True in ready:
                to_space = not position.tableau[move.target]
                by_depth.setdefault((ready.index(True), to_space), []).append(move)
    return by_depth[min(by_depth)] if by_depth else []


class DeadEndWatch:
    """Checks whether a position is a dead end, a little at a time, so that no frame is late."""

    def __init__(self) -> None:
        self.lost = False  # Whether the position has been proven to be a dead end.
        self._position: Position | None = None
        self._check: Iterator[bool | None] | None = None  # It yields None for as long as unsure.

    @property
    def busy(self) -> bool:
        """Whether the check is unfinished, so that `advance` should be called again soon."""
        return self._check is not None

    def advance(self, position: Position) -> None:
        """Do one slice of the check. A position other than the last one starts it again."""
        if position is not self._position:
            self._position = position
            self._check = stalemate_check(position)
            self.lost = False
        if self._check is None:
            return
        deadline = time.perf_counter() + _SLICE_SECONDS
        for answer in self._check:
            self.lost = bool(answer)
            if answer is None and time.perf_counter() > deadline:
                return
        self._check = None
