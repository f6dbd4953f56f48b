"""Reads and writes the trained weights of the coach's neural network.

Each game has one file: the structure `Weights` of core.h, little-endian, compressed by zlib.
"""

import os
import zlib
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from solitaire.core.library import ffi, lib
from solitaire.engine.variants import VARIANTS, Variant
from solitaire.resources import resource

# The environment variable that names another folder of weights. Training sets it to try new ones.
WEIGHTS_FOLDER_VARIABLE = "SOLITAIRE_TRIAL_WEIGHTS"


def read_weights(path: Path) -> Any:
    """The file's contents as a C `Weights *`."""
    weights = ffi.new("Weights *")
    ffi.buffer(weights)[:] = zlib.decompress(path.read_bytes())
    return weights


def write_weights(weights: Any, path: Path) -> None:
    path.write_bytes(zlib.compress(ffi.buffer(weights), zlib.Z_BEST_COMPRESSION))


@cache
def weights_of(variant: Variant) -> Any:
    """The variant's C `Weights *`, or a null pointer if the variant has not been trained.

    A variant with altered rules counts as untrained, even if it has the key of a trained one.
    """
    folder = Path(os.environ.get(WEIGHTS_FOLDER_VARIABLE) or resource("assets", "coach"))
    path = folder / f"{variant.key}.weights"
    is_trained = VARIANTS.get(variant.key) == variant and path.exists()
    return read_weights(path) if is_trained else ffi.NULL


class Calibration(NamedTuple):
    """How the network's score, in log odds, maps to the share of games that are really won.

    The true log odds are about `slope * score + offset`, for a score from `expected_score`.
    """

    slope: float = 1.0
    offset: float = 0.0
    # The weight of the network's opinion as a prior: so many simulated games would be as exact.
    prior_weight: int = 1


@cache
def calibration_of(variant: Variant) -> Calibration:
    """The calibration that is stored with the weights, or a neutral one if there are none."""
    if not (weights := weights_of(variant)):
        return Calibration()
    one = lib.CALIBRATION_ONE
    return Calibration(weights.slope / one, weights.offset / one, weights.prior_weight)
