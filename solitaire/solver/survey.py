"""Solves and grades a range of seeds on all cores, one line of a results file for each."""

import math
import multiprocessing
import signal
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice
from random import Random
from typing import NamedTuple

from solitaire.engine.deal import deal
from solitaire.engine.variants import Variant
from solitaire.solver.players import casual, play_out
from solitaire.solver.solve import solutions
from solitaire.solver.verdict import Verdict

PLAYOUTS = 20
# The fewest of those games that the casual player wins, for each grade.
_GRADES = (("easy", 9), ("medium", 2), ("hard", 0))


class Finding(NamedTuple):
    seed: int
    verdict: Verdict
    wins: int  # The casual player's, on a winnable deal.

    @property
    def grade(self) -> str:
        return next(grade for grade, fewest in _GRADES if self.wins >= fewest)


def examine(variant: Variant, seconds: float, seed: int) -> Finding:
    position, chance = deal(variant, seed), Random(seed)
    [solution] = solutions(position, seconds, shortening=0)
    games = range(PLAYOUTS if solution.verdict is Verdict.WINNABLE else 0)
    return Finding(
        seed, solution.verdict, sum(play_out(position, casual, chance)[1] for _ in games)
    )


def _ignore_interrupts() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def survey(variant: Variant, seeds: Iterable[int], seconds: float) -> Iterator[Finding]:
    """In no particular order."""
    remaining = iter(seeds)
    with multiprocessing.get_context("spawn").Pool(initializer=_ignore_interrupts) as pool:
        # A pool reads all of its input at once, and a range of seeds can be very long.
        while batch := list(islice(remaining, 2000)):
            yield from pool.imap_unordered(partial(examine, variant, seconds), batch)


def winnable_interval(winnable: int, unknown: int, total: int) -> tuple[float, float]:
    """The 95 % Wilson interval, with every unknown deal counted against each end."""

    def bound(wins: int, sign: int) -> float:
        z = 1.96
        spread = z * math.sqrt(wins * (total - wins) / total + z * z / 4)
        return (wins + z * z / 2 + sign * spread) / (total + z * z)

    return max(0.0, bound(winnable, -1)), min(1.0, bound(winnable + unknown, 1))
