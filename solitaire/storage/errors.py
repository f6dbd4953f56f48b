"""What using a stored file can raise, and the log of unexpected errors."""

import errno
import sys
import threading
import time
from pathlib import Path

from solitaire.engine.errors import SolitaireError
from solitaire.engine.problems import problem
from solitaire.storage.causes import FileCause


class StorageError(SolitaireError):
    """A file cannot be reached: no permission, no space, or another program holds it."""


class DamagedFileError(StorageError):
    """A file is empty, cut off or wrongly edited."""


class NewerFormatError(StorageError):
    """A file comes from a later version of the game, and must be left as it is."""

    def __init__(self, *arguments: object) -> None:
        super().__init__(*arguments or (problem(FileCause.NEWER_FORMAT),))


def from_system(error: OSError) -> StorageError:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return StorageError(problem(FileCause.DISK_FULL))
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return StorageError(problem(FileCause.NOT_ALLOWED))
    return StorageError(error.strerror or str(error))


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
