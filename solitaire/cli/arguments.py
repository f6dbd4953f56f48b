"""Parses the options of each command of the command line, and gives their help."""

import argparse
import math
import sys
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace
from typing import NoReturn

from solitaire import __version__
from solitaire.engine.errors import MalformedError, quoted
from solitaire.engine.variants import VARIANTS

_USAGE = """\
solitaire                            open the window
       solitaire play [RECORD]              open it on that game; a variant alone deals one
       solitaire show [RECORD] [--json]     print a position, or the game last played
       solitaire solve RECORD [--json]      say whether it can be won, and how
       solitaire advise RECORD [--json]     say what to play, and why
       solitaire review RECORD [--json]     give each move's cost and luck
       solitaire survey VARIANT FIRST-LAST  solve and grade a range of seeds"""
_RECORD_HELP = "A record is a game, a seed and the moves so far: mcclellan 8 1-f 6-2 d"


class _Parser(argparse.ArgumentParser):
    """An argument parser that leaves the reporting of errors to the program's `main`."""

    def error(self, message: str) -> NoReturn:
        """Raises the message as one line, instead of printing the usage and exiting."""
        raise MalformedError(" ".join(message.split()))

    def _print_message(self, message: str, file: object = None) -> None:
        """Prints the help or the version. Unlike argparse's own, this lets a failed write raise."""
        sys.stdout.write(message)


def parser_for(command: str) -> _Parser:
    """A parser for the options of one command."""
    parser = _Parser(prog="solitaire", usage=_USAGE, epilog=_RECORD_HELP)
    parser.add_argument("--version", action="version", version=f"solitaire {__version__}")
    if command == "survey":
        parser.add_argument("variant", metavar="VARIANT", help=" or ".join(VARIANTS))
        parser.add_argument("seeds", metavar="FIRST-LAST", help="such as 1-5000")
        parser.add_argument("--folder", type=Path, help="where the catalogue is written")
        parser.add_argument("--retry", action="store_true", help="try unknown seeds again")
    else:
        parser.add_argument("record", nargs="*", help=argparse.SUPPRESS)
        parser.add_argument(
            "--file", metavar="PATH", help="read RECORD from a file; --file - reads standard input"
        )
    if command in ("show", "solve", "advise", "review"):
        parser.add_argument("--json", action="store_true", help="print one JSON object")
    if command in ("solve", "survey"):
        seconds_help = "the most time to spend on a position (default: 10)"
        parser.add_argument(
            "--seconds", metavar="S", type=_parse_seconds, default=10.0, help=seconds_help
        )
    return parser


def _parse_seconds(text: str) -> float:
    """The value of `--seconds`, which must be a finite number and not negative."""
    with suppress(ValueError):
        if 0 <= float(text) < math.inf:
            return float(text)
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number of seconds, such as 2.5")


def parse(command: str, words: list[str]) -> SimpleNamespace:
    """The options in `words`, the arguments after the command's name. Raises MalformedError."""
    return SimpleNamespace(**vars(parser_for(command).parse_intermixed_args(words)))
