"""The system's double-click time and its wish for less motion. SDL 2 reports neither."""

import ctypes
import os
import re
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pygame

from solitaire.ui.platform.xsettings import published_numbers

_USUAL_MILLISECONDS = 500
_SPI_GETCLIENTAREAANIMATION = 0x1042


class Preferences(NamedTuple):
    double_click_seconds: float
    less_motion: bool

    def stills(self, animation: str) -> bool:
        """Whether the cards stay still at that setting. A speed that was chosen holds."""
        return self.less_motion and animation == "normal"


class _Answer(NamedTuple):
    milliseconds: int = 0  # Zero where the system is silent.
    animates: bool = True


def _of_windows() -> _Answer:
    user32, animates = ctypes.CDLL("user32"), ctypes.c_int(1)
    user32.SystemParametersInfoW(_SPI_GETCLIENTAREAANIMATION, 0, ctypes.byref(animates), 0)
    return _Answer(user32.GetDoubleClickTime(), bool(animates.value))


def _of_macos() -> _Answer:
    objc, pointer = ctypes.CDLL("/usr/lib/libobjc.A.dylib"), ctypes.c_void_p
    objc.objc_getClass.restype = objc.sel_registerName.restype = pointer

    def send(receiver: int, selector: bytes, result: type) -> int:
        call = ctypes.CFUNCTYPE(result, pointer, pointer)(("objc_msgSend", objc))
        return call(receiver, objc.sel_registerName(selector))  # type: ignore[no-any-return]

    seconds = send(objc.objc_getClass(b"NSEvent"), b"doubleClickInterval", ctypes.c_double)
    workspace = send(objc.objc_getClass(b"NSWorkspace"), b"sharedWorkspace", pointer)
    reduces = send(workspace, b"accessibilityDisplayShouldReduceMotion", ctypes.c_bool)
    return _Answer(round(seconds * 1000), not reduces)


def _of_linux() -> _Answer:
    """As for GTK's programs, what the desktop publishes overrules GTK's settings file."""

    folder, text = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config"), ""
    with suppress(OSError):
        text = (folder / "gtk-3.0" / "settings.ini").read_text("utf-8", "replace")
    time = re.search(r"^gtk-double-click-time *= *([0-9]{1,5})", text, re.MULTILINE)
    still = re.search(r"^gtk-enable-animations *= *(0|false)", text, re.MULTILINE)
    published = published_numbers() if pygame.display.get_driver() == "x11" else {}
    return _Answer(
        published.get("Net/DoubleClickTime", int(time[1]) if time else 0),
        bool(published.get("Gtk/EnableAnimations", not still)),
    )


_ask_system = {"win32": _of_windows, "darwin": _of_macos}.get(sys.platform, _of_linux)


@cache
def preferences() -> Preferences:
    """The cache is cleared when the window gets the focus back, so that a change holds at once."""
    answer = _ask_system()
    hint = os.environ.get("SDL_MOUSE_DOUBLE_CLICK_TIME", "")  # It overrules the system, as in SDL.
    milliseconds = int(hint) if hint.isdecimal() else answer.milliseconds
    milliseconds = milliseconds if milliseconds > 0 else _USUAL_MILLISECONDS
    return Preferences(milliseconds / 1000, not answer.animates)
