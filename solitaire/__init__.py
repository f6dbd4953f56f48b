"""McClellan and Cornelius. The names in `__all__` are the whole public Python API."""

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
    """Loads the solver and the coach on first use, since they would delay the first cards."""
    if name not in ("advise", "review", "solve"):
        raise AttributeError(f"module 'solitaire' has no attribute {name!r}")
    return getattr(import_module("solitaire.analysis"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
