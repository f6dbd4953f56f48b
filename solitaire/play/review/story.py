"""The state of "Show why", which explains a mistake with a *story* that the player steps through.

A story is a few positions of an example game: first the mistake is played and a card ends up stuck,
and then the better plan is played and that card gets to move. The *helper*, a second process,
searches for the story. A *step* here is one of those positions, with the move that leads to it. The
player calls up each step after the first.
"""

import math

from solitaire.coach.answers import Judgement, StepKind, StoryStep
from solitaire.engine.position import Position
from solitaire.helper import jobs
from solitaire.helper.client import Helper
from solitaire.play.events import Events, Jumped, Played


class Story:
    """The steps of one story, and which of them is on the table."""

    def __init__(
        self,
        start: Position,
        mistake: Judgement,
        events: Events,
        with_better_plan: bool,
        may_peek: bool = False,
    ) -> None:
        """`mistake` is the judgement of a move that was played in `start`.

        Without `with_better_plan`, the story only shows the mistake failing. A story is normally
        played on a shuffle of the unseen cards, so that it gives none of them away. With `may_peek`
        it uses the real deal, if that shows the difference between the two moves.
        """
        self.start = start
        self.mistake = mistake
        self.position = start  # The position on the table.
        # None until the helper has answered. Empty if it found no game that shows the difference.
        self.steps: list[StoryStep] | None = None
        self.step_index = 0  # The index of the step on show.
        self._events = events
        self._with_better_plan = with_better_plan
        self._may_peek = may_peek

    @property
    def step(self) -> StoryStep | None:
        """The step on show, or None while there are no steps."""
        return self.steps[self.step_index] if self.steps else None

    @property
    def is_shuffled(self) -> bool:
        """Whether the story's unseen cards lie differently from those of the real deal."""
        return bool(self.steps and self.steps[0].before != self.start)

    @property
    def is_at_end(self) -> bool:
        return self.steps is not None and self.step_index >= len(self.steps) - 1

    def update(self, helper: Helper, now: float) -> float:
        """Asks the helper for the steps, and shows the first once they arrive.

        Returns the seconds until another update is due, which is always infinity.
        """
        if self.steps is None:
            found = helper.want(jobs.story, self.start, self.mistake, self._may_peek).last
            if found is not None:
                failing_steps = [
                    step for step in found if step.kind in (StepKind.PLAYED, StepKind.STUCK)
                ]
                self.steps = found if self._with_better_plan else failing_steps
                self._show_step()
        return math.inf

    def step_by(self, distance: int) -> None:
        """Goes forwards by that many steps, or backwards if negative, stopping at either end."""
        last_index = len(self.steps or ()) - 1
        index = max(0, min(self.step_index + distance, last_index))
        if index != self.step_index:
            self.step_index = index
            self._show_step()

    def _show_step(self) -> None:
        """Puts the step on the table: as a move if it follows on directly, or else as a jump."""
        step = self.step
        if step is None:
            return
        follows_directly = step.before == self.position
        self.position = step.after
        if follows_directly:
            played = Played(step.before, (step.move,), self.position, by_player=False, spoken=False)
            self._events.tell(played)
        else:
            self._events.tell(Jumped(self.position))
