"""Shortens, adapts and checks winning *lines*, the lists of moves that win a game.

A move names piles, so it stops making sense once an earlier move has changed. An *intent*, "this
card onto that one", survives such changes. A line is therefore edited as intents, and then turned
back into moves.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solitaire.core.verdict import Solution, Verdict
from solitaire.engine.cards import Card
from solitaire.engine.moves import DRAW, HOME, REDEAL, WASTE, Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply, apply_all, changes_nothing, refusal, safe_move


class Intent(NamedTuple):
    """Where one card is to go, with whatever lies on it. Draws and redeals have no intent."""

    card: Card
    goes_home: bool  # Whether it goes to a foundation.
    onto: Card | None  # The card that it lands on. None for an empty pile or a foundation.


def intents_of(position: Position, line: Sequence[Move]) -> list[tuple[int, Position, Intent]]:
    """The intent of each move of the line that is not a draw or a redeal.

    Each comes as (moves played, position, intent). The first two describe the moment before the
    draws that lead up to that move.
    """
    intents = []
    start = (0, position)
    for number, move in enumerate(line, 1):
        after = apply(position, move)
        if not move.uses_stock:
            base = position.tableau[move.target] if move.target != HOME else ()
            intent = Intent(
                position.lifted(move)[0], move.target == HOME, base[-1] if base else None
            )
            intents.append((*start, intent))
            start = number, after
        position = after
    return intents


def line_from_intents(position: Position, intents: Sequence[Intent]) -> list[Move] | None:
    """A winning line that carries out whichever intents still need it; None if they do not win."""
    line = []
    for intent in intents:
        while move := next_move_for(position, intent):
            if refusal(position, move):
                return None
            line.append(move)
            position = apply(position, move)
    return line if position.won else None


def next_move_for(position: Position, intent: Intent) -> Move | None:
    """The next move towards the intent: the card's own move, or one that brings it out of the
    stock.

    None if the intent is fulfilled, or if its card cannot go to that pile now. A move to a
    foundation is not checked, and may be illegal.
    """
    card = intent.card
    for source, pile in enumerate(position.tableau):
        if card in pile:
            return _move_to_goal(position, intent, source, len(pile) - pile.index(card))
    if position.waste and position.waste[-1] == card:
        return _move_to_goal(position, intent, WASTE, 1)
    if card in position.stock or card in position.waste:
        return safe_move(position) or (DRAW if position.stock else REDEAL)
    return None


def _move_to_goal(position: Position, intent: Intent, source: int, cards: int) -> Move | None:
    """The move of so many cards from `source` to the intent's goal; None if no pile will do."""
    if intent.goes_home:
        return Move(source, HOME, cards)
    for target, pile in enumerate(position.tableau):
        if (pile[-1] if pile else None) == intent.onto:
            move = Move(source, target, cards)
            return None if changes_nothing(position, move) or refusal(position, move) else move
    return None


def adapt_line(position: Position, start: Position, line: Sequence[Move]) -> list[Move] | None:
    """Adapts a line that wins from `start` to a position a move or two away. None if that fails."""
    return line_from_intents(position, [intent for _, _, intent in intents_of(start, line)])


def without_detours(position: Position, line: list[Move]) -> Iterator[list[Move]]:
    """Tries the line without each of its moves to a pile, the last first.

    It yields the shortest winning line so far after each try, so that the caller can stop at any
    time.
    """
    steps = intents_of(position, line)
    for index in reversed(range(len(steps))):
        played, before, intent = steps[index]
        if not intent.goes_home:
            rest = line_from_intents(before, [later for _, _, later in steps[index + 1 :]])
            if rest is not None and played + len(rest) < len(line):
                line = line[:played] + rest
                steps[index:] = intents_of(before, rest)
            yield line


def verified_solution(position: Position, solution: Solution) -> Solution:
    """Returns the solution, after replaying a winning line through the engine.

    The C core has its own copy of the rules, so none of its lines is trusted until the engine has
    won with it.
    """
    if solution.verdict is Verdict.WINNABLE and not apply_all(position, solution.moves).won:
        raise AssertionError("the solver's line does not win")
    return solution
