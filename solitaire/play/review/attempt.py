"""An attempt at a decision: one of a reviewed game, or a puzzle."""

from enum import Enum, auto
from itertools import accumulate

from solitaire.coach.answers import Judgement, Label
from solitaire.coach.puzzles.goals import Goals, goals_after, goals_of
from solitaire.engine.cards import Pile
from solitaire.engine.moves import DRAW, WASTE, Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply, apply_all, refusal, turns_a_card
from solitaire.helper import jobs
from solitaire.helper.client import Helper
from solitaire.play.events import Events, Jumped, Played, Undone
from solitaire.play.game import Step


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
        """With a `line`, that whole plan has to be played, or one as good.

        Without one, the position is from a player's own deal, which may be played again. Then it
        is enough to avoid the mistake, and a right move that would show a card is not played.
        """
        self.unplayed: Move | None = None
        self.start = self.position = start
        self.mistake, self.line, self.stage = mistake, line, Stage.ASKING
        self.verdict: Judgement | None = None
        self._move: Move | None = None
        self._waiting: list[tuple[Move, Pile]] = []  # Made during judging, each with its cards.
        self._goals = goals_of(start, line)
        self._earlier: list[tuple[Position, Goals]] = []
        self._events = events

    @property
    def line_move(self) -> Move | None:
        """The line's next move, if the position is one of the line's."""
        positions = accumulate(self.line, apply, initial=self.start)
        on_line = zip(positions, self.line, strict=False)
        return next((move for position, move in on_line if position == self.position), None)

    @property
    def moves_to_go(self) -> int:
        """Of the plan."""
        return len(self._goals)

    @property
    def came_nearer(self) -> bool:
        """Whether the last move was one of the plan's."""
        return bool(self._earlier) and self._earlier[-1][1] != self._goals

    @property
    def took_another_way(self) -> bool:
        """Once it is solved: whether the plan that was played differs from the line."""
        return bool(self.line) and self.position != apply_all(self.start, self.line)

    @property
    def open(self) -> bool:
        return self.stage in (Stage.ASKING, Stage.WRONG, Stage.ON_THE_WAY)

    @property
    def is_over(self) -> bool:
        return self.stage in (Stage.SOLVED, Stage.GIVEN_UP)

    def play(self, move: Move) -> None:
        if self.stage is Stage.JUDGING:
            self._waiting.append((move, self.position.lifted(move)))
        elif self.open and move == self.line_move:
            self.verdict = None
            self._accept(move)
        elif self.open:
            self._move, self.verdict, self.stage = move, None, Stage.JUDGING

    def play_all(self, step: Step) -> None:
        self.play(step[0])

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier) or self.stage in (Stage.JUDGING, Stage.WRONG)

    def undo(self) -> None:
        """A wrong move was never played, so taking it back moves no card."""
        if self.stage not in (Stage.JUDGING, Stage.WRONG) and self._earlier:
            self.position, self._goals = self._earlier.pop()
            self._events.tell(Undone(self.position))
        self.unplayed, self._waiting = None, []
        self.stage = Stage.ON_THE_WAY if self._earlier else Stage.ASKING

    def give_up(self) -> None:
        """What has been played of the line stays."""
        self.position = self.position if self.line_move else self.start
        self.stage, self._earlier = Stage.GIVEN_UP, []
        self._events.tell(Jumped(self.position))

    def show_line_move(self) -> None:
        """After giving up, the player steps through the answer."""
        if move := self.line_move:
            self._play_on_table(move)

    def advance(self, helper: Helper) -> None:
        if self.stage is not Stage.JUDGING or self._move is None:
            return
        before, move = self.position, self._move
        if before == self.start and move == self.mistake.move:
            self.verdict = self.mistake  # The review's word stands.
        else:
            self.verdict = helper.want(jobs.judge, before, move).last
        if self.verdict is None:
            return
        waiting, self._waiting = self._waiting, []
        if self.verdict.label is not Label.GOOD:
            self.stage = Stage.WRONG
            return
        self._accept(move)
        for later, cards in waiting:
            # The same move made again, since it seemed not to count, would now take other cards.
            if not refusal(self.position, later) and self.position.lifted(later) == cards:
                self.play(later)
        self.advance(helper)

    def _accept(self, move: Move) -> None:
        before = self.position
        shows = turns_a_card(before, move) or (move == DRAW and not before.stock_is_known)
        if shows and not self.line:
            self.stage, self.unplayed = Stage.SOLVED, move
            return
        self._earlier.append((before, self._goals))
        self._goals = goals_after(self._goals, before, move)
        self._play_on_table(move)
        settled = not self._goals if self.line else self._settles_it(before, move)
        self.stage = Stage.SOLVED if settled else Stage.ON_THE_WAY

    def _play_on_table(self, move: Move) -> None:
        before, self.position = self.position, apply(self.position, move)
        self._events.tell(Played(before, (move,), self.position, by_player=False, spoken=False))

    def _settles_it(self, before: Position, move: Move) -> bool:
        """Whether the mistake can no longer be made."""
        mistake = self.mistake.move
        if move.uses_stock or (before is self.start and (move,) == self.mistake.better[:1]):
            return True
        if mistake.uses_stock:
            return move.source == WASTE
        gone = refusal(self.position, mistake) is not None
        return gone or self.position.lifted(mistake)[0] != self.start.lifted(mistake)[0]
