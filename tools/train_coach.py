"""Trains the coach's weights from nothing: `uv run python -m tools.train_coach`. Needs `cc`."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from solitaire.coach.weights import dump_weights
from solitaire.engine.variants import VARIANTS
from solitaire.storage.paths import resource
from tools.training.calibration import calibrated
from tools.training.compiled import Compiled
from tools.training.lessons import GAMES, ROUNDS, course

_TRAINING_GAMES_PER_CALIBRATION_GAME = 25


def train(key: str, games: int | None, trial_folder: Path | None) -> None:
    variant = VARIANTS[key]
    games = games or GAMES[variant.decks]
    folder = trial_folder or resource("assets", "coach")
    folder.mkdir(parents=True, exist_ok=True)
    compiled, path = Compiled(variant), folder / f"{key}.weights"
    for number, share in enumerate(course(compiled, variant, games), 1):
        if number % 10 == 0:
            print(f"{variant.title}: round {number} of {ROUNDS} won {share:.1%}", flush=True)
            path.write_bytes(dump_weights(compiled.learned()))
    if trial_folder is None:
        samples = games // _TRAINING_GAMES_PER_CALIBRATION_GAME
        path.write_bytes(dump_weights(calibrated(compiled.learned(), variant, samples)))
    print(f"Wrote {path}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=list(VARIANTS), help="train one game, not all")
    parser.add_argument("--games", type=int, help="how many games to learn from")
    parser.add_argument("--out", type=Path, help="a folder for a trial, which is not calibrated")
    options = parser.parse_args()
    keys = [options.only] if options.only else list(VARIANTS)
    with ProcessPoolExecutor() as pool:
        for job in [pool.submit(train, key, options.games, options.out) for key in keys]:
            job.result()


if __name__ == "__main__":
    main()
