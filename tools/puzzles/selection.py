"""Picks the collection from the pool: the simplest puzzles that together meet every limit."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from solitaire.coach.answers import habits_of
from solitaire.coach.puzzles.blind import RULES, Choices, blind_chances, choices_among
from solitaire.coach.puzzles.goals import goals_after, goals_of
from solitaire.core.view import view_of
from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.engine.rules import legal_moves
from solitaire.engine.variants import Variant
from tools.puzzles.ladder import casual, solves
from tools.puzzles.pool import Found, first_moves

SIZE, FEWEST_OF_A_HABIT = 620, 52
MOST_BLIND = 0.34
# A rule that skips idle moves does better. In McClellan a draw is so seldom right that no
# collection which the search can fill holds such a rule to a third.
_MOST_BLIND_AMONG_USEFUL = 0.55
_FEWEST_COMBINATIONS, _MOST_EXCEPTIONS, _MOST_ALL_SEEN = 0.35, 0.2, 0.75
_FEWEST_EASY, _ATTEMPTS, _MOST_MISSES = 0.12, 8, 2
_MOST_EASY_OF_A_HABIT = 0.6  # Since no two neighbours in a round are of one habit.
_SWAPS, _PRICE_STEP = 2000, 0.02


class Entry(NamedTuple):
    found: Found
    choices: Choices
    useful_choices: Choices
    clutter: float  # The lower it is, the more quickly the position is taken in.
    counts: tuple[float, ...]  # What it adds to each of the totals that have a limit.

    @property
    def seed(self) -> int:
        return self.found.candidate.record.seed


def _right_moves(position: Position, found: Found) -> list[Move]:
    """The first moves that are accepted and get the plan on. An idle one is merely not wrong."""
    line, view = found.candidate.line, view_of(position)
    goals, right = goals_of(position, line), []
    for move in legal_moves(position):
        to_space = move.target >= 0 and not position.tableau[move.target]
        alike = move._replace(target=position.tableau.index(())) if to_space else move
        is_accepted = alike in (line[0], *found.good_moves) or view.can_be_reversed(move)
        if is_accepted and goals_after(goals, position, move) != goals:
            right.append(move)
    return right


def _is_easy(position: Position, found: Found) -> bool:
    """For the casual player. A beginner's rounds are made of such puzzles."""
    line, chance, misses = found.candidate.line, Random(0), 0
    for _attempt in range(_ATTEMPTS):
        misses += not solves(casual, position, line, chance)
        if misses > _MOST_MISSES:
            return False
    return True


def entry_for(found: Found) -> Entry:
    position, sort = found.candidate.record.position(), found.sort
    variant = position.variant
    cards = sum(map(len, position.tableau)) - sum(position.face_down)
    if variant.redeals:  # Then the waste, and a stock that is known, have to be read too.
        cards += len(position.waste) + len(position.stock) * position.stock_is_known
    moves, harmless = legal_moves(position), max(0, len(found.good_moves) - 1)
    right = _right_moves(position, found)
    choices, useful = choices_among(moves, right), choices_among(first_moves(position), right)
    is_easy = _is_easy(position, found)
    counts = (
        *blind_chances(choices),
        *blind_chances(useful),
        *(is_easy * (chance - MOST_BLIND) for chance in blind_chances(choices)),
        -is_easy,
        *(-(sort.habit is habit and not sort.is_exception) for habit in habits_of(variant)),
        -sort.is_combination,
        sort.is_exception,
        sort.is_all_seen,
        *(is_easy * ((sort.habit is each) - _MOST_EASY_OF_A_HABIT) for each in habits_of(variant)),
    )
    clutter = cards / variant.decks + len(moves) / 2 + 6 * harmless
    return Entry(found, choices, useful, clutter, counts)


def _limits(variant: Variant) -> list[float]:
    """The most for each total. One that must be at least something is counted downwards."""
    return [
        *[MOST_BLIND * SIZE] * len(RULES),
        *[_MOST_BLIND_AMONG_USEFUL * SIZE] * len(RULES),
        *[0] * len(RULES),  # The easy puzzles must defeat every rule by themselves, too.
        -_FEWEST_EASY * SIZE,
        *[-FEWEST_OF_A_HABIT] * len(variant.habits),
        -_FEWEST_COMBINATIONS * SIZE,
        _MOST_EXCEPTIONS * SIZE,
        _MOST_ALL_SEEN * SIZE,
        *[0] * len(variant.habits),
    ]


class Selection(NamedTuple):
    chosen: list[Entry]
    shortfall: float  # By how many puzzles the worst limit is missed. 0 or less if none is.
    rule_prices: list[float]


def select(variant: Variant, pool: Sequence[Entry]) -> Selection:
    """Each total has a price, which rises while it is over its limit.

    One at a time, the dearest puzzle of the collection makes way for the cheapest one outside.
    """
    limits, chosen, rest, deals = _limits(variant), list[Entry](), list[Entry](), set[int]()
    for entry in sorted(pool, key=lambda entry: entry.clutter):
        is_taken = len(chosen) < SIZE and entry.seed not in deals
        (chosen if is_taken else rest).append(entry)
        deals |= {entry.seed} if is_taken else set()
    if len(chosen) < SIZE or not rest:
        return Selection(chosen, SIZE, [])
    patterns: dict[tuple[float, ...], int] = {}  # Many puzzles count alike, and are priced once.
    pattern_of = {id(entry): patterns.setdefault(entry.counts, len(patterns)) for entry in pool}
    totals = [sum(counts) for counts in zip(*(entry.counts for entry in chosen), strict=True)]
    prices, best = [0.0] * len(limits), (chosen[:], float(SIZE))
    for _swap in range(_SWAPS):
        excess = [total - limit for total, limit in zip(totals, limits, strict=True)]
        if max(excess) <= max(0, best[1]):
            best = chosen[:], max(excess)
        prices = [max(0, p + _PRICE_STEP * over) for p, over in zip(prices, excess, strict=True)]
        charges = [(n, p + over) for n, (p, over) in enumerate(zip(prices, excess, strict=True))]
        charges = [(number, charge) for number, charge in charges if charge > 0]
        costs = [sum(charge * counts[number] for number, charge in charges) for counts in patterns]
        inside, outside = (
            [entry.clutter + costs[pattern_of[id(entry)]] for entry in entries]
            for entries in (chosen, rest)
        )
        # A deal gives one puzzle, so a newcomer of a deal that is in use has to replace that one.
        place_of, dearest = {e.seed: n for n, e in enumerate(chosen)}, inside.index(max(inside))
        rivals = [place_of.get(entry.seed, dearest) for entry in rest]
        savings = [inside[rival] - cost for rival, cost in zip(rivals, outside, strict=True)]
        if max(savings) > 0:
            coming = savings.index(max(savings))
            leaving = rivals[coming]
            chosen[leaving], rest[coming] = rest[coming], chosen[leaving]
            changes = zip(totals, chosen[leaving].counts, rest[coming].counts, strict=True)
            totals = [total + added - taken for total, added, taken in changes]
    among_all, among_useful = prices[: len(RULES)], prices[len(RULES) : 2 * len(RULES)]
    return Selection(*best, [sum(both) for both in zip(among_all, among_useful, strict=True)])
