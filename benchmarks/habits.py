"""What the habits are worth, and whether the accuracy tells three players apart.

    python -m benchmarks.habits [worth exceptions accuracy] [--variant KEY] [--scale 0.1] [--write]

With `--write`, the figures become those that Practice and Progress show.
"""

import argparse
import json
import math
import statistics
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

from benchmarks.coach import FIRST_SEED, casual_game, share
from solitaire import VARIANTS, apply, deal
from solitaire.coach.answers import MIN_SLIP_COST, habits_of
from solitaire.coach.counting import MAX_COUNTED_CARDS
from solitaire.coach.fairness import follow_hints
from solitaire.coach.habits.conduct import check_habits, filter_by_habits, options_in
from solitaire.coach.odds import network_odds
from solitaire.coach.planner import best_plan, plan_after
from solitaire.coach.review.judge import judge_moves
from solitaire.core.view import view_of
from solitaire.play import progress
from tools.student import student_game

DEALS = {1: 20_000, 2: 5_000}  # By the number of decks.
REVIEWED = 50  # Games of each player.
SETS = 10_000

PLAYERS = {
    "casual": lambda variant, seed: casual_game(variant, seed)[0].moves,
    "student": lambda variant, seed: student_game(
        deal(variant, seed), habits_of(variant), Random(seed)
    )[0],
    "coach": lambda variant, seed: follow_hints(deal(variant, seed))[0],
}


def student_wins(variant, habits, seed):
    return student_game(deal(variant, seed), habits, Random(seed))[1]


def worth(variant, pool, scale):
    """Each habit is left out in turn, on the first fifth of the deals, or if need be on all."""

    def results(habits, count, first=0):
        seeds = range(FIRST_SEED + first, FIRST_SEED + count)
        return list(pool.map(partial(student_wins, variant, habits), seeds, chunksize=25))

    habits = habits_of(variant)
    whole = results(habits, round(DEALS[variant.decks] * scale))
    print(f"  the student won {share(sum(whole), len(whole))}", flush=True)
    wins, gains = statistics.mean(whole), {}
    for habit in habits:
        others, without = [each for each in habits if each is not habit], []
        for count in (len(whole) // 5, len(whole)):
            without += results(others, count, len(without))
            losses = [with_it - other for with_it, other in zip(whole, without, strict=False)]
            loss, error = statistics.mean(losses), statistics.stdev(losses) / math.sqrt(len(losses))
            if loss > 4 * error:
                break
        gains[habit] = round(100 * loss)
        print(f"  {habit} is worth {100 * loss:.1f} ± {196 * error:.1f} points", flush=True)
    return {"student_wins": round(wins, 3), "worth": gains}


def exceptions_in(variant, seed):
    """By habit: how often it decides, the coach plays another move, and that is an exception."""
    counts, position = Counter(), deal(variant, seed)
    while (view := view_of(position)).unseen_count > MAX_COUNTED_CARDS and (
        plan := best_plan(view)
    ).moves:
        habit_check = check_habits(view, plan.moves[0])
        counts.update((habit, "decides") for habit in (*habit_check.kept, habit_check.broken))
        if habit_check.broken:
            usual = filter_by_habits(options_in(view), habits_of(variant)).remaining
            best_usual = max(network_odds(plan_after(view, each.step[0]).end) for each in usual)
            counts[habit_check.broken, "another move"] += 1
            counts[habit_check.broken, "exception"] += (
                network_odds(plan.end) - best_usual >= MIN_SLIP_COST
            )
        position = apply(position, plan.moves[0])
    return counts


def exceptions(variant, pool, scale):
    """The coach often has equal moves to choose from, or to play in any order.

    It makes an *exception* only where the habits' move would cost two points or more.
    """
    seeds = range(FIRST_SEED, FIRST_SEED + round(200 * scale))
    counts = sum(pool.map(partial(exceptions_in, variant), seeds, chunksize=10), Counter())
    for habit in habits_of(variant):
        shares = (
            counts[habit, kind] / counts[habit, "decides"] for kind in ("exception", "another move")
        )
        print("  {}: exceptions {:.1%}, another move {:.1%}".format(habit, *shares), flush=True)
    return {}


def reviewed(variant, player, seed):
    moves = PLAYERS[player](variant, seed)
    return progress.saved_review_of("", list(judge_moves(deal(variant, seed), moves)))


def accuracy(variant, pool, scale):
    """Sets of 20 games are drawn from each player's reviewed games, which are of other deals."""
    count, reviews, chance = max(3, round(REVIEWED * scale)), {}, Random(0)
    for number, player in enumerate(PLAYERS):
        seeds = range(FIRST_SEED + number * count, FIRST_SEED + (number + 1) * count)
        reviews[player] = list(pool.map(partial(reviewed, variant, player), seeds))
    sets = [
        [
            progress.accuracy_of(chance.choices(games, k=progress.RECENT_GAMES))
            for games in reviews.values()
        ]
        for _ in range(SETS)
    ]
    for player, figures in zip(PLAYERS, zip(*sets, strict=True), strict=True):
        low, *_, high = statistics.quantiles(figures, n=40)
        figure = progress.accuracy_of(reviews[player])
        print(f"  {player}: {figure:.1%}; 20 games give {low:.1%} to {high:.1%}")
    in_order = sum(casual < student < coach for casual, student, coach in sets) / SETS
    print(f"  in the right order in {in_order:.1%} of {SETS:,} sets, from {count} games each")
    return {
        f"{name}_accuracy": round(progress.accuracy_of(reviews[name]), 3)
        for name in ("casual", "student")
    }


def main():
    parts = {part.__name__: part for part in (worth, exceptions, accuracy)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts))
    parser.add_argument("--variant", choices=VARIANTS)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of games")
    parser.add_argument("--write", action="store_true")
    options = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for variant in [VARIANTS[options.variant]] if options.variant else VARIANTS.values():
            path = progress.yardsticks_path(variant)
            figures = json.loads(path.read_bytes()) if path.exists() else {}
            for name in options.parts:
                print(f"{variant.title}, {name}", flush=True)
                figures |= parts[name](variant, pool, options.scale)
            if options.write:
                path.write_text(json.dumps(figures, indent=2) + "\n")


if __name__ == "__main__":
    main()
