"""The reasons why a file cannot be read or written, as the player is told them."""

from enum import Enum

from solitaire.engine.problems import N_


class FileCause(Enum):
    """Each value is an English message, which `N_` marks to be translated when it is shown."""

    UNREADABLE = N_("cannot read {name}: {problem}")
    LOCKED = N_("another program is using the file")
    DISK_FULL = N_("the disk is full")
    NOT_ALLOWED = N_("access is not allowed")
    NEWER_FORMAT = N_("it comes from a newer version of the game")
    CORRUPT = N_("it is empty, cut off or wrongly edited")
    BAD_SAVED_GAME = N_("a saved game in it breaks the rules")
    BAD_JSON = N_("line {line} is not valid JSON")
    BAD_CHOICE = N_("{word} must be one of {choices}")
    BAD_VALUE = N_("{word} has a value of the wrong kind or size")
