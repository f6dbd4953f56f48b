"""The kinds of help, and the one rule for what counts as help in a game.

*Help* is anything that tells the player about a deal. A win with help still counts as a win, but
sets no best time or fewest moves. Undo is not help.
"""

from collections.abc import Iterable
from enum import StrEnum

from solitaire.play.game import Game


class Help(StrEnum):
    """A kind of help. The values are stored with a player's games, so they must not change."""

    HINT = "hint"
    ODDS = "odds"  # The chance of winning was shown.
    TUTOR = "tutor"  # The tutor warned of a move, or judged one: its silence tells something too.
    REVIEW = "review"  # A game of the deal was reviewed before it had been won.
    REWIND = "rewind"  # The player asked "Last chance" for the last position that could be won.
    SOLUTION = "solution"  # The player asked "Show me" for a way to win.
    INDICATOR = "indicator"  # The game said whether it can still be won.
    RECORD = "record"  # A record, a game given as text, showed moves that were not the player's.
    PUZZLE = "puzzle"  # The player attempted a puzzle that is a position of the deal.
    HEAD_START = "head_start"  # The game was opened with moves already made, which were not timed.


# The kinds of help that look at the hidden cards.
PEEKS = frozenset({Help.REWIND, Help.SOLUTION, Help.INDICATOR})


def add_help(game: Game, seen: Iterable[str], beforehand: bool = False) -> bool:
    """Add to a game the help that the player has `seen` on its deal. Return whether any is new.

    Help is knowledge of a deal, so it passes from one game of the deal to the next; only a head
    start does not. A game that was won without help stays so, unless the help was seen
    `beforehand`, which means before the win. To review a game that has been won is no help at all.
    """
    new = set(seen) - game.help - {Help.HEAD_START}
    if game.first_win and not beforehand:
        new.discard(Help.REVIEW)
    elif game.first_win and new:
        game.first_win = game.first_win._replace(helped=1)
    game.help |= new
    return bool(new)
