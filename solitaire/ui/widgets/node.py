"""`Node`, the base class of every widget, and the roles that a node can have.

The window's widgets form one tree, which drawing, the pointer, the keyboard focus, tests and screen
readers all read. A *design unit* is a length that `Paint.px` turns into pixels at the window's
scale.
"""

from collections.abc import Callable, Iterator, Sequence
from enum import StrEnum
from typing import Self

from solitaire.ui.geometry import Box, Point
from solitaire.ui.platform.keys import Key
from solitaire.ui.widgets.paint import Canvas, Paint

Action = Callable[[], object]  # What a control does when it is used. The result is ignored.


class Role(StrEnum):
    """What kind of widget a node is. The values name roles of AccessKit, the screen reader API."""

    LAYOUT = "GENERIC_CONTAINER"  # Only arranges other nodes. A screen reader skips it.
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
    """A widget. This base class is invisible, and only holds its children.

    The tree of nodes is built afresh from the game's state, then laid out by `arrange`, and only
    then drawn or given input. No node lasts, so its `id` is what identifies a widget from one tree
    to the next. Its `label` is its text, or its name for a screen reader.
    """

    role = Role.LAYOUT
    box = Box(0, 0, 0, 0)  # Where the node lies, in window pixels. `arrange` sets it.
    hint = ""  # A description beyond the label, for a screen reader and a button's tooltip.

    # The state that a screen reader reports. None means that it does not apply to this node.
    value: str | None = None  # What a text field holds.
    number: tuple[int, int] | None = None  # A slider's value and its maximum.
    caret: tuple[int, int] | None = None  # Indexes in a text field: the selection's anchor and end.
    checked: bool | None = None  # Whether a switch is on, or an option is chosen.
    selected: bool | None = None  # Whether an item of a list is the selected one.

    action: Action | None = None  # What a click, Enter or Space does.
    enabled = True  # False for a control that is greyed out.
    tab_stop = False  # Whether Tab can bring the keyboard focus here.
    # Whether the node keeps clicks from what lies behind it, even with no action.
    blocks_clicks = False
    grows = False  # Whether the node takes a share of its row's spare width.
    # The narrowest that a row may make the node, in design units. None means its natural width.
    min_width_units: float | None = None

    def __init__(self, id: str = "", label: str = "", children: Sequence["Node"] = ()) -> None:
        self.id, self.label, self.children = id, label, children

    def named(self, id: str, role: Role, label: str = "") -> Self:
        """Gives the node an id, a role and a label, and returns it."""
        self.id, self.role, self.label = id, role, label
        return self

    def growing(self, min_width_units: float | None = None) -> Self:
        """Lets the node take a row's spare width, or shrink to `min_width_units`. Returns it."""
        self.grows, self.min_width_units = True, min_width_units
        return self

    def walk(self) -> Iterator["Node"]:
        """This node and all its descendants, each parent before its children."""
        yield self
        for child in self.children:
            yield from child.walk()

    # Layout, in pixels

    def natural_width(self, paint: Paint) -> int:
        """The width that the node needs if none of its text is wrapped."""
        return max((child.natural_width(paint) for child in self.children), default=0)

    def min_width(self, paint: Paint) -> int:
        """The width that a row gives the node before it shares out any spare width.

        For a node that does not grow, `min_width_units` is therefore a fixed width.
        """
        natural = self.natural_width(paint)
        if self.min_width_units is None:
            return natural
        minimum = paint.px(self.min_width_units)
        return min(natural, minimum) if self.grows else minimum

    def arrange(self, paint: Paint, x: int, y: int, width: int) -> int:
        """Sets `box` for the node and its descendants, from its corner and its width.

        Returns the height that the node takes.
        """
        self.box = Box(x, y, width, self.height(paint, width))
        return self.box.h

    def height(self, paint: Paint, width: int) -> int:
        """The height of a childless node at this width. Containers override `arrange` instead."""
        return 0

    def shift(self, dx: int, dy: int) -> None:
        """Moves the node and its descendants, after they have been arranged."""
        if dx or dy:
            for node in self.walk():
                node.box = node.box.moved(dx, dy)

    def draw(self, canvas: Canvas) -> None:
        for child in self.children:
            child.draw(canvas)

    # Input

    def nodes_at(self, point: Point) -> list["Node"]:
        """The topmost node at the point that takes input, followed by its ancestors.

        A node takes input if it has an action, is a tab stop, blocks clicks or is greyed out. The
        list is empty if no such node lies there.
        """
        for child in reversed(self.children):
            if found := child.nodes_at(point):
                return [*found, self]
        takes_input = (
            self.blocks_clicks or self.tab_stop or self.action is not None or not self.enabled
        )
        return [self] if takes_input and self.box.contains(point) else []

    def key(self, key: Key) -> bool:
        """Handles a key pressed while the node or a descendant has the focus.

        Returns whether the key was used.
        """
        return False

    def follow_pointer(self, point: Point, first: bool) -> bool:
        """Handles the pointer's press on the node (`first` is true), and its later drags.

        Returns whether the node wants those drags, as a slider does.
        """
        return False

    def set_value(self, value: str | float) -> None:
        """Changes a slider's or a text field's value, at a screen reader's request."""
