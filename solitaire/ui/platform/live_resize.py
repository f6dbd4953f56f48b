"""Keeps the picture alive while the player drags the window's edge, on Windows and macOS.

There, the system does not return from SDL's wait until the drag ends. SDL only tells its event
watchers, many times a second, that the window needs painting.
"""

import ctypes
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from solitaire.ui.platform import sdl

_DRAGS_BLOCK = sys.platform in ("win32", "darwin")
_WINDOW_EVENT, _EXPOSED = 0x200, 3


class _WindowEvent(ctypes.Structure):
    _fields_ = (
        ("type", ctypes.c_uint32),
        ("timestamp", ctypes.c_uint32),
        ("window", ctypes.c_uint32),
        ("kind", ctypes.c_uint8),
    )


_Watcher = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.POINTER(_WindowEvent))


class LiveResize:
    def __init__(self, repaint: Callable[[], object]) -> None:
        self._repaint, self._watcher = repaint, _Watcher(self._hear)
        self._painting = False
        self._error: BaseException | None = None

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Call SDL only through ctypes in here.

        SDL holds a lock while it calls the watcher, which needs Python's. pygame's calls keep
        Python's lock while they wait for SDL's, so the two could wait for each other.
        """
        library = sdl.library()
        if not (_DRAGS_BLOCK and library):
            yield
            return
        library.SDL_AddEventWatch(self._watcher, None)
        try:
            yield
            library.SDL_PumpEvents()  # A drag that is about to begin does so under the watch.
        finally:
            library.SDL_DelEventWatch(self._watcher, None)
        if self._error:
            raise self._error

    def _hear(self, _unused: int, event: "ctypes._Pointer[_WindowEvent]") -> int:
        exposed = (event[0].type, event[0].kind) == (_WINDOW_EVENT, _EXPOSED)
        ours = threading.current_thread() is threading.main_thread()
        if exposed and ours and not (self._painting or self._error):
            self._painting = True
            try:
                self._repaint()
            except BaseException as error:  # It cannot pass through SDL's C code.
                self._error = error
            self._painting = False
        return 0
