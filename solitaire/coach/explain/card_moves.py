"""Describes the moves of a plan by the cards that they involve, and not by pile numbers.

Each card is identified by where it lay before the plan. That tells the two copies of a card in a
two-deck game apart, and lets a move be recognised in another plan that reaches it differently.

A *view* is the part of a position that the player can see. A *base* is a card that another card
lands on. A card goes *home* when it goes to a foundation. A *plan* is the moves up to and including
the next one that reveals a card.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from solitaire.coach.statements import UNSEEN, NamedCard, Statement, StatementKind
from solitaire.core.cards import buries, card_of, rank_of
from solitaire.core.view import Moves, View
from solitaire.engine.moves import DRAW, HOME, STOCK, WASTE, Move
from solitaire.engine.variants import Lift

# After a redeal the stock's order is known. A plan is followed through at most this many such
# draws.
MAX_KNOWN_DRAWS = 3


class CardCopy(NamedTuple):
    """One physical card, identified by where it lay before the plan."""

    code: int  # Its suit and rank, as the number 16 * suit + rank.
    place: int  # The index of a pile, or WASTE, STOCK or UNSEEN.
    depth: int = 0  # Its index among the seen cards there: from the bottom, or from the next draw.


class CardMove(NamedTuple):
    """A move together with the cards that it involves. Each tuple has its bottom card first."""

    move: Move
    carried: tuple[CardCopy, ...]  # The cards that move.
    left_behind: tuple[CardCopy, ...]  # The visible cards that they lay on.
    target_cards: tuple[CardCopy, ...]  # The visible cards that they land on.
    turns_a_card: bool  # Whether the move turns up a face-down card.

    @property
    def card(self) -> CardCopy:
        """The card by which the carried cards are picked up."""
        return self.carried[0]

    @property
    def uncovered(self) -> CardCopy | None:
        """The face-up card that the move uncovers, if any."""
        return self.left_behind[-1] if self.left_behind else None

    @property
    def base(self) -> CardCopy | None:
        """The card that the carried cards land on. None for a foundation or an empty pile."""
        return self.target_cards[-1] if self.target_cards else None

    @property
    def is_draw(self) -> bool:
        return self.move == DRAW

    @property
    def goes_home(self) -> bool:
        return self.move.target == HOME

    @property
    def empties_a_pile(self) -> bool:
        return self.move.source >= 0 and not self.left_behind and not self.turns_a_card

    @property
    def fills_space(self) -> bool:
        """Whether the cards go into an empty pile."""
        return self.move.target >= 0 and not self.target_cards


def copies_at(view: View, place: int) -> list[CardCopy]:
    """Return the visible cards of a pile or the waste, bottom first, or those of the stock.

    The stock's cards are listed only once their order is known, with the next draw first.
    """
    cards = view.known_stock if place == STOCK else view.cards_at(place)
    return [CardCopy(code, place, depth) for depth, code in enumerate(cards)]


class TrackedTable:
    """A view to play moves on, which keeps track of which copy of a card is which."""

    def __init__(self, view: View) -> None:
        self.view = view
        # The cards now in each pile, the waste and the stock, bottom first.
        self._heaps = {place: copies_at(view, place) for place in (WASTE, *range(len(view.piles)))}
        self._heaps[STOCK] = copies_at(view, STOCK)[::-1]  # The next draw lies last, as on a pile.

    def play(self, move: Move) -> CardMove:
        """Play and describe a legal move, other than a redeal or the draw of an unseen card."""
        source, target = self._heaps[move.source], self._heaps.get(move.target, [])
        carried = tuple(source[-move.cards :])
        turns_a_card = self.view.shows_a_card(move)
        del source[-move.cards :]
        done = CardMove(move, carried, tuple(source), tuple(target), turns_a_card)
        target += carried
        self.view = self.view.after(move)
        return done

    def move_like(self, wanted: CardMove) -> Move | None:
        """Return the legal move that takes `wanted`'s card to the same destination, or None."""
        view, heaps = self.view, self._heaps
        source = next((place for place, heap in heaps.items() if wanted.card in heap), None)
        if source is None or view.turning_pile is not None:
            return None  # The card is gone, or play cannot go on until an unseen card is turned up.
        if (source == STOCK) != wanted.is_draw:
            return None  # A card in the stock can only be drawn, and no other card can be.
        count = len(heaps[source]) - heaps[source].index(wanted.card)
        if count > 1 and (source < 0 or wanted.goes_home or not self._can_lift(source, count)):
            return None
        if wanted.is_draw:
            return DRAW
        if wanted.goes_home:
            return Move(source, HOME) if wanted.card.code in view.ready else None
        top = [wanted.base] if wanted.base else []  # An empty list matches an empty pile.
        places = (place for place in range(len(view.piles)) if heaps[place][-1:] == top)
        target = next((place for place in places if place != source), None)
        return None if target is None else Move(source, target, count)

    def _can_lift(self, pile: int, count: int) -> bool:
        """Whether the rules allow the pile's top `count` cards to move together."""
        codes, children = self.view.piles[pile][-count:], self.view.pack.children
        is_run = all(upper in children[lower] for lower, upper in pairwise(codes))
        return is_run or self.view.variant.lift is Lift.ANY


def card_moves(view: View, moves: Moves) -> list[CardMove]:
    """Describe the moves, as far as their cards can be foreseen.

    The list stops before a redeal, before the draw of an unseen card, before a draw beyond
    `MAX_KNOWN_DRAWS`, and after a move that turns up a card.
    """
    table = TrackedTable(view)
    described: list[CardMove] = []
    draws = 0
    for move in moves:
        if move.uses_stock:
            draws += 1
            if move != DRAW or not table.view.known_stock or draws > MAX_KNOWN_DRAWS:
                break
        described.append(table.play(move))
        if described[-1].turns_a_card:
            break
    return described


def replayed(table: TrackedTable, wanted: Sequence[CardMove]) -> list[CardMove] | None:
    """Play the same cards to the same destinations on `table`. None if that cannot be done."""
    done = []
    for each in wanted:
        move = table.move_like(each)
        if move is None:
            return None
        done.append(table.play(move))
    return done


def cards_needing(
    view: View, base: CardCopy, besides: CardCopy | None = None
) -> Iterator[CardCopy]:
    """Yield the cards, other than `besides`, that may need `base` to land on.

    Such a card fits on `base`, lies neither on a card that it fits on nor under `base` in its pile,
    and may have to wait before it can go home. It may be an unseen card.
    """
    children = view.pack.children  # For each card, the cards that can land on it.
    without_base = copies_at(view, WASTE)[::-1] + copies_at(view, STOCK)
    for place, pile in enumerate(view.piles):
        for copy in copies_at(view, place):
            if not copy.depth or copy.code not in children[pile[copy.depth - 1]]:
                without_base.append(copy)
    without_base += (CardCopy(code, UNSEEN) for code in view.unseen())
    for copy in without_base:
        if copy.code in children[base.code] and copy != besides:
            # Until every copy of the next lower card (code - 1) is home, a copy of this card must
            # wait.
            must_wait = view.copies_home(copy.code - 1) < view.variant.decks
            lies_under_base = (
                base.place >= 0 and copy.place == base.place and copy.depth < base.depth
            )
            if must_wait and not lies_under_base:
                yield copy


def worst_burial(
    upper: tuple[CardCopy, ...], lower: tuple[CardCopy, ...]
) -> tuple[CardCopy, CardCopy] | None:
    """Return a card of `upper` and a card of `lower` that it buries, or None if there is none.

    A card *buries* a lower card of its suit, which has to go home before it. Of several such pairs,
    this takes the one with the lowest buried card, and then the highest card over it.
    """
    pairs = [(a, b) for a in upper for b in lower if buries(a.code, b.code)]
    return min(pairs, key=lambda pair: (rank_of(pair[1].code), -pair[0].code), default=None)


def statement(
    kind: StatementKind,
    card: CardCopy | None = None,
    other: CardCopy | None = None,
    move: Move | None = None,
) -> Statement:
    """Build one sentence of a reason, turning each `CardCopy` into a `NamedCard`."""

    def named(copy: CardCopy | None) -> NamedCard | None:
        if copy is None:
            return None
        return NamedCard(card_of(copy.code), copy.place, copy.depth)

    return Statement(kind, named(card), named(other), move)
