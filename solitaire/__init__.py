"""McClellan and Cornelius. The names in `__all__` are the whole public Python API."""

from solitaire.engine.deal import deal
from solitaire.engine.errors import IllegalMoveError, MalformedError, SolitaireError
from solitaire.engine.moves import parse_move
from solitaire.engine.record import parse_record
from solitaire.engine.rules import apply, legal_moves
from solitaire.engine.variants import VARIANTS

__version__ = "1.0.0"

__all__ = [
    "VARIANTS",
    "IllegalMoveError",
    "MalformedError",
    "SolitaireError",
    "apply",
    "deal",
    "legal_moves",
    "parse_move",
    "parse_record",
]
