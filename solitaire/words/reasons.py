"""The coach's reasons as sentences."""

from solitaire.coach.why import UNSEEN, Named, Reason, Why
from solitaire.engine.cards import Card
from solitaire.engine.moves import STOCK, WASTE
from solitaire.engine.position import Position
from solitaire.engine.problems import N_
from solitaire.words.language import _, joined, noted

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
    Why.HOME_TOO_EARLY: N_("{card:the} goes home too early."),
    Why.COVERS: N_("That move covers {card:the}."),
    Why.FILLS_SPACE: N_("{card:the} takes the empty pile."),
    Why.DRAWS_OVER: N_("Drawing buries {card:the}."),
    Why.BURIES: N_("That move puts {card:the} over {other:the}, which has to go home first."),
    Why.WRONG_TWIN: N_("That is the wrong twin. The other {card} could go there."),
    Why.WAITS: N_("{card:the} cannot go home yet, and may need it."),
    Why.TO_COME: N_("{card:the} is still to come, and may need it."),
    Why.TWIN_WAITS: N_("The other {card} cannot go home yet, and may need it."),
    Why.TWIN_TO_COME: N_("The other {card} is still to come, and may need it."),
    Why.TWIN_ONLY_PLACE: N_("The other {card} cannot go home, and loses its only place."),
    Why.TWIN_GOES_INSTEAD: N_("Put {card:the} on it, and the other {other} goes home instead."),
    Why.TWIN_NEEDS_HOME: N_("The other {card} needs that foundation more."),
    Why.AFTER_REDEAL: N_("Saved for the redeal, it could take {card:the}."),
    Why.BLOCKS_HOME: N_("It lies on face-down cards, and cannot go home while covered."),
    Why.COULD_LAND: N_("{card:the} could go on it."),
    Why.COULD_LAND_LATER: N_("Once uncovered, {card:the} could go on it."),
    Why.COULD_STILL_LAND: N_("After the better move, {card:the} could still go on it."),
    Why.COULD_FILL: N_("{card:the} could go there."),
    Why.COULD_FILL_LATER: N_("Once uncovered, {card:the} could go there."),
    Why.PLACE_ON_CARD: N_("Put on {other:the}, it could take {card:the}."),
    Why.PLACE_IN_A_PILE: N_("In the empty pile, it could take {card:the}."),
    Why.COULD_GO_HOME: N_("{card:the} could go home instead."),
    Why.PLAYS_ONTO: N_("It could go on {card:the}."),
    Why.PLAYS_HOME: N_("It could go home."),
    Why.PLAYS_TO_SPACE: N_("It could go to the empty pile."),
    Why.PLAYS_ONTO_LATER: N_("Starting with {card:the}, you can get it onto {other:the}."),
    Why.PLAYS_HOME_LATER: N_("Starting with {card:the}, you can clear its way home."),
    Why.PLAYS_AFTER_SPACE: N_("Starting with {card:the}, you can empty a pile for it."),
    Why.TURN_FIRST: N_("First turn up the card under {card:the}. It may help to play {other:the}."),
    Why.KEEP_SPACE: N_("Left empty, the pile can rescue a later card from the waste."),
    Why.KEEP_SPACE_IDLE: N_("That turns up no card. Save the pile for a move that frees more."),
    Why.KEEP_SPACE_FOR: N_(
        "That turns up no card. Saved, the pile can take {card:the}, which does."
    ),
    Why.KEEP_SPACE_AND_MOVE: N_("The better plan leaves it empty, and moves {card:the}."),
    Why.MOVES_OTHER: N_("The better plan moves {card:the}."),
    Why.PRIZE_TURN: N_("That turns up a card."),
    Why.PRIZE_TURN_TOO: N_("That turns up a card too."),
    Why.PRIZE_DEEPER_TURN: N_("That turns up a card too, in a pile that hides more."),
    Why.PRIZE_SPACE: N_("That empties a pile."),
    Why.PRIZE_SPACE_FOR: N_("That empties a pile, for {card:the}."),
    Why.PRIZE_SPACE_TURN: N_("That empties a pile for {card:the}, turning up a card."),
    Why.PRIZE_BENEATH_WASTE: N_(
        "That frees {card:the} beneath it, and several cards leave the waste."
    ),
    Why.PRIZE_BENEATH_HOME: N_("That frees {card:the} beneath it, and several cards go home."),
    Why.PRIZE_BENEATH: N_("That frees {card:the} beneath it."),
    Why.PRIZE_UNCOVERED: N_("That uncovers {card:the}."),
    Why.THEN_TURN: N_("Then {card:the} can move, turning up a card."),
    Why.THEN_TURN_TOO: N_("Then {card:the} can move as well, turning up a card."),
    Why.THEN_SEVERAL_HOME: N_("Then {card:the} and several more cards can go home."),
    Why.THEN_WASTE: N_("Then {card:the} can leave the waste."),
    Why.THEN_HOME: N_("Then {card:the} can go home."),
    Why.THEN_SPACE: N_("Then {card:the} can move, emptying a pile."),
    Why.SOON_SPACE_FOR: N_("That frees {card:the} beneath it, which soon gets an empty pile."),
    Why.CAN_TAKE_TURN: N_("There it can take {card:the}, turning up a card."),
    Why.CAN_TAKE_SPACE: N_("There it can take {card:the}, emptying a pile."),
    Why.WAITS_FOR_REDEAL: N_("Otherwise it may be out of reach until the redeal."),
    Why.SOON_TURN: N_("Soon {card:the} can move too, turning up a card."),
    Why.BOTH_ON_IT: N_("Then {card:the} can go on it, so you get both moves."),
    Why.BOTH_SPACE_AGAIN: N_("A pile then soon empties again, so nothing is lost."),
    Why.BOTH_AND_WASTE: N_("Several cards then leave the waste, and a pile empties again."),
    Why.BOTH_AND_HOME: N_("Several cards then go home, and a pile empties again."),
    Why.STAYS_ON: N_("Until it moves, it blocks {card:the}."),
    Why.TRAPS: N_("Once stuck, {other:the} can trap {card:the}."),
    Why.RUN_TRAPS: N_("Then {other:the} can get stuck too, trapping {card:the}."),
    Why.RUN_SAVES: N_("Without that, {other:the} can get stuck, trapping {card:the}."),
    Why.NEXT_LOSES_PLACE: N_("Then {card:the} loses a place too."),
    Why.STAYS_IN_WASTE: N_("Otherwise it may never leave the waste."),
    Why.WEAKER: N_("No one card shows why, but the better move wins more often when played out."),
}
# These sentences say themselves where their card lies.
_PLACE_IS_SAID = {
    Why.SAVES_WASTE: WASTE,
    Why.CLEARS_WASTE: WASTE,
    Why.REACHES_WASTE: WASTE,
    Why.DRAWS_OVER: WASTE,
    Why.PRIZE_BENEATH: WASTE,
    Why.THEN_WASTE: WASTE,
    Why.PRIZE_BENEATH_WASTE: WASTE,
    Why.TO_COME: UNSEEN,
    Why.TWIN_TO_COME: UNSEEN,
}
# What to do next time, by the first of a mistake's links that is listed here.
_LESSONS = {
    N_("Before sending a card home, see what needs it."): (Why.HOME_TOO_EARLY,),
    N_("Next time, leave a needed card uncovered."): (
        Why.WAITS,
        Why.TO_COME,
        Why.TWIN_WAITS,
        Why.TWIN_TO_COME,
        Why.COULD_GO_HOME,
        Why.PLAYS_HOME,
        Why.BLOCKS_HOME,
    ),
    N_("When two cards fit, see what each frees."): (
        Why.COULD_LAND,
        Why.COULD_LAND_LATER,
        Why.COULD_FILL,
        Why.COULD_FILL_LATER,
        Why.WRONG_TWIN,
        Why.COULD_STILL_LAND,
    ),
    N_("Next time, play the waste card before you draw."): (Why.DRAWS_OVER,),
    N_("Next time, send home the twin that blocks more."): (
        Why.TWIN_GOES_INSTEAD,
        Why.TWIN_NEEDS_HOME,
    ),
    N_("Before you draw, try to make the waste card playable."): (
        Why.PLAYS_ONTO_LATER,
        Why.PLAYS_HOME_LATER,
        Why.PLAYS_AFTER_SPACE,
    ),
    N_("Next time, turn up cards before you draw."): (Why.TURN_FIRST,),
    N_("Next time, fill an empty pile only for a gain."): (
        Why.KEEP_SPACE,
        Why.KEEP_SPACE_IDLE,
        Why.KEEP_SPACE_FOR,
        Why.KEEP_SPACE_AND_MOVE,
    ),
    N_("Next time, keep high cards off low ones of their suit."): (Why.BURIES,),
    N_("Next time, look first for the move that frees most."): (Why.MOVES_OTHER,),
}
# These second links teach something else than the move before them would.
_OWN_LESSON = {Why.TURN_FIRST, Why.TWIN_GOES_INSTEAD, Why.TWIN_NEEDS_HOME}
_OWN_LESSON |= {Why.PLAYS_ONTO_LATER, Why.PLAYS_HOME_LATER, Why.PLAYS_AFTER_SPACE}


def _with_place(named: Named | None, why: Why, position: Position) -> Card | None:
    if named is None:
        return None
    card = named.copy_in(position)
    if not named.needs_place or named.place == _PLACE_IS_SAID.get(why):
        return card
    places = {WASTE: _("in the waste"), STOCK: _("in the stock"), UNSEEN: _("not seen yet")}
    return noted(card, places.get(named.place) or _("in pile {pile}", pile=named.place + 1))


def worded(sentence: str, link: Reason, position: Position) -> str:
    """A template that is marked for translation, with the link's cards and pile."""
    card, other = (_with_place(named, link.why, position) for named in (link.card, link.other))
    pile = None if link.pile is None else link.pile + 1
    return _(sentence, card=card, other=other, pile=pile)


def reason_text(reason: Reason, position: Position) -> str:
    """`position` is the one before the move."""
    return joined(*(worded(_SENTENCES[link.why], link, position) for link in reason.links))


def lesson_text(reason: Reason) -> str:
    """What to do next time. It is empty where no one card shows why."""
    kinds = [link.why for link in reason.links]
    if len(kinds) > 1 and kinds[1] in _OWN_LESSON:
        del kinds[0]
    return next((_(text) for why in kinds for text, of in _LESSONS.items() if why in of), "")
