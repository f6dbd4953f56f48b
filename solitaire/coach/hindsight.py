"""Why a move lost the game. This is the one part of the coach that peeks, with the solver."""

from solitaire.coach.judge import advice_on, judge_moves
from solitaire.coach.judgement import Hindsight
from solitaire.coach.reasons import reason_for_mistake
from solitaire.coach.view import card_of, view_of
from solitaire.engine.cards import Card
from solitaire.engine.moves import HOME, WASTE, Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply, apply_all, refusal
from solitaire.solver.lines import intents_of, move_for
from solitaire.solver.model import model_of
from solitaire.solver.proof import stuck_card
from solitaire.solver.solve import decide
from solitaire.solver.verdict import Verdict

_MOST_PREPARATION = 12


def explain_loss(position: Position, step: tuple[Move, ...], line: tuple[Move, ...]) -> Hindsight:
    """`line` wins from `position`, and after `step` nothing does."""
    lost, model = apply_all(position, step), model_of(position.variant)
    code = stuck_card(model, model.state_of(lost))
    stuck = card_of(code) if code else None
    judgement = next(judge_moves(position, step[:1]))
    rescue = _rescue(position, step[0], line)
    cause = reason_for_mistake(view_of(position), step[:1], rescue)
    return Hindsight(rescue, judgement, cause, stuck, _in_the_way(lost, stuck))


def _wins_after(position: Position, moves: tuple[Move, ...]) -> bool:
    model = model_of(position.variant)
    return decide(model, model.state_of(apply_all(position, moves))).verdict is Verdict.WINNABLE


def _rescue(position: Position, played: Move, line: tuple[Move, ...]) -> tuple[Move, ...]:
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


def _in_the_way(position: Position, stuck: Card | None) -> Card | None:
    if stuck is None:
        return None
    talon = (position.waste + position.stock,) if not position.redeals_left else ()
    for pile in (*position.tableau, *talon):
        for depth, card in enumerate(pile):
            if card.face == stuck.face:
                above = (
                    pile[depth + 1 : len(position.waste)] if pile in talon else pile[depth + 1 :]
                )
                for other in above:
                    if other.suit == stuck.suit and other.rank > stuck.rank:
                        return other
    return None
