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
    """What a press acts on. A button whose label has changed counts as a different button."""

    context: object  # The open dialog, or else the mode with its game or puzzle.
    id: str  # The widget's id. Empty for a click on the cards.
    label: str  # Empty unless the widget has an action.


class _PastPress(NamedTuple):
    """A click, or a press of Enter or Space, kept for comparison with the next."""

    time: float  # In seconds.
    point: Point | None  # Where the click was. None for a key.
    target: _Target


class DoublePressGuard:
    """Rejects a press that quickly repeats the last one but would act on something else."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._last: _PastPress | None = None  # The last press that was accepted.

    def forget(self) -> None:
        """Forgets the last press. Two presses with another key between them are not a pair."""
        self._last = None

    def accept_click(self, node: Node | None, point: Point, slack: float, now: float) -> bool:
        """Returns whether a click may act, and remembers the click if so.

        `node` is the widget under the pointer, or None for the cards. `slack` is how many pixels
        apart the two halves of a double-click may be.
        """
        last_point = self._last.point if self._last else None
        is_repeat = last_point is not None and math.dist(last_point, point) <= slack
        return self._accept(_PastPress(now, point, self._target(node)), is_repeat)

    def accept_key(self, now: float) -> bool:
        """Returns whether Enter or Space may act on the focused widget, and remembers it if so."""
        node = self._scene.tree.find(self._scene.modes.focus.id)
        is_repeat = self._last is not None and self._last.point is None
        return self._accept(_PastPress(now, None, self._target(node)), is_repeat)

    def _target(self, node: Node | None) -> _Target:
        label = node.label if node and node.action else ""
        return _Target(self._scene.context, node.id if node else "", label)

    def _accept(self, press: _PastPress, is_repeat: bool) -> bool:
        """Returns whether the press counts, and if so remembers it as the last.

        `is_repeat` says that this press and the last are both keys, or clicks at one place.
        """
        if is_repeat and self._last:
            is_quick = press.time - self._last.time <= preferences().double_click_seconds
            if is_quick and press.target != self._last.target:
                return False
        self._last = press
        return True
