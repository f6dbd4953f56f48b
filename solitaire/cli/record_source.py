"""Finds the record that a command was given: in its arguments, in a file, or on standard input.

A *record* is a game as text: its variant, its seed and its moves so far.
"""

import sys
from types import SimpleNamespace

from solitaire.engine.errors import MalformedError
from solitaire.engine.record import MAX_RECORD_BYTES
from solitaire.storage.files import read_record_file


def record_text(options: SimpleNamespace) -> str | bytes | None:
    """The record, not yet parsed: text from the arguments, or bytes from `--file`.

    Returns None if the command was given no record.
    """
    if options.file is None:
        return " ".join(options.record) if options.record else None
    if options.record:
        raise MalformedError("give a record or --file, not both")
    if options.file == "-":
        # Reading one byte over the limit lets the parser see that a record is too large.
        return sys.stdin.buffer.read(MAX_RECORD_BYTES + 1) if sys.stdin else b""
    return read_record_file(options.file)
