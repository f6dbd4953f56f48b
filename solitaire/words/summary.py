"""What a review says of a whole game, in three sentences at the most."""

from collections.abc import Collection, Mapping

from solitaire.coach.answers import MISTAKE_COST, Judgement, LastChance, costliest, deciding_move
from solitaire.words.comments import chances
from solitaire.words.figures import percent
from solitaire.words.hindsight import stuck_text
from solitaire.words.language import _
from solitaire.words.reasons import reason_text


def summary(
    judgements: Mapping[int, Judgement],
    won: bool,
    chance: LastChance | None,
    unanswered: Collection[int] = (),
) -> str:
    """`judgements` has at least the last move and each one with a cost, by index. `chance` is given
    once the game is over. The reason of an `unanswered` move is left out, so as not to spoil it."""
    if not judgements:
        return _("No move has been played yet.")
    if won:
        flawless = not any(each.is_mistake for each in judgements.values())
        return _("You won, and made no mistake.") if flawless else _("You won this game.")
    if chance is None or chance.first_loss is None:
        return " ".join(_still_open(judgements, unanswered))
    decided = deciding_move(judgements, chance)
    if decided is None:
        return " ".join(_lost_by_the_cards(judgements, chance))
    if decided == chance.losing_move:
        first = _("Seen with every card, move {number} lost the game.", number=decided + 1)
    else:
        first = _("Move {number} did most to lose the game.", number=decided + 1)
    return " ".join([first, *_why(judgements[decided], decided in unanswered)])


def _why(judgement: Judgement, unanswered: bool) -> list[str]:
    """One or two sentences."""
    reason = judgement.reason
    if unanswered or reason is None:
        return [chances(judgement)]
    return [reason_text(reason)] if reason.then else [reason_text(reason), chances(judgement)]


def _still_open(judgements: Mapping[int, Judgement], unanswered: Collection[int]) -> list[str]:
    last = judgements[max(judgements)]
    standing = _("The last position has odds of {odds}.", odds=percent(last.odds_after))
    if last.is_rough:
        standing = _("The last position has odds of roughly {odds}.", odds=percent(last.odds_after))
    worst = deciding_move(judgements, None)
    if worst is None:
        return [standing, _("You made no mistake.")]
    reason = judgements[worst].reason
    sentences = [standing, _("Your costliest decision was move {number}.", number=worst + 1)]
    if reason and worst not in unanswered:
        sentences.append(reason_text(reason._replace(then=None)))
    return sentences


def _lost_by_the_cards(judgements: Mapping[int, Judgement], chance: LastChance) -> list[str]:
    """No mistake was made while the game could still be won."""
    assert chance.first_loss is not None
    slips = [number for number in costliest(judgements) if number < chance.first_loss]
    if sum(judgements[number].cost for number in slips) >= MISTAKE_COST:
        verdict = _(
            "No one mistake lost this game, but slips added up, most of all at move {number}.",
            number=slips[0] + 1,
        )
    elif (later := deciding_move(judgements, None)) is not None:
        verdict = _(
            "No mistake lost this game, though move {number} was one on what you could see.",
            number=later + 1,
        )
    else:
        verdict = _("No mistake lost this game.")
    if chance.first_loss == 0:
        moment = _("Seen with every card, the deal could never be won.")
    elif chance.lost_unseen:
        moment = _(
            "Seen with every card, it could not be won after move {number}, which nobody could "
            "know then.",
            number=chance.first_loss,
        )
    else:
        moment = _("It is proven lost after move {number}.", number=chance.first_loss)
    if chance.first_loss and chance.losing_move is None:
        verdict = _("The coach cannot tell which move lost this game.")
    return [verdict, moment, *([stuck_text(chance.stuck)] if chance.stuck else [])]
