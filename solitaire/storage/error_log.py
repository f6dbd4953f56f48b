"""The log of unexpected errors."""

import sys
import threading
import time
from pathlib import Path

_MOST_BYTES = 1_000_000  # A fault that repeats must not fill the disk.


class ErrorLog:
    def __init__(self, folder: Path, version: str = "") -> None:
        self.path, self._version = folder / "errors.log", version

    def write(self, report: str) -> bool:
        """Says whether it could."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if self.path.exists() and self.path.stat().st_size > _MOST_BYTES:
                self.path.replace(self.path.with_suffix(".old.log"))
            with self.path.open("a", encoding="utf-8", errors="replace") as log:
                log.write(f"{time.ctime()}, version {self._version} on {sys.platform}\n{report}\n")
        except OSError:
            return False
        return True

    def note(self, report: str) -> None:
        """Returns at once, since no frame may wait for the disk."""
        threading.Thread(target=self.write, args=(report,), name="log").start()


def current_error() -> str:
    """The traceback of the error being handled."""
    import traceback

    return traceback.format_exc()
