"""What a review says of a move."""

from typing import NamedTuple

from solitaire.coach.answers import (
    CERTAIN_LOSS,
    CERTAIN_WIN,
    HOPELESS,
    MISTAKE_COST,
    Estimate,
    Judgement,
    Label,
)
from solitaire.engine.position import Position
from solitaire.engine.problems import N_
from solitaire.words.figures import percent
from solitaire.words.language import _, joined
from solitaire.words.moves import brief_form
from solitaire.words.reasons import reason_text

_LABEL_NAMES = {
    Label.GOOD: N_("Good"),
    Label.SLIP: N_("Slip"),
    Label.MISTAKE: N_("Mistake"),
    Label.BLUNDER: N_("Blunder"),
    Label.UNCLEAR: N_("Unclear"),
}


def thinking_text(is_failing: bool) -> str:
    return _("The coach is not answering") if is_failing else _("Thinking…")


def review_is_help() -> str:
    return _("After a review, a win of this deal counts as won with help.")


def label_text(label: Label) -> str:
    return _(_LABEL_NAMES[label])


class Chance(NamedTuple):
    """How often one move wins."""

    label: str
    share: float
    figure: str


def _winning_odds_text(odds: Estimate) -> str:
    """Only what is proven is called certain."""
    if odds in (CERTAIN_WIN, CERTAIN_LOSS):
        return _("Certain win") if odds == CERTAIN_WIN else _("Certain loss")
    if odds.is_vague:
        return _("Hard to tell")
    if odds.value <= HOPELESS:
        return _("Almost no chance")
    return _("{odds} to win", odds=percent(min(0.99, odds.value)))


def chances(judgement: Judgement, position: Position) -> tuple[Chance, Chance]:
    """Of a slip or a mistake, and of the better move."""
    label = _("You: {move}", move=brief_form(position, judgement.move))
    played = Chance(label, judgement.after.value, _winning_odds_text(judgement.after))
    return played, Chance(
        _("The better plan"), judgement.odds, _winning_odds_text(judgement.before)
    )


def odds_comparison_text(judgement: Judgement, position: Position) -> str:
    played, better = chances(judgement, position)
    return _(
        "This move: {played}. The better one: {better}.", played=played.figure, better=better.figure
    )


def odds_reading(odds: Estimate) -> str:
    """For the status line."""
    return _("Odds hard to tell") if odds.is_vague else _("Odds {odds}", odds=percent(odds.value))


def vague_odds_text() -> str:
    return _("The coach cannot tell the odds here.")


def comment(judgement: Judgement, position: Position, is_already_lost: bool = False) -> str:
    """It never praises, since a move that costs nothing may be one of a game that is lost."""
    if judgement.reason:
        reason = reason_text(judgement.reason, position)
        if judgement.repeats is not None:
            return joined(_("As at move {number}:", number=judgement.repeats + 1), reason)
        if judgement.label is Label.UNCLEAR:
            return joined(reason, _("The coach cannot tell what this cost."))
        return reason
    if judgement.before == CERTAIN_LOSS or is_already_lost:
        return _("The game could no longer be won.")
    if judgement.before.is_vague:
        return vague_odds_text()
    if judgement.odds < HOPELESS:
        return _("The odds were next to nothing.")
    if judgement.cost >= MISTAKE_COST:
        return _("The coach cannot tell what this cost.")
    if judgement.notable_luck > 0:
        return _("The card that it showed raised your odds.")
    if judgement.notable_luck < 0:
        return _("Bad luck: the card that it showed lowered your odds.")
    return _("The coach found nothing clearly better.")
