"""An attempt at a decision: one of a reviewed game, or a puzzle."""

import math
from enum import Enum, auto
from itertools import accumulate

from solitaire.coach.answers import Judgement, Label
from solitaire.coach.puzzles.goals import is_solved
from solitaire.engine.cards import Pile
from solitaire.engine.moves import DRAW, WASTE, Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply, apply_all, refusal, turns_a_card
from solitaire.helper import jobs
from solitaire.helper.client import Helper
from solitaire.play.events import Events, Jumped, Played, Undone
from solitaire.play.game import Step
from solitaire.play.review.story import Story


class Stage(Enum):
    ASKING = auto()
    JUDGING = auto()
    WRONG = auto()
    ON_THE_WAY = auto()  # The last move cost nothing, but there is more to do.
    SOLVED = auto()
    GIVEN_UP = auto()


class Attempt:
    """The position before a slip or a mistake. Any move that costs less than a slip is accepted."""

    def __init__(
        self, start: Position, mistake: Judgement, events: Events, line: tuple[Move, ...] = ()
    ) -> None:
        """With a `line`, the attempt runs to that plan's payoff.

        Without one, the position is from a player's own deal, which may be played again. Then it
        is enough to avoid the mistake, and a right move that would show a card is not played.
        """
        self.unplayed: Move | None = None
        self.start = self._accepted_position = start
        self.mistake, self.line, self.stage = mistake, line, Stage.ASKING
        self.verdict: Judgement | None = None
        self._move: Move | None = None
        self._queued_moves: list[
            tuple[Move, Pile]
        ] = []  # Made during judging, each with its cards.
        self.played: list[Move] = []  # The good moves that are on the table.
        self.failure: Story | None = None  # It shows a wrong move failing, but not what is better.
        self._events = events

    @property
    def position(self) -> Position:
        return self.failure.position if self.failure else self._accepted_position

    @property
    def takes_moves(self) -> bool:
        return not (self.is_over or self.failure)

    @property
    def line_move(self) -> Move | None:
        """The line's next move, if the position is one of the line's."""
        left = self.line_moves_left
        return self.line[-left] if left else None

    @property
    def line_moves_left(self) -> int:
        """0 unless the position is one of the line's."""
        positions = list(accumulate(self.line, apply, initial=self.start))
        return (
            len(self.line) - positions.index(self._accepted_position)
            if self._accepted_position in positions
            else 0
        )

    @property
    def _awaits_move(self) -> bool:
        return self.stage in (Stage.ASKING, Stage.WRONG, Stage.ON_THE_WAY)

    @property
    def is_over(self) -> bool:
        return self.stage in (Stage.SOLVED, Stage.GIVEN_UP)

    def play(self, move: Move) -> None:
        if self.stage is Stage.JUDGING:
            self._queued_moves.append((move, self.position.lifted(move)))
        elif self._awaits_move and move == self.line_move:
            self.verdict = None
            self._accept(move)
        elif self._awaits_move:
            self._move, self.verdict, self.stage = move, None, Stage.JUDGING

    def play_all(self, step: Step) -> None:
        self.play(step[0])

    @property
    def can_undo(self) -> bool:
        return bool(self.played) or self.stage in (Stage.JUDGING, Stage.WRONG)

    def undo(self) -> None:
        """A wrong move was never played, so taking it back only ends its story."""
        failure, self.failure = self.failure, None
        if failure and failure.step:
            self._events.tell(Jumped(self._accepted_position))
        elif self.stage not in (Stage.JUDGING, Stage.WRONG) and self.played:
            self.played.pop()
            self._accepted_position = apply_all(self.start, self.played)
            self._events.tell(Undone(self._accepted_position))
        self.unplayed, self._queued_moves = None, []
        self.stage = Stage.ON_THE_WAY if self.played else Stage.ASKING

    def give_up(self) -> None:
        """What has been played of the line stays."""
        if not self.line_move:
            self._accepted_position, self.played = self.start, []
        self.stage, self.failure = Stage.GIVEN_UP, None
        self._events.tell(Jumped(self._accepted_position))

    def show_line_move(self) -> None:
        """After giving up, the player steps through the answer."""
        if move := self.line_move:
            self._play_on_table(move)

    def update(self, helper: Helper, now: float) -> float:
        self._take_verdict(helper)
        return self.failure.update(helper, now) if self.failure else math.inf

    def _take_verdict(self, helper: Helper) -> None:
        if self.stage is not Stage.JUDGING or self._move is None:
            return
        before, move = self.position, self._move
        if before == self.start and move == self.mistake.move:
            self.verdict = self.mistake  # The review's word stands.
        else:
            self.verdict = helper.want(jobs.judge, before, move).last
        if self.verdict is None:
            return
        waiting, self._queued_moves = self._queued_moves, []
        if self.verdict.label is not Label.GOOD:
            self.stage = Stage.WRONG
            self.failure = Story(before, self.verdict, self._events, with_better_plan=False)
            return
        self._accept(move)
        for later, cards in waiting:
            # The same move made again, since it seemed not to count, would now take other cards.
            if not refusal(self.position, later) and self.position.lifted(later) == cards:
                self.play(later)
        self._take_verdict(helper)

    def _accept(self, move: Move) -> None:
        before = self.position
        shows = turns_a_card(before, move) or (move == DRAW and not before.stock_is_known)
        if shows and not self.line:
            self.stage, self.unplayed = Stage.SOLVED, move
            return
        self._play_on_table(move)
        settled = (
            is_solved(self.start, self.line, self.played)
            if self.line
            else self._settles_it(before, move)
        )
        self.stage = Stage.SOLVED if settled else Stage.ON_THE_WAY

    def _play_on_table(self, move: Move) -> None:
        before, self._accepted_position = (
            self._accepted_position,
            apply(self._accepted_position, move),
        )
        self.played.append(move)
        self._events.tell(Played(before, (move,), self.position, by_player=False, spoken=False))

    def _settles_it(self, before: Position, move: Move) -> bool:
        """Whether the mistake can no longer be made."""
        mistake = self.mistake.move
        if move.uses_stock or (before == self.start and move == self.mistake.better_move):
            return True
        if mistake.uses_stock:
            return move.source == WASTE
        gone = refusal(self.position, mistake) is not None
        return gone or self.position.lifted(mistake)[0] != self.start.lifted(mistake)[0]
