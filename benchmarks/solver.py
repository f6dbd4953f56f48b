"""How soon the solver decides, on one core, and how many play-outs it leaves undecided.

    python -m benchmarks.solver [--variant KEY] [--games 5000]

The engine replays every winning line. A loss counts as wrong if the casual player goes on to win.
"""

import statistics
import time
from random import Random

from benchmarks.coach import run
from solitaire import Verdict, deal, solve
from solitaire.coach.counting import MAX_COUNTED_CARDS
from solitaire.coach.odds import network_odds
from solitaire.coach.planner import best_plan
from solitaire.coach.sampling import play_out_shuffle
from solitaire.core.view import view_of
from solitaire.engine.rules import apply_all
from solitaire.solver.solve import solutions
from solitaire.survey.players import casual, play_game
from tools.players import mid_game

SHORTENED_DEALS, SHUFFLES = 20, 8


def decide_all(title, positions):
    times, lost, wrong = [], 0, 0
    for position in positions:
        began = time.perf_counter()
        [solution] = solutions(position, 1, shortening_seconds=0)
        if solution.verdict is not Verdict.UNKNOWN:
            times.append(time.perf_counter() - began)
        if solution.verdict is Verdict.UNWINNABLE:
            lost, wrong = lost + 1, wrong + play_game(position, casual, Random(0))[1]
    quickly = sum(seconds <= 0.1 for seconds in times)
    print(
        f"  {len(positions)} {title}: {quickly / len(positions):.2%} in 0.1 s, "
        f"{len(times) / len(positions):.2%} in 1 s, median {1000 * statistics.median(times):.1f} ms"
        f"; {lost} lost, {wrong} wrongly",
        flush=True,
    )


def report(variant, seeds, pool):
    deals = [deal(variant, seed) for seed in seeds]
    games = [
        apply_all(start, mid_game(start, Random(number))) for number, start in enumerate(deals)
    ]
    decide_all("deals", deals)
    decide_all("mid-game positions", games)
    views = (view for view in map(view_of, games) if view.unseen_count > MAX_COUNTED_CARDS)
    ends = [best_plan(view).end for view in views]
    in_doubt = [end for end in ends if 0.05 < network_odds(end) < 0.95][:500]
    verdicts = [
        play_out_shuffle(end, shuffle).verdict for end in in_doubt for shuffle in range(SHUFFLES)
    ]
    undecided = verdicts.count(Verdict.UNKNOWN) / len(verdicts)
    print(f"  {undecided:.2%} undecided, of {len(verdicts)} play-outs from positions in doubt")
    lines = [solve(start).moves for start in deals[:SHORTENED_DEALS]]
    print(f"  median winning line {statistics.median(map(len, filter(None, lines)))} moves")


if __name__ == "__main__":
    run(__doc__, report, {"mcclellan": 5000, "cornelius": 5000})
