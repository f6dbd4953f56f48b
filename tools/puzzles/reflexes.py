"""Reflexes, which choose a move without looking ahead. A collection of puzzles must defeat them.

A *reflex* is an order of preference among five kinds of move. It takes a move of the first kind on
offer, and skips the moves that achieve nothing, as any person does.
"""

from collections.abc import Collection, Iterable
from enum import Enum, auto
from itertools import permutations

from solitaire.coach.puzzles.goals import Goal, goal_of, goals_of
from solitaire.core.view import Moves
from solitaire.engine.moves import DRAW, HOME, REDEAL, WASTE, Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply, is_safe, turns_a_card
from solitaire.survey.players import useful_moves


class Kind(Enum):
    DRAW = auto()
    WASTE = auto()
    HOME = auto()
    TURN = auto()  # Without using an empty pile.
    OTHER = auto()


Reflex = tuple[Kind, ...]
REFLEXES: list[Reflex] = list(permutations(Kind))


def kinds_of(position: Position, move: Move) -> set[Kind]:
    """Sending the waste card home can be taken for either of two kinds."""
    if move.uses_stock:
        return {Kind.DRAW}
    kinds = {Kind.WASTE} if move.source == WASTE else set()
    if move.target == HOME:
        return kinds | {Kind.HOME}
    is_turn = turns_a_card(position, move) and bool(position.tableau[move.target])
    return kinds or {Kind.TURN if is_turn else Kind.OTHER}


def reflexes_that_play(position: Position, line: Moves) -> frozenset[Reflex]:
    """Those that can play the whole line.

    Each gets the benefit of every doubt: it breaks ties in its favour, and may play the moves in
    another order, or send safe cards home between them.
    """
    return frozenset(_playing(position, goals_of(position, line), REFLEXES))


def _playing(position: Position, goals: tuple[Goal, ...], reflexes: list[Reflex]) -> set[Reflex]:
    stock = [DRAW] if position.stock else [REDEAL] if position.can_redeal else []
    kinds = {move: kinds_of(position, move) for move in (*useful_moves(position), *stock)}
    on_offer, found = set[Kind]().union(*kinds.values()), set[Reflex]()
    for move in kinds:
        goal, left = goal_of(position, move), list(goals)
        is_harmless = move.target == HOME and is_safe(position, position.lifted(move)[0])
        choosing = [each for each in reflexes if min(on_offer, key=each.index) in kinds[move]]
        if goal == goals[-1]:
            found.update(choosing)
        elif choosing and (goal in goals or is_harmless) and not turns_a_card(position, move):
            if goal in goals:
                left.remove(goal)
            found |= _playing(apply(position, move), tuple(left), choosing)
    return found


def best_reflex(puzzles: Iterable[Collection[Reflex]]) -> tuple[Reflex, float]:
    """Given the reflexes that play each puzzle: the one that plays most, and its share."""
    puzzles = list(puzzles)
    counts = {reflex: sum(reflex in each for each in puzzles) for reflex in REFLEXES}
    best = max(counts, key=counts.__getitem__)
    return best, counts[best] / len(puzzles)
