"""Calls the scout, which plays careless games and points out where one move seems to matter."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from solitaire.coach.counting import MOST_COUNTED
from solitaire.core.library import ffi, rules_of
from solitaire.core.view import Moves, View, moves_in, placing_in, view_of
from solitaire.core.weights import weights_of
from solitaire.engine.deal import deal
from solitaire.engine.record import Record
from solitaire.engine.variants import Variant
from tools.compiling import compile_with_core


class ScoutedPosition(NamedTuple):
    record: Record
    view: View
    costly: Moves


@cache
def _scout_for(variant: Variant) -> tuple[Any, Any, Any]:
    interface, library = compile_with_core(Path(__file__).with_name("scout.h"))
    scout = library.new_scout(rules_of(variant), weights_of(variant), MOST_COUNTED)
    return library, scout, interface.new("CostlyMoves *")


def suspects_in(
    variant: Variant, seed: int, games: int, plays_redeals: bool
) -> Iterator[ScoutedPosition]:
    """In so many games of one deal. Unless it `redeals`, a game ends with its first pass."""
    library, scout, found = _scout_for(variant)
    start = deal(variant, seed)
    game = ffi.new("Game *", (view_of(start).struct[0], placing_in(start)))
    played, view = ffi.new("Line *"), ffi.new("View *")
    for number in range(games):
        played.length = 0
        library.start_scouting(scout, game, seed * games + number, plays_redeals)
        while library.scout_further(scout, played, view, found):
            record = Record(variant, seed, moves_in(played.moves, played.length))
            costly = moves_in(found.costly, found.costly_count)
            yield ScoutedPosition(record, View(variant, view[0]), costly)
