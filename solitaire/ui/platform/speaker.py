"""Plays sounds through pygame's mixer, which a sound opens and a long silence closes."""

import math
from collections.abc import Callable

import pygame

from solitaire.resources import resource

# An open device plays silence all the time, which would cost an idle game processor time.
_CLOSE_AFTER_SECONDS = 30
# A missing device is looked for again only this seldom, since each attempt holds up a frame.
_RETRY_AFTER_SECONDS = 60
# A sound that follows itself sooner than this is dropped, or many would add up and distort.
_MIN_REPEAT_SECONDS = 0.06
_SAMPLES_PER_SECOND = 22_050  # As tools/make_sounds.py writes the files.


class Speaker:
    """Sounds are queued by `play`, and started by the next `update`."""

    def __init__(self, log: Callable[[str], object]) -> None:
        self._log = log
        self._queued: list[str] = []
        self._last_played: dict[str, float] = {}  # By sound, when it was last started.
        self._failed_at: float | None = None  # When the device last could not be opened.

    def play(self, name: str) -> None:
        """`name` is that of a file in `assets/sounds/`, without its ending."""
        self._queued.append(name)

    def update(self, now: float) -> float:
        """Starts the queued sounds. Returns the seconds until the mixer is due to be closed.

        That is infinity if it is closed already. `now` is a time in seconds.
        """
        for name in self._queued:
            is_repeat = now - self._last_played.get(name, -math.inf) < _MIN_REPEAT_SECONDS
            if not is_repeat and self._open_mixer(now):
                pygame.mixer.Sound(resource("assets", "sounds", f"{name}.wav")).play()
                self._last_played[name] = now
        self._queued.clear()
        if not self._last_played:
            return math.inf
        seconds_left = max(self._last_played.values()) + _CLOSE_AFTER_SECONDS - now
        if seconds_left > 0:
            return seconds_left
        self.close()
        return math.inf

    def close(self) -> None:
        """Closes the sound device. The next sound opens it again."""
        if self._last_played:
            pygame.mixer.quit()
            self._last_played.clear()

    def _open_mixer(self, now: float) -> bool:
        """Opens the mixer if it is closed, and returns whether it is open."""
        if self._failed_at is not None and now - self._failed_at < _RETRY_AFTER_SECONDS:
            return False
        try:
            import pygame.mixer  # Late: `pygame_loader` leaves it out of the start.

            pygame.mixer.init(_SAMPLES_PER_SECOND, channels=1, allowedchanges=0)
        except (RuntimeError, ImportError) as error:  # pygame.error is a RuntimeError.
            if self._failed_at is None:
                self._log(f"No sound can be played; the game will try again: {error}")
            self._failed_at = now
            return False
        self._failed_at = None
        return True
