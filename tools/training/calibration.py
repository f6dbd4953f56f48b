"""Fits the line from a network's estimate to the share of games that the coach really wins."""

import math
from collections.abc import Iterator
from random import Random

from solitaire.coach.compiled import MOST_COUNTED
from solitaire.coach.network import ONE, network_of
from solitaire.coach.search import steady_plan
from solitaire.coach.view import view_of
from solitaire.coach.weights import CALIBRATION_ONE, Weights
from solitaire.engine.deal import deal
from solitaire.engine.record import Record
from solitaire.engine.variants import Variant
from solitaire.solver.players import casual, play_out
from tools.training.fast_coach import network_moves, wins_from

_FIRST_SEED = 7 * 10**9  # Apart from the catalogue and from the benchmark's seeds.
_NEWTON_STEPS = 20
_MOVES_PER_CARD = 2  # About the length of a whole game.


def cut_at_random(record: Record, chance: Random) -> Record | None:
    """The record up to a random move, or None if it is shorter than that.

    The cut must not depend on the game's length. Lost games are short, so a share of the length
    would tell of the cards to come, and make every estimate look too hopeful.
    """
    length = chance.randrange(_MOVES_PER_CARD * record.variant.size)
    return record._replace(moves=record.moves[:length]) if length < len(record.moves) else None


def _outcomes(variant: Variant, games: int) -> Iterator[tuple[float, bool]]:
    """The score of the best plan, and the result. A casual player begins every other game."""
    for seed in range(_FIRST_SEED, _FIRST_SEED + games):
        chance, start = Random(seed), deal(variant, seed)
        moves = play_out(start, casual, chance)[0] if seed % 2 else network_moves(start)
        opening = cut_at_random(Record(variant, seed, tuple(moves)), chance)
        if opening and (view := view_of(opening.position())).unseen_count > MOST_COUNTED:
            plan = steady_plan(view)
            score = network_of(variant).score(plan.end) / ONE if plan.moves else -30
            yield min(30, score), wins_from(opening.position())


def calibrated(weights: Weights, variant: Variant, games: int) -> Weights:
    """Logistic regression of the result on the score, by Newton's method.

    The weights must be those in use, since the games are the real coach's, with its proofs.
    """
    outcomes = list(_outcomes(variant, games))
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
