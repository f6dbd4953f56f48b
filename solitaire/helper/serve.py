"""The main loop of the *helper*: the second process, which runs solver and coach jobs.

The helper reads the game's requests from standard input, and writes its replies to standard output.
It exits as soon as its input closes or a reply cannot be written, so it cannot outlive even a game
that was killed.
"""

import os
import signal
import threading
import time
from queue import SimpleQueue
from typing import IO

from solitaire.helper.jobs import CancelledError, Job, Reply
from solitaire.helper.pipe import receive, send
from solitaire.storage.errors import current_traceback

# The time between the empty replies which show that a job is still running.
_HEARTBEAT_SECONDS = 0.5
_NICENESS = 5  # The helper runs at a lower priority, so that on one core the window comes first.


class _Server:
    """Runs the latest job on the main thread. Other threads read requests and send heartbeats."""

    def __init__(self, requests: IO[bytes], replies: IO[bytes]) -> None:
        self._requests = requests
        self._replies = replies
        # Each request is a number and a job. A job of None only cancels the one before.
        self._inbox: SimpleQueue[tuple[int, Job | None]] = SimpleQueue()
        self._send_lock = threading.Lock()
        self._job_is_running = threading.Event()
        self._request_number = 0  # That of the request being served, which each reply carries.

    def run(self) -> None:
        """Serves requests until the process ends. A job that is cancelled already is skipped."""
        threading.Thread(target=self._read_requests, daemon=True).start()
        threading.Thread(target=self._send_heartbeats, daemon=True).start()
        while True:
            self._request_number, job = self._inbox.get()
            if job and not self._is_cancelled():
                self._job_is_running.set()
                self._run_job(job)
                self._job_is_running.clear()

    def _is_cancelled(self) -> bool:
        """Whether a newer request is waiting, which cancels the present one."""
        return not self._inbox.empty()

    def _run_job(self, job: Job) -> None:
        """Sends each of the job's results, and then that it has finished, or else its error.

        A cancelled job is dropped at its next result or CancelledError, without a last reply.
        """
        try:
            for result in job.work(self._is_cancelled, *job.arguments):
                if self._is_cancelled():  # The result of a search that was cut short is unsound.
                    return
                self._send(Reply(self._request_number, (result,)))
            self._send(Reply(self._request_number, finished=True))
        except CancelledError:
            pass
        except Exception:
            self._send(Reply(self._request_number, error=current_traceback()))

    def _read_requests(self) -> None:
        """Queues requests until the game's pipe closes, and then ends the process, even mid-job."""
        try:
            while True:
                self._inbox.put(receive(self._requests))
        finally:
            os._exit(0)

    def _send_heartbeats(self) -> None:
        while self._job_is_running.wait():
            self._send(Reply(self._request_number))
            time.sleep(_HEARTBEAT_SECONDS)

    def _send(self, reply: Reply) -> None:
        try:
            with self._send_lock:
                send(self._replies, reply)
        except OSError:
            os._exit(0)


def serve() -> None:
    """Runs this process as the helper. It never returns."""
    # A terminal sends Ctrl+C to both processes. Only the game acts on it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    # The pipes are opened by file descriptor (0 is input, 1 is output), since a windowed build may
    # have no sys.stdin or sys.stdout.
    replies = os.fdopen(os.dup(1), "wb")
    # Standard output is then pointed at the null device, so that no print can corrupt the replies.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    _Server(os.fdopen(0, "rb"), replies).run()
