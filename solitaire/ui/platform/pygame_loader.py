"""Imports pygame without the parts that the first cards do not need.

By itself, `import pygame` loads all of its parts. These three take a tenth of the game's start, and
the mixer's libraries take memory even when the sound is off.
"""

import sys
from importlib import import_module

_NEEDED_LATER = ("pygame.mixer", "pygame.mixer_music", "pygame.system")


def import_pygame_quickly() -> None:
    """Imports pygame. Code that uses a part that was left out must import that part by name."""
    if "pygame" in sys.modules:
        return
    # None in `sys.modules` makes an import fail, and pygame goes on without a part that fails.
    sys.modules.update(dict.fromkeys(_NEEDED_LATER))  # type: ignore[arg-type]
    try:
        import_module("pygame")
    finally:
        for name in _NEEDED_LATER:
            del sys.modules[name]
