"""Moves looked through after the fact. The real game is untouched."""

import math
from collections.abc import Callable

from solitaire.engine.position import Position
from solitaire.helper.client import Helper
from solitaire.play.events import Events, Jumped, Played
from solitaire.play.game import Step

_SECONDS_PER_MOVE = 0.55


class Replay:
    """Its cursor counts moves, not steps, since a review judges each move."""

    def __init__(
        self, moves: Step, position_after: Callable[[int], Position], events: Events, cursor: int
    ) -> None:
        self.moves, self.position_after, self._events = moves, position_after, events
        self.cursor, self.position = cursor, position_after(cursor)
        self.playing = False  # Whether it goes on by itself.
        self._next_move_at = -math.inf

    @property
    def at_end(self) -> bool:
        return self.cursor == len(self.moves)

    def seek(self, cursor: int, table_shows_other_position: bool = False) -> None:
        """It also stops the replay from playing."""
        before, cursor = self.position, max(0, min(cursor, len(self.moves)))
        distance, self.playing = cursor - self.cursor, False
        if distance:
            self.cursor, self.position = cursor, self.position_after(cursor)
        if distance == 1 and not table_shows_other_position:
            step = self.moves[cursor - 1 : cursor]
            self._events.tell(Played(before, step, self.position, by_player=False, spoken=False))
        elif distance or table_shows_other_position:
            self._events.tell(Jumped(self.position))

    def toggle_playing(self) -> None:
        if self.at_end:
            self.seek(0)
        self.playing, self._next_move_at = not self.playing, -math.inf

    def update(self, helper: Helper, now: float) -> float:
        if self.playing and now >= self._next_move_at:
            self.seek(self.cursor + 1)
            self.playing, self._next_move_at = not self.at_end, now + _SECONDS_PER_MOVE
        return self._next_move_at - now if self.playing else math.inf
