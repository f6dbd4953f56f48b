"""The parts of the table, put together: what is on it, how it looks and how it is handled."""

from solitaire.play.session import Session
from solitaire.ui.frame_time import FrameTime
from solitaire.ui.geometry import Point
from solitaire.ui.platform.screen import Sprite
from solitaire.ui.table.board import Board
from solitaire.ui.table.card_actions import CardActions
from solitaire.ui.table.card_keys import CardKeys
from solitaire.ui.table.celebration import Celebration
from solitaire.ui.table.gestures import Gestures, Grip
from solitaire.ui.table.spots import (
    Arrow,
    Mark,
    Spot,
    ends_of,
    marks_of_arrows,
    marks_of_held_card,
    marks_of_pointed_card,
)
from solitaire.ui.table.view import TableView
from solitaire.ui.widgets.paint import Paint


class CardTable:
    def __init__(self, session: Session, time: FrameTime) -> None:
        self.board, self.view = Board(session), TableView(time)
        self.actions = CardActions(session, self.board, self.view, time)
        self.gestures = Gestures(self.actions)
        self.keys = CardKeys(self.board, self.view, self.actions, self.gestures)
        self.celebration = Celebration(self.view, time)
        self.marks: list[Mark] = []
        self._session = session
        for part in (self.view, self.gestures, self.celebration):
            session.events.listen(part.hear)

    @property
    def dragging(self) -> bool:
        return self.gestures.grip is Grip.DRAGGING

    @property
    def moving(self) -> bool:
        return self.view.motion.moving or self.celebration.dance is not None

    def interrupt(self) -> None:
        """Anything unexpected ends a drag before it happens."""
        self.gestures.cancel()
        self.celebration.stop()

    def _pointed(self, pointer: Point | None) -> Spot | None:
        """The card that has the player's attention."""
        if self.gestures.grip in (Grip.PRESSED, Grip.DRAGGING):
            return self.gestures.held
        if self.keys.cursor:
            return self.keys.cursor
        return self.view.layout.spot_at(self.board.position, pointer) if pointer else None

    def show(self, pointer: Point | None, arrows: tuple[Arrow, ...], covered: bool) -> None:
        """Moves the cards on by one frame. While `covered` by a dialog, nothing is marked."""
        position, gestures = self.board.position, self.gestures
        pointed, held = None if covered else self._pointed(pointer), gestures.held
        focus = pointed or (ends_of(position, arrows[-1].move)[0] if arrows else None)
        self.view.show(position, focus, (held, gestures.shift) if held and self.dragging else None)
        self.marks = marks_of_arrows(position, arrows)
        if held and gestures.grip is not Grip.PRESSED:
            self.marks += marks_of_held_card(position, held, gestures.grip is Grip.SELECTED)
        elif pointed and not arrows and self._session.settings.find_card:
            self.marks += marks_of_pointed_card(position, pointed)

    def sprites(self, paint: Paint, arrows: tuple[Arrow, ...], with_cursor: bool) -> list[Sprite]:
        view, cursor = self.view, self.keys.cursor
        if dancing := self.celebration.sprites(paint):
            return dancing
        sprites = view.places() + view.cards(self.marks)
        sprites += view.arrows(() if view.motion.moving else arrows)
        return sprites + (view.cursor(cursor, paint) if cursor and with_cursor else [])
