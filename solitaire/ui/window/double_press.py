"""Keeps the second half of a double-click, or of a double Enter, from acting on another control.

Many people double-click buttons. If the first click opens another screen, the second would land on
whatever has taken the button's place.
"""

import math
from typing import NamedTuple

from solitaire.ui.geometry import Point
from solitaire.ui.platform.preferences import preferences
from solitaire.ui.widgets.node import Node
from solitaire.ui.window.scene import Scene


class _Target(NamedTuple):
    """What a press acts on. A button with another label is another button."""

    context: object
    id: str
    label: str


class _PastPress(NamedTuple):
    time: float
    point: Point | None  # None for a key.
    target: _Target


class DoublePressGuard:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._last: _PastPress | None = None

    def forget(self) -> None:
        """Another key has come between two presses, so they are no pair."""
        self._last = None

    def accept_click(self, node: Node | None, point: Point, slack: float, now: float) -> bool:
        """`node` is the control under the pointer, or None for the cards."""
        last_point = self._last.point if self._last else None
        is_repeat = last_point is not None and math.dist(last_point, point) <= slack
        return self._accept(_PastPress(now, point, self._target(node)), is_repeat)

    def accept_key(self, now: float) -> bool:
        """For Enter and Space, which act on the focused control."""
        node = self._scene.tree.find(self._scene.modes.focus.id)
        is_repeat = self._last is not None and self._last.point is None
        return self._accept(_PastPress(now, None, self._target(node)), is_repeat)

    def _target(self, node: Node | None) -> _Target:
        label = node.label if node and node.action else ""
        return _Target(self._scene.context, node.id if node else "", label)

    def _accept(self, press: _PastPress, is_repeat: bool) -> bool:
        last = self._last if is_repeat else None
        is_quick = last and press.time - last.time <= preferences().double_click_seconds
        if last and is_quick and press.target != last.target:
            return False
        self._last = press
        return True
