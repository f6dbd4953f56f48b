"""A round of five puzzles.

A day's first five answers are *Today's five*, which count for the player's streak of days. A *day*
is the ordinal of a date. A *habit* is the rule of good play that a puzzle teaches.
"""

from itertools import takewhile

from solitaire.coach.answers import Habit
from solitaire.coach.puzzles.collection import Puzzle
from solitaire.play.practice.rating import rating_after
from solitaire.play.practice.syllabus import Syllabus
from solitaire.storage.rows import PUZZLES_PER_ROUND, Answer, PuzzleOutcome

# The most puzzles in a round that come from the player's own games, so that others get a turn.
_MAX_OWN_MISTAKES = 3


class Round:
    """Counts the answers of one round. The syllabus chooses its puzzles and saves its answers."""

    def __init__(self, syllabus: Syllabus, habit: Habit | None) -> None:
        """Begin a round of one `habit`'s puzzles, or if that is None, of any.

        A round of any puzzles continues Today's five, if they are not complete.
        """
        self._syllabus = syllabus
        self.habit = habit
        # The day that Today's five count for, which is yesterday if they finish yesterday's five.
        # It stays the same if midnight passes meanwhile.
        self.day = syllabus.day_in_progress if habit is None else syllabus.today
        so_far = syllabus.answers_on(self.day)
        # Whether it is Today's five.
        self.is_daily = habit is None and len(so_far) < PUZZLES_PER_ROUND
        self.answers = so_far if self.is_daily else []  # Skipped puzzles are not among them.

    @property
    def is_complete(self) -> bool:
        return len(self.answers) >= PUZZLES_PER_ROUND

    def next_puzzle(self) -> Puzzle | None:
        """Return the puzzle to set next, or None if there is none."""
        own_mistakes = sum(not each.rating for each in self.answers)
        return self._syllabus.next_puzzle(self.habit, takes_own=own_mistakes < _MAX_OWN_MISTAKES)

    def note(self, puzzle: Puzzle, outcome: PuzzleOutcome) -> Answer:
        """Save an attempt's outcome, and return it as an answer. A skip is not one of the five."""
        day = self.day if self.is_daily else self._syllabus.today
        ends_round = (
            outcome is not PuzzleOutcome.SKIPPED and len(self.answers) == PUZZLES_PER_ROUND - 1
        )
        answer = self._syllabus.note_answer(puzzle, outcome, day, ends_round)
        if outcome is not PuzzleOutcome.SKIPPED:
            self.answers.append(answer)
        return answer

    def rating_change(self, since: Answer) -> int:
        """Return the points gained from just before that answer until now, or 0 if unknown."""
        if not self._syllabus.has_history:
            return 0
        earlier = takewhile(lambda each: each.key != since.key, self._syllabus.answers)
        return self._syllabus.rating - rating_after(earlier).points
