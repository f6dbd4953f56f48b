"""Text from the player: a key press, read the same on any keyboard layout, and the clipboard."""

import sys
from typing import NamedTuple

import pygame

from solitaire.words.language import _

_MAC = sys.platform == "darwin"
# SDL's menu bar answers these with a quit event, and sends the key as well.
_MAC_MENU_KEYS = ("q", "w")
# A Mac keeps F11 for showing the desktop, and redoes with Cmd+Shift+Z.
_NOT_SHOWN_ON_A_MAC = ("f11", "ctrl+y", "y")
_MENU_KEY = 101  # SDL's scancode for the key beside the right Ctrl. pygame has no name for it.
_SAME_AS = {"enter": "return"}  # The keypad's.
# What the keypad's 1 to 9 and 0 mean while Num Lock is off.
_NAVIGATION = ("end", "down", "page down", "left", "", "right", "home", "up", "page up", "insert")
_KEYPAD = dict(enumerate(_NAVIGATION, pygame.KSCAN_KP_1))


class Key(NamedTuple):
    name: str
    ctrl: bool = False  # Cmd on a Mac.
    shift: bool = False
    text: str = ""
    repeated: bool = False

    @property
    def chord(self) -> str:
        """As the command table spells it: `ctrl+shift+z`."""
        return "ctrl+" * self.ctrl + "shift+" * self.shift + self.name


def read_key(event: pygame.event.Event, repeated: bool) -> Key:
    ours, other = (
        (pygame.KMOD_GUI, pygame.KMOD_CTRL) if _MAC else (pygame.KMOD_CTRL, pygame.KMOD_GUI)
    )
    alt = bool(event.mod & (pygame.KMOD_ALT | pygame.KMOD_MODE))
    foreign = alt or bool(event.mod & other)
    ctrl = bool(event.mod & ours) and not foreign
    shift = bool(event.mod & pygame.KMOD_SHIFT)
    name, text = pygame.key.name(event.key).strip("[]"), event.unicode
    if pygame.KSCAN_1 <= event.scancode <= pygame.KSCAN_0:
        # A French keyboard has & é " on the digits' keys unless Shift is down.
        name = "1234567890"[event.scancode - pygame.KSCAN_1]
        text = text if shift or alt else name
    elif event.key > 127 and pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z:
        # A Russian one has no Latin letters: go by where the key is.
        name = chr(ord("a") + event.scancode - pygame.KSCAN_A)
    elif event.key > 127 and event.scancode == pygame.KSCAN_COMMA:
        name = ","
    elif event.scancode == _MENU_KEY:
        name = "menu"
    if foreign or (_MAC and ctrl and name in _MAC_MENU_KEYS):
        name = f"desktop+{name}"  # The desktop's business, never a shortcut of ours.
    elif event.scancode in _KEYPAD and not event.mod & pygame.KMOD_NUM and not _MAC:
        name, text = _KEYPAD[event.scancode], ""
    typed = not (ctrl or event.mod & other) and text.isprintable()
    return Key(_SAME_AS.get(name, name), ctrl, shift, text if typed else "", repeated)


def usual_chord(chords: list[str]) -> str:
    """The first that is at home on this system."""
    return next(chord for chord in chords if not (_MAC and chord in _NOT_SHOWN_ON_A_MAC))


def chord_label(chord: str) -> str:
    names = {"ctrl": "Cmd" if _MAC else _("Ctrl"), "shift": _("Shift"), "escape": "Esc"}
    names |= {"return": _("Enter"), "space": _("Space")}
    return "+".join(names.get(part, part.capitalize()) for part in chord.split("+"))


def clipboard_text() -> str:
    """Empty if there is no text, and also if SDL cannot fetch it: on X11, when it is very long."""
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeDecodeError):
        return ""


def copy_to_clipboard(text: str) -> bool:
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True
