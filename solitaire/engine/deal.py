"""Seeds and the shuffle.

A *seed* is the number of a deal. A variant and a seed must give the same deal for ever, since saved
and shared games hold only the seed. The shuffle therefore must never change, and does not use
`random`.
"""

import re
from collections.abc import Iterator

from solitaire.engine.cards import SUITS, Card
from solitaire.engine.errors import MalformedError, quoted
from solitaire.engine.position import Position
from solitaire.engine.problems import Cause, problem
from solitaire.engine.variants import Variant

MAX_SEED = 2**64 - 1  # It also serves as the mask that keeps 64 bits.


def parse_seed(word: str) -> int:
    """The seed that a word such as `617` or `#617` names. Raises MalformedError."""
    match = re.fullmatch("#?0{0,20}([0-9]{1,20})", word)
    if not match or int(match[1]) > MAX_SEED:
        raise _bad_seed(word)
    return int(match[1])


def _bad_seed(word: str) -> MalformedError:
    if re.fullmatch("#?[0-9]+", word):
        return MalformedError(problem(Cause.SEED_TOO_LARGE))
    return MalformedError(problem(Cause.BAD_SEED, word=quoted(word)))


def splitmix64(state: int) -> Iterator[int]:
    """The endless 64-bit numbers of the SplitMix64 generator, from that state on."""
    while True:
        state = (state + 0x9E3779B97F4A7C15) & MAX_SEED
        mixed = ((state ^ (state >> 30)) * 0xBF58476D1CE4E5B9) & MAX_SEED
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & MAX_SEED
        yield mixed ^ (mixed >> 31)


def deal(variant: Variant, seed: int) -> Position:
    """The opening position of that seed. Raises MalformedError if it is out of range."""
    if not 0 <= seed <= MAX_SEED:
        raise _bad_seed(str(seed))
    pack = [
        Card(rank, suit, deck)
        for deck in range(variant.decks)
        for suit in SUITS
        for rank in range(1, variant.ranks + 1)
    ]
    numbers = splitmix64(seed)
    for last in range(len(pack) - 1, 0, -1):  # The Fisher–Yates shuffle.
        other = next(numbers) % (last + 1)
        pack[last], pack[other] = pack[other], pack[last]
    dealt = variant.rows * variant.piles
    return Position(
        variant=variant,
        tableau=tuple(tuple(pack[pile : dealt : variant.piles]) for pile in range(variant.piles)),
        face_down=(variant.hidden_rows,) * variant.piles,
        stock=tuple(pack[dealt:]),
        waste=(),
        foundations=((),) * len(variant.foundation_suits),
        redeals_left=variant.redeals,
    )
