"""Trains the coach from nothing: `uv run python -m tools.train_coach`. Needs `cc`.

It learns the weights, calibrates their odds, and marks the deals that are fair with them. All of
that happens in a scratch folder. What ships is replaced only once every step has succeeded.
"""

import argparse
import os
import shutil
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from solitaire.core.library import ffi, lib
from solitaire.core.weights import WEIGHTS_FOLDER_VARIABLE, read_weights, write_weights
from solitaire.engine.variants import VARIANTS
from solitaire.resources import resource
from solitaire.storage.files import write_atomically
from tools.mark_fair_deals import mark
from tools.training.calibration import calibrate
from tools.training.lessons import GAMES, ROUNDS, course
from tools.training.trainer import Trainer

_TRAINING_GAMES_PER_CALIBRATION_GAME = 500


def train(key: str, options: argparse.Namespace, path: Path) -> None:
    variant = VARIANTS[key]
    games = options.games or GAMES[variant.decks]
    is_beginner = not (options.further or options.calibrate)
    weights = ffi.NULL if is_beginner else read_weights(resource("assets", "coach", path.name))
    if not options.calibrate:
        trainer = Trainer(variant, weights)
        for number, share in enumerate(course(trainer, variant, games, is_beginner), 1):
            if number % 10 == 0:
                print(f"{variant.title}: round {number} of {ROUNDS} won {share:.1%}", flush=True)
        weights = trainer.weights
    write_weights(weights, path)  # The calibration's games read it from there.
    found = calibrate(variant, max(40, games // _TRAINING_GAMES_PER_CALIBRATION_GAME))
    print(f"{variant.title}: {found}", flush=True)
    weights.slope = round(found.slope * lib.CALIBRATION_ONE)
    weights.offset = round(found.offset * lib.CALIBRATION_ONE)
    weights.prior_weight = found.prior_weight
    write_weights(weights, path)


def copy_files(source: Path, target: Path) -> None:
    target.mkdir(parents=True, exist_ok=True)
    for path in source.iterdir():
        write_atomically(target / path.name, path.read_bytes())
        print(f"Wrote {target / path.name}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=list(VARIANTS), help="train one game, not all")
    parser.add_argument("--games", type=int, help="how many games to learn from")
    parser.add_argument("--out", type=Path, help="a folder for a trial; no deals are marked")
    parser.add_argument("--further", action="store_true", help="go on from the shipped weights")
    parser.add_argument("--calibrate", action="store_true", help="only refit the shipped odds")
    options = parser.parse_args()
    keys, learns = [options.only] if options.only else list(VARIANTS), not options.calibrate
    with tempfile.TemporaryDirectory() as name:
        weights, seeds = Path(name, "weights"), Path(name, "seeds")
        weights.mkdir()
        os.environ[WEIGHTS_FOLDER_VARIABLE] = str(weights)  # Before any worker starts.
        with ProcessPoolExecutor() as pool:
            paths = {key: weights / f"{key}.weights" for key in keys}
            for job in [pool.submit(train, key, options, paths[key]) for key in keys]:
                job.result()
        if learns and not options.out:
            shutil.copytree(resource("seeds"), seeds)
            with ProcessPoolExecutor() as pool:  # New workers, which read the calibrated weights.
                for key in keys:
                    mark(VARIANTS[key], seeds, pool)
            copy_files(seeds, resource("seeds"))
        copy_files(weights, options.out or resource("assets", "coach"))


if __name__ == "__main__":
    main()
