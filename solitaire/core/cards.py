"""Cards as the core has them: the number `16 * suit + rank`. So twins are the same number."""

from functools import cache
from typing import NamedTuple

from solitaire.engine.cards import SUITS, Card
from solitaire.engine.variants import Variant

_SUIT_CODES = 16


def code_of(card: Card) -> int:
    return _SUIT_CODES * SUITS.index(card.suit) + card.rank


def rank_of(code: int) -> int:
    return code % _SUIT_CODES


def suit_of(code: int) -> int:
    return code // _SUIT_CODES


def buries(upper: int, lower: int) -> bool:
    """Whether the lower card has to go home before the one on top of it."""
    return suit_of(upper) == suit_of(lower) and lower < upper


def card_of(code: int) -> Card:
    return Card(rank_of(code), SUITS[suit_of(code)])


def codes_in(faces: int) -> frozenset[int]:
    """`faces` has a bit for each card."""
    return frozenset(code for code in range(faces.bit_length()) if faces >> code & 1)


class Pack(NamedTuple):
    """A card's children are those that can land on it, and its parents those that it lands on."""

    cards: tuple[int, ...]  # One copy of each, in the order of a new pack.
    children: dict[int, tuple[int, ...]]
    parents: dict[int, tuple[int, ...]]
    fillers: frozenset[int]  # Those that an empty pile takes.


@cache
def pack_of(variant: Variant) -> Pack:
    cards = [Card(rank, suit) for suit in SUITS for rank in range(1, variant.ranks + 1)]
    fitting = [(code_of(c), code_of(b)) for c in cards for b in cards if variant.lands_on(c, b)]
    codes = tuple(map(code_of, cards))
    return Pack(
        codes,
        {code: tuple(child for child, base in fitting if base == code) for code in codes},
        {code: tuple(base for child, base in fitting if child == code) for code in codes},
        frozenset(code_of(card) for card in cards if variant.fills_space(card)),
    )
