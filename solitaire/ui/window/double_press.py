"""A press acts only on what the player had time to see. Clicks, taps, Enter and Space ask here."""

import math
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from solitaire.ui.geometry import Point
from solitaire.ui.platform.preferences import preferences
from solitaire.ui.widgets.node import Node
from solitaire.ui.widgets.tree import Tree
from solitaire.ui.window.scene import Scene

REACTION_SECONDS = 0.25  # Nobody answers sooner to something that has come by itself.


class _Picture(NamedTuple):
    """What the window offered from some moment on."""

    since: float
    context: object
    tree: Tree
    focus: str


class _Target(NamedTuple):
    """What a press acts on. The cards have no id."""

    context: object
    id: str
    label: str


class _Press(NamedTuple):
    time: float
    point: Point | None  # None for a key.
    target: _Target


def _target(picture: _Picture, node: Node | None) -> _Target:
    """A button with another label is another button."""
    label = node.label if node and node.action else ""
    return _Target(picture.context, node.id if node else "", label)


class Sight:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._pictures: deque[_Picture] = deque()  # Since the last input, the oldest first.
        self._last: _Press | None = None

    def note_input(self) -> None:
        """The player expects what their own input brings, and may act on it at once."""
        self._pictures.clear()

    def note_other_key(self) -> None:
        self._last = None

    def note_picture(self, now: float) -> None:
        self._pictures.append(self._picture(now))
        self._forget_before(now - REACTION_SECONDS)

    def admits_click(self, point: Point, slack: float, now: float) -> bool:
        def under_pointer(picture: _Picture) -> _Target:
            return _target(picture, next(iter(picture.tree.nodes_at(point)), None))

        last = self._last and self._last.point
        repeats = last is not None and math.dist(last, point) <= slack
        return self._admits(under_pointer, point, repeats, now)

    def admits_key(self, now: float) -> bool:
        def in_focus(picture: _Picture) -> _Target:
            return _target(picture, picture.tree.find(picture.focus))

        repeats = self._last is not None and self._last.point is None
        return self._admits(in_focus, None, repeats, now)

    def _admits(
        self,
        target_in: Callable[[_Picture], _Target],
        point: Point | None,
        repeats: bool,
        now: float,
    ) -> bool:
        """The second of a double press is meant for what the first met."""
        self._forget_before(now - REACTION_SECONDS)
        target = meant = target_in(self._picture(now))
        if repeats and self._last and now - self._last.time <= preferences().double_click_seconds:
            meant = self._last.target
        elif self._pictures:
            meant = target_in(self._pictures[0])
        if meant == target:
            self._last = _Press(now, point, target)
        return meant == target

    def _picture(self, now: float) -> _Picture:
        return _Picture(now, self._scene.context, self._scene.tree, self._scene.modes.focus.id)

    def _forget_before(self, moment: float) -> None:
        """The picture that was showing at that moment stays."""
        while len(self._pictures) > 1 and self._pictures[1].since <= moment:
            self._pictures.popleft()
