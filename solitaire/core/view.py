"""A *view*: the part of a position that the player can see, in the form that the C core uses.

The coach works on views, so it cannot peek: a view cannot hold the place of an *unseen* card, one
that is face down or in the stock before any redeal. An *arrangement* says where those lie. It lists
the face-down cards pile by pile, bottom first, and then the stock from its last card to the next
draw.

A card here is its code, `16 * suit + rank`, and a row of cards is `bytes`. A *plan* is the moves up
to and including the next one that reveals a card, and its *end* is the view just before that card
is seen. `searches.Plan` lists the other ways in which a plan may end. A *slide* takes cards from
one card on which they fit to another pile. A move's source or target is negative if it is not a
pile.
"""

import struct
from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import accumulate, chain, islice, pairwise
from typing import Any

from solitaire.core.cards import SUIT_CODES, code_of, codes_in, pack_of
from solitaire.core.errors import ImpossiblePositionError
from solitaire.core.library import ffi, lib, rules_of
from solitaire.engine.cards import SUITS, Card
from solitaire.engine.moves import DRAW, REDEAL, WASTE, Move
from solitaire.engine.position import Position
from solitaire.engine.variants import Variant

Moves = tuple[Move, ...]

_codes_in = lru_cache(maxsize=1024)(codes_in)


def moves_in(array: Any, count: int) -> Moves:
    """The first `count` moves of a C array of `Move`."""
    data = ffi.buffer(array, count * ffi.sizeof("Move"))
    return tuple(map(Move._make, struct.iter_unpack("3b", data)))


class View:
    """What the player can see of a position. It is a frozen value, and can be a dictionary's key.

    `struct` is the C view and `rules` the C rules, for calls to the core. `pack` says which cards
    fit together.
    """

    def __init__(self, variant: Variant, fields: Any) -> None:
        """`fields` is a C `View` to copy, or a dict of its fields. Most callers want `view_of`."""
        self.variant = variant
        self.rules = rules_of(variant)
        self.pack = pack_of(variant)
        self.struct = ffi.new("View *", fields)
        self._bytes = ffi.buffer(self.struct)[:]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, View):
            return NotImplemented
        return self._bytes == other._bytes and self.variant == other.variant

    def __hash__(self) -> int:
        return hash(self._bytes)

    @cached_property
    def _heaps(self) -> tuple[bytes, ...]:
        """The seen cards of each pile, then of the waste, and then of the stock."""
        cards, starts = ffi.buffer(self.struct.cards)[:], ffi.buffer(self.struct.starts)[:]
        heap_count = self.variant.piles + 2
        return tuple(cards[start:end] for start, end in pairwise(starts[: heap_count + 1]))

    @property
    def piles(self) -> tuple[bytes, ...]:
        """Each pile's face-up cards, bottom first."""
        return self._heaps[:-2]

    @property
    def waste(self) -> bytes:
        """The waste's cards, with the playable one last."""
        return self._heaps[-2]

    @property
    def known_stock(self) -> bytes:
        """The stock's cards, the next draw first. Empty until a redeal has shown their order."""
        return self._heaps[-1]

    @cached_property
    def hidden(self) -> bytes:
        """How many face-down cards each pile has."""
        return bytes(ffi.buffer(self.struct.hidden, self.variant.piles))

    @property
    def unseen_stock(self) -> int:
        """How many cards of unknown order the stock has. It is 0 after a redeal."""
        return int(self.struct.unseen_stock)

    @property
    def redeals_left(self) -> int:
        return int(self.struct.redeals)

    @property
    def stock_size(self) -> int:
        return self.unseen_stock + len(self.known_stock)

    @property
    def unseen_count(self) -> int:
        """How many cards are face down, or in a stock of unknown order."""
        return sum(self.hidden) + self.unseen_stock

    @property
    def is_known(self) -> bool:
        """Whether every card's place is known: at most one card is unseen, or two equal ones."""
        return self.unseen_count <= self.variant.decks and len(set(self.unseen())) <= 1

    @property
    def won(self) -> bool:
        return not self.unseen_count and not any(self._heaps)

    @property
    def stock_move(self) -> Move | None:
        """The draw, or else the redeal; None if neither is left."""
        if self.stock_size:
            return DRAW
        return REDEAL if self.redeals_left and self.waste else None

    @property
    def turning_pile(self) -> int | None:
        """The pile whose face-down card is uncovered but not yet seen; None if there is none."""
        return next((n for n, pile in enumerate(self.piles) if not pile and self.hidden[n]), None)

    @cached_property
    def ready(self) -> frozenset[int]:
        """The cards that a foundation takes now, wherever they lie."""
        return _codes_in(lib.ready_cards(self.struct))

    @cached_property
    def safe(self) -> frozenset[int]:
        """The `ready` cards that nothing can need any more, so that playing one loses no win.

        `engine.rules.is_safe` has the same rule.
        """
        return _codes_in(lib.safe_cards(self.rules, self.struct))

    @property
    def transposition_key(self) -> int:
        """A hash that ignores the order of the piles.

        It tells apart only views that are reached from one view without a draw or a redeal.
        """
        return int(lib.view_key(self.rules, self.struct))

    def has_a_place(self, card: int) -> bool:
        """Whether some pile would take the card: on its top card, or because the pile is empty."""
        return bool(lib.cards_with_a_place(self.rules, self.struct) >> card & 1)

    def copies_home(self, card: int) -> int:
        """How many copies of the card are on the foundations.

        Rank 0 counts as being there, so that an Ace can follow it.
        """
        return sum(self.struct.home[copy] >> card & 1 for copy in range(self.variant.decks))

    def cards_at(self, source: int) -> bytes:
        """The face-up cards of a pile, or of the waste."""
        return self.waste if source == WASTE else self.piles[source]

    def grabbed(self, move: Move) -> int:
        """The bottom card of those that the move lifts: the one that has to fit where it lands."""
        return self.cards_at(move.source)[-move.cards]

    def shows_a_card(self, move: Move) -> bool:
        """Whether the move reveals an unseen card, by drawing it or by uncovering it."""
        if move == DRAW:
            return not self.known_stock
        if move.source < 0:
            return False
        return bool(self.hidden[move.source]) and move.cards == len(self.piles[move.source])

    def next_views(self) -> list["View"]:
        """The views that may follow the end of a plan, all equally likely.

        There is one for each unseen card that may turn up or be drawn. If no card is shown, there
        is only the view after the draw or the redeal, or none if neither is left.
        """
        if self.turning_pile is not None or self.unseen_stock:
            return [self.shown(card) for card in self.unseen()]
        return [self.after(self.stock_move)] if self.stock_move else []

    def unseen(self) -> bytes:
        """The unseen cards, sorted by suit and rank."""
        cards = ffi.new("uint8_t[]", lib.MAX_CARDS)
        return bytes(ffi.buffer(cards, lib.list_unseen(self.rules, self.struct, cards)))

    def after(self, *moves: Move) -> "View":
        """The view after these legal moves, but before a card that the last one uncovers is seen.

        No move may draw an unseen card: use `shown` for that.
        """
        changed = ffi.new("View *", self.struct[0])
        lib.play_moves(self.rules, changed, moves, len(moves))
        return View(self.variant, changed[0])

    def shown(self, card: int) -> "View":
        """The view if `card` turns up or, with no card uncovered, if it is drawn."""
        changed = ffi.new("View *", self.struct[0])
        lib.show_card(self.rules, changed, card)
        return View(self.variant, changed[0])

    def steps(self) -> list[Moves]:
        """Every *step* that is worth trying, apart from a draw or a redeal.

        A step is one move that is no slide, or a slide together with a move that needs it. Left out
        are moves to any empty pile but the first, and those of a whole pile to an empty one.
        """
        steps = ffi.new("Step[]", lib.MAX_STEPS)
        count = lib.list_steps(self.rules, self.struct, steps)
        return [moves_in(step.moves, step.length) for step in steps[0:count]]

    def after_step(self, step: Moves) -> "View":
        """The view after a step and each `safe_move` after it, until a card is to turn up."""
        changed = ffi.new("View *", self.struct[0])
        lib.play_step(self.rules, changed, ffi.new("Step *", (len(step), step)), ffi.NULL)
        return View(self.variant, changed[0])

    def moves_of_steps(self, steps: Iterable[Moves]) -> Moves:
        """Every move that `after_step` makes for these steps in turn, the safe ones included."""
        changed = ffi.new("View *", self.struct[0])
        line = ffi.new("Line *")
        for step in steps:
            lib.play_step(self.rules, changed, ffi.new("Step *", (len(step), step)), line)
        return moves_in(line.moves, line.length)

    def safe_move(self) -> Move | None:
        """A move of a `safe` card to its foundation, the waste's first; None if there is none."""
        move = ffi.new("Move[1]")
        return moves_in(move, 1)[0] if lib.find_safe_move(self.rules, self.struct, move) else None

    def is_slide(self, move: Move) -> bool:
        """Whether the move takes cards from one card on which they fit to another pile."""
        if move.source < 0 or move.target < 0:
            return False
        under = self.piles[move.source][: -move.cards]
        return bool(under) and self.grabbed(move) in self.pack.children[under[-1]]

    def can_be_reversed(self, move: Move) -> bool:
        """Whether a move between piles can be played back by another move.

        That holds for a slide, and for a move that leaves an empty pile which takes its cards.
        """
        if move.source < 0 or move.target < 0:
            return False
        empties = move.cards == len(self.piles[move.source]) and not self.hidden[move.source]
        return self.is_slide(move) or (empties and self.grabbed(move) in self.pack.space_fillers)


def _codes(cards: Iterable[Card]) -> bytes:
    return bytes(map(code_of, cards))


def _is_possible(position: Position) -> bool:
    """Whether the position has the cards, the piles and the foundations of its variant.

    A position that a caller has put together wrongly could take the C code out of its arrays.
    """
    variant, homes = position.variant, position.foundations
    heaps = (*position.tableau, *homes, position.stock, position.waste)
    piles = zip(position.tableau, position.face_down, strict=True)
    return (
        len(position.tableau) == len(position.face_down) == variant.piles
        and all(0 <= hidden < max(1, len(pile)) for pile, hidden in piles)
        and 0 <= position.redeals_left <= variant.redeals
        and sorted(_codes(chain(*heaps))) == sorted(pack_of(variant).cards * variant.decks)
        and len(homes) == len(variant.foundation_suits)
        and all(
            card.face == (rank, suit)
            for pile, suit in zip(homes, variant.foundation_suits, strict=True)
            for rank, card in enumerate(pile, 1)
        )
    )


def view_of(position: Position) -> View:
    """What the player can see of the position.

    Raises UnsupportedVariantError or ImpossiblePositionError.
    """
    variant = position.variant
    rules_of(variant)  # Only for its check of the variant.
    if not _is_possible(position):
        raise ImpossiblePositionError(f"this is no position of {variant.title}")
    piles = zip(position.tableau, position.face_down, strict=True)
    heaps = [_codes(pile[hidden:]) for pile, hidden in piles]
    heaps += _codes(position.waste), _codes(position.stock if position.stock_is_known else ())
    # For each copy, a bit for each card up to the height of that foundation, and for rank 0.
    home = [0] * lib.MAX_DECKS
    for number, suit in enumerate(SUITS):
        heights = sorted(len(position.foundations[slot]) for slot in position.foundations_of(suit))
        for copy, height in enumerate(reversed(heights)):
            ranks = (1 << (height + 1)) - 1
            home[copy] |= ranks << (SUIT_CODES * number)
    fields = {
        "home": home,
        "cards": list(b"".join(heaps)),
        "starts": list(accumulate(map(len, heaps), initial=0)),
        "hidden": position.face_down,
        "unseen_stock": 0 if position.stock_is_known else len(position.stock),
        "redeals": position.redeals_left,
    }
    return View(variant, fields)


def arrangement_in(position: Position) -> bytes:
    """The position's real arrangement: where its unseen cards lie."""
    return _codes(position.unseen_cards)


def with_arrangement(position: Position, arrangement: bytes) -> Position:
    """A position that looks the same to the player, with its unseen cards in that arrangement."""
    spare = sorted(position.unseen_cards)
    cards = iter([spare.pop(_codes(spare).index(wanted)) for wanted in arrangement])
    piles = zip(position.tableau, position.face_down, strict=True)
    tableau = tuple((*islice(cards, hidden), *pile[hidden:]) for pile, hidden in piles)
    stock = position.stock if position.stock_is_known else tuple(reversed(list(cards)))
    return position._replace(tableau=tableau, stock=stock)
