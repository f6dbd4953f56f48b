"""Whether the fair deals are fair for a network that had no part in marking them.

    python -m tools.train_coach --out FOLDER
    SOLITAIRE_TRIAL_WEIGHTS=FOLDER python -m benchmarks.fairness [--variant KEY] [--games N]

That network plays a sample of each level's fair deals ten times each, with a little noise.
"""

import os
from functools import partial
from itertools import islice
from random import Random

from benchmarks.coach import run, share
from solitaire import deal
from solitaire.coach.fairness import noisy_game_results
from solitaire.core.weights import WEIGHTS_FOLDER_VARIABLE
from solitaire.storage.catalogue import fair_seeds
from solitaire.survey.grading import GRADES

GAMES, NOISE = 10, 0.125


def needs_luck(variant, seed):
    return sum(islice(noisy_game_results(deal(variant, seed), NOISE), GAMES)) <= GAMES / 2


def report(variant, seeds, pool):
    for grade in GRADES:
        fair = sorted(fair_seeds(variant, grade))
        sample = Random(grade).sample(fair, min(len(seeds), len(fair)))
        unlucky = sum(pool.map(partial(needs_luck, variant), sample, chunksize=20))
        found = share(unlucky, len(sample))
        print(f"  {grade}, {len(fair)} deals: won half the time or less, {found}", flush=True)


if __name__ == "__main__":
    if not os.environ.get(WEIGHTS_FOLDER_VARIABLE):
        raise SystemExit(
            f"Set {WEIGHTS_FOLDER_VARIABLE} to the folder of another network's weights."
        )
    run(__doc__, report, {"mcclellan": 2000, "cornelius": 500})
