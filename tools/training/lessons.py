"""The course of self-play that a network goes through."""

from collections.abc import Iterator

from solitaire.core.library import lib
from solitaire.engine.variants import Variant
from tools.training.trainer import Trainer

ROUNDS = 250
GAMES = {1: 1_500_000, 2: 1_000_000}  # By the number of decks.


def lesson_at(variant: Variant, progress: float, is_beginner: bool) -> dict[str, float]:
    """trainer.h says what each field means."""
    return {
        "pace": 0.01 + (1 - progress) ** 2 * (1 if is_beginner else 0.7),
        "home_share": max(0.0, 0.5 - 10 * progress) if is_beginner else 0,
        # From the deal, the network wins nearly every Cornelius game, which teaches it little.
        "weak_share": 0.25 if variant.decks == 1 else 0.85,
        "exploring": 0.03 / variant.decks,
        "trace_decay": 0.6 if variant.decks == 1 else 0.85,
        "replays": 2,
        "expansions": 6 if progress < 0.7 else 8,
        "solver_budget": 60_000,
        "settled": 6 * lib.SCORE_ONE,
    }


def course(trainer: Trainer, variant: Variant, games: int, is_beginner: bool) -> Iterator[float]:
    """Trains, and yields the share of games won after each round."""
    for number in range(ROUNDS):
        lesson = lesson_at(variant, number / ROUNDS, is_beginner)
        yield trainer.train(max(1, games // ROUNDS), lesson)
