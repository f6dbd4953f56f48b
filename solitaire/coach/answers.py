"""The coach's answers, as data. The window imports these without the coach itself."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from solitaire.engine.cards import Card
from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.engine.variants import Variant


class Why(StrEnum):
    """The names of the mistakes are stored with a player's reviews, so they must not change."""

    # Why a plan is good.
    WON = "won"
    NOTHING_HELPS = "nothing_helps"
    NO_MOVE_SEEN = "no_move_seen"
    SAFE_HOME = "safe_home"
    GOES_HOME = "goes_home"
    TURNS_CARD = "turns_card"
    LEADS_TO_TURN = "leads_to_turn"
    OPENS_PILE = "opens_pile"
    FREES_FOR_HOME = "frees_for_home"
    FREES_TO_MOVE = "frees_to_move"
    MAKES_PLACE = "makes_place"
    SAVES_WASTE = "saves_waste"
    CLEARS_WASTE = "clears_waste"
    REACHES_WASTE = "reaches_waste"
    UNBURIES = "unburies"
    UNCOVERS_PLACE = "uncovers_place"
    UNCOVERS = "uncovers"
    KEEPS_WIN = "keeps_win"
    DRAW = "draw"
    DRAW_KEEPING_SPACE = "draw_keeping_space"
    DRAW_KEEPING_CARD = "draw_keeping_card"
    DRAW_KEEPING_PLACE = "draw_keeping_place"
    DRAW_NOT_BURYING = "draw_not_burying"
    DRAW_WAITING = "draw_waiting"
    REDEAL = "redeal"

    # What a mistake spoils.
    HOME_TOO_EARLY = "home_too_early"
    HOME_LAST_PLACE = "home_last_place"
    HOME_BEFORE_NEED = "home_before_need"
    TOOK_PLACE = "took_place"
    COVERED_LAST_PLACE = "covered_last_place"
    COVERED_BEFORE_NEED = "covered_before_need"
    COVERED = "covered"
    BURIED = "buried"
    MISSED_HOME = "missed_home"
    SPENT_SPACE = "spent_space"
    SPACE_FOR_OTHER = "space_for_other"
    WRONG_TWIN = "wrong_twin"

    # What the better plan ends in.
    WASTE_PASSED = "waste_passed"
    DREW_TOO_SOON = "drew_too_soon"
    MISSED_WASTE = "missed_waste"
    WASTE_AFTER = "waste_after"
    MISSED_SPACE = "missed_space"
    MISSED_TURN = "missed_turn"
    OTHER_TURN = "other_turn"
    HOME_AFTER = "home_after"
    MISSED_UNBURYING = "missed_unburying"
    MISSED_PLACE = "missed_place"
    MISSED_UNCOVERING = "missed_uncovering"
    WEAKER = "weaker"  # The only kind that says nothing specific.


class Habit(StrEnum):
    """The values are stored with a player's reviews and drills, so they must not change."""

    MOVE_FIRST = "move_first"
    HOME_LAST = "home_last"
    SPACE_FOR_TWO = "space_for_two"
    TURN_FIRST = "turn_first"
    WASTE_FIRST = "waste_first"
    KEEP_CARD = "keep_card"
    LAST_PLACE = "last_place"


def habits_of(variant: Variant) -> list[Habit]:
    return [Habit(key) for key in variant.habits]


class Conduct(NamedTuple):
    """How a move stands with the habits. Only a habit that had a choice to decide is named."""

    is_decision: bool = False  # Whether there was another option.
    kept: tuple[Habit, ...] = ()
    broken: Habit | None = None


UNSEEN = -9  # The place of a card that has not been seen.


class Named(NamedTuple):
    """One copy of a card."""

    card: Card
    place: int  # A pile, WASTE, STOCK or UNSEEN.
    needs_place: bool  # Whether a player could take it for its twin, or look for it in vain.


class Reason(NamedTuple):
    """A kind and the cards concerned. The `words` package makes its sentence."""

    why: Why
    card: Named | None = None
    other: Named | None = None
    pile: int | None = None
    then: "Reason | None" = None  # After what a mistake spoils, what the better plan ends in.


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


class Hint(NamedTuple):
    moves: tuple[Move, ...]
    reason: Reason
    habit: Habit | None = None  # One that leads to its first move.


class Stuck(NamedTuple):
    """A card that can never go home."""

    card: Card
    place: int  # A pile, WASTE or STOCK.
    face_down: bool
    under: Card | None


class LastChance(NamedTuple):
    """With every card in view. Positions are counted by the moves before them."""

    last_win: int | None  # The last position that is proven winnable.
    first_loss: int | None  # The first that is proven lost.
    line: tuple[Move, ...] = ()  # It wins from `last_win`.
    stuck: Stuck | None = None  # In the last position.
    lost_unseen: bool = False  # Whether some cards were still unknown when it was lost.

    @property
    def losing_move(self) -> int | None:
        """No move is blamed without a proof on both sides of it."""
        proven = self.last_win is not None and self.first_loss == self.last_win + 1
        return self.last_win if proven else None

    def is_lost_at(self, moves: int) -> bool:
        return self.first_loss is not None and moves >= self.first_loss


class Hindsight(NamedTuple):
    """Why a move lost the game."""

    rescue: tuple[Move, ...]  # It keeps the win. Its last move is what makes the difference.
    cause: Reason  # How the losing move differs from the rescue, in cards that were in view.
    stuck: Stuck | None  # After the losing move.


class Example(NamedTuple):
    """One placing of the unseen cards on which a move fails and the better one wins."""

    start: Position
    failing: tuple[Move, ...]
    stuck: Stuck | None  # Where that ends.
    winning: tuple[Move, ...]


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


def deciding_move(judgements: Mapping[int, Judgement], chance: LastChance | None) -> int | None:
    """The mistake that lost the game, or else the costliest one while it could still be won."""
    mistakes = [number for number in costliest(judgements) if judgements[number].is_mistake]
    if chance and chance.losing_move in mistakes:
        return chance.losing_move
    lost_from = chance.first_loss if chance else None
    return next((number for number in mistakes if lost_from is None or number < lost_from), None)
