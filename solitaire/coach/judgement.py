"""The coach's answers, as data. The window imports these without the coach itself."""

from enum import StrEnum
from typing import NamedTuple

from solitaire.coach.reason import Reason
from solitaire.engine.cards import Card
from solitaire.engine.moves import Move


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


class Advice(NamedTuple):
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


def turning_point(judgements: list[Judgement], won: bool) -> int | None:
    """The index of the costliest mistake, or else of the card that mattered most."""
    numbers = range(len(judgements))
    worst = max(numbers, key=lambda number: judgements[number].cost, default=None)
    if worst is None or judgements[worst].is_mistake:
        return worst
    direction = 1 if won else -1
    luckiest = max(numbers, key=lambda number: direction * judgements[number].luck)
    return luckiest if direction * judgements[luckiest].luck > judgements[worst].cost else worst
