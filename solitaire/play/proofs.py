"""What the solver, which peeks, has proven about a game's positions, for "can still be won"."""

from typing import NamedTuple

from solitaire.core.verdict import Solution, Verdict
from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.helper import jobs
from solitaire.helper.client import Helper
from solitaire.play.game import Game

LONG_SECONDS = 8.0  # After this the search stops, however long the position stays on the table.
SHORTENING_SECONDS = 0.6


class _Note(NamedTuple):
    position: Position
    verdict: Verdict = Verdict.UNKNOWN
    line: tuple[Move, ...] = ()
    short: bool = False  # Whether the line is fit to be shown.
    seconds: float = 0  # The longest search that it has had.


class ProvenRange(NamedTuple):
    """Cursors into a game. What led to a winnable position was winnable; a lost one stays lost."""

    last_win: int  # -1 if none is proven.
    first_loss: int  # One past the end if none is proven.

    def verdict(self, cursor: int) -> Verdict:
        if cursor <= self.last_win:
            return Verdict.WINNABLE
        return Verdict.UNWINNABLE if cursor >= self.first_loss else Verdict.UNKNOWN


class Proofs:
    """Call `solution` in every frame for as long as it has no answer."""

    def __init__(self, helper: Helper) -> None:
        self._helper = helper
        self._game_id = ""
        self._notes: dict[int, _Note] = {}  # By cursor.
        self._nearby: tuple[Position, tuple[Move, ...]] | None = None

    def bounds(self, game: Game) -> ProvenRange:
        if game.id != self._game_id:
            self._game_id, self._notes, self._nearby = game.id, {}, None
        # A note goes with its branch of the game.
        self._notes = {
            cursor: note
            for cursor, note in self._notes.items()
            if cursor < len(game.positions) and game.positions[cursor] is note.position
        }
        last_win = len(game.steps) if game.positions[-1].won else -1
        for cursor, note in sorted(self._notes.items()):
            if note.verdict is Verdict.UNWINNABLE:
                return ProvenRange(last_win, cursor)
            if note.verdict is Verdict.WINNABLE:
                last_win = max(last_win, cursor)
        return ProvenRange(last_win, len(game.positions))

    def solution(self, game: Game) -> Solution | None:
        """The verdict on the game's position, with a short line. None while that is being found."""
        if game.position.won:
            return Solution(Verdict.WINNABLE)
        if self.bounds(game).first_loss <= game.cursor:
            return Solution(Verdict.UNWINNABLE)
        note = self._inherit(game)
        if note.short:
            self._nearby = note.position, note.line
        elif note.line or note.seconds < LONG_SECONDS:
            finished = self._search(game, game.cursor, LONG_SECONDS, SHORTENING_SECONDS)
            return self.solution(game) if finished else None
        return Solution(note.verdict, note.line)

    def _search(self, game: Game, cursor: int, seconds: float, shortening: float = 0) -> bool:
        """Notes what the helper has found so far. Says whether it has finished."""
        nearby = self._nearby if shortening else None
        note = self._note(game, cursor)
        progress = self._helper.want(jobs.solve, note.position, seconds, shortening, nearby)
        for verdict, line in progress.results:
            if verdict is not Verdict.UNKNOWN:
                note = note._replace(verdict=verdict, line=min(line, note.line or line, key=len))
        if progress.finished:
            short = note.short or bool(note.line and shortening)
            note = note._replace(short=short, seconds=max(note.seconds, seconds))
        self._notes[cursor] = note
        return progress.finished

    def _note(self, game: Game, cursor: int) -> _Note:
        return self._notes.get(cursor) or _Note(game.positions[cursor])

    def _inherit(self, game: Game) -> _Note:
        """While the player follows a line, the rest of it serves: so it cannot go in circles."""
        note = self._note(game, game.cursor)
        if game.cursor and not note.short:
            before, step = self._note(game, game.cursor - 1), game.steps[game.cursor - 1]
            if before.short and before.line[: len(step)] == step:
                note = _Note(game.position, Verdict.WINNABLE, before.line[len(step) :], short=True)
                self._notes[game.cursor] = note
        return note
