"""Messages between the game and its helper. Stray bytes are noticed, and never unpickled."""

import pickle
import struct
import zlib
from typing import IO, Any

_MAGIC_BYTES = b"\x89SOL"
_HEADER = struct.Struct("<II")
_MAX_BODY_BYTES = 50_000_000


def send(pipe: IO[bytes], message: object) -> None:
    body = pickle.dumps(message)
    pipe.write(_MAGIC_BYTES + _HEADER.pack(len(body), zlib.crc32(body)) + body)
    pipe.flush()


def receive(pipe: IO[bytes]) -> Any:
    """Raises OSError at the pipe's end, or if what comes is not a message."""
    magic = pipe.read(len(_MAGIC_BYTES))
    if not magic:
        raise OSError("the pipe was closed")
    header = pipe.read(_HEADER.size) if magic == _MAGIC_BYTES else b""
    if len(header) == _HEADER.size:
        length, checksum = _HEADER.unpack(header)
        body = pipe.read(min(length, _MAX_BODY_BYTES))
        if zlib.crc32(body) == checksum:
            return pickle.loads(body)
    raise OSError("stray bytes came down the pipe")
