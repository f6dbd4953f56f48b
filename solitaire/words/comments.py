"""What a review says of a move."""

from solitaire.coach.answers import HOPELESS, MISTAKE_COST, Judgement, Label
from solitaire.engine.problems import N_
from solitaire.words.figures import percent
from solitaire.words.language import _
from solitaire.words.reasons import reason_text

_LABELS = {
    Label.GOOD: N_("Good"),
    Label.SLIP: N_("Slip"),
    Label.MISTAKE: N_("Mistake"),
    Label.BLUNDER: N_("Blunder"),
}


def thinking_text(failing: bool) -> str:
    return _("The coach is not answering") if failing else _("Thinking…")


def review_is_help() -> str:
    return _("After a review, a win of this deal counts as won with help.")


def label_text(label: Label) -> str:
    return _(_LABELS[label])


def odds_text(judgement: Judgement) -> str:
    """Those before the move."""
    if judgement.is_rough:
        return _("Odds roughly {odds}", odds=percent(judgement.odds))
    return _("Odds {odds}", odds=percent(judgement.odds) if judgement.checked else "…")


def chances(judgement: Judgement) -> str:
    """In tenths, which a player can picture, unless those would hide or overstate the cost."""
    better, played = judgement.odds, judgement.odds - judgement.cost
    blurred = any(0 < odds < 0.05 or 0.95 <= odds < 0.999 for odds in (better, played))
    games = 100 if blurred or judgement.cost < MISTAKE_COST else 10
    if not judgement.sure:
        return _("The better move wins. After this one no win was found, though none is ruled out.")
    return _(
        "Of {games} such games, this move wins about {played} and the better one {better}.",
        games=games,
        played=int(games * played + 0.5),
        better=int(games * better + 0.5),
    )


def comment(judgement: Judgement, already_lost: bool = False) -> str:
    """It never praises, since a move that costs nothing may be one of a game that is lost."""
    if not judgement.checked:
        return _("This move has not been checked yet.")
    if judgement.reason and judgement.repeats is not None:
        again = _("This is the oversight of move {number} again.", number=judgement.repeats + 1)
        return f"{again} {reason_text(judgement.reason)}"
    if judgement.reason:
        return f"{reason_text(judgement.reason)} {chances(judgement)}"
    if judgement.lost or already_lost:
        return _("The game could no longer be won.")
    if judgement.is_rough:
        return _("This game is too hard to check in full, so these odds are only rough.")
    if judgement.odds < HOPELESS:
        return _("The odds were next to nothing.")
    if judgement.notable_luck > 0:
        return _("The card that it showed raised your odds.")
    if judgement.notable_luck < 0:
        return _("Bad luck: the card that it showed lowered your odds.")
    return _("The coach found nothing clearly better.")
