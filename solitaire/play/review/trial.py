"""What a review and a puzzle share: an attempt on the table, and the story of a wrong move."""

from solitaire.engine.position import Position
from solitaire.helper.client import Helper
from solitaire.play.events import Events, Jumped
from solitaire.play.review.attempt import Attempt, Stage
from solitaire.play.review.story import Story


class Trial:
    def __init__(self, events: Events, helper: Helper) -> None:
        self.helper, self._events = helper, events
        self.attempt: Attempt | None = None
        self.story: Story | None = None

    @property
    def position(self) -> Position:
        raise NotImplementedError

    @property
    def takes_moves(self) -> bool:
        return bool(self.attempt and not self.attempt.is_over and not self.story)

    def end_story(self) -> None:
        """The story of a wrong move ends with that move taken back."""
        story, self.story = self.story, None
        if self.attempt and self.attempt.stage is Stage.WRONG:
            self.attempt.undo()
        if story and story.step:
            self._events.tell(Jumped(self.position))

    def undo(self) -> None:
        if self.story:
            self.end_story()
        elif self.attempt:
            self.attempt.undo()

    def give_up(self) -> None:
        if self.attempt:
            self.story = None
            self.attempt.give_up()

    def _take_answers(self) -> None:
        """A wrong move is shown failing, but not what is better."""
        attempt = self.attempt
        if attempt and attempt.stage is Stage.JUDGING:
            attempt.advance(self.helper)
            if attempt.verdict and attempt.verdict.better:
                self.story = Story(
                    attempt.position, attempt.verdict, self._events, with_better_plan=False
                )
        if self.story:
            self.story.update(self.helper)
