"""The coach compiled from C, for work that needs many thousands of games. Needs `cc`."""

import ctypes
import struct
import subprocess
import tempfile
from array import array
from pathlib import Path

from solitaire.coach.weights import MIXED, UNITS, Weights
from solitaire.engine.moves import Move
from solitaire.engine.record import Record
from solitaire.engine.variants import Build, Lift, Variant

_FLAGS = ["-O3", "-march=native", "-ffast-math", "-fno-finite-math-only", "-fPIC"]
# GCC's loop rewrites make the sums of rows three times slower. Clang ignores these flags.
_GCC_FLAGS = ["-fno-loop-unroll-and-jam", "-fno-loop-interchange"]
_LONGEST_GAME = 2000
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


def _packed(moves: tuple[Move, ...]) -> "array[int]":
    numbers = [number for move in moves for number in move]
    return array("b", numbers + [0] * (3 * _LONGEST_GAME + 3 - len(numbers)))


class Compiled:
    """One game's network, with its own copy of the compiled code."""

    def __init__(self, variant: Variant, weights: Weights | None = None) -> None:
        self._code = _compile()
        self._code.train.restype = ctypes.c_float
        self._rows = ctypes.c_int.in_dll(self._code, "row_count").value
        self._size = self._rows * UNITS + _MIXING + 2 * MIXED
        shape = variant.decks, variant.piles, variant.rows, variant.hidden_rows
        rules = variant.build is Build.SAME_SUIT, variant.lift is Lift.ANY, variant.only_kings_fill
        self._code.set_rules(struct.pack("8i", *shape, *rules, variant.redeals))
        self._code.forget()
        if weights:
            self.ship(weights)

    def ship(self, weights: Weights) -> None:
        """Sets the weights that `score` and `follow_hints` use."""
        rows = (weights.rows.get(row, [0] * UNITS) for row in range(self._rows))
        numbers = [weight for row in rows for weight in row]
        numbers += [*weights.mixing, *weights.bias, *weights.output]
        (ctypes.c_int16 * self._size).in_dll(self._code, "shipped")[:] = numbers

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

    def score(self, record: Record) -> int:
        moves = _packed(record.moves).tobytes()
        return int(self._code.score_after(ctypes.c_uint64(record.seed), moves, len(record.moves)))

    def score_of_plan(self, record: Record, expansions: int) -> int:
        moves, seed = _packed(record.moves).tobytes(), ctypes.c_uint64(record.seed)
        return int(self._code.score_of_plan(seed, moves, len(record.moves), expansions))

    def follow_hints(
        self, record: Record, expansions: int, variation: int = 0
    ) -> tuple[Record, bool]:
        """The record played on by the network alone, without proofs, and whether it was won."""
        numbers, won = _packed(record.moves), ctypes.c_int()
        length = self._code.follow_hints(
            ctypes.c_uint64(record.seed),
            ctypes.c_void_p(numbers.buffer_info()[0]),
            len(record.moves),
            expansions,
            ctypes.c_uint64(variation),
            ctypes.byref(won),
        )
        moves = tuple(Move(*numbers[3 * n : 3 * n + 3]) for n in range(length))
        return record._replace(moves=moves), bool(won.value)
