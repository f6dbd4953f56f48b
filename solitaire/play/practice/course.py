"""The state of the Practice mode: a lesson, or a round of drills."""

from solitaire.coach.answers import Habit
from solitaire.engine.position import Position
from solitaire.play.events import Events, Resumed
from solitaire.play.practice.exercise import Exercise
from solitaire.play.practice.rules_lesson import RulesLesson
from solitaire.play.practice.syllabus import DRILLS, RULES, Syllabus, Task
from solitaire.storage.saved_game import Practised


class Course:
    def __init__(self, syllabus: Syllabus, subject: str, events: Events, shown: Position) -> None:
        """The position that is `shown` stays on the table until the drills have been read."""
        self.syllabus, self._events, self._shown = syllabus, events, shown
        self.rules: RulesLesson | None = None
        self.exercise: Exercise | None = None
        self.open(subject)

    def open(self, subject: str) -> None:
        self._shown = self.position
        self.subject, self.rules, self.exercise = subject, None, None
        self.tasks: list[Task] | None = None  # None until the drills have been read.
        self.results: list[bool] = []  # Of the first attempts in this round.
        self.noted: Practised | None = None  # What has been stored of what is on the table.
        self._later: list[Exercise] = []
        if subject == RULES and self.syllabus.script:
            self.rules, self.tasks = RulesLesson(self.syllabus.script, self._events), []
            self._events.tell(Resumed(self.position))

    @property
    def position(self) -> Position:
        on_table = self.rules or self.exercise
        return on_table.position if on_table else self._shown

    @property
    def number(self) -> int:
        """Of the drill on the table, from 1."""
        return len(self.tasks or ()) - len(self._later)

    @property
    def is_over(self) -> bool:
        """Whether what is on the table has been done."""
        if self.rules:
            return self.rules.next_move is None
        return self.exercise.is_over if self.exercise else self.tasks == []

    @property
    def next_subject(self) -> str:
        subjects = [*self.syllabus.lessons, DRILLS, DRILLS]
        return subjects[subjects.index(self.subject) + 1]

    def go_on(self) -> None:
        if self._later:
            self.exercise, self.noted = self._later.pop(0), None
            self._events.tell(Resumed(self.position))
        else:
            self.open(self.next_subject)

    def update(self) -> None:
        self.syllabus.update()
        if self.tasks is None and self.syllabus.collection is not None:
            self._set_tasks()
        if self.exercise:
            self.exercise.update()
        self._note_result()
        for exercise in self._later[:1]:
            exercise.ask_judge()  # So that the next drill starts at once.

    def _set_tasks(self) -> None:
        syllabus, is_lesson = self.syllabus, self.subject != DRILLS
        if is_lesson:
            entry = syllabus.lesson_entry(self.subject)
            drills = syllabus.drills_of(Habit(self.subject))
            self.tasks = [Task(drill, entry) for drill in drills if not drill.exception][:1]
        else:
            self.tasks = syllabus.next_round()
        self._later = [
            Exercise(task.drill, self._events, syllabus.helper, is_lesson) for task in self.tasks
        ]
        if self._later:
            self.go_on()

    def _note_result(self) -> None:
        exercise = self.exercise
        if self.noted or not (self.rules or exercise):
            return
        if self.subject != DRILLS and self.is_over:
            self.noted = self.syllabus.note(self.syllabus.lesson_entry(self.subject), True)
        elif self.subject == DRILLS and self.tasks and exercise and exercise.right is not None:
            self.noted = self.syllabus.note(self.tasks[self.number - 1].entry, exercise.right)
            self.results.append(exercise.right)
