"""Each habit's name and sentence. A sentence says exactly what coach/habits.py does."""

from solitaire.coach.answers import Habit
from solitaire.engine.problems import N_
from solitaire.words.figures import percent
from solitaire.words.language import _

_NAMES = {
    Habit.MOVE_FIRST: N_("Move before you draw"),
    Habit.HOME_LAST: N_("Send cards home last"),
    Habit.SPACE_FOR_TWO: N_("Make an empty pile count"),
    Habit.TURN_FIRST: N_("Turn a card first"),
    Habit.WASTE_FIRST: N_("Waste card first"),
    Habit.KEEP_CARD: N_("Keep a needed card"),
    Habit.LAST_PLACE: N_("Leave the last place free"),
}
_SENTENCES = {
    Habit.MOVE_FIRST: N_("Draw only when no other move is left."),
    Habit.HOME_LAST: N_(
        "Make every other move before you send home a card that another could still need."
    ),
    Habit.SPACE_FOR_TWO: N_(
        "Put off filling an empty pile, unless another card can then move onto it."
    ),
    Habit.TURN_FIRST: N_("Prefer a move that turns up a card."),
    Habit.WASTE_FIRST: N_(
        "Play the waste card whenever you can, or else make a move that lets it play."
    ),
    Habit.KEEP_CARD: N_(
        "Keep a card on the table until both copies of the card below it could go home, unless "
        "its twin is on the table."
    ),
    Habit.LAST_PLACE: N_(
        "Leave a card's only place on the table for its twin from the stock or the waste, unless "
        "the move frees a card to go home or unburies a lower one of its suit."
    ),
}


def habit_name(habit: Habit) -> str:
    return _(_NAMES[habit])


def habit_sentence(habit: Habit) -> str:
    return _(_SENTENCES[habit])


def habit_text(habit: Habit) -> str:
    return _("{habit}: {sentence}", habit=habit_name(habit), sentence=habit_sentence(habit))


def worth_text(wins: float, wins_without: float) -> str:
    return _(
        "A simulated player wins {wins} of deals by the habits, and {fewer} without this one.",
        wins=percent(wins),
        fewer=percent(wins_without),
    )
