"""McClellan and Cornelius. The names in `__all__` are the whole public Python API."""

from solitaire.engine.deal import deal
from solitaire.engine.errors import IllegalMoveError, MalformedError, SolitaireError
from solitaire.engine.moves import parse_move
from solitaire.engine.position import Position
from solitaire.engine.record import parse_record
from solitaire.engine.rules import apply, legal_moves
from solitaire.engine.variants import VARIANTS
from solitaire.solver.verdict import Solution, Verdict

__version__ = "1.0.0"

__all__ = [
    "VARIANTS",
    "IllegalMoveError",
    "MalformedError",
    "SolitaireError",
    "Verdict",
    "apply",
    "deal",
    "legal_moves",
    "parse_move",
    "parse_record",
    "solve",
]


def solve(position: Position, seconds: float = 10.0) -> Solution:
    """Whether a player who sees every card can win from here, and a short way if so."""
    from solitaire.solver.solve import solutions  # Late, so that the window opens without it.

    *_, shortest = solutions(position, seconds)
    return shortest
