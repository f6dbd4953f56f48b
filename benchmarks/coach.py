"""The fair coach's strength, odds and speed, on seeds that no training saw.

    python -m benchmarks.coach [strength odds speed] [--variant KEY] [--scale 0.1]

Whole games are played by `tools.training.fast_coach`, which gives the game's own results. Training
deals seeds from 2^63 up, and calibration those from 7 × 10^9.
"""

import argparse
import os
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

from solitaire import VARIANTS, deal
from solitaire.coach.judge import advice_on
from solitaire.engine.record import Record
from solitaire.solver.players import casual, play_out
from solitaire.solver.solve import solutions
from solitaire.solver.survey import winnable_interval
from tests.cases import forget_answers
from tools.players import mid_game
from tools.training.calibration import cut_at_random
from tools.training.fast_coach import network_moves, wins_from

FIRST_SEED = int(os.environ.get("SOLITAIRE_FIRST_SEED", "50000000"))


def seeds(count, variant, scale):
    """Two decks make games far longer, so they get half as many."""
    return range(FIRST_SEED, FIRST_SEED + max(2, round(count * scale / variant.decks)))


def share(wins, total):
    low, high = winnable_interval(wins, 0, total)
    return f"{wins / total:.1%} of {total:,} (95 % interval {low:.1%} to {high:.1%})"


def own_game(variant, seed):
    return Record(variant, seed, network_moves(deal(variant, seed)))


def casual_game(variant, seed):
    moves, won = play_out(deal(variant, seed), casual, Random(seed))
    return Record(variant, seed, tuple(moves)), won


def strength(variant, pool, scale):
    deals = [deal(variant, seed) for seed in seeds(20_000 // variant.decks**2, variant, scale)]
    results = list(pool.map(wins_from, deals, chunksize=50))
    first = results[: 2000 // variant.decks]
    print(f"  won {share(sum(results), len(results))}")
    print(f"  of the first of those: {share(sum(first), len(first))}")


def odds_and_result(variant, own, seed):
    record = own_game(variant, seed) if own else casual_game(variant, seed)[0]
    record = cut_at_random(record, Random(f"cut {seed}"))
    if record and record.position().has_unseen:
        return advice_on(record.position()).odds, wins_from(record.position())
    return None


def odds(variant, pool, scale):
    """Only positions with an unseen card count, since the others get a proof."""
    for own in (True, False):
        found = pool.map(
            partial(odds_and_result, variant, own), seeds(12_000, variant, scale), chunksize=25
        )
        pairs = list(filter(None, found))
        print(f"  from {'its own' if own else 'a casual player’s'} positions:")
        for fifth in range(5):
            part = [pair for pair in pairs if min(4, int(5 * pair[0])) == fifth]
            if part:
                said, wins = (
                    statistics.mean(pair[0] for pair in part),
                    sum(pair[1] for pair in part),
                )
                print(f"    said {said:.1%}, won {share(wins, len(part))}")


def cold_seconds(work):
    forget_answers()
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def speed(variant, pool, scale):
    """In this process alone, on the same positions from a casual player's games."""
    hints, verdicts = [], []
    for seed in seeds(400, variant, scale):
        position = Record(
            variant, seed, tuple(mid_game(deal(variant, seed), Random(seed)))
        ).position()
        hints.append(cold_seconds(partial(advice_on, position)))
        verdicts.append(cold_seconds(partial(next, solutions(position, 1, shortening=0))))
    hint, verdict = map(statistics.median, (hints, verdicts))
    print(f"  median hint {1000 * hint:.1f} ms, or {hint / verdict:.2f} verdicts")
    print(f"  slowest hint {max(hints):.2f} s; median verdict {1000 * verdict:.1f} ms")


def main():
    parts = {part.__name__: part for part in (strength, odds, speed)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts))
    parser.add_argument("--variant", choices=VARIANTS)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of games")
    options = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for variant in [VARIANTS[options.variant]] if options.variant else VARIANTS.values():
            for name in options.parts:
                print(f"{variant.title}, {name}", flush=True)
                parts[name](variant, pool, options.scale)


if __name__ == "__main__":
    main()
