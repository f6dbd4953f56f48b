"""The coach's speed and memory beside another checkout's, in one run, on Linux.

    python -m benchmarks.speed [--against CHECKOUT] [--games 30] [--variant KEY]

The other checkout needs its own `.venv`. Each game gets a new process, so that nothing is cached.
Times are the processor's, which other programs disturb less than the clock's.
"""

import argparse
import json
import statistics
import subprocess
import sys
from pathlib import Path

from benchmarks.coach import FIRST_SEED, casual_game
from solitaire import VARIANTS
from tests.cases import ROOT, named_cases

# It runs in either checkout, through the helper's jobs, which is how the window asks.
TIMER = """
import json, sys, time
from itertools import accumulate
import solitaire
from solitaire.helper import jobs

def timed(job, *arguments):
    began = time.process_time()
    list(job(lambda: False, *arguments))
    return time.process_time() - began

record = solitaire.parse_record(sys.argv[2])
start = solitaire.deal(record.variant, record.seed)
positions = list(accumulate(record.moves, solitaire.apply, initial=start))
timed(jobs.advise, solitaire.deal(record.variant, 0))
found = {"start-up": [time.process_time()]}
if sys.argv[1] == "review":
    found["review"] = [timed(lambda _: [solitaire.review(record)])]
    status = open("/proc/self/status").read()
    found["memory"] = [int(status.split("VmHWM:")[1].split()[0]) / 1024]
elif sys.argv[1] == "hint":
    found["hint"] = [timed(jobs.advise, position) for position in positions]
else:
    found["tutor"] = [timed(jobs.judge, *each) for each in zip(positions, record.moves)]
print(json.dumps(found))
"""


def measure(checkout, records, tasks):
    python = sys.executable if checkout == ROOT else checkout / ".venv" / "bin" / "python"
    found = {}
    for record in records:
        for task in tasks:
            command = [python, "-c", TIMER, task, str(record)]
            output = subprocess.run(command, cwd=checkout, capture_output=True, check=True).stdout
            for name, values in json.loads(output).items():
                found.setdefault(name, []).extend(values)
    return found


def centile(values, share):
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def compare(variant, games, other):
    records = [casual_game(variant, FIRST_SEED + number)[0] for number in range(games)]
    ours = measure(ROOT, records, ("review", "hint", "tutor"))
    theirs = measure(other, records, ("review", "hint")) if other else {}
    for name, values in ours.items():
        for title, share in (("median", 0.5), ("99 in 100", 0.99), ("most", 1)):
            line = f"  {name}, {title}: {centile(values, share):.4f}"
            if name in theirs:
                old = centile(theirs[name], share)
                line += f" against {old:.4f}, or {centile(values, share) / old:.2f} times"
            print(line)
    median = statistics.median(ours["review"])
    print(f"  99 in 100 of the tutor's: {centile(ours['tutor'], 0.99) / median:.2f} reviews")
    for name, record in named_cases().items():
        if record.variant == variant:
            [seconds] = measure(ROOT, [record], ["review"])["review"]
            print(f"  {name}: {seconds:.2f} s, or {seconds / median:.1f} reviews", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path)
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--variant", choices=VARIANTS)
    options = parser.parse_args()
    for variant in [VARIANTS[options.variant]] if options.variant else VARIANTS.values():
        print(f"{variant.title}; times in seconds, memory in MiB", flush=True)
        compare(variant, options.games, options.against)


if __name__ == "__main__":
    main()
