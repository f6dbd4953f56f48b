"""Addresses of cards on the table, and the marks, highlights and arrows that point cards out.

A *place* is the number of a tableau pile, or STOCK, WASTE or HOME (the foundations), which are
negative. A card *goes home* when it moves to a foundation.
"""

from functools import lru_cache
from itertools import chain
from typing import Literal, NamedTuple

from solitaire.engine.cards import Card
from solitaire.engine.moves import HOME, STOCK, WASTE, Move
from solitaire.engine.position import Position
from solitaire.engine.rules import changes_nothing, legal_moves
from solitaire.play.assists import cards_that_may_need

# The name of the theme's colour for a mark, a highlight or an arrow. Each has one meaning.
Ink = Literal[
    "good",  # What the player can do.
    "bad",  # What went wrong.
    "spoken",  # The card in question: picked up, spoken of, or looked for.
]


class Spot(NamedTuple):
    """The address of a card, or of an empty place, on the table.

    In a pile or the waste, `depth` is 0 for the most deeply buried card. With HOME, it is the
    foundation's number. In an empty pile, and on the stock, it is 0.
    """

    place: int
    depth: int = 0


class Mark(NamedTuple):
    """A coloured outline on whatever lies at a spot."""

    spot: Spot
    ink: Ink
    strong: bool = True  # Whether the outline is thick and glows.


class Highlight(NamedTuple):
    """A coloured outline on a card that is spoken of or looked for, wherever it lies.

    If the stock or the waste hides the card, it is brought into view, unless that would tell the
    player where an unseen card lies. A card that stays face down gets no outline.
    """

    card: Card
    ink: Ink = "spoken"


class Arrow(NamedTuple):
    """An arrow that shows a move, with a mark at each end. A draw or redeal marks only its tail."""

    move: Move
    ink: Ink
    hides_target: bool = False  # Whether to mark only the card, with no arrow to its target.


def top_spot(position: Position, place: int) -> Spot:
    """The spot of the uncovered card of a pile or the waste, or of the place if it is empty."""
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
    """The spot of the card that a move picks up, and the spot on which it puts that card.

    A draw runs from the stock to the waste's top card, and a redeal the other way.
    """
    if move.source == STOCK:
        return Spot(STOCK), top_spot(position, WASTE)
    if move.target == STOCK:
        return top_spot(position, WASTE), Spot(STOCK)
    start = Spot(move.source, len(position.pile(move.source)) - move.cards)
    if move.target == HOME:
        return start, Spot(HOME, position.foundation_for(position.lifted(move)[0]) or 0)
    return start, top_spot(position, move.target)


def marks_of_arrows(position: Position, arrows: tuple[Arrow, ...]) -> list[Mark]:
    """A strong mark at each arrow's tail, and a weak one on a pile or foundation at its head."""
    marks = []
    for move, ink, hides_target in arrows:
        start, end = ends_of(position, move)
        marks.append(Mark(start, ink))
        if not (move.uses_stock or hides_target):
            marks.append(Mark(end, ink, strong=False))
    # Of two marks on one card only the later shows, so the strong ones go last.
    return sorted(marks, key=lambda mark: mark.strong)


def _card_moves(position: Position) -> list[Move]:
    """The legal moves, without the draw and the redeal."""
    return [move for move in legal_moves(position) if not move.uses_stock]


@lru_cache(maxsize=1)
def marks_of_held_card(position: Position, held: Spot, selected: bool) -> tuple[Mark, ...]:
    """Marks where the held cards can go, and the cards too if `selected`, not dragged."""
    ends = (ends_of(position, move) for move in _card_moves(position))
    marks = [Mark(end, "good") for start, end in ends if start == held]
    if selected:
        depths = range(held.depth, len(position.pile(held.place)))
        marks += [Mark(Spot(held.place, depth), "spoken") for depth in depths]
    return tuple(marks)


@lru_cache(maxsize=1)
def marks_of_pointed_card(position: Position, pointed: Spot) -> tuple[Mark, ...]:
    """Marks where the card that is pointed at can go, leaving out moves that change nothing.

    With two decks, where cards are harder to find, it also marks the cards that can come to it.
    """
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
    """The cards that the foundation at `pointed` takes next, if the player has seen them.

    The result is empty in a game with one deck, and if `pointed` is not a foundation.
    """
    if not (pointed and pointed.place == HOME and position.variant.decks > 1):
        return ()
    suit = position.variant.foundation_suits[pointed.depth]
    next_rank = len(position.foundations[pointed.depth]) + 1
    not_home = (*position.stock, *position.waste, *chain(*position.tableau))
    found = {card for card in not_home if card.face == (next_rank, suit)}
    return tuple(map(Highlight, sorted(found.difference(position.unseen_cards))))


@lru_cache(maxsize=1)
def highlights_of_cards_needing(position: Position, pointed: Spot | None) -> tuple[Highlight, ...]:
    """The cards, of those seen, that may still need to be put on the card at `pointed`.

    The result is empty unless that card is uncovered and could go home now.
    """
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
