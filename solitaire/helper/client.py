"""The game's side of the *helper*: the second process, which runs the solver and the coach.

A *job* is a generator function of `jobs.py` with its arguments. The helper runs one job at a time,
and sends back each result that it yields. A helper that fails or hangs is started again and given
the job again. A `Recovery` counts such failures, and says when to retry.
"""

import math
import time
from collections import deque
from collections.abc import Callable, Iterator
from typing import Any, Generic, TypeVar

from solitaire.helper.jobs import Job, Reply
from solitaire.helper.process import PROCESS_FAILED_NUMBER, HelperProcess
from solitaire.recovery import Health, Recovery

_T = TypeVar("_T")

_MAX_IDLE_SECONDS = 20  # An idle process is stopped after this long, to free its memory.
# A process with a job counts as hung if it passes one of these three limits.
_MAX_STARTING_SECONDS = 10  # Until the first reply to the job for which the process was started.
# Until any other reply to the present job. While a job runs, the process sends empty replies,
# called heartbeats. Those of a cancelled job that has not yet stopped do not count.
_MAX_SILENT_SECONDS = 3
_MAX_SECONDS_PER_RESULT = 90  # Between two results, however many heartbeats come.
_MAX_CACHED_JOBS = 32  # The results of this many of the most recently wanted jobs are kept.


class JobProgress(Generic[_T]):
    """What one job has yielded so far. The `Helper` fills it in as replies arrive."""

    def __init__(self) -> None:
        self.results: list[_T] = []
        self.finished = False  # Whether the job has run to its end, so that no more results come.
        # Each job counts its own failures, so that a job that keeps failing holds up no other.
        self.recovery = Recovery()

    @property
    def is_failing(self) -> bool:
        """Whether the job has failed three times in a row, or more. It is retried while wanted."""
        return self.recovery.health is Health.FAILING

    @property
    def last(self) -> _T | None:
        """The latest result, or None if there is none yet."""
        return self.results[-1] if self.results else None


class Helper:
    """Runs jobs in the helper process, which it starts and stops as needed.

    In each frame of the window:

    1. Call `collect`, to take in the replies.
    2. Call `want` for every job that is still needed, the most urgent first.
    3. Call `update`, which has the process work on the most urgent job.

    A job that was not wanted in a frame is cancelled, so an outdated answer cannot arrive late.
    """

    def __init__(self, wake: Callable[[], None], log: Callable[[str], object]) -> None:
        """`wake` is called from another thread when a reply arrives. `log` records failures."""
        self.recovery = Recovery()  # Counts the failures of all jobs, until any job succeeds.
        self.is_busy = False  # Whether an unfinished job was wanted in the last frame.
        # Set while the window is minimised. Only the jobs of `want_even_if_paused` are then run.
        self.is_paused = False
        # A job that takes longer over one result counts as hung. Raise it for slower jobs.
        self.max_seconds_per_result = float(_MAX_SECONDS_PER_RESULT)
        self._wake = wake
        self._log = log
        self._process: HelperProcess | None = None
        # The most recently wanted job comes first. This is not a dict, since a job that holds a
        # long game would take too long to hash in every frame.
        self._cached_jobs: deque[tuple[Job, JobProgress[Any]]] = deque(maxlen=_MAX_CACHED_JOBS)
        self._wanted: list[tuple[Job, JobProgress[Any]]] = []  # This frame's unfinished jobs.
        # The progress of the job that the process is running, or None if it has none.
        self._running: JobProgress[Any] | None = None
        self._request_number = 0  # Rises with each request. Replies to earlier ones are ignored.
        self._results_received = 0  # For the present request.
        # These three are times of `time.monotonic`.
        self._reply_deadline = 0.0
        self._result_deadline = 0.0
        self._last_busy_at = 0.0

    def want(self, work: Callable[..., Iterator[_T]], *arguments: Any) -> JobProgress[_T]:
        """Asks for the job `work(*arguments)` in this frame, and returns its progress so far.

        This never waits. An equal job gets the same progress object, for as long as that is cached.
        """
        return self._progress_of(Job(work, arguments), may_run=not self.is_paused)

    def want_even_if_paused(
        self, work: Callable[..., Iterator[_T]], *arguments: Any
    ) -> JobProgress[_T]:
        """Like `want`, but the job runs even while the helper is paused.

        This is for long work that the player has asked for.
        """
        return self._progress_of(Job(work, arguments), may_run=True)

    def _progress_of(self, job: Job, may_run: bool) -> JobProgress[Any]:
        """Finds or creates the job's cached progress, and if `may_run`, marks the job as wanted."""
        entry = next((each for each in self._cached_jobs if each[0] == job), None)
        if entry:
            self._cached_jobs.remove(entry)
        progress = entry[1] if entry else JobProgress()
        # A full cache drops its least recently wanted job.
        self._cached_jobs.appendleft((job, progress))
        if may_run and not progress.finished:
            self._wanted.append((job, progress))
        return progress

    def collect(self) -> None:
        """Takes in the replies that have arrived, and stops a process that has hung.

        Call this before the frame's calls of `want`.
        """
        now = time.monotonic()
        while self._process and not self._process.replies.empty():
            reply = self._process.replies.get()
            if reply.number in (self._request_number, PROCESS_FAILED_NUMBER):
                self._take_reply(reply, now)
            else:  # An earlier job is slow to stop, but the process is alive.
                self._reply_deadline = now + _MAX_SILENT_SECONDS
        if self._running and now > min(self._reply_deadline, self._result_deadline):
            self._fail("it stopped answering", now)

    def update(self) -> float:
        """Starts the most urgent of this frame's jobs, or cancels a job that is no longer wanted.

        A job that has just failed waits for its retry, and one that keeps failing comes last.

        Returns the seconds until it must be called again if no reply comes, which may be infinity.
        """
        now = time.monotonic()
        wanted = self._wanted
        self._wanted = []
        # A job that has just failed is not ready until its pause before the retry is over.
        ready = [(job, progress) for job, progress in wanted if progress.recovery.retry_at <= now]
        deadlines = [progress.recovery.retry_at for _job, progress in wanted]
        self.is_busy = bool(wanted)
        if wanted:
            self._last_busy_at = now
        if ready:
            # Take the first job that is not failing, or if all are, the first of them.
            job, progress = min(ready, key=lambda entry: entry[1].is_failing)
            if progress is not self._running:
                self._start_job(job, progress, now)
        elif self._process and self._running:
            self._request_number += 1
            self._running = None
            self._process.ask(self._request_number, None)  # This cancels the running job.
        elif self._process and now - self._last_busy_at > _MAX_IDLE_SECONDS:
            self._stop_process()
        if self._process:
            deadlines.append(
                self._reply_deadline if self._running else self._last_busy_at + _MAX_IDLE_SECONDS
            )
        return min((deadline - now for deadline in deadlines if deadline > now), default=math.inf)

    def close(self) -> None:
        """Stops the process, if there is one, and waits briefly for it to end."""
        if process := self._process:
            self._stop_process()
            process.wait()

    def _start_job(self, job: Job, progress: JobProgress[Any], now: float) -> None:
        """Sends the job in place of any that is running. Starts a process if there is none."""
        allowed = _MAX_SILENT_SECONDS if self._process else _MAX_STARTING_SECONDS
        # A process that is still starting keeps the longer time that it was given.
        self._reply_deadline = max(self._reply_deadline, now + allowed)
        self._result_deadline = now + self.max_seconds_per_result
        self._process = self._process or HelperProcess(self._wake)
        self._request_number += 1
        self._results_received = 0
        self._running = progress
        self._process.ask(self._request_number, job)

    def _take_reply(self, reply: Reply, now: float) -> None:
        """Adds a reply's results to the running job's progress, or handles the reply's error."""
        if reply.error:
            self._fail(reply.error, now)
        elif self._running:
            self._reply_deadline = now + _MAX_SILENT_SECONDS
            for result in reply.results:
                # A job that was interrupted starts again, and yields its first results again. The
                # slice overwrites such a result, and appends a new one.
                index = self._results_received
                self._running.results[index : index + 1] = [result]
                self._results_received += 1
                self._result_deadline = now + self.max_seconds_per_result
            if reply.finished:
                # An interrupted run may have left more results than this run gave.
                del self._running.results[self._results_received :]
                self._running.recovery.succeeded()
                self._running.finished = True
                self._running = None
                self.recovery.succeeded()

    def _fail(self, cause: str, now: float) -> None:
        """Records a failure and stops the process. A new one starts when a job is next ready.

        A job that keeps failing is no longer logged. `cause` may be a whole traceback, of which the
        recoveries keep only the last line.
        """
        if not (self._running and self._running.is_failing):
            self._log(f"The helper process failed, and is started again: {cause}")
        self.recovery.failed(cause.strip().splitlines()[-1], now)
        if self._running:
            self._running.recovery.failed(self.recovery.cause, now)
        self._stop_process()

    def _stop_process(self) -> None:
        if self._process:
            self._process.stop()
        self._process = self._running = None
