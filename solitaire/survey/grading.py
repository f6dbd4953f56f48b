"""Solves and grades a deal, and says how sure a measured share of winnable deals is.

A *seed* is the number of a deal. A winnable deal's *grade* is easy, medium or hard, by how often
the simulated *casual* player wins it.
"""

import math
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from solitaire.core.verdict import Verdict
from solitaire.engine.deal import deal
from solitaire.engine.variants import Variant
from solitaire.solver.solve import solutions
from solitaire.survey.players import casual, play_game

GRADING_GAMES = 20  # How many times the casual player plays a deal.
# For each grade, the fewest of those games that the player wins. The easiest comes first.
GRADES = {"easy": 9, "medium": 2, "hard": 0}


def _grade(wins: int) -> str:
    return next(grade for grade, min_wins in GRADES.items() if wins >= min_wins)


class SeedResult(NamedTuple):
    """What a survey found out about one deal."""

    seed: int
    verdict: Verdict
    wins: int  # Of the casual player's grading games. 0 unless the deal is winnable.
    # Whether the coach wins it without seeing the hidden cards, and nearly always does so even when
    # its close choices are made at random. `coach.fairness.is_fair` decides that.
    fair: bool = False

    @property
    def grade(self) -> str:
        """A key of GRADES. It has a meaning only for a winnable deal."""
        return _grade(self.wins)


def _casual_games(variant: Variant, seed: int) -> Iterator[bool]:
    """Whether the casual player wins each grading game. A seed always gives the same games."""
    position = deal(variant, seed)
    rng = Random(seed)
    for _ in range(GRADING_GAMES):
        _, won = play_game(position, casual, rng)
        yield won


def solve_and_grade(variant: Variant, seconds: float, seed: int) -> SeedResult:
    """Solves the deal within so many seconds, and grades it if it is winnable.

    The result's `fair` is left False, for the caller to fill in.
    """
    [solution] = solutions(deal(variant, seed), seconds, shortening_seconds=0)
    wins = sum(_casual_games(variant, seed)) if solution.verdict is Verdict.WINNABLE else 0
    return SeedResult(seed, solution.verdict, wins)


def has_grade(variant: Variant, seed: int, grades: set[str]) -> bool:
    """Whether the deal has one of these grades. It does not check that the deal is winnable.

    It stops playing as soon as none of them is possible any more.
    """
    wins = 0
    for played, won in enumerate(_casual_games(variant, seed), 1):
        wins += won
        still_possible = {_grade(wins + more) for more in range(GRADING_GAMES - played + 1)}
        if not still_possible & grades:
            return False
    return True


def winnable_interval(winnable: int, unknown: int, total: int) -> tuple[float, float]:
    """The 95 % Wilson interval for the share of deals that are winnable, from counts of deals.

    The unknown deals count as lost for its lower end, and as won for its upper.
    """

    def bound(wins: int, sign: int) -> float:
        z = 1.96  # In standard deviations: 95 % of a normal distribution lies within it.
        spread = z * math.sqrt(wins * (total - wins) / total + z * z / 4)
        return (wins + z * z / 2 + sign * spread) / (total + z * z)

    return max(0.0, bound(winnable, -1)), min(1.0, bound(winnable + unknown, 1))
