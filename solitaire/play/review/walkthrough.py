"""The state of a review: where the replay stands, and whether a puzzle or a solution is on."""

import math

from solitaire.coach.judgement import Judgement, turning_point
from solitaire.engine.position import Position
from solitaire.engine.rules import apply_all
from solitaire.helper import jobs
from solitaire.helper.client import Helper
from solitaire.play.events import Events
from solitaire.play.game import Game
from solitaire.play.proofs import LONG_SECONDS, SHORTENING_SECONDS
from solitaire.play.review.replay import Puzzle, Replay
from solitaire.solver.verdict import Verdict

_STEP_SECONDS = 0.55


class Walkthrough:
    def __init__(self, game: Game, events: Events, helper: Helper) -> None:
        self.record, self.won = game.record(), game.position.won
        self.replay = Replay(self.record.moves, game.position_after, events, game.moves)
        self.judgements: list[Judgement] = []
        self.notable: dict[int, Judgement] = {}  # By index, the first and any with a cost or luck.
        self.finished = False
        self.puzzle: Puzzle | None = None
        self.solving = False  # Whether the solver is looking for a way to win from here.
        self.solution: Replay | None = None
        self.no_solution: Verdict | None = None
        self.playing = False
        self.helper, self._events = helper, events
        self._touched = False  # Until the player steps, the review goes to the turning point.
        self._next_step_at = 0.0

    @property
    def position(self) -> Position:
        return (self.puzzle or self.solution or self.replay).position

    @property
    def judgement(self) -> Judgement | None:
        """Of the move that was played from the position shown."""
        cursor = self.replay.cursor
        return self.judgements[cursor] if cursor < len(self.judgements) else None

    @property
    def mistakes(self) -> list[int]:
        return [number for number, each in self.notable.items() if each.is_mistake]

    def mistake_beside(self, way: int) -> int | None:
        """The next mistake if `way` is 1, or the previous if it is -1."""
        cursor = self.replay.cursor
        return next((n for n in self.mistakes[::way] if (n - cursor) * way > 0), None)

    def update(self, now: float) -> float:
        if self.puzzle:
            self.puzzle.advance(self.helper)
        if self.solving:
            self._solve()
        progress = self.helper.want(jobs.review, self.record)
        for each in progress.results[len(self.judgements) :]:
            number = len(self.judgements)
            self.judgements.append(each)
            if each.cost or each.luck or not number:
                self.notable[number] = each
        self.finished = progress.finished
        if self.finished and not self._touched:
            turn = turning_point(self.notable, self.won)
            self.seek(self.replay.cursor if turn is None else turn)
        if self.playing and now >= self._next_step_at:
            shown = self.solution or self.replay
            shown.seek(shown.cursor + 1)
            self.playing, self._next_step_at = not shown.at_end, now + _STEP_SECONDS
        return self._next_step_at - now if self.playing else math.inf

    def seek(self, cursor: int) -> None:
        """It also ends a puzzle or a solution."""
        from_elsewhere = bool(self.puzzle or self.solution)
        self.puzzle = self.solution = self.no_solution = None
        self._touched, self.playing, self.solving = True, False, False
        self.replay.seek(cursor, from_elsewhere)

    def toggle_playing(self) -> None:
        if self.replay.at_end and not self.solution:
            self.seek(0)
        self._touched, self.playing = True, not self.playing

    def try_again(self, mistake: int) -> None:
        self.seek(mistake)
        self.puzzle = Puzzle(self.replay.position, self.judgements[mistake], self._events)

    def show_solution(self) -> None:
        self.seek(self.replay.cursor)
        self.solving = True

    def _solve(self) -> None:
        start = self.replay.position
        progress = self.helper.want(jobs.solve, start, LONG_SECONDS, SHORTENING_SECONDS, None)
        if not progress.finished:
            return
        self.solving, found = False, progress.last
        if found and (line := found.moves):
            self.solution = Replay(line, lambda n: apply_all(start, line[:n]), self._events, 0)
            self.playing = True
        else:
            self.no_solution = found.verdict if found else Verdict.UNKNOWN
