"""Puts the card table together: its picture, pointer and keyboard handling, and marks.

A *spot* names one card by its place (a pile, the stock, the waste or the foundations) and its depth
there. On the foundations, the depth is the foundation's number. A *mark* is a coloured outline on a
spot. A *highlight* is an outline that follows a card, and brings it out of the stock or waste if
the player can know that it is there. The *board* is the current mode (playing, reviewing or
practising), which owns the position. A *sprite* is a picture with its top left corner in the
window.
"""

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
from solitaire.ui.table.gestures import Gestures, GestureState
from solitaire.ui.table.spots import Arrow, Highlight, Mark, Spot
from solitaire.ui.table.view import TableView
from solitaire.ui.widgets.paint import Paint
from solitaire.words import table as words


class SoughtCards(NamedTuple):
    """The cards that are highlighted because the player points at a foundation or a card.

    For a foundation, in a game with two decks, they are the cards that it takes next. For a card
    that could go to a foundation, they are the cards that may still need to be put on it. Cards
    that the player has not seen are left out.
    """

    cards: tuple[Highlight, ...] = ()
    needed: Card | None = None  # In the second case, the card that is pointed at.


class CardTable:
    """The cards' part of the window. It wires its parts together, and updates and draws them."""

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
    def is_dragging(self) -> bool:
        return self.gestures.state is GestureState.DRAGGING

    def interrupt(self) -> None:
        """Ends any drag, selection or win animation. Call it before anything else takes over."""
        self.gestures.cancel()
        self.celebration.stop()

    def commands(self) -> Commands:
        """The commands that apply to the cards in any mode: drawing, and reading the table out."""
        commands = Commands(self.interrupt)
        commands.bind("draw", self.actions.draw)
        commands.bind("read_pile", partial(self._read, self._pile_reading))
        commands.bind("read_tops", partial(self._read, words.spoken_top_cards))
        commands.bind("read_foundations", partial(self._read, words.spoken_foundations))
        commands.bind("read_moves", partial(self._read, words.spoken_legal_moves))
        return commands

    def _read(self, reading: Callable[[Position], str]) -> None:
        """Tells the player what `reading` says of the position."""
        self.board.events.say(reading(self.board.position))

    def _pile_reading(self, position: Position) -> str:
        """Describes the place under the keyboard's cursor, or the first pile if there is none."""
        place = self.keys.cursor.place if self.keys.cursor else 0
        if place == HOME:
            return words.spoken_foundations(position)
        if place == STOCK:
            return words.spoken_stock(position)
        return words.spoken_pile(position, place)

    def _pointed_spot(self, pointer: Point | None) -> Spot | None:
        """The spot being pressed or dragged, else the cursor's, else the pointer's."""
        if self.gestures.state in (GestureState.PRESSED, GestureState.DRAGGING):
            return self.gestures.held
        if self.keys.cursor:
            return self.keys.cursor
        return self.view.layout.spot_at(self.board.position, pointer) if pointer else None

    @property
    def _finds_cards(self) -> bool:
        """Whether both the settings and the mode let pointing at a card mark others."""
        return self._session.settings.find_card and self.board.marks_pointed_card

    def sought_cards(self, pointer: Point | None) -> SoughtCards:
        """The cards to highlight for whatever the pointer or the keyboard's cursor rests on."""
        if not self._finds_cards or self.gestures.held:
            return SoughtCards()
        position = self.board.position
        pointed = self._pointed_spot(pointer)
        if pointed and (in_need := spots.highlights_of_cards_needing(position, pointed)):
            return SoughtCards(in_need, needed=spots.card_at(position, pointed))
        return SoughtCards(spots.highlights_of_next_cards_home(position, pointed))

    def update(
        self,
        now: float,
        pointer: Point | None,
        arrows: tuple[Arrow, ...],
        highlights: tuple[Highlight, ...],
        covered: bool,
    ) -> float:
        """Advances the table by one frame, and returns the seconds until it needs another.

        That is 0 while anything moves, and infinity if nothing is due. `covered` says that a dialog
        lies over the table, so that no card counts as pointed at.
        """
        position, gestures = self.board.position, self.gestures
        held = gestures.held
        pointed = None if covered else self._pointed_spot(pointer)

        # Move the cards. A tight pile fans out around the focus: the card that is pointed at, or
        # else the card at the last arrow's tail.
        focus = pointed
        if focus is None and arrows:
            focus, _ = spots.ends_of(position, arrows[-1].move)
        drag = (held, gestures.shift) if held and self.is_dragging else None
        self.highlights = highlights
        self.view.update(now, position, focus, drag, tuple(each.card for each in highlights))
        self.celebration.update(now)

        # Choose the marks.
        self.marks = spots.marks_of_arrows(position, arrows)
        if held and gestures.state is not GestureState.PRESSED:
            self.marks += spots.marks_of_held_card(
                position, held, gestures.state is GestureState.SELECTED
            )
        elif pointed and self._finds_cards and not arrows and self._highlights_allow_marks(pointed):
            self.marks += spots.marks_of_pointed_card(position, pointed)

        redeal_blocked_for = self.actions.update(now)
        return 0 if self.view.motion.is_moving or self.celebration.dance else redeal_blocked_for

    def _highlights_allow_marks(self, pointed: Spot) -> bool:
        """Whether no cards are highlighted, other than for pointing at this spot.

        Cards that a text has named would be confused with the marks for a pointed card.
        """
        return self.highlights in (
            (),
            spots.highlights_of_cards_needing(self.board.position, pointed),
        )

    def move_dragged_cards(self) -> list[Sprite]:
        """Moves only the dragged cards to where the pointer is now, and returns their sprites."""
        assert self.gestures.held
        return self.view.carry(self.gestures.held, self.gestures.shift)

    def sprites(self, paint: Paint, arrows: tuple[Arrow, ...], with_cursor: bool) -> list[Sprite]:
        """The table's sprites, lowest first, without the background and the dragged cards.

        `with_cursor` lets the keyboard's cursor show. Arrows wait until the cards are at rest.
        """
        if dancing := self.celebration.sprites(paint):
            return dancing
        view, cursor = self.view, self.keys.cursor
        sprites = view.places() + view.cards(self.marks, self.highlights)
        sprites += view.arrows(() if view.motion.is_moving else arrows)
        if cursor and with_cursor and not self.board.position.won:
            sprites += view.cursor(cursor, paint)
        return sprites
