"""Reviewing: a game's report card, with the moments that matter shown on the table."""

from functools import partial

from solitaire.coach.answers import Judgement
from solitaire.engine.position import Position
from solitaire.engine.record import MOST_MOVES, Record
from solitaire.play.game import Game
from solitaire.play.help import PEEKS, Help
from solitaire.play.review.attempt import Attempt, Stage
from solitaire.play.review.peeks import ShownLastChance, ShownSolution
from solitaire.play.review.walkthrough import Walkthrough
from solitaire.play.session import Session
from solitaire.storage.saved_game import FRESH, OPEN
from solitaire.ui import costs
from solitaire.ui.commands import Commands
from solitaire.ui.dialogs.interruptions import PeekQuestion
from solitaire.ui.geometry import Box
from solitaire.ui.modes import review_panel as parts
from solitaire.ui.modes.docked import TALL, Docked, Ways, button_row
from solitaire.ui.modes.remarks import MAIN, story_buttons, story_highlights
from solitaire.ui.modes.review_remarks import remarks
from solitaire.ui.panels.status_line import Readings
from solitaire.ui.platform.keys import Key
from solitaire.ui.table.spots import Arrow, Highlight
from solitaire.ui.widgets.containers import Column, Grid, Padded
from solitaire.ui.widgets.controls import Button, Look
from solitaire.ui.widgets.node import Action, Node
from solitaire.ui.widgets.paint import Paint
from solitaire.ui.widgets.tree import TABLE
from solitaire.words.habits import habit_text
from solitaire.words.language import _
from solitaire.words.table import game_title

_TWO_COLUMNS = 560  # The width in units from which the report and the moment stand side by side.
_STEPS = {"left": -1, "right": 1, "home": -MOST_MOVES, "end": MOST_MOVES}


class Reviewing(Docked):
    first_focus = MAIN
    panel_size = 360, 250

    def __init__(
        self, session: Session, commands: Commands, ways: Ways, game: Game, opened_for: str = ""
    ) -> None:
        """If it is `opened_for` a command that peeks, it goes through the game as that stands."""
        super().__init__(session, commands, ways.back)
        shown = game if opened_for else game.as_judged()
        self.review = review = Walkthrough(shown, self.events, session.helper)
        self._game, self._ways, self._focus = game, ways, ways.focus
        self._only_for_solution = opened_for == "show"
        self._may_peek = bool(opened_for)  # The player has agreed to it.
        self._lists_moves = False
        self._focus_wanted_for: object = None
        session.note_help(Help.REVIEW, game)
        commands.bind("undo", review.undo, lambda: bool(review.attempt and review.attempt.can_undo))
        rewind = partial(self._peek, Help.REWIND, review.show_last_chance)
        commands.bind("rewind", rewind, lambda: not review.won)
        show = partial(self._peek, Help.SOLUTION, review.show_solution)
        commands.bind("show", show, lambda: not review.replay.position.won)

    @property
    def position(self) -> Position:
        return self.review.position

    @property
    def playable(self) -> Attempt | None:
        return self.review.attempt if self.review.takes_moves else None

    def record(self) -> Record:
        record = self.review.findings.record
        return record._replace(moves=record.moves[: self.review.replay.cursor])

    def readings(self) -> Readings:
        return {"title": (f"{game_title(*self._game.deal)} · {_('Review')}", "text")}

    @property
    def _mistake(self) -> Judgement | None:
        """The worse move of the moment on show: the one played, or at a best find the trap."""
        review, conclusion = self.review, self.review.findings.conclusion
        if review.judgement and review.judgement.better:
            return review.judgement
        is_key = conclusion and conclusion.key == review.replay.cursor
        return conclusion.passed_over if conclusion and is_key else None

    def arrows(self) -> tuple[Arrow, ...]:
        review, conclusion, cursor = (
            self.review,
            self.review.findings.conclusion,
            self.review.replay.cursor,
        )
        if review.story or review.replay.playing or review.replay.at_end or review.is_opening:
            return ()
        if review.attempt and review.attempt.stage is not Stage.GIVEN_UP:
            return (Arrow(review.attempt.unplayed, "good"),) if review.attempt.unplayed else ()
        played = review.replay.moves[cursor]
        if review.peek:
            chance = review.peek.chance if isinstance(review.peek, ShownLastChance) else None
            rescue = chance.rescue if chance else ()
            return (Arrow(played, "bad"), Arrow(rescue[0], "good")) if rescue else ()
        if mistake := self._mistake:
            return Arrow(mistake.move, "bad"), Arrow(mistake.better[0], "good")
        if conclusion and conclusion.key == cursor and conclusion.winning_guess:
            return Arrow(played, "bad"), Arrow(conclusion.winning_guess, "good")
        return (Arrow(played, "spoken"),)

    def highlights(self) -> tuple[Highlight, ...]:
        review = self.review
        if review.replay.playing or (review.attempt and review.attempt.stage is Stage.ASKING):
            return ()
        if review.story:
            return self._spoken_of(remarks(review), story_highlights(review.story))
        conclusion = review.findings.conclusion
        if conclusion and review.shows_a_moment and review.replay.at_end:
            return tuple(Highlight(card, "bad", peeks=True) for card in conclusion.trapped)
        return self._spoken_of(remarks(review))

    def update(self, now: float) -> float:
        review, seconds = self.review, self.review.update(now)
        self._follow_with_focus()
        is_settled = review.findings.conclusion or not review.shows_a_moment
        is_checked = review.findings.checked_at(review.replay.cursor) and not review.is_opening
        if (is_settled or is_checked) and not review.replay.playing:
            self._speak(
                remarks(review),
                opening=Column(parts.headline(review), parts.counts(review))
                if review.findings.conclusion
                else None,
            )
        return seconds

    def _follow_with_focus(self) -> None:
        """It goes to the cards while they can be played, and otherwise to the way on."""
        review = self.review
        shown = TABLE if review.takes_moves else review.story or review.attempt or review.peek
        if shown != self._focus_wanted_for:
            self._focus_wanted_for, self._scrolled.offset = shown, 0
            self._focus.move(TABLE if review.takes_moves else MAIN, self._focus.visible)

    # The panel

    def panel(self, paint: Paint, dock: Box) -> Node:
        review, is_low = self.review, dock.h < paint.px(TALL)
        foot = button_row(self._main_buttons(), across=1)
        if not review.shows_a_moment:
            head = self._head(_("Try again") if review.attempt else _("Review"))
            body = Column(head, remarks(review), self._waste(), gap=4)
            return self._sheet(paint, dock, "review", _("Review"), body, foot)
        head = self._head(parts.headline(review))
        report = Column(parts.counts(review), parts.graph(review), gap=4)
        moment = Padded(remarks(review, in_brief=self._lists_moves), 10, 8, tile=True)
        rest = Column(moment, button_row(self._moment_buttons()), self._waste(), gap=6)
        if self._lists_moves:
            report = Column(
                parts.graph(review), parts.transport(review), parts.move_list(review), gap=4
            )
        if dock.w >= paint.px(_TWO_COLUMNS):
            columns = Grid(Column(head, report, foot, gap=4), rest, columns=2, gap=18)
            return self._sheet(paint, dock, "review", _("Review"), columns, None)
        moment_first = is_low and not self._lists_moves
        body = Column(head, *((rest, report) if moment_first else (report, rest)), gap=6)
        return self._sheet(paint, dock, "review", _("Review"), body, foot)

    def _moment_buttons(self) -> list[Button]:
        review, mistake = self.review, self._mistake
        take_over = self._take_over_button("take_over", not review.position.won)
        if self._lists_moves:
            return [*map(self._command_button, ("rewind", "show")), take_over]
        if review.is_opening:
            return []
        conclusion = review.findings.conclusion
        first_loss = conclusion.first_loss if conclusion else None
        if mistake is None and first_loss is not None and first_loss <= review.replay.cursor:
            return [take_over]  # From here there is no solution to show.
        if mistake is None:
            return [self._command_button("show"), take_over]
        buttons = [Button("why", _("Show why"), partial(review.show_why, mistake))]
        if mistake is review.judgement:
            retry = partial(review.try_again, review.replay.cursor)
            buttons += [Button("retry", _("Try again"), retry), take_over]
        if mistake is review.judgement and (habit := mistake.habit_to_learn):
            lesson = partial(self._ways.learn, self._game.variant, habit)
            buttons.append(Button("lesson", _("Lesson"), lesson))
            buttons[-1].hint = habit_text(habit)
        return buttons

    def _take_over_button(self, id: str, enabled: bool, look: Look = Look.PLAIN) -> Button:
        button = Button(id, _("Play from here"), self._take_over if enabled else None, look)
        if self._session.waiting_game(self._game.variant) is self._game:
            return button
        return button.costing(costs.of_leaving(self._session, self._game.variant))

    def _command_button(self, name: str) -> Button:
        return Button(name, self.commands.label(name), self.commands.action(name))

    def _main_buttons(self) -> list[Button]:
        """The last leads on."""
        review = self.review
        back_label = _("Back to the game") if self._only_for_solution else _("Back to the review")
        back = Button("back", back_label, self._back)
        if review.story:
            return story_buttons(
                review.story, _("Try again") if review.attempt else _("Done"), review.end_story
            )
        if review.attempt:
            return [back, *self._attempt_buttons(review.attempt)]
        if isinstance(review.peek, ShownLastChance):
            return [back, self._take_over_button(MAIN, bool(review.peek.chance), Look.PRIMARY)]
        if review.peek:
            replay = review.peek.replay
            label = _("Pause") if replay and replay.playing else _("Play on")
            toggle = replay.toggle_playing if replay and not replay.at_end else None
            return [back, Button(MAIN, label, toggle, Look.PRIMARY)]
        label = _("Report") if self._lists_moves else _("All moves")
        return [Button("list", label, self._toggle_list), self._onward_button()]

    def _onward_button(self) -> Button:
        review, number = self.review, self.review.next_moment
        if review.findings.conclusion and number is None:
            return Button(MAIN, _("Done"), self._close, Look.PRIMARY)
        onward = None if number is None else partial(review.seek, number)
        return Button(MAIN, _("Next moment"), onward, Look.PRIMARY)

    def _attempt_buttons(self, attempt: Attempt) -> list[Button]:
        review, number = self.review, self.review.next_moment
        if not attempt.is_over:
            return [Button("answer", _("Show the answer"), review.give_up)]
        if number is not None and (later := review.findings.checked_at(number)) and later.better:
            return [
                Button(MAIN, _("Next decision"), partial(review.try_again, number), Look.PRIMARY)
            ]
        return []

    # Acts

    def _toggle_list(self) -> None:
        self._lists_moves, self._scrolled.offset = not self._lists_moves, 0

    def _back(self) -> None:
        (self._close if self._only_for_solution else self.review.back_to_moment)()

    def _peek(self, kind: Help, show: Action) -> None:
        """It asks first, unless the game is over or its hidden cards have been looked at."""

        def agree() -> None:
            self._ways.dialogs.close()
            self._session.note_help(kind, self._game)
            show()

        if self._may_peek or self._game.help & PEEKS or self._game.result not in (FRESH, OPEN):
            agree()
        else:
            self._ways.dialogs.open(PeekQuestion(self._ways.dialogs, agree))

    def _take_over(self) -> None:
        self._ways.to_table()
        self._session.play_from(self._game, self.record().moves)

    def _step_back(self) -> None:
        if self.review.shows_a_moment:
            self._close()
        elif self.review.story:
            self.review.end_story()
        else:
            self._back()

    def key(self, key: Key) -> bool:
        review = self.review
        if key.name == "escape":
            if not key.repeated:
                self.escape()
        elif review.attempt and not review.story:
            return False
        elif key.name in _STEPS:
            self.wheel(_STEPS[key.name])
        elif key.name in ("up", "down") and not review.attempt:
            stop = review.moment_beside(-1 if key.name == "up" else 1)
            review.seek(review.replay.cursor if stop is None else stop)
        elif key.name == "space" and review.shows_a_moment and not key.repeated:
            review.toggle_playing()
        else:
            return False
        return True

    def wheel(self, lines: int) -> None:
        review = self.review
        if review.story:
            review.story.go(lines)
        elif isinstance(review.peek, ShownSolution) and review.peek.replay:
            review.peek.replay.seek(review.peek.replay.cursor + lines)
        elif not review.attempt:
            review.seek(review.replay.cursor + lines)
