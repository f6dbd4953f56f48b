"""The state of a review: where the replay stands, and whether a puzzle or a solution is on."""

from solitaire.coach.judgement import Judgement, turning_point
from solitaire.engine.position import Position
from solitaire.engine.record import Record
from solitaire.helper import jobs
from solitaire.helper.client import Helper
from solitaire.play.events import Events, Undone
from solitaire.play.proofs import LONG_SECONDS, SHORTENING_SECONDS
from solitaire.play.review.replay import Puzzle, Replay
from solitaire.solver.verdict import Verdict

_STEP_SECONDS = 0.55


class Walkthrough:
    def __init__(self, record: Record, events: Events, helper: Helper) -> None:
        self.replay = Replay(record, events)
        self.replay.cursor = len(record.moves)
        self.judgements: list[Judgement] = []
        self.finished = False
        self.puzzle: Puzzle | None = None
        self.solving = False  # Whether the solver is looking for a way to win from here.
        self.solution: Replay | None = None
        self.no_solution: Verdict | None = None
        self.playing = False
        self._events, self._helper = events, helper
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
        return [number for number, each in enumerate(self.judgements) if each.is_mistake]

    def mistake_beside(self, way: int) -> int | None:
        """The next mistake if `way` is 1, or the previous if it is -1."""
        beyond = (
            number for number in self.mistakes[::way] if (number - self.replay.cursor) * way > 0
        )
        return next(beyond, None)

    def advance(self, now: float) -> None:
        if self.puzzle:
            self.puzzle.advance(self._helper)
        if self.solving:
            self._solve()
        progress = self._helper.want(jobs.review, self.replay.record)
        self.judgements, self.finished = progress.results, progress.finished
        if self.finished and not self._touched:
            turn = turning_point(self.judgements, self.replay.positions[-1].won)
            self.seek(self.replay.cursor if turn is None else turn)
        if self.playing and now >= self._next_step_at:
            shown = self.solution or self.replay
            shown.step_forward()
            self.playing, self._next_step_at = not shown.at_end, now + _STEP_SECONDS

    def seek(self, cursor: int) -> None:
        """It also ends a puzzle or a solution."""
        was_elsewhere = self.puzzle or self.solution
        self.puzzle = self.solution = self.no_solution = None
        self._touched, self.playing, self.solving = True, False, False
        if cursor == self.replay.cursor + 1 and not was_elsewhere:
            self.replay.step_forward()
        else:
            self.replay.seek(cursor)
        if was_elsewhere:
            self._events.tell(Undone(self.position))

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
        position, record, cursor = self.replay.position, self.replay.record, self.replay.cursor
        progress = self._helper.want(jobs.solve, position, LONG_SECONDS, SHORTENING_SECONDS, None)
        if not progress.finished:
            return
        self.solving, found = False, progress.last
        if found and found.moves:
            moves = record.moves[:cursor] + found.moves
            self.solution = Replay(record._replace(moves=moves), self._events)
            self.solution.cursor, self.playing = cursor, True
        else:
            self.no_solution = found.verdict if found else Verdict.UNKNOWN
