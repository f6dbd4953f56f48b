"""Whether the review's verdicts are right, on fresh games of the casual player.

    python -m benchmarks.verdicts [--variant KEY] [--games N]

The truth about a move is found by the coach itself, with its whole search, its counting and its
proofs. It plays on from the played move and from the better one on the same shuffles, which come
from Python's generator and not from the judge's.
"""

import math
import statistics
from functools import partial
from itertools import permutations
from random import Random

from benchmarks.coach import casual_game, run, share
from solitaire import apply, deal
from solitaire.coach.advice import advice_on
from solitaire.coach.answers import BLUNDER_COST, MISTAKE_COST, SLIP_COST
from solitaire.coach.fairness import hints_win
from solitaire.coach.review.judge import judge_moves
from solitaire.core.view import placing_in, with_placing

SHUFFLES = {1: 240, 2: 64}  # By the number of decks.
SAMPLED = {1: 0.1, 2: 0.02}  # The share of the moves that are not called mistakes.
FIRST_LOOK = 16
PLAINLY_COSTLY = 0.35  # A harmless move cannot come near this on 32 shuffles.


def placings(position, most, chance):
    cards = list(placing_in(position))
    if len(cards) <= 5 and math.factorial(len(cards)) <= most:
        return list(dict.fromkeys(map(bytes, permutations(cards))))
    return [bytes(chance.sample(cards, len(cards))) for _ in range(most)]


def gain(position, played, better, shuffles):
    starts = (with_placing(position, placing) for placing in shuffles)
    return statistics.mean(
        hints_win(apply(start, better)) - hints_win(apply(start, played)) for start in starts
    )


def true_cost(position, played, better, chance, screened):
    """A `screened` move is dropped as soon as a sample shows that it cannot cost 20 points."""
    most = SHUFFLES[position.variant.decks]
    for sample, least in ((FIRST_LOOK, 0.01), (2 * FIRST_LOOK, 0.07)) if screened else ():
        if gain(position, played, better, placings(position, sample, chance)) < least:
            return 0.0
    first = gain(position, played, better, placings(position, 2 * FIRST_LOOK, chance))
    if first > PLAINLY_COSTLY:
        return first
    return gain(position, played, better, placings(position, most, chance))


def examine(variant, seed):
    """The judgements, and for each move that was tested its judgement, true cost and weight."""
    record, chance = casual_game(variant, seed)[0], Random(f"truth {seed}")
    position, tested = deal(variant, seed), []
    judgements = list(judge_moves(position, record.moves))
    for number, each in enumerate(judgements):
        named = each.cost >= MISTAKE_COST
        if named or chance.random() < SAMPLED[variant.decks]:
            better = each.better or advice_on(position).moves
            if better and better[0] != each.move and (named or position.has_unseen):
                cost = true_cost(position, each.move, better[0], chance, screened=not named)
                weight = 1 if named else 1 / SAMPLED[variant.decks]
                tested.append((each, cost, weight, position.has_unseen, f"{seed}:{number + 1}"))
        position = apply(position, each.move)
    return judgements, tested


def accuracy(variant, seeds, pool):
    reviews, tests = zip(*pool.map(partial(examine, variant), seeds), strict=True)
    tested = [test for game in tests for test in game if test[3]]
    named = [
        (each.cost, cost, where) for each, cost, _, _, where in tested if each.cost >= MISTAKE_COST
    ]
    false = [case for case in named if case[1] <= SLIP_COST]
    print(f"  false, of the mistakes with a card unseen: {share(len(false), len(named))} {false}")
    claimed, found, _ = zip(*named, strict=True)
    print(
        f"  their mean cost: {statistics.mean(claimed):.1%} claimed, "
        f"{statistics.mean(found):.1%} found"
    )
    costly = [test for test in tested if test[1] >= BLUNDER_COST]
    missed = [
        (each.cost, cost, each.repeats, where)
        for each, cost, _, _, where in costly
        if each.cost < MISTAKE_COST
    ]
    caught, sampled = len(costly) - len(missed), SAMPLED[variant.decks]
    estimated = caught + round(len(missed) / sampled)
    print(f"  found, of the moves that cost 20 points: {caught / estimated:.1%}")
    print(f"    from {caught} found, and {len(missed)} missed in a {sampled:.0%} sample: {missed}")
    known = [cost for game in tests for _, cost, _, unseen, _ in game if not unseen]
    print(f"  with all cards seen: {sum(c <= SLIP_COST for c in known)} false of {len(known)}")
    luck = [sum(each.luck for each in review) for review in reviews]
    spread = 1.96 * statistics.stdev(luck) / math.sqrt(len(seeds))
    print(f"  a game's luck: {statistics.mean(luck):+.1%} ± {spread:.1%}")


if __name__ == "__main__":
    run(__doc__, accuracy, {"mcclellan": 200, "cornelius": 300})
