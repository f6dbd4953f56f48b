"""How many deals the coach wins by its own hints, on seeds that no training saw.

python -m benchmarks.coach [--variant KEY] [--games N]

For Cornelius it also plays on from doubtful positions of the hasty player.
"""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

from solitaire import VARIANTS, deal, parse_record
from solitaire.coach.fairness import follow_hints, hints_win
from solitaire.engine.record import Record
from solitaire.survey.grading import winnable_interval
from solitaire.survey.players import casual, play_game
from tests.cases import reference, with_unseen_shuffled

FIRST_SEED = int(os.environ.get("SOLITAIRE_FIRST_SEED", "50000000"))
SHUFFLES = 32


def share(wins, total):
    low, high = winnable_interval(wins, 0, total)
    return f"{wins / total:.1%} of {total:,} (95 % interval {low:.1%} to {high:.1%})"


def casual_game(variant, seed):
    moves, won = play_game(deal(variant, seed), casual, Random(seed))
    return Record(variant, seed, tuple(moves)), won


def run(description, report, games):
    """Calls `report` with each variant that the command line asks for, its seeds and a pool."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--variant", choices=VARIANTS)
    parser.add_argument("--games", type=int)
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    with ProcessPoolExecutor(options.workers) as pool:
        for key in [options.variant] if options.variant else VARIANTS:
            print(VARIANTS[key].title, flush=True)
            seeds = range(FIRST_SEED, FIRST_SEED + (options.games or games[key]))
            report(VARIANTS[key], seeds, pool)


def wins(variant, seed):
    return hints_win(deal(variant, seed))


def wins_on_shuffles(position):
    """It follows the hints to the last card, since these endings are the hardest for them."""
    starts = (with_unseen_shuffled(position, Random(number)) for number in range(SHUFFLES))
    return sum(follow_hints(start)[1] for start in starts)


def strength(variant, seeds, pool):
    print(f"  won {share(sum(pool.map(partial(wins, variant), seeds, chunksize=50)), len(seeds))}")
    cases = (parse_record(case["record"]) for case in reference("hasty-odds.jsonl"))
    if starts := [record.position() for record in cases if record.variant == variant]:
        won = sum(pool.map(wins_on_shuffles, starts))
        print(f"  from the hasty positions, won {share(won, SHUFFLES * len(starts))}")


if __name__ == "__main__":
    run(__doc__, strength, {"mcclellan": 20_000, "cornelius": 2500})
