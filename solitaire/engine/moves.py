"""Moves and their text form.

`d` is a draw and `r` a redeal. `3-5x4` takes the top four cards of pile 3 to pile 5, and `w-f`
takes the waste's top card to a foundation. The text counts piles from 1, and the code from 0.
"""

import re
from typing import NamedTuple

from solitaire.engine.errors import MalformedError, quoted
from solitaire.engine.problems import Cause, problem

# The places that are not tableau piles. They are negative, since the piles are 0, 1, 2...
# HOME stands for whichever foundation takes the card.
STOCK, WASTE, HOME = -1, -2, -3


class Move(NamedTuple):
    """Takes cards from one place to another. A place is a pile's index, STOCK, WASTE or HOME."""

    source: int
    target: int
    cards: int = 1  # How many it carries. It is 1 for a draw, and for a redeal too.

    @property
    def uses_stock(self) -> bool:
        """Whether it is a draw or a redeal."""
        return STOCK in (self.source, self.target)

    def __str__(self) -> str:
        if self == DRAW:
            return "d"
        if self == REDEAL:
            return "r"
        source = "w" if self.source == WASTE else self.source + 1
        target = "f" if self.target == HOME else self.target + 1
        return f"{source}-{target}" + (f"x{self.cards}" if self.cards != 1 else "")


DRAW = Move(STOCK, WASTE)
REDEAL = Move(WASTE, STOCK)

_NUMBER = "[1-9][0-9]{0,99}"
_CARD_MOVE = re.compile(f"(w|{_NUMBER})-(f|{_NUMBER})(?:x({_NUMBER}))?")
# What a word processor may have made of a typed `-` or `x`.
_TYPOGRAPHIC_SIGNS = str.maketrans("‐‑‒–—―−×", "-------x")


def _normalised(word: str) -> str:
    """The word in lower case, with plain signs and no space around it."""
    return word.strip().lower().translate(_TYPOGRAPHIC_SIGNS)


def is_move(word: str) -> bool:
    """Whether `parse_move` can read the word."""
    return _normalised(word) in ("d", "r") or _CARD_MOVE.fullmatch(_normalised(word)) is not None


def parse_move(word: str) -> Move:
    """The move that a word such as `d`, `w-f` or `3-5x4` names. Raises MalformedError."""
    if not isinstance(word, str):
        raise TypeError(f"a move must be text, not {type(word).__name__}")
    plain = _normalised(word)
    if plain in ("d", "r"):
        return DRAW if plain == "d" else REDEAL
    match = _CARD_MOVE.fullmatch(plain)
    if not match:
        raise MalformedError(problem(Cause.BAD_MOVE, word=quoted(word)))
    source, target, cards = match.groups(default="1")
    return Move(
        WASTE if source == "w" else int(source) - 1,
        HOME if target == "f" else int(target) - 1,
        int(cards),
    )
