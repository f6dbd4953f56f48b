"""The name, the one-sentence rule and the picture of each habit.

A *habit* is a rule of thumb for good play that the game teaches. Each sentence here must say what
the code in coach/habits/conduct.py checks. Where two habits disagree, the one that the variant
lists first counts.

In the texts, *home* is the foundations, and a card's *twin* is its copy from the other deck.
"""

from typing import NamedTuple

from solitaire.coach.answers import Habit, Judgement
from solitaire.coach.statements import Reason, StatementKind
from solitaire.engine.cards import KING, Card
from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.engine.problems import N_
from solitaire.words.language import _, plural

_HABIT_NAMES = {
    Habit.MOVE_FIRST: N_("Move before you draw"),
    Habit.HOME_LAST: N_("Send cards home last"),
    Habit.SPACE_FOR_TWO: N_("Make an empty pile count"),
    Habit.TURN_FIRST: N_("Turn a card first"),
    Habit.KEEP_CARD: N_("Don't send a card home too early"),
    Habit.WAIT_FOR_TWIN: N_("Leave room for the twin"),
    Habit.WASTE_FIRST: N_("Waste card first"),
}
_HABIT_SENTENCES = {
    Habit.MOVE_FIRST: N_(
        "Draw only when you cannot play the waste card, turn up a card, empty a pile "
        "or send a card home."
    ),
    # "It" is the card on which the lower card could go.
    Habit.HOME_LAST: N_(
        "If a lower card could still go on a card, make your other moves before you send it home."
    ),
    Habit.SPACE_FOR_TWO: N_(
        "Fill an empty pile after your other moves, unless a second card can follow at once."
    ),
    # The choice is among the moves that the variant's earlier habits have left.
    Habit.TURN_FIRST: N_("If you still have a choice, take a move that turns up a card."),
    Habit.KEEP_CARD: N_(
        "Keep one copy of a card in the piles while the next lower card of its suit is in the "
        "stock or waste and cannot go home yet."
    ),
    Habit.WAIT_FOR_TWIN: N_(
        "While a card's twin is in the stock or waste, move it onto another card only to dig out "
        "a lower card of its suit, to let the waste card play, or to let a card go home."
    ),
    Habit.WASTE_FIRST: N_(
        "Play the waste card first, or make a place for it, and draw only after your other moves."
    ),
}

# Each habit applied to one position. `_card_for_advice` chooses the card.
_ADVICE_ABOUT_A_CARD = {
    Habit.MOVE_FIRST: N_("Play {card:the}, and draw only when no other move helps."),
    Habit.HOME_LAST: N_("Make your other moves before {card:the} goes home."),
    Habit.SPACE_FOR_TWO: N_("No card can follow {card:the} at once, so that move can wait."),
    Habit.TURN_FIRST: N_("Move {card:the} instead, since that turns up a card."),
    Habit.KEEP_CARD: N_("Keep {card:the} in a pile until the card that needs it has come."),
    Habit.WAIT_FOR_TWIN: N_("Leave {card:the} where it is while its twin is still to come."),
    Habit.WASTE_FIRST: N_("Look for a way to play {card:the} before you draw or move on."),
}


class SketchPile(NamedTuple):
    """One pile of cards in a habit's picture."""

    # Bottom card first. None is a face-down card. With no cards, an empty pile is drawn.
    cards: tuple[Card | None, ...]
    caption: str = ""  # The English text under the pile, which is translated when it is drawn.


class SketchArrow(NamedTuple):
    """An arrow in a habit's picture: a move between two neighbouring piles."""

    is_good: bool  # True for a move that the habit recommends, False for one to avoid.
    points_left: bool = False  # Whether the arrow points left instead of right.
    order: int = 0  # 1 or 2 where the picture numbers its moves in order of play, otherwise 0.


class HabitSketch(NamedTuple):
    """A habit's picture: a row of piles, with an arrow between each pile and the next."""

    piles: tuple[SketchPile, ...]
    arrows: tuple[SketchArrow, ...]


def _tableau_pile(*cards: Card | None) -> SketchPile:
    return SketchPile(cards)


_STOCK_CAPTION, _WASTE_CAPTION, _HOME_CAPTION = N_("Stock"), N_("Waste"), N_("Home")
_GOOD_MOVE = SketchArrow(is_good=True)
_BAD_MOVE = SketchArrow(is_good=False)
HABIT_SKETCHES = {
    Habit.MOVE_FIRST: HabitSketch(
        (
            SketchPile((None,), _STOCK_CAPTION),
            SketchPile((Card(7, "H"),), _WASTE_CAPTION),
            _tableau_pile(Card(8, "S")),
        ),
        (_BAD_MOVE, _GOOD_MOVE),
    ),
    Habit.HOME_LAST: HabitSketch(
        (
            _tableau_pile(Card(4, "S")),
            _tableau_pile(Card(5, "H")),
            SketchPile((Card(4, "H"),), _HOME_CAPTION),
        ),
        (_GOOD_MOVE, _BAD_MOVE),
    ),
    Habit.SPACE_FOR_TWO: HabitSketch(
        (_tableau_pile(Card(9, "C")), _tableau_pile(), _tableau_pile(Card(8, "H"))),
        (SketchArrow(is_good=True, order=1), SketchArrow(is_good=True, points_left=True, order=2)),
    ),
    Habit.TURN_FIRST: HabitSketch(
        (_tableau_pile(None, Card(6, "C")), _tableau_pile(Card(7, "D"))), (_GOOD_MOVE,)
    ),
    Habit.WASTE_FIRST: HabitSketch(
        (
            SketchPile((Card(7, "S"),), _WASTE_CAPTION),
            _tableau_pile(Card(8, "S")),
            _tableau_pile(Card(7, "S")),
        ),
        (_GOOD_MOVE, SketchArrow(is_good=False, points_left=True)),
    ),
    Habit.KEEP_CARD: HabitSketch(
        (
            _tableau_pile(Card(6, "H")),
            _tableau_pile(Card(7, "H")),
            SketchPile((Card(6, "H"),), _HOME_CAPTION),
        ),
        (_GOOD_MOVE, _BAD_MOVE),
    ),
    Habit.WAIT_FOR_TWIN: HabitSketch(
        (
            _tableau_pile(Card(KING, "S"), Card(4, "D")),
            _tableau_pile(Card(5, "D")),
            SketchPile((Card(4, "D"),), _STOCK_CAPTION),
        ),
        (_BAD_MOVE, SketchArrow(is_good=True, points_left=True)),
    ),
}


def habit_name(habit: Habit) -> str:
    return _(_HABIT_NAMES[habit])


def habit_sentence(habit: Habit) -> str:
    """The habit's rule in one sentence, which names no particular card."""
    return _(_HABIT_SENTENCES[habit])


def habit_name_and_sentence(habit: Habit) -> str:
    """The habit's name, followed by its rule."""
    return _("{habit}: {sentence}", habit=habit_name(habit), sentence=habit_sentence(habit))


def habit_advice(mistake: Judgement, position: Position) -> str:
    """The name of the habit that a mistake broke, with advice that names the card concerned.

    `position` is the one before the move. With no card to name, the advice is the habit's general
    rule. The result is empty if no habit explains the mistake.
    """
    habit, reason = mistake.habit_to_learn, mistake.reason
    if habit is None or reason is None:
        return ""
    card = _card_for_advice(habit, mistake.move, reason, position)
    advice = _(_ADVICE_ABOUT_A_CARD[habit], card=card) if card else habit_sentence(habit)
    return _("{habit}: {sentence}", habit=habit_name(habit), sentence=advice)


def _card_for_advice(habit: Habit, move: Move, reason: Reason, position: Position) -> Card | None:
    """The card that the habit's advice names, or None if there is no such card.

    `move` is the mistake, and `reason` is the coach's explanation, which names the better moves.
    """
    if habit is Habit.WASTE_FIRST:
        return position.waste[-1] if position.waste else None
    if habit in (Habit.MOVE_FIRST, Habit.TURN_FIRST):
        better_cards = [
            each.card
            for each in reason.statements
            if each.kind in (StatementKind.BETTER, StatementKind.THEN)
        ]
        # The first better move replaces the draw, and the last one turns up the card.
        named = better_cards[0] if habit is Habit.MOVE_FIRST else better_cards[-1]
        return named.copy_in(position) if named else None
    return position.lifted(move)[0]


def habit_worth_text(wins: int) -> str:
    """What a habit is worth: how many more games in 100 a simulated player wins by keeping it."""
    return plural("+{count} win in 100", "+{count} wins in 100", wins)
