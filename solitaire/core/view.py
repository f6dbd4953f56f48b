"""What the player knows of a position. A view has nowhere to keep the place of an unseen card.

A *placing* puts the unseen cards somewhere: the face-down ones pile by pile, bottom first, and then
the stock from its last card to the next draw.
"""

import struct
from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import accumulate, chain, islice, pairwise
from typing import Any

from solitaire.core.cards import code_of, codes_in, pack_of
from solitaire.core.errors import ImpossiblePositionError
from solitaire.core.library import ffi, lib, rules_of
from solitaire.engine.cards import SUITS, Card
from solitaire.engine.moves import DRAW, REDEAL, WASTE, Move
from solitaire.engine.position import Position
from solitaire.engine.variants import Variant

Moves = tuple[Move, ...]

_codes_in = lru_cache(maxsize=1024)(codes_in)


def moves_in(array: Any, count: int) -> Moves:
    """From a C array of them."""
    data = ffi.buffer(array, count * ffi.sizeof("Move"))
    return tuple(map(Move._make, struct.iter_unpack("3b", data)))


class View:
    """A frozen value. `struct` is the C view, and `rules` the C rules, for calls to the core."""

    def __init__(self, variant: Variant, fields: Any) -> None:
        self.variant, self.rules, self.pack = variant, rules_of(variant), pack_of(variant)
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
        cards, starts = ffi.buffer(self.struct.cards)[:], ffi.buffer(self.struct.starts)[:]
        return tuple(cards[start:end] for start, end in pairwise(starts[: self.variant.piles + 3]))

    @property
    def piles(self) -> tuple[bytes, ...]:
        """The face-up cards only, bottom first."""
        return self._heaps[:-2]

    @property
    def waste(self) -> bytes:
        return self._heaps[-2]

    @property
    def known_stock(self) -> bytes:
        """The next draw first. Empty until a redeal has shown the order."""
        return self._heaps[-1]

    @cached_property
    def hidden(self) -> bytes:
        """How many face-down cards lie under each pile."""
        return bytes(ffi.buffer(self.struct.hidden, self.variant.piles))

    @property
    def unseen_stock(self) -> int:
        return int(self.struct.unseen_stock)

    @property
    def redeals_left(self) -> int:
        return int(self.struct.redeals)

    @property
    def stock_size(self) -> int:
        return self.unseen_stock + len(self.known_stock)

    @property
    def unseen_count(self) -> int:
        return sum(self.hidden) + self.unseen_stock

    @property
    def is_known(self) -> bool:
        """Whether every card's place is known, if only by elimination."""
        return self.unseen_count <= self.variant.decks and len(set(self.unseen())) <= 1

    @property
    def won(self) -> bool:
        return not self.unseen_count and not any(self._heaps)

    @property
    def stock_move(self) -> Move | None:
        """The draw or the redeal, if either is left."""
        if self.stock_size:
            return DRAW
        return REDEAL if self.redeals_left and self.waste else None

    @property
    def turning_pile(self) -> int | None:
        """The pile whose next card has been uncovered, but not yet seen."""
        return next((n for n, pile in enumerate(self.piles) if not pile and self.hidden[n]), None)

    @property
    def spaces(self) -> int:
        return sum(not (pile or under) for pile, under in zip(self.piles, self.hidden, strict=True))

    @cached_property
    def ready(self) -> frozenset[int]:
        """The cards that a foundation takes."""
        return _codes_in(lib.ready_cards(self.struct))

    @cached_property
    def safe(self) -> frozenset[int]:
        """Those of them that nothing can need any more."""
        return _codes_in(lib.safe_cards(self.rules, self.struct))

    @property
    def transposition_key(self) -> int:
        """A hash that tells apart the views of one plan, but ignores the order of the piles."""
        return int(lib.view_key(self.rules, self.struct))

    def has_a_place(self, card: int) -> bool:
        """Whether some pile would take the card: on its top card, or because the pile is empty."""
        return bool(lib.cards_with_a_place(self.rules, self.struct) >> card & 1)

    def copies_home(self, card: int) -> int:
        """Rank 0 counts as home, so that an Ace can follow it."""
        return sum(self.struct.home[copy] >> card & 1 for copy in range(self.variant.decks))

    def cards_at(self, source: int) -> bytes:
        return self.waste if source == WASTE else self.piles[source]

    def grabbed(self, move: Move) -> int:
        return self.cards_at(move.source)[-move.cards]

    def shows_a_card(self, move: Move) -> bool:
        if move == DRAW:
            return not self.known_stock
        if move.source < 0:
            return False
        return bool(self.hidden[move.source]) and move.cards == len(self.piles[move.source])

    def next_views(self) -> list["View"]:
        """At the end of a plan: one for each unseen card that may turn up or be drawn."""
        if self.turning_pile is not None or self.unseen_stock:
            return [self.shown(card) for card in self.unseen()]
        return [self.after(self.stock_move)] if self.stock_move else []

    def unseen(self) -> bytes:
        """Which cards are unseen, in the order of a new pack."""
        cards = ffi.new("uint8_t[]", lib.MAX_CARDS)
        return bytes(ffi.buffer(cards, lib.list_unseen(self.rules, self.struct, cards)))

    def after(self, *moves: Move) -> "View":
        """The view after legal moves, and before a card that the last uncovers is seen.

        The draw of an unseen card has no such moment: use `shown` for it.
        """
        changed = ffi.new("View *", self.struct[0])
        lib.play_moves(self.rules, changed, moves, len(moves))
        return View(self.variant, changed[0])

    def shown(self, card: int) -> "View":
        """The view if this is the card that turns up, or else the card that is drawn."""
        changed = ffi.new("View *", self.struct[0])
        lib.show_card(self.rules, changed, card)
        return View(self.variant, changed[0])

    def steps(self) -> list[Moves]:
        """Every step but a draw: a move, or a slide with the move that needs it."""
        steps = ffi.new("Step[]", lib.MAX_STEPS)
        count = lib.list_steps(self.rules, self.struct, steps)
        return [moves_in(step.moves, step.length) for step in steps[0:count]]

    def after_step(self, step: Moves) -> "View":
        """With the safe moves that follow it, up to one that uncovers an unseen card."""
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
        move = ffi.new("Move[1]")
        return moves_in(move, 1)[0] if lib.find_safe_move(self.rules, self.struct, move) else None

    def is_slide(self, move: Move) -> bool:
        """Whether it takes cards from one card on which they fit to another pile."""
        if move.source < 0 or move.target < 0:
            return False
        under = self.piles[move.source][: -move.cards]
        return bool(under) and self.grabbed(move) in self.pack.children[under[-1]]

    def can_be_reversed(self, move: Move) -> bool:
        """Whether another move could bring the cards back, as after a slide or an emptied pile."""
        if move.source < 0 or move.target < 0:
            return False
        empties = move.cards == len(self.piles[move.source]) and not self.hidden[move.source]
        return self.is_slide(move) or (empties and self.grabbed(move) in self.pack.fillers)


def _codes(cards: Iterable[Card]) -> bytes:
    return bytes(map(code_of, cards))


def _is_possible(position: Position) -> bool:
    """A position that was put together by hand could take the C code out of its arrays."""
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
    """Raises UnsupportedVariantError or ImpossiblePositionError."""
    variant = position.variant
    rules_of(variant)
    if not _is_possible(position):
        raise ImpossiblePositionError(f"this is no position of {variant.title}")
    piles = zip(position.tableau, position.face_down, strict=True)
    heaps = [_codes(pile[hidden:]) for pile, hidden in piles]
    heaps += _codes(position.waste), _codes(position.stock if position.stock_is_known else ())
    home = [0] * lib.MAX_DECKS
    for number, suit in enumerate(SUITS):
        heights = sorted(len(position.foundations[slot]) for slot in position.foundations_of(suit))
        for copy, height in enumerate(reversed(heights)):
            home[copy] |= (2 << height) - 1 << 16 * number
    fields = {
        "home": home,
        "cards": list(b"".join(heaps)),
        "starts": list(accumulate(map(len, heaps), initial=0)),
        "hidden": position.face_down,
        "unseen_stock": 0 if position.stock_is_known else len(position.stock),
        "redeals": position.redeals_left,
    }
    return View(variant, fields)


def placing_in(position: Position) -> bytes:
    """Where the unseen cards really lie."""
    return _codes(position.unseen_cards)


def with_placing(position: Position, arrangement: bytes) -> Position:
    """The same position to the player's eye, with its unseen cards in that order."""
    spare = sorted(position.unseen_cards)
    cards = iter([spare.pop(_codes(spare).index(wanted)) for wanted in arrangement])
    piles = zip(position.tableau, position.face_down, strict=True)
    tableau = tuple((*islice(cards, hidden), *pile[hidden:]) for pile, hidden in piles)
    return position._replace(tableau=tableau, stock=tuple(cards)[::-1] or position.stock)
