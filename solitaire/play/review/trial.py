"""What a review and a drill share: a puzzle on the table, and the story of a wrong move."""

from solitaire.engine.position import Position
from solitaire.helper.client import Helper
from solitaire.play.events import Events, Jumped
from solitaire.play.review.puzzle import Puzzle, Stage
from solitaire.play.review.story import Story


class Trial:
    def __init__(self, events: Events, helper: Helper) -> None:
        self.helper, self._events = helper, events
        self.puzzle: Puzzle | None = None
        self.story: Story | None = None

    @property
    def position(self) -> Position:
        raise NotImplementedError

    @property
    def takes_moves(self) -> bool:
        return bool(self.puzzle and self.puzzle.open and not self.story)

    def end_story(self) -> None:
        """The story of a wrong move ends with that move taken back."""
        story, self.story = self.story, None
        if self.puzzle and self.puzzle.stage is Stage.WRONG:
            self.puzzle.undo()
        if story and story.step:
            self._events.tell(Jumped(self.position))

    def undo(self) -> None:
        if self.story:
            self.end_story()
        elif self.puzzle:
            self.puzzle.undo()

    def give_up(self) -> None:
        if self.puzzle:
            self.story = None
            self.puzzle.give_up()

    def _take_answers(self) -> None:
        """A wrong move is shown failing, but not what is better."""
        puzzle = self.puzzle
        if puzzle and puzzle.stage is Stage.JUDGING:
            puzzle.advance(self.helper)
            if puzzle.attempt and puzzle.attempt.better:
                self.story = Story(
                    puzzle.position, puzzle.attempt, self._events, with_better_plan=False
                )
        if self.story:
            self.story.update(self.helper)
