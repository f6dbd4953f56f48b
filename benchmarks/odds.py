"""Whether the odds are true, and whether one position has one figure, in fresh casual games.

    python -m benchmarks.odds [--variant KEY] [--games N]

The truth about a position is how often the hints win from it, on shuffles that come from Python's
generator. Each game gives at most one position that is in doubt, and one that is hopeless.
"""

import statistics
from functools import partial
from itertools import accumulate
from random import Random
from typing import NamedTuple

from benchmarks.coach import casual_game, run, share
from solitaire import Verdict, advise, apply, deal
from solitaire.coach.counting import MOST_COUNTED
from solitaire.coach.fairness import hints_win
from solitaire.coach.review.judge import judge_moves
from solitaire.core.searches import solve
from solitaire.core.view import placing_in, view_of, with_placing

SHUFFLES = {1: 120, 2: 64}  # By the number of decks.
HOPELESS_SHUFFLES, PROOF_BUDGET = 200, 300_000


class Game(NamedTuple):
    gaps: list[float]  # Between the review's figure and the hint's, at each move.
    rough: int
    doubtful: list[tuple[float, float]]  # The figure and the truth.
    hopeless: list[float]  # The highest figure of a hopeless position.


def placings(position, count, chance):
    cards = placing_in(position)
    return (bytes(chance.sample(cards, len(cards))) for _ in range(count))


def is_hopeless(position, chance):
    return all(
        solve(view_of(position), placing, PROOF_BUDGET).verdict is Verdict.UNWINNABLE
        for placing in placings(position, HOPELESS_SHUFFLES, chance)
    )


def truth_about(position, chance):
    shuffles = placings(position, SHUFFLES[position.variant.decks], chance)
    return statistics.mean(hints_win(with_placing(position, placing)) for placing in shuffles)


def examine(variant, seed):
    record, chance = casual_game(variant, seed)[0], Random(f"odds {seed}")
    positions = list(accumulate(record.moves, apply, initial=deal(variant, seed)))[:-1]
    judgements = list(judge_moves(deal(variant, seed), record.moves))
    odds = [advise(position).odds for position in positions]
    uncounted = [n for n, each in enumerate(positions) if view_of(each).unseen_count > MOST_COUNTED]
    in_doubt = [number for number in uncounted if 0.05 < odds[number] < 0.95]
    # A hopeless position stays so, and the others seldom need a second shuffle.
    first = next((number for number in uncounted if is_hopeless(positions[number], chance)), None)
    return Game(
        [abs(each.odds - figure) for each, figure in zip(judgements, odds, strict=True)],
        sum(each.is_rough for each in judgements),
        [
            (odds[number], truth_about(positions[number], chance))
            for number in chance.sample(in_doubt, min(1, len(in_doubt)))
        ],
        [] if first is None else [max(*odds[first:], *(each.odds for each in judgements[first:]))],
    )


def report(variant, seeds, pool):
    games = list(pool.map(partial(examine, variant), seeds))
    doubtful = [pair for game in games for pair in game.doubtful]
    errors = [figure - truth for figure, truth in doubtful]
    far_out = [pair for pair in doubtful if abs(pair[0] - pair[1]) > 0.2]
    print(f"  more than 20 points out: {share(len(far_out), len(errors))} {far_out}")
    print(
        f"  mean error {statistics.mean(map(abs, errors)):.1%}, bias {statistics.mean(errors):+.1%}"
    )
    hopeless = sorted(figure for game in games for figure in game.hopeless)
    print(f"  {len(hopeless)} games became hopeless; their highest figures: {hopeless[-3:]}")
    gaps = [gap for game in games for gap in game.gaps]
    print(f"  review and hint within 5 points: {share(sum(g <= 0.05 for g in gaps), len(gaps))}")
    print(f"  games with moves that were checked roughly: {sum(bool(g.rough) for g in games)}")


if __name__ == "__main__":
    run(__doc__, report, {"mcclellan": 200, "cornelius": 300})
