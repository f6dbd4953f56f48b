"""A puzzle on the table. As a habit's lesson, it has the player try the tempting move first."""

from solitaire.coach.answers import Habit, Judgement, Label
from solitaire.coach.puzzles.collection import Puzzle
from solitaire.coach.puzzles.disguise import disguise_for
from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.engine.record import parse_record
from solitaire.helper import jobs
from solitaire.helper.client import Helper
from solitaire.play.events import Events, Jumped
from solitaire.play.game import Step
from solitaire.play.review.attempt import Attempt, Stage
from solitaire.play.review.story import Story
from solitaire.storage.saved_game import PuzzleOutcome
from solitaire.words.lessons import follow_the_arrow

_OUTCOMES = {
    Stage.SOLVED: PuzzleOutcome.SOLVED,
    Stage.WRONG: PuzzleOutcome.FAILED,
    Stage.GIVEN_UP: PuzzleOutcome.FAILED,
}


class Exercise:
    """It has no attempt until the judge has given its verdict on the tempting move."""

    def __init__(
        self, puzzle: Puzzle, events: Events, helper: Helper, is_lesson: bool, times_seen: int = 0
    ) -> None:
        """A puzzle that has been seen before comes in disguise."""
        self.puzzle, self.is_lesson, self.helper, self._events = puzzle, is_lesson, helper, events
        record = parse_record(puzzle.record)
        disguise = disguise_for(record.variant.piles, times_seen)
        self.record = None if times_seen else record  # No record leads to a disguised position.
        self.start = disguise.position(record.position())
        self.tempting = disguise.move(puzzle.tempting)
        self.line = tuple(map(disguise.move, puzzle.line))
        self.attempt: Attempt | None = None
        self._trap: Story | None = None  # The story of the tempting move, if it is asked for.
        self.tempts = is_lesson  # Whether the tempting move is the one to play now.
        self.outcome: PuzzleOutcome | None = (
            None  # The first hint, wrong move or solution settles it.
        )
        self.shows_habit = False
        self.hinted_move: Move | None = None  # Only its card is shown.
        self._card_wanted_in: Position | None = None

    @property
    def position(self) -> Position:
        shown = self._trap or self.attempt
        return shown.position if shown else self.start

    @property
    def story(self) -> Story | None:
        return self._trap or (self.attempt.failure if self.attempt else None)

    @property
    def takes_moves(self) -> bool:
        return self.attempt is not None and self.attempt.takes_moves

    @property
    def is_over(self) -> bool:
        return bool(self.attempt and self.attempt.is_over)

    @property
    def is_waiting(self) -> bool:
        """For the helper."""
        if self.attempt is None or self.attempt.stage is Stage.JUDGING:
            return True
        return self.story is not None and self.story.steps is None

    @property
    def habit(self) -> Habit | None:
        if self.puzzle.is_own and self.attempt:
            return self.attempt.mistake.habit_to_learn
        return self.puzzle.habit

    @property
    def answers_next_move(self) -> Move | None:
        """While the player who has given up steps through the answer."""
        attempt = self.attempt
        return attempt.line_move if attempt and attempt.stage is Stage.GIVEN_UP else None

    def request_judgement(self) -> Judgement | None:
        return self.helper.want(jobs.judge, self.start, self.tempting).last

    def update(self, now: float) -> None:
        if not self.attempt and (verdict := self.request_judgement()):
            line = () if self.puzzle.is_own else self.line
            if verdict.label is Label.GOOD and line:  # The puzzle was checked on more shuffles.
                verdict = verdict._replace(label=Label.MISTAKE)
            verdict = verdict._replace(better=line or verdict.better or self.line)
            self.attempt = Attempt(self.start, verdict, self._events, line)
        if shown := self._trap or self.attempt:
            shown.update(self.helper, now)
        if self.attempt:
            self.outcome = self.outcome or _OUTCOMES.get(self.attempt.stage)
            self.hinted_move = self._move_to_hint(self.attempt)
        if self.attempt and self.tempts:  # So that it is ready when the move has been played.
            self.helper.want(jobs.story, self.start, self.attempt.mistake, False)

    def play(self, move: Move) -> None:
        if self.tempts and move != self.tempting:
            self._events.say(follow_the_arrow())
        elif self.attempt:
            self.tempts = False
            self.attempt.play(move)

    def play_all(self, step: Step) -> None:
        self.play(step[0])

    @property
    def can_hint(self) -> bool:
        is_asking = self.takes_moves and not (self.tempts or self.is_waiting)
        return is_asking and self._card_wanted_in != self.position

    def hint(self) -> None:
        """First the habit, where one leads to the answer, and then the card to move."""
        self.outcome = self.outcome or PuzzleOutcome.HELPED
        habit_helps = self.habit and self.position == self.start
        if habit_helps and not (self.shows_habit or self.is_lesson):
            self.shows_habit = True
        else:
            self._card_wanted_in = self.position

    def _move_to_hint(self, attempt: Attempt) -> Move | None:
        if not self.takes_moves or self._card_wanted_in != attempt.position:
            return None
        if attempt.line_move:
            return attempt.line_move
        advice = self.helper.want(jobs.advise, attempt.position).last
        return advice.moves[0] if advice and advice.moves else None

    def undo(self) -> None:
        if self.attempt:
            self.attempt.undo()

    def give_up(self) -> None:
        if self.attempt:
            self.attempt.give_up()

    def end_story(self) -> None:
        """The story of a wrong move ends with that move taken back."""
        if self._trap:
            self._trap = None
            self._events.tell(Jumped(self.position))
        else:
            self.undo()

    def show_why(self) -> None:
        """The tempting move fails, and then the better one works."""
        if self.attempt:
            # A player's own deal may be played again, so its unseen cards stay unseen.
            mistake, may_peek = self.attempt.mistake, not self.puzzle.is_own
            self._trap = Story(self.start, mistake, self._events, True, may_peek)
