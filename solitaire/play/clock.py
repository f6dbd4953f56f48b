"""A stopwatch that is told the time, and its reading as text."""


class Clock:
    def __init__(self, seconds: float = 0.0) -> None:
        self.seconds = seconds
        self._read_at: float | None = None

    @property
    def running(self) -> bool:
        return self._read_at is not None

    def tick(self, now: float, running: bool) -> None:
        if self._read_at is not None:
            self.seconds += now - self._read_at
        self._read_at = now if running else None

    def stop(self) -> None:
        self._read_at = None


def clock_text(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"
