"""The captions of Show why."""

from solitaire.coach.answers import Sight, StoryStep
from solitaire.engine.moves import DRAW, HOME, REDEAL
from solitaire.engine.rules import empties_a_pile, turns_a_card
from solitaire.words.language import _, joined, plural


def when_text(step: StoryStep) -> str:
    """Empty if no move has been left out before it."""
    if not step.moves_passed:
        return ""
    if step.is_after_redeal:
        return _("Later, after the redeal:")
    return plural("{count} move later:", "{count} moves later:", step.moves_passed + 1)


def caption(step: StoryStep) -> str:
    if step.sight is Sight.NO_PLACE:
        return _("{card:the} comes up, and has no place.", card=step.card)
    if step.sight is Sight.STUCK_OVER_FACE_DOWN:
        stuck = _("The card under {card:the} never turns up.", card=step.card)
    elif step.sight is Sight.STUCK and step.under:
        stuck = _("{card:the} is trapped under {other:the}.", card=step.card, other=step.under)
    elif step.sight is Sight.STUCK:
        stuck = _("{card:the} never gets to move.", card=step.card)
    else:
        kept = _("Leave {card:the} for now.", card=step.card) if step.card else ""
        return joined(kept, _account(step))
    return joined(stuck, _("The game is lost."))


def _account(step: StoryStep) -> str:
    """What its move does."""
    position, move = step.before, step.move
    if move == REDEAL:
        return _("The waste is turned over.")
    if move == DRAW:
        buries = step.sight is Sight.PLAYED and position.waste
        return _("Drawing buries {card:the}.", card=position.waste[-1]) if buries else _("Draw.")
    card = position.lifted(move)[0]
    if move.target == HOME and step.sight is Sight.PLAYED:
        done = _("{card:the} goes home for good.", card=card)
    elif move.target == HOME:
        done = _("{card:the} goes home.", card=card)
    elif base := position.tableau[move.target]:
        done = _("{card:the} goes on {other:the}.", card=card, other=base[-1])
    else:
        done = _("{card:the} takes the empty pile.", card=card)
    if turns_a_card(position, move):
        return joined(done, _("That turns up a card."))
    return joined(done, _("That empties a pile.") if empties_a_pile(position, move) else "")
