"""Fits one style's weights by an evolution strategy, and writes them to styles.json.

    python -m tools.fit_weights cornelius quick --rounds 40 --states 6000

Each round tries random changes to the weights, each with its opposite on the same position, and
steps towards the better halves. It counts states, not seconds, so a busy machine does not mislead
it. Its seeds start at FIRST_SEED, far from those of the benchmark and the catalogue.
"""

import argparse
import gc
import json
import math
import statistics
from itertools import islice
from multiprocessing import Pool
from random import Random

from solitaire import VARIANTS, deal
from solitaire.engine.rules import apply_all
from solitaire.solver.model import model_of
from solitaire.solver.scoring import Priorities
from solitaire.solver.search import STYLES_FILE, Search, Style, styles_for
from solitaire.solver.suits import Suits
from tools.players import mid_game

FIRST_SEED = 10**12
# These are multiplied by sums of many cards, so they take smaller steps.
STEP_SIZES = {"gap_over_low": 0.15, "card_over_low": 0.08, "last_waste_over_low": 0.08, "move": 0.5}
STEP_SIZES |= {"over_lowers": 0.5, "last_waste_over_lowers": 0.5}


def cost(key: str, seed: int, style: Style, states: int, short: bool) -> float:
    position = deal(VARIANTS[key], seed)
    if not short and seed % 3 == 0:
        position = apply_all(position, mid_game(position, Random(seed)))
    model = model_of(position.variant)
    start = model.state_of(position)
    search, used = Search(model, start, style, Suits(model)), 0
    gc.disable()
    for _ in islice(search.steps(), states):
        used += 1
        if search.line and not short:
            break
    if short:  # In tens of moves. A failure costs what a line of the quick style would.
        size = position.variant.size
        return (len(model.moves_of(start, search.line)) if search.line else 2.5 * size - 10) / 10
    return math.log(used + states / 10) + 0.5 * (search.line is None)


def store(key: str, name: str, weights: list[float]) -> None:
    fitted = json.loads(STYLES_FILE.read_text())
    rounded = Priorities(*(round(weight, 2) for weight in weights))
    fitted[VARIANTS[key].lift.name][name]["weights"] = rounded._asdict()
    STYLES_FILE.write_text(json.dumps(fitted, indent=1) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variant", choices=VARIANTS)
    parser.add_argument("style", choices=("quick", "steady", "short"))
    parser.add_argument("--rounds", type=int, default=40)
    parser.add_argument("--pairs", type=int, default=40)
    parser.add_argument("--states", type=int, default=6000)
    parser.add_argument("--spread", type=float, default=0.4)
    parser.add_argument("--rate", type=float, default=1.5)
    parser.add_argument("--cores", type=int)
    options = parser.parse_args()
    style = styles_for(VARIANTS[options.variant])[options.style]
    weights, chance = list(style.weights), Random()
    sizes = [options.spread * STEP_SIZES.get(name, 1) for name in Priorities._fields]
    with Pool(options.cores, maxtasksperchild=50) as pool:
        for number in range(options.rounds):
            changes = [[chance.gauss(0, size) for size in sizes] for _ in range(options.pairs)]
            trials = []
            for change in changes:
                seed = FIRST_SEED + chance.randrange(10**9)
                for sign in (1, -1):
                    tried = Priorities(
                        *(w + sign * c for w, c in zip(weights, change, strict=True))
                    )
                    trial = style._replace(weights=tried), options.states, options.style == "short"
                    trials.append((options.variant, seed, *trial))
            costs = pool.starmap(cost, trials, 1)
            pairs = zip(costs[::2], costs[1::2], strict=True)
            gains = [math.tanh((minus - plus) / 0.6) for plus, minus in pairs]  # Tames outliers.
            rate = options.rate * (1 - 0.7 * number / options.rounds)
            step = rate / options.pairs / (math.sqrt(statistics.fmean(g * g for g in gains)) or 1)
            for gain, change in zip(gains, changes, strict=True):
                weights = [w + step * gain * c for w, c in zip(weights, change, strict=True)]
            store(options.variant, options.style, weights)
            print(f"{options.variant} {options.style} {number + 1}: {statistics.median(costs):.2f}")


if __name__ == "__main__":
    main()
