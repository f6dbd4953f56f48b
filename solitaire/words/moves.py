"""Moves in words: as something to do, and as something that has happened."""

from collections.abc import Sequence

from solitaire.engine.cards import Card
from solitaire.engine.moves import DRAW, HOME, REDEAL, STOCK, WASTE, Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply, turns_a_card
from solitaire.words.language import _, card_with_note, plural


def told_apart(position: Position, card: Card) -> Card:
    """With its place, if it is hidden in the waste or the stock, or if its twin is in view too."""
    heaps = {
        place: pile[position.face_down[place] :] for place, pile in enumerate(position.tableau)
    }
    heaps |= {WASTE: position.waste, STOCK: position.stock[::-1] if position.stock_is_known else ()}
    places = {each: at for at, heap in heaps.items() for each in heap if each.face == card.face}

    def is_in_view(each: Card) -> bool:
        return places[each] >= 0 or each in position.waste[-1:]

    if is_in_view(card) and sum(map(is_in_view, places)) < 2:
        return card
    place = places[card]
    names = {WASTE: _("in the waste"), STOCK: _("in the stock")}
    where = names.get(place) or _("in pile {pile}", pile=place + 1)
    if list(places.values()).count(place) > 1:
        above = heaps[place][::-1].index(card)
        depth = plural("under {count} card", "under {count} cards", above)
        where += f", {depth if above else _('uncovered')}"
    return card_with_note(card, where)


def instruction(position: Position, move: Move) -> str:
    """In the imperative, with no full stop."""
    if move.uses_stock:
        return _("Draw from the stock") if move == DRAW else _("Turn the waste over")
    card = told_apart(position, position.lifted(move)[0])
    if move.target == HOME:
        return _("Send {card:the} home", card=card)
    if base := position.tableau[move.target]:
        return _("Move {card:the} onto {base:the}", card=card, base=told_apart(position, base[-1]))
    return _("Move {card:the} to an empty pile", card=card)


def move_instructions(position: Position, moves: Sequence[Move]) -> list[str]:
    steps = []
    for move in moves:
        steps.append(instruction(position, move))
        position = apply(position, move)
    return steps


def brief_form(position: Position, move: Move) -> str:
    """For a label. It names cards and no pile, so that it can be drawn."""
    if move.uses_stock:
        return spoken_move(position, move)
    card = told_apart(position, position.lifted(move)[0])
    pile = () if move.target == HOME else position.tableau[move.target]
    return move_label_from_cards(
        card, told_apart(position, pile[-1]) if pile else None, move.target == HOME
    )


def move_label_from_cards(card: Card, base: Card | None, goes_home: bool) -> str:
    if goes_home:
        return _("{card} home", card=card)
    if base:
        return _("{card} onto {base:the}", card=card, base=base)
    return _("{card} to empty pile", card=card)


def spoken_move(position: Position, move: Move) -> str:
    """For a screen reader, to which a pile's number says most."""
    if move.uses_stock:
        return _("Draw") if move == DRAW else _("Redeal")
    card = position.lifted(move)[0]
    if move.target == HOME:
        return _("{card} home", card=card)
    return _("{card} to pile {pile}", card=card, pile=move.target + 1)


def account(position: Position, step: Sequence[Move]) -> str:
    """What a step did, for someone who cannot see it."""
    brief = len(step) > 4
    said = [plural("Played {count} move.", "Played {count} moves.", len(step))] * brief
    for move in step:
        after = apply(position, move)
        if brief and not turns_a_card(position, move):
            pass
        elif move == DRAW:
            said.append(_("Drew {card:the}.", card=after.waste[-1]))
        elif move == REDEAL:
            said.append(_("The waste is turned over."))
        else:
            said.append(f"{spoken_move(position, move)}.")
            if turns_a_card(position, move):
                said.append(_("Turned up {card:the}.", card=after.tableau[move.source][-1]))
            elif move.source == WASTE and after.waste and len(step) == 1:
                said.append(_("Waste: {card}.", card=after.waste[-1]))
        position = after
    return " ".join(said)
