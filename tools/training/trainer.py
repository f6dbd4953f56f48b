"""Compiles and calls the trainer, which is C for speed. Needs `cc`."""

import ctypes
import struct
import subprocess
import tempfile
from array import array
from pathlib import Path

from solitaire.coach.compiled import packed_rules
from solitaire.coach.weights import MIXED, UNITS, Weights
from solitaire.engine.variants import Variant

_FLAGS = ["-O3", "-march=native", "-ffast-math", "-fno-finite-math-only", "-fPIC"]
# GCC's loop rewrites make the sums of rows three times slower. Clang ignores these flags.
_GCC_FLAGS = ["-fno-loop-unroll-and-jam", "-fno-loop-interchange"]
_MIXING = 3 * UNITS * MIXED


def _compile() -> ctypes.CDLL:
    version = subprocess.run(["cc", "--version"], capture_output=True, text=True, check=True)
    flags = _FLAGS if "clang" in version.stdout else _FLAGS + _GCC_FLAGS
    with tempfile.TemporaryDirectory() as folder:
        source, code = Path(__file__).with_name("trainer.c"), Path(folder, "trainer.o")
        library = code.with_suffix(".so")
        # Linked apart: linking with -ffast-math would change the whole process's arithmetic.
        subprocess.run(["cc", *flags, "-c", source, "-o", code], check=True)
        subprocess.run(["cc", "-shared", code, "-o", library, "-lm"], check=True)
        return ctypes.CDLL(str(library))


class Trainer:
    """One game's network as it learns, with its own copy of the compiled code."""

    def __init__(self, variant: Variant) -> None:
        self._code = _compile()
        self._code.train.restype = ctypes.c_float
        self._rows = ctypes.c_int.in_dll(self._code, "row_count").value
        self._size = self._rows * UNITS + _MIXING + 2 * MIXED
        self._code.set_rules(packed_rules(variant))
        self._code.forget()

    def train(self, games: int, lesson: tuple[float, ...]) -> float:
        """`lesson` has the fields of the C struct. Returns the share of games won."""
        return float(self._code.train(games, struct.pack("6f2i", *lesson)))

    def learned(self) -> Weights:
        """What `train` has learned, rounded to the game's whole numbers."""
        floats = iter((ctypes.c_float * self._size).in_dll(self._code, "learned")[:])

        def take(count: int, scale: int) -> "array[int]":
            return array("h", (round(next(floats) * scale) for _ in range(count)))

        rows = {row: take(UNITS, 2**11) for row in range(self._rows)}
        used = {number: row for number, row in rows.items() if any(row)}
        return Weights(used, take(_MIXING, 2**10), take(MIXED, 2**10), take(MIXED, 2**12))
