"""Sends and receives Python objects over a pipe between the game and its helper process.

A message is four magic bytes, a header, and the pickled object. The magic bytes and the header's
checksum ensure that stray output on the pipe is noticed, and never unpickled.
"""

import pickle
import struct
import zlib
from typing import IO, Any

_MAGIC_BYTES = b"\x89SOL"
_HEADER = struct.Struct("<II")  # The body's length in bytes, and its CRC-32.
_MAX_BODY_BYTES = 50_000_000  # No more is read, whatever length a damaged header gives.


def send(pipe: IO[bytes], message: object) -> None:
    """Writes one message, and flushes the pipe."""
    body = pickle.dumps(message)
    pipe.write(_MAGIC_BYTES + _HEADER.pack(len(body), zlib.crc32(body)) + body)
    pipe.flush()


def receive(pipe: IO[bytes]) -> Any:
    """Waits for the next message, and returns its object.

    Raises OSError if the pipe is closed, or if what arrives is not an intact message.
    """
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
