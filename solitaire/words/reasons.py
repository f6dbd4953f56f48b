"""Puts into sentences the coach's reasons for a hint, or against a mistake.

A `Reason` is a short chain of statements. Each `Statement` becomes one sentence, and has a kind (a
`StatementKind`) and up to two cards. A `NamedCard` identifies a card by where it lies, which tells
it from its *twin*: its copy from the other deck.
"""

from collections import Counter

from solitaire.coach.statements import UNSEEN, NamedCard, Reason, Statement, StatementKind
from solitaire.engine.cards import Card
from solitaire.engine.moves import HOME
from solitaire.engine.position import Position
from solitaire.engine.problems import N_
from solitaire.words.language import _, card_with_note, join_sentences
from solitaire.words.moves import card_with_place_note, move_label_from_cards, spoken_move

_STATEMENT_TEMPLATES = {
    StatementKind.WON: N_("The game is won."),
    StatementKind.NOTHING_HELPS: N_("No move helps: this game cannot be won from here."),
    StatementKind.NO_MOVE_SEEN: N_("The coach sees no move that helps."),
    StatementKind.PROVEN: N_("Every card is known now, and this move is part of a proven win."),
    StatementKind.DRAW: N_("No move on the table helps yet."),
    StatementKind.BETTER: N_("Better: {move}."),
    StatementKind.THEN: N_("Then: {move}."),
    StatementKind.SAFE: N_("No card needs {card:the} any more, so it is safe to send home."),
    StatementKind.TURNS: N_("That turns up a card in pile {pile}."),
    StatementKind.EMPTIES: N_("That empties pile {pile}."),
    StatementKind.LEAVES_WASTE: N_("That gets {card:the} out of the waste."),
    StatementKind.UNBURIES: N_("It takes {card:the} off {other:the}, which has to go home first."),
    StatementKind.UNCOVERS: N_("It uncovers {card:the}."),
    StatementKind.KEEPS_BASE: N_("Meanwhile {card:the} stays as a place for {other:the}."),
    StatementKind.KEEPS_SPACE: N_("That keeps the empty pile for a card that needs it more."),
    StatementKind.HOME_TOO_EARLY: N_("{card:the} goes home too early."),
    StatementKind.COVERS: N_("That move covers {card:the}."),
    StatementKind.KEEPS_FROM_HOME: N_(
        "That move covers {card:the}, and so keeps it from going home."
    ),
    StatementKind.NEEDED: N_("{card:the} may need {other:the} to land on."),
    StatementKind.FILLS_SPACE: N_("{card:the} uses up an empty pile."),
    StatementKind.DRAWS_OVER: N_("Drawing buries {card:the}."),
    StatementKind.BURIES: N_(
        "That move puts {card:the} over {other:the}, which has to go home first."
    ),
    StatementKind.WINS_MORE_OFTEN: N_("That does better when the coach plays the game out."),
}


def resolve_named_card(named: NamedCard, position: Position) -> Card:
    """The position's card that `named` refers to, ready to be named in a sentence.

    It carries a note of its place if it is out of sight or could be taken for its twin.
    """
    card = named.copy_in(position)
    return (
        card_with_note(card, _("not seen yet"))
        if named.place == UNSEEN
        else card_with_place_note(position, card)
    )


def _statement_text(
    statement: Statement, card: Card | None, other: Card | None, position: Position
) -> str:
    """The sentence for one statement. `card` and `other` are its cards, with any notes added."""
    kind, move = statement.kind, statement.move
    move_label = ""
    if move and kind in (StatementKind.BETTER, StatementKind.THEN):
        if card:
            move_label = move_label_from_cards(card, other, goes_home=move.target == HOME)
        else:  # A draw or a redeal.
            move_label = spoken_move(position, move)
    pile = move.source + 1 if move else None
    return _(_STATEMENT_TEMPLATES[kind], card=card, other=other, pile=pile, move=move_label)


def reason_text(reason: Reason, position: Position) -> str:
    """The reason as one sentence for each statement. `position` is the one before the move.

    Where a card needs a note of its place, it gets one when it is first named. The note is repeated
    only if the card's twin is named too, and only until a statement has moved the card, since the
    note would then be wrong.
    """
    statements = reason.statements
    named = {card for each in statements for card in (each.card, each.other) if card}
    copies_named = Counter(each.card.face for each in named)
    mentioned: set[NamedCard] = set()
    moved: set[NamedCard | None] = set()

    def mention(named_card: NamedCard | None) -> Card | None:
        """Records a mention of the card, and returns the card with a note if one is due."""
        if named_card is None:
            return None
        is_twin_named = copies_named[named_card.card.face] > 1
        needs_note = named_card not in mentioned or (is_twin_named and named_card not in moved)
        mentioned.add(named_card)
        return (
            resolve_named_card(named_card, position) if needs_note else named_card.copy_in(position)
        )

    sentences = []
    for statement in statements:
        if statement.kind is StatementKind.LEAVES_WASTE and statement.card:
            mentioned.add(statement.card)  # This sentence itself says where the card lies.
        card, other = mention(statement.card), mention(statement.other)
        sentences.append(_statement_text(statement, card, other, position))
        if statement.kind in (StatementKind.BETTER, StatementKind.THEN):
            moved.add(statement.card)
    return join_sentences(*sentences)
