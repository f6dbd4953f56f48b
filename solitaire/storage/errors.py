"""The errors that using a stored file can raise, and the log of unexpected errors."""

import errno
import sys
import threading
import time
from contextlib import closing
from pathlib import Path

from solitaire.engine.errors import SolitaireError
from solitaire.engine.problems import problem
from solitaire.storage.causes import FileCause


class StorageError(SolitaireError):
    """A file cannot be used. Raised as it is if no subclass fits, as for a lock or a full disk."""


class DamagedFileError(StorageError):
    """A file is empty, cut off or wrongly edited."""


class NewerFormatError(StorageError):
    """A file comes from a later version of the game, and must be left as it is."""

    def __init__(self, *arguments: object) -> None:
        super().__init__(*arguments or (problem(FileCause.NEWER_FORMAT),))


def storage_error_from(error: OSError) -> StorageError:
    """Return the StorageError that explains an error of the operating system to the player."""
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return StorageError(problem(FileCause.DISK_FULL))
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return StorageError(problem(FileCause.NOT_ALLOWED))
    return StorageError(error.strerror or str(error))


_MAX_LOG_BYTES = 1_000_000  # An error that repeats must not fill the disk.


class ErrorLog:
    """`errors.log` in a folder. A full log becomes `errors.log.1`, in place of the one before."""

    def __init__(self, folder: Path, version: str = "") -> None:
        """`version` is the game's, and heads each report."""
        self.path = folder / "errors.log"
        self._version = version

    def write(self, report: str) -> bool:
        """Append a report to the log, and return whether that worked."""
        # Late: `logging` is slow to import, and most runs never write to the log.
        import logging.handlers

        heading = f"{time.ctime()}, version {self._version} on {sys.platform}"
        failures: list[logging.LogRecord] = []
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            handler = logging.handlers.RotatingFileHandler(
                self.path,
                maxBytes=_MAX_LOG_BYTES,
                backupCount=1,
                encoding="utf-8",
                errors="replace",
            )
            # By default a handler prints a failure to write, and does not tell its caller.
            handler.handleError = failures.append  # type: ignore[method-assign, assignment]
            with closing(handler):
                handler.emit(logging.makeLogRecord({"msg": f"{heading}\n{report}"}))
        except OSError:
            return False
        return not failures

    def note(self, report: str) -> None:
        """Have a new thread append a report, so that the caller does not wait for the disk."""
        threading.Thread(target=self.write, args=(report,), name="log").start()


def current_traceback() -> str:
    """Return the traceback of the exception that is being handled."""
    import traceback  # Late: it is slow to import, and is needed only after an error.

    return traceback.format_exc()
