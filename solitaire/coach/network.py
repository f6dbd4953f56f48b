"""Scores a view: the log odds of winning if the next thing to happen is a draw or a turned card.

Each suit adds up the rows of its features. Those sums, with negatives set to zero, are mixed with
the sums of both colours; negatives are set to zero again; and a weighted sum gives the score.

All of it is in whole numbers, so every machine gives the same answer. A row's numbers are packed
side by side into one long integer, so one addition in Python adds them all.
"""

import math
import struct
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from operator import mul

from solitaire.coach.features import ROWS, features
from solitaire.coach.view import View
from solitaire.coach.weights import CALIBRATION_ONE, MIXED, UNITS, Weights, weights_of
from solitaire.engine.variants import Variant

ONE = 2**16  # A score of one in log odds.
WON = 1000 * ONE

_BIAS_SCALE, _OUTPUT_SHIFT = 2**11, 17


class _Lanes:
    """Packs signed numbers into 32 bits each of one integer."""

    def __init__(self, count: int) -> None:
        self._signed, self._bytes = struct.Struct(f"<{count}i"), 4 * count
        self._top_bits = int.from_bytes(b"\0\0\0\x80" * count, "little")

    def pack(self, numbers: Sequence[int]) -> int:
        raised = int.from_bytes(self._signed.pack(*numbers), "little") ^ self._top_bits
        return raised - self._top_bits

    def without_negatives(self, packed: int) -> int:
        raised = packed + self._top_bits  # Now a lane's top bit is set unless it was negative.
        positive = raised & self._top_bits
        return raised & (positive - (positive >> 31))

    def unpack(self, packed: int) -> tuple[int, ...]:
        """For lanes that hold no negative number."""
        return self._signed.unpack(packed.to_bytes(self._bytes, "little"))


_UNITS, _MIXED = _Lanes(UNITS), _Lanes(MIXED)


class Network:
    def __init__(self, weights: Weights) -> None:
        self._rows = [0] * ROWS
        for number, row in weights.rows.items():
            self._rows[number] = _UNITS.pack(row)
        starts = range(0, len(weights.mixing), MIXED)
        mixing = [_MIXED.pack(weights.mixing[start : start + MIXED]) for start in starts]
        self._own_suit, self._colours = mixing[:UNITS], mixing[UNITS:]
        self._bias, self._output = _MIXED.pack(weights.bias) * _BIAS_SCALE, list(weights.output)
        self._slope, self._offset = weights.slope, weights.offset

    def score(self, view: View) -> int:
        by_suit, shared = features(view)
        row = self._rows.__getitem__
        table = sum(map(row, shared))
        clubs, diamonds, hearts, spades = (
            _UNITS.without_negatives(sum(map(row, rows), table)) for rows in by_suit
        )
        black, red = _UNITS.unpack(clubs + spades), _UNITS.unpack(diamonds + hearts)
        mixed = 0
        for suits, colours in (((clubs, spades), black + red), ((diamonds, hearts), red + black)):
            by_colour = sum(map(mul, colours, self._colours), self._bias)
            for suit in suits:
                by_both = sum(map(mul, _UNITS.unpack(suit), self._own_suit), by_colour)
                mixed += _MIXED.without_negatives(by_both)
        total: int = sum(map(mul, _MIXED.unpack(mixed), self._output))
        return total >> _OUTPUT_SHIFT

    def odds(self, score: int) -> float:
        if score >= WON:
            return 1.0
        logit = (self._slope * score / ONE + self._offset) / CALIBRATION_ONE
        # Rounded, since the last digits of exp differ between systems.
        return round(1 / (1 + math.exp(-max(-30, logit))), 6)


class RuleOfThumb(Network):
    """For a variant that has no weights yet. Its hints are sensible; its odds are only a guess."""

    def __init__(self) -> None:
        self._slope, self._offset = CALIBRATION_ONE, 0

    def score(self, view: View) -> int:
        children = view.model.children
        pairs = (pair for pile in view.piles for pair in pairwise(pile))
        misplaced = sum(card not in children[under] for under, card in pairs)
        face_down = sum(view.hidden) - (view.turning_pile is not None)
        left = sum(map(len, view.piles)) + 2 * len(view.waste)
        return (40 + 2 * view.spaces - left - 2 * misplaced - 4 * face_down) * (ONE // 25)


@cache
def network_of(variant: Variant) -> Network:
    weights = weights_of(variant)
    return Network(weights) if weights else RuleOfThumb()
