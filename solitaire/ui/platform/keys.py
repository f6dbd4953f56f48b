"""Reads key presses on any keyboard layout, names shortcuts, and uses the clipboard.

A *chord* is a key with its modifiers, written as `ctrl+shift+z`.
"""

import sys
from typing import NamedTuple

import pygame

from solitaire.words.language import _

_MAC = sys.platform == "darwin"
# With Cmd, a Mac's menu bar turns these keys into a quit event, but SDL sends the key as well.
_MAC_MENU_KEYS = ("q", "w")
# A Mac keeps F11 for showing the desktop, and redoes with Cmd+Shift+Z.
_NOT_SHOWN_ON_A_MAC = ("f11", "ctrl+y", "y")
_MENU_KEY = 101  # SDL's scancode for the key beside the right Ctrl. pygame has no name for it.
# pygame calls the keypad's Enter "enter", and the main one "return".
_SAME_AS = {"enter": "return"}
# What the keypad's 1 to 9 and 0 mean while Num Lock is off.
_NAVIGATION = ("end", "down", "page down", "left", "", "right", "home", "up", "page up", "insert")
_KEYPAD = dict(enumerate(_NAVIGATION, pygame.KSCAN_KP_1))


class Key(NamedTuple):
    """One key press."""

    # As pygame names the key in the player's layout, such as "z" or "page up". The top row's digits
    # and non-Latin letters are named as on a US keyboard. The name starts with "desktop+" if the
    # press may be a shortcut of the desktop's, as with Alt.
    name: str
    ctrl: bool = False  # Cmd on a Mac.
    shift: bool = False
    text: str = ""  # The character that it types, if any.
    repeated: bool = False  # The key is being held down, and this is not its first press.

    @property
    def chord(self) -> str:
        """The key with its modifiers, as the command table spells it: `ctrl+shift+z`."""
        ctrl = "ctrl+" if self.ctrl else ""
        shift = "shift+" if self.shift else ""
        return ctrl + shift + self.name


def read_key(event: pygame.event.Event, repeated: bool) -> Key:
    """Makes a `Key` of pygame's event. The *scancode* in that says where the key lies."""
    shortcut_modifier = pygame.KMOD_GUI if _MAC else pygame.KMOD_CTRL
    desktop_modifier = pygame.KMOD_CTRL if _MAC else pygame.KMOD_GUI
    alt = bool(event.mod & (pygame.KMOD_ALT | pygame.KMOD_MODE))
    is_for_desktop = alt or bool(event.mod & desktop_modifier)
    ctrl = bool(event.mod & shortcut_modifier) and not is_for_desktop
    shift = bool(event.mod & pygame.KMOD_SHIFT)
    name, text = pygame.key.name(event.key).strip("[]"), event.unicode
    if pygame.KSCAN_1 <= event.scancode <= pygame.KSCAN_0:
        # A French keyboard has & é " on the digits' keys unless Shift is down.
        name = "1234567890"[event.scancode - pygame.KSCAN_1]
        text = text if shift or alt else name
    elif event.key > 127 and pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z:
        # A Russian keyboard has no Latin letters, so the key's place names it.
        name = chr(ord("a") + event.scancode - pygame.KSCAN_A)
    elif event.key > 127 and event.scancode == pygame.KSCAN_COMMA:
        name = ","
    elif event.scancode == _MENU_KEY:
        name = "menu"
    if is_for_desktop or (_MAC and ctrl and name in _MAC_MENU_KEYS):
        name = f"desktop+{name}"  # No command has such a key. It may still type text, as AltGr can.
    elif event.scancode in _KEYPAD and not event.mod & pygame.KMOD_NUM and not _MAC:
        name, text = _KEYPAD[event.scancode], ""
    typed = not (ctrl or event.mod & desktop_modifier) and text.isprintable()
    return Key(_SAME_AS.get(name, name), ctrl, shift, text if typed else "", repeated)


def usual_chord(chords: list[str]) -> str:
    """Returns the one of a command's chords to show: the first that is usual on this system."""
    return next(chord for chord in chords if not (_MAC and chord in _NOT_SHOWN_ON_A_MAC))


def chord_label(chord: str) -> str:
    """Returns a chord as the player reads it, such as `Ctrl+Z`."""
    names = {"ctrl": "Cmd" if _MAC else _("Ctrl"), "shift": _("Shift"), "escape": "Esc"}
    names |= {"return": _("Enter"), "space": _("Space")}
    return "+".join(names.get(part, part.capitalize()) for part in chord.split("+"))


def clipboard_text() -> str:
    """Returns the clipboard's text, or "" if SDL cannot fetch any, as a very long one on X11."""
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeDecodeError):
        return ""


def copy_to_clipboard(text: str) -> bool:
    """Returns whether it worked."""
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True
