"""What the help that peeks says. Nothing is said more firmly than it is proven."""

from collections.abc import Sequence

from solitaire.coach.answers import (
    MISTAKE_COST,
    Hindsight,
    Judgement,
    Label,
    LastChance,
    Stuck,
    Why,
)
from solitaire.core.verdict import Verdict
from solitaire.engine.moves import WASTE, Move
from solitaire.engine.position import Position
from solitaire.words.comments import comment
from solitaire.words.language import _
from solitaire.words.moves import instructions
from solitaire.words.reasons import reason_text


def verdict_text(verdict: Verdict | None) -> str:
    if verdict is Verdict.WINNABLE:
        return _("Can still be won")
    if verdict is Verdict.UNWINNABLE:
        return _("Cannot be won")
    return _("Not decided") if verdict else _("Thinking…")


def no_solution(verdict: Verdict) -> tuple[str, str]:
    """A title and a text."""
    if verdict is Verdict.UNWINNABLE:
        return verdict_text(verdict), _("It is proven: no sequence of moves wins from here.")
    return verdict_text(verdict), _("The search found neither a win nor a proof of a loss.")


def last_chance_text(chance: LastChance, moves: int) -> tuple[str, str]:
    """A title and a text, for a game of that many moves."""
    if chance.last_win == moves:
        return _("This game can still be won"), _("There is nothing to take back.")
    if chance.first_loss == 0:
        text = _("No way of playing it wins. It was not your doing.")
        return _("This deal could never be won"), text
    if chance.last_win is None:
        text = _("No earlier position is proven winnable, though one may be.")
        return _("No last chance found"), text
    if chance.losing_move is not None:
        return _("Move {number} lost the game", number=chance.losing_move + 1), ""
    if chance.first_loss is None:
        text = _("The later positions are not decided, so they may not be lost.")
        return _("The last position proven winnable"), text
    first, last = chance.last_win + 1, chance.first_loss
    title = _("Lost between moves {first} and {last}", first=first, last=last)
    return title, _("Which move it was is not proven. From here the game can be won.")


def stuck_text(stuck: Stuck) -> str:
    if stuck.under is None:
        return _("{card:the} could then never go home.", card=stuck.card)
    cards = {"card": stuck.card, "other": stuck.under}
    if stuck.face_down:
        return _("{card:the} lay face down under {other:the}, where nobody could see it.", **cards)
    if stuck.place == WASTE:
        return _("{card:the} was left in the waste under {other:the}.", **cards)
    return _("{card:the} was then stuck behind {other:the}.", **cards)


def explanation(found: Hindsight, judgement: Judgement | None) -> str:
    """`judgement` is the fair coach's of the losing move, once that has been checked."""
    sentences = []
    if judgement and judgement.cost >= MISTAKE_COST:
        sentences = [_("It was a mistake."), comment(judgement)]
    elif judgement and judgement.label is Label.SLIP:
        sentences = [_("It was a slip, and mostly bad luck.")]
    elif judgement:
        sentences = [_("A fair choice, and unlucky.")]
    if len(sentences) < 2 and found.cause.why is not Why.WEAKER:
        sentences.append(reason_text(found.cause._replace(then=None)))
    return " ".join([*sentences, *([stuck_text(found.stuck)] if found.stuck else [])])


def rescue_steps(position: Position, moves: Sequence[Move]) -> tuple[str, ...]:
    steps = instructions(position, moves)
    if len(steps) == 1:
        return (_("This would have won: {move}.", move=steps[0]),)
    numbered = (f"{number}. {step}." for number, step in enumerate(steps, 1))
    return _("This would have won:"), *numbered
