"""A thread that keeps one file up to date, so that no frame waits for the disk."""

import threading
import time
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from solitaire.recovery import Health, Recovery
from solitaire.storage.errors import ErrorLog, StorageError, current_error, storage_error_from

# Even unasked it looks this often, in case the file has been removed or replaced.
_ROUND_SECONDS = 10.0

_T = TypeVar("_T")


class Pending(Generic[_T]):
    """A question to a file. It is asked again until the file can be read."""

    def __init__(self, query: Callable[[Any], _T]) -> None:
        self.query = query
        self.done = False
        self.answer: _T | None = None


class FileThread:
    """Calls `work` after each request, and again and again for as long as it fails."""

    def __init__(self, work: Callable[[], None], wake: Callable[[], None], log: ErrorLog) -> None:
        self.recovery = Recovery()
        self._work, self._wake, self._log = work, wake, log
        self._requested = self._tried = 0
        self._closed = False
        self._change = threading.Condition()
        self._thread = threading.Thread(target=self._run, name="file", daemon=True)
        self._thread.start()

    def request(self) -> None:
        with self._change:
            self._requested += 1
            self._change.notify_all()

    def flush(self, seconds: float) -> bool:
        """Waits for one more attempt, and says whether it worked. Never call it in a frame."""
        self.request()
        with self._change:
            tried = self._change.wait_for(
                lambda: self._closed or self._tried == self._requested, seconds
            )
        return tried and self.recovery.health is Health.WORKING

    def close(self) -> None:
        with self._change:
            self._closed = True
            self._change.notify_all()
        self._thread.join(timeout=1)

    def _run(self) -> None:
        while True:
            working = self.recovery.health is Health.WORKING
            pause = _ROUND_SECONDS if working else self.recovery.retry_at - time.monotonic()
            with self._change:
                self._change.wait_for(lambda: self._closed or self._tried < self._requested, pause)
                if self._closed:
                    return
                serving = self._requested
            before = self.recovery.health
            self._attempt()
            with self._change:
                self._tried = serving
                self._change.notify_all()
            if self.recovery.health is not before:
                self._wake()

    def _attempt(self) -> None:
        try:
            self._work()
        except StorageError as error:
            self.recovery.failed(error.problem, time.monotonic())
        except OSError as error:
            self.recovery.failed(storage_error_from(error).problem, time.monotonic())
        except Exception as error:  # Whatever it is, this thread must live to try again.
            if self.recovery.health is Health.WORKING:
                self._log.write(current_error())
            self.recovery.failed(repr(error), time.monotonic())
        else:
            self.recovery.succeeded()
