"""The state of a review: where the replay stands, and whether a puzzle or a show is on."""

from functools import partial

from solitaire.coach.answers import Hindsight, Judgement, deciding_move
from solitaire.core.verdict import Verdict
from solitaire.engine.position import Position
from solitaire.helper import jobs
from solitaire.helper.client import Helper
from solitaire.play.events import Events
from solitaire.play.game import Game
from solitaire.play.proofs import LONG_SECONDS, SHORTENING_SECONDS
from solitaire.play.review.findings import Findings
from solitaire.play.review.puzzle import Puzzle, Stage
from solitaire.play.review.replay import STEP_SECONDS, Line, Purpose, Replay, Show
from solitaire.play.review.trial import Trial
from solitaire.storage.saved_game import LOST


class Walkthrough(Trial):
    def __init__(self, game: Game, events: Events, helper: Helper) -> None:
        super().__init__(events, helper)
        self.won = game.position.won
        self.findings = Findings(game.record(), game.result == LOST and not self.won, helper)
        self.replay = Replay(self.findings.record.moves, game.position_after, events, game.moves)
        self.no_solution: Verdict | None = None
        self.hindsight: Hindsight | None = None
        self.answered: set[int] = set()  # The puzzles whose answers have been seen.
        self._touched = False  # Until the player steps, the review goes to the turning point.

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
        self._take_answers()
        if self.puzzle and self.puzzle.stage is Stage.SOLVED:
            self.answered.add(self.replay.cursor)
        self._explain_last_chance()
        self.findings.update()
        if self.awaited == self._arrive_at_last_chance and self.findings.chance:
            return 0
        if self.findings.finished and not self._touched:
            self.seek(self._turning_point())
            return 0
        return self._play_on(now)

    def _turning_point(self) -> int:
        """A won game opens at its end, and not at what it survived."""
        decided = None if self.won else deciding_move(self.findings.notable, self.findings.chance)
        stops = (decided, self.last_chance, self.replay.cursor)
        return next(stop for stop in stops if stop is not None)

    def _step(self) -> float:
        if self.show:
            return super()._step()
        self.replay.seek(self.replay.cursor + 1)
        self.playing = not self.replay.at_end
        return STEP_SECONDS

    def seek(self, cursor: int) -> None:
        """It also ends a puzzle or a show."""
        from_elsewhere = bool(self.puzzle or self.show)
        self._stop_showing()
        self.puzzle, self._touched = None, True
        self.replay.seek(cursor, from_elsewhere)

    def _stop_showing(self) -> None:
        super()._stop_showing()
        self.no_solution = None

    def toggle_playing(self) -> None:
        if self.replay.at_end and not self.show:
            self.seek(0)
        self._touched = True
        super().toggle_playing()

    # Puzzles

    def reveal(self) -> None:
        self.answered.add(self.replay.cursor)
        if self.puzzle:
            self._stop_showing()
            self.puzzle.give_up()

    def try_again(self, number: int) -> None:
        self.seek(number)
        self.puzzle = Puzzle(self.replay.position, self.findings.judgements[number], self._events)

    # Shows

    def show_why(self) -> None:
        """The played move fails, and then the better one works."""
        self.seek(self.replay.cursor)
        if self.judgement:
            self.answered.add(self.replay.cursor)
            self.awaited = partial(self._show_example, self.replay.position, self.judgement, True)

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
