"""Asks whichever system the game is running on for its settings, and makes the game follow them.

The *input settings* are the double-click time, and whether the player wants fewer animations.
"""

import sys
import threading

from solitaire.ui.platform import sdl
from solitaire.ui.platform.preferences import Preferences, preferences, set_preferences
from solitaire.words.system_locale import follow_desktop

if sys.platform == "win32":
    from solitaire.ui.platform.systems import windows as system
elif sys.platform == "darwin":
    from solitaire.ui.platform.systems import macos as system
else:
    from solitaire.ui.platform.systems import linux as system


def follow_system_locale() -> None:
    """Takes over the desktop's languages and region. On Linux they are in the environment."""
    if sys.platform == "win32" or sys.platform == "darwin":
        follow_desktop(system.desktop_locale())


def refresh_preferences() -> None:
    """Asks again for the input settings. On Linux the answer comes later, from another thread."""
    if sys.platform == "win32" or sys.platform == "darwin":
        _adopt_input_settings()
    else:
        threading.Thread(target=_adopt_input_settings, name="preferences", daemon=True).start()


def _adopt_input_settings() -> None:
    milliseconds, reduces_motion = system.input_settings()
    new = Preferences(reduces_motion=reduces_motion)
    if milliseconds and milliseconds > 0:
        new = new._replace(double_click_seconds=milliseconds / 1000)
    if new != preferences():
        set_preferences(new)
        sdl.wake()
