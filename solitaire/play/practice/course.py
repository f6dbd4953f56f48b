"""The state of the Practice mode: a lesson, or a round of five puzzles and its summary.

A lesson teaches the rules, or one *habit*, which is a rule of good play. An *exercise* is one
puzzle on the table; a habit's lesson is an exercise too. The *syllabus* knows what there is to
practise, and saves what has been done. The *rating* is the player's Elo rating at puzzles.
"""

from typing import NamedTuple

from solitaire.coach.answers import Habit
from solitaire.engine.position import Position
from solitaire.play.events import Events, Resumed
from solitaire.play.practice.exercise import Exercise
from solitaire.play.practice.round import Round
from solitaire.play.practice.rules_lesson import RulesLesson
from solitaire.play.practice.syllabus import RULES, Syllabus
from solitaire.storage.rows import Answer, PuzzleOutcome


class PuzzleRoundSubject(NamedTuple):
    """The subject that stands for a round of puzzles, as opposed to a lesson."""

    habit: Habit | None = None  # The habit that all its puzzles teach, or None for any.


# What to practise. A string names a lesson: it is `RULES`, or a habit's key.
Subject = str | PuzzleRoundSubject


class Course:
    """Leads the player from one lesson or puzzle to the next."""

    def __init__(
        self, syllabus: Syllabus, subject: Subject, events: Events, shown: Position
    ) -> None:
        """Open the `subject`. The position `shown` stays on the table until it has its own."""
        self.syllabus, self._events, self._shown = syllabus, events, shown
        # What is on the table. At most one of these two is set.
        self.rules: RulesLesson | None = None
        self.exercise: Exercise | None = None
        self.open(subject)

    def open(self, subject: Subject) -> None:
        """Begin a lesson or a round, in place of whatever is on the table."""
        self._clear_table()
        self.subject = subject
        self.round: Round | None = None  # None in a lesson, and until the syllabus is ready.
        self.answer: Answer | None = None  # The outcome of the puzzle on the table, once saved.
        self._next: Exercise | None = None  # The round's next puzzle, which is prepared early.
        self._lesson_is_noted = False
        syllabus = self.syllabus
        if subject == RULES and syllabus.script:
            self.rules = RulesLesson(syllabus.script, self._events)
        elif isinstance(subject, str) and subject in syllabus.lessons:
            puzzle = syllabus.collection.lessons[Habit(subject)]
            self.exercise = Exercise(puzzle, self._events, syllabus.helper, is_lesson=True)
        self._events.tell(Resumed(self.position))

    def _clear_table(self) -> None:
        """Drop the lesson or puzzle. Its position stays on show until there is another."""
        self._shown = self.position
        self.rules = self.exercise = None

    @property
    def position(self) -> Position:
        on_table = self.rules or self.exercise
        return on_table.position if on_table else self._shown

    @property
    def is_loading(self) -> bool:
        """Whether a round is waiting for the player's earlier answers to be read."""
        return isinstance(self.subject, PuzzleRoundSubject) and self.round is None

    @property
    def is_over(self) -> bool:
        """Whether the lesson or puzzle on the table is finished, or there is none to come."""
        if self.rules:
            return self.rules.next_move is None
        return self.exercise.is_over if self.exercise else not self.is_loading

    @property
    def shows_summary(self) -> bool:
        """Whether a round has ended, so that its results are on show."""
        return bool(self.round and self.round.answers and not self.exercise)

    @property
    def next_subject(self) -> Subject:
        """What follows this subject: the next lesson, and after the last of those, puzzles."""
        if isinstance(self.subject, PuzzleRoundSubject):
            return self.subject
        subjects: list[Subject] = [*self.syllabus.lessons, PuzzleRoundSubject()]
        return subjects[subjects.index(self.subject) + 1]

    def go_on(self) -> None:
        """Move on to the round's next puzzle or its summary, or else to the next subject."""
        if self.round and self.exercise:
            self._take_next()
        else:
            self.open(self.next_subject)

    def skip(self) -> None:
        """Replace a round's puzzle with another. It counts for neither the round nor the rating.

        A puzzle cannot be skipped once a hint, a wrong move or its end has settled its outcome.
        """
        if self.round and self.exercise and not self.exercise.outcome:
            self.round.note(self.exercise.puzzle, PuzzleOutcome.SKIPPED)
            self._choose_next(self.round)
            self._take_next()

    def update(self, now: float) -> None:
        """Begin a round that was waiting, advance the puzzle, and save any new result."""
        self.syllabus.update()
        if (
            isinstance(self.subject, PuzzleRoundSubject)
            and not self.round
            and self.syllabus.is_ready
        ):
            self.round = Round(self.syllabus, self.subject.habit)
            self._choose_next(self.round)
            self._take_next()
        if self.exercise:
            self.exercise.update(now)
        self._note_result()
        if self._next:
            self._next.request_judgement()  # Early, so that the next puzzle starts without a wait.

    def _choose_next(self, round: Round) -> None:
        """Prepare the round's next puzzle, if it has one."""
        if not round.is_complete and (puzzle := round.next_puzzle()):
            times_seen = self.syllabus.times_seen(puzzle)
            self._next = Exercise(
                puzzle, self._events, self.syllabus.helper, is_lesson=False, times_seen=times_seen
            )

    def _take_next(self) -> None:
        """Put the prepared puzzle on the table. With none, the round is over."""
        self._clear_table()
        self.exercise = self._next
        self._next = None
        self.answer = None
        self._events.tell(Resumed(self.position))

    def _note_result(self) -> None:
        """Save a puzzle's outcome as soon as it is settled, and a lesson once it is finished."""
        exercise = self.exercise
        if self.round and exercise and exercise.outcome and not self.answer:
            self.answer = self.round.note(exercise.puzzle, exercise.outcome)
            self._choose_next(self.round)
        is_taken = self.is_over and (self.rules or exercise) and not self._lesson_is_noted
        if isinstance(self.subject, str) and is_taken:
            self.syllabus.note_lesson(self.subject)
            self._lesson_is_noted = True
