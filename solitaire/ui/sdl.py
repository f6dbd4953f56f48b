"""The few SDL calls that pygame does not offer. The game still runs if they cannot be reached."""

import ctypes
import struct
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import pygame

_POLL_SECONDS = 0.05
_AUDIO, _SIGNED_16_BIT = 0x10, 0x8010


@cache
def _library() -> ctypes.CDLL | None:
    """The SDL that pygame has loaded. Outside Windows, a module leads to what it links."""
    module = Path(pygame.base.__file__)
    try:
        sdl = ctypes.CDLL(str(module.with_name("SDL2.dll") if sys.platform == "win32" else module))
        sdl.SDL_WaitEventTimeout.argtypes = [ctypes.c_void_p, ctypes.c_int]
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
        sdl.SDL_UpdateWindowSurfaceRects.argtypes = [ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int]
    except (OSError, AttributeError):
        return None
    # A second copy of the library would know nothing of our window, and draw nothing.
    return sdl if sdl.SDL_WasInit(0) else None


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


@contextmanager
def speaker(rate: int) -> Iterator[Callable[[bytes], None] | None]:
    """Gives a function that plays 16-bit mono samples, or None if there is no sound device.

    pygame's mixer would bring a dozen codec libraries into the download for six short sounds.
    """
    sdl = _library()
    if not sdl or sdl.SDL_InitSubSystem(_AUDIO) != 0:
        yield None
        return
    wish = struct.pack("iHBBHHIPP", rate, _SIGNED_16_BIT, 1, 0, 512, 0, 0, 0, 0)  # SDL_AudioSpec
    device = sdl.SDL_OpenAudioDevice(None, 0, wish, None, 0)

    def play(samples: bytes) -> None:
        sdl.SDL_ClearQueuedAudio(device)
        sdl.SDL_QueueAudio(device, samples, len(samples))
        sdl.SDL_PauseAudioDevice(device, 0)

    try:
        yield play if device else None
    finally:
        sdl.SDL_CloseAudioDevice(device)
        sdl.SDL_QuitSubSystem(_AUDIO)
