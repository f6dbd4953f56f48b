"""One state machine for whatever can fail and be tried again: files, the helper and the speaker.

    WORKING --fails--> RETRYING --fails twice more--> FAILING
       ^------------------'------- succeeds -------------'

Nothing is ever given up. The player hears only of FAILING, so a passing hitch goes unnoticed.
"""

from enum import Enum, auto

from solitaire.engine.problems import Problem

_QUIET_FAILURES = 2
_FIRST_PAUSE, _LONGEST_PAUSE = 0.05, 1.0


class Health(Enum):
    WORKING = auto()
    RETRYING = auto()
    FAILING = auto()


class Recovery:
    def __init__(self) -> None:
        self.health = Health.WORKING
        self.cause: Problem | str = ""
        self.episode = 0  # Rises each time that FAILING begins, so each time gets its own notice.
        self.retry_at = 0.0
        self._failures = 0

    def failed(self, cause: Problem | str, now: float) -> None:
        self.retry_at = now + min(_LONGEST_PAUSE, _FIRST_PAUSE * 2 ** min(self._failures, 10))
        self.cause, self._failures = cause, self._failures + 1
        if self._failures <= _QUIET_FAILURES:
            self.health = Health.RETRYING
        elif self.health is not Health.FAILING:
            self.episode += 1
            self.health = Health.FAILING

    @property
    def is_failing(self) -> bool:
        return self.health is Health.FAILING

    def succeeded(self) -> None:
        self.health, self.retry_at, self._failures = Health.WORKING, 0.0, 0
