"""The coach's answers, as data. The window imports these without the coach itself."""

import math
from collections.abc import Iterable, Mapping
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from solitaire.coach.why import Reason
from solitaire.engine.cards import Card
from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.engine.variants import Variant


class Habit(StrEnum):
    """The values are stored with a player's reviews and answers, so they must not change."""

    MOVE_FIRST = "move_first"
    HOME_LAST = "home_last"
    SPACE_FOR_TWO = "space_for_two"
    TURN_FIRST = "turn_first"
    WASTE_FIRST = "waste_first"
    KEEP_CARD = "keep_card"
    DIG_OUT = "dig_out"
    WAIT_FOR_TWIN = "wait_for_twin"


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
NOTABLE_LUCK = 0.15  # Nearly every card changes the odds. A smaller change is not worth a remark.
HOPELESS = 0.03  # Below these odds a game is over, and its summary may use every card.
VAGUE_WIDTH = 0.5  # Bounds further apart than this say too little, so their figure is not shown.


class Estimate(NamedTuple):
    """A figure, such as a position's odds, with bounds on its true value."""

    value: float
    least: float
    most: float

    @classmethod
    def exactly(cls, value: float) -> "Estimate":
        return cls(value, value, value)

    @property
    def is_exact(self) -> bool:
        return self.least == self.most

    @property
    def is_vague(self) -> bool:
        return self.most - self.least > VAGUE_WIDTH

    def minus(self, other: "Estimate") -> "Estimate":
        value = round(self.value - other.value, 6)
        return Estimate(value, self.least - other.most, self.most - other.least)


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
        is_shown = luck.least > 0 or luck.most < 0
        return luck.value if is_shown and abs(luck.value) >= NOTABLE_LUCK else 0.0

    @property
    def is_mistake(self) -> bool:
        return self.label in (Label.MISTAKE, Label.BLUNDER)

    @property
    def habit_to_learn(self) -> Habit | None:
        """The habit that would have spared the player this slip or mistake."""
        return self.conduct.broken if self.better else None


class Departure(NamedTuple):
    """A hint's move breaks a habit, and this is why."""

    habit: Habit
    usual: Move  # What the habits would play.
    comes_later: bool  # Whether the plan goes on to play that.
    harm: Reason | None  # What that would spoil, if one card shows it.


class Purpose(NamedTuple):
    """What one move of a hint is for."""

    reason: Reason
    habit: Habit | None = None  # One that leads to it.
    departure: Departure | None = None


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
    LOST_BY_MOVE = auto()
    LOST_BY_SMALL_COSTS = auto()  # No one of them is a slip, but together they are a blunder.
    LOST_BY_GUESS = auto()  # A card was unseen, and the two choices are shown to be about equal.
    UNEXPLAINED = auto()  # The hints win the deal, but the coach cannot tell what lost it.
    UNWINNABLE = auto()  # That is proven of the deal.
    TOO_HARD = auto()  # The hints do not win the deal either.


class Conclusion(NamedTuple):
    """What a review says of a whole game. Moves are given by their indices."""

    ending: Ending
    key: int  # The move that matters most. If none does, the number of moves.
    winning_guess: Move | None = None  # What the hints win with, in place of a guess.
    small_costs: float = 0.0  # Their sum, if it is as large as a blunder.
    passed_over: Judgement | None = None  # At a best find: the worse move that was on offer.
    trapped: tuple[Card, ...] = ()  # If they are freed, the last position is won.
    got_away: frozenset[int] = frozenset()  # Slips and mistakes that changed nothing.
    first_loss: int | None = None  # The first position that is proven lost.
    costliest: tuple[int, Judgement] | None = None  # Of the slips and mistakes.

    @property
    def lost_at(self) -> int | None:
        """The number of the move that is blamed, counted from 1."""
        return self.key + 1 if self.ending is Ending.LOST_BY_MOVE else None

    def is_lost_at(self, moves: int) -> bool:
        return self.first_loss is not None and moves >= self.first_loss


class Sight(Enum):
    """What a step of Show why shows."""

    PLAYED = auto()
    NO_PLACE = auto()
    STUCK = auto()
    STUCK_OVER_FACE_DOWN = auto()
    BETTER = auto()  # A move of the better plan.


class StoryStep(NamedTuple):
    sight: Sight
    before: Position
    move: Move  # It leads to the position that the step shows.
    card: Card | None = None  # One that is stuck, or that the better move leaves where it is.
    under: Card | None = None  # What a stuck card is trapped under.
    moves_passed: int = 0  # Those not shown since the step before.
    is_after_redeal: bool = False  # Whether the redeal was among them.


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
