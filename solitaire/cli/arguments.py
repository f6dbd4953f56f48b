"""The options of each command, and their help."""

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
    def error(self, message: str) -> NoReturn:
        raise MalformedError(" ".join(message.split()))

    def _print_message(self, message: str, file: object = None) -> None:
        sys.stdout.write(message)  # argparse's own would hide a failure to write.


def _parser(command: str) -> _Parser:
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
    with suppress(ValueError):
        if 0 <= float(text) < math.inf:
            return float(text)
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number of seconds, such as 2.5")


def parse(command: str, words: list[str]) -> SimpleNamespace:
    return SimpleNamespace(**vars(_parser(command).parse_intermixed_args(words)))
