"""The coach's reasons as sentences."""

from collections import Counter

from solitaire.coach.why import UNSEEN, NamedCard, Reason, Statement, Why
from solitaire.engine.cards import Card
from solitaire.engine.moves import HOME
from solitaire.engine.position import Position
from solitaire.engine.problems import N_
from solitaire.words.language import _, card_with_note, joined
from solitaire.words.moves import move_label_from_cards, spoken_move, told_apart

_STATEMENT_TEMPLATES = {
    Why.WON: N_("The game is won."),
    Why.NOTHING_HELPS: N_("No move helps: this game cannot be won from here."),
    Why.NO_MOVE_SEEN: N_("The coach sees no move that helps."),
    Why.PROVEN: N_("Every card is known now, and this move is part of a proven win."),
    Why.DRAW: N_("No move on the table helps yet."),
    Why.BETTER: N_("Better: {move}."),
    Why.THEN: N_("Then: {move}."),
    Why.SAFE: N_("No card needs {card:the} any more, so it is safe to send home."),
    Why.TURNS: N_("That turns up a card in pile {pile}."),
    Why.EMPTIES: N_("That empties pile {pile}."),
    Why.LEAVES_WASTE: N_("That gets {card:the} out of the waste."),
    Why.UNBURIES: N_("It takes {card:the} off {other:the}, which has to go home first."),
    Why.UNCOVERS: N_("It uncovers {card:the}."),
    Why.KEEPS_PLACE: N_("Meanwhile {card:the} stays as a place for {other:the}."),
    Why.KEEPS_SPACE: N_("That keeps the empty pile for a card that needs it more."),
    Why.HOME_TOO_EARLY: N_("{card:the} goes home too early."),
    Why.COVERS: N_("That move covers {card:the}."),
    Why.KEEPS_FROM_HOME: N_("That move covers {card:the}, and so keeps it from going home."),
    Why.NEEDED: N_("{card:the} may need {other:the} to land on."),
    Why.FILLS_SPACE: N_("{card:the} uses up an empty pile."),
    Why.DRAWS_OVER: N_("Drawing buries {card:the}."),
    Why.BURIES: N_("That move puts {card:the} over {other:the}, which has to go home first."),
    Why.WEAKER: N_("That does better when the coach plays the game out."),
}


def card_in(named: NamedCard, position: Position) -> Card:
    """With a note of its place, where it is out of sight or could be taken for its twin."""
    card = named.copy_in(position)
    return (
        card_with_note(card, _("not seen yet"))
        if named.place == UNSEEN
        else told_apart(position, card)
    )


def _statement_text(
    statement: Statement, card: Card | None, other: Card | None, position: Position
) -> str:
    why, move, named_move = statement.why, statement.move, ""
    if move and why in (Why.BETTER, Why.THEN):
        goes_home = move.target == HOME
        named_move = (
            move_label_from_cards(card, other, goes_home) if card else spoken_move(position, move)
        )
    pile = move.source + 1 if move else None
    return _(_STATEMENT_TEMPLATES[why], card=card, other=other, pile=pile, move=named_move)


def reason_text(reason: Reason, position: Position) -> str:
    """`position` is the one before the move.

    A card's place is noted when it is first named. Later it may have moved, so the note is repeated
    only for a card that has not, and only if its twin is named too.
    """
    named = {
        each
        for statement in reason.statements
        for each in (statement.card, statement.other)
        if each
    }
    faces = Counter(each.card.face for each in named)
    mentioned, moved, sentences = set[NamedCard](), set[NamedCard | None](), []

    def worded(each: NamedCard | None) -> Card | None:
        if each is None:
            return None
        needs_note = each not in mentioned or (faces[each.card.face] > 1 and each not in moved)
        mentioned.add(each)
        return card_in(each, position) if needs_note else each.copy_in(position)

    for statement in reason.statements:
        if (
            statement.why is Why.LEAVES_WASTE and statement.card
        ):  # The sentence itself says where it lies.
            mentioned.add(statement.card)
        sentences.append(
            _statement_text(statement, worded(statement.card), worded(statement.other), position)
        )
        if statement.why in (Why.BETTER, Why.THEN):
            moved.add(statement.card)
    return joined(*sentences)
