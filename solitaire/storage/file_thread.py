"""A thread that keeps one file up to date, so that no frame waits for the disk."""

import threading
import time
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from solitaire.recovery import Health, Recovery
from solitaire.storage.errors import ErrorLog, StorageError, current_traceback, storage_error_from

# The work is done this often even without a request, in case the file has been removed or replaced.
_IDLE_CHECK_SECONDS = 10.0

_T = TypeVar("_T")


class Pending(Generic[_T]):
    """A question to a file, which the file's thread answers later. The asker polls `done`.

    While the file cannot be read, the question waits and is tried again.
    """

    def __init__(self, query: Callable[[Any], _T]) -> None:
        self.query = query  # Takes the open file, and returns the answer.
        self.done = False
        self.answer: _T | None = None  # None until it is done, and also if the query had a bug.


class FileThread:
    """Calls `work` after a request, now and then while idle, and again for as long as it raises.

    `work` does all the reading and writing that is waiting, so one call serves many requests.
    """

    def __init__(self, work: Callable[[], None], wake: Callable[[], None], log: ErrorLog) -> None:
        """Start the thread. It calls `wake` whenever the health in `recovery` changes."""
        self.recovery = Recovery()  # Whether the work is failing, and why.
        self._work, self._wake, self._log = work, wake, log
        self._requested = 0  # How many requests there have been.
        self._tried = 0  # How many of them had come before the last finished attempt began.
        self._closed = False
        self._change = threading.Condition()  # Guards and signals the three values above.
        self._thread = threading.Thread(target=self._run, name="file", daemon=True)
        self._thread.start()

    def request(self) -> None:
        """Ask for the work to be done soon. Returns at once."""
        with self._change:
            self._requested += 1
            self._change.notify_all()

    def flush(self, seconds: float) -> bool:
        """Request the work, wait at most `seconds` for one attempt, and return whether it worked.

        This blocks, so never call it while a frame is being made.
        """
        self.request()
        with self._change:
            tried = self._change.wait_for(
                lambda: self._closed or self._tried == self._requested, seconds
            )
        return tried and self.recovery.health is Health.WORKING

    def close(self) -> None:
        """Stop the thread, without another attempt."""
        with self._change:
            self._closed = True
            self._change.notify_all()
        self._thread.join(timeout=1)

    def _run(self) -> None:
        """Wait for a request or the next retry, make an attempt, and repeat until closed."""
        while True:
            if self.recovery.health is Health.WORKING:
                pause = _IDLE_CHECK_SECONDS
            else:
                pause = self.recovery.retry_at - time.monotonic()
            with self._change:
                self._change.wait_for(lambda: self._closed or self._tried < self._requested, pause)
                if self._closed:
                    return
                serving = self._requested
            health_before = self.recovery.health
            self._attempt()
            with self._change:
                self._tried = serving
                self._change.notify_all()
            if self.recovery.health is not health_before:
                self._wake()

    def _attempt(self) -> None:
        """Do the work once, and note in `recovery` how that went."""
        try:
            self._work()
        except StorageError as error:
            self.recovery.failed(error.problem, time.monotonic())
        except OSError as error:
            self.recovery.failed(storage_error_from(error).problem, time.monotonic())
        except Exception as error:  # Whatever it is, this thread must live to try again.
            if self.recovery.health is Health.WORKING:  # Only the first in a row is logged.
                self._log.write(current_traceback())
            self.recovery.failed(repr(error), time.monotonic())
        else:
            self.recovery.succeeded()
