"""What a review and a drill share: a puzzle on the table, and the lines that are shown for it."""

import math
from collections.abc import Callable
from functools import partial

from solitaire.coach.answers import SLIP_COST, Example, Judgement
from solitaire.engine.position import Position
from solitaire.helper import jobs
from solitaire.helper.client import Helper
from solitaire.play.events import Events, Jumped
from solitaire.play.review.puzzle import Puzzle, Stage
from solitaire.play.review.replay import SLOW_SECONDS, Line, Purpose, Show


class Trial:
    def __init__(self, events: Events, helper: Helper) -> None:
        self.helper, self._events = helper, events
        self.puzzle: Puzzle | None = None
        self.show: Show | None = None
        self.example: Example | None = None  # What is on show, unless that is a solution.
        self.no_example = False
        self.playing = False
        # What the helper is working on for the player. It is called until it says that it is done.
        self.awaited: Callable[[], bool] | None = None
        self._next_step_at: float | None = None

    @property
    def position(self) -> Position:
        raise NotImplementedError

    def undo(self) -> None:
        """In a puzzle. It also ends the show of a wrong move."""
        if self.puzzle:
            was_showing = self.show is not None
            self._stop_showing()
            self.puzzle.undo()
            if was_showing:
                self._events.tell(Jumped(self.position))

    def toggle_playing(self) -> None:
        self.playing, self._next_step_at = not self.playing, None

    def step_show(self, moves: int) -> None:
        if self.show:
            self.playing = False
            self.show.replay.seek(self.show.replay.cursor + moves)

    def _take_answers(self) -> None:
        """A wrong move is shown failing."""
        puzzle = self.puzzle
        if puzzle and puzzle.stage is Stage.JUDGING:
            self._stop_showing()
            puzzle.advance(self.helper)
            if puzzle.attempt and puzzle.attempt.cost >= SLIP_COST:
                self.awaited = partial(self._show_example, puzzle.position, puzzle.attempt, False)
        if self.awaited and self.awaited():
            self.awaited = None

    def _show_example(self, position: Position, mistake: Judgement, with_answer: bool) -> bool:
        progress = self.helper.want(jobs.example, position, mistake.move, mistake.better)
        if found := progress.last:
            lines = [Line(Purpose.FAILING, found.start, found.failing)]
            lines += [Line(Purpose.WINNING, found.start, found.winning)] * with_answer
            self.example, self.show, self.playing = found, Show(lines, self._events), True
            self._events.tell(Jumped(found.start))
        self.no_example = progress.finished and not found
        return bool(found) or progress.finished

    def _stop_showing(self) -> None:
        self.show = self.example = self.awaited = self._next_step_at = None
        self.playing = self.no_example = False

    def _play_on(self, now: float) -> float:
        if not self.playing:
            return math.inf
        if self._next_step_at is None:
            self._next_step_at = now + (SLOW_SECONDS if self.example else 0)
        if now >= self._next_step_at:
            self._next_step_at = now + self._step()
        return self._next_step_at - now if self.playing else math.inf

    def _step(self) -> float:
        """Plays one move. Gives the seconds until the next."""
        assert self.show
        seconds = self.show.step()
        self.playing = not self.show.is_over
        return seconds
