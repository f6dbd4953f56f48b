"""The two parts of a review that look at the hidden cards when asked: Show me and Last chance."""

import math
from itertools import accumulate

from solitaire.coach.answers import LastChance
from solitaire.core.verdict import Verdict
from solitaire.engine.position import Position
from solitaire.engine.record import Record
from solitaire.engine.rules import apply
from solitaire.helper import jobs
from solitaire.helper.client import Helper
from solitaire.play.events import Events
from solitaire.play.proofs import LONG_SECONDS, SHORTENING_SECONDS
from solitaire.play.review.replay import Replay


class ShownSolution:
    """A winning line, played on a copy of a position."""

    def __init__(self, start: Position, events: Events) -> None:
        self._start, self._events = start, events
        self.verdict: Verdict | None = None  # None while the solver is thinking.
        self.replay: Replay | None = None  # None unless it has found a win.

    @property
    def position(self) -> Position:
        return self.replay.position if self.replay else self._start

    def update(self, helper: Helper, now: float) -> float:
        if self.verdict is None:
            progress = helper.want(jobs.solve, self._start, LONG_SECONDS, SHORTENING_SECONDS, None)
            found = progress.last
            if progress.finished:
                self.verdict = found.verdict if found else Verdict.UNKNOWN
            if progress.finished and found and found.moves:
                positions = list(accumulate(found.moves, apply, initial=self._start))
                self.replay = Replay(found.moves, positions.__getitem__, self._events, 0)
                self.replay.toggle_playing()
        return self.replay.update(helper, now) if self.replay else math.inf


class ShownLastChance:
    """It takes the review's replay to the last position that is proven winnable."""

    def __init__(self, record: Record, replay: Replay) -> None:
        self._record, self._replay = record, replay
        self.chance: LastChance | None = None  # None while the solver is thinking.

    @property
    def position(self) -> Position:
        return self._replay.position

    def update(self, helper: Helper, now: float) -> float:
        if self.chance is None and (chance := helper.insist(jobs.last_chance, self._record).last):
            self.chance = chance
            self._replay.seek(chance.last_win or 0)
        return math.inf
