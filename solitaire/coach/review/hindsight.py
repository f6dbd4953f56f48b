"""What the solver can say of a lost game, with every card in view."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate

from solitaire.coach.answers import LastChance
from solitaire.coach.counting import solution_of
from solitaire.coach.explain.reasons import reason_for_mistake
from solitaire.coach.planner import best_plan
from solitaire.coach.review.judge import Checkpoint
from solitaire.core.verdict import Solution, Verdict
from solitaire.core.view import placing_in, view_of
from solitaire.engine.moves import HOME, WASTE, Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply, apply_all, refusal
from solitaire.solver.lines import checked, intents_of, move_for

_MAX_RESCUE_MOVES = 12  # In moves. A longer way to the move that matters would explain nothing.


def proven_bounds(positions: Sequence[Position], checkpoint: Checkpoint) -> LastChance:
    """What led to a winnable position was winnable, and a lost one stays lost: so it bisects."""

    def verdict(number: int) -> Verdict:
        checkpoint()
        return _solution(positions[number]).verdict

    end = len(positions)
    first_loss = end
    if verdict(end - 1) is Verdict.UNWINNABLE:
        first_loss = bisect_left(range(end), True, key=lambda n: verdict(n) is Verdict.UNWINNABLE)
    last_win = first_loss - 1
    if last_win >= 0 and verdict(last_win) is Verdict.UNKNOWN:
        undecided = bisect_left(
            range(last_win), True, key=lambda n: verdict(n) is not Verdict.WINNABLE
        )
        last_win = undecided - 1
    return LastChance(last_win if last_win >= 0 else None, first_loss if first_loss < end else None)


def last_chance(start: Position, moves: Sequence[Move], checkpoint: Checkpoint) -> LastChance:
    """With the way to win from there, if the next move is proven to lose."""
    positions = list(accumulate(moves, apply, initial=start))
    chance = proven_bounds(positions, checkpoint)
    if chance.losing_move is None:
        return chance
    position, move = positions[chance.losing_move], moves[chance.losing_move]
    rescue = _rescue(position, move, checked(position, _solution(position)).moves, checkpoint)
    cause = reason_for_mistake(view_of(position), (move,), rescue)
    return chance._replace(rescue=rescue, cause=cause)


def _solution(position: Position) -> Solution:
    outcome = solution_of(view_of(position), placing_in(position))
    return Solution(outcome.verdict, outcome.moves)


def _wins_after(position: Position, moves: tuple[Move, ...]) -> bool:
    return _solution(apply_all(position, moves)).verdict is Verdict.WINNABLE


def _rescue(
    position: Position, played: Move, line: tuple[Move, ...], checkpoint: Checkpoint
) -> tuple[Move, ...]:
    opening = _line_up_to_conflict(position, played, line)
    if opening is None or opening[-1].uses_stock:
        # The win lies in leaving the move out. The coach's own choice says that best, if it wins.
        plan = best_plan(view_of(position)).moves
        for moves in (_line_up_to_conflict(position, played, plan), plan[:1]):
            if moves and moves[0] != played and _wins_after(position, moves):
                opening = moves
                break
    if opening is None:
        return line[:1]
    for number in reversed(range(len(opening) - 1)):
        checkpoint()
        shorter = _line_without_move(position, opening, number)
        if shorter and _wins_after(position, shorter):
            opening = shorter
    return opening


def _line_up_to_conflict(
    position: Position, played: Move, line: tuple[Move, ...]
) -> tuple[Move, ...] | None:
    """The line up to its first move that the played move ruled out."""
    carried = set(position.waste[-1:] if played.uses_stock else position.lifted(played))
    for count, move in enumerate(line[:_MAX_RESCUE_MOVES], 1):
        if move.uses_stock:
            return line[:count]
        lifted = position.lifted(move)
        base = position.tableau[move.target][-1:] if move.target != HOME else ()
        rivals = move.target == played.target != HOME or move.source == played.target != WASTE
        twins = played.target == move.target == HOME and str(lifted[0]) in map(str, carried)
        if rivals or twins or carried & {*lifted, *base}:
            return line[:count]
        position = apply(position, move)
    return None


def _line_without_move(
    position: Position, moves: tuple[Move, ...], number: int
) -> tuple[Move, ...] | None:
    """The same cards to the same places, but for one move. None if that cannot be played."""
    intents = [intent for _, _, intent in intents_of(position, moves)]
    kept: list[Move] = []
    for intent in intents[:number] + intents[number + 1 :]:
        move = move_for(position, intent)
        if move is None or move.uses_stock or refusal(position, move):
            return None
        kept.append(move)
        position = apply(position, move)
    return (*kept, moves[-1]) if moves[-1].uses_stock else tuple(kept)
