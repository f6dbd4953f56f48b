"""The state of a review: where the replay stands, and whether a puzzle or a show is on."""

import math
from collections.abc import Callable
from functools import partial

from solitaire.coach.judgement import Example, Hindsight, Judgement, deciding_move
from solitaire.engine.position import Position
from solitaire.helper import jobs
from solitaire.helper.client import Helper
from solitaire.play.events import Events, Jumped
from solitaire.play.game import Game
from solitaire.play.proofs import LONG_SECONDS, SHORTENING_SECONDS
from solitaire.play.review.findings import Findings
from solitaire.play.review.puzzle import Puzzle, Stage
from solitaire.play.review.replay import SLOW_SECONDS, STEP_SECONDS, Line, Purpose, Replay, Show
from solitaire.solver.verdict import Verdict
from solitaire.storage.saved_game import LOST


class Walkthrough:
    def __init__(self, game: Game, events: Events, helper: Helper) -> None:
        self.won, self.helper, self._events = game.position.won, helper, events
        self.findings = Findings(game.record(), game.result == LOST and not self.won, helper)
        self.replay = Replay(self.findings.record.moves, game.position_after, events, game.moves)
        self.puzzle: Puzzle | None = None
        self.show: Show | None = None
        self.example: Example | None = None  # What is on show, unless that is a solution.
        self.no_solution: Verdict | None = None
        self.no_example = False
        self.hindsight: Hindsight | None = None
        self.answered: set[int] = set()  # The puzzles whose answers have been seen.
        self.playing = False
        # What the helper is working on for the player. It is called until it says that it is done.
        self.awaited: Callable[[], bool] | None = None
        self._touched = False  # Until the player steps, the review goes to the turning point.
        self._next_step_at: float | None = None

    @property
    def position(self) -> Position:
        return (self.show or self.puzzle or self.replay).position

    @property
    def judgement(self) -> Judgement | None:
        """Of the move that was played from the position shown."""
        judgements, cursor = self.findings.judgements, self.replay.cursor
        return judgements[cursor] if cursor < len(judgements) else None

    @property
    def unanswered(self) -> list[int]:
        return [number for number in self.findings.puzzles if number not in self.answered]

    @property
    def hides_answer(self) -> bool:
        """Until all is checked, any slip may turn out to be one of the puzzles."""
        cursor, judgement = self.replay.cursor, self.judgement
        may_be_puzzle = cursor in self.findings.puzzles or not self.findings.all_checked
        return (
            bool(judgement and judgement.better) and may_be_puzzle and cursor not in self.answered
        )

    @property
    def last_chance(self) -> int | None:
        """Where its mark stands. With no winnable position, that is the deal."""
        chance = self.findings.chance
        return chance and (chance.last_win or 0)

    def stop_beside(self, way: int) -> int | None:
        """The next mistake, puzzle or last chance if `way` is 1, or the previous if it is -1."""
        found = self.findings
        stops = {number for number, each in found.notable.items() if each.is_mistake}
        stops |= {*found.puzzles, *({self.last_chance or 0} if found.chance else ())}
        return next((n for n in sorted(stops)[::way] if (n - self.replay.cursor) * way > 0), None)

    def next_puzzle(self) -> int | None:
        """This one or the next that is unanswered, going round; or else the same among all."""
        cursor = self.replay.cursor + bool(self.puzzle)
        numbers = self.unanswered or ([] if self.puzzle else self.findings.puzzles)
        if not self.puzzle and self.judgement and self.judgement.better:
            return cursor
        return min(numbers, key=lambda number: (number < cursor, number), default=None)

    def update(self, now: float) -> float:
        if self.puzzle:
            self._advance(self.puzzle)
        if self.awaited and self.awaited():
            self.awaited = None
        self._explain_last_chance()
        self.findings.update()
        if self.awaited == self._arrive_at_last_chance and self.findings.chance:
            return 0
        if self.findings.finished and not self._touched:
            self.seek(self._turning_point())
            return 0
        return self._play_on(now) if self.playing else math.inf

    def _turning_point(self) -> int:
        """A won game opens at its end, and not at what it survived."""
        decided = None if self.won else deciding_move(self.findings.notable, self.findings.chance)
        stops = (decided, self.last_chance, self.replay.cursor)
        return next(stop for stop in stops if stop is not None)

    def _play_on(self, now: float) -> float:
        if self._next_step_at is None:
            self._next_step_at = now + (SLOW_SECONDS if self.example else 0)
        if now >= self._next_step_at:
            if self.show:
                self._next_step_at, self.playing = now + self.show.step(), not self.show.is_over
            else:
                self.replay.seek(self.replay.cursor + 1)
                self._next_step_at, self.playing = now + STEP_SECONDS, not self.replay.at_end
        return self._next_step_at - now if self.playing else math.inf

    def seek(self, cursor: int) -> None:
        """It also ends a puzzle or a show."""
        from_elsewhere = bool(self.puzzle or self.show)
        self._stop_showing()
        self.puzzle, self._touched = None, True
        self.replay.seek(cursor, from_elsewhere)

    def _stop_showing(self) -> None:
        self.show = self.example = self.no_solution = self.awaited = self._next_step_at = None
        self.playing = self.no_example = False

    def toggle_playing(self) -> None:
        if self.replay.at_end and not self.show:
            self.seek(0)
        self._touched, self.playing, self._next_step_at = True, not self.playing, None

    # Puzzles

    def reveal(self) -> None:
        self.answered.add(self.replay.cursor)
        if self.puzzle:
            self._stop_showing()
            self.puzzle.give_up()

    def try_again(self, number: int) -> None:
        self.seek(number)
        self.puzzle = Puzzle(self.replay.position, self.findings.judgements[number], self._events)

    def undo(self) -> None:
        """In a puzzle. It also ends the show of a wrong move."""
        if self.puzzle:
            was_showing = self.show is not None
            self._stop_showing()
            self.puzzle.undo()
            if was_showing:
                self._events.tell(Jumped(self.position))

    def _advance(self, puzzle: Puzzle) -> None:
        if puzzle.stage is Stage.JUDGING:
            self._stop_showing()
            puzzle.advance(self.helper)
            if puzzle.attempt and puzzle.attempt.better:
                self.awaited = partial(self._show_example, puzzle.position, puzzle.attempt, False)
        if puzzle.stage is Stage.SOLVED:
            self.answered.add(self.replay.cursor)

    # Shows

    def show_why(self) -> None:
        """The played move fails, and then the better one works."""
        self.seek(self.replay.cursor)
        if self.judgement:
            self.answered.add(self.replay.cursor)
            self.awaited = partial(self._show_example, self.replay.position, self.judgement, True)

    def _show_example(self, position: Position, mistake: Judgement, with_answer: bool) -> bool:
        progress = self.helper.want(jobs.example, position, mistake.move, mistake.better)
        if found := progress.last:
            lines = [Line(Purpose.FAILING, found.start, found.failing)]
            lines += [Line(Purpose.WINNING, found.start, found.winning)] * with_answer
            self.example, self.show, self.playing = found, Show(lines, self._events), True
            self._events.tell(Jumped(found.start))
        self.no_example = progress.finished and not found
        return bool(found) or progress.finished

    def show_solution(self) -> None:
        self.seek(self.replay.cursor)
        self.awaited = self._solve

    def _solve(self) -> bool:
        start = self.replay.position
        progress = self.helper.want(jobs.solve, start, LONG_SECONDS, SHORTENING_SECONDS, None)
        found = progress.last
        if progress.finished and found and found.moves:
            self.show = Show([Line(Purpose.SOLUTION, start, found.moves)], self._events)
            self.playing = True
        elif progress.finished:
            self.no_solution = found.verdict if found else Verdict.UNKNOWN
        return progress.finished

    # The last chance

    def go_to_last_chance(self) -> None:
        self.seek(self.replay.cursor)
        self.findings.chance_is_asked_for, self.awaited = True, self._arrive_at_last_chance

    def _arrive_at_last_chance(self) -> bool:
        if self.last_chance is not None:
            self.seek(self.last_chance)
            self.reveal()
        return self.last_chance is not None

    def _explain_last_chance(self) -> None:
        chance, cursor = self.findings.chance, self.replay.cursor
        if chance and chance.losing_move == cursor and not (self.hindsight or self.hides_answer):
            position, move = self.replay.position, self.replay.moves[cursor]
            self.hindsight = self.helper.want(jobs.explain, position, move, chance.line).last
