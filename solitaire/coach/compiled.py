"""Calls the coach's C code, in `native/`, for work that needs thousands of positions."""

import ctypes
import struct
import threading
from array import array
from functools import cache
from typing import Any, NamedTuple

from solitaire.coach.features import ROWS
from solitaire.coach.view import View
from solitaire.coach.weights import MIXED, UNITS, Weights, weights_of
from solitaire.engine.moves import Move
from solitaire.engine.variants import Build, Lift, Variant
from solitaire.native.library import library_path
from solitaire.solver.verdict import Verdict

MOST_COUNTED = 4  # With so many cards unseen, or fewer, every placing is counted.
PLACINGS = 24  # Those of four cards. Exact odds are counted in 24ths.

# The limits of native/view.h and native/coach.c.
_MOST_PILES, _LONGEST, _MOST_CARDS, _LONGEST_GAME = 13, 127, 156, 2000
_VERDICTS = Verdict.UNWINNABLE, Verdict.WINNABLE, Verdict.UNKNOWN
_one_at_a_time = threading.Lock()  # The C code keeps its work in static memory.


class Bounds(NamedTuple):
    """Exact odds in 24ths. The two are equal unless the budget ran out."""

    least: int
    most: int

    def nearest(self, estimate: float) -> float:
        return round(min(max(estimate, self.least / PLACINGS), self.most / PLACINGS), 6)


def packed_rules(variant: Variant) -> bytes:
    stock = variant.size - variant.piles * variant.rows
    if variant.piles > _MOST_PILES or stock > _LONGEST or variant.size > _MOST_CARDS:
        raise ValueError(f"{variant.title} is larger than the limits in native/view.h")
    shape = variant.decks, variant.ranks, variant.piles, variant.rows, variant.hidden_rows
    kinds = variant.build is Build.SAME_SUIT, variant.lift is Lift.ANY, variant.only_kings_fill
    return struct.pack("9i", *shape, *kinds, variant.redeals)


@cache
def _library() -> ctypes.CDLL:
    return ctypes.CDLL(library_path())


@cache
def _packed_variant(variant: Variant) -> tuple[bytes, bytes | None]:
    weights = weights_of(variant)
    return packed_rules(variant), weights and _packed_weights(weights)


def _packed_weights(weights: Weights) -> bytes:
    numbers, no_row = array("h"), array("h", [0] * UNITS)
    for row in range(ROWS):
        numbers.extend(weights.rows.get(row, no_row))
    for start in range(0, len(weights.mixing), UNITS * MIXED):
        for result in range(MIXED):
            numbers.extend(weights.mixing[start + result : start + UNITS * MIXED : MIXED])
    numbers.extend([*weights.bias, *weights.output])
    return numbers.tobytes()


def _packed_view(view: View) -> bytes:
    piles = view.piles + (b"",) * (_MOST_PILES - len(view.piles))
    counts = bytes((view.stock_size, view.redeals, *view.hidden)).ljust(2 + _MOST_PILES, b"\0")
    heaps = (view.waste, view.known_stock, *piles)
    cards = (bytes((len(heap),)) + heap.ljust(_LONGEST, b"\0") for heap in heaps)
    return b"".join((counts, view.home, *cards))


def _call(name: str, view: View, *arguments: Any) -> int:
    with _one_at_a_time:
        _library().set_variant(*_packed_variant(view.model.variant))
        return int(getattr(_library(), name)(_packed_view(view), *arguments))


def _room_for_moves() -> "ctypes.Array[ctypes.c_char]":
    return ctypes.create_string_buffer(3 * _LONGEST_GAME)


def _moves(room: "ctypes.Array[ctypes.c_char]", count: int) -> tuple[Move, ...]:
    return tuple(map(Move._make, struct.iter_unpack("3b", room.raw[: 3 * count])))


def score(view: View) -> int:
    return _call("score", view)


def placing(view: View, number: int) -> bytes:
    """The unseen cards as that play-out has them, in the order of `view.placing_in`."""
    room = ctypes.create_string_buffer(_MOST_CARDS)
    count = _call("placing_of", view, number, room)
    return room.raw[:count]


def verdict(view: View, placed: bytes, budget: int) -> Verdict:
    """With every card in view. A loss is proven; a win is one in the game of pieces."""
    return _VERDICTS[_call("verdict", view, placed, budget)]


def exact_plan(view: View, budget: int, shortest: bool) -> tuple[Bounds, tuple[Move, ...] | None]:
    """The odds, and the best plan that was found, without its closing draw."""
    assert 0 < view.unseen_count <= MOST_COUNTED
    odds, room = (ctypes.c_int * 2)(), _room_for_moves()
    count = _call("exact_plan", view, budget, shortest, odds, room)
    return Bounds(*odds), None if count < 0 else _moves(room, count)


def exact_closing(end: View, budget: int) -> Bounds:
    """The odds at the end of a plan, just before its card is turned or drawn."""
    assert 0 < end.unseen_count <= MOST_COUNTED
    odds = (ctypes.c_int * 2)()
    _call("exact_closing", end, budget, odds)
    return Bounds(*odds)


def follow_network(
    view: View, placed: bytes, expansions: int, variation: int = 0, until_unseen: int = -1
) -> tuple[Move, ...]:
    """The network's own moves, until it has none or so few cards are unseen."""
    room = _room_for_moves()
    return _moves(
        room, _call("follow_hints", view, placed, until_unseen, expansions, variation, room)
    )


class Batch(NamedTuple):
    won: int  # A bit for each play-out that was won.
    undecided: int  # A bit for each whose ending the solver did not decide.
    work: int  # A count of states and scores, weighted to be about a microsecond each.


def play_outs(end: View, numbers: range, expansions: int, settled: int, budget: int) -> Batch:
    """From the end of a plan, on up to 31 placings."""
    batch = (ctypes.c_int * len(Batch._fields))()
    _call("play_outs", end, numbers.start, len(numbers), expansions, settled, budget, batch)
    return Batch(*batch)
