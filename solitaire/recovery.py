"""The state of something that can fail and be tried again: a file, the helper process, a device.

    WORKING --fails--> RETRYING --fails twice more--> FAILING
       ^------------------'------- succeeds -------------'

The *helper* is the second process, in which the coach and the solver run.

The player is told only of FAILING, so a passing hitch goes unnoticed. This module only counts the
failures and says when the next attempt is due; each owner makes its own attempts. Most go on for
ever. Three give up: the background review of a past game, the adapter for the screen reader, and
the `survey` command.
"""

from enum import Enum, auto

from solitaire.engine.problems import Problem

_MAX_QUIET_FAILURES = 2  # One more in a row means FAILING.
# The pause before the next attempt doubles with each failure in a row, between these limits.
_MIN_PAUSE_SECONDS = 0.05
_MAX_PAUSE_SECONDS = 1.0
_MAX_DOUBLINGS = 10  # Keeps the power of two within a float's range, however long it fails.


class Health(Enum):
    WORKING = auto()  # The last attempt worked, or there has been none.
    RETRYING = auto()  # The last one or two attempts failed.
    FAILING = auto()  # At least three attempts in a row have failed.


class Recovery:
    """The health of one thing. Its owner calls `failed` or `succeeded` after each attempt."""

    def __init__(self) -> None:
        self.health = Health.WORKING
        self.cause: Problem | str = ""  # Why the latest failure happened.
        self.episode = 0  # How often FAILING has begun, which tells a new failure from an old one.
        self.retry_at = 0.0  # When the next attempt is due, by `time.monotonic`. 0 means at once.
        self._failures_in_a_row = 0

    @property
    def is_failing(self) -> bool:
        return self.health is Health.FAILING

    def failed(self, cause: Problem | str, now: float) -> None:
        """Note a failed attempt, and set the time for the next. `now` is `time.monotonic()`."""
        pause = _MIN_PAUSE_SECONDS * 2 ** min(self._failures_in_a_row, _MAX_DOUBLINGS)
        self.retry_at = now + min(pause, _MAX_PAUSE_SECONDS)
        self.cause = cause
        self._failures_in_a_row += 1
        if self._failures_in_a_row <= _MAX_QUIET_FAILURES:
            self.health = Health.RETRYING
        elif self.health is not Health.FAILING:
            self.episode += 1
            self.health = Health.FAILING

    def succeeded(self) -> None:
        """Note an attempt that worked, which clears the failures before it."""
        self.health = Health.WORKING
        self.retry_at = 0.0
        self._failures_in_a_row = 0
