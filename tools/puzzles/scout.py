"""Calls the *scout* of scout.c, which finds positions that may make puzzles.

It plays careless games, and points out where some move seems to cost much of the chance of winning.
"""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from solitaire.coach.counting import MAX_COUNTED_CARDS
from solitaire.core.library import ffi, rules_of
from solitaire.core.view import Moves, View, arrangement_in, moves_in, view_of
from solitaire.core.weights import weights_of
from solitaire.engine.deal import deal
from solitaire.engine.record import Record
from solitaire.engine.variants import Variant
from tools.compiling import compile_with_core


class ScoutedPosition(NamedTuple):
    """A position in which some moves seem costly."""

    record: Record  # The game up to the position.
    view: View  # What the player can see of it.
    costly: Moves  # Alternatives to each other, and not a sequence.


@cache
def _scout_for(variant: Variant) -> tuple[Any, Any, Any]:
    """Compiles the scout. Returns the C library, a C `Scout *`, and a buffer for its findings."""
    interface, library = compile_with_core(Path(__file__).with_name("scout.h"))
    scout = library.new_scout(rules_of(variant), weights_of(variant), MAX_COUNTED_CARDS)
    return library, scout, interface.new("CostlyMoves *")


def scouted_positions(
    variant: Variant, seed: int, games: int, plays_redeals: bool
) -> Iterator[ScoutedPosition]:
    """The positions with a costly move in so many careless games of one deal.

    Unless it `plays_redeals`, a game ends with its first pass through the stock.
    """
    library, scout, found = _scout_for(variant)
    start = deal(variant, seed)
    game = ffi.new("Game *", (view_of(start).struct[0], arrangement_in(start)))
    played, view = ffi.new("Line *"), ffi.new("View *")
    for number in range(games):
        played.length = 0
        library.start_scouting(scout, game, seed * games + number, plays_redeals)
        while library.scout_further(scout, played, view, found):
            record = Record(variant, seed, moves_in(played.moves, played.length))
            costly = moves_in(found.costly, found.costly_count)
            yield ScoutedPosition(record, View(variant, view[0]), costly)
