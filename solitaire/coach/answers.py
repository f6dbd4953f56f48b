"""The coach's answers, as data. The window imports these without the coach itself."""

import math
from collections.abc import Mapping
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


SLIP_COST, MISTAKE_COST, BLUNDER_COST = 0.02, 0.10, 0.20
NOTABLE_LUCK = 0.15
HOPELESS = 0.03  # Below these odds a game is over, and its summary may use every card.


class Judgement(NamedTuple):
    """Odds, cost and luck are shares, so 0.1 is ten points."""

    move: Move
    odds: float  # Before the move.
    cost: float = 0.0
    luck: float = 0.0
    better: tuple[Move, ...] = ()
    reason: Reason | None = None
    checked: bool = True  # Until then it has only the network's odds.
    sure: bool = True  # False if no win was found after the move, but none is ruled out.
    better_is_certain: bool = False  # Whether the better plan is proven to win on every placing.
    loss_is_certain: bool = False  # Whether the move is proven to lose on every placing.
    lost: bool = False  # Whether it was proven, without peeking, that no move could win any more.
    oversight: object = None  # Equal for two mistakes that miss the same move.
    repeats: int | None = None  # The index of the earlier mistake with that oversight.
    conduct: Conduct = Conduct()
    error: float = 0.0  # The standard error that chance in the play-outs has left in its luck.
    is_rough: bool = False  # Whether the review had spent its allowance of work by then.

    @property
    def notable_luck(self) -> float:
        """Its luck if that is large, and surely the card's doing. Otherwise 0."""
        is_sure = abs(self.luck) >= 3 * self.error and not self.is_rough
        return self.luck if is_sure and abs(self.luck) >= NOTABLE_LUCK else 0.0

    @property
    def odds_after(self) -> float:
        return round(self.odds - self.cost + self.luck, 6)

    @property
    def label(self) -> Label:
        """The repeat of an oversight is only a slip, since that has been blamed already."""
        if not self.is_mistake:
            return Label.GOOD if self.cost < SLIP_COST else Label.SLIP
        return Label.MISTAKE if self.cost < BLUNDER_COST else Label.BLUNDER

    @property
    def is_mistake(self) -> bool:
        """One that is named and counted. The repeat of an oversight is not."""
        return self.cost >= MISTAKE_COST and self.repeats is None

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
    LOST_BY_GUESS = auto()
    UNWINNABLE = auto()  # That is proven of the deal.
    TOO_HARD = auto()  # The hints win from none of its positions.


class Conclusion(NamedTuple):
    """What a review says of a whole game. Moves are given by their indices."""

    ending: Ending
    key: int  # The move that matters most. If none does, the number of moves.
    winning_guess: Move | None = None  # What the hints win with, in place of a guess.
    doubt: Reason | None = None  # What spoke against that guess, though less than against a slip.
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


def accuracy(given_away: float, decisions: int) -> float:
    """It is 1 for the coach, and halves with every three points that an average decision costs."""
    return math.exp2(-100 * given_away / max(1, decisions) / 3)
