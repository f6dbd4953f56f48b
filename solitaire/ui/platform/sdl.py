"""The calls to SDL, the C library under pygame, that pygame does not offer.

They go through ctypes, since no binding but pygame can share pygame's copy of SDL. Such a call
also lets other Python threads run meanwhile, which most of pygame's do not.
"""

import ctypes
import os
import sys
from collections.abc import Sequence
from pathlib import Path

import pygame

from solitaire.ui.geometry import Box

# The type of the event that `wake` posts. It carries nothing, and only ends the loop's sleep.
WOKEN = pygame.event.custom_type()

# These numbers are from SDL's headers.
_SDL_ADDEVENT, _SDL_GETEVENT = 0, 2
_SDL_DROPFILE, _SDL_DROPTEXT = 0x1000, 0x1001
_SDL_INIT_VIDEO = 0x20
_INDIRECT_TOUCH_DEVICES = (1, 2)  # Touch pads, with absolute and with relative coordinates.

_POINTER, _INT = ctypes.c_void_p, ctypes.c_int


class _RawEvent(ctypes.Structure):
    """SDL's event as it lies in memory. Of its kinds, only a drop's fields are named."""

    _fields_ = (
        ("type", ctypes.c_uint32),
        ("timestamp", ctypes.c_uint32),
        ("text", _POINTER),
        ("padding", ctypes.c_uint8 * 48),
    )


def _load_library() -> ctypes.CDLL:
    """Returns the very copy of SDL that pygame uses, since another would not know our window."""
    module = Path(pygame.base.__file__)
    # On Linux and macOS, a library also gives the functions of those that it is linked to.
    sdl = ctypes.CDLL(str(module.with_name("SDL2.dll") if sys.platform == "win32" else module))
    sdl.SDL_WaitEventTimeout.argtypes = [_POINTER, _INT]
    sdl.SDL_GetWindowFromID.restype = _POINTER
    sdl.SDL_UpdateWindowSurfaceRects.argtypes = [_POINTER, _POINTER, _INT]
    sdl.SDL_GetWindowDisplayIndex.argtypes = [_POINTER]
    sdl.SDL_GetWindowBordersSize.argtypes = [_POINTER] * 5
    sdl.SDL_GetTouchDeviceType.argtypes = [ctypes.c_int64]
    sdl.SDL_free.argtypes = [_POINTER]
    return sdl


library = _load_library()


def start_video() -> None:
    """Connects to the display while other threads run. `pygame.display.init` must still follow."""
    library.SDL_InitSubSystem(_SDL_INIT_VIDEO)


def wait_for_event(seconds: float) -> None:
    """Sleeps until an event is queued, for at most so long. pygame's wait uses 3 % of a core."""
    library.SDL_WaitEventTimeout(None, round(seconds * 1000))


def wake() -> None:
    """Ends `wait_for_event`, from any thread.

    The event is put straight into the queue. Posting it as pygame does would take the lock of the
    event watchers, which `live_resize` may be holding.
    """
    library.SDL_PeepEvents(ctypes.byref(_RawEvent(WOKEN)), 1, _SDL_ADDEVENT, 0, 0)


def take_events() -> list[pygame.event.Event]:
    """Removes all events from the queue and returns them. Dropped files and texts come last.

    If pygame cannot decode one of the other events, only the drops are returned.
    """
    pygame.event.pump()
    drops = _take_drops()
    try:
        return pygame.event.get(pump=False) + drops
    except UnicodeDecodeError:  # An input method has sent text that is not UTF-8.
        return drops


def _take_drops() -> list[pygame.event.Event]:
    """Takes the events for files and texts that were dropped on the window out of the queue.

    pygame itself would fail on a name or a text that is not UTF-8.
    """
    drops = []
    raw = _RawEvent()
    while (
        library.SDL_PeepEvents(ctypes.byref(raw), 1, _SDL_GETEVENT, _SDL_DROPFILE, _SDL_DROPTEXT)
        > 0
    ):
        data = ctypes.string_at(raw.text)
        library.SDL_free(raw.text)
        if raw.type == _SDL_DROPFILE:
            drops.append(pygame.event.Event(pygame.DROPFILE, file=os.fsdecode(data)))
        else:
            drops.append(pygame.event.Event(pygame.DROPTEXT, text=data.decode("utf-8", "replace")))
    return drops


def update_rects(window: pygame.Window, changed: Sequence[pygame.Rect]) -> None:
    """Sends just these parts of the window's surface to the screen."""
    numbers = [number for rect in changed for number in rect]
    rects = (_INT * len(numbers))(*numbers)
    library.SDL_UpdateWindowSurfaceRects(
        library.SDL_GetWindowFromID(window.id), rects, len(changed)
    )


def usable_areas() -> list[Box]:
    """Returns the part of each display that task bars and docks leave free, in desktop units."""
    areas = []
    for display, size in enumerate(pygame.display.get_desktop_sizes()):
        rect = (_INT * 4)(0, 0, *size)  # The whole display, in case SDL cannot tell.
        library.SDL_GetDisplayUsableBounds(display, rect)
        areas.append(Box(*rect))
    return areas


def borders(window: pygame.Window) -> tuple[int, ...]:
    """Returns the thickness of the system's frame round the window: top, left, bottom, right."""
    sides = [_INT() for _ in range(4)]
    pointers = map(ctypes.byref, sides)
    library.SDL_GetWindowBordersSize(library.SDL_GetWindowFromID(window.id), *pointers)
    return tuple(side.value for side in sides)


def monitor_dpi(window: pygame.Window) -> float:
    """Returns the dots per inch of the monitor that the window is on now."""
    dpi = ctypes.c_float(96)  # That of an unscaled monitor, in case SDL cannot tell.
    display = library.SDL_GetWindowDisplayIndex(library.SDL_GetWindowFromID(window.id))
    library.SDL_GetDisplayDPI(display, None, ctypes.byref(dpi), None)
    return dpi.value


def is_touch_pad(device: int) -> bool:
    """Whether a finger event is from a touch pad, and so points at nothing on the screen.

    SDL gives negative numbers to the devices that it makes up, such as a mouse seen as a finger.
    """
    return device < 0 or library.SDL_GetTouchDeviceType(device) in _INDIRECT_TOUCH_DEVICES
