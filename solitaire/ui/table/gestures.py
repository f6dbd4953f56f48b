"""Turns the pointer's presses, moves and releases on the cards into clicks and drags.

A *spot* names one card by its place (a pile, the stock, the waste or the foundations) and its depth
there. On the foundations, the depth is the foundation's number. Points are in window pixels, and
times in seconds.
"""

import math
from enum import Enum
from typing import NamedTuple

from solitaire.engine.moves import STOCK
from solitaire.play.events import POSITION_EVENTS, Event
from solitaire.ui.geometry import Point
from solitaire.ui.platform.preferences import preferences
from solitaire.ui.table.card_actions import CardActions
from solitaire.ui.table.spots import Spot


class GestureState(Enum):
    """How the player is holding cards, if at all."""

    IDLE = "idle"
    PRESSED = "pressed"  # The button is down on a card. It may yet become a click or a drag.
    DRAGGING = "dragging"
    SELECTED = "selected"  # A click or a key has picked the card up, and the next names its target.


class Click(NamedTuple):
    """Where and when the pointer's button went down."""

    spot: Spot | None  # None on the bare table.
    point: Point
    time: float


class Gestures:
    """The state machine for handling cards. An interruption, such as a dialog, calls `cancel`."""

    def __init__(self, actions: CardActions) -> None:
        # How many pixels the pointer may move before a press becomes a drag.
        self.drag_threshold = 5
        self.state = GestureState.IDLE
        self.held: Spot | None = None  # The card that is pressed, dragged or selected.
        self.shift: Point = (0, 0)  # How far the dragged cards are from where they belong.
        self._actions = actions
        self._press = Click(None, (0, 0), -math.inf)  # The latest press.
        self._selected_before: Spot | None = None  # What was selected when that press came.
        self._first_click: Click | None = None  # A click that another may make a double-click.
        # Whether that click moved a card, as it may with the setting `click_to_move`.
        self._first_click_played = False

    def hear(self, event: Event) -> None:
        """Lets go of the cards whenever the position changes."""
        if isinstance(event, POSITION_EVENTS):
            self.cancel()
            # No double-click spans a move. If a click made this move, `_click` sets this again
            # afterwards, so that it can refuse the second click.
            self._first_click = None

    def cancel(self) -> None:
        """Lets go of any held cards without moving them."""
        self.state = GestureState.IDLE
        self.held = None
        self.shift = (0, 0)

    def select(self, spot: Spot) -> None:
        """Picks up the card there, with those on it, if the rules allow that."""
        if self._actions.can_lift(spot):
            self.state, self.held = GestureState.SELECTED, spot

    def press(self, spot: Spot | None, point: Point, now: float) -> None:
        """Handles the button going down. The stock draws at once; cards wait for what follows."""
        self._selected_before = self.held if self.state is GestureState.SELECTED else None
        self.cancel()
        self._press = Click(spot, point, now)
        if spot and spot.place == STOCK:
            self._first_click = None
            self._actions.draw()
        elif spot:
            self.state, self.held = GestureState.PRESSED, spot

    def move(self, point: Point) -> None:
        """Handles the pointer moving while the button is down, which starts or continues a drag."""
        start = self._press.point
        if (
            self.state is GestureState.PRESSED
            and self.held
            and math.dist(point, start) > self.drag_threshold
        ):
            self._first_click = None
            if self._actions.can_lift(self.held):
                self.state = GestureState.DRAGGING
            else:
                self.cancel()
        if self.state is GestureState.DRAGGING:
            self.shift = point[0] - start[0], point[1] - start[1]

    def release(self, point: Point) -> None:
        """Handles the button coming up, which drops the dragged cards or completes a click."""
        self.move(point)
        state, held, shift = self.state, self.held, self.shift
        if state is GestureState.SELECTED or held is None:
            return
        self.cancel()
        if state is GestureState.DRAGGING:
            self._actions.drop(held, shift)
        else:
            self._click(held)

    def _click(self, spot: Spot) -> None:
        """Handles a press and release at `spot` with no drag between them."""
        first, this, selected = self._first_click, self._press, self._selected_before

        # Case 1: the click completes a double-click, which plays the card: to a foundation, or else
        # to a pile. If the first click has played a card already, the player is only told that a
        # double-click plays no second one.
        if (
            first
            and this.time - first.time <= preferences().double_click_seconds
            and math.dist(first.point, this.point) <= 2 * self.drag_threshold
        ):
            self._first_click = None
            if self._first_click_played:
                self._actions.refuse_second_click()
            elif first.spot:
                # If the pointer has slipped to another card of the pile, the first one is meant.
                self._actions.play_best(first.spot if first.spot.place == spot.place else spot)
            return

        # Case 2: the click names the target of the selected cards, and they can go there.
        if selected and self._actions.put_down(selected, spot.place, quietly=True):
            return

        # Case 3: a click on the selected card only lets it go. For another card, `played` is True
        # if it moved, and False if it could not or the click opened the view of the waste. None
        # means that in the player's settings a single click only selects.
        played = False if selected == spot else self._actions.click(spot)
        if played is None:
            self.select(spot)
        self._first_click = this
        self._first_click_played = bool(played)
