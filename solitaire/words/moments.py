"""What a review says of one position of a game: a *moment*."""

from collections.abc import Sequence
from typing import NamedTuple

from solitaire.coach.answers import (
    HOPELESS,
    SLIP_COST,
    Conclusion,
    Ending,
    Judgement,
    Label,
    Lapse,
    Pattern,
)
from solitaire.engine.position import Position
from solitaire.engine.problems import N_, Nn_
from solitaire.words.comments import Chance, chances, comment, vague_odds_text
from solitaire.words.figures import percent, percentage_points
from solitaire.words.habits import habit_advice
from solitaire.words.language import _, joined, plural
from solitaire.words.moves import brief_form
from solitaire.words.reasons import reason_text

_PATTERN_TITLES = {
    Lapse.DREW_OVER: Nn_(
        "You drew over a playable card {count} time", "You drew over a playable card {count} times"
    ),
    Lapse.DREW_EARLY: Nn_(
        "You drew with a useful move on the table {count} time",
        "You drew with a useful move on the table {count} times",
    ),
    Lapse.HOME_EARLY: Nn_(
        "You sent home a card that could still be needed {count} time",
        "You sent home a card that could still be needed {count} times",
    ),
    Lapse.FILLED_SPACE: Nn_(
        "You filled an empty pile in a hurry {count} time",
        "You filled an empty pile in a hurry {count} times",
    ),
}
_ENDING_NAMES = {
    Ending.OPEN: N_("Unfinished"),
    Ending.WON: N_("Won"),
    Ending.GIVEN_UP: N_("Given up"),
}


class Moment(NamedTuple):
    title: str
    text: str
    label: Label | None = None
    bars: tuple[Chance, ...] = ()  # The worse move, and then the better.
    lesson: str = ""  # What to do next time.
    outcome: str = ""  # One line on what decided the game, if that was something else.


def result_name(ending: Ending) -> str:
    return _(_ENDING_NAMES.get(ending, N_("Lost")))


def fault_moment(title: str, judgement: Judgement, position: Position) -> Moment:
    """Of a slip or a mistake."""
    text, bars = comment(judgement, position), chances(judgement, position)
    return Moment(title, text, judgement.label, bars, habit_advice(judgement, position))


def moment_of_move(
    conclusion: Conclusion | None, index: int, judgement: Judgement, position: Position
) -> Moment:
    """There is no `conclusion` until every move has been checked."""
    if conclusion and conclusion.key == index:
        return _key_moment(conclusion, judgement, position)
    if judgement.better:
        is_losing = conclusion and conclusion.lost_at == index + 1
        outcome = _("On this deal, your move lost the game.") if is_losing else ""
        moment = fault_moment(_("Move {number}", number=index + 1), judgement, position)
        return moment._replace(outcome=outcome)
    title = _("Move {number}: {move}", number=index + 1, move=brief_form(position, judgement.move))
    is_lost = bool(conclusion and conclusion.is_lost_at(index))
    text = comment(judgement, position, is_lost)
    if is_lost or judgement.before.is_vague or judgement.odds < HOPELESS:
        return Moment(title, text)
    odds = _("The odds before it were {odds}.", odds=percent(judgement.odds))
    is_harmless = judgement.cost < SLIP_COST  # A larger cost that was not shown earns no praise.
    return Moment(title, joined(odds, text), Label.GOOD if is_harmless else None)


def _key_moment(conclusion: Conclusion, judgement: Judgement, position: Position) -> Moment:
    """The first screen of a review that has something to teach."""
    number, outcome = conclusion.key + 1, _outcome_text(conclusion)
    if conclusion.pattern:
        return _pattern_moment(conclusion.pattern, position)._replace(outcome=outcome)
    title = _("Move {number} cost you most", number=number)
    if judgement.label is Label.UNCLEAR:
        title = _("Your odds fell sharply at move {number}", number=number)
    elif conclusion.lost_at == number and judgement.after.value <= HOPELESS:
        title, outcome = _("Move {number} lost the game", number=number), ""
    return fault_moment(title, judgement, position)._replace(outcome=outcome)


def _pattern_moment(pattern: Pattern, position: Position) -> Moment:
    example = pattern.shown
    text = joined(
        _pattern_cost_text(pattern.cost),
        _("Here is move {number}.", number=pattern.example + 1),
        reason_text(example.reason, position) if example.reason else "",
    )
    title = plural(*_PATTERN_TITLES[pattern.lapse], count=pattern.times)
    return Moment(title, text, lesson=habit_advice(example, position))


def _pattern_cost_text(cost: float | None) -> str:
    if cost is None:
        return _("The coach cannot tell what this cost.")
    if cost >= 1:  # Good luck may give back what a move has cost, to be lost again.
        return _("Together, those moves threw away nearly all your chances.")
    return plural(
        "In all, that cost about {count} point of your odds.",
        "In all, that cost about {count} points of your odds.",
        percentage_points(cost),
    )


def _outcome_text(conclusion: Conclusion) -> str:
    if conclusion.ending is Ending.UNWINNABLE:
        return _("This deal could not be won, however it was played.")
    if conclusion.lost_at == conclusion.key + 1 and not conclusion.pattern:
        return _("On this deal, your move lost the game.")
    if conclusion.lost_at and conclusion.lost_at <= conclusion.key:
        return _(
            "As the unseen cards lay, move {number} had already lost this deal.",
            number=conclusion.lost_at,
        )
    if conclusion.lost_at:
        return _(
            "The move that finally lost this deal was move {number}.", number=conclusion.lost_at
        )
    return _("This game could still be won.") if conclusion.ending is Ending.GIVEN_UP else ""


def last_moment(conclusion: Conclusion, judgements: Sequence[Judgement]) -> Moment:
    """Of the position after the last move. A review with nothing to teach opens on it."""
    if not judgements:
        return Moment(_("No move has been played yet."), "")
    last, odds = judgements[-1].next_turn, ""
    if conclusion.ending is Ending.OPEN:
        odds = (
            vague_odds_text()
            if last.is_vague
            else _("Its odds are {odds}.", odds=percent(last.value))
        )
        odds = _("The game is not over. {odds}", odds=odds)
    if conclusion.key < len(judgements):
        return Moment(_("The last position"), odds)
    outcome = _outcome_text(conclusion)
    if conclusion.lost_at:
        outcome = _(
            "A small slip at move {number} happened to lose this deal.", number=conclusion.lost_at
        )
    if conclusion.is_unsure or conclusion.small_costs:
        text = (
            _("It could not judge every move.")
            if conclusion.is_unsure
            else _small_costs_text(conclusion)
        )
        return Moment(_("The coach found no clear mistake"), joined(text, odds), outcome=outcome)
    is_luck = conclusion.ending is Ending.LOST
    text = _("This one was down to luck.") if is_luck and not conclusion.lost_at else odds
    return Moment(_("You made no mistake"), text, outcome=outcome)


def _small_costs_text(conclusion: Conclusion) -> str:
    return plural(
        "Smaller costs added up to {count} point of your odds.",
        "Smaller costs added up to {count} points of your odds.",
        percentage_points(conclusion.small_costs),
    )
