"""The bridge to screen readers, through AccessKit. If it fails, the game goes on without it."""

import sys
import threading
import time
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any, NamedTuple

import pygame

from solitaire.recovery import Health, Recovery
from solitaire.storage.errors import current_error
from solitaire.ui.geometry import Box
from solitaire.ui.platform import sdl
from solitaire.ui.platform.descriptions import ROOT, Description, converted, rect
from solitaire.ui.platform.reader_watch import wait_until_wanted

# AccessKit holds a lock while it calls our handler, and we hold Python's while we call AccessKit.
# Keeping out of its way for a moment after that call avoids a deadlock.
_ACTIVATION_SECONDS = 0.1


class Request(NamedTuple):
    action: str  # "click", "focus", "set", "step" or "select".
    node: str
    value: str | float | tuple[int, int] | None = None  # A selection is its anchor and its end.


class Reader:
    def __init__(self, window: pygame.Window, log: Callable[[str], object]) -> None:
        self.requests: SimpleQueue[Request] = SimpleQueue()
        self.recovery = Recovery()
        self._window, self._log = window, log
        self._wanted = sys.platform != "linux"
        self._watch: threading.Thread | None = None
        self._kit: Any = None
        self._adapter: Any = None
        self.active_since: float | None = None
        self._numbers: dict[str, int] = {}
        self._names: dict[int, str] = {}
        self._next_number = 0
        self._sent: dict[str, Description] = {}
        self._sent_focus = ""
        self._sent_window: tuple[bool, Box] | None = None

    @property
    def listening(self) -> bool:
        """Whether a screen reader has asked for the tree."""
        return self.active_since is not None

    @property
    def starting(self) -> bool:
        return self.listening and not self._sent

    def attach(self) -> None:
        """Call it in every frame; and on Windows and macOS, before the window is shown."""
        if self._adapter is not None or pygame.display.get_driver() == "dummy":
            return
        # Elsewhere the adapter takes over the window, and panics if that is shown or taken.
        first_or_linux = sys.platform == "linux" or self.recovery.health is Health.WORKING
        if self._wanted and first_or_linux and self.recovery.health is not Health.FAILING:
            self._guarded(self._attach)
        elif not self._wanted and self._watch is None:
            self._watch = threading.Thread(target=self._await_reader, name="reader", daemon=True)
            self._watch.start()

    def _await_reader(self) -> None:

        self._wanted = wait_until_wanted()
        sdl.wake()

    def update(self, nodes: dict[str, Description], focus: str, window_focused: bool) -> None:
        since = self.active_since
        if since is not None and time.monotonic() - since > _ACTIVATION_SECONDS:
            self._guarded(lambda: self._update(nodes, focus, window_focused))

    def _guarded(self, work: Callable[[], None]) -> None:
        try:
            work()
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException as error:  # A panic in AccessKit is not an Exception.
            self._log(f"The screen reader's adapter failed:\n{current_error()}")
            self.recovery.failed(repr(error), time.monotonic())
            self._adapter = self.active_since = None

    def _attach(self) -> None:
        import accesskit

        self._kit = kit = accesskit
        if sys.platform == "win32":
            self._adapter = kit.windows.SubclassingAdapter(
                self._window.handle, self._activated, self._asked
            )
        elif sys.platform == "darwin":
            kit.macos.add_focus_forwarder_to_window_class("SDLWindow")
            self._adapter = kit.macos.SubclassingAdapter.for_window(
                self._window.handle, self._activated, self._asked
            )
        else:
            self._adapter = kit.unix.Adapter(self._activated, self._asked, self._deactivated)

    # AccessKit calls these three, perhaps on another thread. They must not raise.

    def _activated(self) -> None:
        self._sent, self._sent_window, self.active_since = {}, None, time.monotonic()
        sdl.wake()

    def _deactivated(self) -> None:
        self.active_since = None

    def _asked(self, request: Any) -> None:
        actions, name = self._kit.Action, self._names.get(request.target)
        data = request.data[1] if request.data else None
        if name is None:
            return
        if request.action == actions.CLICK:
            self.requests.put(Request("click", name))
        elif request.action == actions.FOCUS:
            self.requests.put(Request("focus", name))
        elif request.action == actions.SET_VALUE:
            self.requests.put(Request("set", name, data))
        elif request.action == actions.INCREMENT:
            self.requests.put(Request("step", name, 1))
        elif request.action == actions.DECREMENT:
            self.requests.put(Request("step", name, -1))
        elif request.action == actions.SET_TEXT_SELECTION and data:
            ends = data.anchor.character_index, data.focus.character_index
            self.requests.put(Request("select", name, ends))
        sdl.wake()

    def _update(self, nodes: dict[str, Description], focus: str, window_focused: bool) -> None:
        changed = {name: node for name, node in nodes.items() if self._sent.get(name) != node}
        if changed or focus != self._sent_focus:
            update = self._kit.TreeUpdate(self._number(focus))
            if not self._sent:
                update.tree = self._kit.Tree(self._number(ROOT))
            for name, node in changed.items():
                update.nodes.append((self._number(name), converted(self._kit, node, self._number)))
            self._raise(self._adapter.update_if_active(lambda: update))
            for gone in self._sent.keys() - nodes.keys():
                del self._names[self._numbers.pop(gone)]
            self._sent, self._sent_focus = nodes, focus
        state = window_focused, Box(*self._window.position, *self._window.size)
        if state != self._sent_window:
            self._sent_window = state
            if sys.platform == "darwin":
                self._raise(self._adapter.update_view_focus_state(window_focused))
            elif sys.platform != "win32":
                bounds = rect(self._kit, state[1])
                self._adapter.set_root_window_bounds(bounds, bounds)
                self._adapter.update_window_focus_state(window_focused)

    @staticmethod
    def _raise(events: Any) -> None:
        if events is not None:
            events.raise_events()

    def _number(self, name: str) -> int:
        if name not in self._numbers:
            self._next_number += 1
            self._numbers[name], self._names[self._next_number] = self._next_number, name
        return self._numbers[name]
