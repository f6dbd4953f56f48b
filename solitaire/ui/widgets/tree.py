"""The window's one tree, with its one focus, and as a screen reader is to see it."""

from solitaire.ui.geometry import Point
from solitaire.ui.platform.descriptions import ROOT, TEXT_RUN, Description
from solitaire.ui.platform.keys import Key
from solitaire.ui.widgets.containers import Scroll
from solitaire.ui.widgets.node import Node, Role
from solitaire.ui.widgets.paint import Canvas

TABLE = "table"  # The id of the cards, which have the focus when no widget has.


class Focus:
    def __init__(self) -> None:
        self.id = TABLE
        self.visible = False  # The ring shows only while the keyboard is in use.
        self.offered = False  # The game put it there, so a key meant for the cards takes it back.

    def move(self, id: str, visible: bool = True, offered: bool = False) -> None:
        self.id, self.visible, self.offered = id, visible, offered


class Tree:
    def __init__(self, root: Node, active: Node) -> None:
        """Only the nodes under `active` take input: an open dialog, or else the whole window."""
        self.root, self.active = root, active

    def find(self, id: str) -> Node | None:
        return next((node for node in self.active.walk() if node.id == id), None)

    def path_to(self, id: str) -> list[Node]:
        """That node, and then the nodes that hold it."""

        def search(node: Node) -> list[Node]:
            if node.id == id:
                return [node]
            return next(([*found, node] for child in node.children if (found := search(child))), [])

        return search(self.active)

    def nodes_at(self, point: Point) -> list[Node]:
        return self.active.nodes_at(point)

    def tab_stops(self) -> list[str]:
        return [node.id for node in self.active.walk() if node.tab_stop and node.enabled]

    def scrolls(self) -> list[Scroll]:
        return [node for node in self.active.walk() if isinstance(node, Scroll) and node.overflow]

    def step_focus(self, focus: Focus, step: int) -> None:
        """A control that was greyed out under the focus still marks the place to go on from."""
        walked = self.active.walk()
        stops = [n.id for n in walked if n.tab_stop and (n.enabled or n.id == focus.id)]
        if stops:
            index = stops.index(focus.id) + step if focus.id in stops else min(step, 0)
            self.focus_on(focus, stops[index % len(stops)])

    def focus_on(self, focus: Focus, id: str) -> None:
        focus.move(id)
        path = self.path_to(id)
        for node in path:
            if isinstance(node, Scroll):
                node.reveal(path[0].box)

    def offer_key(self, focus: Focus, key: Key) -> bool:
        """To the focused control and what holds it. Says whether the key was used."""
        path = self.path_to(focus.id)
        if any(node.key(key) for node in (*path, *self.scrolls()[:1])):
            return True
        if not path or key.chord not in ("return", "space"):
            return False
        if path[0].action and not key.repeated:
            path[0].action()
        return path[0].action is not None or not path[0].enabled

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        self.root.draw(canvas)
        path = self.path_to(focus.id) if focus.id != TABLE else []
        if path and (focus.visible or path[0].role is Role.FIELD):
            canvas.clip = next((n.box for n in path if isinstance(n, Scroll) and n.overflow), None)
            canvas.box(path[0].box.grown(canvas.paint.px(3)), None, canvas.theme.text, 8, 2)
            canvas.clip = None


# Their label says it all, so the widgets that draw them are left out.
_LEAF_ROLES = (Role.BUTTON, Role.SWITCH, Role.MENU_ITEM, Role.ITEM, Role.OPTION)


def describe(window: Node, shown: Node) -> dict[str, Description]:
    """`shown` is the open dialog, or else the window itself."""
    found: dict[str, Description] = {}
    top = shown.children if shown.role in (Role.WINDOW, Role.LAYOUT) else [shown]
    children = tuple(
        name for n, child in enumerate(top) for name in _add_descriptions(child, f"{n}", found)
    )
    found[ROOT] = Description(Role.WINDOW, window.label, window.box, children)
    return found


def _add_descriptions(node: Node, path: str, found: dict[str, Description]) -> list[str]:
    """Gives the names that stand for the node: its own, or its children's if it only arranges."""
    name = node.id or path
    inside = () if node.role in _LEAF_ROLES else enumerate(node.children)
    children = [
        each for n, child in inside for each in _add_descriptions(child, f"{name}.{n}", found)
    ]
    if node.role is Role.LAYOUT or (node.role is Role.TEXT and not node.label):
        return children
    if node.caret:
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
    """A dialog's own text, without its headings. NVDA reads it only as the dialog's description."""
    texts = (found[name].label for name in names if found[name].role == Role.TEXT)
    return " ".join(text for text in texts if text.endswith((".", "!", "?")))
