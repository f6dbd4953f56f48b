"""Asks Windows for the player's input settings and regional formats.

These are three calls through ctypes. pywin32 has them too, but would add megabytes to the download.
"""

import ctypes

import pygame.system

from solitaire.ui.platform.systems.answers import InputSettings
from solitaire.words.system_locale import DesktopLocale

# These numbers are from Windows's headers.
_SPI_GETCLIENTAREAANIMATION = 0x1042
_LOCALE_SLIST, _LOCALE_SNAME = 0x0C, 0x5C
_LOCALE_NAME_MAX_LENGTH = 85


def input_settings() -> InputSettings:
    user32 = ctypes.CDLL("user32")
    animates = ctypes.c_int(1)
    user32.SystemParametersInfoW(_SPI_GETCLIENTAREAANIMATION, 0, ctypes.byref(animates), 0)
    return InputSettings(user32.GetDoubleClickTime(), reduces_motion=not animates.value)


def desktop_locale() -> DesktopLocale:
    """Windows sets its display languages apart from its formats, which the player can also edit."""
    languages = tuple(each["language"] for each in pygame.system.get_pref_locales())
    return DesktopLocale(languages, _format_setting(_LOCALE_SNAME), _format_setting(_LOCALE_SLIST))


def _format_setting(kind: int) -> str:
    """The player's locale name (`_LOCALE_SNAME`) or list separator (`_LOCALE_SLIST`)."""
    text = ctypes.create_unicode_buffer(_LOCALE_NAME_MAX_LENGTH)
    users_own_locale = None
    ctypes.CDLL("kernel32").GetLocaleInfoEx(users_own_locale, kind, text, len(text))
    return text.value
