"""A round of five puzzles. The first five that are answered on a day are Today's five."""

from itertools import takewhile

from solitaire.coach.answers import Habit
from solitaire.coach.puzzles.collection import Puzzle
from solitaire.play.practice.rating import rating_after
from solitaire.play.practice.syllabus import MOST_DUE, Syllabus
from solitaire.storage.saved_game import ROUND, Answer, Outcome


class Round:
    def __init__(self, syllabus: Syllabus, habit: Habit | None) -> None:
        """It keeps to the `habit`. Without one, it takes up Today's five if any are left."""
        self._syllabus, self.habit = syllabus, habit
        todays = syllabus.todays_answers()
        self.is_daily = habit is None and len(todays) < ROUND
        self.answers = todays if self.is_daily else []  # Skipped puzzles are not among them.

    @property
    def is_complete(self) -> bool:
        return len(self.answers) >= ROUND

    def next_puzzle(self) -> Puzzle | None:
        came_back = sum(each.attempt > 1 or not each.rating for each in self.answers)
        return self._syllabus.next_puzzle(self.habit, not self.habit and came_back < MOST_DUE)

    def note(self, puzzle: Puzzle, outcome: Outcome) -> Answer:
        answer = self._syllabus.note_answer(puzzle, outcome)
        if outcome is not Outcome.SKIPPED:
            self.answers.append(answer)
        return answer

    def rating_change(self, since: Answer) -> int:
        """From just before that answer until now."""
        earlier = takewhile(lambda each: each.key != since.key, self._syllabus.answers)
        return self._syllabus.rating - rating_after(earlier).points
