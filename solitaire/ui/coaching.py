"""The coach at the table: the indicator, hints, the rewind and "Show me"."""

from enum import Enum, auto
from functools import partial
from typing import TYPE_CHECKING

from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.play import advice
from solitaire.play.coach import Coach
from solitaire.solver.verdict import Solution, Verdict
from solitaire.ui.notice import Notice
from solitaire.ui.table import Arrow

if TYPE_CHECKING:
    from solitaire.ui.shell import Shell

_GUESS_AFTER_SECONDS = 2.0
_PLAY_IT = "Play it"


class Task(Enum):
    HINT = auto()
    SEEK_LAST_CHANCE = auto()
    EXPLAIN_LAST_CHANCE = auto()
    SHOW = auto()


class Coaching:
    """Whatever it says is about one position, and goes when that position does."""

    def __init__(self, shell: "Shell") -> None:
        self.coach = Coach()
        self.task: Task | None = None
        self.notice: Notice | None = None
        self.arrows: list[Arrow] = []
        self.indication: Verdict | None = None  # None while still thinking.
        self._shell, self._session = shell, shell.session
        self._position: Position | None = None
        self._since = 0.0
        self._rewound_from = 0

    @property
    def busy(self) -> bool:
        """Whether it may have more to show without any input."""
        return self.task is not None or self.coach.busy

    def start(self, task: Task) -> None:
        self.stop()
        self.task, self._position, self._since = task, self._session.position, self._shell.now

    def stop(self) -> None:
        self.task, self.notice, self.arrows = None, None, []

    def follow(self) -> None:
        if self._position is not self._session.position or self._shell.dialog:
            self.stop()

    def advance(self) -> None:
        session = self._session
        if session.settings.indicator and not (self._shell.dialog and self._shell.dialog.game):
            self._indicate()
        if self.task is Task.SEEK_LAST_CHANCE:
            self._seek()
        if self.task and self.task is not Task.SEEK_LAST_CHANCE:
            solution = self.coach.study(session.game)
            steps = {Task.HINT: self._hint, Task.SHOW: self._show}
            steps.get(self.task, self._explain)(solution)
        self.coach.advance(self._shell.now)

    def _indicate(self) -> None:
        game = self._session.game
        settled = self.coach.study(game) is not None
        verdict = self.coach.bounds(game).verdict(game.cursor)
        self.indication = verdict if settled or verdict is not Verdict.UNKNOWN else None
        if verdict is not Verdict.UNKNOWN and not game.position.won:
            self._session.note_help("indicator")

    def _tell(self, title: str, text: str, commands: dict[str, str] | None = None) -> None:
        self.notice = Notice(title, text, self._shell.actions(commands or {}), self.stop)

    def _point(self, move: Move, title: str, text: str, proven: bool) -> None:
        theme = self._shell.paint.theme
        self._session.note_help("hint")
        self.arrows = [Arrow(move, theme.good if proven else theme.accent)]
        actions = {"Show me": partial(self.start, Task.SHOW)} if proven else {}
        actions[_PLAY_IT] = partial(self._session.play, move)
        self.notice = Notice(title, text, actions, self.stop)
        self._shell.notice_focus = _PLAY_IT

    def _hint(self, solution: Solution | None) -> None:
        position = self._session.position
        if solution is None:
            if self._shell.now - self._since < _GUESS_AFTER_SECONDS:
                self._tell("Thinking…", f"Looking for a way to win. {advice.SEES_ALL}")
            elif not self.arrows:
                self._guess("The search has no answer yet, and goes on.")
            return
        self.stop()
        if solution.moves:
            move = solution.moves[0]
            title = advice.describe(position, move)
            text = advice.purpose(position, solution.moves)
            text += f" Moves to the win: {len(solution.moves)}."
            self._point(
                move, title[0].upper() + title[1:], f"{text} {advice.SEES_ALL}", proven=True
            )
        elif solution.verdict is Verdict.UNWINNABLE:
            self._session.note_help("hint")
            text = f"It is proven: no sequence of moves wins from here. {advice.SEES_ALL}"
            self._tell("This position cannot be won", text, {"Back to my last chance": "rewind"})
        else:
            self._guess("The search found neither a win nor a proof of a loss.")

    def _guess(self, why: str) -> None:
        from solitaire.solver.players import sensible_move  # Late: it brings the whole model.

        position = self._session.position
        if move := sensible_move(position):
            self._point(move, f"A guess: {advice.describe(position, move)}", why, proven=False)
        else:
            self._tell("No hint", f"{why} There may still be a way to win.")

    def _show(self, solution: Solution | None) -> None:
        if solution is None or not solution.moves:
            self._hint(solution)
            return
        self.arrows = []
        text = f"Moves to go: {len(solution.moves)}. Any key or click stops it."
        self.notice = Notice("Playing the solution", text, {"Stop": self.stop}, self.stop)
        if self._shell.now - self._since >= 0.2 + 1.5 * self._shell.table.motion.seconds:
            self._session.note_help("hint")
            self._session.play_all(solution.moves[:1])
            self._position, self._since = self._session.position, self._shell.now
            if self._position.won:
                self.stop()

    def _seek(self) -> None:
        game = self._session.game
        if not self.coach.survey(game, game.cursor):
            self._tell("Looking for your last chance…", advice.SEES_ALL)
            return
        self.stop()
        last_win, first_loss = self.coach.bounds(game)
        if last_win >= game.cursor:
            self._session.note_help("rewind")
            self._tell(
                "This game can still be won", "There is nothing to take back.", {"Hint": "hint"}
            )
        elif first_loss == 0:
            text = "It is proven: no way of playing it wins. It was not your doing."
            self._tell("This deal could never be won", text, {"New deal": "new"})
        elif last_win < 0:
            text = "The coach could not prove any earlier position winnable, though one may be."
            self._tell("No last chance found", text, {"Restart": "restart"})
        else:
            self._rewound_from = game.cursor
            self._session.rewind_to(last_win)
            self.start(Task.EXPLAIN_LAST_CHANCE)

    def _explain(self, solution: Solution | None) -> None:
        game, theme = self._session.game, self._shell.paint.theme
        bounds = self.coach.bounds(game)
        winner = solution.moves[0] if solution and solution.moves else None
        blamed = bounds.first_loss == game.cursor + 1
        self.arrows = [Arrow(game.steps[game.cursor][0], theme.bad)] if blamed else []
        self.arrows += [Arrow(winner, theme.good)] if winner else []
        words = advice.last_chance(game, bounds, self._rewound_from, winner)
        self._tell(*words, {"Redo": "redo", "Show me": "show"})
        if solution:
            self.task = None
