"""One life of the helper process. Threads do the waiting, so no call here takes a frame's time."""

import os
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from subprocess import Popen
from typing import IO

from solitaire.helper import HELPER_FLAG
from solitaire.helper.jobs import Job, Reply
from solitaire.helper.pipe import receive, send

PROCESS_FAILED_NUMBER = -1  # The number of a reply that reports the death of the process.


class HelperProcess:
    def __init__(self, wake: Callable[[], None]) -> None:
        self.replies: SimpleQueue[Reply] = SimpleQueue()
        self._wake = wake
        self._outbox: SimpleQueue[tuple[int, Job | None] | None] = SimpleQueue()
        self._process: Popen[bytes] | None = None
        self._sender_thread = threading.Thread(
            target=self._start_and_send_requests, name="courier", daemon=True
        )
        self._sender_thread.start()

    def ask(self, number: int, job: Job | None) -> None:
        """Cancels whatever was asked before."""
        self._outbox.put((number, job))

    def stop(self) -> None:
        self._outbox.put(None)
        if self._process:
            self._process.kill()

    def wait(self) -> None:
        self._sender_thread.join(timeout=2)

    def _start_and_send_requests(self) -> None:

        try:
            process = self._process = _start_process()
        except OSError as error:
            self._report_failure(error)
            return
        assert process.stdin
        threading.Thread(target=self._read_replies, args=(process.stdout,), daemon=True).start()
        with suppress(OSError), process.stdin as pipe:  # `_read_replies` reports a broken pipe.
            while request := self._outbox.get():
                send(pipe, request)
        process.kill()
        process.wait()

    def _read_replies(self, pipe: IO[bytes]) -> None:

        try:
            with pipe:
                while True:
                    self.replies.put(receive(pipe))
                    if self.replies.qsize() <= 1:  # Otherwise the window has been woken already.
                        self._wake()
        except Exception as error:
            self._report_failure(error)

    def _report_failure(self, error: Exception) -> None:
        self.replies.put(Reply(PROCESS_FAILED_NUMBER, error=str(error) or repr(error)))
        self._wake()


def _start_process() -> Popen[bytes]:
    """Not with multiprocessing, which keeps a third process running beside the two."""

    command, environment = [sys.executable, HELPER_FLAG], None
    if not getattr(sys, "frozen", False):
        command[1:1] = "-P", "-m", "solitaire"
        environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
    return subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=environment,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
