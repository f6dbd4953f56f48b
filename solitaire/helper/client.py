"""The game's side of the helper. A helper that fails is started again, and asked again."""

import math
import time
from collections import deque
from collections.abc import Callable, Iterator
from typing import Any, Generic, TypeVar

from solitaire.helper.jobs import Job, Reply
from solitaire.helper.process import PROCESS_FAILED_NUMBER, HelperProcess
from solitaire.recovery import Health, Recovery

_T = TypeVar("_T")

_MAX_IDLE_SECONDS = 20  # An idle helper gives its memory back.
_MAX_STARTING_SECONDS, _SILENT_SECONDS, _MAX_SECONDS_PER_RESULT = 10, 3, 90
_MAX_CACHED_JOBS = 32


class Progress(Generic[_T]):
    def __init__(self) -> None:
        self.results: list[_T] = []
        self.finished = False
        self.recovery = Recovery()  # Its own, so that a job that fails holds up no other.

    @property
    def failing(self) -> bool:
        return self.recovery.health is Health.FAILING

    @property
    def last(self) -> _T | None:
        return self.results[-1] if self.results else None


class Helper:
    """In each frame, `want` every job that is still needed, the most urgent first; then `update`.

    A job that nobody wants any more is dropped, so an old answer cannot turn up late.
    """

    def __init__(self, wake: Callable[[], None], log: Callable[[str], object]) -> None:
        self.recovery = Recovery()
        self.busy = False
        self.paused = False  # Then it works only on what `insist` has asked for.
        self.max_seconds_per_result = float(
            _MAX_SECONDS_PER_RESULT
        )  # Without a result for so long, it has hung.
        self._wake, self._log = wake, log
        self._process: HelperProcess | None = None
        # A list, since a long game takes too long to hash in every frame.
        self._cached_jobs: deque[tuple[Job, Progress[Any]]] = deque(maxlen=_MAX_CACHED_JOBS)
        self._wanted: list[tuple[Job, Progress[Any]]] = []
        self._running: Progress[Any] | None = None
        self._request_number = self._results_received = 0
        self._reply_deadline = self._result_deadline = self._last_busy_at = 0.0

    def want(self, work: Callable[..., Iterator[_T]], *arguments: Any) -> Progress[_T]:
        return self._progress_of(Job(work, arguments), may_run=not self.paused)

    def insist(self, work: Callable[..., Iterator[_T]], *arguments: Any) -> Progress[_T]:
        """Like `want`, for long work that the player has asked for: no pause stops it."""
        return self._progress_of(Job(work, arguments), may_run=True)

    def _progress_of(self, job: Job, may_run: bool) -> Progress[Any]:
        entry = next((each for each in self._cached_jobs if each[0] == job), None)
        if entry:
            self._cached_jobs.remove(entry)
        progress = entry[1] if entry else Progress()
        self._cached_jobs.appendleft((job, progress))  # Now it is the last to be forgotten.
        if may_run and not progress.finished:
            self._wanted.append((job, progress))
        return progress

    def collect(self) -> None:
        """Takes in what has arrived. Call it before the frame's `want`s."""
        now = time.monotonic()
        while self._process and not self._process.replies.empty():
            reply = self._process.replies.get()
            if reply.number in (self._request_number, PROCESS_FAILED_NUMBER):
                self._take_reply(reply, now)
        if self._running and now > min(self._reply_deadline, self._result_deadline):
            self._fail("it stopped answering", now)

    def update(self) -> float:
        """Gives the seconds until it needs to be called again, if no reply comes."""
        now, wanted, self._wanted = time.monotonic(), self._wanted, []
        ready = [(job, progress) for job, progress in wanted if progress.recovery.retry_at <= now]
        deadlines = [progress.recovery.retry_at for _job, progress in wanted]
        self.busy = bool(wanted)
        if wanted:
            self._last_busy_at = now
        if ready:
            job, progress = min(ready, key=lambda entry: entry[1].failing)
            if progress is not self._running:
                self._start_job(job, progress, now)
        elif self._process and self._running:
            self._request_number, self._running = self._request_number + 1, None
            self._process.ask(self._request_number, None)
        elif self._process and now - self._last_busy_at > _MAX_IDLE_SECONDS:
            self._stop_process()
        if self._process:
            deadlines.append(
                self._reply_deadline if self._running else self._last_busy_at + _MAX_IDLE_SECONDS
            )
        return min((deadline - now for deadline in deadlines if deadline > now), default=math.inf)

    def close(self) -> None:
        if process := self._process:
            self._stop_process()
            process.wait()

    def _start_job(self, job: Job, progress: Progress[Any], now: float) -> None:
        self._reply_deadline = now + (_SILENT_SECONDS if self._process else _MAX_STARTING_SECONDS)
        self._result_deadline = now + self.max_seconds_per_result
        self._process = self._process or HelperProcess(self._wake)
        self._request_number, self._results_received, self._running = (
            self._request_number + 1,
            0,
            progress,
        )
        self._process.ask(self._request_number, job)

    def _take_reply(self, reply: Reply, now: float) -> None:
        if reply.error:
            self._fail(reply.error, now)
        elif self._running:
            self._reply_deadline = now + _SILENT_SECONDS
            for result in reply.results:
                # A job that was interrupted starts again, and gives its first results again.
                self._running.results[self._results_received : self._results_received + 1] = [
                    result
                ]
                self._results_received, self._result_deadline = (
                    self._results_received + 1,
                    now + self.max_seconds_per_result,
                )
            if reply.finished:
                del self._running.results[self._results_received :]
                self._running.recovery.succeeded()
                self._running.finished, self._running = True, None
                self.recovery.succeeded()

    def _fail(self, cause: str, now: float) -> None:
        if not (self._running and self._running.failing):
            self._log(f"The helper process failed, and is started again: {cause}")
        self.recovery.failed(cause.strip().splitlines()[-1], now)
        if self._running:
            self._running.recovery.failed(self.recovery.cause, now)
        self._stop_process()

    def _stop_process(self) -> None:
        if self._process:
            self._process.stop()
        self._process = self._running = None
