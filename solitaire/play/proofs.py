"""What the solver has proven about a game's positions, for the "can still be won" indicator.

The solver *peeks*: it sees the hidden cards. It runs in the *helper*, the game's second process.
A *step* is a move of the player's with the automatic moves after it. A game has a list of
positions, the deal and one for each step, and a *cursor* is an index into it. A *line* is a
sequence of moves.
"""

from typing import NamedTuple

from solitaire.core.verdict import Solution, Verdict
from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.helper import jobs
from solitaire.helper.client import Helper
from solitaire.play.game import Game

MAX_SEARCH_SECONDS = 8.0  # The longest search of one position, however long it stays on the table.
SHORTENING_SECONDS = 0.6  # The solver's time to shorten a winning line that the player will see.
_NO_SHORTENING = 0.0  # The indicator shows only the verdict, so any winning line will do.


class _SolverAnswer(NamedTuple):
    """What the solver found for one position. The verdict is UNKNOWN if it ran out of time."""

    position: Position
    verdict: Verdict
    line: tuple[Move, ...]  # The moves that win from there. Empty unless it is winnable.


class ProvenRange(NamedTuple):
    """Which of a game's positions are proven winnable, and which lost.

    Two cursors say it all: whatever led to a winnable position was winnable too, and whatever
    follows a lost one is lost.
    """

    last_win: int  # The cursor of the last position that is proven winnable, or -1 if none is.
    first_loss: int  # That of the first that is proven lost, or one past the end if none is.

    def verdict(self, cursor: int) -> Verdict:
        if cursor <= self.last_win:
            return Verdict.WINNABLE
        return Verdict.UNWINNABLE if cursor >= self.first_loss else Verdict.UNKNOWN


class Proofs:
    """Remembers the solver's results for one game, so that Undo and Redo repeat no search.

    A result is dropped once another game is asked about, or a new move replaces its position.
    """

    def __init__(self, helper: Helper) -> None:
        self._helper = helper
        self._game_id = ""
        self._results: dict[int, _SolverAnswer] = {}  # By cursor.
        # The position last answered as winnable, and its line. The solver first tries to adapt that
        # line, which is quick and can keep a proof that a new search would not find in time.
        self._last_win: tuple[Position, tuple[Move, ...]] | None = None

    def bounds(self, game: Game) -> ProvenRange:
        """Return what has been proven so far, without starting a search."""
        self._forget_stale_results(game)
        last_win = len(game.steps) if game.positions[-1].won else -1
        for cursor, result in sorted(self._results.items()):
            if result.verdict is Verdict.UNWINNABLE:
                return ProvenRange(last_win, cursor)
            if result.verdict is Verdict.WINNABLE:
                last_win = max(last_win, cursor)
        return ProvenRange(last_win, len(game.positions))

    def solution(self, game: Game) -> Solution | None:
        """Return the solver's answer for the game's position, or None while it is searching.

        Call this in every frame until it answers: the helper drops a job that is not asked for.
        """
        if game.position.won:
            return Solution(Verdict.WINNABLE)
        if self.bounds(game).first_loss <= game.cursor:
            return Solution(Verdict.UNWINNABLE)
        result = self._results.get(game.cursor) or self._rest_of_line(game) or self._search(game)
        if result is None:
            return None
        self._results[game.cursor] = result
        if result.line:
            self._last_win = result.position, result.line
        return Solution(result.verdict, result.line)

    def _forget_stale_results(self, game: Game) -> None:
        """Drop the results for another game, and for positions that a new move has replaced."""
        if game.id != self._game_id:
            self._game_id = game.id
            self._results = {}
            self._last_win = None
        self._results = {
            cursor: result
            for cursor, result in self._results.items()
            if cursor < len(game.positions) and game.positions[cursor] is result.position
        }

    def _rest_of_line(self, game: Game) -> _SolverAnswer | None:
        """If the last step followed a known winning line, return the rest of that line."""
        before = self._results.get(game.cursor - 1)
        if before is None:
            return None
        step = game.steps[game.cursor - 1]
        if before.line[: len(step)] != step:
            return None
        return _SolverAnswer(game.position, Verdict.WINNABLE, before.line[len(step) :])

    def _search(self, game: Game) -> _SolverAnswer | None:
        """Ask the helper to solve the game's position. Return None until it has finished."""
        progress = self._helper.want(
            jobs.solve, game.position, MAX_SEARCH_SECONDS, _NO_SHORTENING, self._last_win
        )
        if not progress.finished:
            return None
        verdict, line = progress.last or Solution(Verdict.UNKNOWN)
        return _SolverAnswer(game.position, verdict, line)
