"""Places on the table, and the marks and arrows that point them out."""

from functools import lru_cache
from typing import NamedTuple

from solitaire.engine.cards import Card
from solitaire.engine.moves import HOME, STOCK, WASTE, Move
from solitaire.engine.position import Position
from solitaire.engine.rules import legal_moves
from solitaire.play.assists import related_cards


class Spot(NamedTuple):
    """A place on the table: a card of a pile, counted from the bottom, or a foundation's number.

    In an empty pile, and on the stock, `depth` is 0.
    """

    place: int
    depth: int = 0


class Mark(NamedTuple):
    spot: Spot
    ink: str  # The name of one of the theme's colours.
    strong: bool = True


class Highlight(NamedTuple):
    """A card that a text names. It is marked wherever it lies, and brought into view."""

    card: Card
    ink: str = "related"
    peeks: bool = False  # Whether it is marked even face down, which tells where it lies.


class Arrow(NamedTuple):
    move: Move
    ink: str
    only_card: bool = False  # Whether it marks the card, and keeps back where that goes.


def top_spot(position: Position, place: int) -> Spot:
    """The uncovered card of a pile or of the waste."""
    return Spot(place, max(0, len(position.pile(place)) - 1))


def card_at(position: Position, spot: Spot) -> Card | None:
    """The face-up card there, if there is one."""
    if spot.place == STOCK:
        return None
    if spot.place == HOME:
        return next(reversed(position.foundations[spot.depth]), None)
    hidden = 0 if spot.place == WASTE else position.face_down[spot.place]
    pile = position.pile(spot.place)
    return pile[spot.depth] if hidden <= spot.depth < len(pile) else None


def ends_of(position: Position, move: Move) -> tuple[Spot, Spot]:
    """The grabbed card of a move, and where it lands."""
    if move.source == STOCK:
        return Spot(STOCK), top_spot(position, WASTE)
    if move.target == STOCK:
        return top_spot(position, WASTE), Spot(STOCK)
    start = Spot(move.source, len(position.pile(move.source)) - move.cards)
    if move.target == HOME:
        return start, Spot(HOME, position.foundation_for(position.lifted(move)[0]) or 0)
    return start, top_spot(position, move.target)


def marks_of_arrows(position: Position, arrows: tuple[Arrow, ...]) -> list[Mark]:
    marks = []
    for move, ink, only_card in arrows:
        start, end = ends_of(position, move)
        marks.append(Mark(start, ink))
        if not (move.uses_stock or only_card):
            marks.append(Mark(end, ink, strong=False))
    return sorted(marks, key=lambda mark: mark.strong)  # Of two on one card, the last shows.


@lru_cache(maxsize=1)
def marks_of_last_move(position: Position, card: Card | None) -> tuple[Mark, ...]:
    homes = (Spot(HOME, slot) for slot in range(len(position.foundations)))
    in_piles = (
        Spot(place, depth)
        for place, pile in enumerate(position.tableau)
        for depth in range(len(pile))
    )
    spots = (top_spot(position, WASTE), *homes, *in_piles) if card else ()
    return tuple(Mark(spot, "last") for spot in spots if card_at(position, spot) == card)


@lru_cache(maxsize=1)
def marks_of_held_card(position: Position, held: Spot, selected: bool) -> tuple[Mark, ...]:
    moves = (move for move in legal_moves(position) if not move.uses_stock)
    ends = (ends_of(position, move) for move in moves)
    marks = [Mark(end, "good") for start, end in ends if start == held]
    if selected:
        depths = range(held.depth, len(position.pile(held.place)))
        marks += [Mark(Spot(held.place, depth), "accent") for depth in depths]
    return tuple(marks)


@lru_cache(maxsize=1)
def marks_of_pointed_card(position: Position, pointed: Spot) -> tuple[Mark, ...]:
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
