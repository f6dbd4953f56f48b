"""The course of self-play that a network goes through."""

from collections.abc import Iterator

from solitaire.core.library import lib
from solitaire.engine.variants import Variant
from tools.training.trainer import Trainer

ROUNDS = 250
GAMES = {1: 1_500_000, 2: 300_000}  # By the number of decks: two make games far longer.


def lesson_at(variant: Variant, progress: float, is_beginner: bool) -> dict[str, float]:
    """trainer.h says what each field means."""
    return {
        "pace": 0.01 + (1 - progress) ** 2 * (1 if is_beginner else 0.7),
        "home_share": max(0.0, 0.5 - 10 * progress) if is_beginner else 0,
        "casual_share": 0.25 * variant.decks,
        "exploring": 0.03 / variant.decks,
        "trace_decay": 0.6,
        "replays": 2,
        "expansions": 6 if progress < 0.7 else 8,
        "settled": 6 * lib.SCORE_ONE,
    }


def course(trainer: Trainer, variant: Variant, games: int, is_beginner: bool) -> Iterator[float]:
    """Trains, and yields the share of games won after each round."""
    for number in range(ROUNDS):
        lesson = lesson_at(variant, number / ROUNDS, is_beginner)
        yield trainer.train(max(1, games // ROUNDS), lesson)
