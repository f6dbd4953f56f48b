"""The form in which every system reports the player's input settings."""

from typing import NamedTuple


class InputSettings(NamedTuple):
    """The defaults stand for a system that says nothing."""

    double_click_milliseconds: int | None = None
    reduces_motion: bool = False  # The player has asked for fewer animations.
