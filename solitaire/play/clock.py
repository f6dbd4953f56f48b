"""A stopwatch that is told the time. It counts time at the table."""

# While it runs, it is told the time every second. A longer silence means that the program was
# suspended or the computer asleep, and nobody was playing.
_LONGEST_TICK = 1.5


class Clock:
    def __init__(self, seconds: float = 0.0) -> None:
        self.seconds = seconds
        self._read_at: float | None = None

    @property
    def running(self) -> bool:
        return self._read_at is not None

    def tick(self, now: float, running: bool) -> None:
        if self._read_at is not None and now - self._read_at <= _LONGEST_TICK:
            self.seconds += now - self._read_at
        self._read_at = now if running else None

    def stop(self) -> None:
        self._read_at = None
