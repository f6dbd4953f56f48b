"""Finds the last position from which a lost game could have been won, and how.

Unlike hints and odds, this uses the hidden cards as they really lie. A *line* is a sequence of
moves. A *rescue* is a short line that keeps the win, to be played in place of the losing move.
`checkpoint` is called between searches, and cancels the job by raising an exception.
"""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate

from solitaire.coach.answers import LastChance
from solitaire.coach.counting import solve_arrangement
from solitaire.coach.explain.reasons import reason_for_mistake
from solitaire.coach.planner import best_plan
from solitaire.coach.review.judge import Checkpoint
from solitaire.core.verdict import Solution, Verdict
from solitaire.core.view import arrangement_in, view_of
from solitaire.engine.moves import HOME, WASTE, Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply, apply_all, refusal
from solitaire.solver.lines import intents_of, next_move_for, verified_solution

# A longer way to the move that makes the difference would explain nothing to the player.
_MAX_RESCUE_MOVES = 12


def proven_bounds(positions: Sequence[Position], checkpoint: Checkpoint) -> LastChance:
    """Return the indices of a game's last position proven winnable, and its first proven lost.

    Both are found by bisection, since every position before a winnable one is winnable, and every
    position after a lost one is lost. Between the two lie any that the solver cannot decide.
    """

    def verdict(number: int) -> Verdict:
        checkpoint()
        return _solution(positions[number]).verdict

    end = len(positions)
    first_loss = end  # Stays out of range if no position is proven lost.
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
    """Return where the game was last winnable, with a rescue if the next move is proven to lose."""
    positions = list(accumulate(moves, apply, initial=start))
    chance = proven_bounds(positions, checkpoint)
    if chance.losing_move is None:
        return chance
    position, move = positions[chance.losing_move], moves[chance.losing_move]
    rescue = _rescue(
        position, move, verified_solution(position, _solution(position)).moves, checkpoint
    )
    cause = reason_for_mistake(view_of(position), (move,), rescue)
    return chance._replace(rescue=rescue, cause=cause)


def _solution(position: Position) -> Solution:
    """Return the solver's verdict and winning line, with the cards as they really lie."""
    outcome = solve_arrangement(view_of(position), arrangement_in(position))
    return Solution(outcome.verdict, outcome.moves)


def _wins_after(position: Position, moves: tuple[Move, ...]) -> bool:
    return _solution(apply_all(position, moves)).verdict is Verdict.WINNABLE


def _rescue(
    position: Position, played: Move, line: tuple[Move, ...], checkpoint: Checkpoint
) -> tuple[Move, ...]:
    """Return a few moves that keep the win. `played` is the losing move, and `line` a whole win."""
    # Step 1. Cut the winning line after its first move that conflicts with the played move.
    rescue = _line_up_to_conflict(position, played, line)

    # Step 2. With no conflict before a draw, the win lies in simply leaving the played move out.
    # The coach's own choice shows that best, provided that it wins.
    if rescue is None or rescue[-1].uses_stock:
        plan = best_plan(view_of(position)).moves
        for moves in (_line_up_to_conflict(position, played, plan), plan[:1]):
            if moves and moves[0] != played and _wins_after(position, moves):
                rescue = moves
                break
    if rescue is None:
        return line[:1]

    # Step 3. Drop each earlier move that the win does not need.
    for number in reversed(range(len(rescue) - 1)):
        checkpoint()
        shorter = _line_without_move(position, rescue, number)
        if shorter and _wins_after(position, shorter):
            rescue = shorter
    return rescue


def _line_up_to_conflict(
    position: Position, played: Move, line: tuple[Move, ...]
) -> tuple[Move, ...] | None:
    """Return `line` up to and including its first move that conflicts with `played`.

    A move conflicts if it uses a card that `played` carries or draws over, goes to or from the pile
    on which `played` lands, or sends home an equal card. A draw or a redeal also ends the line.
    Returns None if neither comes within `_MAX_RESCUE_MOVES`.
    """
    # The cards that the played move carries or, for a draw, the waste card that it covers.
    carried = set(position.waste[-1:] if played.uses_stock else position.lifted(played))
    for count, move in enumerate(line[:_MAX_RESCUE_MOVES], 1):
        if move.uses_stock:
            return line[:count]
        lifted = position.lifted(move)
        base = position.tableau[move.target][-1:] if move.target != HOME else ()
        lands_on_same_pile = move.target == played.target and move.target != HOME
        leaves_covered_pile = move.source == played.target and move.source != WASTE
        both_go_home = played.target == move.target == HOME
        sends_same_face_home = both_go_home and any(lifted[0].face == c.face for c in carried)
        uses_carried_card = bool(carried & {*lifted, *base})
        if lands_on_same_pile or leaves_covered_pile or sends_same_face_home or uses_carried_card:
            return line[:count]
        position = apply(position, move)
    return None


def _line_without_move(
    position: Position, moves: tuple[Move, ...], number: int
) -> tuple[Move, ...] | None:
    """Return `moves` without the one at index `number`. None if the rest cannot then be played.

    The other moves still take the same cards to the same cards, whichever piles those are now in.
    """
    intents = [intent for _, _, intent in intents_of(position, moves)]
    kept: list[Move] = []
    for intent in intents[:number] + intents[number + 1 :]:
        move = next_move_for(position, intent)
        if move is None or move.uses_stock or refusal(position, move):
            return None
        kept.append(move)
        position = apply(position, move)
    return (*kept, moves[-1]) if moves[-1].uses_stock else tuple(kept)
