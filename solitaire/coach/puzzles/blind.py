"""Blind rules, which choose a move without looking at the cards. Puzzles must defeat them all.

A rule is an order of preference among drawing, the waste card, a move home and a move between
piles. It takes the first of these that is on offer, and any move of that kind.
"""

from collections.abc import Collection, Iterable
from enum import IntEnum
from functools import cache
from itertools import permutations
from typing import NamedTuple

from solitaire.engine.moves import HOME, WASTE, Move


class Kind(IntEnum):
    DRAW = 0
    WASTE_TO_PILE = 1
    WASTE_HOME = 2
    PILE_HOME = 3
    BETWEEN_PILES = 4


def kind_of(move: Move) -> Kind:
    if move.uses_stock:
        return Kind.DRAW
    if move.source == WASTE:
        return Kind.WASTE_HOME if move.target == HOME else Kind.WASTE_TO_PILE
    return Kind.PILE_HOME if move.target == HOME else Kind.BETWEEN_PILES


class Offer(NamedTuple):
    """The first moves of one kind."""

    good: int
    moves: int


Choices = tuple[Offer, ...]  # One for each kind.


def choices_among(moves: Iterable[Move], good: Collection[Move]) -> Choices:
    by_kind: list[list[bool]] = [[] for _kind in Kind]
    for move in moves:
        by_kind[kind_of(move)].append(move in good)
    return tuple(Offer(sum(verdicts), len(verdicts)) for verdicts in by_kind)


def choices_text(choices: Choices) -> str:
    return " ".join(f"{offer.good}/{offer.moves}" for offer in choices)


@cache
def parse_choices(text: str) -> Choices:
    return tuple(Offer(*map(int, word.split("/"))) for word in text.split())


# Sending the waste card home can be taken for a move of the waste card, for a move home, or both.
_READINGS = (
    ((Kind.WASTE_TO_PILE, Kind.WASTE_HOME), (Kind.PILE_HOME,)),
    ((Kind.WASTE_TO_PILE,), (Kind.WASTE_HOME, Kind.PILE_HOME)),
    ((Kind.WASTE_TO_PILE, Kind.WASTE_HOME), (Kind.WASTE_HOME, Kind.PILE_HOME)),
)
RULES = [
    order
    for waste, home in _READINGS
    for order in permutations(((Kind.DRAW,), waste, home, (Kind.BETWEEN_PILES,)))
]


@cache
def blind_chances(choices: Choices) -> tuple[float, ...]:
    """For each of the RULES, how likely its first move is to be a good one."""

    def chance(rule: tuple[tuple[Kind, ...], ...]) -> float:
        for kinds in rule:
            if moves := sum(choices[kind].moves for kind in kinds):
                return sum(choices[kind].good for kind in kinds) / moves
        return 0

    return tuple(map(chance, RULES))


def best_rules_share(puzzles: Iterable[Choices]) -> float:
    """Of these first moves, how many the best rule gets right."""
    by_rule = zip(*map(blind_chances, puzzles), strict=True)
    return max(sum(chances) / len(chances) for chances in by_rule)
