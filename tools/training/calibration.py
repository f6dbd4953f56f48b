"""Fits the line from a network's estimate to the share of games that the coach really wins."""

import math
from collections.abc import Iterator
from random import Random

from solitaire.coach.network import ONE
from solitaire.coach.search import EXPANSIONS
from solitaire.coach.weights import CALIBRATION_ONE, Weights
from solitaire.engine.deal import deal
from solitaire.engine.record import Record
from solitaire.engine.variants import Variant
from solitaire.solver.players import mid_game
from tools.training.compiled import Compiled

_FIRST_SEED = 7 * 10**9  # Apart from the catalogue and from the benchmark's seeds.
_NEWTON_STEPS = 20


def _outcomes(compiled: Compiled, variant: Variant, games: int) -> Iterator[tuple[float, bool]]:
    """The score before the next draw, and the result. A casual player begins every other game."""
    for seed in range(_FIRST_SEED, _FIRST_SEED + games):
        chance = Random(seed)
        opening = tuple(mid_game(deal(variant, seed), chance)) if seed % 2 else ()
        played, won = compiled.follow_hints(Record(variant, seed, opening), EXPANSIONS)
        draws = [n for n, move in enumerate(played.moves) if move.uses_stock and n >= len(opening)]
        if draws:
            before = draws[0] if opening else chance.choice(draws)
            yield compiled.score(played._replace(moves=played.moves[:before])) / ONE, won


def calibrated(weights: Weights, variant: Variant, games: int) -> Weights:
    """Logistic regression of the result on the score, by Newton's method."""
    outcomes = list(_outcomes(Compiled(variant, weights), variant, games))
    slope, offset = 0.5, 0.0
    for _ in range(_NEWTON_STEPS):
        slope_error = offset_error = 0.0
        squares, products, total = 1.0, 0.0, 1.0  # The ones keep a small sample from diverging.
        for score, won in outcomes:
            odds = 1 / (1 + math.exp(-max(-30, slope * score + offset)))
            spread = odds * (1 - odds)
            slope_error += (won - odds) * score
            offset_error += won - odds
            squares += spread * score * score
            products += spread * score
            total += spread
        determinant = squares * total - products * products
        slope += (total * slope_error - products * offset_error) / determinant
        offset += (squares * offset_error - products * slope_error) / determinant
    return weights._replace(
        slope=round(max(0.1, min(4, slope)) * CALIBRATION_ONE),
        offset=round(max(-4, min(4, offset)) * CALIBRATION_ONE),
    )
