"""The file that holds a game's trained weights. docs/coach.md describes its format."""

import os
import struct
import sys
from array import array
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from solitaire.engine.variants import VARIANTS, Variant
from solitaire.storage.paths import resource

UNITS = 48  # The sums that each suit has.
MIXED = 32  # The sums that each suit has after it has been mixed with the others.
CALIBRATION_ONE = 4096
TRIAL_FOLDER = "SOLITAIRE_TRIAL_WEIGHTS"  # Training sets this variable to try its new weights.

_MARK = b"COACH 1\n"
_HEAD = struct.Struct("<8s3h")


class Weights(NamedTuple):
    rows: Mapping[int, Sequence[int]]  # By feature. A feature that never occurs has no row.
    mixing: Sequence[int]
    bias: Sequence[int]
    output: Sequence[int]
    # The straight line, in log odds, from the network's estimate to the share really won.
    slope: int = CALIBRATION_ONE
    offset: int = 0


def dump_weights(weights: Weights) -> bytes:
    numbers = array("h", weights.rows)
    for part in (*weights.rows.values(), weights.mixing, weights.bias, weights.output):
        numbers.extend(part)
    if sys.byteorder == "big":
        numbers.byteswap()
    return _HEAD.pack(_MARK, len(weights.rows), weights.slope, weights.offset) + numbers.tobytes()


def parse_weights(data: bytes) -> Weights:
    mark, count, slope, offset = _HEAD.unpack_from(data)
    numbers = array("h", data[_HEAD.size :])
    if sys.byteorder == "big":
        numbers.byteswap()
    mixing_start = count * (1 + UNITS)
    if mark != _MARK or len(numbers) != mixing_start + (3 * UNITS + 2) * MIXED:
        raise ValueError("these are not the coach's weights")
    starts = range(count, mixing_start, UNITS)
    rows = {row: numbers[at : at + UNITS] for row, at in zip(numbers, starts, strict=False)}
    mixing, last_layer = numbers[mixing_start : -2 * MIXED], numbers[-2 * MIXED :]
    return Weights(rows, mixing, last_layer[:MIXED], last_layer[MIXED:], slope, offset)


def weights_of(variant: Variant) -> Weights | None:
    """None for a variant that has not been trained."""
    folder = Path(os.environ.get(TRIAL_FOLDER) or resource("assets", "coach"))
    path = folder / f"{variant.key}.weights"
    trained = VARIANTS.get(variant.key) == variant and path.exists()
    return parse_weights(path.read_bytes()) if trained else None
