"""A round of five puzzles. A day's first five are Today's five, which count for that day."""

from itertools import takewhile

from solitaire.coach.answers import Habit
from solitaire.coach.puzzles.collection import Puzzle
from solitaire.play.practice.rating import rating_after
from solitaire.play.practice.syllabus import Syllabus
from solitaire.storage.saved_game import ROUND, Answer, PuzzleOutcome

_MAX_OWN_MISTAKES = 3  # Of the player's own mistakes in one round, so that it has room for puzzles.


class Round:
    def __init__(self, syllabus: Syllabus, habit: Habit | None) -> None:
        """It keeps to the `habit`. Without one, it takes up Today's five if any are left."""
        self._syllabus, self.habit = syllabus, habit
        self.day = syllabus.day_in_progress if habit is None else syllabus.today
        so_far = syllabus.answers_on(self.day)
        self.is_daily = habit is None and len(so_far) < ROUND
        self.answers = so_far if self.is_daily else []  # Skipped puzzles are not among them.

    @property
    def is_complete(self) -> bool:
        return len(self.answers) >= ROUND

    def next_puzzle(self) -> Puzzle | None:
        own_mistakes = sum(not each.rating for each in self.answers)
        return self._syllabus.next_puzzle(self.habit, takes_own=own_mistakes < _MAX_OWN_MISTAKES)

    def note(self, puzzle: Puzzle, outcome: PuzzleOutcome) -> Answer:
        day = self.day if self.is_daily else self._syllabus.today
        ends_round = outcome is not PuzzleOutcome.SKIPPED and len(self.answers) == ROUND - 1
        answer = self._syllabus.note_answer(puzzle, outcome, day, ends_round)
        if outcome is not PuzzleOutcome.SKIPPED:
            self.answers.append(answer)
        return answer

    def rating_change(self, since: Answer) -> int:
        """From just before that answer until now. It is 0 while the rating is unknown."""
        if not self._syllabus.has_history:
            return 0
        earlier = takewhile(lambda each: each.key != since.key, self._syllabus.answers)
        return self._syllabus.rating - rating_after(earlier).points
