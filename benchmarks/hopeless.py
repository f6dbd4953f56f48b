"""How soon simulated players are told that a game is hopeless, and what the checks cost.

    python -m benchmarks.hopeless [GAMES]

Every notice is checked against a fresh search of the position at which it would be shown.
"""

import statistics
import sys
import time
from itertools import accumulate

from solitaire import VARIANTS, Verdict, apply, deal, solve
from solitaire.coach.hopeless import is_hopeless
from solitaire.play.hopeless_watch import (
    CHECK_DELAY_STEPS,
    FULL_BUDGET,
    STEPS_BETWEEN_CHECKS,
    quick_hopeless_check,
)
from tools.weak_players import PLAYERS


def measure(variant, player, games):
    lost = false = with_helper = 0
    spared, milliseconds = [], []
    for seed in range(7_000_000, 7_000_000 + games):
        moves = PLAYERS[player](variant, seed).moves
        positions = list(accumulate(moves, apply, initial=deal(variant, seed)))
        lost += not positions[-1].won
        asks_helper = False
        for cursor in range(
            STEPS_BETWEEN_CHECKS, len(positions) - CHECK_DELAY_STEPS, STEPS_BETWEEN_CHECKS
        ):
            began = time.process_time()
            answer = quick_hopeless_check(positions[cursor])
            milliseconds.append(1000 * (time.process_time() - began))
            if answer is None:
                asks_helper, answer = True, is_hopeless(positions[cursor], FULL_BUDGET)
            if answer:
                spared.append(len(moves) - cursor - CHECK_DELAY_STEPS)
                false += (
                    solve(positions[cursor + CHECK_DELAY_STEPS]).verdict is not Verdict.UNWINNABLE
                )
                break
        with_helper += asks_helper
    print(
        f"{variant.title:10} {player:13} told {len(spared)} of {lost} lost, {false} falsely;",
        f"median {statistics.median(spared or [0]):.0f} moves spared;",
        f"helper in {with_helper} of {games} games;",
        f"check {statistics.median(milliseconds):.1f} ms, at most {max(milliseconds):.1f}",
    )


if __name__ == "__main__":
    for variant in VARIANTS.values():
        for player in ("casual", "overlooking", "hasty", "not-building"):
            measure(variant, player, int(sys.argv[1]) if sys.argv[1:] else 100)
