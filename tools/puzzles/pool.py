"""The pool: more sound puzzles than are needed, of as many sorts as can be found."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from solitaire.coach.answers import Habit
from solitaire.coach.habits.conduct import conduct_of
from solitaire.coach.puzzles.blind import (
    Choices,
    Kind,
    blind_chances,
    kind_of,
)
from solitaire.core.view import View
from solitaire.engine.moves import DRAW, REDEAL, Move
from solitaire.engine.position import Position
from solitaire.engine.variants import Variant
from solitaire.survey.players import useful_moves
from tools.puzzles.candidates import Candidate, habit_between, line_in
from tools.puzzles.checking import fault_in, is_good
from tools.puzzles.scout import Suspect, suspects_in

FIRST_SEED = 10**9  # New deals stay below it, so no puzzle gives away a player's deal.
COMBINATION = 3  # The fewest moves of one.
_GAMES_OF_A_DEAL = 3
_REDEALING = 3  # One deal in so many is played past a redeal, after which puzzles are plentiful.
_FEW, _MOST_OF_A_SORT = 50, 300
_LETTERS = "dwhhp"  # For each kind of move: a draw, the waste card, home, or between piles.


class Sort(NamedTuple):
    """Puzzles of one sort look alike to a player who does not look at the cards."""

    habit: Habit | None
    is_exception: bool
    answer: str
    on_offer: str
    is_combination: bool
    is_all_seen: bool


class Found(NamedTuple):
    candidate: Candidate
    sort: Sort
    good_moves: frozenset[Move]  # The useful first moves that the game accepts.


def first_moves(position: Position) -> list[Move]:
    """Those that a player would consider: no idle slide, and only one empty pile."""
    return [*useful_moves(position), DRAW if position.stock else REDEAL]


def _letter(move: Move) -> str:
    return _LETTERS[kind_of(move)]


def _sort_of(candidate: Candidate, view: View, moves: list[Move]) -> Sort:
    return Sort(
        candidate.habit,
        candidate.is_exception,
        answer=_letter(candidate.line[0]),
        on_offer="".join(sorted(set(map(_letter, moves)))),
        is_combination=len(candidate.line) >= COMBINATION,
        is_all_seen=not view.unseen_count,
    )


class Wants(NamedTuple):
    """What steers the search."""

    so_far: Counter[Sort]
    rule_prices: Sequence[float]  # For each blind rule, how far it is from being defeated.

    def guessability(self, choices: Choices) -> float:
        if not any(self.rule_prices):
            return fmean(blind_chances(choices))
        return fmean(blind_chances(choices), self.rule_prices)


def _worth_a_look(suspect: Suspect, wants: Wants, chance: Random) -> list[Move]:
    """Of its costly moves. Once a habit has many puzzles, only those hard to guess are tried."""
    view, chosen, choices = suspect.view, [], suspect.choices
    likeliest = max(Kind, key=lambda kind: choices[kind].good)
    for move in suspect.costly:
        broken, is_all_seen = conduct_of(view, move).broken, not view.unseen_count
        found = sum(
            count
            for sort, count in wants.so_far.items()
            if (None if sort.is_exception else sort.habit) is broken
            and sort.is_all_seen == is_all_seen
            and (is_all_seen or sort.answer == _LETTERS[likeliest])
        )
        harmless = max(0, sum(offer.good for offer in choices) - 1)
        fussiness = 0.1 + 4 * wants.guessability(choices) ** 2 + harmless / 5
        if chance.random() < (_FEW / (_FEW + found)) ** fussiness:
            chosen.append(move)
    return chosen


def search_deal(variant: Variant, wants: Wants, seed: int) -> list[Found]:
    found, tried, looked_at, chance = list[Found](), set[Sort](), set[object](), Random(seed)
    for suspect in suspects_in(variant, seed, _GAMES_OF_A_DEAL, seed % _REDEALING == 0):
        record, view, costly = suspect.record, suspect.view, suspect.costly
        # An oversight stays on offer, so the scout points it out again and again.
        oversight = (view.waste[-1:] * any(move.uses_stock for move in costly), *costly)
        if oversight in looked_at:
            continue
        looked_at.add(oversight)
        if not (tempting := _worth_a_look(suspect, wants, chance)):
            continue
        position = record.position()
        line, moves = line_in(position), first_moves(position)
        for move in (each for each in tempting if line and each != line[0]):
            candidate = Candidate(record, move, line, *habit_between(view, line[0], move))
            sort = _sort_of(candidate, view, moves)
            is_wanted = (sort.habit or sort.is_combination) and wants.so_far[sort] < _MOST_OF_A_SORT
            if is_wanted and sort not in tried:
                tried.add(sort)
                if not fault_in(candidate):
                    good = frozenset(each for each in moves if is_good(position, each))
                    found.append(Found(candidate, sort, good))
    return found
