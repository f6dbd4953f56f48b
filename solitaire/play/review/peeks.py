"""The two parts of a review that *peek*, which means that they use the hidden cards.

"Show me" plays a solution, and "Last chance" finds the last position that is proven winnable. The
player has to ask for either. Both wait for the solver, which runs in the *helper*, a second
process. Their `update` methods return the seconds until another update is due.
"""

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
from solitaire.play.proofs import MAX_SEARCH_SECONDS, SHORTENING_SECONDS
from solitaire.play.review.replay import Replay


class ShownSolution:
    """ "Show me": searches for a win from a position, and replays it without changing any game."""

    def __init__(self, start: Position, events: Events) -> None:
        self._start = start
        self._events = events
        self.verdict: Verdict | None = None  # None while the solver is thinking.
        self.replay: Replay | None = None  # The winning moves. None unless a win has been found.

    @property
    def position(self) -> Position:
        return self.replay.position if self.replay else self._start

    def update(self, helper: Helper, now: float) -> float:
        """Waits for the solver to finish, and then plays any win that it found."""
        if self.verdict is None:
            progress = helper.want(
                jobs.solve, self._start, MAX_SEARCH_SECONDS, SHORTENING_SECONDS, None
            )
            found = progress.last
            if progress.finished:
                self.verdict = found.verdict if found else Verdict.UNKNOWN
            if progress.finished and found and found.moves:
                positions = list(accumulate(found.moves, apply, initial=self._start))
                self.replay = Replay(found.moves, positions.__getitem__, self._events, cursor=0)
                self.replay.toggle_playing()
        return self.replay.update(helper, now) if self.replay else math.inf


class ShownLastChance:
    """ "Last chance": takes the review's replay to the last position that is proven winnable."""

    def __init__(self, record: Record, replay: Replay) -> None:
        self._record = record
        self._replay = replay
        self.chance: LastChance | None = None  # None while the solver is thinking.

    @property
    def position(self) -> Position:
        return self._replay.position

    def update(self, helper: Helper, now: float) -> float:
        """Waits for the answer, and then goes to that position, or to the deal if there is none."""
        if self.chance is None and (
            chance := helper.want_even_if_paused(jobs.last_chance, self._record).last
        ):
            self.chance = chance
            self._replay.seek(chance.last_win or 0)
        return math.inf
