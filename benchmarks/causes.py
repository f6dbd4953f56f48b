"""Whether a review's summary passes the what-if test, on fresh lost games of the casual player.

    python -m benchmarks.causes [--variant KEY] [--games N]

The test takes none of the review's short cuts. It follows the hints to the end from both sides of
every slip and mistake, and gives the solver five seconds for each.
"""

import time
from collections import Counter
from functools import partial
from itertools import accumulate, count, islice

from benchmarks.coach import casual_game, run, share
from solitaire import apply, deal, solve
from solitaire.coach.answers import Ending
from solitaire.coach.fairness import follow_hints
from solitaire.coach.review.conclusion import conclude
from solitaire.coach.review.judge import judge_moves

SECONDS = 5


def hints_turn_at(before, after):
    return follow_hints(before)[1] and not follow_hints(after)[1]


def passes(before, after):
    verdicts = (solve(position, SECONDS).verdict for position in (after, before))
    is_proven = next(verdicts) == "unwinnable" and next(verdicts) == "winnable"
    return is_proven or hints_turn_at(before, after)


def faults_of(conclusion, judgements, positions):
    """What is wrong with a conclusion, in words."""
    slips = [number for number, each in enumerate(judgements, 1) if each.label != "good"]
    last = next((n for n in reversed(slips) if passes(positions[n - 1], positions[n])), None)
    if conclusion.lost_at != last:
        yield f"blames move {conclusion.lost_at}, not {last}"
    if (
        conclusion.ending is Ending.UNWINNABLE
        and solve(positions[0], SECONDS).verdict == "winnable"
    ):
        yield "the deal can be won"


def examine(record):
    start = deal(record.variant, record.seed)
    began = time.process_time()
    judgements = list(judge_moves(start, record.moves))
    judged = time.process_time()
    conclusion = conclude(start, judgements, False, lambda: None)
    extra = (time.process_time() - judged) / (judged - began)
    positions = list(accumulate(record.moves, apply, initial=start))
    return conclusion, list(faults_of(conclusion, judgements, positions)), extra


def report(variant, seeds, pool):
    games = map(partial(casual_game, variant), count(seeds[0]))
    records = list(islice((record for record, won in games if not won), len(seeds)))
    conclusions, faults, extras = zip(*pool.map(examine, records), strict=True)
    wrong = {record.seed: found for record, found in zip(records, faults, strict=True) if found}
    print(f"  summaries that fail: {share(len(wrong), len(records))} {wrong}")
    print(f"  endings: {dict(Counter(each.ending.name.lower() for each in conclusions))}")
    print(f"  with a move blamed: {sum(bool(each.lost_at) for each in conclusions)}")
    median, most = sorted(extras)[len(extras) // 2], max(extras)
    print(
        f"  summing up adds {median:.0%} to the median review, and at most {most:.0%}", flush=True
    )


if __name__ == "__main__":
    run(__doc__, report, {"mcclellan": 200, "cornelius": 200})
