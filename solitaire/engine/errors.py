"""The errors that bad input raises. Each message is one line that a player can read."""

from solitaire.engine.problems import Problem

_MAX_QUOTED_CHARACTERS = 24


class SolitaireError(Exception):
    """Base of the errors that a caller is meant to catch and report, in any part of the program.

    An argument of the wrong type raises a plain TypeError instead.
    """

    def __init__(self, *arguments: object) -> None:
        """Takes a Problem, whose English text becomes the message, or an exception's arguments."""
        self._problem: Problem | None = None
        if arguments and isinstance(arguments[0], Problem):
            self._problem = arguments[0]
            arguments = (str(self._problem),)
        super().__init__(*arguments)

    @property
    def problem(self) -> Problem | str:
        """The cause as data that the window can translate, or else the plain message."""
        return self._problem or str(self)


class MalformedError(SolitaireError):
    """Text that is not a variant, a seed, a move or a record."""


class IllegalMoveError(SolitaireError):
    """A well-formed move that the rules do not allow in that position."""


def quoted(word: str) -> str:
    """A word of the user's input in quotes, made short and printable for a one-line message."""
    start = word[:_MAX_QUOTED_CHARACTERS]
    shown = "".join(sign if sign.isprintable() else "?" for sign in start)
    return f"'{shown}...'" if len(word) > len(start) else f"'{shown}'"
