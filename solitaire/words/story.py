"""The captions for the steps of a *story*, which the "Show why" button opens.

A story explains a mistake with a few positions of an example game: first the mistake is played and
a card ends up stuck, and then the better plan is played and that card gets to move.
"""

from solitaire.coach.answers import StepKind, StoryStep
from solitaire.engine.moves import DRAW, HOME, REDEAL
from solitaire.engine.rules import empties_a_pile, turns_a_card
from solitaire.words.language import _, join_sentences, plural


def skipped_moves_text(step: StoryStep) -> str:
    """Says how many moves later this step comes, counting its own. Empty if none was skipped."""
    if step.moves_skipped <= 0:
        return ""
    return plural(
        "The coach plays on. {count} move later:",
        "The coach plays on. {count} moves later:",
        step.moves_skipped + 1,
    )


def story_step_caption(step: StoryStep) -> str:
    """What the step shows: its move, or at the end of the lost game, why the card is stuck."""
    return _stuck_text(step) if step.kind is StepKind.STUCK else _move_text(step)


def _stuck_text(step: StoryStep) -> str:
    card = step.card
    # The cards among which it lies, bottom first. None is a face-down card.
    pile = step.pile_of_card
    depth = pile.index(card)
    if cards_above := pile[depth + 1 :]:
        return _("{card:the} is trapped under {other:the}.", card=card, other=cards_above[-1])
    if depth > 0 and pile[depth - 1] is None:
        return _("The card under {card:the} never turns up.", card=card)
    return _("{card:the} never gets to move.", card=card)


def _move_text(step: StoryStep) -> str:
    """Describes the step's move, and says if it turns up a card or empties a pile."""
    position, move = step.before, step.move
    if move == REDEAL:
        return _("The waste is turned over.")
    if move == DRAW:
        is_the_mistake = step.kind is StepKind.PLAYED
        if is_the_mistake and position.waste:
            return _("Drawing buries {card:the}.", card=position.waste[-1])
        return _("Draw.")
    card = position.lifted(move)[0]
    if move.target == HOME:
        text = _("{card:the} goes home.", card=card)
    elif target_pile := position.tableau[move.target]:
        text = _("{card:the} goes on {other:the}.", card=card, other=target_pile[-1])
    else:
        text = _("{card:the} takes the empty pile.", card=card)
    if turns_a_card(position, move):
        return join_sentences(text, _("That turns up a card."))
    return join_sentences(text, _("That empties a pile.") if empties_a_pile(position, move) else "")
