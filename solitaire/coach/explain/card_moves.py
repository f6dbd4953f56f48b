"""A plan told in cards, with each copy known by where it lay before the plan."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from solitaire.coach.why import UNSEEN, NamedCard, Statement, Why
from solitaire.core.cards import buries, card_of, rank_of
from solitaire.core.view import Moves, View
from solitaire.engine.moves import DRAW, HOME, STOCK, WASTE, Move
from solitaire.engine.variants import Lift

# A plan is followed through so many draws of a stock whose order is known.
MAX_KNOWN_DRAWS = 3


class CardCopy(NamedTuple):
    code: int
    place: int  # A pile, WASTE, STOCK or UNSEEN.
    depth: int = 0


class CardMove(NamedTuple):
    move: Move
    carried: tuple[CardCopy, ...]
    left_behind: tuple[CardCopy, ...]  # The cards in view that they lay on.
    target_cards: tuple[CardCopy, ...]  # The cards in view that they land on.
    turns_a_card: bool

    @property
    def card(self) -> CardCopy:
        return self.carried[0]

    @property
    def uncovered(self) -> CardCopy | None:
        return self.left_behind[-1] if self.left_behind else None

    @property
    def base(self) -> CardCopy | None:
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
        return self.move.target >= 0 and not self.target_cards


def copies_at(view: View, place: int) -> list[CardCopy]:
    cards = view.known_stock if place == STOCK else view.cards_at(place)
    return [CardCopy(code, place, depth) for depth, code in enumerate(cards)]


class TrackedTable:
    """A view that moves are played on, and that remembers which copy of a card is which."""

    def __init__(self, view: View) -> None:
        self.view = view
        self._heaps = {place: copies_at(view, place) for place in (WASTE, *range(len(view.piles)))}
        self._heaps[STOCK] = copies_at(view, STOCK)[::-1]  # The next draw lies last, as on a pile.

    def play(self, move: Move) -> CardMove:
        """A legal move. It must not be a redeal, or the draw of an unseen card."""
        source, target = self._heaps[move.source], self._heaps.get(move.target, [])
        carried, turns = tuple(source[-move.cards :]), self.view.shows_a_card(move)
        del source[-move.cards :]
        done = CardMove(move, carried, tuple(source), tuple(target), turns)
        target += carried
        self.view = self.view.after(move)
        return done

    def move_like(self, wanted: CardMove) -> Move | None:
        """The legal move that takes the same card to the same place, if there is one."""
        view, heaps = self.view, self._heaps
        source = next((place for place, heap in heaps.items() if wanted.card in heap), None)
        if source is None or view.turning_pile is not None or (source == STOCK) != wanted.is_draw:
            return None
        count = len(heaps[source]) - heaps[source].index(wanted.card)
        if count > 1 and (source < 0 or wanted.goes_home or not self._can_lift(source, count)):
            return None
        if wanted.is_draw:
            return DRAW
        if wanted.goes_home:
            return Move(source, HOME) if wanted.card.code in view.ready else None
        top = [wanted.base] if wanted.base else []
        places = (place for place in range(len(view.piles)) if heaps[place][-1:] == top)
        target = next((place for place in places if place != source), None)
        return None if target is None else Move(source, target, count)

    def _can_lift(self, pile: int, count: int) -> bool:
        codes, children = self.view.piles[pile][-count:], self.view.pack.children
        is_run = all(upper in children[lower] for lower, upper in pairwise(codes))
        return is_run or self.view.variant.lift is Lift.ANY


def card_moves(view: View, moves: Moves) -> list[CardMove]:
    """As far as they can be foreseen: up to a redeal or an unseen draw, or with a turned card."""
    table, done, draws = TrackedTable(view), list[CardMove](), 0
    for move in moves:
        draws += move.uses_stock
        is_known_draw = move == DRAW and bool(table.view.known_stock) and draws <= MAX_KNOWN_DRAWS
        if (move.uses_stock and not is_known_draw) or (done and done[-1].turns_a_card):
            break
        done.append(table.play(move))
    return done


def replayed(table: TrackedTable, wanted: Sequence[CardMove]) -> list[CardMove] | None:
    """The same cards to the same places, played on that table. None if that cannot be done."""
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
    """The cards that could land on `base`, lie on no such card yet, and cannot go home yet."""
    children = view.pack.children
    cards = copies_at(view, WASTE)[::-1] + copies_at(view, STOCK)
    for place, pile in enumerate(view.piles):
        for copy in copies_at(view, place):
            if not copy.depth or copy.code not in children[pile[copy.depth - 1]]:
                cards.append(copy)
    cards += (CardCopy(code, UNSEEN) for code in view.unseen())
    for copy in cards:
        if copy.code in children[base.code] and copy != besides:
            # The last of its copies to go home still has to wait for a foundation.
            waiting = view.copies_home(copy.code - 1) < view.variant.decks
            if waiting and not (copy.place == base.place >= 0 and copy.depth < base.depth):
                yield copy


def worst_burial(
    upper: tuple[CardCopy, ...], lower: tuple[CardCopy, ...]
) -> tuple[CardCopy, CardCopy] | None:
    """A card of `upper`, and the lowest card of its suit in `lower` that has to go home first."""
    pairs = [(a, b) for a in upper for b in lower if buries(a.code, b.code)]
    return min(pairs, key=lambda pair: (rank_of(pair[1].code), -pair[0].code), default=None)


def statement(
    why: Why, card: CardCopy | None = None, other: CardCopy | None = None, move: Move | None = None
) -> Statement:
    def named(copy: CardCopy | None) -> NamedCard | None:
        return copy and NamedCard(card_of(copy.code), copy.place, copy.depth)

    return Statement(why, named(card), named(other), move)
