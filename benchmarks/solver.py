"""The solver against a plain depth-first search, on one core, with one second for each position.

    python -m benchmarks.solver [--count 500] [--variant cornelius] [--long 120]

The weights were fitted on seeds from 10^12 and the design tried on seeds below 10^6; the default
seeds here are neither. Verdicts are checked in three ways: the engine replays every line, a loss
is wrong if the baseline or the casual player went on to win, and a win is wrong if the baseline
ran out of positions.
"""

import argparse
import statistics
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import psutil

from solitaire import VARIANTS, Verdict, apply, deal, legal_moves
from solitaire.engine.moves import HOME
from solitaire.engine.record import Record
from solitaire.engine.rules import apply_all, changes_nothing
from solitaire.solver.players import casual, play_out
from solitaire.solver.solve import solutions
from tools.players import mid_game

SEEDS = Path(__file__).parents[1] / "seeds"


def depth_first(start, seconds):
    """The baseline: the engine's own moves, foundation first and stock last, no position twice."""
    deadline, seen, waiting = time.perf_counter() + seconds, {start}, [start]
    while waiting:
        position = waiting.pop()
        if position.won:
            return Verdict.WINNABLE
        if time.perf_counter() > deadline:
            return Verdict.UNKNOWN
        moves = [move for move in legal_moves(position) if not changes_nothing(position, move)]
        for move in sorted(moves, key=lambda m: (m.target == HOME, not m.uses_stock)):
            if (after := apply(position, move)) not in seen:
                seen.add(after)
                waiting.append(after)
    return Verdict.UNWINNABLE


def measure(position, seconds, fresh, baseline):
    """Lines are shortened, in the rest of the same second, where their length is reported."""
    began = time.perf_counter()
    found = solutions(position, seconds, shortening=seconds * fresh)
    last = next(found)
    verdict_time = time.perf_counter() - began
    last = next(found, last)
    found.close()
    spent = time.perf_counter() - began
    plain = depth_first(position, seconds) if baseline else Verdict.UNKNOWN
    wrong = {last.verdict, plain} == {Verdict.WINNABLE, Verdict.UNWINNABLE}
    if last.verdict is Verdict.WINNABLE:
        wrong |= not apply_all(position, last.moves).won
    elif last.verdict is Verdict.UNWINNABLE:
        wrong |= any(play_out(position, casual, Random(game))[1] for game in range(10))
    return last, verdict_time, spent, plain, wrong


def report(title, results, baseline):
    found, times, spent, plain, wrong = zip(*results, strict=True)
    undecided = sum(solution.verdict is Verdict.UNKNOWN for solution in found)
    lost = sum(solution.verdict is Verdict.UNWINNABLE for solution in found)
    print(f"{title}: {1 - undecided / len(found):.1%} decided ({lost} lost, {undecided} unknown)")
    print(
        f"  median verdict {statistics.median(times) * 1000:.0f} ms, longest run {max(spent):.2f} s"
    )
    print(f"  wrong verdicts {sum(wrong)}")
    if "deals" in title:
        print(f"  median line {statistics.median(len(s.moves) for s in found if s.moves)} moves")
    if baseline:
        missed = plain.count(Verdict.UNKNOWN)
        print(f"  baseline {1 - missed / len(plain):.1%} decided;", end=" ")
        print(f"undecided ratio {undecided / max(1, missed):.3f}", flush=True)


def hardest_deals(variant):
    rows = (SEEDS / f"{variant.key}-rejected.csv").read_text().split()
    return [Record(variant, int(row.split(",")[0])) for row in rows if row.endswith("unknown")]


def long_search(record, seconds):
    began = time.perf_counter()
    command = [sys.executable, "-m", "solitaire", "solve", str(record), f"--seconds={seconds}"]
    process, peak = psutil.Popen(command, stdout=subprocess.PIPE, text=True), 0
    while process.poll() is None:
        peak = max(peak, process.memory_info().rss)
        time.sleep(0.05)
    verdict, spent = process.stdout.read().split()[0].rstrip(":"), time.perf_counter() - began
    print(f"{record}: {verdict} after {spent:.1f} of {seconds} s, peak {peak / 1e6:.0f} MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=500)
    parser.add_argument("--first-seed", type=int, default=7_000_000)
    parser.add_argument("--variant", choices=VARIANTS)
    parser.add_argument("--seconds", type=float, default=1)
    parser.add_argument("--no-baseline", dest="baseline", action="store_false")
    parser.add_argument("--long", type=int, help="seconds for each deal that the survey left open")
    options = parser.parse_args()
    for variant in [VARIANTS[options.variant]] if options.variant else VARIANTS.values():
        seeds = range(options.first_seed, options.first_seed + 2 * options.count)
        deals = [Record(variant, seed) for seed in seeds[::2]]
        games = [
            Record(variant, s, tuple(mid_game(deal(variant, s), Random(s)))) for s in seeds[1::2]
        ]
        for title, records in (("deals", deals), ("mid-game positions", games)):
            fresh = records is deals
            baseline = options.baseline and fresh
            results = [measure(r.position(), options.seconds, fresh, baseline) for r in records]
            report(f"{variant.title}, {len(records)} {title}", results, baseline)
        for record in hardest_deals(variant) if options.long else ():
            long_search(record, options.long)


if __name__ == "__main__":
    main()
