"""The coach's reasons as sentences."""

from solitaire.coach.answers import UNSEEN, Named, Reason, Why
from solitaire.engine.cards import Card
from solitaire.engine.moves import STOCK, WASTE
from solitaire.engine.problems import N_
from solitaire.words.language import _, noted

_SENTENCES = {
    Why.WON: N_("The game is won."),
    Why.NOTHING_HELPS: N_("No move helps: this game cannot be won from here."),
    Why.NO_MOVE_SEEN: N_("The coach sees no move that helps."),
    Why.SAFE_HOME: N_("No card needs {card:the} any more, so it is safe to send home."),
    Why.GOES_HOME: N_("Sending {card:the} home uncovers {other:the}."),
    Why.TURNS_CARD: N_("It turns up a card in pile {pile}. New cards give new moves."),
    Why.LEADS_TO_TURN: N_("Then {card:the} can move, which turns up a card in pile {pile}."),
    Why.OPENS_PILE: N_("It empties pile {pile}, and an empty pile is room to work in."),
    Why.FREES_FOR_HOME: N_("It clears the way for {card:the} to go home."),
    Why.FREES_TO_MOVE: N_("It uncovers {card:the}, which can then move too."),
    Why.MAKES_PLACE: N_("It makes a place for {card:the}."),
    Why.SAVES_WASTE: N_("Play {card:the} now, before a draw buries it in the waste."),
    Why.CLEARS_WASTE: N_("It plays {card:the}, the last card of the waste."),
    Why.REACHES_WASTE: N_("It uncovers {card:the} in the waste, which this plan goes on to play."),
    Why.UNBURIES: N_("It takes {card:the} off {other:the}, which has to go home first."),
    Why.UNCOVERS_PLACE: N_("It uncovers {card:the}, which is a place for {other:the}."),
    Why.UNCOVERS: N_("It uncovers {card:the}."),
    Why.KEEPS_WIN: N_("Every card is known now, and this move is part of a proven win."),
    Why.DRAW: N_("Nothing on the table helps yet. Draw."),
    Why.DRAW_KEEPING_SPACE: N_("Keep the empty pile for a card that needs it more. Draw."),
    Why.DRAW_KEEPING_CARD: N_("{card:the} could go home, but {other:the} may need it. Draw."),
    Why.DRAW_KEEPING_PLACE: N_("Leave {card:the} uncovered: {other:the} may need it. Draw."),
    Why.DRAW_NOT_BURYING: N_("The move on offer would put {card:the} over {other:the}. Draw."),
    Why.DRAW_WAITING: N_("Moving {card:the} gains nothing yet. Draw."),
    Why.REDEAL: N_("Nothing on the table helps. The waste comes out again in the same order."),
    Why.HOME_TOO_EARLY: N_(
        "That move sends {card:the} home too early: the better plan puts {other:the} on it."
    ),
    Why.HOME_LAST_PLACE: N_(
        "{card:the} is the last place for {other:the}, and should stay on the table."
    ),
    Why.HOME_BEFORE_NEED: N_(
        "{other:the} still needs a place, and has one if {card:the} stays on the table."
    ),
    Why.TOOK_PLACE: N_("That move covers {card:the}, where the better plan puts {other:the}."),
    Why.COVERED_LAST_PLACE: N_(
        "{card:the} is the last place for {other:the}, and should stay uncovered."
    ),
    Why.COVERED_BEFORE_NEED: N_(
        "{other:the} still needs a place, and has one if {card:the} stays uncovered."
    ),
    Why.COVERED: N_("That move covers {card:the}, which the better plan sends home."),
    Why.BURIED: N_("That move puts {card:the} over {other:the}, which has to go home first."),
    Why.MISSED_HOME: N_("The better plan sends {card:the} home, and so covers nothing with it."),
    Why.SPENT_SPACE: N_(
        "That move spends an empty pile on {card:the}: keep it for a card with nowhere else to go."
    ),
    Why.SPACE_FOR_OTHER: N_(
        "{card:the} takes the empty pile, where the better plan puts {other:the}."
    ),
    Why.WRONG_TWIN: N_("Move the other copy, {card:the}: that uncovers {other:the}."),
    Why.WASTE_PASSED: N_("{card:the} can leave the waste now, and a draw buries it there."),
    Why.DREW_TOO_SOON: N_(
        "With {card:the} played first, a card turns up in pile {pile} before a draw buries "
        "{other:the} in the waste."
    ),
    Why.MISSED_WASTE: N_("Played first, {card:the} gets out of the waste."),
    Why.WASTE_AFTER: N_("With {card:the} played first, {other:the} can leave the waste."),
    Why.MISSED_SPACE: N_("With {card:the} played first, pile {pile} empties."),
    Why.MISSED_TURN: N_("With {card:the} played first, a card turns up in pile {pile}."),
    Why.OTHER_TURN: N_("Moving {card:the} turns up a card in pile {pile}, which helps more."),
    Why.HOME_AFTER: N_("With {card:the} played first, {other:the} can go home."),
    Why.MISSED_UNBURYING: N_(
        "The better plan takes {card:the} off {other:the}, which has to go home first."
    ),
    Why.MISSED_PLACE: N_("Moving {card:the} opens a place for {other:the}."),
    Why.MISSED_UNCOVERING: N_("The better plan moves {card:the}, and uncovers {other:the}."),
    Why.WEAKER: N_("No one card shows why, but the better move wins more often when played out."),
}
# A card of the waste cannot "stay on the table", since it is not there yet.
_WASTE_CARD_NEEDED = N_(
    "{other:the} still needs a place, and has one if {card:the} goes to a pile and not home."
)
# After the sentence on what a mistake spoils.
_ENDINGS = {
    Why.MISSED_WASTE: N_("That way, {card:the} gets out of the waste."),
    Why.WASTE_AFTER: N_("That way, {other:the} can leave the waste."),
    Why.MISSED_SPACE: N_("That way, pile {pile} empties."),
    Why.MISSED_TURN: N_("That way, a card turns up in pile {pile}."),
}
# The first stage of a hint. It names no card.
_IDEAS = {
    N_("A card can go home"): (Why.SAFE_HOME, Why.GOES_HOME),
    N_("There is a way to turn up a card"): (Why.TURNS_CARD, Why.LEADS_TO_TURN),
    N_("A pile can be emptied"): (Why.OPENS_PILE,),
    N_("Clear the way for a card to go home"): (Why.FREES_FOR_HOME,),
    N_("One move can make another possible"): (Why.FREES_TO_MOVE, Why.MAKES_PLACE),
    N_("The waste card can be played"): (Why.SAVES_WASTE, Why.CLEARS_WASTE, Why.REACHES_WASTE),
    N_("A low card can be dug out"): (Why.UNBURIES,),
}
# These sentences say themselves that their card lies in the waste.
_OF_THE_WASTE = {
    Why.SAVES_WASTE,
    Why.CLEARS_WASTE,
    Why.REACHES_WASTE,
    Why.WASTE_PASSED,
    Why.DREW_TOO_SOON,
    Why.MISSED_WASTE,
    Why.WASTE_AFTER,
}


def _with_place(named: Named | None, why: Why) -> Card | None:
    if named is None or not named.needs_place or (named.place == WASTE and why in _OF_THE_WASTE):
        return named and named.card
    places = {WASTE: _("in the waste"), STOCK: _("in the stock"), UNSEEN: _("not seen yet")}
    return noted(named.card, places.get(named.place) or _("in pile {pile}", pile=named.place + 1))


def _filled_in(sentence: str, reason: Reason) -> str:
    card, other = (_with_place(named, reason.why) for named in (reason.card, reason.other))
    pile = None if reason.pile is None else reason.pile + 1
    return _(sentence, card=card, other=other, pile=pile)


def reason_text(reason: Reason) -> str:
    then = reason.then
    if (
        then
        and then.why in _OF_THE_WASTE
        and reason.other
        and reason.other == (then.other or then.card)
    ):
        reason = reason._replace(other=reason.other._replace(needs_place=False))  # Said once.
    sentence = _SENTENCES[reason.why]
    needed = reason.why in (Why.HOME_BEFORE_NEED, Why.HOME_LAST_PLACE)
    if needed and reason.card and reason.card.place == WASTE:
        sentence = _WASTE_CARD_NEEDED
    text = _filled_in(sentence, reason)
    return f"{text} {_filled_in(_ENDINGS[then.why], then)}" if then else text


def idea_text(reason: Reason) -> str:
    ideas = (_(idea) for idea, kinds in _IDEAS.items() if reason.why in kinds)
    return next(ideas, _("There is a move that helps"))
