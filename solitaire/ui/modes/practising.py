"""Practising: lessons and drills, on positions that belong to none of the player's games."""

import math

from solitaire.engine.position import Position
from solitaire.engine.record import Record
from solitaire.play.practice.course import Course
from solitaire.play.practice.exercise import Exercise
from solitaire.play.practice.syllabus import DRILLS, Syllabus
from solitaire.play.review.attempt import Stage
from solitaire.play.session import Session
from solitaire.ui.commands import Commands
from solitaire.ui.geometry import Box
from solitaire.ui.modes.docked import TALL, Docked, Ways, button_row
from solitaire.ui.modes.practice_remarks import remarks, title_of
from solitaire.ui.modes.remarks import MAIN, story_buttons, story_highlights
from solitaire.ui.panels.status_line import Readings
from solitaire.ui.platform.keys import Key
from solitaire.ui.table.card_actions import Playable
from solitaire.ui.table.spots import Arrow, Highlight
from solitaire.ui.widgets.containers import Column
from solitaire.ui.widgets.controls import Button, Look
from solitaire.ui.widgets.labels import Text
from solitaire.ui.widgets.node import Node
from solitaire.ui.widgets.paint import Paint
from solitaire.ui.widgets.tree import TABLE
from solitaire.words.language import _
from solitaire.words.table import pass_caption


class Practising(Docked):
    first_focus = MAIN
    panel_size, fills_dock = (300, 215), False

    def __init__(
        self,
        session: Session,
        commands: Commands,
        ways: Ways,
        syllabus: Syllabus,
        subject: str,
        shown: Position,
        goes_on: bool,
    ) -> None:
        """A lesson that was opened from Practice `goes_on` to the next. Any other leads back."""
        super().__init__(session, commands, ways.back)
        self.course = Course(syllabus, subject, self.events, shown)
        self._focus, self._goes_on = ways.focus, goes_on
        self._took_moves: bool | None = None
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

    def _can_undo(self) -> bool:
        exercise = self.course.exercise
        return bool(
            exercise and exercise.attempt and exercise.attempt.can_undo and not exercise.is_over
        )

    def _undo(self) -> None:
        if self.course.exercise:
            self.course.exercise.undo()

    def record(self) -> Record | None:
        rules, exercise = self.course.rules, self.course.exercise
        return rules.record() if rules else exercise.drill.record if exercise else None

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
            return (Arrow(attempt.mistake.move, "accent"),)
        if attempt.stage is Stage.GIVEN_UP:
            return Arrow(attempt.mistake.move, "bad"), Arrow(attempt.mistake.better[0], "good")
        return (Arrow(attempt.unplayed, "good"),) if attempt.unplayed else ()

    def highlights(self) -> tuple[Highlight, ...]:
        story = self.course.exercise and self.course.exercise.story
        return self._spoken_of(remarks(self.course), story_highlights(story) if story else ())

    def update(self, now: float) -> float:
        self.course.update()
        exercise = self.course.exercise
        if self.course.tasks is None or (exercise and exercise.is_waiting):
            return math.inf
        self._speak(Column(Text(title_of(self.course)), remarks(self.course)))
        if (takes_moves := self.playable is not None) != self._took_moves:
            self._took_moves, self._scrolled.offset = takes_moves, 0
            self._focus.move(TABLE if takes_moves else MAIN, self._focus.visible)
        return math.inf

    def panel(self, paint: Paint, dock: Box) -> Node:
        title, buttons = title_of(self.course), self._buttons()
        actions = button_row(buttons) if buttons else None
        foot = actions if dock.h < paint.px(TALL) else None
        said = Column(remarks(self.course), None if foot else actions, self._waste(), gap=10)
        body = Column(self._head(title), said, gap=2)
        return self._sheet(paint, dock, "practice", title, body, foot)

    def _buttons(self) -> list[Button]:
        exercise = self.course.exercise
        if exercise and exercise.story:
            label = _("Done") if exercise.is_over else _("Try again")
            return story_buttons(exercise.story, label, exercise.end_story)
        if self.course.is_over:
            return self._onward_buttons(exercise)
        if exercise and exercise.attempt and not exercise.tempts:
            undo = Button("undo", _("Undo"), self.commands.action("undo"))
            return [Button("answer", _("Show the answer"), exercise.give_up), undo]
        return []

    def _onward_buttons(self, exercise: Exercise | None) -> list[Button]:
        course = self.course
        has_why = exercise and exercise.attempt and exercise.attempt.mistake.reason
        why = [Button("why", _("Show why"), exercise.show_why)] if exercise and has_why else []
        if not self._goes_on or not (course.tasks or course.rules):
            return [Button(MAIN, _("Done"), self._close, Look.PRIMARY), *why]
        if course.number < len(course.tasks or ()):
            return [Button(MAIN, _("Next drill"), course.go_on, Look.PRIMARY), *why]
        label = _("Five drills") if course.next_subject == DRILLS else _("Next lesson")
        onward = Button(MAIN, label, course.go_on, Look.PRIMARY)
        return [onward, *why, Button("done", _("Done"), self._close)]

    def key(self, key: Key) -> bool:
        exercise = self.course.exercise
        if key.name == "escape" and not key.repeated:
            (exercise.end_story if exercise and exercise.story else self._close)()
        elif exercise and exercise.story and key.name in ("left", "right"):
            self.wheel(-1 if key.name == "left" else 1)
        else:
            return False
        return True

    def wheel(self, lines: int) -> None:
        if self.course.exercise and self.course.exercise.story:
            self.course.exercise.story.go(lines)
