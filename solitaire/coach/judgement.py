"""The coach's answers, as data. The window imports these without the coach itself."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from solitaire.engine.cards import Card
from solitaire.engine.moves import Move


class Why(StrEnum):
    """The names of the mistakes are stored with a player's reviews, so they must not change."""

    # Why a plan is good.
    WON = "won"
    NOTHING_HELPS = "nothing_helps"
    SAFE_HOME = "safe_home"
    GOES_HOME = "goes_home"
    TURNS_CARD = "turns_card"
    LEADS_TO_TURN = "leads_to_turn"
    OPENS_PILE = "opens_pile"
    FREES_FOR_HOME = "frees_for_home"
    MAKES_PLACE = "makes_place"
    SAVES_WASTE = "saves_waste"
    REACHES_WASTE = "reaches_waste"
    UNBURIES = "unburies"
    UNCOVERS = "uncovers"
    KEEPS_WIN = "keeps_win"
    DRAW = "draw"
    DRAW_KEEPING_SPACE = "draw_keeping_space"
    DRAW_KEEPING_CARD = "draw_keeping_card"
    DRAW_KEEPING_PLACE = "draw_keeping_place"
    DRAW_NOT_BURYING = "draw_not_burying"
    DRAW_WAITING = "draw_waiting"
    REDEAL = "redeal"

    # Why a move was a mistake.
    WASTE_PASSED = "waste_passed"
    HOME_TOO_EARLY = "home_too_early"
    HOME_BEFORE_UNSEEN = "home_before_unseen"
    MISSED_HOME = "missed_home"
    TOOK_PLACE = "took_place"
    TOOK_PLACE_OF_UNSEEN = "took_place_of_unseen"
    TOOK_PLACE_OF_TWIN = "took_place_of_twin"
    SPENT_SPACE = "spent_space"
    SPACE_FOR_OTHER = "space_for_other"
    BURIED = "buried"
    COVERED = "covered"
    WRONG_TWIN = "wrong_twin"
    MISSED_TURN = "missed_turn"
    MISSED_SPACE = "missed_space"
    MISSED_MOVE = "missed_move"
    WEAKER = "weaker"  # The only kind that says nothing specific.


class Reason(NamedTuple):
    """A kind and the cards concerned. The `words` package makes its sentence."""

    why: Why
    card: Card | None = None
    other: Card | None = None
    pile: int | None = None  # The pile concerned, or WASTE if `other` lies there.


class Label(StrEnum):
    GOOD = "good"
    SLIP = "slip"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


SLIP_COST, MISTAKE_COST, BLUNDER_COST = 0.02, 0.10, 0.20
NOTABLE_LUCK = 0.15


class Judgement(NamedTuple):
    """Odds, cost and luck are shares, so 0.1 is ten points."""

    move: Move
    odds: float  # Before the move.
    cost: float = 0.0
    luck: float = 0.0
    better: tuple[Move, ...] = ()
    reason: Reason | None = None

    @property
    def label(self) -> Label:
        if self.cost < MISTAKE_COST:
            return Label.GOOD if self.cost < SLIP_COST else Label.SLIP
        return Label.MISTAKE if self.cost < BLUNDER_COST else Label.BLUNDER

    @property
    def is_mistake(self) -> bool:
        return self.cost >= MISTAKE_COST


class Hint(NamedTuple):
    moves: tuple[Move, ...]
    odds: float
    reason: Reason


class Hindsight(NamedTuple):
    """Why a move lost the game."""

    rescue: tuple[Move, ...]  # It keeps the win. Its last move is what makes the difference.
    judgement: Judgement  # The fair coach's, of the losing move.
    cause: Reason  # How the losing move differs from the rescue, in cards that were in view.
    stuck: Card | None  # A card that can never go home after the losing move.
    behind: Card | None  # A higher card of its suit that is in its way.


def turning_point(judgements: Mapping[int, Judgement], won: bool) -> int | None:
    """The index of the costliest mistake, or else of the card that mattered most."""
    worst = max(judgements, key=lambda number: judgements[number].cost, default=None)
    if worst is None or judgements[worst].is_mistake:
        return worst
    direction = 1 if won else -1
    luckiest = max(judgements, key=lambda number: direction * judgements[number].luck)
    return luckiest if direction * judgements[luckiest].luck > judgements[worst].cost else worst
