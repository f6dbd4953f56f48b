"""The kinds of help, and the one rule for what counts as help in a game."""

from collections.abc import Iterable
from enum import StrEnum

from solitaire.play.game import Game


class Help(StrEnum):
    """The values are stored with a player's games, so they must not change."""

    HINT = "hint"
    ODDS = "odds"
    TUTOR = "tutor"
    REVIEW = "review"
    REWIND = "rewind"
    SOLUTION = "solution"
    INDICATOR = "indicator"
    RECORD = "record"  # A record has shown moves that the player had not played.
    PUZZLE = "puzzle"  # Practice has shown the answer to a position of the deal.
    HEAD_START = "head_start"  # The game was opened with moves already made, and not timed.


PEEKS = frozenset({Help.REWIND, Help.SOLUTION, Help.INDICATOR})


def add_help(game: Game, seen: Iterable[str], beforehand: bool = False) -> bool:
    """Marks a game with the help that the player has seen on its deal. Says whether any is new.

    Help is knowledge of a deal, so it passes from game to game; only a head start does not. A win
    stands as it was, unless the help was seen `beforehand`. To review a win is no help at all.
    """
    new = set(seen) - game.help - {Help.HEAD_START}
    if game.first_win and not beforehand:
        new.discard(Help.REVIEW)
    elif game.first_win and new:
        game.first_win = game.first_win._replace(helped=1)
    game.help |= new
    return bool(new)
