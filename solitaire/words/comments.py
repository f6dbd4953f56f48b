"""What a review says of a move."""

from typing import NamedTuple

from solitaire.coach.answers import HOPELESS, Judgement, Label
from solitaire.engine.moves import WASTE, Move
from solitaire.engine.position import Position
from solitaire.engine.problems import N_
from solitaire.words.figures import percent
from solitaire.words.language import _, joined
from solitaire.words.moves import brief_form
from solitaire.words.reasons import reason_text
from solitaire.words.sentence import CARD_SIGN, Sentence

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


class Chance(NamedTuple):
    """How often one move wins."""

    label: str
    share: float
    figure: str


def _told_apart(both: tuple[Chance, Chance], moves: tuple[Move, Move]) -> tuple[Chance, ...]:
    """The same move of two twins is drawn alike, so each label says where its card comes from."""
    one, other = (Sentence.of(each.label) for each in both)
    if [card.face for card in one.cards] != [card.face for card in other.cards]:
        return both
    labelled = []
    for each, move in zip(both, moves, strict=True):
        label, pile = Sentence.of(each.label), move.source + 1
        where = _("in the waste") if move.source == WASTE else _("in pile {pile}", pile=pile)
        drawn = label.drawn.replace(CARD_SIGN, f"{CARD_SIGN} ({where})", 1)
        labelled.append(each._replace(label=Sentence(label, drawn, label.cards)))
    return tuple(labelled)


def chances(judgement: Judgement, position: Position) -> tuple[Chance, Chance]:
    """Of a slip or a mistake, and of the better move. Only what is proven is called certain."""

    def chance(move: Move, share: float, certainty: str) -> Chance:
        figure = _("{odds} to win", odds=percent(min(0.99, max(0.01, share))))
        figure = _("Almost no chance") if share <= HOPELESS + 0.001 else figure
        return Chance(brief_form(position, move), share, certainty or figure)

    lost = _("Certain loss") if judgement.loss_is_certain else ""
    lost = lost if judgement.sure else _("No win found")
    won = _("Certain win") if judgement.better_is_certain else ""
    played = chance(judgement.move, judgement.odds - judgement.cost, lost)
    better = chance(judgement.better[0], judgement.odds, won)
    if Sentence.of(played.label).drawn == Sentence.of(better.label).drawn:
        played, better = _told_apart((played, better), (judgement.move, judgement.better[0]))
    kept = judgement.reason and judgement.reason.kept_card
    if kept and kept.place >= 0 and kept.place != judgement.better[0].source:
        label = _("{move}, keeping {card:the}", move=better.label, card=kept.copy_in(position))
        better = better._replace(label=label)
    return played, better


def chances_text(judgement: Judgement, position: Position) -> str:
    played, better = chances(judgement, position)
    return _(
        "This move: {played}. The better one: {better}.", played=played.figure, better=better.figure
    )


def odds_text(judgement: Judgement) -> str:
    if judgement.is_rough:
        return _("The odds before it were roughly {odds}.", odds=percent(judgement.odds))
    return _("The odds before it were {odds}.", odds=percent(judgement.odds))


def comment(judgement: Judgement, position: Position, already_lost: bool = False) -> str:
    """It never praises, since a move that costs nothing may be one of a game that is lost."""
    if not judgement.checked:
        return _("This move has not been checked yet.")
    if judgement.reason and judgement.repeats is not None:
        again = _("As at move {number}:", number=judgement.repeats + 1)
        return joined(again, reason_text(judgement.reason, position))
    if judgement.reason:
        return reason_text(judgement.reason, position)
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
