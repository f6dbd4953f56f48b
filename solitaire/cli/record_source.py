"""Finds the record that a command was given: in its words, in a file, or on standard input."""

import sys
from types import SimpleNamespace

from solitaire.engine.errors import MalformedError
from solitaire.engine.record import MOST_BYTES
from solitaire.storage.files import read_record_file


def record_text(options: SimpleNamespace) -> str | bytes | None:
    if options.file is None:
        return " ".join(options.record) if options.record else None
    if options.record:
        raise MalformedError("give a record or --file, not both")
    if options.file == "-":
        return sys.stdin.buffer.read(MOST_BYTES + 1) if sys.stdin else b""
    return read_record_file(options.file)
