"""The errors that bad input raises. Each message is one line that a player can read."""

from solitaire.engine.problems import Problem


class SolitaireError(Exception):
    """Base of every error that this package raises on purpose."""

    @property
    def problem(self) -> Problem | str:
        """The cause as data, which the window can put in the player's language."""
        return self._problem or str(self)

    def __init__(self, *arguments: object) -> None:
        first = arguments[0] if arguments else None
        self._problem = first if isinstance(first, Problem) else None
        super().__init__(*((str(first),) if self._problem else arguments))


class MalformedError(SolitaireError):
    """Text that is not a variant, a seed, a move or a record."""


class IllegalMoveError(SolitaireError):
    """A well-formed move that the rules do not allow in that position."""


def quoted(word: str) -> str:
    """A word from outside, made short and printable enough for a one-line message."""
    shown = "".join(sign if sign.isprintable() else "?" for sign in word[:24])
    return f"'{shown}...'" if len(word) > 24 else f"'{shown}'"
