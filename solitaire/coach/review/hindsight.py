"""Where and why a game was lost. This is the one part of the coach that peeks, with the solver."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

from solitaire.coach.answers import Hindsight, LastChance, Stuck
from solitaire.coach.explain.mistakes import reason_for_mistake
from solitaire.coach.odds import Checkpoint
from solitaire.coach.planner import best_plan
from solitaire.core.cards import card_of
from solitaire.core.searches import solve, stuck_cards
from solitaire.core.verdict import Solution, Verdict
from solitaire.core.view import placing_in, view_of
from solitaire.engine.moves import HOME, STOCK, WASTE, Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply, apply_all, refusal
from solitaire.solver.lines import checked, intents_of, move_for

_MOST_PREPARATION = 12
_PROOF_BUDGET, _STUCK_BUDGET = 300_000, 100_000


def last_chance(start: Position, moves: Sequence[Move], checkpoint: Checkpoint) -> LastChance:
    """What led to a winnable position was winnable, and a lost one stays lost: so it bisects."""
    positions = list(accumulate(moves, apply, initial=start))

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
    line = (
        checked(positions[last_win], _solution(positions[last_win])).moves if last_win >= 0 else ()
    )
    return LastChance(
        last_win if last_win >= 0 else None,
        first_loss if first_loss < end else None,
        line,
        stuck_in(positions[-1]) if first_loss < end else None,
        first_loss < end and not view_of(positions[max(0, first_loss - 1)]).is_known,
    )


def explain_loss(
    position: Position, move: Move, line: tuple[Move, ...], checkpoint: Checkpoint
) -> Hindsight:
    """`line` wins from `position`, and after `move` nothing does."""
    rescue = _rescue(position, move, line, checkpoint)
    cause = reason_for_mistake(view_of(position), (move,), rescue)
    return Hindsight(rescue, cause, stuck_in(apply(position, move)))


@lru_cache(maxsize=64)
def _solution(position: Position) -> Solution:
    outcome = solve(view_of(position), placing_in(position), _PROOF_BUDGET, with_moves=True)
    return Solution(outcome.verdict, outcome.moves)


def _wins_after(position: Position, moves: tuple[Move, ...]) -> bool:
    return _solution(apply_all(position, moves)).verdict is Verdict.WINNABLE


def _rescue(
    position: Position, played: Move, line: tuple[Move, ...], checkpoint: Checkpoint
) -> tuple[Move, ...]:
    opening = _up_to_conflict(position, played, line)
    if opening is None or opening[-1].uses_stock:
        # The win lies in leaving the move out. The coach's own choice says that best, if it wins.
        plan = best_plan(view_of(position)).moves
        for moves in (_up_to_conflict(position, played, plan), plan[:1]):
            if moves and moves[0] != played and _wins_after(position, moves):
                opening = moves
                break
    if opening is None:
        return line[:1]
    for number in reversed(range(len(opening) - 1)):
        checkpoint()
        shorter = _without(position, opening, number)
        if shorter and _wins_after(position, shorter):
            opening = shorter
    return opening


def _up_to_conflict(
    position: Position, played: Move, line: tuple[Move, ...]
) -> tuple[Move, ...] | None:
    """The line up to its first move that the played move ruled out."""
    carried = set(position.waste[-1:] if played.uses_stock else position.lifted(played))
    for count, move in enumerate(line[:_MOST_PREPARATION], 1):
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


def _without(position: Position, moves: tuple[Move, ...], number: int) -> tuple[Move, ...] | None:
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


def stuck_in(position: Position) -> Stuck | None:
    """A face-down one if there is one, since that is what the player could not know."""
    found = all_stuck(position)
    return min(found, key=lambda s: (not s.face_down, not s.under, s.card.rank), default=None)


def all_stuck(position: Position) -> list[Stuck]:
    """Each suit's lowest card that can never go home."""
    codes = stuck_cards(view_of(position), placing_in(position), _STUCK_BUDGET)
    faces = [card_of(code).face for code in codes]
    heaps = {**dict(enumerate(position.tableau)), WASTE: position.waste, STOCK: position.stock}
    found = []
    for place, heap in heaps.items():
        for depth, card in enumerate(heap):
            if card.face in faces:
                above = heap[depth + 1 :] if place != STOCK else ()
                of_suit = [c for c in above if c.suit == card.suit and c.rank > card.rank]
                face_down = place >= 0 and depth < position.face_down[place]
                found.append(Stuck(card, place, face_down, next(iter((*of_suit, *above)), None)))
    return found
