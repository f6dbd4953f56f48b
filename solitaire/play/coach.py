"""What is known about the positions of a game, and what to ask the solver next."""

from typing import NamedTuple

from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.play.game import Game
from solitaire.solver.verdict import Solution, Verdict
from solitaire.solver.worker import Answer, Question, Worker

LONG_SECONDS = 8.0  # After this the search stops, however long the position stays on the table.
PROBE_SECONDS = 1.5
SHORTENING_SECONDS = 0.6
_RETIRE_SECONDS = 20  # An idle worker gives its memory back.


class _Note(NamedTuple):
    position: Position  # Held, so that its id stays its own.
    verdict: Verdict = Verdict.UNKNOWN
    line: tuple[Move, ...] = ()
    short: bool = False  # Whether the line is fit to be a hint.
    seconds: float = 0  # The longest search that it has had.


class Bounds(NamedTuple):
    """Cursors into a game. What led to a winnable position was winnable; a lost one stays lost."""

    last_win: int  # -1 if none is proven.
    first_loss: int  # One past the end if none is proven.

    def verdict(self, cursor: int) -> Verdict:
        if cursor <= self.last_win:
            return Verdict.WINNABLE
        return Verdict.UNWINNABLE if cursor >= self.first_loss else Verdict.UNKNOWN


class Coach:
    """Each frame, call `study` or `survey` for what is wanted, and then `advance`."""

    def __init__(self) -> None:
        self._game_id = ""
        self._notes: dict[int, _Note] = {}
        self._worker: Worker | None = None
        self._asked: Question | None = None
        self._wanted: Question | None = None
        self._nearby: tuple[Position, tuple[Move, ...]] | None = None
        self._was_wanted = False
        self._last_busy = 0.0

    @property
    def busy(self) -> bool:
        """True until a frame has passed in which nothing was asked."""
        return self._was_wanted

    def close(self) -> None:
        if self._worker:
            self._worker.close()
        self._worker = self._asked = None

    def bounds(self, game: Game) -> Bounds:
        self._attend(game)
        last_win = len(game.steps) if game.positions[-1].won else -1
        for cursor, position in enumerate(game.positions):
            note = self._notes.get(id(position))
            if note and note.verdict is Verdict.UNWINNABLE:
                return Bounds(last_win, cursor)
            if note and note.verdict is Verdict.WINNABLE:
                last_win = max(last_win, cursor)
        return Bounds(last_win, len(game.positions))

    def study(self, game: Game) -> Solution | None:
        """The verdict on the game's position, with a short line. None while that is being found."""
        if game.position.won:
            return Solution(Verdict.WINNABLE)
        if self.bounds(game).first_loss <= game.cursor:
            return Solution(Verdict.UNWINNABLE)
        note = self._inherit(game)
        if note.short:
            self._nearby = note.position, note.line
        elif note.line or note.seconds < LONG_SECONDS:
            self._wanted = Question(game.position, LONG_SECONDS, SHORTENING_SECONDS, self._nearby)
            return None
        return Solution(note.verdict, note.line)

    def survey(self, game: Game, end: int) -> bool:
        """Narrows the bounds, up to the cursor `end`. Says whether that is finished."""
        low, high = self.bounds(game)
        between = range(low + 1, min(high, end + 1))
        if not between:
            return True
        tried = [cursor for cursor in between if self._note(game.positions[cursor]).seconds]
        if high > end and end not in tried:
            cursor, seconds = end, PROBE_SECONDS
        elif untried := (
            # An undecided position gives no direction, so each edge of the stretch is sought.
            range(between.start, tried[0]) or range(tried[-1] + 1, between.stop)
            if tried
            else between
        ):
            cursor, seconds = untried[len(untried) // 2], PROBE_SECONDS
        elif self._note(game.positions[low + 1]).seconds < LONG_SECONDS / 2:
            cursor, seconds = low + 1, LONG_SECONDS / 2
        else:
            return True
        self._wanted = Question(game.positions[cursor], seconds, 0)
        return False

    def advance(self, now: float) -> None:
        """A question that nobody has wanted since the last call is dropped, with its answer."""
        wanted, self._wanted = self._wanted, None
        self._was_wanted = wanted is not None
        if wanted:
            self._worker, self._last_busy = self._worker or Worker(), now
            asked = self._asked
            if not asked or asked.position is not wanted.position or asked[1:3] != wanted[1:3]:
                self._worker.ask(wanted)
                self._asked = wanted
            self._listen(self._worker, wanted)
        elif self._worker and self._asked:
            self._worker.cancel()
            self._asked = None
        elif now - self._last_busy > _RETIRE_SECONDS:
            self.close()

    def _listen(self, worker: Worker, question: Question) -> None:
        try:
            answer = worker.poll()
        except ChildProcessError:
            self.close()
            answer = Answer(Solution(Verdict.UNKNOWN), final=True)
        if answer is None:
            return
        (verdict, line), note = answer.solution, self._note(question.position)
        if verdict is not Verdict.UNKNOWN:
            note = note._replace(verdict=verdict, line=min(line, note.line or line, key=len))
        if answer.final:
            short = bool(note.line and question.shortening)
            note = note._replace(short=short, seconds=max(note.seconds, question.seconds))
            self._asked = None
        self._notes[id(note.position)] = note

    def _note(self, position: Position) -> _Note:
        return self._notes.get(id(position)) or _Note(position)

    def _inherit(self, game: Game) -> _Note:
        """While the player follows a line, the rest of it serves: so hints cannot go in circles."""
        note = self._note(game.position)
        if game.cursor and not note.short:
            before, step = self._note(game.positions[game.cursor - 1]), game.steps[game.cursor - 1]
            if before.short and before.line[: len(step)] == step:
                note = _Note(game.position, Verdict.WINNABLE, before.line[len(step) :], short=True)
                self._notes[id(note.position)] = note
        return note

    def _attend(self, game: Game) -> None:
        if game.id != self._game_id:
            self._game_id, self._notes, self._nearby = game.id, {}, None
        elif len(self._notes) > 2 * len(game.positions) + 50:  # Branches that were undone.
            kept = {id(position) for position in game.positions}
            self._notes = {key: note for key, note in self._notes.items() if key in kept}
