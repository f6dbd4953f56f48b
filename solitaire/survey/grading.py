"""Solves and grades one seed, and says how sure a share of winnable seeds is."""

import math
from random import Random
from typing import NamedTuple

from solitaire.core.verdict import Verdict
from solitaire.engine.deal import deal
from solitaire.engine.variants import Variant
from solitaire.solver.solve import solutions
from solitaire.survey.players import casual, play_game

PLAYOUTS = 20
# The fewest of those games that the casual player wins, for each grade.
_GRADES = (("easy", 9), ("medium", 2), ("hard", 0))


class Finding(NamedTuple):
    seed: int
    verdict: Verdict
    wins: int  # The casual player's, on a winnable deal.
    fair: bool = False  # Whether the coach wins it.

    @property
    def grade(self) -> str:
        return next(grade for grade, fewest in _GRADES if self.wins >= fewest)


def examine(variant: Variant, seconds: float, seed: int) -> Finding:
    position, chance = deal(variant, seed), Random(seed)
    [solution] = solutions(position, seconds, shortening=0)
    games = range(PLAYOUTS if solution.verdict is Verdict.WINNABLE else 0)
    return Finding(
        seed, solution.verdict, sum(play_game(position, casual, chance)[1] for _ in games)
    )


def winnable_interval(winnable: int, unknown: int, total: int) -> tuple[float, float]:
    """The 95 % Wilson interval, with every unknown deal counted against each end."""

    def bound(wins: int, sign: int) -> float:
        z = 1.96
        spread = z * math.sqrt(wins * (total - wins) / total + z * z / 4)
        return (wins + z * z / 2 + sign * spread) / (total + z * z)

    return max(0.0, bound(winnable, -1)), min(1.0, bound(winnable + unknown, 1))
