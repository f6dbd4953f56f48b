"""A key press, read the same on any keyboard layout."""

import sys
from typing import NamedTuple

import pygame

_MAC = sys.platform == "darwin"
_SAME_AS = {"enter": "return"}  # The keypad's.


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
    alt = bool(event.mod & pygame.KMOD_ALT)
    ctrl = bool(event.mod & (pygame.KMOD_GUI if _MAC else pygame.KMOD_CTRL)) and not alt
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
    if alt:
        name = f"alt+{name}"  # The desktop's business, never a shortcut of ours.
    return Key(_SAME_AS.get(name, name), ctrl, shift, "" if ctrl else text, repeated)


def chord_label(chord: str) -> str:
    names = {"ctrl": "Cmd" if _MAC else "Ctrl", "return": "Enter", "escape": "Esc"}
    return "+".join(names.get(part, part.capitalize()) for part in chord.split("+"))
