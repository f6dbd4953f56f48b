"""From a position that the scout has pointed out to a puzzle that is still to be checked."""

from typing import NamedTuple

from solitaire.coach.answers import Habit
from solitaire.coach.counting import proof_of
from solitaire.coach.habits.conduct import conduct_of
from solitaire.coach.odds import network_odds
from solitaire.coach.planner import best_plan
from solitaire.core.view import Moves, View, view_of
from solitaire.engine.moves import DRAW, Move
from solitaire.engine.position import Position
from solitaire.engine.record import Record
from solitaire.engine.rules import apply, refusal, turns_a_card

MOST_MOVES = 6  # Of a line.
_MOST_PLANNED, _NO_COST = 10, 0.04


class Candidate(NamedTuple):
    record: Record
    tempting: Move
    line: Moves
    habit: Habit | None
    is_exception: bool


def _coachs_moves(view: View) -> Moves:
    """As hints give them: up to a draw, or up to and with a move that turns up a card."""
    moves: Moves = ()
    while view.turning_pile is None and len(moves) <= _MOST_PLANNED:
        plan = best_plan(view).moves
        if not plan or plan[0].uses_stock:
            break
        view, moves = view.after(plan[0]), (*moves, plan[0])
    return moves


def _odds_on_stopping(position: Position, moves: Moves) -> float:
    """If a draw follows the moves, unless they turn up a card. Illegal moves have no odds."""
    view = view_of(position)
    for move in moves:
        if view.turning_pile is not None or refusal(position, move):
            return -1
        position, view = apply(position, move), view.after(move)
    if view.is_known and view.stock_move:
        return float(proof_of(view.after(view.stock_move)).won)
    return network_odds(view)


def line_in(position: Position) -> Moves:
    """The coach's plan without the moves that could wait. It is empty if it makes no puzzle."""
    view = view_of(position)
    line = _coachs_moves(view)
    if not line or len(line) > _MOST_PLANNED:
        return () if line else best_plan(view).moves[:1]
    least = _odds_on_stopping(position, line) - _NO_COST
    keeps_last = view.after(*line).turning_pile is not None  # The turned card is the prize.
    for number in reversed(range(len(line) - keeps_last)):
        shorter = line[:number] + line[number + 1 :]
        still_turns = not keeps_last or _ends_in_a_turn(position, shorter)
        if still_turns and _odds_on_stopping(position, shorter) >= least:
            line = shorter
    if len(line) > MOST_MOVES or least <= 0:
        return ()
    return line or (view.stock_move or DRAW,)


def _ends_in_a_turn(position: Position, moves: Moves) -> bool:
    for move in moves[:-1]:
        if refusal(position, move):
            return False
        position = apply(position, move)
    return not refusal(position, moves[-1]) and turns_a_card(position, moves[-1])


def habit_between(view: View, answer: Move, tempting: Move) -> tuple[Habit | None, bool]:
    """The first habit that tells the two apart, and whether it is the answer that breaks it."""
    good, bad = conduct_of(view, answer), conduct_of(view, tempting)
    if bad.broken in good.kept:
        return bad.broken, False
    if good.broken in bad.kept:
        return good.broken, True
    return None, False
