"""Solves and grades one seed, and says how sure a share of winnable seeds is."""

import math
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from solitaire.core.verdict import Verdict
from solitaire.engine.deal import deal
from solitaire.engine.variants import Variant
from solitaire.solver.solve import solutions
from solitaire.survey.players import casual, play_game

GRADING_GAMES = 20
# The fewest of those games that the casual player wins, for each grade.
GRADES = {"easy": 9, "medium": 2, "hard": 0}


def _grade(wins: int) -> str:
    return next(grade for grade, min_wins in GRADES.items() if wins >= min_wins)


class SeedResult(NamedTuple):
    seed: int
    verdict: Verdict
    wins: int  # The casual player's, on a winnable deal.
    fair: bool = False  # Whether the coach wins it.

    @property
    def grade(self) -> str:
        return _grade(self.wins)


def _casual_games(variant: Variant, seed: int) -> Iterator[bool]:
    """Whether each is won. A seed always gives the same games."""
    position, rng = deal(variant, seed), Random(seed)
    for _ in range(GRADING_GAMES):
        _, won = play_game(position, casual, rng)
        yield won


def examine(variant: Variant, seconds: float, seed: int) -> SeedResult:
    [solution] = solutions(deal(variant, seed), seconds, shortening=0)
    wins = sum(_casual_games(variant, seed)) if solution.verdict is Verdict.WINNABLE else 0
    return SeedResult(seed, solution.verdict, wins)


def has_grade(variant: Variant, seed: int, grades: set[str]) -> bool:
    """Whether the deal has one of these grades. It plays only the games needed to tell."""
    wins = 0
    for played, won in enumerate(_casual_games(variant, seed), 1):
        wins += won
        still_possible = {_grade(wins + more) for more in range(GRADING_GAMES - played + 1)}
        if not still_possible & grades:
            return False
    return True


def winnable_interval(winnable: int, unknown: int, total: int) -> tuple[float, float]:
    """The 95 % Wilson interval, with every unknown deal counted against each end."""

    def bound(wins: int, sign: int) -> float:
        z = 1.96
        spread = z * math.sqrt(wins * (total - wins) / total + z * z / 4)
        return (wins + z * z / 2 + sign * spread) / (total + z * z)

    return max(0.0, bound(winnable, -1)), min(1.0, bound(winnable + unknown, 1))
