"""The few SDL calls that pygame does not offer. The game still runs if they cannot be reached."""

import ctypes
import os
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

import pygame

from solitaire.ui.geometry import Box

WOKEN = pygame.event.custom_type()

_POLL_SECONDS = 0.05
_ADD_EVENTS, _TAKE_EVENTS = 0, 2
_DROPPED_FILE, _DROPPED_TEXT = 0x1000, 0x1001
_TOUCH_PADS, _VIDEO = (1, 2), 0x20
_POINTER, _INT = ctypes.c_void_p, ctypes.c_int


class _RawEvent(ctypes.Structure):
    """As long as any of SDL's events, with the fields of a drop."""

    _fields_ = (
        ("type", ctypes.c_uint32),
        ("timestamp", ctypes.c_uint32),
        ("text", _POINTER),
        ("padding", ctypes.c_uint8 * 48),
    )


class _Locale(ctypes.Structure):
    _fields_ = (("language", ctypes.c_char_p), ("country", ctypes.c_char_p))


def _loaded() -> ctypes.CDLL:
    """The SDL that pygame has loaded. Outside Windows, a module leads to what it links."""
    module = Path(pygame.base.__file__)
    return ctypes.CDLL(str(module.with_name("SDL2.dll") if sys.platform == "win32" else module))


def start_video() -> None:
    """Unlike pygame's call, this lets other threads run. pygame's then finds nothing left to do."""
    with suppress(OSError, AttributeError):
        _loaded().SDL_InitSubSystem(_VIDEO)


@cache
def library() -> ctypes.CDLL | None:
    try:
        sdl = _loaded()
        sdl.SDL_WaitEventTimeout.argtypes = [_POINTER, _INT]
        sdl.SDL_GetWindowFromID.restype = _POINTER
        sdl.SDL_UpdateWindowSurfaceRects.argtypes = [_POINTER, _POINTER, _INT]
        sdl.SDL_GetWindowDisplayIndex.argtypes = sdl.SDL_free.argtypes = [_POINTER]
        sdl.SDL_GetWindowBordersSize.argtypes = [_POINTER] * 5
        sdl.SDL_GetPreferredLocales.restype = ctypes.POINTER(_Locale)
        sdl.SDL_GetTouchDeviceType.argtypes = [ctypes.c_int64]
        sdl.SDL_GetError.restype = ctypes.c_char_p
    except (OSError, AttributeError):
        return None
    # A second copy of the library would know nothing of our window, and draw nothing.
    return sdl if sdl.SDL_WasInit(0) else None


def wait_for_event(seconds: float) -> None:
    """Sleeps until an event is queued. pygame's own wait polls, at 3 % of a core."""
    if sdl := library():
        sdl.SDL_WaitEventTimeout(None, round(seconds * 1000))
    elif not pygame.event.peek():
        time.sleep(min(seconds, _POLL_SECONDS))


def wake() -> None:
    """Ends that sleep, from any thread. It passes by the event watchers, and so by their lock."""
    if sdl := library():
        sdl.SDL_PeepEvents(ctypes.byref(_RawEvent(WOKEN)), 1, _ADD_EVENTS, 0, 0)
    else:
        with suppress(pygame.error):  # The window may have closed.
            pygame.event.post(pygame.event.Event(WOKEN))


def take_events() -> list[pygame.event.Event]:
    """Drops are taken from SDL first, since pygame fails on a name or a text that is not UTF-8."""
    pygame.event.pump()
    drops, raw, sdl = [], _RawEvent(), library()
    kinds = _DROPPED_FILE, _DROPPED_TEXT
    while sdl and sdl.SDL_PeepEvents(ctypes.byref(raw), 1, _TAKE_EVENTS, *kinds) > 0:
        data = ctypes.string_at(raw.text)
        sdl.SDL_free(raw.text)
        if raw.type == _DROPPED_FILE:
            drops.append(pygame.event.Event(pygame.DROPFILE, file=os.fsdecode(data)))
        else:
            drops.append(pygame.event.Event(pygame.DROPTEXT, text=data.decode("utf-8", "replace")))
    try:
        return pygame.event.get(pump=False) + drops
    except UnicodeDecodeError:
        return drops


def show(window: pygame.Window, changed: Sequence[pygame.Rect]) -> None:
    """Sends just these parts of the window's surface to the screen."""
    if sdl := library():
        numbers = (_INT * (4 * len(changed)))(*(n for rect in changed for n in rect))
        sdl.SDL_UpdateWindowSurfaceRects(sdl.SDL_GetWindowFromID(window.id), numbers, len(changed))
    else:
        window.flip()


def usable_areas() -> list[Box]:
    """Each display, less its task bars."""
    areas = []
    for number, size in enumerate(pygame.display.get_desktop_sizes()):
        numbers, sdl = (_INT * 4)(0, 0, *size), library()
        if sdl:
            sdl.SDL_GetDisplayUsableBounds(number, numbers)
        areas.append(Box(*numbers))
    return areas


def borders(window: pygame.Window) -> tuple[int, ...]:
    """The frame around the window: its top, left, bottom and right."""
    sides = [_INT() for _ in range(4)]
    if sdl := library():
        sdl.SDL_GetWindowBordersSize(sdl.SDL_GetWindowFromID(window.id), *map(ctypes.byref, sides))
    return tuple(side.value for side in sides)


def monitor_dpi(window: pygame.Window) -> float:
    """Of the monitor that the window is on now."""
    dpi = ctypes.c_float(96)
    if sdl := library():
        display = sdl.SDL_GetWindowDisplayIndex(sdl.SDL_GetWindowFromID(window.id))
        sdl.SDL_GetDisplayDPI(display, None, ctypes.byref(dpi), None)
    return dpi.value


def preferred_locales() -> list[str]:
    """Such as `de_AT`."""
    sdl = library()
    locales = sdl.SDL_GetPreferredLocales() if sdl else None
    names: list[str] = []
    while locales and (locale := locales[len(names)]).language:
        parts = filter(None, (locale.language, locale.country))
        names.append(b"_".join(parts).decode("ascii", "replace"))
    if sdl and locales:
        sdl.SDL_free(locales)
    return names


def is_touch_pad(device: int) -> bool:
    """Its fingers are reported too, but they point at nothing on the screen."""
    sdl = library()
    return device < 0 or bool(sdl and sdl.SDL_GetTouchDeviceType(device) in _TOUCH_PADS)
