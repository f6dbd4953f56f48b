"""Practising: lessons and puzzles, on positions that belong to none of the player's games."""

import math

from solitaire.engine.position import Position
from solitaire.engine.record import Record
from solitaire.play.practice.course import Course, Puzzles, Subject
from solitaire.play.practice.exercise import Exercise
from solitaire.play.practice.syllabus import Syllabus
from solitaire.play.review.attempt import Stage
from solitaire.play.session import Session
from solitaire.storage.saved_game import ROUND
from solitaire.ui.commands import Commands
from solitaire.ui.geometry import Box
from solitaire.ui.modes.docked import MIN_TALL_DOCK_HEIGHT, DockedMode, Navigation, button_row
from solitaire.ui.modes.practice_remarks import course_remarks, course_title, round_progress
from solitaire.ui.modes.remarks import MAIN_BUTTON, story_buttons, story_highlights
from solitaire.ui.panels.status_line import Readings
from solitaire.ui.platform.keys import Key
from solitaire.ui.table.card_actions import Playable
from solitaire.ui.table.card_art import deck_of
from solitaire.ui.table.spots import Arrow, Highlight
from solitaire.ui.widgets.containers import Column
from solitaire.ui.widgets.controls import Button, Look
from solitaire.ui.widgets.labels import Text
from solitaire.ui.widgets.node import Node
from solitaire.ui.widgets.paint import Paint
from solitaire.ui.widgets.tree import TABLE
from solitaire.words.language import _, problem_text
from solitaire.words.table import pass_caption


class Practising(DockedMode):
    first_focus = MAIN_BUTTON
    panel_size, fills_dock = (325, 250), False
    marks_pointed_card = False  # That would paint the answer.

    def __init__(
        self,
        session: Session,
        commands: Commands,
        navigation: Navigation,
        syllabus: Syllabus,
        subject: Subject,
        shown: Position,
        offers_next: bool,
    ) -> None:
        """A lesson that was opened from Practice `offers_next`. Any other leads back."""
        super().__init__(session, commands, navigation.back)
        self.course = Course(syllabus, subject, self.events, shown)
        self._focus, self._offers_next = navigation.focus, offers_next
        self._was_playable: bool | None = None
        self._was_asking = False
        commands.bind("hint", self._hint, self._can_hint)
        commands.bind("undo", self._undo, self._can_undo)

    @property
    def position(self) -> Position:
        return self.course.position

    @property
    def playable(self) -> Playable | None:
        rules, exercise = self.course.rules, self.course.exercise
        if rules:
            return rules if rules.next_move else None
        return exercise if exercise and exercise.takes_moves else None

    @property
    def current_item(self) -> object:
        return self.course.rules or self.course.exercise

    @property
    def mentions_pile_numbers(self) -> bool:
        return self.course.is_over or bool(self.course.exercise and self.course.exercise.story)

    def why_unplayable(self) -> str:
        exercise = self.course.exercise
        if exercise and exercise.is_over and not (exercise.story or exercise.answers_next_move):
            return _("This puzzle is over")
        return super().why_unplayable()

    def _can_undo(self) -> bool:
        exercise = self.course.exercise
        return bool(
            exercise and exercise.attempt and exercise.attempt.can_undo and not exercise.is_over
        )

    def _undo(self) -> None:
        if self.course.exercise:
            self.course.exercise.undo()

    def _can_hint(self) -> bool:
        return bool(self.course.exercise and self.course.exercise.can_hint)

    def _hint(self) -> None:
        if self.course.exercise:
            self.course.exercise.hint()

    def _remarks(self) -> Node:
        return course_remarks(self.course, deck_of(self._session.settings))

    def record(self) -> Record | None:
        rules, exercise = self.course.rules, self.course.exercise
        return rules.record() if rules else exercise.record if exercise else None

    def readings(self) -> Readings:
        variant = self.course.syllabus.variant
        found = {"title": (f"{variant.title} · {_('Practice')}", "text")}
        if self.position.variant.redeals:
            found["pass"] = pass_caption(self.position), "muted"
        return found

    def arrows(self) -> tuple[Arrow, ...]:
        rules, exercise = self.course.rules, self.course.exercise
        if rules and rules.next_move:
            return (Arrow(rules.next_move, "good"),)
        if not (exercise and exercise.attempt) or exercise.story:
            return ()
        attempt = exercise.attempt
        if exercise.tempts:
            return (Arrow(attempt.mistake.move, "spoken"),)
        if exercise.hinted_move and not exercise.hinted_move.uses_stock:
            return (Arrow(exercise.hinted_move, "good", only_card=True),)
        if attempt.stage is Stage.GIVEN_UP and attempt.line:
            return (Arrow(attempt.line_move, "good"),) if attempt.line_move else ()
        if attempt.stage is Stage.GIVEN_UP:
            return Arrow(attempt.mistake.move, "bad"), Arrow(attempt.mistake.better_move, "good")
        return (Arrow(attempt.unplayed, "good"),) if attempt.unplayed else ()

    def highlights(self) -> tuple[Highlight, ...]:
        story = self.course.exercise and self.course.exercise.story
        return self._highlights_for(self._remarks(), story_highlights(story) if story else ())

    def update(self, now: float) -> float:
        self.course.update(now)
        exercise = self.course.exercise
        if (is_asking := bool(exercise and not exercise.is_over)) != self._was_asking:
            # With a redeal, the cards in the waste and the stock are part of every question.
            self._was_asking = is_asking
            self._is_waste_listed = is_asking and self.position.variant.redeals > 0
        if self.course.is_loading or (exercise and exercise.is_waiting):
            return math.inf
        title, results = Text(course_title(self.course)), round_progress(self.course)
        self._announce(
            Column(title, self._remarks(), self.course.answer and results, self._unsaved_warning())
        )
        if (takes_moves := self.playable is not None) != self._was_playable:
            self._was_playable, self._scrolled.offset = takes_moves, 0
            self._focus.move(TABLE if takes_moves else MAIN_BUTTON, self._focus.visible)
        return math.inf

    def panel(self, paint: Paint, dock: Box) -> Node:
        title, buttons = course_title(self.course), self._buttons()
        actions = button_row(buttons) if buttons else None
        foot = actions if dock.h < paint.px(MIN_TALL_DOCK_HEIGHT) else None
        parts = [self._remarks(), None if foot else actions]
        if self.course.exercise and self.course.exercise.story:
            parts.reverse()  # Above the changing text, Next step stays under the pointer.
        said = Column(
            self._unsaved_warning(), round_progress(self.course), *parts, self._waste_list(), gap=8
        )
        body = Column(self._title_row(title), said, gap=2)
        return self._fitted_sheet(paint, dock, "practice", title, body, foot)

    def _unsaved_warning(self) -> Node | None:
        """Notices are not shown beside a panel, so it has to say this itself."""
        saving = self._session.saving
        if not saving.is_failing:
            return None
        cause = problem_text(saving.cause)
        text = _("Your answers are not being saved. The cause: {cause}.", cause=cause)
        return Text(text, 13, "bad", bold=True, id="unsaved")

    def _buttons(self) -> list[Button]:
        course, exercise = self.course, self.course.exercise
        if exercise and exercise.story:
            label = _("Done") if exercise.is_over else _("Try again")
            return story_buttons(exercise.story, label, exercise.end_story)
        if course.is_over:
            return self._buttons_when_over(exercise)
        if not (exercise and exercise.attempt) or exercise.tempts:
            return []
        buttons = [
            Button("hint", _("Hint"), self.commands.action("hint")),
            Button("answer", _("Show the answer"), exercise.give_up),
        ]
        if course.round and not exercise.outcome:
            buttons.append(Button("skip", _("Skip"), course.skip))
        return buttons

    def _buttons_when_over(self, exercise: Exercise | None) -> list[Button]:
        course, attempt = self.course, exercise and exercise.attempt
        why = []
        if exercise and attempt and attempt.mistake.reason:
            why = [Button("why", _("Show the trap"), exercise.show_why)]
        if exercise and attempt and exercise.answers_next_move:
            return [Button(MAIN_BUTTON, _("Play it"), attempt.show_line_move, Look.PRIMARY), *why]
        if course.shows_summary:
            done = Button(MAIN_BUTTON, _("Done"), self._close, Look.PRIMARY)
            return [done, Button("more", self._next_round_label(), course.go_on)]
        if not self._offers_next or not (exercise or course.rules):
            return [Button(MAIN_BUTTON, _("Done"), self._close, Look.PRIMARY), *why]
        if course.round:
            label = _("Summary") if course.round.is_complete else _("Next puzzle")
            return [Button(MAIN_BUTTON, label, course.go_on, Look.PRIMARY), *why]
        label = _("Next lesson")
        if course.next_subject == Puzzles():
            label = self._next_round_label()
        onward = Button(MAIN_BUTTON, label, course.go_on, Look.PRIMARY)
        return [onward, *why, Button("done", _("Done"), self._close)]

    def _next_round_label(self) -> str:
        syllabus = self.course.syllabus
        is_done = len(syllabus.answers_on(syllabus.today)) >= ROUND
        return _("Five more") if is_done else _("Today's five")

    def _close_innermost(self) -> None:
        exercise = self.course.exercise
        if exercise and exercise.story:
            exercise.end_story()
        else:
            self._close()

    def key(self, key: Key) -> bool:
        exercise = self.course.exercise
        if key.name == "escape" and not key.repeated:
            self.escape()
        elif exercise and exercise.story and key.name in ("left", "right"):
            self.wheel(-1 if key.name == "left" else 1)
        else:
            return False
        return True

    def wheel(self, lines: int) -> None:
        if self.course.exercise and self.course.exercise.story:
            self.course.exercise.story.go(lines)
