"""The fair coach's strength, odds, reviews, habits and speed, on seeds that no training saw.

    python -m benchmarks.coach [strength odds reviews habits speed] [--variant KEY] [--scale 0.1]

Whole games are played by `tools.training.fast_coach`, which gives the game's own results. Training
deals seeds from 2^63 up, and calibration those from 7 × 10^9.
"""

import argparse
import math
import os
import statistics
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

from solitaire import VARIANTS, apply, deal, legal_moves
from solitaire.coach import planner, search
from solitaire.coach.fairness import follow_hints
from solitaire.coach.judge import advice_on, judge_moves
from solitaire.coach.judgement import Label, Why
from solitaire.engine.moves import HOME, WASTE
from solitaire.engine.record import Record
from solitaire.engine.rules import turns_a_card
from solitaire.solver.players import casual, play_out
from solitaire.solver.solve import solutions
from solitaire.solver.survey import winnable_interval
from tools.players import mid_game
from tools.training.calibration import cut_at_random
from tools.training.fast_coach import twin_of, wins_from

FIRST_SEED = int(os.environ.get("SOLITAIRE_FIRST_SEED", "50000000"))


def seeds(count, variant, scale):
    """Two decks make games far longer, so they get half as many."""
    return range(FIRST_SEED, FIRST_SEED + max(2, round(count * scale / variant.decks)))


def share(wins, total):
    low, high = winnable_interval(wins, 0, total)
    return f"{wins / total:.1%} of {total:,} (95 % interval {low:.1%} to {high:.1%})"


def own_game(variant, seed):
    return twin_of(variant).follow_hints(Record(variant, seed), search.EXPANSIONS)[0]


def casual_game(variant, seed):
    moves, won = play_out(deal(variant, seed), casual, Random(seed))
    return Record(variant, seed, tuple(moves)), won


def strength(variant, pool, scale):
    records = [Record(variant, seed) for seed in seeds(20_000 // variant.decks**2, variant, scale)]
    results = list(pool.map(wins_from, records, chunksize=50))
    first = results[: 2000 // variant.decks]
    print(f"  won {share(sum(results), len(results))}")
    print(f"  of the first of those: {share(sum(first), len(first))}")


def odds_and_result(variant, own, seed):
    record = own_game(variant, seed) if own else casual_game(variant, seed)[0]
    record = cut_at_random(record, Random(f"cut {seed}"))
    if record and record.position().has_unseen:
        return advice_on(record.position()).odds, wins_from(record)
    return None


def odds(variant, pool, scale):
    """Only positions with an unseen card count, since the others get a proof."""
    for own in (True, False):
        found = pool.map(
            partial(odds_and_result, variant, own), seeds(12_000, variant, scale), chunksize=25
        )
        pairs = list(filter(None, found))
        print(f"  from {'its own' if own else 'a casual player’s'} positions:")
        for fifth in range(5):
            part = [pair for pair in pairs if min(4, int(5 * pair[0])) == fifth]
            if part:
                said, wins = (
                    statistics.mean(pair[0] for pair in part),
                    sum(pair[1] for pair in part),
                )
                print(f"    said {said:.1%}, won {share(wins, len(part))}")


def own_mistakes(variant, seed):
    start = deal(variant, seed)
    return sum(each.label is not Label.GOOD for each in judge_moves(start, follow_hints(start)[0]))


def casual_review(variant, seed):
    """Whether it was won; and of each mistake its kind, its cost and what playing on shows."""
    (record, won), mistakes = casual_game(variant, seed), []
    for number, judgement in enumerate(judge_moves(deal(variant, seed), record.moves)):
        if judgement.is_mistake:
            before = record.moves[:number]
            better, played = (
                wins_from(record._replace(moves=(*before, move)))
                for move in (judgement.better[0], judgement.move)
            )
            mistakes.append((judgement.reason.why, judgement.cost, better - played))
    return won, mistakes


def reviews(variant, pool, scale):
    own = list(pool.map(partial(own_mistakes, variant), seeds(100, variant, scale)))
    print(f"  slips and mistakes found in {len(own)} of its own games: {sum(own)}")
    games = list(
        pool.map(
            partial(casual_review, variant),
            seeds(1600 // variant.decks**2, variant, scale),
            chunksize=5,
        )
    )
    lost = [mistakes for won, mistakes in games if not won]
    print(f"  lost casual games with a mistake: {share(sum(map(bool, lost)), len(lost))}")
    kinds, costs, gains = zip(*(each for _, mistakes in games for each in mistakes), strict=True)
    specific = len(kinds) - kinds.count(Why.WEAKER)
    print(f"  mistakes with a specific reason: {share(specific, len(kinds))}")
    spread = 1.96 * statistics.stdev(gains) / math.sqrt(len(gains))
    print(f"  mean cost claimed {statistics.mean(costs):.1%};", end=" ")
    print(f"played out, the better move wins {statistics.mean(gains):.1%} ± {spread:.1%} more")
    print("  kinds:", ", ".join(f"{kind} {count}" for kind, count in Counter(kinds).most_common()))


def habits(variant, pool, scale):
    """At each draw, what the coach could have done instead, beside how often it did that."""
    declined, taken = Counter(), Counter()

    def kinds_of(position, move):
        if move.uses_stock:
            return set()
        to_space = move.target != HOME and not position.tableau[move.target]
        found = {
            "turning a card": turns_a_card(position, move) and not to_space,
            "turning a card with an empty pile": turns_a_card(position, move) and to_space,
            "the waste card onto a card": move.source == WASTE
            and move.target != HOME
            and not to_space,
            "the waste card to an empty pile": move.source == WASTE and to_space,
            "a card home": move.target == HOME,
        }
        return {kind for kind, holds in found.items() if holds}

    for record in pool.map(partial(own_game, variant), seeds(600, variant, scale), chunksize=20):
        position = deal(variant, record.seed)
        for move in record.moves:
            taken.update(kinds_of(position, move))
            if move.uses_stock:
                declined.update(
                    set().union(*(kinds_of(position, m) for m in legal_moves(position)))
                )
            position = apply(position, move)
    for kind in taken:
        print(f"  {kind}: played {taken[kind]:,} times, passed over for a draw {declined[kind]:,}")


def cold_seconds(work):
    for cached in (planner.best_plan, planner.proof_of, planner._proven_plan, search._score):
        cached.cache_clear()
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def speed(variant, pool, scale):
    """In this process alone, on the same positions from a casual player's games."""
    hints, verdicts = [], []
    for seed in seeds(400, variant, scale):
        position = Record(
            variant, seed, tuple(mid_game(deal(variant, seed), Random(seed)))
        ).position()
        hints.append(cold_seconds(partial(advice_on, position)))
        verdicts.append(cold_seconds(partial(next, solutions(position, 1, shortening=0))))
    games = [casual_game(variant, seed)[0] for seed in seeds(80, variant, scale)]
    whole = [
        cold_seconds(partial(list, judge_moves(deal(variant, g.seed), g.moves))) for g in games
    ]
    hint, verdict, review = map(statistics.median, (hints, verdicts, whole))
    print(f"  median hint {1000 * hint:.1f} ms, or {hint / verdict:.2f} verdicts")
    print(f"  slowest hint {max(hints):.2f} s; median verdict {1000 * verdict:.1f} ms")
    print(f"  median review {review:.2f} s, or {review / verdict:.0f} verdicts")
    print(f"  slowest review {max(whole):.1f} s")


def main():
    parts = {part.__name__: part for part in (strength, odds, reviews, habits, speed)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts))
    parser.add_argument("--variant", choices=VARIANTS)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of games")
    options = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for variant in [VARIANTS[options.variant]] if options.variant else VARIANTS.values():
            for name in options.parts:
                print(f"{variant.title}, {name}", flush=True)
                parts[name](variant, pool, options.scale)


if __name__ == "__main__":
    main()
