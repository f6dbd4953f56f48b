"""Compiles and calls the trainer, which is C for speed. Needs `cc`."""

import subprocess
import tempfile
from pathlib import Path
from typing import Any

import cffi

from solitaire.core.build import FOLDER, declarations_in, write_as_one
from solitaire.core.library import ffi, lib, rules_of
from solitaire.core.view import view_of
from solitaire.engine.deal import deal
from solitaire.engine.variants import Variant

_HERE = Path(__file__).parent
_FLAGS = ["-O3", "-march=native", "-ffast-math", "-fno-finite-math-only", "-fPIC"]
# GCC's loop rewrites make the sums of rows three times slower. Clang ignores these flags.
_GCC_FLAGS = ["-fno-loop-unroll-and-jam", "-fno-loop-interchange", "-fno-semantic-interposition"]


def _compile() -> Any:
    version = subprocess.run(["cc", "--version"], capture_output=True, text=True, check=True)
    flags = _FLAGS if "clang" in version.stdout else _FLAGS + _GCC_FLAGS
    with tempfile.TemporaryDirectory() as folder:
        source, code, library = (Path(folder, f"trainer.{kind}") for kind in ("c", "o", "so"))
        write_as_one([*FOLDER.glob("*.c"), *_HERE.glob("*.c")], source)
        # Linked apart: linking with -ffast-math would change the whole process's arithmetic.
        subprocess.run(["cc", *flags, "-c", source, "-o", code], check=True)
        subprocess.run(["cc", "-shared", code, "-o", library, "-lm"], check=True)
        interface = cffi.FFI()
        interface.cdef("typedef void Rules, Weights, View;" + declarations_in(_HERE / "trainer.h"))
        return interface, interface.dlopen(str(library))


class Trainer:
    """One game's network as it learns. `weights` has what it has learned so far."""

    def __init__(self, variant: Variant, earlier: Any = ffi.NULL) -> None:
        self._interface, self._code = _compile()
        self._deal = view_of(deal(variant, 0))
        # With two decks there is twice as much to add up, and the narrow network wins enough.
        units = lib.WIDE if variant.decks == 1 else lib.NARROW
        self.weights = ffi.new("Weights *", {"units": units})
        made = self._code.new_trainer(rules_of(variant), self.weights, earlier)
        self._trainer = self._interface.gc(made, self._code.free_trainer)

    def train(self, games: int, lesson: dict[str, float]) -> float:
        """`lesson` has the fields of trainer.h's Lesson. Returns the share of games won."""
        fields = self._interface.new("Lesson *", lesson)
        return float(self._code.train(self._trainer, self._deal.struct, games, fields))
