"""A drill on the table. As a habit's lesson, it has the player try the tempting move first."""

from solitaire.coach.answers import Judgement
from solitaire.coach.habits.drills import Drill
from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.helper import jobs
from solitaire.helper.client import Helper
from solitaire.play.events import Events
from solitaire.play.game import Step
from solitaire.play.review.attempt import Attempt, Stage
from solitaire.play.review.story import Story
from solitaire.play.review.trial import Trial
from solitaire.words.lessons import follow_the_arrow


class Exercise(Trial):
    """It has no attempt until the judge has given its verdict on the tempting move."""

    def __init__(self, drill: Drill, events: Events, helper: Helper, is_lesson: bool) -> None:
        super().__init__(events, helper)
        self.drill, self.is_lesson, self.start = drill, is_lesson, drill.record.position()
        self.tempts = is_lesson  # Whether the tempting move is the one to play now.
        self.right: bool | None = None  # How the first attempt went.

    @property
    def position(self) -> Position:
        shown = self.story or self.attempt
        return shown.position if shown else self.start

    @property
    def is_over(self) -> bool:
        return bool(self.attempt and self.attempt.stage in (Stage.SOLVED, Stage.GIVEN_UP))

    @property
    def is_waiting(self) -> bool:
        """For the helper."""
        if self.attempt is None or self.attempt.stage is Stage.JUDGING:
            return True
        return self.story is not None and self.story.steps is None

    def ask_judge(self) -> Judgement | None:
        return self.helper.want(jobs.judge, self.start, self.drill.tempting).last

    def update(self) -> None:
        if not self.attempt and (verdict := self.ask_judge()):
            verdict = verdict._replace(better=verdict.better or (self.drill.answer,))
            # A player's own deal may be played again, so its unseen cards stay unseen.
            may_show = self.drill.habit is not None
            self.attempt = Attempt(self.start, verdict, self._events, may_show)
        self._take_answers()
        if self.attempt and self.right is None:
            results = {Stage.SOLVED: True, Stage.WRONG: False, Stage.GIVEN_UP: False}
            self.right = results.get(self.attempt.stage)
        if self.attempt and self.tempts:  # So that it is ready when the move has been played.
            self.helper.want(jobs.story, self.start, self.attempt.mistake, False)

    def play(self, move: Move) -> None:
        if self.tempts and move != self.drill.tempting:
            self._events.say(follow_the_arrow())
        elif self.attempt:
            self.tempts = False
            self.attempt.play(move)

    def play_all(self, step: Step) -> None:
        self.play(step[0])

    def show_why(self) -> None:
        """The tempting move fails, and then the better one works."""
        if self.attempt:
            self.story = Story(
                self.start, self.attempt.mistake, self._events, with_better_plan=True
            )
