"""Notices a lost game, a little at a time, so that the check never costs a frame."""

import time
from collections.abc import Iterator

from solitaire.engine.position import Position
from solitaire.engine.stalemate import stalemate_check

SLICE_SECONDS = 0.001


class LossWatch:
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
        deadline = time.perf_counter() + SLICE_SECONDS
        for answer in self._check:
            self.lost = bool(answer)
            if answer is None and time.perf_counter() > deadline:
                return
        self._check = None
