"""The course of self-play that a network goes through."""

from collections.abc import Iterator
from typing import NamedTuple

from solitaire.engine.variants import Variant
from tools.training.trainer import Trainer

ROUNDS = 250
GAMES = {1: 1_500_000, 2: 300_000}  # By the number of decks: two make games far longer.


class Lesson(NamedTuple):
    rate: float
    row_rate: float
    home_share: float  # The part of a lost game's reward that is for the cards sent home.
    casual_share: float  # The share of games that a casual player begins.
    exploring: float  # The share of plans that are chosen at random.
    trace_decay: float  # TD's lambda.
    replays: int  # How often each position is learned from.
    expansions: int


def lesson_at(variant: Variant, progress: float) -> Lesson:
    pace = 0.01 + (1 - progress) ** 2
    return Lesson(
        rate=0.0006 * pace,
        row_rate=0.004 * pace,
        home_share=max(0.0, 0.5 - 10 * progress),
        casual_share=0.25 * variant.decks,
        exploring=0.03 / variant.decks,
        trace_decay=0.6,
        replays=2,
        expansions=6 if progress < 0.7 else 8,
    )


def course(trainer: Trainer, variant: Variant, games: int) -> Iterator[float]:
    """Trains, and yields the share of games won after each round."""
    for number in range(ROUNDS):
        yield trainer.train(max(1, games // ROUNDS), lesson_at(variant, number / ROUNDS))
