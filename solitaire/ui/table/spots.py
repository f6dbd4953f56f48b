"""Places on the table, and the marks and arrows that point them out."""

from functools import lru_cache
from itertools import chain
from typing import Literal, NamedTuple

from solitaire.engine.cards import Card
from solitaire.engine.moves import HOME, STOCK, WASTE, Move
from solitaire.engine.position import Position
from solitaire.engine.rules import changes_nothing, legal_moves
from solitaire.play.assists import cards_that_may_need

# Each mark is one of three of the theme's colours, and each colour has one meaning.
Ink = Literal[
    "good",  # What the player can do.
    "bad",  # What went wrong.
    "spoken",  # The card in question: picked up, spoken of, or looked for.
]


class Spot(NamedTuple):
    """A place on the table: a card of a pile, counted from the bottom, or a foundation's number.

    In an empty pile, and on the stock, `depth` is 0.
    """

    place: int
    depth: int = 0


class Mark(NamedTuple):
    spot: Spot
    ink: Ink
    strong: bool = True


class Highlight(NamedTuple):
    """A card that a text names. It is marked wherever it lies, and brought into view."""

    card: Card
    ink: Ink = "spoken"
    even_face_down: bool = False  # Whether it is marked even face down, which tells where it lies.


class Arrow(NamedTuple):
    move: Move
    ink: Ink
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


def _card_moves(position: Position) -> list[Move]:
    return [move for move in legal_moves(position) if not move.uses_stock]


@lru_cache(maxsize=1)
def marks_of_held_card(position: Position, held: Spot, selected: bool) -> tuple[Mark, ...]:
    ends = (ends_of(position, move) for move in _card_moves(position))
    marks = [Mark(end, "good") for start, end in ends if start == held]
    if selected:
        depths = range(held.depth, len(position.pile(held.place)))
        marks += [Mark(Spot(held.place, depth), "spoken") for depth in depths]
    return tuple(marks)


@lru_cache(maxsize=1)
def marks_of_pointed_card(position: Position, pointed: Spot) -> tuple[Mark, ...]:
    """Where it can go. With so many cards as two decks have, also what can come to it."""
    marks = []
    for move in _card_moves(position):
        start, end = ends_of(position, move)
        if changes_nothing(position, move):
            continue
        if start == pointed:
            marks.append(Mark(end, "good"))
        elif end == pointed and move.target != HOME and position.variant.decks > 1:
            marks.append(Mark(start, "spoken"))
    return tuple(marks)


def highlights_of_next_cards_home(
    position: Position, pointed: Spot | None
) -> tuple[Highlight, ...]:
    """With two decks, the cards that the foundation there takes next, if they have been seen."""
    if not (pointed and pointed.place == HOME and position.variant.decks > 1):
        return ()
    suit = position.variant.foundation_suits[pointed.depth]
    wanted = len(position.foundations[pointed.depth]) + 1, suit
    not_home = (*position.stock, *position.waste, *chain(*position.tableau))
    found = {card for card in not_home if card.face == wanted}
    return tuple(map(Highlight, sorted(found.difference(position.unseen_cards))))


@lru_cache(maxsize=1)
def highlights_of_cards_needing(position: Position, pointed: Spot | None) -> tuple[Highlight, ...]:
    """If the card there can go home, the cards that may still need it as a place."""
    if (
        not pointed
        or pointed.place in (STOCK, HOME)
        or pointed != top_spot(position, pointed.place)
    ):
        return ()
    card = card_at(position, pointed)
    if card is None or position.foundation_for(card) is None:
        return ()
    return tuple(map(Highlight, cards_that_may_need(position, card)))
