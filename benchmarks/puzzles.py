"""Whether the puzzle rating tells players apart.

    python -m benchmarks.puzzles [--variant KEY] [--runs 20] [--write]

Each run is a new player, who is given puzzles as Practice chooses them and is judged as the game
judges. With `--write`, the ratings become those that Progress shows.
"""

import argparse
import json
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from random import Random
from statistics import mean

from solitaire import VARIANTS
from solitaire.coach.puzzles.collection import collection_of
from solitaire.engine.record import parse_record
from solitaire.play import progress
from solitaire.play.practice.choosing import new_puzzle
from solitaire.play.practice.rating import rating_after
from solitaire.storage.rows import Answer, PuzzleOutcome
from tools.puzzles import ladder

RATED_AFTER, GIVEN = 30, 45


PLAYERS = {"casual": ladder.casual, "student": ladder.student, "coach": ladder.coach}


def answers_of(variant, name, run):
    puzzles, answers, chance = collection_of(variant).puzzles, [], Random(f"{name} {run}")
    while len(answers) < GIVEN:
        puzzle = new_puzzle(puzzles, answers)
        position = parse_record(puzzle.record).position()
        solved = ladder.solves(PLAYERS[name], position, puzzle.line, chance)
        outcome = PuzzleOutcome.SOLVED if solved else PuzzleOutcome.FAILED
        habit = puzzle.habit or ""
        answers.append(Answer(puzzle.record, 1, variant.key, 0, outcome, puzzle.rating, habit))
    return answers


def share_solved(answers):
    return mean(each.outcome is PuzzleOutcome.SOLVED for each in answers)


def measure(variant, pool, count):
    ratings = {}
    for name in PLAYERS:
        runs = list(pool.map(partial(answers_of, variant, name), range(count)))
        ratings[name] = [rating_after(run[:RATED_AFTER]).points for run in runs]
        later = [each for run in runs for each in run[RATED_AFTER:]]
        print(
            f"  {name}: rated {mean(ratings[name]):.0f} "
            f"({min(ratings[name])} to {max(ratings[name])}) after {RATED_AFTER}, "
            f"and then solves {share_solved(later):.0%}",
            flush=True,
        )
    trios = list(product(*(ratings[name] for name in PLAYERS)))
    print(
        f"  in the right order in {mean(a < b < c for a, b, c in trios):.1%} of all trios of runs"
    )
    return {f"{name}_rating": int(round(mean(ratings[name]), -1)) for name in ("casual", "student")}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--variant", choices=VARIANTS)
    parser.add_argument("--runs", type=int, default=20, help="for each player")
    parser.add_argument("--write", action="store_true")
    options = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for variant in [VARIANTS[options.variant]] if options.variant else VARIANTS.values():
            print(variant.title, flush=True)
            figures, path = measure(variant, pool, options.runs), progress.yardsticks_path(variant)
            if options.write:
                path.write_text(
                    json.dumps(json.loads(path.read_bytes()) | figures, indent=2) + "\n"
                )


if __name__ == "__main__":
    main()
