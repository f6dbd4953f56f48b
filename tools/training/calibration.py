"""Fits the line from a network's score to the share of games that the coach really wins."""

import statistics
from collections.abc import Iterator
from itertools import cycle
from random import Random
from typing import NamedTuple

from solitaire.coach.counting import MAX_COUNTED_CARDS
from solitaire.coach.planner import plan_after
from solitaire.coach.sampling import play_out_shuffle
from solitaire.core.searches import chance_of, expected_score
from solitaire.core.verdict import Verdict
from solitaire.core.view import view_of
from solitaire.core.weights import Calibration
from solitaire.engine.deal import deal
from solitaire.engine.rules import apply_all
from solitaire.engine.variants import Variant
from tools.weak_players import PLAYERS

_FIRST_SEED = 7 * 10**9  # Apart from the catalogue and from the benchmark's seeds.
_NEWTON_STEPS, _PLAY_OUTS = 20, 32
_RESULTS = {Verdict.WINNABLE: 1, Verdict.UNKNOWN: 0.5, Verdict.UNWINNABLE: 0}
_MOST_WORTH = 200


class _Sample(NamedTuple):
    score: float
    share: float  # Of its play-outs, those that were won.


def _samples(variant: Variant, games: int) -> Iterator[_Sample]:
    """One position from each game. The simulated players take turns."""
    for seed, player in zip(range(_FIRST_SEED, _FIRST_SEED + games), cycle(PLAYERS.values())):
        moves = player(variant, seed).moves
        # Lost games are short, so a cut at a share of the length would tell of the cards to come.
        length = Random(seed).randrange(variant.size * 3 // 2)
        view = view_of(apply_all(deal(variant, seed), moves[:length]))
        if length < len(moves) and view.unseen_count > MAX_COUNTED_CARDS:
            plan = plan_after(view, moves[length])
            shuffles = range(seed % 10**6 * _PLAY_OUTS, (seed % 10**6 + 1) * _PLAY_OUTS)
            results = [
                _RESULTS[play_out_shuffle(plan.end, shuffle).verdict] for shuffle in shuffles
            ]
            yield _Sample(expected_score(plan.end), statistics.mean(results))


def _odds(slope: float, offset: float, sample: _Sample) -> float:
    return chance_of(slope * sample.score + offset)


def _fitted_line(samples: list[_Sample]) -> tuple[float, float]:
    """Logistic regression, by Newton's method."""
    slope, offset = 0.5, 0.0
    for _ in range(_NEWTON_STEPS):
        slope_error = offset_error = 0.0
        squares, products, total = 1.0, 0.0, 1.0  # The ones keep a small sample from diverging.
        for sample in samples:
            odds = _odds(slope, offset, sample)
            spread = odds * (1 - odds)
            slope_error += (sample.share - odds) * sample.score
            offset_error += sample.share - odds
            squares += spread * sample.score**2
            products += spread * sample.score
            total += spread
        determinant = squares * total - products * products
        slope += (total * slope_error - products * offset_error) / determinant
        offset += (squares * offset_error - products * slope_error) / determinant
    return max(0.1, min(4, slope)), max(-4, min(4, offset))


def calibrate(variant: Variant, games: int) -> Calibration:
    """For the weights that are in use. Their worth comes from the error beyond chance."""
    samples = list(_samples(variant, games))
    slope, offset = _fitted_line(samples)
    pairs = [(_odds(slope, offset, sample), sample.share) for sample in samples]
    missed = statistics.mean((odds - share) ** 2 for odds, share in pairs)
    by_chance = statistics.mean(share * (1 - share) for _, share in pairs) / (_PLAY_OUTS - 1)
    spread = statistics.mean(odds * (1 - odds) for odds, _ in pairs)
    worth = spread / max(missed - by_chance, spread / _MOST_WORTH) - 1
    return Calibration(slope, offset, max(1, round(worth)))
