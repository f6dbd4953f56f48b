"""The data types of the coach's answers: hints, judgements of moves and summaries of games.

This module imports no search code, so that the window can load it quickly.

- The *odds* of a position are the chance, from 0 to 1, that the coach's hints win from it.
- A move's *cost* is the fall in the odds that the choice of that move causes.
- A move's *luck* is the change in the odds when the card that the move reveals is seen.
- A *plan* is the moves up to and including the next one that reveals a card. With no card unseen,
  it is short, and as a rule ends by the next draw or redeal.
- A *fault* is a move with any label but GOOD.
- A *habit* is a rule of thumb that the coach teaches.
- A card goes *home* when it goes to a foundation.
"""

import math
from collections.abc import Iterable, Mapping
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from solitaire.coach.statements import Reason, StatementKind
from solitaire.engine.cards import Card
from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply
from solitaire.engine.variants import Variant


class Habit(StrEnum):
    """The rules of thumb that the coach teaches.

    The values are stored with a player's reviews and puzzle answers, so they must not change.
    """

    MOVE_FIRST = "move_first"  # Draw only when no move on the table helps.
    HOME_LAST = "home_last"  # Make other moves before sending home a card that may be needed.
    # Fill an empty pile last, unless a second card can at once be moved onto that pile.
    SPACE_FOR_TWO = "space_for_two"
    TURN_FIRST = "turn_first"  # Prefer a move that turns up a face-down card.
    WASTE_FIRST = "waste_first"  # Play the waste card first, or make room for it, and draw last.
    KEEP_CARD = "keep_card"  # Keep a card in the piles while one in the stock or waste needs it.
    # While a card's other copy is in the stock or waste, don't move the card from its pile onto
    # another card for no gain: the other copy may need to land there when it is drawn.
    WAIT_FOR_TWIN = "wait_for_twin"

    def is_subject_of(self, reason: Reason) -> bool:
        """Whether the reason is about the same thing as this habit, and so may quote it."""
        return bool(_STATEMENTS_ABOUT_HABIT[self] & reason.kinds)


# For each habit, the kinds of statement that make a reason be about that habit.
_STATEMENTS_ABOUT_HABIT = {
    Habit.MOVE_FIRST: {StatementKind.BETTER, StatementKind.LEAVES_WASTE, StatementKind.TURNS},
    Habit.HOME_LAST: {StatementKind.HOME_TOO_EARLY},
    Habit.SPACE_FOR_TWO: {StatementKind.FILLS_SPACE},
    Habit.TURN_FIRST: {StatementKind.TURNS},
    Habit.KEEP_CARD: {StatementKind.HOME_TOO_EARLY, StatementKind.KEEPS_BASE},
    Habit.WAIT_FOR_TWIN: {StatementKind.NEEDED, StatementKind.KEEPS_BASE},
    Habit.WASTE_FIRST: {StatementKind.DRAWS_OVER, StatementKind.LEAVES_WASTE},
}


def habits_of(variant: Variant) -> list[Habit]:
    """Return the variant's habits in order of priority: where two disagree, the earlier counts."""
    return [Habit(key) for key in variant.habits]


class HabitCheck(NamedTuple):
    """Which habits a move keeps or breaks.

    The player's *options* are the legal moves, without those that only shift cards to an equally
    good spot and prepare nothing. In order of priority, each habit strikes out the remaining
    options that break it, unless none would be left. A habit that struck out nothing is not named.
    """

    # Whether the move was one of several options. False for a card that goes home when no other can
    # need it, and for a move that was not checked, as when the game is as good as lost.
    is_decision: bool = False
    kept: tuple[Habit, ...] = ()  # In order of priority, up to the habit that is broken.
    broken: Habit | None = None  # The first habit that the move breaks, if any.


class Label(StrEnum):
    """The coach's grade for a move. It depends on the cost, and on how sure the coach is of it.

    A cost is *confirmed* if its lower bound, from an exact count or from fresh simulated games,
    exceeds `MIN_SLIP_COST`.
    """

    GOOD = "good"  # Not shown to be worse than the coach's own move, or only by a trifle.
    # Shown to be worse, but too cheap for a mistake or not confirmed. Also a mistake or a blunder,
    # at any cost, that only repeats an earlier one.
    SLIP = "slip"
    MISTAKE = "mistake"  # A confirmed cost of at least `MIN_MISTAKE_COST`.
    BLUNDER = "blunder"  # A confirmed cost of at least `MIN_BLUNDER_COST`.
    UNCLEAR = "unclear"  # A cost of at least `MIN_UNCLEAR_COST` that is not confirmed.


# The constants below are probabilities, so 0.1 is ten percentage points of odds.

# The cost that each label needs. That alone does not earn the label: see `Label`. Only an exact
# cost can make a slip at its minimum. An estimated one needs the higher `MIN_COST_TO_SAMPLE` of
# review/judge.py, and a lower bound above 0.
MIN_SLIP_COST = 0.02
MIN_MISTAKE_COST = 0.10
MIN_BLUNDER_COST = 0.20
# A player who sees the odds fall so far is owed a comment, even an unsure one.
MIN_UNCLEAR_COST = 0.30
# The minimum luck, good or bad, that gets a remark. Nearly every card changes the odds a little.
MIN_NOTABLE_LUCK = 0.15
# Below these odds a game is as good as lost. Its moves are not checked against the habits, and its
# summary calls it lost unless the hints win with the hidden cards as they really lie.
MIN_ODDS_TO_PLAY_ON = 0.03
# An estimate whose bounds are further apart than this says too little, and is not shown.
MAX_SHOWN_BOUNDS_WIDTH = 0.5

# Accuracy halves each time the mean cost of a decision grows by this many percentage points.
_POINTS_TO_HALVE_ACCURACY = 3


class Estimate(NamedTuple):
    """An estimated quantity, such as a position's odds, with confidence bounds on its value."""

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
        """Whether the bounds are too far apart for the value to be shown to the player."""
        return self.upper - self.lower > MAX_SHOWN_BOUNDS_WIDTH

    def minus(self, other: "Estimate") -> "Estimate":
        """Return the difference, with the widest bounds that the two estimates' bounds allow."""
        value = round(self.value - other.value, 6)
        return Estimate(value, self.lower - other.upper, self.upper - other.lower)


CERTAIN_WIN = Estimate.exactly(1.0)
CERTAIN_LOSS = Estimate.exactly(0.0)
# The odds of a position with every card known that the solver can prove neither won nor lost. The
# value is what `RunningMean.odds` gives for a single undecided game.
UNDECIDED_ODDS = Estimate(0.333333, 0.0, 1.0)


class Judgement(NamedTuple):
    """The coach's verdict on one move: the odds at three points, a label, and what was better.

    The cost is the fall from the first odds to the second, and the luck is the rise from the second
    to the third.
    """

    move: Move
    before: Estimate  # The odds before the move.
    after: Estimate  # The odds after the move, but before any card that it reveals is seen.
    after_reveal: Estimate  # The odds once that card has been seen.
    label: Label = Label.GOOD
    # The next three fields are filled in for a fault. A good move has them only as the example of a
    # `Pattern`.
    better: tuple[Move, ...] = ()  # The coach's own plan.
    reason: Reason | None = None  # Why that plan is better.
    # A key for the missed move, the first of `better`: its card's rank and suit, paired with those
    # of the card that it lands on, or with True for home and False for an empty pile. It stays the
    # same from one position to the next. None for a draw or a redeal.
    oversight: object = None
    # The index of an earlier mistake with the same oversight, if this move only repeats that one.
    repeat_of: int | None = None
    habit_check: HabitCheck = HabitCheck()  # The habits that the move keeps or breaks.
    # The habit that the move breaks, if the better move keeps it and `reason` is about it.
    habit_to_learn: Habit | None = None

    @property
    def odds(self) -> float:
        """The odds before the move."""
        return self.before.value

    @property
    def odds_after_reveal(self) -> float:
        """The odds after the move, once any card that it reveals has been seen."""
        return self.after_reveal.value

    @property
    def cost(self) -> float:
        """The fall in the odds that the move causes.

        The cost can be negative, since both odds may be estimates and the coach is not perfect.
        """
        return self.before.minus(self.after).value

    @property
    def luck(self) -> float:
        """The rise in the odds when the revealed card is seen. Negative for bad luck."""
        return self.after_reveal.minus(self.after).value

    @property
    def notable_luck(self) -> float:
        """The luck, if it is large and its bounds rule out mere sampling error. Otherwise 0."""
        luck = self.after_reveal.minus(self.after)
        is_significant = luck.lower > 0 or luck.upper < 0
        return luck.value if is_significant and abs(luck.value) >= MIN_NOTABLE_LUCK else 0.0

    @property
    def is_mistake(self) -> bool:
        """Whether the move is a mistake or a blunder. A slip or an unclear move is neither."""
        return self.label in (Label.MISTAKE, Label.BLUNDER)

    @property
    def better_move(self) -> Move:
        """The move to recommend: the first that the reason names, or else the first of `better`.

        The two can differ, since a reason leaves out the moves that its point does not need.
        """
        if self.reason and self.reason.better_moves:
            return self.reason.better_moves[0]
        return self.better[0]


class Purpose(NamedTuple):
    """What one move of a hint is for."""

    reason: Reason
    habit: Habit | None = None  # A habit that would also lead a player to this move.


class Hint(NamedTuple):
    """The moves that the coach would play next, each with its purpose."""

    moves: tuple[Move, ...]  # Empty if the game is won, or if the coach sees no move that helps.
    # One for each move. With no moves, a single one says why there are none.
    purposes: tuple[Purpose, ...]

    def after(self, count: int) -> "Hint":
        """Return the rest of the hint once its first `count` moves have been played."""
        return Hint(self.moves[count:], self.purposes[count:])


class LastChance(NamedTuple):
    """Where a game stopped being winnable, as the solver proves it with every card in view.

    A position is identified by the number of moves played before it, so the deal is 0.
    """

    last_win: int | None  # The last position that is proven winnable. None if there is none.
    first_loss: int | None  # The first position that is proven lost. None if there is none.
    # Moves to play from `last_win` that keep the win. The last of them makes the difference. This
    # and `cause` are filled in only if there is a `losing_move`.
    rescue: tuple[Move, ...] = ()
    cause: Reason | None = None  # Why the losing move is worse than the rescue.

    @property
    def losing_move(self) -> int | None:
        """The index of the move from a proven win to a proven loss. None without both proofs."""
        proven = self.last_win is not None and self.first_loss == self.last_win + 1
        return self.last_win if proven else None


class Ending(Enum):
    """How a reviewed game ended.

    A game is *closed* if it is recorded as lost: the player left it, or it is at a dead end, where
    no move makes progress. It is *savable* if the hints win from its last position, with the hidden
    cards as they really lie.
    """

    # The game has no moves, or it is not closed and either is savable or has odds of at least
    # `MIN_ODDS_TO_PLAY_ON`. Play may go on, so the rest of the summary uses no hidden card.
    OPEN = auto()
    WON = auto()
    GIVEN_UP = auto()  # Closed, but savable.
    # Closed or with odds below `MIN_ODDS_TO_PLAY_ON`, and not found savable. That is no proof that
    # no play wins.
    LOST = auto()
    UNWINNABLE = auto()  # The deal is proven to have been lost from the start.


class Lapse(Enum):
    """A kind of move that often costs a little."""

    DREW_OVER = auto()  # A draw while the top card of the waste could have been played.
    DREW_EARLY = auto()  # Any other draw that breaks a habit, as a card in the piles could move.
    HOME_EARLY = auto()  # Sending a card home against the habit HOME_LAST or KEEP_CARD.
    FILLED_SPACE = auto()  # Filling an empty pile against the habit SPACE_FOR_TWO.


class Pattern(NamedTuple):
    """Several moves of one game that share a lapse."""

    lapse: Lapse
    times: int  # How many moves had the lapse.
    cost: float | None  # The sum of their costs. None if the odds were too vague to tell.
    example_index: int  # The index of the move that the review shows as an example.
    # The example's judgement. It can have a better plan and a reason even though the move is
    # labelled good.
    example_judgement: Judgement


class Conclusion(NamedTuple):
    """What a review says of a whole game."""

    ending: Ending
    # The index of the *key move*, the one with most to teach. If the game has no key move, this is
    # the number of moves.
    key_index: int
    pattern: Pattern | None = None  # Set if the key move is only the example of this pattern.
    # The next two fields are set only for a game with no key move. Either keeps the review from
    # saying that the player made no mistake.
    is_unsure: bool = False  # Whether the coach could not tell what some move cost.
    small_costs: float = 0.0  # The sum of all costs, if that is as large as a blunder's. Else 0.
    # The move that lost the game, counted from 1: the last fault before which the real deal is won,
    # and after which it is lost. Both may be by the hints' play, so this need not be the proven
    # `LastChance.losing_move`. None unless the ending is LOST and there is such a fault.
    lost_at: int | None = None
    # How many moves lead to the first position that is proven lost. None if there is none, or if
    # the ending is neither LOST nor UNWINNABLE.
    first_loss: int | None = None

    def judgement_to_show(self, index: int, judgement: Judgement) -> Judgement:
        """Return the judgement to show for move `index`: its own, or the pattern's version."""
        return (
            self.pattern.example_judgement
            if self.pattern and index == self.key_index
            else judgement
        )

    def is_proven_lost_after(self, moves: int) -> bool:
        """Whether the position after this many moves is proven lost."""
        return self.first_loss is not None and moves >= self.first_loss


class StepKind(Enum):
    """What a step of a story shows. See `StoryStep`."""

    PLAYED = auto()  # The player's own move, which begins the lost game.
    STUCK = auto()  # The end of the lost game, with the story's card stuck.
    BETTER = auto()  # A move of the better plan, which begins the won game.
    FREED = auto()  # The move of the won game in which the story's card gets to move.


class StoryStep(NamedTuple):
    """One step of a *story*, which the command "Show why" presents to explain a mistake.

    A story follows one card through two games: one that the mistake loses, and one that the better
    plan wins.
    """

    kind: StepKind
    before: Position  # The position before `move`.
    move: Move  # The step shows the position after this move.
    card: Card  # The card that the story is about.
    # How many moves lie between this one and the previous step of the same game, or that game's
    # start. It is -1 for the STUCK step of a game that ends with the mistake itself.
    moves_skipped: int = 0

    @property
    def after(self) -> Position:
        return apply(self.before, self.move)

    @property
    def pile_of_card(self) -> tuple[Card | None, ...]:
        """The pile, waste or foundation in which the story's card lies after the move.

        The bottom card comes first, and a face-down card is given as None.
        """
        position = self.after
        piles = zip(position.tableau, position.face_down, strict=True)
        as_seen = ((*[None] * hidden, *pile[hidden:]) for pile, hidden in piles)
        heaps = (*as_seen, position.waste, *position.foundations)
        return next(heap for heap in heaps if self.card in heap)


def costliest_faults(judgements: Mapping[int, Judgement]) -> list[int]:
    """Return the indices of the faulty moves: mistakes and blunders first, then by falling cost.

    `judgements` is keyed by the index of the move. Of several moves that miss the same better move,
    only the first in that order is listed. A move with a `repeat_of` is never listed.
    """

    def rank(index: int) -> tuple[bool, float]:
        return not judgements[index].is_mistake, -judgements[index].cost

    index_by_oversight: dict[object, int] = {}
    for index in sorted(judgements, key=rank):
        judgement = judgements[index]
        if judgement.better and judgement.repeat_of is None:
            # A move with no oversight shares none with another move, so its index is its key.
            index_by_oversight.setdefault(judgement.oversight or index, index)
    return list(index_by_oversight.values())


def summed_cost(judgements: Iterable[Judgement]) -> float:
    """Return the sum of the moves' costs, or 0 if that sum is negative."""
    return max(0.0, sum(each.cost for each in judgements))


def accuracy(total_cost: float, decisions: int) -> float:
    """Return a player's accuracy, from 0 to 1. Play that costs nothing, like the coach's, gets 1.

    `total_cost` is as from `summed_cost`, and `decisions` counts the moves whose `HabitCheck` has
    `is_decision`.
    """
    mean_cost_in_points = 100 * total_cost / max(1, decisions)
    return math.exp2(-mean_cost_in_points / _POINTS_TO_HALVE_ACCURACY)
