"""Works on the whole tree of widgets: searches, the keyboard focus, and screen reader output."""

from solitaire.ui.geometry import Point
from solitaire.ui.platform.descriptions import ROOT, TEXT_RUN, Description
from solitaire.ui.platform.keys import Key
from solitaire.ui.widgets.containers import ScrollArea
from solitaire.ui.widgets.node import Node, Role
from solitaire.ui.widgets.paint import Canvas

TABLE_ID = "table"  # The id of the card table's node, which has the focus when no other widget has.


class Focus:
    """Which widget gets the keys. It is kept by id, since the widgets are often built afresh."""

    def __init__(self) -> None:
        self.id = TABLE_ID
        # Whether the focus ring shows, as it does while the keyboard is in use. A focused text
        # field has the ring in any case.
        self.visible = False
        # Whether the game, not the player, put the focus there. If so, a key that is meant for
        # the cards takes the focus back to the table.
        self.offered = False

    def move(self, id: str, visible: bool = True, offered: bool = False) -> None:
        self.id, self.visible, self.offered = id, visible, offered


class Tree:
    """The window's widgets, once they are laid out."""

    def __init__(self, root: Node, active: Node) -> None:
        """`root` is all that is drawn, but only the nodes under `active` take input.

        That is the open dialog, or else the whole window. While a review or practice has its panel
        open, it is the window without the status line.
        """
        self.root, self.active = root, active

    def find(self, id: str) -> Node | None:
        """The node with this id, among those that take input, or None."""
        return next((node for node in self.active.walk() if node.id == id), None)

    def path_to(self, id: str) -> list[Node]:
        """The node with this id, and then its ancestors up to `active`. Empty if there is none."""

        def search(node: Node) -> list[Node]:
            if node.id == id:
                return [node]
            for child in node.children:
                if path := search(child):
                    return [*path, node]
            return []

        return search(self.active)

    def nodes_at(self, point: Point) -> list[Node]:
        """The topmost node at the point that takes input, and then its ancestors."""
        return self.active.nodes_at(point)

    def tab_stops(self) -> list[str]:
        """The ids of the nodes that Tab visits, in order."""
        return [node.id for node in self.active.walk() if node.tab_stop and node.enabled]

    def scrollable_areas(self) -> list[ScrollArea]:
        """The scrolling areas whose content does not fit, so that they can scroll now."""
        return [
            node for node in self.active.walk() if isinstance(node, ScrollArea) and node.overflow
        ]

    def step_focus(self, focus: Focus, step: int) -> None:
        """Moves the focus to the next tab stop (`step` is 1) or the previous (-1), wrapping round.

        A control that was greyed out while it had the focus still marks where to go on from.
        """
        stops = [
            node.id
            for node in self.active.walk()
            if node.tab_stop and (node.enabled or node.id == focus.id)
        ]
        if stops:
            # From outside the tab stops, Tab goes to the first (0) and Shift+Tab to the last (-1).
            index = stops.index(focus.id) + step if focus.id in stops else min(step, 0)
            self.focus_on(focus, stops[index % len(stops)])

    def focus_on(self, focus: Focus, id: str) -> None:
        """Gives a node the focus, and scrolls it into view."""
        focus.move(id)
        path = self.path_to(id)
        for node in path:
            if isinstance(node, ScrollArea):
                node.reveal(path[0].box)

    def offer_key(self, focus: Focus, key: Key) -> bool:
        """Offers a key to the widgets, and returns whether one of them used it.

        The focused node is asked first, then its ancestors, and then the first scrolling area. If
        none wants it, Enter or Space runs the focused node's action. A greyed-out control swallows
        both.
        """
        path = self.path_to(focus.id)
        if any(node.key(key) for node in (*path, *self.scrollable_areas()[:1])):
            return True
        if not path or key.chord not in ("return", "space"):
            return False
        if path[0].action and not key.repeated:
            path[0].action()
        return path[0].action is not None or not path[0].enabled

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        """Draws every widget, and then the focus ring. The cards have their own cursor instead."""
        self.root.draw(canvas)
        path = self.path_to(focus.id) if focus.id != TABLE_ID else []
        if path and (focus.visible or path[0].role is Role.FIELD):
            canvas.clip = next(
                (n.box for n in path if isinstance(n, ScrollArea) and n.overflow), None
            )
            ring = path[0].box.grown(canvas.paint.px(3))
            canvas.box(ring, fill=None, edge=canvas.theme.text, radius=8, line=2)
            canvas.clip = None


# A screen reader is not given the children of a node with one of these roles: its label says all.
_LEAF_ROLES = (Role.BUTTON, Role.SWITCH, Role.MENU_ITEM, Role.ITEM, Role.OPTION)


def describe(window: Node, shown: Node) -> dict[str, Description]:
    """The widgets as a screen reader is to see them: a `Description` for each, by name.

    Only the nodes of `shown` are described: the part of the window that takes input, such as an
    open dialog. A node's name is its id, if it has one. The window's own name is `ROOT`.
    """
    found: dict[str, Description] = {}
    top = shown.children if shown.role in (Role.WINDOW, Role.LAYOUT) else [shown]
    children: list[str] = []
    for number, child in enumerate(top):
        children += _add_descriptions(child, str(number), found)
    found[ROOT] = Description(Role.WINDOW, window.label, window.box, tuple(children))
    return found


def _add_descriptions(node: Node, path: str, found: dict[str, Description]) -> list[str]:
    """Adds the descriptions of the node and its descendants to `found`.

    Returns the names that its parent is to list as children: the node's own, or its children's if a
    screen reader skips the node. A node with no id is named by `path`, its place in the tree.
    """
    name = node.id or path
    children: list[str] = []
    if node.role not in _LEAF_ROLES:
        for number, child in enumerate(node.children):
            children += _add_descriptions(child, f"{name}.{number}", found)
    if node.role is Role.LAYOUT or (node.role is Role.TEXT and not node.label):
        return children
    if node.caret:  # AccessKit wants a text field's content in a child of its own.
        children = [f"{name}/text"]
        found[children[0]] = Description(TEXT_RUN, "", node.box, value=node.value)
    hint = _dialog_text(children, found) if node.role is Role.DIALOG else node.hint
    found[name] = Description(
        node.role,
        node.label,
        node.box,
        tuple(children),
        hint,
        node.value,
        node.number,
        node.checked,
        node.selected,
        node.enabled,
        focusable=node.enabled and (node.tab_stop or node.action is not None),
        clickable=node.action is not None,
        caret=node.caret,
    )
    return [name]


def _dialog_text(names: list[str], found: dict[str, Description]) -> str:
    """The texts among these children of a dialog that end as sentences do, and so not headings.

    The screen reader NVDA reads a dialog's text only if it is given as the dialog's description.
    """
    texts = (found[name].label for name in names if found[name].role == Role.TEXT)
    return " ".join(text for text in texts if text.endswith((".", "!", "?")))
