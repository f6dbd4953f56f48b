"""Whose cards lie on the table: the player's game, or something that a review puts there."""

from typing import Protocol

from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.play.game import Step
from solitaire.play.session import Session
from solitaire.ui.table.spots import Arrow


class Playable(Protocol):
    def play(self, move: Move) -> None: ...
    def play_all(self, step: Step) -> None: ...


class Exhibit(Protocol):
    """It stands in for the player's game."""

    @property
    def position(self) -> Position: ...
    @property
    def playable(self) -> Playable | None: ...
    @property
    def arrows(self) -> tuple[Arrow, ...]: ...
    @property
    def caption(self) -> str: ...


class Board:
    def __init__(self, session: Session) -> None:
        self.exhibit: Exhibit | None = None
        self._session = session

    @property
    def position(self) -> Position:
        return self.exhibit.position if self.exhibit else self._session.position

    @property
    def playable(self) -> Playable | None:
        """None while the cards can only be looked at."""
        return self.exhibit.playable if self.exhibit else self._session
