"""The mouse or a finger: on a widget, in a scrolling area, or on the cards."""

from typing import NamedTuple

from solitaire.ui.geometry import Point
from solitaire.ui.panels.notice import NOTICE
from solitaire.ui.table.gestures import Grip
from solitaire.ui.widgets.containers import Scroll
from solitaire.ui.widgets.tree import TABLE
from solitaire.ui.window.double_press import DoublePressGuard
from solitaire.ui.window.scene import Scene

_MOUSE_SLACK, _FINGER_SLACK = 5, 12  # How far a click may wander, in units.


class _WidgetPress(NamedTuple):
    """The button is down on a widget."""

    id: str
    point: Point
    scroll: str  # The id of the scrolling area around it, if any.
    follows_pointer: bool  # Whether the widget follows the pointer.


class Pointer:
    def __init__(self, scene: Scene, guard: DoublePressGuard) -> None:
        self._scene, self._modes, self._dialogs = scene, scene.modes, scene.dialogs
        self._table, self._gestures = scene.table, scene.table.gestures
        self._press: _WidgetPress | None = None
        self._guard = guard

    def cancel(self) -> None:
        self._press = None
        self._gestures.cancel()

    def abandon_press(self) -> None:
        """Forgets a press, but not the cards that a click has picked up."""
        self._press = None
        if self._gestures.grip is not Grip.SELECTED:
            self._gestures.cancel()

    def press(self, point: Point, now: float, by_finger: bool = False) -> None:
        scene, dialog, focus = self._scene, self._dialogs.current, self._modes.focus
        mode = self._modes.current
        scene.point_at(point, now, pressed=True)
        self._gestures.slack = scene.paint.px(_FINGER_SLACK if by_finger else _MOUSE_SLACK)
        path = scene.tree.nodes_at(point)
        if scene.notices.has_just_come(now) and any(node.id == NOTICE for node in path):
            path = []  # The click was aimed at what the notice now covers.
        node = path[0] if path else None
        if not self._guard.accept_click(node, point, 2 * self._gestures.slack, now):
            return
        self._table.keys.cursor, focus.visible = None, False
        if path:
            self._gestures.cancel()
            stop = next((node for node in path if node.tab_stop and node.enabled), None)
            if stop and (dialog or mode.has_panel):
                focus.move(stop.id, visible=False)
            scroll = next((node.id for node in path if isinstance(node, Scroll)), "")
            self._press = _WidgetPress(path[0].id, point, scroll, path[0].point(point, first=True))
        elif dialog:
            dialog.click_outside()
        else:
            scene.turn_to_cards()
            if mode.playable:
                focus.move(TABLE, visible=False)
            spot = self._table.view.layout.spot_at(mode.position, point)
            self._gestures.press(spot, point, now)

    def press_other_button(self, point: Point, right: bool) -> None:
        idle = self._gestures.grip is Grip.IDLE and not self._dialogs.current
        on_cloth = not self._scene.tree.nodes_at(point)
        if right and idle and on_cloth:
            self._modes.commands.run("collect")
        self.cancel()

    def move(self, point: Point, now: float, button_down: bool) -> None:
        self._scene.point_at(point, now, pressed=button_down)
        if not button_down:
            self.abandon_press()  # The release may have gone to another window.
        elif self._press:
            self._drag_widget(self._press, point)
        else:
            before = self._gestures.grip
            self._gestures.move(point)
            if self._gestures.grip is not before:
                self._scene.invalidate()

    def _drag_widget(self, press: _WidgetPress, point: Point) -> None:
        tree, distance = self._scene.tree, press.point[1] - point[1]
        node, scroll = press.id and tree.find(press.id), press.scroll and tree.find(press.scroll)
        scrolling = not press.id or abs(distance) > self._gestures.slack
        if press.follows_pointer and node:
            node.point(point, first=False)
        elif isinstance(scroll, Scroll) and scroll.overflow and scrolling:
            scroll.scroll_by(distance)
            self._press = press._replace(id="", point=point)
        self._scene.invalidate()

    def release(self, point: Point) -> None:
        press, self._press = self._press, None
        if press:
            path = self._scene.tree.nodes_at(point)
            if path and path[0].id == press.id and path[0].action:
                self._table.interrupt()
                path[0].action()
        elif self._scene.window.holds(point):
            self._gestures.release(point)
        else:
            self._gestures.cancel()

    def wheel(self, lines: int) -> None:
        tree, dialog, point = self._scene.tree, self._dialogs.current, self._scene.pointer
        path = tree.nodes_at(point) if point else []
        scrolls = [node for node in path if isinstance(node, Scroll) and node.overflow]
        if not scrolls and dialog:
            scrolls = tree.scrolls()
        if scrolls:
            scrolls[0].scroll_lines(lines)
        elif lines and not dialog:
            self._modes.current.wheel(lines)
