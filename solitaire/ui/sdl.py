"""Two SDL calls that pygame does not offer, each with a slower stand-in."""

import ctypes
import sys
import time
from collections.abc import Sequence
from functools import cache

import pygame

_POLL_SECONDS = 0.05


@cache
def _library() -> ctypes.CDLL | None:
    """The SDL that pygame has loaded. Outside Windows, a module leads to what it links."""
    try:
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
        sdl.SDL_WaitEventTimeout.argtypes = [ctypes.c_void_p, ctypes.c_int]
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
        sdl.SDL_UpdateWindowSurfaceRects.argtypes = [ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int]
    except (OSError, AttributeError):
        return None
    return sdl


def wait_for_event(seconds: float) -> None:
    """Sleeps until an event is queued. pygame's own wait polls, at 3 % of a core."""
    if sdl := _library():
        sdl.SDL_WaitEventTimeout(None, round(seconds * 1000))
    elif not pygame.event.peek():
        time.sleep(min(seconds, _POLL_SECONDS))


def show(window: pygame.Window, changed: Sequence[pygame.Rect]) -> None:
    """Sends just these parts of the window's surface to the screen."""
    if sdl := _library():
        numbers = (ctypes.c_int * (4 * len(changed)))(*(n for rect in changed for n in rect))
        sdl.SDL_UpdateWindowSurfaceRects(sdl.SDL_GetWindowFromID(window.id), numbers, len(changed))
    else:
        window.flip()
