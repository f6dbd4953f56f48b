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
from dataclasses import dataclass, field
from functools import partial
from itertools import compress
from pathlib import Path

from solitaire.coach.answers import BLUNDER_COST, Habit, Sight, habits_of
from solitaire.coach.puzzles.blind import best_rules_share, choices_text
from solitaire.coach.puzzles.collection import COLUMNS, Puzzle, puzzles_path, read_puzzles
from solitaire.coach.review.story import story_of
from solitaire.engine.record import parse_record
from solitaire.engine.variants import VARIANTS, Variant
from tools.puzzles.candidates import Candidate
from tools.puzzles.checking import CHECKING_SHUFFLES, SURE, gains, is_confirmed, verdict_on
from tools.puzzles.ladder import rating_of
from tools.puzzles.pool import COMBINATION, FIRST_SEED, Wants, search_deal
from tools.puzzles.selection import Entry, entry_for, select

_DEALS_AT_A_TIME = 2000
_CHECKING_PAIRS = (64, 640)


@dataclass
class Search:
    """What is kept between runs."""

    deals: int = 0
    entries: list[Entry] = field(default_factory=list)
    confirmed: set[Candidate] = field(default_factory=set)


def _entries_of_deal(variant: Variant, wants: Wants, seed: int) -> list[Entry]:
    return list(map(entry_for, search_deal(variant, wants, seed)))


def _search(variant: Variant, workers: ProcessPoolExecutor) -> list[Entry]:
    """Until a collection can be picked from what has been found, and all of it is confirmed."""
    kept = Path("build", f"{variant.key}-search.pickle")
    kept.parent.mkdir(exist_ok=True)
    search = Search(**pickle.loads(kept.read_bytes())) if kept.exists() else Search()
    while True:
        chosen, shortfall, prices = select(variant, search.entries)
        state = f"{len(search.entries)} in {search.deals} deals, and short by {shortfall:.0f}"
        print(f"{variant.title}: {state}", flush=True)
        new = list({entry.found.candidate for entry in chosen} - search.confirmed)
        if shortfall > 0:
            wants = Wants(Counter(entry.found.sort for entry in search.entries), prices)
            seeds = range(FIRST_SEED + search.deals, FIRST_SEED + search.deals + _DEALS_AT_A_TIME)
            for entries in workers.map(
                partial(_entries_of_deal, variant, wants), seeds, chunksize=10
            ):
                search.entries += entries
            search.deals += _DEALS_AT_A_TIME
        elif new:
            search.confirmed.update(compress(new, workers.map(is_confirmed, new)))
            refuted = set(new) - search.confirmed
            search.entries = [e for e in search.entries if e.found.candidate not in refuted]
        else:
            return chosen
        kept.write_bytes(pickle.dumps(vars(search)))


def _can_teach(entry: Entry, habit: Habit) -> bool:
    """A lesson is simple, has the coach's own answer, and has a story that ends on a stuck card."""
    candidate = entry.found.candidate
    if candidate.habit is not habit or candidate.is_exception:
        return False
    targets = [move.target for move in candidate.line]
    if habit is Habit.SPACE_FOR_TWO and targets[:2] != [targets[0]] * 2:
        return False  # Its lesson has to show the second card.
    position = candidate.record.position()
    mistake = verdict_on(position, candidate.tempting)
    if mistake.better[:1] != candidate.line[:1]:
        return False
    story = story_of(position, mistake, False, lambda: None)
    return any(step.sight in (Sight.STUCK, Sight.STUCK_OVER_FACE_DOWN) for step in story)


def _lessons_first(variant: Variant, chosen: list[Entry]) -> list[Entry]:
    def effort(entry: Entry) -> float:
        found = entry.found
        extras = len(found.candidate.line) + 3 * len(found.good_moves) + 3 * found.sort.is_all_seen
        return entry.clutter + 4 * extras

    simplest = sorted(chosen, key=effort)
    lessons = [next(e for e in simplest if _can_teach(e, habit)) for habit in habits_of(variant)]
    rest = (entry for entry in chosen if entry not in lessons)
    return [*lessons, *sorted(rest, key=lambda entry: entry.seed)]


def _row(entry: Entry) -> tuple[object, ...]:
    record, tempting, line, habit, is_exception = entry.found.candidate
    rating, moves = rating_of(record.position(), line, record.seed), " ".join(map(str, line))
    choices = map(choices_text, (entry.choices, entry.useful_choices))
    return habit or "", record, tempting, line[0], moves, rating, int(is_exception), *choices


def find(variant: Variant, workers: ProcessPoolExecutor) -> None:
    entries = _lessons_first(variant, _search(variant, workers))
    rows = list(workers.map(_row, entries, chunksize=10))
    with puzzles_path(variant).open("w", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([COLUMNS, *rows])


def fresh_gains(puzzle: Puzzle) -> list[int]:
    """On shuffles that the search did not use. One that seems to fall short gets many more."""
    position, results = parse_record(puzzle.record).position(), list[int]()
    for pairs in _CHECKING_PAIRS:
        shuffles = range(CHECKING_SHUFFLES + len(results), CHECKING_SHUFFLES + pairs)
        results += gains(position, puzzle.answer, puzzle.tempting, shuffles)
        if statistics.mean(results) >= BLUNDER_COST:
            break
    return results


def _falls_short(results: list[int]) -> bool:
    error = statistics.stdev(results) / math.sqrt(len(results))
    return statistics.mean(results) + SURE * error < BLUNDER_COST


def check(variant: Variant, workers: ProcessPoolExecutor) -> bool:
    """A puzzle fails if its answer gains too little, beyond chance."""
    puzzles = read_puzzles(variant)
    results = list(workers.map(fresh_gains, puzzles, chunksize=10))
    failed = [each.record for each in compress(puzzles, map(_falls_short, results))]
    found = list(map(statistics.mean, results))
    among_all = best_rules_share(each.choices for each in puzzles)
    among_useful = best_rules_share(each.useful_choices for each in puzzles)
    print(
        f"{variant.title}: {len(puzzles)} puzzles, "
        f"{sum(len(each.line) >= COMBINATION for each in puzzles)} combinations, "
        f"{sum(each.is_exception for each in puzzles)} exceptions; by habit "
        f"{dict(Counter(str(each.habit) for each in puzzles))}.\n"
        f"The best blind rule is right in {among_all:.1%}, "
        f"or among useful moves {among_useful:.1%}.\n"
        f"An answer gains {statistics.mean(found):.1%} on average, and the least {min(found):.1%}; "
        f"{sum(gain < BLUNDER_COST for gain in found)} are below 20% on these shuffles.\n"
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
