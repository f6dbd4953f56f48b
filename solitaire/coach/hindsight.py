"""Where and why a game was lost. This is the one part of the coach that peeks, with the solver."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import accumulate

from solitaire.coach import compiled
from solitaire.coach.counting import PROOF_BUDGET, proof_of
from solitaire.coach.judge import advice_on
from solitaire.coach.judgement import Hindsight, LastChance, Stuck
from solitaire.coach.mistakes import reason_for_mistake
from solitaire.coach.play_outs import Checkpoint
from solitaire.coach.view import card_of, placing_in, view_of
from solitaire.engine.moves import HOME, STOCK, WASTE, Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply, apply_all, refusal
from solitaire.solver.lines import intents_of, move_for
from solitaire.solver.model import model_of
from solitaire.solver.proof import stuck_cards
from solitaire.solver.solve import decide
from solitaire.solver.verdict import Solution, Verdict

_MOST_PREPARATION = 12


def last_chance(start: Position, moves: Sequence[Move], checkpoint: Checkpoint) -> LastChance:
    """What led to a winnable position was winnable, and a lost one stays lost: so it bisects."""
    positions = list(accumulate(moves, apply, initial=start))

    def first(holds: Callable[[Position], bool], end: int) -> int:
        def checked(position: Position) -> bool:
            checkpoint()
            return holds(position)

        return (
            bisect_left(positions, True, hi=end, key=checked)
            if end and checked(positions[end - 1])
            else end
        )

    # The compiled solver is quick, and its losses are proofs. A win needs a real line as well.
    end = len(positions)
    first_loss = first(lambda position: _quick_verdict(position) is Verdict.UNWINNABLE, end)
    wins_end = first(lambda position: _quick_verdict(position) is not Verdict.WINNABLE, first_loss)
    last_win = (
        first(lambda position: _solution(position).verdict is not Verdict.WINNABLE, wins_end) - 1
    )
    return LastChance(
        last_win if last_win >= 0 else None,
        first_loss if first_loss < end else None,
        _solution(positions[last_win]).moves if last_win >= 0 else (),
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
def _quick_verdict(position: Position) -> Verdict:
    return compiled.verdict(view_of(position), placing_in(position), PROOF_BUDGET)


@lru_cache(maxsize=64)
def _solution(position: Position) -> Solution:
    if not position.has_unseen:
        return proof_of(view_of(position))
    model = model_of(position.variant)
    return decide(model, model.state_of(position))


def _wins_after(position: Position, moves: tuple[Move, ...]) -> bool:
    after = apply_all(position, moves)
    return (
        _quick_verdict(after) is Verdict.WINNABLE and _solution(after).verdict is Verdict.WINNABLE
    )


def _rescue(
    position: Position, played: Move, line: tuple[Move, ...], checkpoint: Checkpoint
) -> tuple[Move, ...]:
    opening = _up_to_conflict(position, played, line)
    if opening is None or opening[-1].uses_stock:
        # The win lies in leaving the move out. The coach's own choice says that best, if it wins.
        plan = advice_on(position).moves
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
    model = model_of(position.variant)
    faces = [card_of(code).face for code in stuck_cards(model, model.state_of(position))]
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
