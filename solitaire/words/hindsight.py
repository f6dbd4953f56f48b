"""What the help that peeks says. Nothing is said more firmly than it is proven."""

from collections.abc import Sequence

from solitaire.coach.judgement import Hindsight, Label
from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.solver.verdict import Verdict
from solitaire.words.language import _
from solitaire.words.moves import instructions
from solitaire.words.reviews import comment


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
    judgement = found.judgement
    if judgement.is_mistake:
        blame = f"{_('It was a mistake.')} {comment(judgement)}"
    elif judgement.label is Label.SLIP:
        blame = f"{_('It was only a slip, and mostly bad luck.')} {comment(judgement)}"
    else:
        blame = _("A fair choice, and unlucky.")
    if found.stuck and found.behind:
        stuck = _(
            "{card:the} was then stuck behind {other:the}.", card=found.stuck, other=found.behind
        )
        return f"{blame} {stuck}"
    if found.stuck:
        return " ".join((blame, _("{card:the} could then never go home.", card=found.stuck)))
    return blame


def rescue_steps(position: Position, moves: Sequence[Move]) -> tuple[str, ...]:
    steps = instructions(position, moves)
    if len(steps) == 1:
        return (_("This would have won: {move}.", move=steps[0]),)
    numbered = (f"{number}. {step}." for number, step in enumerate(steps, 1))
    return _("This would have won:"), *numbered
