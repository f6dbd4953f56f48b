"""Turns presses, pointer moves and releases into what the player means."""

import math
from enum import Enum
from typing import NamedTuple, Protocol

from solitaire.engine.moves import STOCK
from solitaire.ui.geometry import Point
from solitaire.ui.layout import Spot

DOUBLE_CLICK_SECONDS = 0.4


class State(Enum):
    IDLE = "idle"
    PRESSED = "pressed"
    DRAGGING = "dragging"
    SELECTED = "selected"


class Click(NamedTuple):
    spot: Spot | None
    point: Point
    time: float


class Hands(Protocol):
    """What gestures can ask for."""

    def draw(self) -> None: ...
    def can_lift(self, spot: Spot) -> bool: ...
    def click(self, spot: Spot) -> bool: ...
    def send_home(self, spot: Spot) -> None: ...
    def put_down(self, held: Spot, place: int, quietly: bool = False) -> bool: ...
    def drop(self, held: Spot, shift: Point) -> None: ...


class Gestures:
    """One state at a time. Anything unexpected calls `cancel`."""

    def __init__(self, hands: Hands) -> None:
        self.slack = 5  # How far, in pixels, a click may wander.
        self.state = State.IDLE
        self.held: Spot | None = None
        self.shift: Point = (0, 0)
        self._hands = hands
        self._press = Click(None, (0, 0), -math.inf)
        self._selected_before: Spot | None = None
        self._first_click: Click | None = None
        self._first_click_moved = False

    def cancel(self) -> None:
        self.state, self.held, self.shift = State.IDLE, None, (0, 0)

    def select(self, spot: Spot) -> None:
        if self._hands.can_lift(spot):
            self.state, self.held = State.SELECTED, spot

    def press(self, spot: Spot | None, point: Point, now: float) -> None:
        self._selected_before = self.held if self.state is State.SELECTED else None
        self.cancel()
        self._press = Click(spot, point, now)
        if spot and spot.place == STOCK:
            self._first_click = None
            self._hands.draw()
        elif spot:
            self.state, self.held = State.PRESSED, spot

    def move(self, point: Point) -> None:
        start = self._press.point
        if self.state is State.PRESSED and self.held and math.dist(point, start) > self.slack:
            self._first_click = None
            if self._hands.can_lift(self.held):
                self.state = State.DRAGGING
            else:
                self.cancel()
        if self.state is State.DRAGGING:
            self.shift = point[0] - start[0], point[1] - start[1]

    def release(self, point: Point) -> None:
        self.move(point)
        state, held, shift = self.state, self.held, self.shift
        if state is State.SELECTED or held is None:
            return
        self.cancel()
        if state is State.DRAGGING:
            self._hands.drop(held, shift)
        else:
            self._click(held)

    def _click(self, spot: Spot) -> None:
        first, this, selected = self._first_click, self._press, self._selected_before
        if (
            first
            and this.time - first.time <= DOUBLE_CLICK_SECONDS
            and math.dist(first.point, this.point) <= 2 * self.slack
        ):
            self._first_click = None
            # If the first click moved a card, the second has landed on one that was not meant.
            if not self._first_click_moved and first.spot:
                self._hands.send_home(first.spot if first.spot.place == spot.place else spot)
            return
        self._first_click, self._first_click_moved = this, False
        if selected == spot:
            return
        if selected and self._hands.put_down(selected, spot.place, quietly=True):
            self._first_click_moved = True
        else:
            self._first_click_moved = self._hands.click(spot)
