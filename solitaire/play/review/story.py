"""Show why, which the player steps through. Nothing in it moves by itself."""

import math

from solitaire.coach.answers import Judgement, StepKind, StoryStep
from solitaire.engine.position import Position
from solitaire.helper import jobs
from solitaire.helper.client import Helper
from solitaire.play.events import Events, Jumped, Played


class Story:
    def __init__(
        self,
        start: Position,
        mistake: Judgement,
        events: Events,
        with_better_plan: bool,
        may_peek: bool = False,
    ) -> None:
        """If it `may_peek`, it is told on the real deal where that shows the difference."""
        self.start, self._may_peek = start, may_peek
        self.position, self.mistake, self._events = start, mistake, events
        self._with_better_plan = with_better_plan
        self.steps: list[StoryStep] | None = None  # None until the helper has answered.
        self.number = 0  # The index of the step on show.

    @property
    def step(self) -> StoryStep | None:
        return self.steps[self.number] if self.steps else None

    @property
    def is_shuffled(self) -> bool:
        return bool(self.steps and self.steps[0].before != self.start)

    @property
    def is_at_end(self) -> bool:
        return self.steps is not None and self.number >= len(self.steps) - 1

    def update(self, helper: Helper, now: float) -> float:
        if self.steps is None:
            found = helper.want(jobs.story, self.start, self.mistake, self._may_peek).last
            if found is not None:
                failing = [
                    step for step in found if step.scene in (StepKind.PLAYED, StepKind.STUCK)
                ]
                self.steps = found if self._with_better_plan else failing
                self._show_step()
        return math.inf

    def go(self, steps: int) -> None:
        number = max(0, min(self.number + steps, len(self.steps or ()) - 1))
        if number != self.number:
            self.number = number
            self._show_step()

    def _show_step(self) -> None:
        if step := self.step:
            follows, self.position = step.before == self.position, step.after
            played = Played(step.before, (step.move,), self.position, by_player=False, spoken=False)
            self._events.tell(played if follows else Jumped(self.position))
