"""What the help that peeks says. Nothing is said more firmly than it is proven."""

from collections.abc import Sequence

from solitaire.coach.judgement import Hindsight, Label, Why
from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.solver.verdict import Verdict
from solitaire.words.judgements import comment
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


def undecided(first: int, last: int | None) -> tuple[str, str]:
    """For a rewind that cannot name one move. `last` is None if no loss is proven."""
    if last is None:
        text = _("The later positions are not decided, so they may not be lost.")
        return _("The last position proven winnable"), text
    title = _("Lost between moves {first} and {last}", first=first, last=last)
    return title, _("Which move it was is not proven. From here the game can be won.")


def explanation(found: Hindsight) -> str:
    judgement, stuck, behind = found.judgement, found.stuck, found.behind
    if judgement.is_mistake:
        sentences = [_("It was a mistake."), comment(judgement)]
    else:
        slip = judgement.label is Label.SLIP
        sentences = [
            _("It was a slip, and mostly bad luck.") if slip else _("A fair choice, and unlucky.")
        ]
        sentences += [reason_text(found.cause)] * (found.cause.why is not Why.WEAKER)
    if stuck and behind:
        sentences.append(
            _("{card:the} was then stuck behind {other:the}.", card=stuck, other=behind)
        )
    elif stuck:
        sentences.append(_("{card:the} could then never go home.", card=stuck))
    return " ".join(sentences)


def rescue_steps(position: Position, moves: Sequence[Move]) -> tuple[str, ...]:
    steps = instructions(position, moves)
    if len(steps) == 1:
        return (_("This would have won: {move}.", move=steps[0]),)
    numbered = (f"{number}. {step}." for number, step in enumerate(steps, 1))
    return _("This would have won:"), *numbered
