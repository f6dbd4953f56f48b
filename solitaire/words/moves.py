"""Moves in words: as an instruction, as a label, and as a report for a screen reader.

Each `position` here is the one before the move. A *place* is a tableau pile's index, counted from
0, or one of the negative constants `STOCK`, `WASTE` and `HOME` (the foundations). A card's *twin*
is its copy from the other deck, and a card's `face` is its rank and suit.
"""

from collections.abc import Sequence

from solitaire.engine.cards import Card
from solitaire.engine.moves import DRAW, HOME, REDEAL, STOCK, WASTE, Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply, turns_a_card
from solitaire.words.language import _, card_with_note, plural

_MAX_MOVES_READ_IN_FULL = 4  # A screen reader gets a summary of more moves than this at once.


def card_with_place_note(position: Position, card: Card) -> Card:
    """The card, with a note such as "(in pile 3)" if the player would need one to find it.

    The note is added if the card is in the stock or buried in the waste, or if its twin is face up
    in a pile or on top of the waste. The card must have been seen, and not be on a foundation.
    """
    # The cards that the player knows in each place, with the top card last.
    known_cards = {
        place: pile[position.face_down[place] :] for place, pile in enumerate(position.tableau)
    }
    known_cards[WASTE] = position.waste
    known_cards[STOCK] = position.stock[::-1] if position.stock_is_known else ()
    place_of_copy = {
        each: place
        for place, cards in known_cards.items()
        for each in cards
        if each.face == card.face
    }

    def is_in_view(each: Card) -> bool:
        is_in_tableau = place_of_copy[each] >= 0
        return is_in_tableau or each in position.waste[-1:]

    copies_in_view = sum(map(is_in_view, place_of_copy))
    if is_in_view(card) and copies_in_view == 1:
        return card
    place = place_of_copy[card]
    names = {WASTE: _("in the waste"), STOCK: _("in the stock")}
    note = names.get(place) or _("in pile {pile}", pile=place + 1)
    shares_place_with_twin = list(place_of_copy.values()).count(place) > 1
    if shares_place_with_twin:
        cards_above = known_cards[place][::-1].index(card)
        if cards_above:
            note += ", " + plural("under {count} card", "under {count} cards", cards_above)
        else:
            note += ", " + _("uncovered")
    return card_with_note(card, note)


def move_instruction(position: Position, move: Move) -> str:
    """The move as an order with no full stop, such as "Send the Ace of clubs home"."""
    if move.uses_stock:
        return _("Draw from the stock") if move == DRAW else _("Turn the waste over")
    card = card_with_place_note(position, position.lifted(move)[0])
    if move.target == HOME:
        return _("Send {card:the} home", card=card)
    if target_pile := position.tableau[move.target]:
        base = card_with_place_note(position, target_pile[-1])
        return _("Move {card:the} onto {base:the}", card=card, base=base)
    return _("Move {card:the} to an empty pile", card=card)


def move_instructions(position: Position, moves: Sequence[Move]) -> list[str]:
    """An instruction for each of these moves, which are played one after another."""
    steps = []
    for move in moves:
        steps.append(move_instruction(position, move))
        position = apply(position, move)
    return steps


def brief_move_label(position: Position, move: Move) -> str:
    """The move as a short label, such as "7 of hearts onto the 8 of spades".

    The label names the target card instead of its pile, so that both cards can be drawn.
    """
    if move.uses_stock:
        return spoken_move(position, move)
    card = card_with_place_note(position, position.lifted(move)[0])
    goes_home = move.target == HOME
    target_pile = () if goes_home else position.tableau[move.target]
    base = card_with_place_note(position, target_pile[-1]) if target_pile else None
    return move_label_from_cards(card, base, goes_home)


def move_label_from_cards(card: Card, base: Card | None, goes_home: bool) -> str:
    """A short label for moving `card` home, onto `base`, or if that is None to an empty pile."""
    if goes_home:
        return _("{card} home", card=card)
    if base:
        return _("{card} onto {base:the}", card=card, base=base)
    return _("{card} to empty pile", card=card)


def spoken_move(position: Position, move: Move) -> str:
    """The move in brief, such as "7 of hearts to pile 3".

    This form is for a screen reader, whose user finds a pile most easily by its number.
    """
    if move.uses_stock:
        return _("Draw") if move == DRAW else _("Redeal")
    card = position.lifted(move)[0]
    if move.target == HOME:
        return _("{card} home", card=card)
    return _("{card} to pile {pile}", card=card, pile=move.target + 1)


def step_announcement(position: Position, step: Sequence[Move]) -> str:
    """What a screen reader says after a *step*: a move, and the automatic moves that followed it.

    A long step is given as a count, followed by only those moves that turned up a card.
    """
    is_long = len(step) > _MAX_MOVES_READ_IN_FULL
    sentences = []
    if is_long:
        sentences.append(plural("Played {count} move.", "Played {count} moves.", len(step)))
    for move in step:
        after = apply(position, move)
        if turns_a_card(position, move):
            sentences.append(f"{spoken_move(position, move)}.")
            sentences.append(_("Turned up {card:the}.", card=after.tableau[move.source][-1]))
        elif is_long:
            pass  # The count stands for this move.
        elif move == DRAW:
            sentences.append(_("Drew {card:the}.", card=after.waste[-1]))
        elif move == REDEAL:
            sentences.append(_("The waste is turned over."))
        else:
            sentences.append(f"{spoken_move(position, move)}.")
            if move.source == WASTE and after.waste and len(step) == 1:
                sentences.append(_("Waste: {card}.", card=after.waste[-1]))
        position = after
    return " ".join(sentences)
