"""Whether the coach's odds and verdicts are true, for each simulated player, on fresh seeds.

    python -m benchmarks.judging [--variant KEY] [--games N]

SOLITAIRE_PLAYERS may name some of the players, with commas between. The truth about a position
or a move is how often the hints then win, on shuffles that the coach never uses.
"""

import operator
import os
import statistics
from collections import Counter
from functools import partial
from itertools import accumulate, islice, repeat, tee
from random import Random
from typing import NamedTuple

from benchmarks.coach import run, share
from solitaire import Verdict, advise, apply, deal
from solitaire.coach.answers import MIN_MISTAKE_COST, MIN_SLIP_COST, MIN_UNCLEAR_COST, Label
from solitaire.coach.counting import MAX_COUNTED_CARDS
from solitaire.coach.fairness import follow_hints, hints_verdict
from solitaire.coach.odds import network_odds
from solitaire.coach.planner import best_plan
from solitaire.coach.review.judge import judge_move, judge_moves
from solitaire.core.view import arrangement_in, view_of, with_arrangement
from tests.cases import forget_answers
from tools.weak_players import PLAYERS

FAR_OUT = 0.2
ODDS_OF_A_GAME, MOVES_ASKED_ALONE = 2, 3
# A truth is measured in rounds of so many shuffles in all. It stops once the answer is plain.
ROUNDS = {1: (32, 64, 128, 256), 2: (16, 32, 64, 96)}  # By the number of decks.
ENDINGS_FOLLOWED = 4


class Doubtful(NamedTuple):
    figure: float
    network: float
    truth: float
    is_vague: bool
    where: str


class Mistake(NamedTuple):
    cost: float
    truth: float
    where: str


def shuffles_of(position, chance):
    cards = arrangement_in(position)
    while True:
        yield with_arrangement(position, bytes(chance.sample(cards, len(cards))))


def results_of_hints(starts):
    """1 for each that the hints win, and 0 for each that they lose.

    An ending that the solver cannot decide takes seconds to follow. So only the first few are, and
    each later one counts as their mean.
    """
    followed = []
    for start in starts:
        verdict = hints_verdict(start)
        if verdict is not Verdict.UNKNOWN:
            yield int(verdict is Verdict.WINNABLE)
        elif len(followed) < ENDINGS_FOLLOWED:
            followed.append(int(follow_hints(start)[1]))
            yield followed[-1]
        else:
            yield statistics.mean(followed)


def measured(results, variant, is_plain):
    """The mean of an endless series. `is_plain` gets the mean and 1.5 standard errors."""
    found = []
    for total in ROUNDS[variant.decks]:
        found += islice(results, total - len(found))
        mean = statistics.mean(found)
        if is_plain(mean, 1.5 * ((statistics.pvariance(found) + 1 / total) / total) ** 0.5):
            break
    return mean


def true_odds(position, figure, chance):
    wins = results_of_hints(shuffles_of(position, chance))
    return measured(
        wins, position.variant, lambda mean, margin: abs(abs(mean - figure) - FAR_OUT) > margin
    )


def true_cost(position, judgement, chance):
    better, played = (
        results_of_hints(map(apply, starts, repeat(move)))
        for starts, move in zip(
            tee(shuffles_of(position, chance)), (judgement.better[0], judgement.move), strict=True
        )
    )
    gains = map(operator.sub, better, played)
    if view_of(position).is_known:
        return next(gains)
    return measured(gains, position.variant, lambda mean, margin: mean - margin > MIN_SLIP_COST)


def consistency(positions, judgements, chance):
    """Counts how the review stands with the hint, and with the tutor, who sees no later move."""
    falls = [number for number, each in enumerate(judgements) if each.cost >= MIN_UNCLEAR_COST]
    asked = {
        *falls,
        *chance.sample(range(len(judgements)), min(MOVES_ASKED_ALONE, len(judgements))),
    }
    found = Counter(falls=len(falls), asked=len(asked))
    for number in asked:
        forget_answers()
        in_review, position = judgements[number], positions[number]
        alone = judge_move(position, in_review.move)
        found["other odds"] += advise(position).odds != in_review.odds
        found["other label"] += in_review.repeat_of is None and alone.label is not in_review.label
        found["uncharged"] += number in falls and alone.label not in (Label.BLUNDER, Label.UNCLEAR)
        found["unclear"] += number in falls and alone.label is Label.UNCLEAR
    return found


def examine(variant, player, seed):
    moves, chance = PLAYERS[player](variant, seed).moves, Random(f"truth {seed}")
    positions = list(accumulate(moves, apply, initial=deal(variant, seed)))
    judgements = list(judge_moves(positions[0], moves))
    in_doubt = [
        number
        for number, each in enumerate(judgements)
        if 0.05 < each.odds < 0.95 and view_of(positions[number]).unseen_count > MAX_COUNTED_CARDS
    ]
    doubtful = []
    for number in chance.sample(in_doubt, min(ODDS_OF_A_GAME, len(in_doubt))):
        position, odds = positions[number], judgements[number].before
        network = network_odds(best_plan(view_of(position)).end)
        truth = true_odds(position, odds.value, chance)
        doubtful.append(Doubtful(odds.value, network, truth, odds.is_vague, f"{seed}:{number}"))
    mistakes = [
        Mistake(each.cost, true_cost(positions[number], each, chance), f"{seed}:{number + 1}")
        for number, each in enumerate(judgements)
        if each.is_mistake
    ]
    counts = consistency(positions, judgements, chance)
    counts["unnamed"] = sum(
        e.cost >= MIN_MISTAKE_COST and e.label is Label.GOOD for e in judgements
    )
    return doubtful, mistakes, counts, sum(each.luck for each in judgements)


def report_odds(doubtful):
    far_out = [each for each in doubtful if abs(each.figure - each.truth) > FAR_OUT]
    errors = [each.figure - each.truth for each in doubtful]
    print(f"    doubtful odds over 20 points out: {share(len(far_out), len(doubtful))}")
    if shown := [each for each in doubtful if not each.is_vague]:
        wrong = sum(not each.is_vague for each in far_out)
        print(f"    of those that are not called hard to tell: {share(wrong, len(shown))}")
    for each in far_out:
        print(
            f"      {each.where} {each.figure:.2f}, truly {each.truth:.2f}", "vague" * each.is_vague
        )
    print(
        f"    mean error {statistics.mean(map(abs, errors)):.1%}, "
        f"bias {statistics.mean(errors):+.1%}, "
        f"the network alone {statistics.mean(abs(e.network - e.truth) for e in doubtful):.1%}; "
        f"{sum(each.is_vague for each in doubtful)} are called hard to tell"
    )


def report_mistakes(mistakes):
    false = [each for each in mistakes if each.truth <= MIN_SLIP_COST]
    print(f"    false mistakes: {share(len(false), len(mistakes))} {false or ''}")
    print(
        f"    their mean cost: {statistics.mean(each.cost for each in mistakes):.1%} claimed, "
        f"{statistics.mean(each.truth for each in mistakes):.1%} found"
    )


def report(variant, seeds, pool):
    for player in os.environ.get("SOLITAIRE_PLAYERS", ",".join(PLAYERS)).split(","):
        games = pool.map(partial(examine, variant, player), seeds)
        doubtful, mistakes, counts, luck = zip(*games, strict=True)
        print(f"  {player}, {len(seeds)} games")
        if any(doubtful):
            report_odds([each for game in doubtful for each in game])
        if any(mistakes):
            report_mistakes([each for game in mistakes for each in game])
        total = sum(counts, Counter())
        print(
            f"    of {total['asked']} moves asked alone, {total['other odds']} have other odds "
            f"and {total['other label']} another label\n"
            f"    of {total['falls']} falls of 30 points, {total['uncharged']} are charged to no "
            f"move and {total['unclear']} are unclear; {total['unnamed']} costs of 10 are unnamed"
        )
        spread = 1.96 * statistics.stdev(luck) / len(luck) ** 0.5
        print(f"    a game's luck: {statistics.mean(luck):+.1%} ± {spread:.1%}", flush=True)


if __name__ == "__main__":
    run(__doc__, report, {"mcclellan": 100, "cornelius": 100})
