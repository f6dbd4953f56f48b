"""Reviewing: a game replayed on the table, with its odds, its mistakes and their puzzles."""

from functools import partial

from solitaire.engine.position import Position
from solitaire.engine.record import MOST_MOVES
from solitaire.play.game import Game
from solitaire.play.help import Help
from solitaire.play.review.puzzle import Puzzle, Stage
from solitaire.play.review.walkthrough import Walkthrough
from solitaire.play.session import Session
from solitaire.ui.commands import Commands
from solitaire.ui.geometry import Box
from solitaire.ui.modes import review_panel as parts
from solitaire.ui.modes.docked import TALL, Docked, Ways, button_row
from solitaire.ui.modes.review_remarks import at_last_chance, remarks
from solitaire.ui.panels.status_line import Readings
from solitaire.ui.platform.keys import Key
from solitaire.ui.table.spots import Arrow
from solitaire.ui.widgets.containers import Column, Grid, Row
from solitaire.ui.widgets.controls import Button, Look
from solitaire.ui.widgets.labels import Text
from solitaire.ui.widgets.node import Node
from solitaire.ui.widgets.paint import Paint
from solitaire.ui.widgets.tree import TABLE
from solitaire.words.habits import habit_name, habit_text
from solitaire.words.language import _
from solitaire.words.table import game_title

_TWO_COLUMNS = 560  # The width in units from which the graph and the comment stand side by side.


class Reviewing(Docked):
    first_focus = "graph"

    def __init__(
        self, session: Session, commands: Commands, ways: Ways, game: Game, opened_for: str = ""
    ) -> None:
        """If it is `opened_for` a command that peeks, it goes through the game as that stands."""
        super().__init__(session, commands, ways.back)
        shown = game if opened_for else game.as_judged()
        self.review = review = Walkthrough(shown, self.events, session.helper)
        self._game, self._ways, self._focus = game, ways, ways.focus
        self._only_for_solution = opened_for == "show"
        self._seeks_last_chance = False
        session.note_help(Help.REVIEW, game)
        commands.bind("undo", review.undo, lambda: bool(review.puzzle and review.puzzle.can_undo))
        commands.bind("rewind", self._go_to_last_chance, lambda: not review.won)
        commands.bind("show", self._show_solution, lambda: not review.replay.position.won)

    @property
    def position(self) -> Position:
        return self.review.position

    @property
    def playable(self) -> Puzzle | None:
        puzzle = self.review.puzzle
        return puzzle if puzzle and puzzle.open and not self.review.show else None

    def readings(self) -> Readings:
        return {"title": (game_title(*self._game.deal), "text")}

    def arrows(self) -> tuple[Arrow, ...]:
        review, judgement = self.review, self.review.judgement
        if review.puzzle and review.puzzle.unplayed:
            return (Arrow(review.puzzle.unplayed, "good"),)
        hidden = review.puzzle and review.puzzle.stage is not Stage.GIVEN_UP
        if judgement is None or hidden or review.show or review.playing:
            return ()
        if review.hides_answer:
            return (Arrow(judgement.move, "bad"),)
        better = judgement.better
        if review.hindsight and at_last_chance(review):
            better = review.hindsight.rescue
        if not better:
            return (Arrow(judgement.move, "accent"),)
        return Arrow(judgement.move, "bad"), Arrow(better[0], "good")

    def update(self, now: float) -> float:
        review, seconds = self.review, self.review.update(now)
        if self._seeks_last_chance and not review.awaited:
            self._seeks_last_chance = False
            self._focus.move("take_over", True)
        replaying = review.playing and not review.show
        settled = review.findings.finished or review.findings.checked_at(review.replay.cursor)
        if not (replaying or review.awaited) and (settled or review.show or review.no_solution):
            self._speak(remarks(review))
        return seconds

    def panel(self, paint: Paint, dock: Box) -> Node:
        review, title = self.review, _("Try again") if self.review.puzzle else _("Review")
        head, actions, is_low = self._head(title), self._actions(), dock.h < paint.px(TALL)
        foot = actions if is_low and dock.w < paint.px(_TWO_COLUMNS) else None
        said = Column(remarks(review), self._habit(), None if foot else actions, self._waste())
        graph, transport = parts.graph(review), parts.transport(review)
        summary, moves = parts.summary(review), parts.move_list(review)
        if review.puzzle or review.show:
            body = Column(head, said, gap=2)
        elif dock.w >= paint.px(_TWO_COLUMNS):
            left = Column(head, Column(graph, transport, gap=4), gap=0)
            body = Column(Grid(left, Column(said, summary), columns=2, gap=18), moves)
        elif is_low:
            body = Column(Column(head, transport, gap=2), said, graph, summary, moves, gap=6)
        else:
            body = Column(head, Column(graph, transport, gap=4), said, summary, moves)
        return self._sheet(paint, dock, "review", title, body, foot)

    def _habit(self) -> Node | None:
        """Like the rest of a puzzle's answer, it stays hidden until that has been asked for."""
        review = self.review
        habit = review.judgement and review.judgement.habit_to_learn
        if (
            not habit
            or review.hides_answer
            or review.show
            or (review.puzzle and review.puzzle.open)
        ):
            return None
        lesson = Button("lesson", _("Lesson"), partial(self._ways.learn, self._game.variant, habit))
        lesson.size, lesson.padding, lesson.hint = 13, 8, habit_text(habit)
        name = Text(_("Habit: {habit}", habit=habit_name(habit)), 13, "accent", id="remark/habit")
        return Row(name.growing(120), lesson)

    def _actions(self) -> Node:
        review = self.review
        if review.puzzle:
            buttons = self._puzzle_buttons(review.puzzle)
        elif review.show:
            label = _("Pause") if review.playing else _("Play on")
            toggle = None if review.show.is_over else review.toggle_playing
            buttons = [Button("pause", label, toggle), self._back_button()]
        else:
            buttons = self._review_buttons()
        return button_row(buttons)

    def _back_button(self) -> Button:
        label = _("Back to the game") if self._only_for_solution else _("Back to the review")
        return Button("back", label, self._back)

    def _puzzle_buttons(self, puzzle: Puzzle) -> list[Button]:
        review, following = self.review, self.review.next_puzzle()
        if puzzle.open or puzzle.stage is Stage.JUDGING:
            look = Look.PRIMARY if puzzle.stage is Stage.WRONG else Look.PLAIN
            undo = Button("undo", _("Undo"), self.commands.action("undo"), look)
            return [
                undo,
                Button("answer", _("Show the answer"), review.reveal),
                self._back_button(),
            ]
        buttons = [Button("why", _("Show why"), review.show_why), self._back_button()]
        if following is not None:
            onward = partial(self._try_again, following)
            buttons.insert(0, Button("retry", _("Next decision"), onward, Look.PRIMARY))
        return buttons

    def _review_buttons(self) -> list[Button]:
        review, judgement = self.review, self.review.judgement
        number, rewinds = review.next_puzzle(), at_last_chance(review) and not review.hides_answer
        retry = None if number is None else partial(self._try_again, number)
        take_over = None if review.position.won else self._take_over
        if review.hides_answer:
            third = Button("answer", _("Show the answer"), review.reveal)
        elif judgement and judgement.better:
            third = Button("why", _("Show why"), review.show_why)
        else:
            third = Button("solution", _("Show me (peeks)"), self.commands.action("show"))
        return [
            Button("retry", _("Try again"), retry, Look.PLAIN if rewinds else Look.PRIMARY),
            third,
            Button(
                "take_over", _("Play from here"), take_over, Look.PRIMARY if rewinds else Look.PLAIN
            ),
        ]

    def _try_again(self, number: int) -> None:
        self.review.try_again(number)
        self._focus.move(TABLE)

    def _back(self) -> None:
        if self._only_for_solution:
            self._close()
        else:
            self.review.seek(self.review.replay.cursor)
            self._focus.move("graph", self._focus.visible)

    def _show_solution(self) -> None:
        self._session.note_help(Help.SOLUTION, self._game)
        self.review.show_solution()

    def _go_to_last_chance(self) -> None:
        self._session.note_help(Help.REWIND, self._game)
        self._seeks_last_chance = True
        self.review.go_to_last_chance()

    def _take_over(self) -> None:
        replay = self.review.replay
        self._ways.to_table()
        self._session.play_from(self._game, replay.moves[: replay.cursor])

    def key(self, key: Key) -> bool:
        review = self.review
        if key.name == "escape" and not key.repeated:
            (self._back if review.puzzle or review.show else self._close)()
        elif key.name == "space" and (review.show or not review.puzzle):
            if not key.repeated:
                review.toggle_playing()
        elif key.name in ("left", "right", "home", "end") and (review.show or not review.puzzle):
            way = {"left": -1, "right": 1, "home": -MOST_MOVES, "end": MOST_MOVES}
            self.wheel(way[key.name])
        elif key.name in ("up", "down") and not review.puzzle:
            stop = review.stop_beside(-1 if key.name == "up" else 1)
            review.seek(review.replay.cursor if stop is None else stop)
        else:
            return False
        return True

    def wheel(self, lines: int) -> None:
        review = self.review
        if review.show:
            review.step_show(lines)
        elif not review.puzzle:
            review.seek(review.replay.cursor + lines)
