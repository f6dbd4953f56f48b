"""The public functions that deal a game and play its moves.

They wrap the engine's functions, check the types of their arguments, and also take a variant or a
move as text.
"""

from solitaire.engine import deal as dealing
from solitaire.engine import rules
from solitaire.engine.moves import Move, parse_move
from solitaire.engine.position import Position
from solitaire.engine.record import parse_variant
from solitaire.engine.variants import Variant


def expect_type(value: object, expected_type: type, name: str, description: str) -> None:
    """Raises TypeError unless `value` is of the expected type.

    The message gives the argument's `name`, and the `description` of what it must be.
    """
    if not isinstance(value, expected_type):
        raise TypeError(f"{name} must be {description}, not {type(value).__name__}")


def expect_position(position: object) -> None:
    """Raises TypeError unless the argument is a `Position`."""
    expect_type(position, Position, "position", "a position, as from deal() or Record.position()")


def deal(variant: Variant | str, seed: int) -> Position:
    """The opening position of the deal with this seed, a whole number from 0 to 2**64 - 1.

    `variant` is one of the values of `VARIANTS`, or its key.
    """
    if isinstance(variant, str):
        variant = parse_variant(variant)
    expect_type(variant, Variant, "variant", "one of VARIANTS or its key")
    if not hasattr(seed, "__index__"):  # Any integer type will do, such as NumPy's.
        raise TypeError(f"seed must be a whole number, not {type(seed).__name__}")
    return dealing.deal(variant, seed.__index__())


def legal_moves(position: Position) -> list[Move]:
    """Every move that `apply` accepts in this position."""
    expect_position(position)
    return rules.legal_moves(position)


def apply(position: Position, move: Move | str) -> Position:
    """The position after a move, which may be given as text such as `d` or `3-5`.

    Raises IllegalMoveError if the rules forbid the move, and MalformedError if the text is no move.
    """
    expect_position(position)
    if isinstance(move, str):
        move = parse_move(move)
    expect_type(move, Move, "move", "a move, as from parse_move(), or its text")
    return rules.apply(position, move)
