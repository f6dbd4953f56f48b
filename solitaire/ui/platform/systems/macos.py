"""Asks macOS for the player's input settings and regional formats, through Objective-C."""

from typing import Any

import pygame.system
from rubicon.objc import ObjCClass

from solitaire.ui.platform.systems.answers import InputSettings
from solitaire.words.system_locale import DesktopLocale


def input_settings() -> InputSettings:
    seconds = _class_property("NSEvent", "doubleClickInterval")
    workspace = _class_property("NSWorkspace", "sharedWorkspace")
    reduces_motion = bool(workspace.accessibilityDisplayShouldReduceMotion)
    return InputSettings(round(seconds * 1000), reduces_motion)


def desktop_locale() -> DesktopLocale:
    """A Mac's region is a setting of its own, which need not be that of any of its languages."""
    languages = tuple(each["language"] for each in pygame.system.get_pref_locales())
    locale = _class_property("NSLocale", "currentLocale")
    formats = f"{locale.languageCode}_{locale.countryCode or ''}"
    # A Mac has no list separator. Its Excel takes a semicolon where the comma marks decimals.
    separator = ";" if str(locale.decimalSeparator) == "," else ","
    return DesktopLocale(languages, formats, separator)


def _class_property(class_name: str, name: str) -> Any:
    objc_class = ObjCClass(class_name)
    objc_class.declare_class_property(name)  # Some versions of macOS declare it as a method.
    return getattr(objc_class, name)
