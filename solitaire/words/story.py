"""The captions of Show why."""

from solitaire.coach.answers import StepKind, StoryStep
from solitaire.engine.moves import DRAW, HOME, REDEAL
from solitaire.engine.rules import empties_a_pile, turns_a_card
from solitaire.words.language import _, joined, plural


def when_text(step: StoryStep) -> str:
    """Empty if no move has been left out before it."""
    if step.moves_passed <= 0:
        return ""
    return plural(
        "The coach plays on. {count} move later:",
        "The coach plays on. {count} moves later:",
        step.moves_passed + 1,
    )


def caption(step: StoryStep) -> str:
    return _stuck_text(step) if step.scene is StepKind.STUCK else _move_text(step)


def _stuck_text(step: StoryStep) -> str:
    heap, card = step.heap, step.card
    depth = heap.index(card)
    if over := heap[depth + 1 :]:
        return _("{card:the} is trapped under {other:the}.", card=card, other=over[-1])
    if depth and heap[depth - 1] is None:
        return _("The card under {card:the} never turns up.", card=card)
    return _("{card:the} never gets to move.", card=card)


def _move_text(step: StoryStep) -> str:
    position, move = step.before, step.move
    if move == REDEAL:
        return _("The waste is turned over.")
    if move == DRAW:
        buries = step.scene is StepKind.PLAYED and position.waste
        return _("Drawing buries {card:the}.", card=position.waste[-1]) if buries else _("Draw.")
    card = position.lifted(move)[0]
    if move.target == HOME:
        done = _("{card:the} goes home.", card=card)
    elif base := position.tableau[move.target]:
        done = _("{card:the} goes on {other:the}.", card=card, other=base[-1])
    else:
        done = _("{card:the} takes the empty pile.", card=card)
    if turns_a_card(position, move):
        return joined(done, _("That turns up a card."))
    return joined(done, _("That empties a pile.") if empties_a_pile(position, move) else "")
