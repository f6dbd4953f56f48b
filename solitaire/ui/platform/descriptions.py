"""A node as a screen reader is to see it, and the same in AccessKit's terms."""

from collections.abc import Callable
from typing import Any, NamedTuple

from solitaire.ui.geometry import Box

ROOT = "window"


class Description(NamedTuple):
    """One node, as a screen reader is to see it."""

    role: str  # The name of one of AccessKit's roles.
    label: str
    box: Box
    children: tuple[str, ...] = ()
    hint: str = ""
    value: str | None = None
    number: tuple[int, int] | None = None  # A slider's value and its greatest value.
    checked: bool | None = None
    selected: bool | None = None
    enabled: bool = True
    focusable: bool = False
    clickable: bool = False
    live: bool = False


def rect(kit: Any, box: Box) -> Any:
    return kit.Rect(box.x, box.y, box.right, box.bottom)


def converted(kit: Any, ours: Description, number_of: Callable[[str], int]) -> Any:
    """`kit` is the accesskit module, which is loaded late."""
    node = kit.Node(getattr(kit.Role, ours.role))
    node.set_bounds(rect(kit, ours.box))
    node.set_children([number_of(child) for child in ours.children])
    if ours.label:  # AccessKit takes a plain text's name from its value.
        (node.set_value if ours.role == "LABEL" else node.set_label)(ours.label)
    if ours.hint:
        node.set_description(ours.hint)
    if ours.value is not None:
        node.set_value(ours.value)
    if ours.number:
        node.set_numeric_value(ours.number[0])
        node.set_min_numeric_value(0)
        node.set_max_numeric_value(ours.number[1])
    if ours.number or ours.role == "TEXT_INPUT":
        node.add_action(kit.Action.SET_VALUE)
    if ours.checked is not None:
        node.set_toggled(kit.Toggled.TRUE if ours.checked else kit.Toggled.FALSE)
    if ours.selected is not None:
        node.set_selected(ours.selected)
    if not ours.enabled:
        node.set_disabled()
    if ours.focusable:
        node.add_action(kit.Action.FOCUS)
    if ours.clickable:
        node.add_action(kit.Action.CLICK)
    if ours.live:
        node.set_live(kit.Live.POLITE)
    return node
