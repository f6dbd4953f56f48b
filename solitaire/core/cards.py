"""Cards as the C core has them: each is its *code*, the number `16 * suit + rank`.

The suits are numbered from 0 in the order clubs, diamonds, hearts, spades. With two decks, both
copies of a card have the same code.
"""

from functools import cache
from typing import NamedTuple

from solitaire.engine.cards import SUITS, Card
from solitaire.engine.variants import Variant

SUIT_CODES = 16  # How many codes each suit takes up.


def code_of(card: Card) -> int:
    return SUIT_CODES * SUITS.index(card.suit) + card.rank


def rank_of(code: int) -> int:
    return code % SUIT_CODES


def suit_of(code: int) -> int:
    """The suit's index in SUITS."""
    return code // SUIT_CODES


def buries(upper: int, lower: int) -> bool:
    """Whether `upper`, lying above `lower`, is a higher card of the same suit.

    A foundation needs the lower card first, so the upper one must move to another pile, unless a
    second deck supplies the lower card's copy.
    """
    return suit_of(upper) == suit_of(lower) and lower < upper


def card_of(code: int) -> Card:
    """The engine's card for a code. It is always the first deck's copy."""
    return Card(rank_of(code), SUITS[suit_of(code)])


def codes_in(faces: int) -> frozenset[int]:
    """The codes in a C FaceSet, which is a number with the bit of each card's code set."""
    return frozenset(code for code in range(faces.bit_length()) if faces >> code & 1)


class Pack(NamedTuple):
    """The cards of one variant, as codes, and which of them fit together."""

    cards: tuple[int, ...]  # One copy of each, in the order of a new pack.
    children: dict[int, tuple[int, ...]]  # For each card, those that can land on it.
    space_fillers: frozenset[int]  # The cards that an empty pile takes.


@cache
def pack_of(variant: Variant) -> Pack:
    """The variant's cards, and which of them fit together."""
    cards = [Card(rank, suit) for suit in SUITS for rank in range(1, variant.ranks + 1)]
    fitting = [
        (code_of(card), code_of(base))
        for card in cards
        for base in cards
        if variant.lands_on(card, base)
    ]
    codes = tuple(map(code_of, cards))
    return Pack(
        codes,
        {code: tuple(child for child, base in fitting if base == code) for code in codes},
        frozenset(code_of(card) for card in cards if variant.fills_space(card)),
    )
