"""Two patience games, McClellan and Cornelius, with a solver and a coach.

The names in `__all__` are the whole public Python API. Every other module and name is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from solitaire.api import apply, deal, legal_moves
from solitaire.core.verdict import Verdict
from solitaire.engine.errors import IllegalMoveError, MalformedError, SolitaireError
from solitaire.engine.moves import parse_move
from solitaire.engine.record import parse_record
from solitaire.engine.variants import VARIANTS

if TYPE_CHECKING:
    from solitaire.analysis import advise, review, solve

__version__ = "1.3.0"

__all__ = [
    "VARIANTS",
    "IllegalMoveError",
    "MalformedError",
    "SolitaireError",
    "Verdict",
    "advise",
    "apply",
    "deal",
    "legal_moves",
    "parse_move",
    "parse_record",
    "review",
    "solve",
]


def __getattr__(name: str) -> object:
    """Imports `advise`, `review` and `solve` when one of them is first used.

    They load the solver and the coach, which would otherwise delay the opening of the window.
    """
    if name not in ("advise", "review", "solve"):
        raise AttributeError(f"module 'solitaire' has no attribute {name!r}")
    return getattr(import_module("solitaire.analysis"), name)


def __dir__() -> list[str]:
    """Lists the module's names, including those that `__getattr__` has not imported yet."""
    return sorted({*globals(), *__all__})
