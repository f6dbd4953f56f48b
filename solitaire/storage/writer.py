"""A thread that does the slow part of saving, so that no frame waits for the disk."""

import threading
from collections.abc import Callable


class Writer:
    """Calls `write` after each request. Requests that pile up share one call."""

    def __init__(self, write: Callable[[], None]) -> None:
        self.requested = 0
        self.done = 0
        self._write = write
        self._closed = False
        self._change = threading.Condition()
        self._thread = threading.Thread(target=self._run, name="saver", daemon=True)
        self._thread.start()

    def request(self) -> None:
        with self._change:
            self.requested += 1
            self._change.notify_all()

    def flush(self) -> None:
        with self._change:
            self._change.wait_for(lambda: self.done == self.requested, timeout=10)

    def close(self) -> None:
        self.flush()
        with self._change:
            self._closed = True
            self._change.notify_all()
        self._thread.join(timeout=1)

    def _run(self) -> None:
        while True:
            with self._change:
                self._change.wait_for(lambda: self._closed or self.done < self.requested)
                if self._closed:
                    return
                serving = self.requested
            self._write()
            with self._change:
                self.done = serving
                self._change.notify_all()
