"""Connects the window to screen readers, through AccessKit. If that fails, the game goes on.

AccessKit's *adapter* speaks each system's accessibility interface. The game sends it a tree of
nodes, one for each widget or card, and gets back the actions that the screen reader's user wants.
"""

import sys
import threading
import time
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any, NamedTuple

import pygame

from solitaire.recovery import Health, Recovery
from solitaire.storage.errors import current_traceback
from solitaire.ui.geometry import Box
from solitaire.ui.platform import sdl
from solitaire.ui.platform.descriptions import (
    ROOT,
    Description,
    to_accesskit_node,
    to_accesskit_rect,
)

# How long after `_activated` no tree is sent. AccessKit holds its lock while it waits for Python's
# global lock to call that handler, and we hold Python's while we call AccessKit: a deadlock.
_ACTIVATION_SECONDS = 0.1


class ScreenReaderRequest(NamedTuple):
    """An action that the screen reader's user wants done to a node."""

    action: str  # "click", "focus", "set", "step" or "select".
    node: str  # Its id.
    value: str | float | tuple[int, int] | None = None  # The value to set, ±1, or a selection.


class ScreenReader:
    """Sends the tree to a screen reader, and queues its `requests` for the main thread."""

    def __init__(self, window: pygame.Window, log: Callable[[str], object]) -> None:
        self.requests: SimpleQueue[ScreenReaderRequest] = SimpleQueue()
        # Counts the adapter's failures. Its `health` is WORKING until the first, RETRYING after
        # that, and FAILING for good from the third, since no success is ever reported to it.
        self.recovery = Recovery()
        self._window, self._log = window, log
        # Whether to load AccessKit. On Linux that waits until accessibility is switched on.
        self._wanted = sys.platform != "linux"
        self._watch: threading.Thread | None = None  # The thread that waits for that.
        self._kit: Any = None  # The accesskit module.
        self._adapter: Any = None
        # When a screen reader asked for the tree, by `time.monotonic`. None if none is listening.
        self.active_since: float | None = None
        # AccessKit knows nodes by number, and the game by id. These two convert.
        self._numbers: dict[str, int] = {}
        self._names: dict[int, str] = {}
        self._next_number = 0
        # What AccessKit was last told, so that only changes are sent.
        self._sent: dict[str, Description] = {}
        self._sent_focus = ""
        self._sent_window: tuple[bool, Box] | None = None  # Whether it has the focus, and where.

    @property
    def listening(self) -> bool:
        """Whether a screen reader has asked for the tree."""
        return self.active_since is not None

    @property
    def starting(self) -> bool:
        """Whether a screen reader is waiting for its first tree."""
        return self.listening and not self._sent

    def attach(self) -> None:
        """Creates the adapter once it is wanted.

        Call this in every frame, and on Windows and macOS also before the window is shown.
        """
        if self._adapter is not None or pygame.display.get_driver() == "dummy":
            return
        # Only Linux can try again. On Windows and macOS, the adapter must come before the window.
        may_try = sys.platform == "linux" or self.recovery.health is Health.WORKING
        if self._wanted and may_try and self.recovery.health is not Health.FAILING:
            self._guarded(self._attach)
        elif not self._wanted and self._watch is None:
            self._watch = threading.Thread(target=self._await_reader, name="reader", daemon=True)
            self._watch.start()

    def _await_reader(self) -> None:
        # Imported only here: it is for Linux alone, and would delay the window's first picture.
        from solitaire.ui.platform.systems.linux import wait_for_screen_reader

        self._wanted = wait_for_screen_reader()
        sdl.wake()

    def update(self, nodes: dict[str, Description], focus: str, window_focused: bool) -> None:
        """Sends what has changed. `nodes` are by id, and `focus` is the id of the focused one.

        Nothing is sent until a screen reader has been listening for `_ACTIVATION_SECONDS`.
        """
        since = self.active_since
        if since is not None and time.monotonic() - since > _ACTIVATION_SECONDS:
            self._guarded(lambda: self._update(nodes, focus, window_focused))

    def _guarded(self, work: Callable[[], None]) -> None:
        """Calls `work`. If that fails, the error is logged and the adapter is dropped."""
        try:
            work()
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException as error:  # A panic in AccessKit is not an Exception.
            self._log(f"The screen reader's adapter failed:\n{current_traceback()}")
            self.recovery.failed(repr(error), time.monotonic())
            self._adapter = self.active_since = None

    def _attach(self) -> None:
        # Imported only here: most Linux players never need it, and some systems lack it.
        import accesskit

        self._kit = kit = accesskit
        if sys.platform == "win32":
            self._adapter = kit.windows.SubclassingAdapter(
                self._window.handle, self._activated, self._action_requested
            )
        elif sys.platform == "darwin":
            kit.macos.add_focus_forwarder_to_window_class("SDLWindow")
            self._adapter = kit.macos.SubclassingAdapter.for_window(
                self._window.handle, self._activated, self._action_requested
            )
        else:
            self._adapter = kit.unix.Adapter(
                self._activated, self._action_requested, self._deactivated
            )

    # AccessKit calls these three, perhaps on another thread. They must not raise.

    def _activated(self) -> None:
        self._sent, self._sent_window, self.active_since = {}, None, time.monotonic()
        sdl.wake()

    def _deactivated(self) -> None:
        self.active_since = None

    def _action_requested(self, request: Any) -> None:
        actions, name = self._kit.Action, self._names.get(request.target)
        data = request.data[1] if request.data else None
        if name is None:
            return
        if request.action == actions.CLICK:
            self.requests.put(ScreenReaderRequest("click", name))
        elif request.action == actions.FOCUS:
            self.requests.put(ScreenReaderRequest("focus", name))
        elif request.action == actions.SET_VALUE:
            self.requests.put(ScreenReaderRequest("set", name, data))
        elif request.action == actions.INCREMENT:
            self.requests.put(ScreenReaderRequest("step", name, 1))
        elif request.action == actions.DECREMENT:
            self.requests.put(ScreenReaderRequest("step", name, -1))
        elif request.action == actions.SET_TEXT_SELECTION and data:
            ends = data.anchor.character_index, data.focus.character_index
            self.requests.put(ScreenReaderRequest("select", name, ends))
        sdl.wake()

    def _update(self, nodes: dict[str, Description], focus: str, window_focused: bool) -> None:
        changed = {name: node for name, node in nodes.items() if self._sent.get(name) != node}
        if changed or focus != self._sent_focus:
            update = self._kit.TreeUpdate(self._number(focus))
            if not self._sent:
                update.tree = self._kit.Tree(self._number(ROOT))
            for name, node in changed.items():
                update.nodes.append(
                    (self._number(name), to_accesskit_node(self._kit, node, self._number))
                )
            self._announce(self._adapter.update_if_active(lambda: update))
            for gone in self._sent.keys() - nodes.keys():
                del self._names[self._numbers.pop(gone)]
            self._sent, self._sent_focus = nodes, focus
        state = window_focused, Box(*self._window.position, *self._window.size)
        if state != self._sent_window:
            self._sent_window = state
            if sys.platform == "darwin":
                self._announce(self._adapter.update_view_focus_state(window_focused))
            elif sys.platform != "win32":
                bounds = to_accesskit_rect(self._kit, state[1])
                self._adapter.set_root_window_bounds(bounds, bounds)
                self._adapter.update_window_focus_state(window_focused)

    @staticmethod
    def _announce(events: Any) -> None:
        """On Windows and macOS an update returns events, which the caller must pass on."""
        if events is not None:
            events.raise_events()

    def _number(self, name: str) -> int:
        """AccessKit's number for the node with this id. A new id gets an unused number."""
        if name not in self._numbers:
            self._next_number += 1
            self._numbers[name], self._names[self._next_number] = self._next_number, name
        return self._numbers[name]
