"""What a review says at one position of a game. Such a stop in a review is called a *moment*.

The texts are made from the answers of the *coach*, which estimates the odds of winning:

- A `Judgement` grades one move. Its *cost* is the odds that the move gave away, from 0 to 1.
- A `Conclusion` sums up the whole game. Its `key_index` is the index, from 0, of the *key move*:
  the one with most to teach. With no such move, it is the number of moves. Its `lost_at` is the
  number, from 1, of the move that lost the game, or None.
- A `Pattern` is one kind of small error, a `Lapse`, that the player made several times.
"""

from collections.abc import Sequence
from typing import NamedTuple

from solitaire.coach.answers import (
    MIN_ODDS_TO_PLAY_ON,
    MIN_SLIP_COST,
    Conclusion,
    Ending,
    Estimate,
    Judgement,
    Label,
    Lapse,
    Pattern,
)
from solitaire.engine.position import Position
from solitaire.engine.problems import N_, Nn_
from solitaire.words.comments import OddsAfterMove, compared_odds, move_comment, vague_odds_text
from solitaire.words.figures import percent, percentage_points
from solitaire.words.habits import habit_advice
from solitaire.words.language import _, join_sentences, plural
from solitaire.words.moves import brief_move_label
from solitaire.words.reasons import reason_text

# The singular and the plural title for a pattern of each lapse.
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


class ReviewMoment(NamedTuple):
    """What the review's panel shows for one position. Empty parts are left out."""

    title: str
    text: str
    label: Label | None = None  # The move's grade, or None if no grade is shown.
    # The odds of the move played, and then of the better plan.
    bars: tuple[OddsAfterMove, ...] = ()
    lesson: str = ""  # Advice on what to do next time.
    outcome: str = ""  # One line on what decided the game, where the title does not say it.


def ending_name(ending: Ending) -> str:
    """How the game ended, in a word or two. A deal that could never be won reads as "Lost"."""
    return _(_ENDING_NAMES.get(ending, N_("Lost")))


def moment_of_mistake(title: str, judgement: Judgement, position: Position) -> ReviewMoment:
    """The moment for a move that the coach found fault with: why, both odds, and advice.

    `position` is the one before the move.
    """
    text = move_comment(judgement, position)
    bars = compared_odds(judgement, position)
    return ReviewMoment(title, text, judgement.label, bars, habit_advice(judgement, position))


def moment_of_move(
    conclusion: Conclusion | None, index: int, judgement: Judgement, position: Position
) -> ReviewMoment:
    """The moment for the move with this index, counted from 0, which was played in `position`.

    `conclusion` is None until the coach has judged every move and summed the game up.
    """
    if conclusion and conclusion.key_index == index:
        return _key_moment(conclusion, judgement, position)
    if judgement.better:
        is_losing = conclusion is not None and conclusion.lost_at == index + 1
        outcome = _("On this deal, your move lost the game.") if is_losing else ""
        moment = moment_of_mistake(_("Move {number}", number=index + 1), judgement, position)
        return moment._replace(outcome=outcome)
    title = _(
        "Move {number}: {move}", number=index + 1, move=brief_move_label(position, judgement.move)
    )
    is_lost = conclusion is not None and conclusion.is_proven_lost_after(index)
    text = move_comment(judgement, position, is_lost)
    if is_lost or judgement.before.is_vague or judgement.odds < MIN_ODDS_TO_PLAY_ON:
        return ReviewMoment(title, text)
    odds = _("The odds before it were {odds}.", odds=percent(judgement.odds))
    # A move may seem costly although the coach could not show that another was better. Such a move
    # gets no grade, rather than being called good.
    is_harmless = judgement.cost < MIN_SLIP_COST
    return ReviewMoment(title, join_sentences(odds, text), Label.GOOD if is_harmless else None)


def _key_moment(conclusion: Conclusion, judgement: Judgement, position: Position) -> ReviewMoment:
    """The moment for the key move, on which a review opens if it has something to teach."""
    number = conclusion.key_index + 1
    outcome = _outcome_text(conclusion)
    if conclusion.pattern:
        return _pattern_moment(conclusion.pattern, position)._replace(outcome=outcome)
    title = _("Move {number} cost you most", number=number)
    if judgement.label is Label.UNCLEAR:
        title = _("Your odds fell sharply at move {number}", number=number)
    elif conclusion.lost_at == number and judgement.after.value <= MIN_ODDS_TO_PLAY_ON:
        title = _("Move {number} lost the game", number=number)
        outcome = ""  # The title has said it.
    return moment_of_mistake(title, judgement, position)._replace(outcome=outcome)


def _pattern_moment(pattern: Pattern, position: Position) -> ReviewMoment:
    """The moment for a repeated lapse: how often it happened, its cost, and one example.

    `position` is the one before the example's move.
    """
    example = pattern.example_judgement
    text = join_sentences(
        _pattern_cost_text(pattern.cost),
        _("Here is move {number}.", number=pattern.example_index + 1),
        reason_text(example.reason, position) if example.reason else "",
    )
    title = plural(*_PATTERN_TITLES[pattern.lapse], count=pattern.times)
    return ReviewMoment(title, text, lesson=habit_advice(example, position))


def _pattern_cost_text(cost: float | None) -> str:
    """Says what all the moves of a pattern cost together. None means that this is not known."""
    if cost is None:
        return _("The coach cannot tell what this cost.")
    # The sum can pass 100%, since good luck may restore odds that a later move gives away again.
    if cost >= 1:
        return _("Together, those moves threw away nearly all your chances.")
    return plural(
        "In all, that cost about {count} point of your odds.",
        "In all, that cost about {count} points of your odds.",
        percentage_points(cost),
    )


def _outcome_text(conclusion: Conclusion) -> str:
    """One line on what decided the game, worded to stand beside the key move. It may be empty."""
    if conclusion.ending is Ending.UNWINNABLE:
        return _("This deal could not be won, however it was played.")
    if conclusion.lost_at == conclusion.key_index + 1 and not conclusion.pattern:
        return _("On this deal, your move lost the game.")
    if conclusion.lost_at and conclusion.lost_at <= conclusion.key_index:
        return _(
            "As the unseen cards lay, move {number} had already lost this deal.",
            number=conclusion.lost_at,
        )
    if conclusion.lost_at:
        return _(
            "The move that finally lost this deal was move {number}.", number=conclusion.lost_at
        )
    return _("This game could still be won.") if conclusion.ending is Ending.GIVEN_UP else ""


def moment_of_last_position(
    conclusion: Conclusion, judgements: Sequence[Judgement]
) -> ReviewMoment:
    """The moment for the position after the last move.

    A review with no key move opens on this moment, which then also sums up the game.
    """
    if not judgements:
        return ReviewMoment(_("No move has been played yet."), "")
    odds_text = ""
    if conclusion.ending is Ending.OPEN:
        odds_text = _unfinished_game_text(judgements[-1].after_reveal)
    has_key_move = conclusion.key_index < len(judgements)
    if has_key_move:
        return ReviewMoment(_("The last position"), odds_text)
    outcome = _outcome_text(conclusion)
    if conclusion.lost_at:
        outcome = _(
            "A small slip at move {number} happened to lose this deal.", number=conclusion.lost_at
        )
    if conclusion.is_unsure or conclusion.small_costs:
        if conclusion.is_unsure:
            text = _("It could not judge every move.")
        else:
            text = _small_costs_text(conclusion)
        title = _("The coach found no clear mistake")
        return ReviewMoment(title, join_sentences(text, odds_text), outcome=outcome)
    was_bad_luck = conclusion.ending is Ending.LOST and not conclusion.lost_at
    text = _("This one was down to luck.") if was_bad_luck else odds_text
    return ReviewMoment(_("You made no mistake"), text, outcome=outcome)


def _unfinished_game_text(odds: Estimate) -> str:
    """Says that the game is not over, and gives its odds if the coach can tell them."""
    if odds.is_vague:
        odds_text = vague_odds_text()
    else:
        odds_text = _("Its odds are {odds}.", odds=percent(odds.value))
    return _("The game is not over. {odds}", odds=odds_text)


def _small_costs_text(conclusion: Conclusion) -> str:
    return plural(
        "Smaller costs added up to {count} point of your odds.",
        "Smaller costs added up to {count} points of your odds.",
        percentage_points(conclusion.small_costs),
    )
