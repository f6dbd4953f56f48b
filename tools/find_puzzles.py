"""Finds each game's puzzles, checks them and rates them. Or it checks those in `seeds/` again.

    uv run python -m tools.find_puzzles [--only VARIANT] [--check]

The search is kept in `build/`, so a run that is stopped goes on where it was. Delete that file
after a change to the coach or to a habit.
"""

import argparse
import csv
import math
import pickle
import statistics
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import compress
from pathlib import Path

from solitaire.coach.answers import MIN_BLUNDER_COST, Habit, habits_of
from solitaire.coach.puzzles.collection import COLUMNS, Puzzle, puzzles_path, read_puzzles
from solitaire.engine.record import parse_record
from solitaire.engine.rules import legal_moves
from solitaire.engine.variants import VARIANTS, Variant
from tools.puzzles.candidates import FIRST_SEED, Found, puzzle_from, search_deal
from tools.puzzles.checking import CHECKING_SHUFFLES, SURE, gains
from tools.puzzles.reflexes import best_reflex, reflexes_that_play
from tools.puzzles.selection import SIZE, habits_lacking, select, unwanted_beside

_DEALS_AT_A_TIME = 1000
_CHECKING_PAIRS = (64, 640)


@dataclass
class Search:
    """What is kept between runs."""

    next_seed: int
    pool: list[Found]


def _found_again(puzzle: Puzzle) -> Found | None:
    return puzzle_from(parse_record(puzzle.record), puzzle.tempting)


def _new_search(variant: Variant, workers: ProcessPoolExecutor) -> Search:
    """It begins with the present puzzles that are still sound, so that players' records hold."""
    present = read_puzzles(variant)
    seeds = (parse_record(each.record).seed for each in present)
    pool = list(filter(None, workers.map(_found_again, present, chunksize=10)))
    return Search(max(seeds, default=FIRST_SEED - 1) + 1, pool)


def _search(variant: Variant, workers: ProcessPoolExecutor) -> list[Found]:
    """Until enough can be picked from what has been found."""
    kept = Path("build", f"{variant.key}-search.pickle")
    kept.parent.mkdir(exist_ok=True)
    if kept.exists():
        search = Search(**pickle.loads(kept.read_bytes()))
    else:
        search = _new_search(variant, workers)
    while True:
        kept.write_bytes(pickle.dumps(vars(search)))
        chosen = select(search.pool)
        by_habit = dict(Counter(str(each.habit) for each in chosen))
        print(f"{variant.title}: {len(chosen)} of {len(search.pool)}, {by_habit}", flush=True)
        if len(chosen) >= SIZE and not habits_lacking(chosen, habits_of(variant)):
            return chosen
        seeds = range(search.next_seed, search.next_seed + _DEALS_AT_A_TIME)
        search_one = partial(search_deal, variant, unwanted_beside(chosen, habits_of(variant)))
        search.pool += filter(None, workers.map(search_one, seeds, chunksize=10))
        search.next_seed = seeds.stop


def _lessons_first(variant: Variant, chosen: list[Found]) -> list[Found]:
    """Each habit's lesson is its puzzle that is quickest to take in."""

    def effort(found: Found) -> float:
        position = found.record.position()
        cards = sum(map(len, position.tableau)) - sum(position.face_down)
        if variant.redeals:  # Then the waste, and a stock that is known, have to be read too.
            cards += len(position.waste) + len(position.stock) * position.stock_is_known
        return cards / variant.decks + len(legal_moves(position)) + 6 * len(found.line)

    def lesson(habit: Habit) -> Found:
        return min((each for each in chosen if each.habit is habit), key=effort)

    lessons = list(map(lesson, habits_of(variant)))
    rest = (each for each in chosen if each not in lessons)
    return [*lessons, *sorted(rest, key=lambda each: each.record.seed)]


def find(variant: Variant, workers: ProcessPoolExecutor) -> None:
    rows = [
        (habit or "", record, tempting, line[0], " ".join(map(str, line)), rating)
        for record, tempting, line, habit, rating, _ in _lessons_first(
            variant, _search(variant, workers)
        )
    ]
    with puzzles_path(variant).open("w", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([COLUMNS, *rows])


def reflex_shares(puzzles: list[Puzzle]) -> tuple[float, float]:
    """The most that one reflex plays: of all these puzzles, and of their easiest third."""
    by_rating = sorted(puzzles, key=lambda each: each.rating)
    played = [reflexes_that_play(parse_record(p.record).position(), p.line) for p in by_rating]
    return best_reflex(played)[1], best_reflex(played[: len(played) // 3])[1]


def fresh_gains(puzzle: Puzzle) -> list[int]:
    """On shuffles that the search did not use. One that seems to fall short gets many more."""
    position, results = parse_record(puzzle.record).position(), list[int]()
    for pairs in _CHECKING_PAIRS:
        shuffles = range(CHECKING_SHUFFLES + len(results), CHECKING_SHUFFLES + pairs)
        results += gains(position, puzzle.answer, puzzle.tempting, shuffles)
        if statistics.mean(results) >= MIN_BLUNDER_COST:
            break
    return results


def _falls_short(results: list[int]) -> bool:
    error = statistics.stdev(results) / math.sqrt(len(results))
    return statistics.mean(results) + SURE * error < MIN_BLUNDER_COST


def check(variant: Variant, workers: ProcessPoolExecutor) -> bool:
    """A puzzle fails if its answer gains too little, beyond chance."""
    puzzles = read_puzzles(variant)
    results = list(workers.map(fresh_gains, puzzles, chunksize=10))
    failed = [each.record for each in compress(puzzles, map(_falls_short, results))]
    found = list(map(statistics.mean, results))
    of_all, of_easiest = reflex_shares(puzzles)
    print(
        f"{variant.title}: {len(puzzles)} puzzles; by habit "
        f"{dict(Counter(str(each.habit) for each in puzzles))}; by length "
        f"{dict(sorted(Counter(len(each.line) for each in puzzles).items()))}.\n"
        f"The best reflex plays {of_all:.1%}, and {of_easiest:.1%} of the easiest third.\n"
        f"An answer gains {statistics.mean(found):.1%} on average, and the least {min(found):.1%}; "
        f"{sum(gain < MIN_BLUNDER_COST for gain in found)} are below 20% on these shuffles.\n"
        f"Failed: {failed}."
    )
    return not failed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=list(VARIANTS), help="one game, not all")
    parser.add_argument("--check", action="store_true", help="check the puzzles, and write nothing")
    options, sound = parser.parse_args(), True
    with ProcessPoolExecutor() as workers:
        for variant in [VARIANTS[options.only]] if options.only else VARIANTS.values():
            if not options.check:
                find(variant, workers)
            sound &= check(variant, workers)
    return int(not sound)


if __name__ == "__main__":
    raise SystemExit(main())
