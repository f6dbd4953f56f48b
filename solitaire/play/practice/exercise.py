"""One puzzle on the table, from its question to its explanation.

A puzzle has a *tempting* move, which is wrong, and a *line* of moves that solves it. It teaches a
*habit*, a rule of good play. As that habit's *lesson*, it has the player try the tempting move
first. A *story* plays out, step by step, why a move fails. The coach judges moves in the *helper*,
the game's second process.
"""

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
from solitaire.play.review.attempt import Attempt, AttemptStage
from solitaire.play.review.story import Story
from solitaire.storage.rows import PuzzleOutcome
from solitaire.words.lessons import follow_the_arrow_text

# The stages of an attempt that settle its outcome.
_OUTCOMES = {
    AttemptStage.SOLVED: PuzzleOutcome.SOLVED,
    AttemptStage.WRONG: PuzzleOutcome.FAILED,
    AttemptStage.GIVEN_UP: PuzzleOutcome.FAILED,
}


class Exercise:
    """A puzzle in progress: the player's attempt, the hints, and any story on show."""

    def __init__(
        self, puzzle: Puzzle, events: Events, helper: Helper, is_lesson: bool, times_seen: int = 0
    ) -> None:
        """A puzzle that has been seen before is disguised: its suits and piles change places."""
        self.puzzle = puzzle
        self.is_lesson = is_lesson
        self.helper = helper
        self._events = events
        record = parse_record(puzzle.record)
        disguise = disguise_for(record.variant.piles, times_seen)
        self.record = None if times_seen else record  # No record leads to a disguised position.
        # The puzzle's position, its tempting move and its solution, as the player sees them.
        self.start = disguise.position(record.position())
        self.tempting = disguise.move(puzzle.tempting)
        self.line = tuple(map(disguise.move, puzzle.line))
        # The player's moves so far. None until the coach has judged the tempting move.
        self.attempt: Attempt | None = None
        self._trap: Story | None = None  # The story of the tempting move, while that is on show.
        # Whether the player must play the tempting move next.
        self.expects_tempting_move = is_lesson
        # None until the first hint, wrong move, giving up or solution. After that it never changes.
        self.outcome: PuzzleOutcome | None = None
        self.shows_habit = False  # Whether a hint has named the habit.
        self.hinted_move: Move | None = None  # The move whose card a hint is pointing at.
        self._card_hint_position: Position | None = None  # Where that hint was last asked for.

    @property
    def position(self) -> Position:
        shown = self._trap or self.attempt
        return shown.position if shown else self.start

    @property
    def story(self) -> Story | None:
        """The story on show, of the tempting move or of the player's wrong move; or None."""
        return self._trap or (self.attempt.failure_story if self.attempt else None)

    @property
    def takes_moves(self) -> bool:
        """Whether the player may make a move now."""
        return self.attempt is not None and self.attempt.takes_moves

    @property
    def is_over(self) -> bool:
        """Whether the puzzle is solved or given up. A wrong move does not end it."""
        return bool(self.attempt and self.attempt.is_over)

    @property
    def is_waiting(self) -> bool:
        """Whether the helper has yet to judge a move or to work out the story."""
        if self.attempt is None or self.attempt.stage is AttemptStage.JUDGING:
            return True
        return self.story is not None and self.story.steps is None

    @property
    def habit(self) -> Habit | None:
        """The habit that the puzzle teaches, or None if it has none or that is not known yet."""
        if self.puzzle.is_from_own_game and self.attempt:
            return self.attempt.mistake.habit_to_learn
        return self.puzzle.habit

    @property
    def next_solution_move(self) -> Move | None:
        """The solution's next move, while a player who has given up steps through it; or None."""
        attempt = self.attempt
        return attempt.line_move if attempt and attempt.stage is AttemptStage.GIVEN_UP else None

    def request_judgement(self) -> Judgement | None:
        """Ask the helper to judge the tempting move. Return its judgement, or None until then."""
        return self.helper.want(jobs.judge, self.start, self.tempting).last

    def update(self, now: float) -> None:
        """Take in the helper's answers, and ask for those still needed. Call it in every frame."""
        if not self.attempt and (verdict := self.request_judgement()):
            # A mistake of the player's own has no set solution: any good moves that avoid it do.
            line = () if self.puzzle.is_from_own_game else self.line
            # The puzzle's own verdict prevails, since it was checked more thoroughly than this one.
            if verdict.label is Label.GOOD and line:
                verdict = verdict._replace(label=Label.MISTAKE)
            verdict = verdict._replace(better=line or verdict.better or self.line)
            self.attempt = Attempt(self.start, verdict, self._events, line)
        if shown := self._trap or self.attempt:
            shown.update(self.helper, now)
        if self.attempt:
            self.outcome = self.outcome or _OUTCOMES.get(self.attempt.stage)
            self.hinted_move = self._move_to_hint(self.attempt)
        # Ask early, so that the story is ready after the move.
        if self.attempt and self.expects_tempting_move:
            self.helper.want(jobs.story, self.start, self.attempt.mistake, False)

    def play(self, move: Move) -> None:
        """Play the player's move. A lesson accepts only the tempting move at first."""
        if self.expects_tempting_move and move != self.tempting:
            self._events.say(follow_the_arrow_text())
        elif self.attempt:
            self.expects_tempting_move = False
            self.attempt.play(move)

    def play_all(self, step: Step) -> None:
        """Play only the first of these moves, since each move of a puzzle is judged."""
        self.play(step[0])

    @property
    def can_hint(self) -> bool:
        """Whether the player is free to choose a move, and a hint is left for this position.

        The last hint in a position is the one that points at the card to move.
        """
        is_asking = self.takes_moves and not (self.expects_tempting_move or self.is_waiting)
        return is_asking and self._card_hint_position != self.position

    def hint(self) -> None:
        """Give the next hint: first name the habit, and then point at the card to move.

        The habit is left out if there is none, in a lesson, and once a move has been played.
        """
        self.outcome = self.outcome or PuzzleOutcome.HELPED
        habit_helps = self.habit and self.position == self.start
        if habit_helps and not (self.shows_habit or self.is_lesson):
            self.shows_habit = True
        else:
            self._card_hint_position = self.position

    def _move_to_hint(self, attempt: Attempt) -> Move | None:
        """Return the move whose card to point at, or None if none is wanted or known yet."""
        if not self.takes_moves or self._card_hint_position != attempt.position:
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
        """Close the story on show. If it is of the player's wrong move, take that move back."""
        if self._trap:
            self._trap = None
            self._events.tell(Jumped(self.position))
        else:
            self.undo()

    def show_why(self) -> None:
        """Start the story in which the tempting move fails, and then the better one works."""
        if self.attempt:
            # A player's own deal may be played again, so its unseen cards stay unseen.
            may_peek = not self.puzzle.is_from_own_game
            self._trap = Story(self.start, self.attempt.mistake, self._events, True, may_peek)
