"""A game looked through after the fact, or a line shown on a copy. The real game is untouched."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from itertools import accumulate
from typing import NamedTuple

from solitaire.engine.position import Position
from solitaire.engine.rules import apply
from solitaire.play.events import Events, Jumped, Played
from solitaire.play.game import Step

STEP_SECONDS, SLOW_SECONDS, _LEAST_SECONDS = 0.55, 1.1, 0.09
_SLOW_MOVES = 3
_HURRIED_LINE, _BETWEEN_LINES = 8.0, 3.0  # In seconds.


class Replay:
    """Its cursor counts moves, not steps, since a review judges each move."""

    def __init__(
        self, moves: Step, position_after: Callable[[int], Position], events: Events, cursor: int
    ) -> None:
        self.moves, self.position_after, self._events = moves, position_after, events
        self.cursor, self.position = cursor, position_after(cursor)

    @property
    def at_end(self) -> bool:
        return self.cursor == len(self.moves)

    def seek(self, cursor: int, from_elsewhere: bool = False) -> None:
        before, cursor = self.position, max(0, min(cursor, len(self.moves)))
        steps = cursor - self.cursor
        if steps:
            self.cursor, self.position = cursor, self.position_after(cursor)
        if steps == 1 and not from_elsewhere:
            step = self.moves[cursor - 1 : cursor]
            self._events.tell(Played(before, step, self.position, by_player=False, spoken=False))
        elif steps or from_elsewhere:
            self._events.tell(Jumped(self.position))


class Purpose(Enum):
    SOLUTION = auto()
    FAILING = auto()
    WINNING = auto()


class Line(NamedTuple):
    purpose: Purpose
    start: Position
    moves: Step


class Show:
    """Plays lines one after another. An example starts slowly, and hurries through the rest."""

    def __init__(self, lines: Sequence[Line], events: Events) -> None:
        self._later, self._events = list(lines), events
        self._begin_next()

    def _begin_next(self) -> None:
        self.line = line = self._later.pop(0)
        positions = list(accumulate(line.moves, apply, initial=line.start))
        self.replay = Replay(line.moves, positions.__getitem__, self._events, 0)

    @property
    def position(self) -> Position:
        return self.replay.position

    @property
    def is_over(self) -> bool:
        return self.replay.at_end and not self._later

    def step(self) -> float:
        """Gives the seconds until the next step."""
        if self.replay.at_end and self._later:
            self._begin_next()
            self._events.tell(Jumped(self.position))
            return SLOW_SECONDS
        self.replay.seek(self.replay.cursor + 1)
        if self.replay.at_end:
            return _BETWEEN_LINES
        if self.line.purpose is Purpose.SOLUTION:
            return STEP_SECONDS
        hurried = min(STEP_SECONDS, max(_LEAST_SECONDS, _HURRIED_LINE / len(self.line.moves)))
        return SLOW_SECONDS if self.replay.cursor <= _SLOW_MOVES else hurried
