"""A message for a player who has no terminal to read."""

import sys
from contextlib import suppress

_APPLE_SCRIPT = 'on run texts\ndisplay alert "Solitaire" message (item 1 of texts)\nend run'


def show_error(message: str) -> None:
    try:
        import pygame

        pygame.display.message_box("Solitaire", message, "error")
    except Exception:  # The error to be shown may be that pygame cannot be loaded.
        with suppress(OSError):
            _show_without_pygame(message)


def _show_without_pygame(message: str) -> None:
    if sys.platform == "win32":
        import ctypes

        error_icon = 0x10
        ctypes.windll.user32.MessageBoxW(None, message, "Solitaire", error_icon)
    elif sys.platform == "darwin":
        import subprocess

        subprocess.run(["osascript", "-e", _APPLE_SCRIPT, message], check=False)
