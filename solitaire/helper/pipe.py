"""Messages between the game and its helper. Stray bytes are noticed, and never unpickled."""

import pickle
import struct
import zlib
from typing import IO, Any

_MARK = b"\x89SOL"
_HEAD = struct.Struct("<II")
_MOST_BYTES = 50_000_000


def send(pipe: IO[bytes], message: object) -> None:
    body = pickle.dumps(message)
    pipe.write(_MARK + _HEAD.pack(len(body), zlib.crc32(body)) + body)
    pipe.flush()


def receive(pipe: IO[bytes]) -> Any:
    """Raises OSError at the pipe's end, or if what comes is not a message."""
    mark = pipe.read(len(_MARK))
    if not mark:
        raise OSError("the pipe was closed")
    head = pipe.read(_HEAD.size) if mark == _MARK else b""
    if len(head) == _HEAD.size:
        length, checksum = _HEAD.unpack(head)
        body = pipe.read(min(length, _MOST_BYTES))
        if zlib.crc32(body) == checksum:
            return pickle.loads(body)
    raise OSError("stray bytes came down the pipe")
