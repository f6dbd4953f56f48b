"""Steps through a list of moves, by hand or automatically, without changing any game."""

import math
from collections.abc import Callable

from solitaire.engine.position import Position
from solitaire.helper.client import Helper
from solitaire.play.events import Events, Jumped, Played
from solitaire.play.game import Step

_SECONDS_PER_MOVE = 0.55  # The pace of a replay that plays by itself.


class Replay:
    """A list of moves with a cursor into it. Each change of position is announced as an event.

    The cursor counts single moves, since a review judges each one. A game's own history instead
    groups a move with the automatic moves that follow it.
    """

    def __init__(
        self, moves: Step, position_after: Callable[[int], Position], events: Events, cursor: int
    ) -> None:
        """`position_after(n)` must give the position after the first `n` of the `moves`."""
        self.moves = moves
        self.position_after = position_after
        self.cursor = cursor  # How many of the moves have been played.
        self.position = position_after(cursor)
        self.is_playing = False  # Whether the replay advances by itself.
        self._events = events
        self._next_move_at = -math.inf  # While playing, when the next move is due, in seconds.

    @property
    def is_at_end(self) -> bool:
        return self.cursor == len(self.moves)

    def seek(self, cursor: int, table_shows_other_position: bool = False) -> None:
        """Stops playing, and goes to the position after `cursor` moves, or to the nearest end.

        One move forwards is announced as a played move, and any other change as a jump. With
        `table_shows_other_position`, the cards on show are not this replay's, so a jump is
        announced even if the cursor stays where it is.
        """
        before = self.position
        cursor = max(0, min(cursor, len(self.moves)))
        distance = cursor - self.cursor
        self.is_playing = False
        if distance:
            self.cursor = cursor
            self.position = self.position_after(cursor)
        if distance == 1 and not table_shows_other_position:
            step = self.moves[cursor - 1 : cursor]
            self._events.tell(Played(before, step, self.position, by_player=False, spoken=False))
        elif distance or table_shows_other_position:
            self._events.tell(Jumped(self.position))

    def toggle_playing(self) -> None:
        """Starts or pauses automatic play. At the end, it starts again from the first move."""
        if self.is_at_end:
            self.seek(0)
        self.is_playing = not self.is_playing
        self._next_move_at = -math.inf

    def update(self, helper: Helper, now: float) -> float:
        """Plays the next move if it is due. Returns the seconds until the next, or infinity.

        `helper` is not used. It is taken because everything that a review shows is updated alike.
        """
        if self.is_playing and now >= self._next_move_at:
            self.seek(self.cursor + 1)
            self.is_playing = not self.is_at_end
            self._next_move_at = now + _SECONDS_PER_MOVE
        return self._next_move_at - now if self.is_playing else math.inf
