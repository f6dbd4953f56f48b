"""Winning lines as intentions, "this card onto that one", which survive small changes of plan."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solitaire.core.verdict import Solution, Verdict
from solitaire.engine.cards import Card
from solitaire.engine.moves import DRAW, HOME, REDEAL, WASTE, Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply, apply_all, changes_nothing, refusal, safe_move


class Intent(NamedTuple):
    card: Card
    goes_home: bool
    onto: Card | None  # None for an empty pile.


def intents_of(position: Position, line: Sequence[Move]) -> list[tuple[int, Position, Intent]]:
    """Each intent, with the number of moves and the position before the draws that lead to it."""
    intents, start = [], (0, position)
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
    """A winning line that does what still needs doing of these, played through the engine."""
    line = []
    for intent in intents:
        while move := move_for(position, intent):
            if refusal(position, move):
                return None
            line.append(move)
            position = apply(position, move)
    return line if position.won else None


def move_for(position: Position, intent: Intent) -> Move | None:
    """The next move for this intent; None once it is done, or if it is a detour now closed."""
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
    if intent.goes_home:
        return Move(source, HOME, cards)
    for target, pile in enumerate(position.tableau):
        if (pile[-1] if pile else None) == intent.onto:
            move = Move(source, target, cards)
            return None if changes_nothing(position, move) or refusal(position, move) else move
    return None


def rejoin(position: Position, start: Position, line: Sequence[Move]) -> list[Move] | None:
    """Adapts a line that wins from `start` to a position a move or two off it."""
    return line_from_intents(position, [intent for _, _, intent in intents_of(start, line)])


def shortened(position: Position, line: list[Move]) -> Iterator[list[Move]]:
    """Tries the line without each detour, the last first, and yields the best so far each time."""
    steps = intents_of(position, line)
    for index in reversed(range(len(steps))):
        played, before, intent = steps[index]
        if not intent.goes_home:
            rest = line_from_intents(before, [later for _, _, later in steps[index + 1 :]])
            if rest is not None and played + len(rest) < len(line):
                line = line[:played] + rest
                steps[index:] = intents_of(before, rest)
            yield line


def checked(position: Position, solution: Solution) -> Solution:
    """The core is not the engine, so no line is shown until the engine has won with it."""
    if solution.verdict is Verdict.WINNABLE and not apply_all(position, solution.moves).won:
        raise AssertionError("the solver's line does not win")
    return solution
