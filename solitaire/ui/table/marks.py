"""Which cards are outlined: the places for a held card, and a pointed card's relations."""

from functools import lru_cache

from solitaire.engine.moves import WASTE
from solitaire.engine.position import Position
from solitaire.engine.rules import legal_moves
from solitaire.play.assists import related_cards
from solitaire.ui.table.spots import Arrow, Mark, Spot, card_at, ends_of


def of_arrows(position: Position, arrows: tuple[Arrow, ...]) -> list[Mark]:
    marks = []
    for move, ink in arrows:
        start, end = ends_of(position, move)
        marks.append(Mark(start, ink))
        if not move.uses_stock:
            marks.append(Mark(end, ink, strong=False))
    return marks


@lru_cache(maxsize=1)
def of_held_card(position: Position, held: Spot, selected: bool) -> tuple[Mark, ...]:
    moves = (move for move in legal_moves(position) if not move.uses_stock)
    ends = (ends_of(position, move) for move in moves)
    marks = [Mark(end, "good") for start, end in ends if start == held]
    if selected:
        depths = range(held.depth, len(position.pile(held.place)))
        marks += [Mark(Spot(held.place, depth), "accent") for depth in depths]
    return tuple(marks)


@lru_cache(maxsize=1)
def of_pointed_card(position: Position, pointed: Spot) -> tuple[Mark, ...]:
    card = card_at(position, pointed)
    if card is None:
        return ()
    bases, next_in_suit = related_cards(position, card)
    marks = [Mark(pointed, "accent", strong=False)]
    for place in (WASTE, *range(position.variant.piles)):
        for depth, other in enumerate(position.pile(place)):
            if other in bases:
                marks.append(Mark(Spot(place, depth), "related"))
            elif other in next_in_suit:
                marks.append(Mark(Spot(place, depth), "kindred", strong=False))
    return tuple(marks)
