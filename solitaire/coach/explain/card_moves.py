"""A plan told in cards, with each copy known by where it lay before the plan."""

from collections.abc import Iterator
from typing import NamedTuple

from solitaire.coach.why import UNSEEN, Named, Reason, Why
from solitaire.core.cards import buries, card_of, rank_of
from solitaire.core.view import Moves, View
from solitaire.engine.moves import HOME, STOCK, WASTE, Move


class Copy(NamedTuple):
    code: int
    place: int  # A pile, WASTE, STOCK or UNSEEN.
    depth: int = 0


class CardMove(NamedTuple):
    move: Move
    carried: tuple[Copy, ...]
    left: Copy | None  # The card in view that they lay on.
    pile: tuple[Copy, ...]  # The cards in view that they land on.
    turns: bool

    @property
    def card(self) -> Copy:
        return self.carried[0]

    @property
    def base(self) -> Copy | None:
        return self.pile[-1] if self.pile else None

    @property
    def goes_home(self) -> bool:
        return self.move.target == HOME

    @property
    def empties(self) -> bool:
        return self.move.source >= 0 and not self.left and not self.turns

    @property
    def fills_space(self) -> bool:
        return self.move.target >= 0 and not self.pile


def copies_at(view: View, place: int) -> list[Copy]:
    cards = view.known_stock if place == STOCK else view.cards_at(place)
    return [Copy(code, place, depth) for depth, code in enumerate(cards)]


def card_moves(view: View, moves: Moves) -> list[CardMove]:
    """The moves up to the first draw or redeal, or up to and with the first that turns a card."""
    done: list[CardMove] = []
    heaps = {place: copies_at(view, place) for place in (WASTE, *range(len(view.piles)))}
    for move in moves:
        if move.uses_stock or (done and done[-1].turns):
            break
        source, target = heaps[move.source], heaps.get(move.target, [])
        carried = tuple(source[-move.cards :])
        del source[-move.cards :]
        left = source[-1] if source else None
        done.append(CardMove(move, carried, left, tuple(target), view.shows_a_card(move)))
        target += carried
        view = view.after(move)
    return done


def needing(view: View, base: Copy, besides: Copy | None = None) -> Iterator[Copy]:
    """The cards that could land on `base`, lie on no such card yet, and cannot go home yet."""
    children = view.pack.children
    cards = copies_at(view, WASTE)[::-1] + copies_at(view, STOCK)
    cards += (Copy(code, UNSEEN) for code in view.unseen())
    for place, pile in enumerate(view.piles):
        for copy in copies_at(view, place):
            if not copy.depth or copy.code not in children[pile[copy.depth - 1]]:
                cards.append(copy)
    for copy in cards:
        if copy.code in children[base.code] and copy != besides:
            # The last of its copies to go home still has to wait for a foundation.
            waiting = view.copies_home(copy.code - 1) < view.variant.decks
            if waiting and not (copy.place == base.place >= 0 and copy.depth < base.depth):
                yield copy


def pile_movers(view: View, base: Copy) -> list[Copy]:
    """Each pile's lowest face-up card that fits on `base`, the deepest pile's first."""
    lowest = (Copy(pile[0], place) for place, pile in enumerate(view.piles) if pile)
    fitting = [
        c for c in lowest if c.code in view.pack.children[base.code] and c.place != base.place
    ]
    return sorted(fitting, key=lambda card: -view.hidden[card.place])


def burial(upper: tuple[Copy, ...], lower: tuple[Copy, ...]) -> tuple[Copy, Copy] | None:
    """A card of `upper`, and the lowest card of its suit in `lower` that has to go home first."""
    pairs = [(a, b) for a in upper for b in lower if buries(a.code, b.code)]
    return min(pairs, key=lambda pair: (rank_of(pair[1].code), -pair[0].code), default=None)


def reason(
    view: View,
    why: Why,
    card: Copy | None = None,
    other: Copy | None = None,
    pile: int | None = None,
) -> Reason:
    return Reason(why, card and _named(view, card), other and _named(view, other), pile)


def without_second_place(link: Reason) -> Reason:
    """For a link whose second card an earlier link has named, and said where it lies."""
    return link._replace(other=link.other and link.other._replace(needs_place=False))


def chained(*links: Reason | None) -> Reason:
    first, *rest = filter(None, links)
    return first._replace(then=chained(*rest)) if rest else first


def _named(view: View, copy: Copy) -> Named:
    """Its place is given if it has a twin in play, or if it is out of sight."""
    has_twin = view.variant.decks - view.copies_home(copy.code) > 1
    in_sight = copy.place >= 0 or (copy.place == WASTE and copy.depth == len(view.waste) - 1)
    return Named(card_of(copy.code), copy.place, copy.depth, has_twin or not in_sight)
