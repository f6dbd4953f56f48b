"""Starts one helper process, which runs the solver and the coach, and carries its messages.

Background threads start the process and wait on its pipes, so that the window is never held up.
"""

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

# Stands in for the request number in a reply which reports that the process has died, could not
# start, or sent something unreadable.
PROCESS_FAILED_NUMBER = -1


class HelperProcess:
    """One helper process, from its start to its end. A restart needs a new instance."""

    def __init__(self, wake: Callable[[], None]) -> None:
        """`wake` is called from a background thread when a reply arrives and none is waiting.

        It is also called when the process fails. The owner must then empty `replies`.
        """
        self.replies: SimpleQueue[Reply] = SimpleQueue()
        self._wake = wake
        # The requests still to be sent, each a number and a job. A bare None ends the process.
        self._outbox: SimpleQueue[tuple[int, Job | None] | None] = SimpleQueue()
        self._process: Popen[bytes] | None = None  # None until the sender thread has started it.
        self._sender_thread = threading.Thread(
            target=self._start_and_send_requests, name="courier", daemon=True
        )
        self._sender_thread.start()

    def ask(self, number: int, job: Job | None) -> None:
        """Queues a job, which cancels any earlier one. None only cancels.

        The replies to the job carry `number`.
        """
        self._outbox.put((number, job))

    def stop(self) -> None:
        """Kills the process, without waiting for it to end."""
        self._outbox.put(None)
        if self._process:
            self._process.kill()

    def wait(self) -> None:
        """After `stop`, waits up to two seconds for the process to end."""
        self._sender_thread.join(timeout=2)

    def _start_and_send_requests(self) -> None:
        """The sender thread: starts the process, sends it requests until `stop`, and ends it."""
        try:
            process = self._process = _start_process()
        except OSError as error:
            self._report_failure(error)
            return
        assert process.stdin
        threading.Thread(target=self._read_replies, args=(process.stdout,), daemon=True).start()
        # A broken pipe is ignored here, since the reader thread reports the process's death.
        with suppress(OSError), process.stdin as pipe:
            while request := self._outbox.get():
                send(pipe, request)
        process.kill()
        process.wait()

    def _read_replies(self, pipe: IO[bytes]) -> None:
        """The reader thread: queues each reply, until the pipe closes or cannot be read."""
        try:
            with pipe:
                while True:
                    self.replies.put(receive(pipe))
                    if self.replies.qsize() <= 1:  # With more, `wake` was called for the first.
                        self._wake()
        except Exception as error:
            self._report_failure(error)

    def _report_failure(self, error: Exception) -> None:
        self.replies.put(Reply(PROCESS_FAILED_NUMBER, error=str(error) or repr(error)))
        self._wake()


def _start_process() -> Popen[bytes]:
    """Starts this program again as the helper, with pipes to its standard input and output.

    This avoids `multiprocessing`, which would keep a third process running beside the two.
    """
    if getattr(sys, "frozen", False):  # In a packaged build, the executable is the game itself.
        command = [sys.executable, HELPER_FLAG]
        environment = None
    else:
        # -P and PYTHONPATH make the helper import this very package, whatever the current folder.
        command = [sys.executable, "-P", "-m", "solitaire", HELPER_FLAG]
        environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
    return subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=environment,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),  # On Windows, open no console.
    )
