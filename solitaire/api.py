"""The public functions that deal and play. They check the types of what they are given."""

from solitaire.engine import deal as dealing
from solitaire.engine import rules
from solitaire.engine.moves import Move, parse_move
from solitaire.engine.position import Position
from solitaire.engine.record import parse_variant
from solitaire.engine.variants import Variant


def expect_type(value: object, expected_type: type, name: str, description: str) -> None:
    if not isinstance(value, expected_type):
        raise TypeError(f"{name} must be {description}, not {type(value).__name__}")


def expect_position(position: object) -> None:
    expect_type(position, Position, "position", "a position, as from deal() or Record.position()")


def deal(variant: Variant | str, seed: int) -> Position:
    """The opening position of that seed. The variant is one of `VARIANTS`, or its key."""
    if isinstance(variant, str):
        variant = parse_variant(variant)
    expect_type(variant, Variant, "variant", "one of VARIANTS or its key")
    if not hasattr(seed, "__index__"):
        raise TypeError(f"seed must be a whole number, not {type(seed).__name__}")
    return dealing.deal(variant, seed.__index__())


def legal_moves(position: Position) -> list[Move]:
    """Every move that `apply` accepts here."""
    expect_position(position)
    return rules.legal_moves(position)


def apply(position: Position, move: Move | str) -> Position:
    """The position after a move, which may be given as text. Raises IllegalMoveError."""
    expect_position(position)
    if isinstance(move, str):
        move = parse_move(move)
    expect_type(move, Move, "move", "a move, as from parse_move(), or its text")
    return rules.apply(position, move)
