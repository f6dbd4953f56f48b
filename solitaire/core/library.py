"""Loads the compiled C core through cffi. Importing this module may raise MissingLibraryError.

`lib` has the functions and constants of core.h, and `ffi` makes its structures, so none of those is
declared again in Python.
"""

from functools import cache
from typing import Any

from solitaire.core.build import LIBRARY
from solitaire.core.errors import MissingLibraryError, UnsupportedVariantError
from solitaire.engine.variants import Build, Lift, Variant

try:
    from solitaire.core import _interface

    ffi: Any = _interface.ffi
    lib: Any = ffi.dlopen(str(LIBRARY))
except (ImportError, OSError) as error:
    raise MissingLibraryError(
        f"{LIBRARY.name} cannot be loaded: install the game again, or in a clone run "
        "'uv sync --reinstall-package mcclellan-solitaire'"
    ) from error


@cache
def rules_of(variant: Variant) -> Any:
    """The variant as a C `Rules *`. Raises UnsupportedVariantError if the core cannot hold it."""
    limits = {
        "decks": range(1, lib.MAX_DECKS + 1),
        "ranks": range(1, lib.MAX_RANKS + 1),
        "piles": range(1, lib.MAX_PILES + 1),
        "rows": range(1, variant.size // max(1, variant.piles) + 1),
        "hidden_rows": range(variant.rows),
        "redeals": range(lib.MAX_REDEALS + 1),
    }
    for field, allowed in limits.items():
        if (value := getattr(variant, field)) not in allowed:
            raise UnsupportedVariantError(
                f"{variant.title} has {field} = {value}, but the solver and the coach need "
                f"{allowed.start} to {allowed.stop - 1}"
            )
    row = {
        "decks": variant.decks,
        "ranks": variant.ranks,
        "piles": variant.piles,
        "builds_in_suit": variant.build is Build.SAME_SUIT,
        "lifts_any_card": variant.lift is Lift.ANY,
        "only_kings_fill": variant.only_kings_fill,
    }
    return ffi.new("Rules *", row)
