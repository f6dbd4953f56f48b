"""The coach's reasons as sentences, and the advice for each kind of mistake."""

from solitaire.coach.judgement import Reason, Why
from solitaire.engine.moves import WASTE
from solitaire.engine.problems import N_
from solitaire.words.language import _

_SENTENCES = {
    Why.WON: N_("The game is won."),
    Why.NOTHING_HELPS: N_("No move helps: this game cannot be won from here."),
    Why.SAFE_HOME: N_("No card needs {card:the} any more, so it is safe to send home."),
    Why.GOES_HOME: N_("{card:the} is worth more at home than as a place to build on."),
    Why.TURNS_CARD: N_("It turns up a card in pile {pile}. New cards give new moves."),
    Why.LEADS_TO_TURN: N_("Then {card:the} can move, which turns up a card in pile {pile}."),
    Why.OPENS_PILE: N_("It empties pile {pile}, and an empty pile is room to work in."),
    Why.FREES_FOR_HOME: N_("It clears the way for {card:the} to go home."),
    Why.MAKES_PLACE: N_("It makes a place for {card:the}."),
    Why.SAVES_WASTE: N_("Play {card:the} now, before a draw buries it in the waste."),
    Why.REACHES_WASTE: N_("It also uncovers {card:the} in the waste, which can be played next."),
    Why.UNBURIES: N_("It takes {card:the} off {other:the}, which has to go home first."),
    Why.UNCOVERS: N_("It puts the cards in order, and uncovers {card:the}."),
    Why.KEEPS_WIN: N_("Every card is known now, and this move is part of a proven win."),
    Why.DRAW: N_("Nothing on the table helps yet. Draw."),
    Why.DRAW_KEEPING_SPACE: N_("Keep the empty pile for a card that needs it more. Draw."),
    Why.DRAW_KEEPING_CARD: N_("{card:the} could go home, but {other:the} may need it. Draw."),
    Why.DRAW_KEEPING_PLACE: N_("Leave {card:the} uncovered: {other:the} may need it. Draw."),
    Why.DRAW_NOT_BURYING: N_("The move on offer would put {card:the} over {other:the}. Draw."),
    Why.DRAW_WAITING: N_("Moving {card:the} gains nothing yet. Draw."),
    Why.REDEAL: N_("Nothing on the table helps. The waste comes out again in the same order."),
    Why.WASTE_PASSED: N_("{card:the} could have left the waste, and the draw buried it."),
    Why.HOME_TOO_EARLY: N_("{card:the} went home too early: {other:the} needed it to land on."),
    Why.HOME_BEFORE_UNSEEN: N_(
        "{card:the} went home too early: {other:the} was still to come, and could land on it."
    ),
    Why.MISSED_HOME: N_("{card:the} could have gone home. On the table it is only in the way."),
    Why.TOOK_PLACE: N_("That move covered {card:the}, which {other:the} needed more."),
    Why.TOOK_PLACE_OF_UNSEEN: N_("That move covered {card:the}, with {other:the} still to come."),
    Why.TOOK_PLACE_OF_TWIN: N_("{other:the} has a twin, which needed {card:the} more."),
    Why.SPENT_SPACE: N_("{card:the} used up an empty pile, and gained too little for it."),
    Why.SPACE_FOR_OTHER: N_("{card:the} took the empty pile that {other:the} needed."),
    Why.BURIED: N_("That move put {card:the} over {other:the}, which has to go home first."),
    Why.COVERED: N_("That move put {card:the} on {other:the}, which was better left uncovered."),
    Why.WRONG_TWIN: N_("{card:the} was in two places, and the other one was the one to move."),
    Why.MISSED_TURN: N_("Moving {card:the} would have turned up a card in pile {pile}."),
    Why.MISSED_SPACE: N_("Moving {card:the} would have emptied pile {pile}."),
    Why.MISSED_MOVE: N_("That move gave up the chance to play {card:the} first."),
    Why.WEAKER: N_("Another move kept more chances."),
}
_SENTENCES_FOR_WASTE = {
    Why.HOME_TOO_EARLY: N_("{card:the} went home too early: {other:the} in the waste needed it."),
    Why.TOOK_PLACE: N_("{other:the} in the waste needed {card:the}, which that move covered."),
}

_EARLY_HOME = (
    N_("Sending a card home too early"),
    N_("Keep a card on the table while a card one rank lower may still need to land on it."),
)
_TAKING_A_PLACE = (
    N_("Taking another card's place"),
    N_("Before you cover a card, ask which other card needs it, above all in the waste."),
)
_SPENDING_SPACE = (
    N_("Spending an empty pile"),
    N_("Fill an empty pile only when that turns up a card or frees one that you need."),
)
_BURYING = (
    N_("Burying a low card"),
    N_("Avoid putting a card over a lower one of its suit, or over one that can go home."),
)
_MISSING_A_MOVE = (
    N_("Missing a better move"),
    N_("Look over the whole table first. Prefer a move that turns a card or empties a pile."),
)
_HABITS = {
    Why.WASTE_PASSED: (
        N_("Drawing past a playable card"),
        N_("Before each draw, look for a way to play the top card of the waste."),
    ),
    Why.HOME_TOO_EARLY: _EARLY_HOME,
    Why.HOME_BEFORE_UNSEEN: _EARLY_HOME,
    Why.TOOK_PLACE: _TAKING_A_PLACE,
    Why.TOOK_PLACE_OF_UNSEEN: _TAKING_A_PLACE,
    Why.TOOK_PLACE_OF_TWIN: _TAKING_A_PLACE,
    Why.SPENT_SPACE: _SPENDING_SPACE,
    Why.SPACE_FOR_OTHER: _SPENDING_SPACE,
    Why.BURIED: _BURYING,
    Why.COVERED: _BURYING,
    Why.WRONG_TWIN: (
        N_("Choosing the wrong twin"),
        N_("When both copies of a card can move, take the one that is more in the way."),
    ),
}


def reason_text(reason: Reason) -> str:
    pile = None if reason.pile is None else reason.pile + 1
    sentences = _SENTENCES_FOR_WASTE if reason.pile == WASTE else _SENTENCES
    return _(sentences[reason.why], card=reason.card, other=reason.other, pile=pile)


def habit_of(kind: str) -> tuple[str, str]:
    """The name of the habit behind a stored kind of mistake, and the advice for it."""
    name, advice = next((h for why, h in _HABITS.items() if why == kind), _MISSING_A_MOVE)
    return _(name), _(advice)
