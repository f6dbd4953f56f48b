"""The parts of the table, put together: what is on it, how it looks and how it is handled."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from solitaire.engine.cards import Card
from solitaire.engine.moves import HOME, STOCK
from solitaire.engine.position import Position
from solitaire.play.session import Session
from solitaire.ui.commands import Commands
from solitaire.ui.geometry import Point
from solitaire.ui.platform.screen import Sprite
from solitaire.ui.table import spots
from solitaire.ui.table.card_actions import Board, CardActions
from solitaire.ui.table.card_keys import CardKeys
from solitaire.ui.table.celebration import Celebration
from solitaire.ui.table.gestures import Gestures, Grip
from solitaire.ui.table.spots import Arrow, Highlight, Mark, Spot
from solitaire.ui.table.view import TableView
from solitaire.ui.widgets.paint import Paint
from solitaire.words import table as words


class Sought(NamedTuple):
    """The cards that pointing has brought up."""

    cards: tuple[Highlight, ...] = ()
    needed: Card | None = None  # The card that is pointed at, if they may need it.


class CardTable:
    def __init__(self, session: Session, board: Board, view: TableView) -> None:
        self.board, self.view = board, view
        self.actions = CardActions(session, board, self.view)
        self.gestures = Gestures(self.actions)
        self.keys = CardKeys(self.board, self.view, self.actions, self.gestures)
        self.celebration = Celebration(self.view)
        self.marks: list[Mark] = []
        self.highlights: tuple[Highlight, ...] = ()
        self._session = session
        for part in (self.view, self.gestures, self.celebration):
            board.events.listen(part.hear)

    @property
    def dragging(self) -> bool:
        return self.gestures.grip is Grip.DRAGGING

    def interrupt(self) -> None:
        """Anything unexpected ends a drag before it happens."""
        self.gestures.cancel()
        self.celebration.stop()

    def commands(self) -> Commands:
        """Those that apply to the cards in any mode."""
        commands = Commands(self.interrupt)
        commands.bind("draw", self.actions.draw)
        readings = {"pile": self._pile_reading, "tops": words.tops_reading}
        readings |= {"foundations": words.foundations_reading, "moves": words.moves_reading}
        for name, reading in readings.items():
            commands.bind(f"read_{name}", partial(self._read, reading))
        return commands

    def _read(self, reading: Callable[[Position], str]) -> None:
        self.board.events.say(reading(self.board.position))

    def _pile_reading(self, position: Position) -> str:
        place = self.keys.cursor.place if self.keys.cursor else 0
        whole = {HOME: words.foundations_reading, STOCK: words.stock_reading}.get(place)
        return whole(position) if whole else words.pile_reading(position, place)

    def _pointed_spot(self, pointer: Point | None) -> Spot | None:
        """The card that has the player's attention."""
        if self.gestures.grip in (Grip.PRESSED, Grip.DRAGGING):
            return self.gestures.held
        if self.keys.cursor:
            return self.keys.cursor
        return self.view.layout.spot_at(self.board.position, pointer) if pointer else None

    @property
    def _finds_cards(self) -> bool:
        return self._session.settings.find_card and self.board.marks_pointed_card

    def sought_cards(self, pointer: Point | None) -> Sought:
        """For the foundation or the card that the pointer or the keyboard's cursor rests on."""
        if not self._finds_cards or self.gestures.held:
            return Sought()
        position, pointed = self.board.position, self._pointed_spot(pointer)
        if needy := spots.highlights_of_cards_needing(position, pointed):
            return Sought(needy, pointed and spots.card_at(position, pointed))
        return Sought(spots.highlights_of_next_cards_home(position, pointed))

    def update(
        self,
        now: float,
        pointer: Point | None,
        arrows: tuple[Arrow, ...],
        highlights: tuple[Highlight, ...],
        covered: bool,
    ) -> float:
        """Moves the cards on by one frame. While `covered` by a dialog, nothing is marked."""
        position, gestures = self.board.position, self.gestures
        pointed, held = None if covered else self._pointed_spot(pointer), gestures.held
        focus = pointed or (spots.ends_of(position, arrows[-1].move)[0] if arrows else None)
        drag = (held, gestures.shift) if held and self.dragging else None
        self.highlights = highlights
        self.view.update(now, position, focus, drag, tuple(each.card for each in highlights))
        self.celebration.update(now)
        self.marks = spots.marks_of_arrows(position, arrows)
        if held and gestures.grip is not Grip.PRESSED:
            self.marks += spots.marks_of_held_card(position, held, gestures.grip is Grip.SELECTED)
        elif pointed and self._finds_cards and not arrows and self._highlights_allow_marks(pointed):
            self.marks += spots.marks_of_pointed_card(position, pointed)
        redeal_blocked_for = self.actions.update(now)
        return 0 if self.view.motion.moving or self.celebration.dance else redeal_blocked_for

    def _highlights_allow_marks(self, pointed: Spot) -> bool:
        """Cards that a text has named would be confused with the marks of a pointed card."""
        return self.highlights in (
            (),
            spots.highlights_of_cards_needing(self.board.position, pointed),
        )

    def carry_further(self) -> list[Sprite]:
        """The dragged cards' sprites, where the pointer is now."""
        assert self.gestures.held
        return self.view.carry(self.gestures.held, self.gestures.shift)

    def sprites(self, paint: Paint, arrows: tuple[Arrow, ...], with_cursor: bool) -> list[Sprite]:
        view, cursor = self.view, None if self.board.position.won else self.keys.cursor
        if dancing := self.celebration.sprites(paint):
            return dancing
        sprites = view.places() + view.cards(self.marks, self.highlights)
        sprites += view.arrows(() if view.motion.moving else arrows)
        return sprites + (view.cursor(cursor, paint) if cursor and with_cursor else [])
