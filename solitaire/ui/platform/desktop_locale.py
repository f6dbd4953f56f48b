"""Asks Windows or macOS for the player's languages and region."""

import ctypes
import sys

from solitaire.ui.platform import sdl
from solitaire.words.system_locale import Desktop

_LONGEST_NAME = 85


def desktop_locale() -> Desktop:
    if sys.platform == "win32":
        # SDL gives the display's languages, and Windows has a setting of its own for formats.
        formats = ctypes.create_unicode_buffer(_LONGEST_NAME)
        ctypes.windll.kernel32.GetUserDefaultLocaleName(formats, _LONGEST_NAME)
        return Desktop(tuple(sdl.preferred_locales()), formats.value)
    if sys.platform == "darwin":  # It adds the region to a language, as in `en-DE`.
        languages = sdl.preferred_locales()
        return Desktop(tuple(languages), next(iter(languages), ""))
    return Desktop()
