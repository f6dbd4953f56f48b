"""Keeps repainting while the player drags the window's edge, on Windows and macOS.

On those systems, SDL's wait for events does not return until the drag ends. SDL only calls its
*event watchers*, many times a second, to say that the window needs painting. pygame cannot add
a watcher, so that is done through ctypes.
"""

import ctypes
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from solitaire.ui.platform import sdl

_RESIZING_BLOCKS_THE_LOOP = sys.platform in ("win32", "darwin")
_SDL_WINDOWEVENT, _SDL_WINDOWEVENT_EXPOSED = 0x200, 3


class _WindowEvent(ctypes.Structure):
    """The first fields of SDL's window event."""

    _fields_ = (
        ("type", ctypes.c_uint32),
        ("timestamp", ctypes.c_uint32),
        ("window", ctypes.c_uint32),
        ("kind", ctypes.c_uint8),
    )


_EventWatcher = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.POINTER(_WindowEvent))


class LiveResize:
    """Calls `repaint` whenever SDL asks for a picture from inside a `watching` block."""

    def __init__(self, repaint: Callable[[], object]) -> None:
        self._repaint = repaint
        self._watcher = _EventWatcher(self._on_event)
        self._is_painting = False
        self._error: BaseException | None = None  # What `repaint` raised, to be raised again.

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Installs the watcher for one block, which must call SDL only through ctypes.

        SDL holds a lock while it calls the watcher, and the watcher needs Python's global lock.
        pygame's calls keep Python's lock while they wait for SDL's, which could deadlock.
        Linux needs no watcher, so there the block simply runs.
        """
        if not _RESIZING_BLOCKS_THE_LOOP:
            yield
            return
        sdl.library.SDL_AddEventWatch(self._watcher, None)
        try:
            yield
            sdl.library.SDL_PumpEvents()  # A drag that is about to begin is then watched too.
        finally:
            sdl.library.SDL_DelEventWatch(self._watcher, None)
        if self._error:
            raise self._error

    def _on_event(self, _user_data: int, pointer: "ctypes._Pointer[_WindowEvent]") -> int:
        event = pointer.contents
        needs_paint = event.type == _SDL_WINDOWEVENT and event.kind == _SDL_WINDOWEVENT_EXPOSED
        on_main_thread = threading.current_thread() is threading.main_thread()
        if needs_paint and on_main_thread and not (self._is_painting or self._error):
            self._is_painting = True
            try:
                self._repaint()
            except BaseException as error:  # An exception cannot pass through SDL's C code.
                self._error = error
            self._is_painting = False
        return 0  # SDL ignores a watcher's result.
