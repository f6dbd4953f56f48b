"""The tree as a screen reader is to see it."""

from solitaire.ui.platform.reader import ROOT, Description
from solitaire.ui.widgets.node import Node, Role

# Their label says it all, so the widgets that draw them are left out.
_WHOLE = (Role.BUTTON, Role.SWITCH, Role.MENU_ITEM, Role.ITEM, Role.OPTION)


def describe(window: Node, shown: Node) -> dict[str, Description]:
    """`shown` is the open dialog, or else the window itself."""
    found: dict[str, Description] = {}
    top = shown.children if shown.role in (Role.WINDOW, Role.LAYOUT) else [shown]
    children = tuple(name for n, child in enumerate(top) for name in _add(child, f"{n}", found))
    found[ROOT] = Description(Role.WINDOW, window.label, window.box, children)
    return found


def _add(node: Node, path: str, found: dict[str, Description]) -> list[str]:
    """Gives the names that stand for the node: its own, or its children's if it only arranges."""
    name = node.id or path
    inside = () if node.role in _WHOLE else enumerate(node.children)
    children = [each for n, child in inside for each in _add(child, f"{name}.{n}", found)]
    if node.role is Role.LAYOUT or (node.role is Role.TEXT and not node.label):
        return children
    found[name] = Description(
        node.role,
        node.label,
        node.box,
        tuple(children),
        node.hint,
        node.value,
        node.number,
        node.checked,
        node.selected,
        node.enabled,
        focusable=node.enabled and (node.tab_stop or node.action is not None),
        clickable=node.action is not None,
    )
    return [name]
