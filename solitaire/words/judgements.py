"""What a review says of a move and of a game."""

from collections.abc import Mapping

from solitaire.coach.judgement import NOTABLE_LUCK, Judgement, Label, turning_point
from solitaire.engine.problems import N_
from solitaire.words.figures import points
from solitaire.words.language import _, plural
from solitaire.words.reasons import reason_text

_LABELS = {
    Label.GOOD: N_("Good"),
    Label.SLIP: N_("Slip"),
    Label.MISTAKE: N_("Mistake"),
    Label.BLUNDER: N_("Blunder"),
}
_SUMMARY_LUCK = 0.05  # Less than this in a whole game counts as even.


def thinking_text(failing: bool) -> str:
    return _("The coach is not answering") if failing else _("Thinking…")


def review_is_help() -> str:
    return _("After a review, a win of this deal counts as won with help.")


def label_text(label: Label) -> str:
    return _(_LABELS[label])


def cost_text(cost: float) -> str:
    return plural(
        "It cost {count} point of your odds.", "It cost {count} points of your odds.", points(cost)
    )


def comment(judgement: Judgement) -> str:
    if judgement.reason:
        return f"{reason_text(judgement.reason)} {cost_text(judgement.cost)}"
    if judgement.luck >= NOTABLE_LUCK:
        return _("A good move, and a lucky card.")
    if judgement.luck <= -NOTABLE_LUCK:
        return _("A fair choice, and unlucky.")
    return _("A good move.")


def summary(by_index: Mapping[int, Judgement], won: bool) -> str:
    judgements = by_index.values()
    if not judgements:
        return _("No move has been played yet.")
    mistakes = sum(judgement.is_mistake for judgement in judgements)
    given_away = points(sum(each.cost for each in judgements if each.label is not Label.GOOD))
    luck = sum(judgement.luck for judgement in judgements)
    if mistakes:
        choices = plural(
            "You made {count} mistake, and gave away {points} by choice.",
            "You made {count} mistakes, and gave away {points} by choice.",
            mistakes,
            points=plural("{count} point", "{count} points", given_away),
        )
    elif given_away:
        choices = plural(
            "You made no mistake, and small slips gave away {count} point.",
            "You made no mistake, and small slips gave away {count} points.",
            given_away,
        )
    else:
        choices = _("You made no mistake, and gave nothing away.")
    if abs(luck) < _SUMMARY_LUCK:
        cards = _("Your luck was even.")
    elif luck > 0:
        cards = plural(
            "Luck gave you {count} point.", "Luck gave you {count} points.", points(luck)
        )
    else:
        cards = plural(
            "Bad luck took {count} point.", "Bad luck took {count} points.", points(luck)
        )
    turn = turning_point(by_index, won)
    if turn is None or not (by_index[turn].is_mistake or abs(by_index[turn].luck) >= NOTABLE_LUCK):
        return f"{choices} {cards}"
    return " ".join((choices, cards, _("The turning point was move {number}.", number=turn + 1)))
