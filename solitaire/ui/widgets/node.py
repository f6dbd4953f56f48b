"""A node of the tree: a stable id, a role, a label, a value and an action."""

from collections.abc import Callable, Iterator, Sequence
from enum import StrEnum
from typing import Self

from solitaire.ui.geometry import Box, Point
from solitaire.ui.platform.keys import Key
from solitaire.ui.widgets.paint import Canvas, Paint

Action = Callable[[], object]


class Role(StrEnum):
    """Each value is the name of the role in AccessKit."""

    LAYOUT = "GENERIC_CONTAINER"  # It only arranges others, and a screen reader passes over it.
    WINDOW = "WINDOW"
    DIALOG = "DIALOG"
    GROUP = "GROUP"
    TOOLBAR = "TOOLBAR"
    STATUS = "STATUS"
    TEXT = "LABEL"
    BUTTON = "BUTTON"
    MENU = "MENU"
    MENU_ITEM = "MENU_ITEM"
    SWITCH = "CHECK_BOX"
    CHOICE = "RADIO_GROUP"
    OPTION = "RADIO_BUTTON"
    FIELD = "TEXT_INPUT"
    SLIDER = "SLIDER"
    PICTURE = "IMAGE"
    LIST = "LIST"
    ITEM = "LIST_ITEM"


class Node:
    """A tree is declared afresh from the state, then arranged, and then drawn or asked."""

    role = Role.LAYOUT
    box = Box(0, 0, 0, 0)
    hint = ""  # More than the label says, for a tooltip and a screen reader.
    value: str | None = None
    number: tuple[int, int] | None = None  # A slider's value and its greatest value.
    caret: tuple[int, int] | None = None  # A field's selection: its anchor and its end.
    checked: bool | None = None
    selected: bool | None = None
    action: Action | None = None
    enabled = True
    tab_stop = False
    solid = False  # Whether it keeps a click from what lies behind it.
    grows = False  # Whether it takes a row's spare width.
    least_units: float | None = None  # The narrowest that a row may make it.

    def __init__(self, id: str = "", label: str = "", children: Sequence["Node"] = ()) -> None:
        self.id, self.label, self.children = id, label, children

    def named(self, id: str, role: Role, label: str = "") -> Self:
        self.id, self.role, self.label = id, role, label
        return self

    def growing(self, least_units: float | None = None) -> Self:
        self.grows, self.least_units = True, least_units
        return self

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()

    # Layout, in pixels

    def natural_width(self, paint: Paint) -> int:
        """What it takes if no text is wrapped."""
        return max((child.natural_width(paint) for child in self.children), default=0)

    def min_width(self, paint: Paint) -> int:
        natural = self.natural_width(paint)
        if self.least_units is None:
            return natural
        return (
            min(natural, paint.px(self.least_units)) if self.grows else paint.px(self.least_units)
        )

    def arrange(self, paint: Paint, x: int, y: int, width: int) -> int:
        """Places it and its children. Returns its height."""
        self.box = Box(x, y, width, self.height(paint, width))
        return self.box.h

    def height(self, paint: Paint, width: int) -> int:
        return 0

    def shift(self, dx: int, dy: int) -> None:
        if dx or dy:
            for node in self.walk():
                node.box = node.box.moved(dx, dy)

    def draw(self, canvas: Canvas) -> None:
        for child in self.children:
            child.draw(canvas)

    # Input

    def nodes_at(self, point: Point) -> list["Node"]:
        """The topmost node there that takes input, and then the nodes that hold it."""
        for child in reversed(self.children):
            if found := child.nodes_at(point):
                return [*found, self]
        takes_input = self.solid or self.tab_stop or self.action is not None or not self.enabled
        return [self] if takes_input and self.box.holds(point) else []

    def key(self, key: Key) -> bool:
        """A key has come while it or a child has the focus. Says whether it used the key."""
        return False

    def point(self, point: Point, first: bool) -> bool:
        """The button is down on it. Says whether it follows the pointer, as a slider does."""
        return False

    def set_value(self, value: str | float) -> None:
        """At a screen reader's request."""
