"""Turns presses, pointer moves and releases into what the player means."""

import math
from enum import Enum
from typing import NamedTuple

from solitaire.engine.moves import STOCK
from solitaire.play.events import POSITION_EVENTS, Event
from solitaire.ui.geometry import Point
from solitaire.ui.platform.preferences import preferences
from solitaire.ui.table.card_actions import CardActions
from solitaire.ui.table.spots import Spot


class Grip(Enum):
    IDLE = "idle"
    PRESSED = "pressed"
    DRAGGING = "dragging"
    SELECTED = "selected"


class Click(NamedTuple):
    spot: Spot | None
    point: Point
    time: float


class Gestures:
    """One state at a time. Anything unexpected calls `cancel`."""

    def __init__(self, actions: CardActions) -> None:
        self.slack = 5  # How far, in pixels, a click may wander.
        self.grip = Grip.IDLE
        self.held: Spot | None = None
        self.shift: Point = (0, 0)
        self._actions = actions
        self._press = Click(None, (0, 0), -math.inf)
        self._selected_before: Spot | None = None
        self._first_click: Click | None = None  # A second one may make it a double-click.
        self._first_click_played = False  # It can, if a single click plays a card.

    def hear(self, event: Event) -> None:
        if isinstance(event, POSITION_EVENTS):
            self.cancel()
            self._first_click = None  # The cards have moved, so the next click starts afresh.

    def cancel(self) -> None:
        self.grip, self.held, self.shift = Grip.IDLE, None, (0, 0)

    def select(self, spot: Spot) -> None:
        if self._actions.can_lift(spot):
            self.grip, self.held = Grip.SELECTED, spot

    def press(self, spot: Spot | None, point: Point, now: float) -> None:
        self._selected_before = self.held if self.grip is Grip.SELECTED else None
        self.cancel()
        self._press = Click(spot, point, now)
        if spot and spot.place == STOCK:
            self._first_click = None
            self._actions.draw()
        elif spot:
            self.grip, self.held = Grip.PRESSED, spot

    def move(self, point: Point) -> None:
        start = self._press.point
        if self.grip is Grip.PRESSED and self.held and math.dist(point, start) > self.slack:
            self._first_click = None
            if self._actions.can_lift(self.held):
                self.grip = Grip.DRAGGING
            else:
                self.cancel()
        if self.grip is Grip.DRAGGING:
            self.shift = point[0] - start[0], point[1] - start[1]

    def release(self, point: Point) -> None:
        self.move(point)
        grip, held, shift = self.grip, self.held, self.shift
        if grip is Grip.SELECTED or held is None:
            return
        self.cancel()
        if grip is Grip.DRAGGING:
            self._actions.drop(held, shift)
        else:
            self._click(held)

    def _click(self, spot: Spot) -> None:
        first, this, selected = self._first_click, self._press, self._selected_before
        if (
            first
            and this.time - first.time <= preferences().double_click_seconds
            and math.dist(first.point, this.point) <= 2 * self.slack
        ):
            self._first_click = None
            if self._first_click_played:
                self._actions.refuse_second_click()
            elif first.spot:
                self._actions.play_best(first.spot if first.spot.place == spot.place else spot)
            return
        if selected and self._actions.put_down(selected, spot.place, quietly=True):
            return
        played = False if selected == spot else self._actions.click(spot)
        if played is None:
            self.select(spot)
        self._first_click, self._first_click_played = this, bool(played)
