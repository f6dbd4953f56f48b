"""Routes the mouse or a finger to a widget, to a scrolling area or to the cards.

A *path* is the topmost widget at a point that takes input, followed by its ancestors. It is empty
where there is none: over the cards, or outside an open dialog. Input on the cards goes to the
table's `Gestures`, which tells clicks from drags. The *mode* is what the player is doing: playing,
reviewing or practising. A *notice* is a message on the table that does not stop play.
"""

from typing import NamedTuple

from solitaire.ui.geometry import Point
from solitaire.ui.panels.notice import NOTICE_ID
from solitaire.ui.table.gestures import GestureState
from solitaire.ui.widgets.containers import ScrollArea
from solitaire.ui.widgets.node import Node
from solitaire.ui.widgets.tree import TABLE_ID
from solitaire.ui.window.double_press import DoublePressGuard
from solitaire.ui.window.scene import Scene

# How far the pointer may move during a click before it counts as a drag, in design units.
_MOUSE_SLACK = 5
_FINGER_SLACK = 12


class _WidgetPress(NamedTuple):
    """A press that began on a widget and has not been released yet."""

    id: str  # The widget's id. It is emptied once the press scrolls, so that no click follows.
    point: Point  # Where the press began, or where it last scrolled to.
    scroll_id: str  # The id of the scrolling area around the widget. Empty if there is none.
    follows_pointer: bool  # Whether dragging changes the widget, as with a slider.


class Pointer:
    """Takes presses, moves and releases, at points in pixels and at times in seconds."""

    def __init__(self, scene: Scene, guard: DoublePressGuard) -> None:
        self._scene = scene
        self._modes = scene.modes
        self._dialogs = scene.dialogs
        self._table = scene.table
        self._gestures = scene.table.gestures
        self._guard = guard
        self._press: _WidgetPress | None = None

    def cancel(self) -> None:
        """Ends any press, drag or selection of cards, without acting on it."""
        self._press = None
        self._gestures.cancel()

    def abandon_press(self) -> None:
        """Ends any press or drag without acting on it. Cards selected by a click stay selected."""
        self._press = None
        if self._gestures.state is not GestureState.SELECTED:
            self._gestures.cancel()

    def press(self, point: Point, now: float, by_finger: bool = False) -> None:
        """Handles the left button, or a finger, going down."""
        scene, dialog = self._scene, self._dialogs.current
        scene.point_at(point, now, pressed=True)
        self._gestures.drag_threshold = scene.paint.px(_FINGER_SLACK if by_finger else _MOUSE_SLACK)
        path = scene.tree.nodes_at(point)
        if scene.notices.has_just_appeared(now) and any(node.id == NOTICE_ID for node in path):
            path = []  # The click was aimed at what the new notice now covers.
        widget = path[0] if path else None
        if not self._guard.accept_click(widget, point, 2 * self._gestures.drag_threshold, now):
            return
        # The keyboard's cursor and focus ring are hidden while the pointer is in use.
        self._table.keys.cursor = None
        self._modes.focus.visible = False
        if path:
            self._press_widget(path, point)
        elif dialog:
            dialog.click_outside()
        else:
            self._press_cards(point, now)

    def _press_widget(self, path: list[Node], point: Point) -> None:
        self._gestures.cancel()
        focusable = next((node for node in path if node.tab_stop and node.enabled), None)
        # In an ordinary game the focus stays on the cards, even after a click on the toolbar.
        if focusable and (self._dialogs.current or self._modes.current.has_panel):
            self._modes.focus.move(focusable.id, visible=False)
        widget = path[0]
        scroll_id = next((node.id for node in path if isinstance(node, ScrollArea)), "")
        follows_pointer = widget.follow_pointer(point, first=True)
        self._press = _WidgetPress(widget.id, point, scroll_id, follows_pointer)

    def _press_cards(self, point: Point, now: float) -> None:
        mode = self._modes.current
        self._scene.status.clear_remark()  # The player has turned back to the cards.
        if mode.playable:
            self._modes.focus.move(TABLE_ID, visible=False)
        spot = self._table.view.layout.spot_at(mode.position, point)
        self._gestures.press(spot, point, now)

    def press_other_button(self, point: Point, is_right: bool) -> None:
        """Handles the middle or the right button, either of which cancels a drag or a selection.

        With nothing to cancel, a right click on the table in an ordinary game sends to the
        foundations the cards that can go there and that no other card may need.
        """
        is_idle = self._gestures.state is GestureState.IDLE and not self._dialogs.current
        is_on_table = not self._scene.tree.nodes_at(point)
        if is_right and is_idle and is_on_table:
            self._modes.commands.run("collect")
        self.cancel()

    def move(self, point: Point, now: float, button_down: bool) -> None:
        """Handles a move of the pointer. `button_down` is for the left button or a finger."""
        self._scene.point_at(point, now, pressed=button_down)
        if not button_down:
            self.abandon_press()  # The release may have gone to another window.
        elif self._press:
            self._drag_widget(self._press, point)
        else:
            state_before = self._gestures.state
            self._gestures.move(point)
            if self._gestures.state is not state_before:
                self._scene.invalidate()

    def _drag_widget(self, press: _WidgetPress, point: Point) -> None:
        """Drags within the pressed slider or text field, or else scrolls the area around it."""
        tree = self._scene.tree
        widget = tree.find(press.id) if press.id else None
        scroll = tree.find(press.scroll_id) if press.scroll_id else None
        pixels_up = press.point[1] - point[1]
        is_scrolling = not press.id or abs(pixels_up) > self._gestures.drag_threshold
        if press.follows_pointer and widget:
            widget.follow_pointer(point, first=False)
        elif isinstance(scroll, ScrollArea) and scroll.overflow and is_scrolling:
            scroll.scroll_by(pixels_up)
            self._press = press._replace(id="", point=point)
        self._scene.invalidate()

    def release(self, point: Point) -> None:
        """Handles the left button, or a finger, coming up.

        A widget acts only if the pointer is still on it. Cards dropped outside the window go back.
        """
        press = self._press
        self._press = None
        if press:
            path = self._scene.tree.nodes_at(point)
            if path and path[0].id == press.id and path[0].action:
                self._table.interrupt()
                path[0].action()
        elif self._scene.window_box.contains(point):
            self._gestures.release(point)
        else:
            self._gestures.cancel()

    def wheel(self, lines: int) -> None:
        """Scrolls the area under the pointer, or else the open dialog, or else tells the mode.

        `lines` is positive for downwards.
        """
        tree, dialog, point = self._scene.tree, self._dialogs.current, self._scene.pointer
        path = tree.nodes_at(point) if point else []
        scrolls = [node for node in path if isinstance(node, ScrollArea) and node.overflow]
        if not scrolls and dialog:
            scrolls = tree.scrollable_areas()
        if scrolls:
            scrolls[0].scroll_lines(lines)
        elif lines and not dialog:
            self._modes.current.wheel(lines)
