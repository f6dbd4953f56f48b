"""What a review of a game says about one move, and about the odds of winning.

The *coach* is the part of the program that estimates those odds, as an `Estimate`: a value from 0
to 1 with bounds. An estimate is *vague* if its bounds are too far apart for the value to be shown.
A `Judgement` is the coach's assessment of one move: its *cost* is the odds that the move gave away,
and its *luck* is the change in odds from the hidden card that it revealed.
"""

from typing import NamedTuple

from solitaire.coach.answers import (
    CERTAIN_LOSS,
    CERTAIN_WIN,
    MIN_MISTAKE_COST,
    MIN_ODDS_TO_PLAY_ON,
    Estimate,
    Judgement,
    Label,
)
from solitaire.engine.position import Position
from solitaire.engine.problems import N_
from solitaire.words.figures import percent
from solitaire.words.language import _, join_sentences
from solitaire.words.moves import brief_move_label
from solitaire.words.reasons import reason_text

_LABEL_NAMES = {
    Label.GOOD: N_("Good"),
    Label.SLIP: N_("Slip"),
    Label.MISTAKE: N_("Mistake"),
    Label.BLUNDER: N_("Blunder"),
    Label.UNCLEAR: N_("Unclear"),
}


def thinking_text(is_failing: bool) -> str:
    """What is shown while the player waits for the coach.

    `is_failing` means that the coach's process, or the awaited job in it, keeps failing.
    """
    return _("The coach is not answering") if is_failing else _("Thinking…")


def review_counts_as_help_text() -> str:
    """The warning that after a review, as after a hint, a win of that deal counts as helped."""
    return _("After a review, a win of this deal counts as won with help.")


def label_text(label: Label) -> str:
    """The name of a move's grade, such as "Blunder"."""
    return _(_LABEL_NAMES[label])


class OddsAfterMove(NamedTuple):
    """The odds of winning after one move, as shown by one labelled bar."""

    label: str  # Which move the bar is for.
    share: float  # The odds, from 0 to 1, which set the bar's length.
    figure: str  # The odds as text, such as "40% to win".


def _winning_odds_text(odds: Estimate) -> str:
    """The odds in words. Only an exact 0 or 1 is called certain, so an estimate stops at 99%."""
    if odds == CERTAIN_WIN:
        return _("Certain win")
    if odds == CERTAIN_LOSS:
        return _("Certain loss")
    if odds.is_vague:
        return _("Hard to tell")
    if odds.value <= MIN_ODDS_TO_PLAY_ON:
        return _("Almost no chance")
    return _("{odds} to win", odds=percent(min(0.99, odds.value)))


def compared_odds(judgement: Judgement, position: Position) -> tuple[OddsAfterMove, OddsAfterMove]:
    """The odds after the judged move, and the odds with the coach's better plan instead.

    `position` is the one before the move, which must be a move that the coach found fault with.
    """
    label = _("You: {move}", move=brief_move_label(position, judgement.move))
    played = OddsAfterMove(label, judgement.after.value, _winning_odds_text(judgement.after))
    better = OddsAfterMove(
        _("The better plan"), judgement.odds, _winning_odds_text(judgement.before)
    )
    return played, better


def odds_comparison_text(judgement: Judgement, position: Position) -> str:
    """The odds of the judged move and of the better one as text, for where no bars are drawn."""
    played, better = compared_odds(judgement, position)
    return _(
        "This move: {played}. The better one: {better}.", played=played.figure, better=better.figure
    )


def odds_status_text(odds: Estimate) -> str:
    """The present odds of winning, worded for the status line."""
    return _("Odds hard to tell") if odds.is_vague else _("Odds {odds}", odds=percent(odds.value))


def vague_odds_text() -> str:
    return _("The coach cannot tell the odds here.")


def move_comment(judgement: Judgement, position: Position, is_already_lost: bool = False) -> str:
    """The coach's comment on one move: why it was a fault, or else a remark on the odds or luck.

    `position` is the one before the move, and `is_already_lost` means that it is proven lost. The
    comment never praises, since in a lost game even a bad move costs nothing.
    """
    if judgement.reason:
        reason = reason_text(judgement.reason, position)
        if judgement.repeat_of is not None:  # The index of an earlier move with the same oversight.
            return join_sentences(_("As at move {number}:", number=judgement.repeat_of + 1), reason)
        if judgement.label is Label.UNCLEAR:
            return join_sentences(reason, _("The coach cannot tell what this cost."))
        return reason
    if judgement.before == CERTAIN_LOSS or is_already_lost:
        return _("The game could no longer be won.")
    if judgement.before.is_vague:
        return vague_odds_text()
    if judgement.odds < MIN_ODDS_TO_PLAY_ON:
        return _("The odds were next to nothing.")
    if judgement.cost >= MIN_MISTAKE_COST:
        return _("The coach cannot tell what this cost.")
    if judgement.notable_luck > 0:
        return _("The card that it showed raised your odds.")
    if judgement.notable_luck < 0:
        return _("Bad luck: the card that it showed lowered your odds.")
    return _("The coach found nothing clearly better.")
