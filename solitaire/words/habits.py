"""Each habit's name, sentence and picture. coach/habits/conduct.py is the same as code.

A sentence has at most 16 words. It is quoted alone, so it says itself which habit gives way.
"""

from typing import NamedTuple

from solitaire.coach.answers import Habit
from solitaire.engine.cards import KING, Card
from solitaire.engine.problems import N_
from solitaire.words.language import _, plural

_NAMES = {
    Habit.MOVE_FIRST: N_("Move before you draw"),
    Habit.HOME_LAST: N_("Send cards home last"),
    Habit.SPACE_FOR_TWO: N_("Make an empty pile count"),
    Habit.TURN_FIRST: N_("Turn a card first"),
    Habit.WASTE_FIRST: N_("Waste card first"),
    Habit.KEEP_CARD: N_("Keep a needed card"),
    Habit.DIG_OUT: N_("Dig out low cards"),
    Habit.WAIT_FOR_TWIN: N_("Wait for the twin"),
}
_SENTENCES = {
    Habit.MOVE_FIRST: N_("Draw only when no useful move is left."),
    Habit.HOME_LAST: N_(
        "If another card could need it, send a card home last, just before you draw."
    ),
    Habit.SPACE_FOR_TWO: N_(
        "Put off filling an empty pile, even to turn a card, unless another fits on top."
    ),
    Habit.TURN_FIRST: N_(
        "Between moves that are otherwise equal, prefer one that turns up a card."
    ),
    Habit.WASTE_FIRST: N_(
        "Before any other habit: play the waste card, or a move that lets it play."
    ),
    Habit.KEEP_CARD: N_("Until both 5s are home, keep a 7 in the piles for 6s, and so on."),
    Habit.DIG_OUT: N_("Move cards off lower ones of their suit, and off any that can go home."),
    Habit.WAIT_FOR_TWIN: N_(
        "While its twin is in stock or waste, shift a card only to dig another out."
    ),
}


class Heap(NamedTuple):
    cards: tuple[Card | None, ...]  # Bottom first. None lies face down. With no card, it is empty.
    caption: str = ""


class Link(NamedTuple):
    """A move between two neighbouring heaps."""

    is_good: bool
    leftwards: bool = False
    turn: int = 0  # Where both moves are made: which comes first, and which second.


class Sketch(NamedTuple):
    heaps: tuple[Heap, ...]
    links: tuple[Link, ...]


def _pile(*cards: Card | None) -> Heap:
    return Heap(cards)


_STOCK, _WASTE, _HOME = N_("Stock"), N_("Waste"), N_("Home")
_DO, _AVOID = Link(is_good=True), Link(is_good=False)
SKETCHES = {
    Habit.MOVE_FIRST: Sketch(
        (Heap((None,), _STOCK), Heap((Card(7, "H"),), _WASTE), _pile(Card(8, "S"))), (_AVOID, _DO)
    ),
    Habit.HOME_LAST: Sketch(
        (_pile(Card(4, "S")), _pile(Card(5, "H")), Heap((Card(4, "H"),), _HOME)), (_DO, _AVOID)
    ),
    Habit.SPACE_FOR_TWO: Sketch(
        (_pile(Card(9, "C")), _pile(), _pile(Card(8, "H"))),
        (Link(is_good=True, turn=1), Link(is_good=True, leftwards=True, turn=2)),
    ),
    Habit.TURN_FIRST: Sketch((_pile(None, Card(6, "C")), _pile(Card(7, "D"))), (_DO,)),
    Habit.WASTE_FIRST: Sketch(
        (Heap((Card(7, "S"),), _WASTE), _pile(Card(8, "S")), _pile(Card(7, "S"))),
        (_DO, Link(is_good=False, leftwards=True)),
    ),
    Habit.KEEP_CARD: Sketch(
        (_pile(Card(6, "H")), _pile(Card(7, "H")), Heap((Card(6, "H"),), _HOME)), (_DO, _AVOID)
    ),
    Habit.DIG_OUT: Sketch((_pile(Card(3, "C"), Card(9, "C")), _pile(Card(10, "C"))), (_DO,)),
    Habit.WAIT_FOR_TWIN: Sketch(
        (_pile(Card(KING, "S"), Card(4, "D")), _pile(Card(5, "D")), Heap((Card(4, "D"),), _STOCK)),
        (_AVOID, Link(is_good=True, leftwards=True)),
    ),
}


def habit_name(habit: Habit) -> str:
    return _(_NAMES[habit])


def habit_sentence(habit: Habit) -> str:
    return _(_SENTENCES[habit])


def habit_text(habit: Habit) -> str:
    return _("{habit}: {sentence}", habit=habit_name(habit), sentence=habit_sentence(habit))


def worth_text(wins: int) -> str:
    return plural("+{count} win in 100", "+{count} wins in 100", wins)
