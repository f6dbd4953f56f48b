"""The coach's speed and memory beside another checkout's, in one run, on Linux.

    python -m benchmarks.speed [--against CHECKOUT] [--games 12] [--variant KEY]

The other checkout needs its own `.venv`. Each game gets a new process, so that nothing is cached.
A review uses two cores, so its time is the clock's: run this on a machine that is otherwise idle.
"""

import argparse
import json
import statistics
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

from benchmarks.coach import FIRST_SEED
from solitaire import VARIANTS
from tests.cases import ROOT
from tools.weak_players import PLAYERS

# It runs in either checkout, through the helper's jobs, which is how the window asks.
TIMER = """
import json, sys, time
from itertools import accumulate
import solitaire
from solitaire.helper import jobs

def timed(job, *arguments):
    began = time.perf_counter()
    list(job(lambda: False, *arguments))
    return time.perf_counter() - began

record = solitaire.parse_record(sys.argv[2])
start = solitaire.deal(record.variant, record.seed)
positions = list(accumulate(record.moves, solitaire.apply, initial=start))
timed(jobs.advise, solitaire.deal(record.variant, 0))
found = {"start-up": [time.process_time()]}
if sys.argv[1] == "review":
    found["review"] = [timed(lambda _: [solitaire.review(record)])]
    found["review's processor time"] = [time.process_time() - found["start-up"][0]]
    status = open("/proc/self/status").read()
    found["memory"] = [int(status.split("VmHWM:")[1].split()[0]) / 1024]
else:
    asked = positions[::3]
    found["hint"] = [timed(jobs.advise, position) for position in asked]
    found["its odds"] = [timed(jobs.odds, position) for position in asked]
print(json.dumps(found))
"""


def measure(checkout, record, found):
    """Adds each figure of one game to its list in `found`."""
    python = sys.executable if checkout == ROOT else checkout / ".venv" / "bin" / "python"
    for task in ("review", "hint"):
        command = [python, "-c", TIMER, task, str(record)]
        output = subprocess.run(command, cwd=checkout, capture_output=True, check=True).stdout
        for name, values in json.loads(output).items():
            found[name] += values


def print_figure(name, ours, theirs):
    parts = []
    for title, statistic in (("median", statistics.median), ("most", max)):
        part = f"{title} {statistic(ours[name]):.4f}"
        if theirs:
            old = statistic(theirs[name])
            part += f" against {old:.4f} ({statistic(ours[name]) / old:.2f} times)"
        parts.append(part)
    print(f"    {name}: {', '.join(parts)}", flush=True)


def compare(variant, games, other):
    all_ours, all_theirs = defaultdict(list), defaultdict(list)
    for player, game_of in PLAYERS.items():
        ours, theirs = defaultdict(list), defaultdict(list)
        for seed in range(FIRST_SEED, FIRST_SEED + games):
            measure(ROOT, game_of(variant, seed), ours)
            if other:
                measure(other, game_of(variant, seed), theirs)
        print(f"  {player}")
        print_figure("review", ours, theirs)
        for found, total in ((ours, all_ours), (theirs, all_theirs)):
            for name, values in found.items():
                total[name] += values
    print("  all players")
    for name in all_ours:
        print_figure(name, all_ours, all_theirs)
    for title, found in (("here", all_ours), ("in the other checkout", all_theirs)):
        if found:
            ratio = max(found["review"]) / statistics.median(found["review"])
            print(f"    the slowest review takes {ratio:.1f} median ones {title}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path)
    parser.add_argument("--games", type=int, default=12, help="for each simulated player")
    parser.add_argument("--variant", choices=VARIANTS)
    options = parser.parse_args()
    for variant in [VARIANTS[options.variant]] if options.variant else VARIANTS.values():
        print(f"{variant.title}; times in seconds, memory in MiB", flush=True)
        compare(variant, options.games, options.against)


if __name__ == "__main__":
    main()
