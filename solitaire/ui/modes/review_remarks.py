"""What the review's panel says about the position on the table."""

from solitaire.play.review.attempt import Attempt, Stage
from solitaire.play.review.peeks import ShownLastChance, ShownSolution
from solitaire.play.review.walkthrough import Walkthrough
from solitaire.recovery import Health
from solitaire.ui.modes.remarks import on_moment, on_story, said, thinking, titled
from solitaire.ui.widgets.labels import note
from solitaire.ui.widgets.node import Node
from solitaire.words import hindsight
from solitaire.words.figures import percent
from solitaire.words.language import _
from solitaire.words.moments import fault_moment, last_moment, moment_of_move
from solitaire.words.moves import brief_form


def remarks(review: Walkthrough, in_brief: bool = False) -> Node:
    """`in_brief`, a moment has no bars and no advice, so that the list of moves has room."""
    if review.story:
        return on_story(review.story, review.helper)
    if review.attempt:
        return _on_attempt(review, review.attempt)
    if isinstance(review.peek, ShownSolution):
        return _on_solution(review, review.peek)
    if isinstance(review.peek, ShownLastChance):
        return _on_last_chance(review, review.peek)
    found, replay, judgement = review.findings, review.replay, review.judgement
    if judgement and not review.is_opening:
        moment = moment_of_move(found.conclusion, replay.cursor, judgement, replay.position)
    elif found.conclusion:
        moment = last_moment(found.conclusion, found.judgements[-1] if found.judgements else None)
    else:
        return _on_progress(review)
    return on_moment(moment._replace(bars=(), lesson="") if in_brief else moment)


def _on_progress(review: Walkthrough) -> Node:
    checked = len(review.findings.judgements)
    if not checked or review.helper.recovery.health is Health.FAILING:
        return thinking(review.helper)
    share = percent(min(0.99, checked / len(review.replay.moves)))
    return titled(_("Checking each move: {share}", share=share), "muted")


def _on_solution(review: Walkthrough, solution: ShownSolution) -> Node:
    if solution.verdict is None:
        return thinking(review.helper)
    if solution.replay:
        return titled(_("Playing the solution"), "accent", note(_("Your game is as it was.")))
    title, text = hindsight.no_solution(solution.verdict)
    return titled(title, "accent", said(text))


def _on_last_chance(review: Walkthrough, shown: ShownLastChance) -> Node:
    if shown.chance is None:
        return thinking(review.helper)
    title, text = hindsight.last_chance_text(shown.chance, shown.position, len(review.replay.moves))
    return titled(title, "accent", said(text))


def _on_attempt(review: Walkthrough, attempt: Attempt) -> Node:
    if attempt.stage is Stage.JUDGING:
        return thinking(review.helper)
    if attempt.stage is Stage.ON_THE_WAY:
        return titled(_("That costs nothing. Go on."), "good")
    if attempt.open:
        played = _("You played: {move}.", move=brief_form(attempt.start, attempt.mistake.move))
        return titled(_("Find a better move"), "accent", said(played))
    title = _("Well done!") if attempt.stage is Stage.SOLVED else _("The answer")
    return on_moment(fault_moment(title, attempt.mistake, attempt.start)._replace(label=None))
