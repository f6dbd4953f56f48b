"""The coach's answers, as data. The window imports these without the coach itself."""

import math
from collections.abc import Iterable, Mapping
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from solitaire.coach.why import Reason, Why
from solitaire.engine.cards import Card
from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply
from solitaire.engine.variants import Variant


class Habit(StrEnum):
    """The values are stored with a player's reviews and answers, so they must not change."""

    MOVE_FIRST = "move_first"
    HOME_LAST = "home_last"
    SPACE_FOR_TWO = "space_for_two"
    TURN_FIRST = "turn_first"
    WASTE_FIRST = "waste_first"
    KEEP_CARD = "keep_card"
    WAIT_FOR_TWIN = "wait_for_twin"

    def is_subject_of(self, reason: Reason) -> bool:
        """A habit is quoted only beside a reason that is about the same thing."""
        return bool(_STATEMENTS_ABOUT_HABIT[self] & reason.kinds)


_STATEMENTS_ABOUT_HABIT = {
    Habit.MOVE_FIRST: {Why.BETTER, Why.LEAVES_WASTE, Why.TURNS},
    Habit.HOME_LAST: {Why.HOME_TOO_EARLY},
    Habit.SPACE_FOR_TWO: {Why.FILLS_SPACE},
    Habit.TURN_FIRST: {Why.TURNS},
    Habit.KEEP_CARD: {Why.HOME_TOO_EARLY, Why.KEEPS_PLACE},
    Habit.WAIT_FOR_TWIN: {Why.NEEDED, Why.KEEPS_PLACE},
    Habit.WASTE_FIRST: {Why.DRAWS_OVER, Why.LEAVES_WASTE},
}


def habits_of(variant: Variant) -> list[Habit]:
    return [Habit(key) for key in variant.habits]


class Conduct(NamedTuple):
    """How a move stands with the habits. Only a habit that had a choice to decide is named."""

    is_decision: bool = False  # Whether there was another option.
    kept: tuple[Habit, ...] = ()
    broken: Habit | None = None


class Label(StrEnum):
    GOOD = "good"
    SLIP = "slip"
    MISTAKE = "mistake"
    BLUNDER = "blunder"
    UNCLEAR = "unclear"  # The odds fell steeply, but their bounds do not show a mistake.


# All of these are shares, so 0.1 is ten points of odds.
SLIP_COST, MISTAKE_COST, BLUNDER_COST = 0.02, 0.10, 0.20
STEEP_FALL = 0.30  # A player who sees the odds fall so far is owed a word, even an unsure one.
MIN_NOTABLE_LUCK = (
    0.15  # Nearly every card changes the odds. A smaller change is not worth a remark.
)
HOPELESS = 0.03  # Below these odds a game is over, and its summary may use every card.
MAX_SHOWN_BOUNDS_WIDTH = (
    0.5  # Bounds further apart than this say too little, so their figure is not shown.
)


class Estimate(NamedTuple):
    """A figure, such as a position's odds, with bounds on its true value."""

    value: float
    lower: float
    upper: float

    @classmethod
    def exactly(cls, value: float) -> "Estimate":
        return cls(value, value, value)

    @property
    def is_exact(self) -> bool:
        return self.lower == self.upper

    @property
    def is_vague(self) -> bool:
        return self.upper - self.lower > MAX_SHOWN_BOUNDS_WIDTH

    def minus(self, other: "Estimate") -> "Estimate":
        value = round(self.value - other.value, 6)
        return Estimate(value, self.lower - other.upper, self.upper - other.lower)


CERTAIN_WIN, CERTAIN_LOSS = Estimate.exactly(1.0), Estimate.exactly(0.0)
UNDECIDED = Estimate(0.333333, 0.0, 1.0)  # What `Tally.odds` makes of one undecided game.


class Judgement(NamedTuple):
    """The odds at three moments of a move. Its cost and its luck are the steps between them."""

    move: Move
    before: Estimate
    after: Estimate  # A card that the move shows has not been seen yet.
    next_turn: Estimate  # Now it has.
    label: Label = Label.GOOD
    better: tuple[Move, ...] = ()  # Only a move that is not good has this and a reason.
    reason: Reason | None = None
    oversight: object = None  # Equal for two mistakes that miss the same move.
    repeats: int | None = None  # The index of the earlier mistake with that oversight.
    conduct: Conduct = Conduct()
    habit_to_learn: Habit | None = None  # The move breaks it, and that is its reason.

    @property
    def odds(self) -> float:
        return self.before.value

    @property
    def odds_after(self) -> float:
        return self.next_turn.value

    @property
    def cost(self) -> float:
        """Both odds may be estimates, so this can come out a little below zero."""
        return self.before.minus(self.after).value

    @property
    def luck(self) -> float:
        return self.next_turn.minus(self.after).value

    @property
    def notable_luck(self) -> float:
        """Its luck if that is large, and the bounds show that the card caused it. Otherwise 0."""
        luck = self.next_turn.minus(self.after)
        is_shown = luck.lower > 0 or luck.upper < 0
        return luck.value if is_shown and abs(luck.value) >= MIN_NOTABLE_LUCK else 0.0

    @property
    def is_mistake(self) -> bool:
        return self.label in (Label.MISTAKE, Label.BLUNDER)

    @property
    def better_move(self) -> Move:
        """The move of the better plan that its reason begins with."""
        return (*(self.reason.better_moves if self.reason else ()), *self.better)[0]


class Purpose(NamedTuple):
    """What one move of a hint is for."""

    reason: Reason
    habit: Habit | None = None  # One that leads to it.


class Hint(NamedTuple):
    moves: tuple[Move, ...]
    purposes: tuple[Purpose, ...]  # One for each move. With no move, the one says why.

    def after(self, count: int) -> "Hint":
        """What is left once so many of its moves have been played."""
        return Hint(self.moves[count:], self.purposes[count:])


class LastChance(NamedTuple):
    """With every card in view. Positions are counted by the moves before them."""

    last_win: int | None  # The last position that is proven winnable.
    first_loss: int | None  # The first that is proven lost.
    rescue: tuple[Move, ...] = ()  # It keeps the win. Its last move is what makes the difference.
    cause: Reason | None = None  # How the losing move differs from the rescue.

    @property
    def losing_move(self) -> int | None:
        """No move is blamed without a proof on both sides of it."""
        proven = self.last_win is not None and self.first_loss == self.last_win + 1
        return self.last_win if proven else None


class Ending(Enum):
    OPEN = auto()  # The game is not over, so no hidden card has been looked at.
    WON = auto()
    GIVEN_UP = auto()  # The hints still win from where it was left.
    LOST = auto()
    UNWINNABLE = auto()  # That is proven of the deal.


class Lapse(Enum):
    """A kind of move that often costs a little."""

    DREW_OVER = auto()  # The waste card could have been played.
    DREW_EARLY = auto()  # It could not, but another card could.
    HOME_EARLY = auto()
    FILLED_SPACE = auto()


class Pattern(NamedTuple):
    """Many moves of a game with the same lapse."""

    lapse: Lapse
    times: int
    cost: float | None  # Of them all. None if the odds were too vague to tell.
    example: int  # The index of the one to show.
    shown: Judgement  # Its verdict, with the coach's own move even if it was no proven slip.


class Conclusion(NamedTuple):
    """What a review says of a whole game."""

    ending: Ending
    key: int  # The index of the move with most to teach. If there is none, the number of moves.
    pattern: Pattern | None = None  # If that move is only the example of one.
    # These two are for a game with no such move, which may still not be called free of mistakes.
    is_unsure: bool = False  # The coach could not tell what some move cost.
    small_costs: float = 0.0  # Their sum, if it is as large as a blunder.
    lost_at: int | None = None  # The move that lost the game, counted from 1.
    first_loss: int | None = None  # The first position that is proven lost.

    def shown(self, index: int, judgement: Judgement) -> Judgement:
        """The verdict on a move as the review shows it."""
        return self.pattern.shown if self.pattern and index == self.key else judgement

    def is_lost_at(self, moves: int) -> bool:
        return self.first_loss is not None and moves >= self.first_loss


class StepKind(Enum):
    """What a step of Show why shows."""

    PLAYED = auto()
    STUCK = auto()  # The end of the game that the move loses.
    BETTER = auto()  # A move of the better plan.
    FREED = auto()  # In the game that the better plan wins, the stuck card moves.


class StoryStep(NamedTuple):
    scene: StepKind
    before: Position
    move: Move  # It leads to the position that the step shows.
    card: Card  # The one that the story is about.
    moves_passed: int = 0  # Those not shown since the step before.

    @property
    def after(self) -> Position:
        return apply(self.before, self.move)

    @property
    def heap(self) -> tuple[Card | None, ...]:
        """The cards among which the story's card then lies. A face-down one is None."""
        position = self.after
        piles = zip(position.tableau, position.face_down, strict=True)
        seen = ((*[None] * hidden, *pile[hidden:]) for pile, hidden in piles)
        heaps = (*seen, position.waste, *position.foundations)
        return next(heap for heap in heaps if self.card in heap)


def costliest(judgements: Mapping[int, Judgement]) -> list[int]:
    """The indices of the slips and mistakes, the costliest first, and each oversight once."""
    firsts: dict[object, int] = {}
    for number in sorted(
        judgements, key=lambda n: (not judgements[n].is_mistake, -judgements[n].cost)
    ):
        each = judgements[number]
        if each.better and each.repeats is None:
            firsts.setdefault(each.oversight or number, number)
    return list(firsts.values())


def given_away(judgements: Iterable[Judgement]) -> float:
    """The sum of the moves' costs."""
    return max(0.0, sum(each.cost for each in judgements))


def accuracy(total_cost: float, decisions: int) -> float:
    """It is 1 for the coach, and halves with every three points that an average decision costs."""
    return math.exp2(-100 * total_cost / max(1, decisions) / 3)
