"""A node as a screen reader is to see it, and the same in AccessKit's terms."""

import sys
from collections.abc import Callable
from typing import Any, NamedTuple

from solitaire.ui.geometry import Box

ROOT, TEXT_RUN = "window", "TEXT_RUN"
# For VoiceOver, AccessKit makes a list's item a group, which has to be entered to be read.
_MAC_ROLES = {"LIST": "LIST_BOX", "LIST_ITEM": "LIST_BOX_OPTION"}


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
    caret: tuple[int, int] | None = None  # A selection's anchor and its end, in the one child.


def rect(kit: Any, box: Box) -> Any:
    return kit.Rect(box.x, box.y, box.right, box.bottom)


def converted(kit: Any, ours: Description, number_of: Callable[[str], int]) -> Any:
    """`kit` is the accesskit module, which is loaded late."""
    role = _MAC_ROLES.get(ours.role, ours.role) if sys.platform == "darwin" else ours.role
    node = kit.Node(getattr(kit.Role, role))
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
        node.set_numeric_value_step(1)
        for action in (kit.Action.SET_VALUE, kit.Action.INCREMENT, kit.Action.DECREMENT):
            node.add_action(action)
    if ours.caret:
        ends = (kit.TextPosition(number_of(ours.children[0]), index) for index in ours.caret)
        node.set_text_selection(kit.TextSelection(*ends))
        node.add_action(kit.Action.SET_VALUE)
        node.add_action(kit.Action.SET_TEXT_SELECTION)
    if ours.role == TEXT_RUN:
        text = ours.value or ""
        node.set_character_lengths([len(character.encode()) for character in text])
        node.set_word_lengths([len(text)])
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
