"""The mode for lessons and puzzles. Nothing that is played in it changes a game's moves.

The state is in a `Course`, which has at most one of two things on the table: `rules`, the scripted
lesson on the rules, or an `exercise`, which is a puzzle or the lesson on a habit of good play. An
exercise may be showing a *story*: an example game, step by step, in which a wrong move fails. The
*remarks* are the panel's comments on the position, and a *round* is five puzzles. An exercise's
*tempting* move, or *trap*, is the wrong move that it is built around, and its *line* is the moves
of its intended answer.
"""

import math

from solitaire.engine.position import Position
from solitaire.engine.record import Record
from solitaire.play.practice.course import Course, PuzzleRoundSubject, Subject
from solitaire.play.practice.exercise import Exercise
from solitaire.play.practice.syllabus import Syllabus
from solitaire.play.review.attempt import AttemptStage
from solitaire.play.review.story import Story
from solitaire.play.session import Session
from solitaire.storage.rows import PUZZLES_PER_ROUND
from solitaire.ui.commands import Commands
from solitaire.ui.geometry import Box
from solitaire.ui.modes.docked import MIN_TALL_DOCK_HEIGHT, DockedMode, Navigation, button_row
from solitaire.ui.modes.practice_remarks import course_remarks, course_title, round_progress
from solitaire.ui.modes.remarks import MAIN_BUTTON, main_button, story_buttons, story_highlights
from solitaire.ui.panels.status_line import StatusParts
from solitaire.ui.platform.keys import Key
from solitaire.ui.table.card_actions import Playable
from solitaire.ui.table.card_art import deck_style_of
from solitaire.ui.table.spots import Arrow, Highlight
from solitaire.ui.widgets.containers import Column
from solitaire.ui.widgets.controls import Button
from solitaire.ui.widgets.labels import Text
from solitaire.ui.widgets.node import Node
from solitaire.ui.widgets.paint import Paint
from solitaire.ui.widgets.tree import TABLE_ID
from solitaire.words.language import _, problem_text
from solitaire.words.table import pass_caption


class Practising(DockedMode):
    """Turns a `Course` into a panel, arrows and highlights, and hands it the player's input."""

    first_focus = MAIN_BUTTON
    panel_size = 325, 250
    fills_dock = False
    marks_pointed_card = False  # Marking where a card can go would give the answer away.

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
        """Opens the lesson or the round of puzzles that `subject` names.

        `shown` is the position that stays on the table until the first puzzle is ready. If
        `offers_next` is true, a finished lesson or puzzle leads to the next one; otherwise its main
        button is Done.
        """
        super().__init__(session, commands, navigation.back)
        self.course = Course(syllabus, subject, self.events, shown)
        self._focus = navigation.focus
        self._offers_next = offers_next
        # The next two hold the state at the last update, so that a change can be noticed.
        self._was_playable: bool | None = None  # None until the focus has first been placed.
        self._was_asking = False  # Whether an unfinished exercise was on the table.
        commands.bind("hint", self._hint, self._can_hint)
        commands.bind("undo", self._undo, self._can_undo)

    @property
    def position(self) -> Position:
        return self.course.position

    @property
    def playable(self) -> Playable | None:
        """The lesson or puzzle, while it takes moves. Otherwise None."""
        rules, exercise = self.course.rules, self.course.exercise
        if rules:
            return rules if rules.next_move else None
        return exercise if exercise and exercise.takes_moves else None

    @property
    def current_item(self) -> object:
        """The lesson or puzzle on the table, or None while loading and in a summary."""
        return self.course.rules or self.course.exercise

    @property
    def _story(self) -> Story | None:
        """The story that the exercise is showing, if there is one."""
        return self.course.exercise.story if self.course.exercise else None

    @property
    def mentions_pile_numbers(self) -> bool:
        """True once the lesson or puzzle is over, and in a story: those texts name piles."""
        return self.course.is_over or self._story is not None

    def why_unplayable(self) -> str:
        exercise = self.course.exercise
        if exercise and exercise.is_over and not (exercise.story or exercise.next_solution_move):
            return _("This puzzle is over")
        return super().why_unplayable()

    def _can_undo(self) -> bool:
        exercise = self.course.exercise
        if not (exercise and exercise.attempt):
            return False
        return exercise.attempt.can_undo and not exercise.is_over

    def _undo(self) -> None:
        if self.course.exercise:
            self.course.exercise.undo()

    def _can_hint(self) -> bool:
        return self.course.exercise is not None and self.course.exercise.can_hint

    def _hint(self) -> None:
        if self.course.exercise:
            self.course.exercise.hint()

    def _remarks(self) -> Node:
        return course_remarks(self.course, deck_style_of(self._session.settings))

    def record(self) -> Record | None:
        """The deal and moves for the Copy command. For a puzzle, they lead to its start.

        None with nothing on the table, and for a repeated puzzle, whose suits and piles are
        swapped.
        """
        if self.course.rules:
            return self.course.rules.record()
        return self.course.exercise.record if self.course.exercise else None

    def status_parts(self) -> StatusParts:
        variant = self.course.syllabus.variant
        parts = {"title": (f"{variant.title} · {_('Practice')}", "text")}
        if self.position.variant.redeals:
            parts["pass"] = pass_caption(self.position), "muted"
        return parts

    def arrows(self) -> tuple[Arrow, ...]:
        """The move that a lesson asks for, the hinted card, or the answer once it may be seen."""
        rules, exercise = self.course.rules, self.course.exercise
        if rules and rules.next_move:
            return (Arrow(rules.next_move, "good"),)
        if not (exercise and exercise.attempt) or exercise.story:
            return ()
        attempt = exercise.attempt
        if exercise.expects_tempting_move:  # A lesson has the player make the mistake first.
            return (Arrow(attempt.mistake.move, "spoken"),)
        if exercise.hinted_move and not exercise.hinted_move.uses_stock:
            return (Arrow(exercise.hinted_move, "good", hides_target=True),)
        # The answer, one move at a time.
        if attempt.stage is AttemptStage.GIVEN_UP and attempt.line:
            return (Arrow(attempt.line_move, "good"),) if attempt.line_move else ()
        if attempt.stage is AttemptStage.GIVEN_UP:
            return Arrow(attempt.mistake.move, "bad"), Arrow(attempt.mistake.better_move, "good")
        # A right move that stays off the table, since it would reveal a card.
        if attempt.withheld_move:
            return (Arrow(attempt.withheld_move, "good"),)
        return ()

    def highlights(self) -> tuple[Highlight, ...]:
        story = self._story
        return self._highlights_for(self._remarks(), story_highlights(story) if story else ())

    def update(self, now: float) -> float:
        """Advances the course, and announces any new remarks. Always returns infinity."""
        course = self.course
        course.update(now)
        self._list_waste_while_asking()
        is_waiting = course.is_loading or (course.exercise and course.exercise.is_waiting)
        if not is_waiting:
            title = Text(course_title(course))
            results = round_progress(course) if course.answer else None
            self._announce(Column(title, self._remarks(), results, self._unsaved_warning()))
            self._place_focus()
        return math.inf  # Nothing in practice moves by itself.

    def _list_waste_while_asking(self) -> None:
        """Opens the list of the waste as an exercise begins, and closes it as the exercise ends.

        The list opens only in a variant with a redeal, where those cards bear on every question.
        """
        exercise = self.course.exercise
        is_asking = exercise is not None and not exercise.is_over
        if is_asking != self._was_asking:
            self._was_asking = is_asking
            self._is_waste_listed = is_asking and self.position.variant.redeals > 0

    def _place_focus(self) -> None:
        """Focuses the cards when they become playable, and the main button when they cease to."""
        is_playable = self.playable is not None
        if is_playable != self._was_playable:
            self._was_playable = is_playable
            self._scrolled.offset = 0
            self._focus.move(TABLE_ID if is_playable else MAIN_BUTTON, self._focus.visible)

    def panel(self, paint: Paint, dock: Box) -> Node:
        title = course_title(self.course)
        buttons = self._buttons()
        actions = button_row(buttons) if buttons else None
        foot = None
        parts: list[Node | None]
        if dock.h < paint.px(MIN_TALL_DOCK_HEIGHT):  # The buttons stay put while the rest scrolls.
            parts = [self._remarks()]
            foot = actions
        elif self._story:  # Above the changing text, Next step stays under the pointer.
            parts = [actions, self._remarks()]
        else:
            parts = [self._remarks(), actions]
        content = Column(
            self._unsaved_warning(), round_progress(self.course), *parts, self._waste_list(), gap=8
        )
        body = Column(self._title_row(title), content, gap=2)
        return self._fitted_sheet(paint, dock, "practice", title, body, foot)

    def _unsaved_warning(self) -> Node | None:
        """A warning that answers cannot be saved, or None if saving works.

        The panel has to say this itself, since the usual notice is hidden while a panel is open.
        """
        saving = self._session.saving
        if not saving.is_failing:
            return None
        cause = problem_text(saving.cause)
        text = _("Your answers are not being saved. The cause: {cause}.", cause=cause)
        return Text(text, 13, "bad", bold=True, id="unsaved")

    def _buttons(self) -> list[Button]:
        """The panel's buttons. There are none while loading, or while a lesson dictates a move."""
        course, exercise = self.course, self.course.exercise
        if exercise and exercise.story:
            label = _("Done") if exercise.is_over else _("Try again")
            return story_buttons(exercise.story, label, exercise.end_story)
        if course.is_over:
            return self._buttons_when_over(exercise)
        if not (exercise and exercise.attempt) or exercise.expects_tempting_move:
            return []
        buttons = [
            Button("hint", _("Hint"), self.commands.action("hint")),
            Button("answer", _("Show the answer"), exercise.give_up),
        ]
        if course.round and not exercise.outcome:
            buttons.append(Button("skip", _("Skip"), course.skip))
        return buttons

    def _buttons_when_over(self, exercise: Exercise | None) -> list[Button]:
        """The buttons after a lesson, a puzzle or a whole round. The first is the primary one."""
        course = self.course
        attempt = exercise.attempt if exercise else None
        show_trap = []  # Holds one button, if there is a reason why the tempting move fails.
        if exercise and attempt and attempt.mistake.reason:
            show_trap.append(Button("why", _("Show the trap"), exercise.show_why))
        if exercise and attempt and exercise.next_solution_move:  # Stepping through the answer.
            return [main_button(_("Play it"), attempt.show_line_move), *show_trap]
        if course.shows_summary:
            next_round = Button("more", self._next_round_label(), course.go_on)
            return [main_button(_("Done"), self._close), next_round]
        if not self._offers_next or not (exercise or course.rules):
            return [main_button(_("Done"), self._close), *show_trap]
        if course.round:
            label = _("Summary") if course.round.is_complete else _("Next puzzle")
            return [main_button(label, course.go_on), *show_trap]
        is_last_lesson = course.next_subject == PuzzleRoundSubject()
        label = self._next_round_label() if is_last_lesson else _("Next lesson")
        done = Button("done", _("Done"), self._close)
        return [main_button(label, course.go_on), *show_trap, done]

    def _next_round_label(self) -> str:
        """Reads "Today's five" until five puzzles are answered today, and then "Five more"."""
        syllabus = self.course.syllabus
        is_daily_round_done = len(syllabus.answers_on(syllabus.today)) >= PUZZLES_PER_ROUND
        return _("Five more") if is_daily_round_done else _("Today's five")

    def _close_innermost(self) -> None:
        exercise = self.course.exercise
        if exercise and exercise.story:
            exercise.end_story()
        else:
            self._close()

    def key(self, key: Key) -> bool:
        """Handles Esc, and Left and Right, which step through a story. Returns whether it did."""
        if key.name == "escape" and not key.repeated:
            self.escape()
        elif self._story and key.name in ("left", "right"):
            self._story.step_by(-1 if key.name == "left" else 1)
        else:
            return False
        return True

    def wheel(self, lines: int) -> None:
        if self._story:
            self._story.step_by(lines)
