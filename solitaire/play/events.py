"""What has happened at the table. Motion, sound, speech and notices each listen."""

from collections.abc import Callable
from typing import NamedTuple

from solitaire.engine.position import Position
from solitaire.engine.problems import Problem
from solitaire.play.game import Game, Step


class Played(NamedTuple):
    before: Position
    step: Step
    after: Position
    by_player: bool = True  # False for a redo, and for a move in a review.
    spoken: bool = True  # False where a comment is read out in its place.


class Undone(NamedTuple):
    after: Position


class Jumped(NamedTuple):
    """The cards have gone to another moment of the same game."""

    after: Position


class Dealt(NamedTuple):
    game: Game


class Resumed(NamedTuple):
    """Another game, or a replay, has been put on the table as it stands."""

    after: Position


class Refused(NamedTuple):
    problem: Problem


class Won(NamedTuple):
    game: Game


class Ended(NamedTuple):
    """A game has got its result: its first win, a dead end, or being left for another."""

    game: Game


class Said(NamedTuple):
    """A remark for the status line."""

    text: str
    spoken_only: bool = False


Event = Played | Undone | Jumped | Dealt | Resumed | Refused | Won | Ended | Said
POSITION_EVENTS = (Played, Undone, Jumped, Dealt, Resumed)


class Events:
    def __init__(self) -> None:
        self.relay: Events | None = None  # It passes every event on to these too.
        self._listeners: list[Callable[[Event], object]] = []

    def listen(self, listener: Callable[[Event], object]) -> None:
        self._listeners.append(listener)

    def tell(self, event: Event) -> None:
        for listener in self._listeners:
            listener(event)
        if self.relay:
            self.relay.tell(event)

    def say(self, text: str) -> None:
        self.tell(Said(text))
