"""McClellan and Cornelius. The names in `__all__` are the whole public Python API."""

from solitaire.api import advise, apply, deal, legal_moves, review, solve
from solitaire.core.verdict import Verdict
from solitaire.engine.errors import IllegalMoveError, MalformedError, SolitaireError
from solitaire.engine.moves import parse_move
from solitaire.engine.record import parse_record
from solitaire.engine.variants import VARIANTS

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
