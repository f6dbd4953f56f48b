"""The helper's own side. It ends when its pipe closes, so it cannot outlive even a killed game."""

import os
import signal
import threading
import time
from queue import SimpleQueue
from typing import IO

from solitaire.core.errors import MissingLibraryError
from solitaire.helper.jobs import CancelledError, Job, Reply
from solitaire.helper.pipe import receive, send
from solitaire.storage.errors import current_error

_HEARTBEAT_SECONDS = 0.5


class _Server:
    def __init__(self, questions: IO[bytes], answers: IO[bytes]) -> None:
        self._questions, self._answers = questions, answers
        self._inbox: SimpleQueue[tuple[int, Job | None]] = SimpleQueue()
        self._sending, self._working = threading.Lock(), threading.Event()
        self._number = 0

    def run(self) -> None:
        threading.Thread(target=self._listen, daemon=True).start()
        threading.Thread(target=self._beat, daemon=True).start()
        while True:
            self._number, job = self._inbox.get()
            if job and not self._cancelled():
                self._working.set()
                self._do(job)
                self._working.clear()

    def _cancelled(self) -> bool:
        return not self._inbox.empty()

    def _do(self, job: Job) -> None:
        try:
            for result in job.work(self._cancelled, *job.arguments):
                if self._cancelled():  # A search that was cut short has no answer to give.
                    return
                self._send(Reply(self._number, (result,)))
            self._send(Reply(self._number, finished=True))
        except CancelledError:
            pass
        except MissingLibraryError as error:
            self._send(Reply(self._number, error=str(error)))
        except Exception:
            self._send(Reply(self._number, error=current_error()))

    def _listen(self) -> None:
        try:
            while True:
                self._inbox.put(receive(self._questions))
        finally:
            os._exit(0)

    def _beat(self) -> None:
        while self._working.wait():
            self._send(Reply(self._number))
            time.sleep(_HEARTBEAT_SECONDS)

    def _send(self, reply: Reply) -> None:
        try:
            with self._sending:
                send(self._answers, reply)
        except OSError:
            os._exit(0)


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)  # On one core, the frames come first.
    # By number, since a windowed build may have no sys.stdin or sys.stdout.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # So that no print can reach the pipe.
    _Server(os.fdopen(0, "rb"), answers).run()
