"""Describes a widget for screen readers, and converts that for AccessKit, which talks to them."""

import sys
from collections.abc import Callable
from typing import Any, NamedTuple

from solitaire.ui.geometry import Box

ROOT = "window"  # The id of the node that holds all others.
TEXT_RUN = "TEXT_RUN"  # The role of a text field's one child, which holds its characters.
# For VoiceOver, AccessKit makes a list's item a group, which has to be entered to be read.
_MAC_ROLES = {"LIST": "LIST_BOX", "LIST_ITEM": "LIST_BOX_OPTION"}


class Description(NamedTuple):
    """One node of the tree that a screen reader reads. None means that a state does not apply."""

    role: str  # The name of one of AccessKit's roles.
    label: str
    box: Box
    children: tuple[str, ...] = ()  # Their ids.
    hint: str = ""  # More words, which are read after the label.
    value: str | None = None  # A text field's content.
    number: tuple[int, int] | None = None  # A slider's value and its greatest value.
    checked: bool | None = None
    selected: bool | None = None
    enabled: bool = True
    focusable: bool = False
    clickable: bool = False
    live: bool = False  # A change of its label is spoken, wherever the focus is.
    # In a text field, two indexes into `value`: the selection's fixed end, and the caret.
    caret: tuple[int, int] | None = None


def to_accesskit_rect(kit: Any, box: Box) -> Any:
    return kit.Rect(box.x, box.y, box.right, box.bottom)


def to_accesskit_node(kit: Any, description: Description, number_of: Callable[[str], int]) -> Any:
    """Returns AccessKit's node for a description.

    `kit` is the accesskit module, which is loaded only when needed. `number_of` gives the number
    by which AccessKit knows the node with an id.
    """
    role = (
        _MAC_ROLES.get(description.role, description.role)
        if sys.platform == "darwin"
        else description.role
    )
    node = kit.Node(getattr(kit.Role, role))
    node.set_bounds(to_accesskit_rect(kit, description.box))
    node.set_children([number_of(child) for child in description.children])
    if description.label:  # AccessKit takes a plain text's name from its value.
        (node.set_value if description.role == "LABEL" else node.set_label)(description.label)
    if description.hint:
        node.set_description(description.hint)
    if description.value is not None:
        node.set_value(description.value)
    if description.number:
        node.set_numeric_value(description.number[0])
        node.set_min_numeric_value(0)
        node.set_max_numeric_value(description.number[1])
        node.set_numeric_value_step(1)
        for action in (kit.Action.SET_VALUE, kit.Action.INCREMENT, kit.Action.DECREMENT):
            node.add_action(action)
    if description.caret:
        ends = (
            kit.TextPosition(number_of(description.children[0]), index)
            for index in description.caret
        )
        node.set_text_selection(kit.TextSelection(*ends))
        node.add_action(kit.Action.SET_VALUE)
        node.add_action(kit.Action.SET_TEXT_SELECTION)
    if description.role == TEXT_RUN:
        text = description.value or ""
        node.set_character_lengths([len(character.encode()) for character in text])
        node.set_word_lengths([len(text)])
    if description.checked is not None:
        node.set_toggled(kit.Toggled.TRUE if description.checked else kit.Toggled.FALSE)
    if description.selected is not None:
        node.set_selected(description.selected)
    if not description.enabled:
        node.set_disabled()
    if description.focusable:
        node.add_action(kit.Action.FOCUS)
    if description.clickable:
        node.add_action(kit.Action.CLICK)
    if description.live:
        node.set_live(kit.Live.POLITE)
    return node
