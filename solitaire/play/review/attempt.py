"""An attempt at a decision: one of a reviewed game, or a drill."""

from enum import Enum, auto

from solitaire.coach.answers import Judgement, Label
from solitaire.engine.moves import DRAW, WASTE, Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply, refusal, turns_a_card
from solitaire.helper import jobs
from solitaire.helper.client import Helper
from solitaire.play.events import Events, Jumped, Played, Undone
from solitaire.play.game import Step


class Stage(Enum):
    ASKING = auto()
    JUDGING = auto()
    WRONG = auto()
    ON_THE_WAY = auto()  # The last move cost nothing, but the choice that matters is still to come.
    SOLVED = auto()
    GIVEN_UP = auto()


class Attempt:
    """The position before a slip or a mistake. Any move that costs less than a slip is accepted."""

    def __init__(
        self, start: Position, mistake: Judgement, events: Events, may_show: bool = False
    ) -> None:
        """Unless it `may_show` an unseen card, a right move that would show one is not played."""
        self.unplayed: Move | None = None
        self._may_show = may_show
        self.start = self.position = start
        self.mistake, self.stage = mistake, Stage.ASKING
        self.verdict: Judgement | None = None
        self._move: Move | None = None
        self._earlier: list[Position] = []
        self._events = events

    @property
    def open(self) -> bool:
        return self.stage in (Stage.ASKING, Stage.WRONG, Stage.ON_THE_WAY)

    def play(self, move: Move) -> None:
        if self.open:
            self._move, self.verdict, self.stage = move, None, Stage.JUDGING

    def play_all(self, step: Step) -> None:
        self.play(step[0])

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier) or self.stage in (Stage.JUDGING, Stage.WRONG)

    def undo(self) -> None:
        """A wrong move was never played, so taking it back moves no card."""
        if self.stage not in (Stage.JUDGING, Stage.WRONG) and self._earlier:
            self.position = self._earlier.pop()
            self._events.tell(Undone(self.position))
        self.unplayed = None
        self.stage = Stage.ON_THE_WAY if self._earlier else Stage.ASKING

    def give_up(self) -> None:
        self.position, self.stage, self._earlier = self.start, Stage.GIVEN_UP, []
        self._events.tell(Jumped(self.start))

    def advance(self, helper: Helper) -> None:
        if self.stage is not Stage.JUDGING or self._move is None:
            return
        before, move = self.position, self._move
        if before is self.start and move == self.mistake.move:
            self.verdict = self.mistake  # The review's word stands.
        else:
            self.verdict = helper.want(jobs.judge, before, move).last
        if self.verdict is None:
            return
        shows = turns_a_card(before, move) or (move == DRAW and not before.stock_is_known)
        if self.verdict.label is not Label.GOOD:
            self.stage = Stage.WRONG
        elif shows and not self._may_show:
            self.stage, self.unplayed = Stage.SOLVED, move
        else:
            self._earlier.append(before)
            self.position = apply(before, move)
            settled = shows or self._settles_it(before, move)
            self.stage = Stage.SOLVED if settled else Stage.ON_THE_WAY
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
