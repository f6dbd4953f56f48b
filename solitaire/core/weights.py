"""The file of a game's trained weights: core.h's `Weights`, little-endian, packed by zlib."""

import os
import zlib
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from solitaire.core.library import ffi, lib
from solitaire.engine.variants import VARIANTS, Variant
from solitaire.resources import resource

TRIAL_FOLDER = "SOLITAIRE_TRIAL_WEIGHTS"  # Training sets this variable to try its new weights.


def read_weights(path: Path) -> Any:
    weights = ffi.new("Weights *")
    ffi.buffer(weights)[:] = zlib.decompress(path.read_bytes())
    return weights


def write_weights(weights: Any, path: Path) -> None:
    path.write_bytes(zlib.compress(ffi.buffer(weights), 9))


@cache
def weights_of(variant: Variant) -> Any:
    """A null pointer for a variant that has not been trained."""
    folder = Path(os.environ.get(TRIAL_FOLDER) or resource("assets", "coach"))
    path = folder / f"{variant.key}.weights"
    trained = VARIANTS.get(variant.key) == variant and path.exists()
    return read_weights(path) if trained else ffi.NULL


class Calibration(NamedTuple):
    """The straight line, in log odds, from the network's score to the share really won."""

    slope: float = 1.0
    offset: float = 0.0
    worth: int = 1  # So many play-outs would be as exact as the line is.


@cache
def calibration_of(variant: Variant) -> Calibration:
    if not (weights := weights_of(variant)):
        return Calibration()
    one = lib.CALIBRATION_ONE
    return Calibration(weights.slope / one, weights.offset / one, weights.worth)
