"""The command line. Only `play` needs a display, so pygame is imported late."""

import argparse
import json
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from solitaire import __version__
from solitaire.engine.errors import MalformedError, SolitaireError, quoted
from solitaire.engine.record import MOST_BYTES, parse_opening, parse_record
from solitaire.engine.report import as_json, as_text
from solitaire.play.session import last_played
from solitaire.storage.files import read_record_file
from solitaire.storage.paths import home

_USAGE = """\
solitaire                               open the window
       solitaire play [RECORD]                 open it on that game; a variant alone deals one
       solitaire show [RECORD] [--json]        print a position, or the game last played"""
_RECORDS = "A record is a game, a seed and the moves so far: mcclellan 1 3-2 d w-f"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise MalformedError(" ".join(message.split()))


def _parser(command: str) -> _Parser:
    parser = _Parser(prog="solitaire", usage=_USAGE, epilog=_RECORDS)
    parser.add_argument("--version", action="version", version=f"solitaire {__version__}")
    parser.add_argument("record", nargs="*", help=argparse.SUPPRESS)
    parser.add_argument("--file", metavar="PATH", help="read RECORD from a file; - is stdin")
    if command != "play":
        parser.add_argument("--json", action="store_true", help="print one JSON object")
    return parser


def _record_text(options: argparse.Namespace) -> str | bytes | None:
    if options.file is None:
        return " ".join(options.record) if options.record else None
    if options.record:
        raise MalformedError("give a record or --file, not both")
    if options.file == "-":
        return sys.stdin.buffer.read(MOST_BYTES + 1) if sys.stdin else b""
    return read_record_file(options.file)


def _play(options: argparse.Namespace) -> int:
    text = _record_text(options)
    opening = None if text is None else parse_opening(text)
    from solitaire import app

    return app.run(opening)


def _show(options: argparse.Namespace) -> int:
    text = _record_text(options)
    record = last_played(home()) if text is None else parse_record(text)
    print(json.dumps(as_json(record)) if options.json else as_text(record))
    return 0


_COMMANDS = {"play": _play, "show": _show}


def main(arguments: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    words = list(sys.argv[1:] if arguments is None else arguments)
    command = words.pop(0) if words and not words[0].startswith("-") else "play"
    try:
        if command not in _COMMANDS:
            raise MalformedError(f"{quoted(command)} is not a command: use {', '.join(_COMMANDS)}")
        return _COMMANDS[command](_parser(command).parse_intermixed_args(words))
    except SolitaireError as error:
        if sys.stderr:
            print(f"solitaire: {error}", file=sys.stderr)
        elif command == "play":  # A windowed build has no standard error.
            from solitaire import app

            app.show_error(str(error))
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone, as `head` does. Keep Python from complaining of it at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
