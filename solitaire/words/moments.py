"""What a review says of one position of a game: a *moment*."""

from typing import NamedTuple

from solitaire.coach.answers import HOPELESS, SLIP_COST, Conclusion, Ending, Judgement, Label
from solitaire.engine.cards import Card
from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.words.comments import Chance, chances, comment, vague_odds_text
from solitaire.words.figures import percent, points
from solitaire.words.language import _, joined, plural
from solitaire.words.moves import brief_form
from solitaire.words.reasons import lesson_text, reason_text

_FAIR_CHANCE = 0.2  # A share. A move that leaves such odds loses only on some deals.


class Moment(NamedTuple):
    title: str
    text: str
    label: Label | None = None
    bars: tuple[Chance, ...] = ()  # The worse move, and then the better.
    lesson: str = ""  # What to do next time.


def result_name(ending: Ending) -> str:
    names = {Ending.OPEN: _("Unfinished"), Ending.WON: _("Won"), Ending.GIVEN_UP: _("Given up")}
    return names.get(ending, _("Lost"))


def fault_moment(
    title: str, judgement: Judgement, position: Position, tempts: bool = False
) -> Moment:
    """Of a slip or a mistake. One that only `tempts` is not the player's own."""
    played, better = chances(judgement, position)
    worse = _("Trap: {move}", move=played.label) if tempts else _("You: {move}", move=played.label)
    bars = (
        played._replace(label=worse),
        better._replace(label=_("Better: {move}", move=better.label)),
    )
    lesson = lesson_text(judgement.reason) if judgement.reason else ""
    return Moment(title, comment(judgement, position), judgement.label, bars, lesson)


def _fault_title(conclusion: Conclusion | None, index: int, judgement: Judgement) -> str:
    number = index + 1
    if conclusion is None:
        return _("Move {number}", number=number)
    if conclusion.lost_at == number and judgement.after.value > _FAIR_CHANCE:
        return _("The risk at move {number} lost the game", number=number)
    if conclusion.lost_at == number:
        return _("Move {number} lost the game", number=number)
    if conclusion.key == index and conclusion.ending is Ending.WON:
        return _("You just got away with move {number}", number=number)
    if conclusion.key == index and conclusion.ending is Ending.UNEXPLAINED:
        return _("Move {number} may have lost the game", number=number)
    if index in conclusion.got_away:
        return _("You got away with move {number}", number=number)
    if conclusion.key == index and judgement.label is not Label.UNCLEAR:
        return _("Move {number} cost you most", number=number)
    return _("Move {number}", number=number)


def moment_of_move(
    conclusion: Conclusion | None, index: int, judgement: Judgement, position: Position
) -> Moment:
    """There is no `conclusion` until every move has been checked."""
    if judgement.better:
        return fault_moment(_fault_title(conclusion, index, judgement), judgement, position)
    if conclusion and conclusion.key == index:
        return _key_moment(conclusion, judgement, position)
    title = _("Move {number}: {move}", number=index + 1, move=brief_form(position, judgement.move))
    is_lost = bool(conclusion and conclusion.is_lost_at(index))
    text = comment(judgement, position, is_lost)
    if is_lost or judgement.before.is_vague or judgement.odds < HOPELESS:
        return Moment(title, text)
    odds = _("The odds before it were {odds}.", odds=percent(judgement.odds))
    is_harmless = judgement.cost < SLIP_COST  # A larger cost that was not shown earns no praise.
    return Moment(title, joined(odds, text), Label.GOOD if is_harmless else None)


def _guess_moment(
    conclusion: Conclusion, winning: Move, judgement: Judgement, position: Position
) -> Moment:
    number, other = conclusion.key + 1, brief_form(position, winning)
    played = brief_form(position, judgement.move)
    text = _("You chose: {move}. On this deal, this wins: {other}.", move=played, other=other)
    if conclusion.ending is Ending.UNEXPLAINED:
        doubt = _("The coach cannot tell whether that was a mistake or bad luck.")
        return Moment(
            _("The game slipped away at move {number}", number=number), joined(text, doubt)
        )
    lesson = _("Both looked about as good: bad luck, and nothing to change.")
    if conclusion.costliest and (reason := conclusion.costliest[1].reason):
        luck = _("Bad luck, but learn from move {number}.", number=conclusion.costliest[0] + 1)
        lesson = joined(luck, lesson_text(reason))
    return Moment(_("A fair guess went wrong at move {number}", number=number), text, lesson=lesson)


def _key_moment(conclusion: Conclusion, judgement: Judgement, position: Position) -> Moment:
    """Where the move that matters most was not even a slip."""
    number, played = conclusion.key + 1, brief_form(position, judgement.move)
    if conclusion.winning_guess:
        return _guess_moment(conclusion, conclusion.winning_guess, judgement, position)
    if (trap := conclusion.passed_over) and trap.reason:
        worse, found = chances(trap, position)
        bars = (
            worse._replace(label=_("Trap: {move}", move=worse.label)),
            found._replace(label=_("You: {move}", move=played)),
        )
        text = joined(_("You avoided a trap."), reason_text(trap.reason, position))
        return Moment(_("Your best find was move {number}", number=number), text, bars=bars)
    title = _("Your closest call was move {number}", number=number)
    return Moment(title, _("Your odds never fell below {odds}.", odds=percent(judgement.odds)))


def trapped_text(cards: tuple[Card, ...]) -> str:
    if len(cards) == 2:
        return _(
            "{card:the} and {other:the} stayed out of reach. With both free, you could have won.",
            card=cards[0],
            other=cards[1],
        )
    if cards:
        return _("{card:the} stayed out of reach. With it free, you could have won.", card=cards[0])
    return ""


def small_costs_text(conclusion: Conclusion) -> str:
    if not conclusion.small_costs:
        return ""
    return plural(
        "Smaller costs added up to {count} point of your odds.",
        "Smaller costs added up to {count} points of your odds.",
        points(conclusion.small_costs),
    )


def last_moment(conclusion: Conclusion, last: Judgement | None) -> Moment:
    """Of the position after the last move."""
    ending, trapped = conclusion.ending, trapped_text(conclusion.trapped)
    small_costs = small_costs_text(conclusion)
    lesson = _("For a deal that the coach can win, choose Easy, Medium or Hard.")
    if last is None:
        return Moment(_("No move has been played yet."), "")
    if ending is Ending.WON:
        return Moment(_("Every card is home"), "")
    if ending is Ending.UNWINNABLE:
        return Moment(_("This deal could not be won"), trapped, lesson=lesson)
    if ending is Ending.TOO_HARD:
        text = joined(_("The coach loses this deal too."), small_costs, trapped)
        return Moment(_("No one move lost this game"), text, lesson=lesson)
    if ending is Ending.LOST_BY_SMALL_COSTS:
        return Moment(_("No one move lost this game"), joined(small_costs, trapped))
    if ending is Ending.UNEXPLAINED:
        return Moment(_("The coach cannot tell what lost this game"), joined(small_costs, trapped))
    if ending is Ending.GIVEN_UP:
        return Moment(
            _("This game could still be won"),
            joined(_("The coach wins it from here."), small_costs),
        )
    if ending is not Ending.OPEN:
        return Moment(_("The last position"), joined(small_costs, trapped))
    odds = _("Its odds are {odds}.", odds=percent(last.odds_after))
    text = vague_odds_text() if last.next_turn.is_vague else odds
    return Moment(_("The last position"), joined(text, small_costs))
