"""What the table needs of whichever mode is on."""

from typing import Protocol

from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.play.events import Events
from solitaire.play.game import Step
from solitaire.ui.commands import Commands


class Playable(Protocol):
    def play(self, move: Move) -> None: ...
    def play_all(self, step: Step) -> None: ...


class Board(Protocol):
    events: Events

    @property
    def position(self) -> Position: ...
    @property
    def playable(self) -> Playable | None: ...
    @property
    def commands(self) -> Commands: ...
