"""Shortens, adapts and checks winning *lines*, the lists of moves that win a game.

A move names piles, so it stops making sense once an earlier move has changed. An *intent*, "this
card onto that one", survives such changes. A line is therefore edited as intents, and then turned
back into moves. A *safe move* sends to a foundation a card that no other card can still need, and
so cannot lose a win.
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

    Each comes as (moves played, position, intent). The first two are taken before any draws and
    redeals that come directly before that move.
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
    """The moves that carry out the intents in order; None if one is illegal or they do not win.

    An intent is skipped if it is fulfilled already, or if its card cannot go to that pile.
    """
    line = []
    for intent in intents:
        while move := next_move_for(position, intent):
            if refusal(position, move):
                return None
            line.append(move)
            position = apply(position, move)
    return line if position.won else None


def next_move_for(position: Position, intent: Intent) -> Move | None:
    """The next move towards the intent: its card's own move, if the card is within reach.

    For a card in the stock or under the waste's top, it is a draw or a redeal, unless there is a
    safe move. That comes first, since it does no harm and a draw could bury its card. None if the
    intent is fulfilled, or if its card cannot go to that pile now. A redeal and a move to a
    foundation are not checked, and may be illegal.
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
    """The move of so many cards from `source` to the intent's goal.

    A move to a pile is None if it is illegal, changes nothing, or finds no such pile. A move to a
    foundation is not checked, and may be illegal.
    """
    if intent.goes_home:
        return Move(source, HOME, cards)
    for target, pile in enumerate(position.tableau):
        if (pile[-1] if pile else None) == intent.onto:
            move = Move(source, target, cards)
            return None if changes_nothing(position, move) or refusal(position, move) else move
    return None


def adapt_line(position: Position, start: Position, line: Sequence[Move]) -> list[Move] | None:
    """Adapts a line that wins from `start` to another position of that deal. None if that fails.

    Nothing is searched, so it is likely to work only if the two are a few moves apart.
    """
    return line_from_intents(position, [intent for _, _, intent in intents_of(start, line)])


def without_detours(position: Position, line: list[Move]) -> Iterator[list[Move]]:
    """Tries the line without each of its moves to a pile, the last first.

    It yields the shortest winning line so far after each try, so that the caller can stop at any
    time.
    """
    intents = intents_of(position, line)
    for index in reversed(range(len(intents))):
        played, before, intent = intents[index]
        if not intent.goes_home:
            rest = line_from_intents(before, [later for _, _, later in intents[index + 1 :]])
            if rest is not None and played + len(rest) < len(line):
                line = line[:played] + rest
                intents[index:] = intents_of(before, rest)
            yield line


def verified_solution(position: Position, solution: Solution) -> Solution:
    """Returns the solution, after replaying a winning line through the engine.

    The C core has its own copy of the rules, and this catches any difference. Raises
    IllegalMoveError if the engine refuses a move, and AssertionError if the line does not win.
    """
    if solution.verdict is Verdict.WINNABLE and not apply_all(position, solution.moves).won:
        raise AssertionError("the solver's line does not win")
    return solution
