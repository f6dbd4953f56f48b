"""Reviewing: a game replayed on the table, with its odds, its mistakes and their puzzles."""

from functools import partial

from solitaire.coach.judgement import Label
from solitaire.engine.position import Position
from solitaire.play.events import Events, Said
from solitaire.play.game import Game
from solitaire.play.help import Help
from solitaire.play.review.replay import Puzzle, Stage
from solitaire.play.review.walkthrough import Walkthrough
from solitaire.play.session import Session
from solitaire.ui.commands import Commands
from solitaire.ui.dialogs.base import title_row
from solitaire.ui.geometry import Box
from solitaire.ui.modes import review_panel as parts
from solitaire.ui.modes.base import Mode, Modes
from solitaire.ui.panels.status_line import Readings
from solitaire.ui.platform.keys import Key
from solitaire.ui.table.spots import Arrow
from solitaire.ui.widgets.containers import Column, Grid, Row, Scrolled
from solitaire.ui.widgets.controls import Button, Look
from solitaire.ui.widgets.node import Node, Role
from solitaire.ui.widgets.paint import Paint
from solitaire.ui.widgets.sheet import Sheet
from solitaire.ui.widgets.tree import TABLE
from solitaire.words.language import _, as_sentences
from solitaire.words.table import game_title

_TWO_COLUMNS = 560  # The width in units from which the graph and the comment stand side by side.
_TALL = 330  # In a lower panel, the comment comes before the graph.


class Reviewing(Mode):
    first_focus = "graph"
    has_panel = True

    def __init__(self, modes: Modes, session: Session, commands: Commands, game: Game) -> None:
        self.events, self.commands = Events(), commands
        self.review = Walkthrough(game.as_judged(), self.events, session.helper)
        self._session, self._game, self._focus = session, game, modes.focus
        self._close = partial(modes.enter, modes.current)
        self._scrolled, self._spoken = Scrolled(), ""
        session.note_help(Help.REVIEW, game)

    @property
    def position(self) -> Position:
        return self.review.position

    @property
    def playable(self) -> Puzzle | None:
        puzzle = self.review.puzzle
        return puzzle if puzzle and puzzle.open else None

    def readings(self) -> Readings:
        return {"title": (game_title(*self._game.deal), "text")}

    def arrows(self) -> tuple[Arrow, ...]:
        review, judgement = self.review, self.review.judgement
        hidden = review.puzzle and review.puzzle.stage is not Stage.GIVEN_UP
        if judgement is None or hidden or review.solution or review.playing:
            return ()
        if judgement.label is Label.GOOD:
            return (Arrow(judgement.move, "accent"),)
        return Arrow(judgement.move, "bad"), Arrow(judgement.better[0], "good")

    def update(self, now: float) -> float:
        review, seconds = self.review, self.review.update(now)
        if not review.playing and (review.finished or review.judgement):
            spoken = as_sentences(node.label for node in parts.remarks(review).walk())
            if spoken != self._spoken:
                self._spoken = spoken
                self.events.tell(Said(spoken, spoken_only=True))
        return seconds

    def panel(self, paint: Paint, dock: Box) -> Node:
        review, area = self.review, dock.grown(-paint.px(5))
        title = _("Try again") if review.puzzle else _("Review")
        head = title_row(title, 17, self._close)
        remarks = Column(parts.remarks(review), self._actions())
        graph, transport = parts.graph(review), parts.transport(review)
        summary, moves = parts.summary(review), parts.move_list(review)
        if review.puzzle:
            body = Column(head, remarks, gap=2)
        elif area.w >= paint.px(_TWO_COLUMNS):
            left = Column(head, Column(graph, transport, gap=4), gap=0)
            body = Column(Grid(left, Column(remarks, summary), columns=2, gap=18), moves)
        elif area.h >= paint.px(_TALL):
            body = Column(head, Column(graph, transport, gap=4), remarks, summary, moves)
        else:
            body = Column(head, transport, remarks, graph, summary, moves)
        sheet = Sheet(body, self._scrolled, margin=8).named("dialog/review", Role.DIALOG, title)
        sheet.fit(paint, area.w, area.h, filled=True)
        sheet.place(area)
        return sheet

    def _actions(self) -> Node:
        review = self.review
        back = Button("back", _("Back to the review"), self._back)
        following = review.mistake_beside(1)
        if review.puzzle and review.puzzle.open:
            buttons = [Button("answer", _("Show the answer"), review.puzzle.give_up), back]
        elif review.puzzle and following is not None:
            onward = partial(self._try_again, following)
            buttons = [Button("retry", _("Next mistake"), onward, Look.PRIMARY), back]
        elif review.puzzle or review.solution:
            buttons = [back]
        else:
            here = review.replay.cursor
            mistake = here if here in review.mistakes else next(iter(review.mistakes), None)
            retry = None if mistake is None else partial(self._try_again, mistake)
            going = not review.position.won
            buttons = [
                Button("retry", _("Try again"), retry, Look.PRIMARY),
                Button("take_over", _("Play from here"), self._take_over if going else None),
                Button("solution", _("Show me (peeks)"), self._show_solution if going else None),
            ]
        for button in buttons:
            button.size, button.padding = 13, 8
        return Row(*buttons, gap=5)

    def _try_again(self, mistake: int) -> None:
        self.review.try_again(mistake)
        self._focus.move(TABLE)

    def _back(self) -> None:
        self.review.seek(self.review.replay.cursor)
        self._focus.move("graph", self._focus.visible)

    def _show_solution(self) -> None:
        self._session.note_help(Help.SOLUTION, self._game)
        self.review.show_solution()

    def _take_over(self) -> None:
        replay = self.review.replay
        self._close()
        self._session.play_from(self._game, replay.moves[: replay.cursor])

    def key(self, key: Key) -> bool:
        review, cursor = self.review, self.review.replay.cursor
        if key.name == "escape" and not key.repeated:
            (self._back if review.puzzle or review.solution else self._close)()
            return True
        if review.puzzle:
            return False
        goals = {"left": cursor - 1, "right": cursor + 1, "home": 0}
        goals |= {"end": len(review.replay.moves)}
        for name, way in (("up", -1), ("down", 1)):
            mistake = review.mistake_beside(way)
            goals[name] = cursor if mistake is None else mistake
        if key.name in goals:
            review.seek(goals[key.name])
        elif key.name == "space" and not key.repeated:
            review.toggle_playing()
        return key.name in (*goals, "space")

    def wheel(self, lines: int) -> None:
        if not self.review.puzzle:
            self.review.seek(self.review.replay.cursor + lines)
