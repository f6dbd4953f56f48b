"""Holds the player's system-wide double-click time, and whether they have asked for less motion.

SDL 2 reports neither. `system_settings` asks the system, and stores its answer here.
"""

from typing import NamedTuple


class Preferences(NamedTuple):
    """The defaults hold until the system has answered, and where it says nothing."""

    double_click_seconds: float = 0.5
    reduces_motion: bool = False

    def stills(self, animation: str) -> bool:
        """Whether cards jump, and do not glide, at that value of the setting `animation`.

        The system's wish counts only at the default, since any other speed was chosen in the game.
        """
        return self.reduces_motion and animation == "normal"


_current = Preferences()


def preferences() -> Preferences:
    """Returns what the system said last."""
    return _current


def set_preferences(new: Preferences) -> None:
    global _current
    _current = new
