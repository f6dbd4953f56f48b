"""The state of the Practice mode: a lesson, or a round of puzzles and its summary."""

from typing import NamedTuple

from solitaire.coach.answers import Habit
from solitaire.engine.position import Position
from solitaire.play.events import Events, Resumed
from solitaire.play.practice.exercise import Exercise
from solitaire.play.practice.round import Round
from solitaire.play.practice.rules_lesson import RulesLesson
from solitaire.play.practice.syllabus import RULES, Syllabus
from solitaire.storage.saved_game import Answer, PuzzleOutcome


class Puzzles(NamedTuple):
    """A round, as a subject."""

    habit: Habit | None = None


Subject = str | Puzzles  # A text names a lesson.


class Course:
    def __init__(
        self, syllabus: Syllabus, subject: Subject, events: Events, shown: Position
    ) -> None:
        """The position that is `shown` stays on the table until there is another."""
        self.syllabus, self._events, self._shown = syllabus, events, shown
        self.rules: RulesLesson | None = None
        self.exercise: Exercise | None = None
        self.open(subject)

    def open(self, subject: Subject) -> None:
        self._clear_table()
        self.subject = subject
        self.round: Round | None = None  # A round begins once the earlier answers have been read.
        self.answer: Answer | None = None  # To the puzzle on the table.
        self._next: Exercise | None = None
        self._lesson_is_noted = False
        syllabus = self.syllabus
        if subject == RULES and syllabus.script:
            self.rules = RulesLesson(syllabus.script, self._events)
        elif isinstance(subject, str) and subject in syllabus.lessons:
            puzzle = syllabus.collection.lessons[Habit(subject)]
            self.exercise = Exercise(puzzle, self._events, syllabus.helper, is_lesson=True)
        self._events.tell(Resumed(self.position))

    def _clear_table(self) -> None:
        self._shown = self.position
        self.rules = self.exercise = None

    @property
    def position(self) -> Position:
        on_table = self.rules or self.exercise
        return on_table.position if on_table else self._shown

    @property
    def is_loading(self) -> bool:
        return isinstance(self.subject, Puzzles) and self.round is None

    @property
    def is_over(self) -> bool:
        """Whether what is on the table has been done."""
        if self.rules:
            return self.rules.next_move is None
        return self.exercise.is_over if self.exercise else not self.is_loading

    @property
    def shows_summary(self) -> bool:
        return bool(self.round and self.round.answers and not self.exercise)

    @property
    def next_subject(self) -> Subject:
        if isinstance(self.subject, Puzzles):
            return self.subject
        subjects: list[Subject] = [*self.syllabus.lessons, Puzzles()]
        return subjects[subjects.index(self.subject) + 1]

    def go_on(self) -> None:
        if self.round and self.exercise:
            self._take_next()
        else:
            self.open(self.next_subject)

    def skip(self) -> None:
        """It costs nothing, and another puzzle takes its place."""
        if self.round and self.exercise and not self.exercise.outcome:
            self.round.note(self.exercise.puzzle, PuzzleOutcome.SKIPPED)
            self._choose_next(self.round)
            self._take_next()

    def update(self, now: float) -> None:
        self.syllabus.update()
        if isinstance(self.subject, Puzzles) and not self.round and self.syllabus.is_ready:
            self.round = Round(self.syllabus, self.subject.habit)
            self._choose_next(self.round)
            self._take_next()
        if self.exercise:
            self.exercise.update(now)
        self._note_result()
        if self._next:
            self._next.request_judgement()  # So that it starts at once.

    def _choose_next(self, round: Round) -> None:
        if not round.is_complete and (puzzle := round.next_puzzle()):
            helper, times_seen = self.syllabus.helper, self.syllabus.times_seen(puzzle)
            self._next = Exercise(puzzle, self._events, helper, False, times_seen)

    def _take_next(self) -> None:
        self._clear_table()
        self.exercise, self._next, self.answer = self._next, None, None
        self._events.tell(Resumed(self.position))

    def _note_result(self) -> None:
        exercise = self.exercise
        if self.round and exercise and exercise.outcome and not self.answer:
            self.answer = self.round.note(exercise.puzzle, exercise.outcome)
            self._choose_next(self.round)
        is_taken = self.is_over and (self.rules or exercise) and not self._lesson_is_noted
        if isinstance(self.subject, str) and is_taken:
            self.syllabus.note_lesson(self.subject)
            self._lesson_is_noted = True
