"""Finds each habit's drills in games of the casual player, or checks those in `seeds/`.

    uv run python -m tools.find_drills [--only VARIANT] [--check]

The network points out a position. It is kept if the game's own judge calls the tempting move a
blunder, and if the answer then wins at least 20 points more often on fresh shuffles, beyond chance.
"""

import argparse
import csv
import math
import statistics
from collections import Counter
from collections.abc import Iterator, Set
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import accumulate, count
from random import Random
from typing import NamedTuple

from solitaire.coach.answers import BLUNDER_COST, Habit, Sight, habits_of
from solitaire.coach.counting import MOST_COUNTED, proof_of
from solitaire.coach.fairness import hints_win
from solitaire.coach.habits.conduct import options_in, sift
from solitaire.coach.habits.drills import COLUMNS, Drill, read_drills
from solitaire.coach.odds import estimate
from solitaire.coach.planner import best_plan, plan_after
from solitaire.coach.review.judge import judge_move
from solitaire.coach.review.story import story_of
from solitaire.coach.why import Why
from solitaire.core.view import View, placing_in, view_of, with_placing
from solitaire.engine.deal import deal
from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.engine.record import Record
from solitaire.engine.rules import apply
from solitaire.engine.variants import VARIANTS, Variant
from solitaire.resources import resource
from solitaire.survey.players import casual, play_game

FIRST_SEED = 10**9  # New deals stay below it, so no drill gives away a player's deal.
PLAIN, EXCEPTIONS = 51, 6  # Of each habit. One of the plain drills is its lesson.
_MOST_OPTIONS = 7
_SUSPECTED_COST = 0.25
_BATCH, _MOST_SHUFFLES, _SURE = 16, 160, 2.33
_GAMES_AT_A_TIME = 200
_MOST_GAMES_FOR_EXCEPTIONS = 2500  # Some habits have next to none that matter so much.
# While cards are unseen, breaking this habit costs a little very often, and hardly ever 20 points.
_ONLY_WITH_ALL_SEEN = {Habit.LAST_PLACE}

# A lesson's position is one whose reason speaks of the habit.
_LESSON_REASONS = {
    Habit.MOVE_FIRST: {Why.DRAWS_OVER},
    Habit.HOME_LAST: {Why.HOME_TOO_EARLY},
    Habit.SPACE_FOR_TWO: {Why.FILLS_SPACE},
    Habit.TURN_FIRST: {Why.MOVES_OTHER, Why.COVERS, Why.FILLS_SPACE},
    Habit.WASTE_FIRST: {Why.DRAWS_OVER},
    Habit.KEEP_CARD: {Why.HOME_TOO_EARLY},
    Habit.LAST_PLACE: {Why.COVERS},
}


class Kind(NamedTuple):
    habit: Habit | None
    exception: bool


class Found(NamedTuple):
    clutter: int  # The lower it is, the more quickly the position is taken in.
    drill: Drill
    why: Why


def gains(drill: Drill, chance: Random, shuffles: int) -> list[int]:
    """On each shuffle of the unseen cards: 1 if only the answer wins, -1 if only the other does."""
    position = drill.record.position()
    cards = placing_in(position)
    if not cards and shuffles > 1:  # Every shuffle is the same.
        return gains(drill, chance, 1) * shuffles
    placings = (bytes(chance.sample(cards, len(cards))) for _ in range(shuffles))
    return [
        hints_win(apply(start, drill.answer)) - hints_win(apply(start, drill.tempting))
        for start in map(partial(with_placing, position), placings)
    ]


def _surely_matters(drill: Drill) -> bool:
    chance, results = Random(f"find {drill.record}"), list[int]()
    while len(results) < _MOST_SHUFFLES:
        results += gains(drill, chance, _BATCH)
        gain, error = statistics.mean(results), statistics.stdev(results) / math.sqrt(len(results))
        if len(results) > _BATCH and gain - _SURE * error >= BLUNDER_COST:
            return True
        if gain + error < 1.5 * BLUNDER_COST:
            break
    return False


def _quick_odds(position: Position, move: Move) -> float:
    """The network's, after the move and its own plan up to the next unseen card."""
    view = view_of(position)
    if not view.unseen_count:
        return float(proof_of(view.after(move)).won)
    return estimate(plan_after(view, move).end)


def _is_in_the_balance(view: View) -> bool:
    odds = estimate(view)
    return 0.1 < odds < 0.98 or (odds > 0.1 and not view.unseen_count)


def _suspects(record: Record, position: Position, wanted: Set[Kind]) -> Iterator[Drill]:
    """One of the two moves keeps the drill's habit and those before it, and the other breaks it."""
    if position.has_unseen:
        wanted = {kind for kind in wanted if kind.habit not in _ONLY_WITH_ALL_SEEN}
    if not wanted:
        return
    view = view_of(position)
    options = options_in(view)
    # With few cards unseen, a position is a sum to be worked out, and no matter of habit.
    counted = view.unseen_count <= MOST_COUNTED and not view.known_stock
    if counted or view.safe_move() or len(options) > _MOST_OPTIONS:
        return
    moves = [option.move for option in options if len(option.step) == 1]
    odds = cache(partial(_quick_odds, position))
    for habit, struck in sift(options, habits_of(position.variant)).struck.items():
        breaking = [option.move for option in struck if len(option.step) == 1]
        moves = [move for move in moves if move not in breaking]
        for exception, good, bad in ((False, moves, breaking), (True, breaking, moves)):
            if Kind(habit, exception) in wanted and good and bad and _is_in_the_balance(view):
                answer, tempting = max(good, key=odds), min(bad, key=odds)
                matters = odds(answer) - odds(tempting) >= _SUSPECTED_COST
                if matters and (answer := best_plan(view).moves[0]) in good:
                    yield Drill(record, tempting, answer, habit, exception)


def search_game(variant: Variant, wanted: Set[Kind], seed: int) -> Found | None:
    """From its end backwards, since later positions have fewer cards. A game gives one drill."""
    moves = tuple(play_game(deal(variant, seed), casual, Random(seed))[0])
    positions = list(accumulate(moves, apply, initial=deal(variant, seed)))
    for played in reversed(range(len(moves))):
        position = positions[played]
        for drill in _suspects(Record(variant, seed, moves[:played]), position, wanted):
            verdict = judge_move(position, drill.tempting, lambda: None)
            why = verdict.reason.why if verdict.reason else Why.WEAKER
            if verdict.cost >= BLUNDER_COST and why is not Why.WEAKER and _surely_matters(drill):
                view = view_of(position)
                cards = sum(map(len, view.piles)) + len(view.known_stock)
                return Found(cards + 3 * len(options_in(view)), drill, why)
            # The game's other suspects of this kind are mostly this one again.
            wanted = wanted - {Kind(drill.habit, drill.exception)}
    return None


def _can_be_shown(drill: Drill) -> bool:
    position = drill.record.position()
    mistake = judge_move(position, drill.tempting, lambda: None)
    story = story_of(position, mistake, False, lambda: None) if mistake.better else []
    return any(step.sight is Sight.STUCK for step in story)


def in_order(habit: Habit, found: list[Found]) -> list[Drill]:
    """The lesson first, and then the simplest first, with the exceptions spread among them."""
    own = sorted((each for each in found if each.drill.habit is habit), key=lambda f: f.clutter)
    plain = [each for each in own if not each.drill.exception]
    fitting = (each.drill for each in plain if each.why in _LESSON_REASONS[habit])
    lesson = next(filter(_can_be_shown, [*fitting, *(each.drill for each in plain)]))
    drills = [lesson, *(each.drill for each in plain if each.drill != lesson)]
    exceptions = (each.drill for each in own if each.drill.exception)
    for place, exception in zip(count(4, PLAIN // EXCEPTIONS), exceptions):
        drills.insert(place, exception)
    return drills


def find(variant: Variant, pool: ProcessPoolExecutor) -> None:
    habits, found = habits_of(variant), list[Found]()
    lacking = Counter({Kind(habit, False): PLAIN for habit in habits})
    lacking.update({Kind(habit, True): EXCEPTIONS for habit in habits})
    for first in count(FIRST_SEED, _GAMES_AT_A_TIME):
        late = first - FIRST_SEED >= _MOST_GAMES_FOR_EXCEPTIONS
        if not (wanted := {kind for kind in +lacking if not (late and kind.exception)}):
            break
        seeds = range(first, first + _GAMES_AT_A_TIME)
        for each in filter(
            None, pool.map(partial(search_game, variant, wanted), seeds, chunksize=5)
        ):
            if lacking[kind := Kind(each.drill.habit, each.drill.exception)]:
                lacking[kind] -= 1
                found.append(each)
        left = {f"{kind.habit}{' exceptions' * kind.exception}": lacking[kind] for kind in wanted}
        print(
            f"{variant.title}, {seeds.stop - FIRST_SEED} games; still to find: {left}", flush=True
        )
    drills = [drill for habit in habits for drill in in_order(habit, found)]
    with resource("seeds", f"{variant.key}-drills.csv").open("w", newline="") as file:
        rows = [(d.habit, d.record, d.tempting, d.answer, int(d.exception)) for d in drills]
        csv.writer(file, lineterminator="\n").writerows([COLUMNS, *rows])


def _fresh_gain(shuffles: int, drill: Drill) -> float:
    return statistics.mean(gains(drill, Random(f"check {drill.record}"), shuffles))


def check(variant: Variant, pool: ProcessPoolExecutor, shuffles: int) -> bool:
    """On shuffles that the search did not use. A drill fails if it is short beyond chance."""
    drills = read_drills(variant)
    found = list(pool.map(partial(_fresh_gain, shuffles), drills))
    least = BLUNDER_COST - _SURE * math.sqrt(BLUNDER_COST / shuffles)
    failed = [str(drill.record) for drill, gain in zip(drills, found, strict=True) if gain < least]
    print(
        f"{variant.title}: {len(drills)} drills gain {statistics.mean(found):.1%} on average, and "
        f"the least {min(found):.1%}; {sum(gain < BLUNDER_COST for gain in found)} are below 20% "
        f"on these {shuffles} shuffles. Failed: {failed}."
    )
    return not failed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=list(VARIANTS), help="one game, not all")
    parser.add_argument("--check", action="store_true", help="check the drills, and write nothing")
    parser.add_argument("--shuffles", type=int, default=64, help="for each drill of a check")
    options, sound = parser.parse_args(), True
    with ProcessPoolExecutor() as pool:
        for key in [options.only] if options.only else VARIANTS:
            if options.check:
                sound &= check(VARIANTS[key], pool, options.shuffles)
            else:
                find(VARIANTS[key], pool)
    return int(not sound)


if __name__ == "__main__":
    raise SystemExit(main())
