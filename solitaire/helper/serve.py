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
    def __init__(self, requests: IO[bytes], replies: IO[bytes]) -> None:
        self._requests, self._replies = requests, replies
        self._inbox: SimpleQueue[tuple[int, Job | None]] = SimpleQueue()
        self._send_lock, self._job_is_running = threading.Lock(), threading.Event()
        self._request_number = 0

    def run(self) -> None:
        threading.Thread(target=self._read_requests, daemon=True).start()
        threading.Thread(target=self._send_heartbeats, daemon=True).start()
        while True:
            self._request_number, job = self._inbox.get()
            if job and not self._is_cancelled():
                self._job_is_running.set()
                self._run_job(job)
                self._job_is_running.clear()

    def _is_cancelled(self) -> bool:
        return not self._inbox.empty()

    def _run_job(self, job: Job) -> None:
        try:
            for result in job.work(self._is_cancelled, *job.arguments):
                if self._is_cancelled():  # A search that was cut short has no answer to give.
                    return
                self._send(Reply(self._request_number, (result,)))
            self._send(Reply(self._request_number, finished=True))
        except CancelledError:
            pass
        except MissingLibraryError as error:
            self._send(Reply(self._request_number, error=str(error)))
        except Exception:
            self._send(Reply(self._request_number, error=current_error()))

    def _read_requests(self) -> None:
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
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)  # On one core, the frames come first.
    # By number, since a windowed build may have no sys.stdin or sys.stdout.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # So that no print can reach the pipe.
    _Server(os.fdopen(0, "rb"), replies).run()
