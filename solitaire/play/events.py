"""The events that say what has happened at the table, and the channel that carries them.

The animation, the sounds, the screen reader and the notices each listen for themselves. An event's
`after` is the position that the table now shows.
"""

from collections.abc import Callable
from typing import NamedTuple

from solitaire.engine.position import Position
from solitaire.engine.problems import Problem
from solitaire.play.game import Game, Step


class Played(NamedTuple):
    """A step has been played: a move, with any automatic moves after it."""

    before: Position
    step: Step
    after: Position
    # Whether it is a new move in a game. False for a redo, and in a review, a lesson or a puzzle.
    by_player: bool = True
    spoken: bool = True  # Whether a screen reader says the move. False if a comment replaces that.


class Undone(NamedTuple):
    """The last step has been taken back."""

    after: Position


class Jumped(NamedTuple):
    """The table has gone straight to another position of the same game, puzzle or review.

    A screen reader is told nothing of it, so the sender adds a `Said` if words are needed. Nor
    does it count as a step for the notices that come or go after a number of steps.
    """

    after: Position


class Dealt(NamedTuple):
    """A new game has been put on the table, at its deal."""

    game: Game


class Resumed(NamedTuple):
    """A game, a review, a lesson or a puzzle has been put on the table as it stands."""

    after: Position


class Refused(NamedTuple):
    """The player tried something that the rules forbid. `problem` says why."""

    problem: Problem


class Won(NamedTuple):
    """A new move, not a redo, has sent the last card to its foundation. It can recur in a game."""

    game: Game


class Ended(NamedTuple):
    """A game has been won for the first time, or lost: it has no way on, or another replaced it.

    A lost game can be continued, and then ends again.
    """

    game: Game


class Said(NamedTuple):
    """A remark for the status line."""

    text: str
    spoken_only: bool = False  # Whether it is only for a screen reader, and is not shown.


Event = Played | Undone | Jumped | Dealt | Resumed | Refused | Won | Ended | Said
# The events after which the table shows another position.
POSITION_EVENTS = (Played, Undone, Jumped, Dealt, Resumed)


class Events:
    """Passes each event to every listener, at once and in the order in which they were added."""

    def __init__(self) -> None:
        self.relay: Events | None = None  # If set, every event is passed on to its listeners too.
        self._listeners: list[Callable[[Event], object]] = []

    def listen(self, listener: Callable[[Event], object]) -> None:
        """Have `listener` called with every event from now on."""
        self._listeners.append(listener)

    def tell(self, event: Event) -> None:
        """Send an event to the listeners."""
        for listener in self._listeners:
            listener(event)
        if self.relay:
            self.relay.tell(event)

    def say(self, text: str) -> None:
        """Send a remark for the status line."""
        self.tell(Said(text))
