"""Reads XSETTINGS, the table in which Xfce, MATE, KDE and GNOME publish settings on an X display.

XCB, X's low-level C library, is called through ctypes, since no maintained Python library reads
this table. Xlib would not do: it ends the program if the table's owner goes away meanwhile. Its
remedy, grabbing the server, can freeze the whole display: the main thread then waits for the
server while it holds the Python lock that this thread needs to end the grab.
"""

import ctypes
import struct
from contextlib import closing, suppress

# The name is not written in the call to CDLL, where PyInstaller would see it and bundle a copy.
_XCB = "libxcb.so.1"
_NUMBER, _TEXT = 0, 1  # The types of a setting. The third is a colour.
_HEADER_BYTES, _COLOUR_BYTES = 12, 8
_MAX_TABLE_WORDS = 1 << 16  # In words of four bytes.
# Every reply of the X server has this many bytes, and then as many words as its length field says.
_REPLY_BYTES = 32


def published_numbers() -> dict[str, int]:
    """Returns the settings that are whole numbers, by name. There are none if no table is found."""
    with suppress(OSError, struct.error):
        return numbers_in(_fetch_table())
    return {}


def numbers_in(table: bytes) -> dict[str, int]:
    """Parses the table's bytes. Raises struct.error if they are cut short.

    After a header, each setting has its type, the length of its name, the name, a serial number
    and the value. Names and texts are padded to a multiple of four bytes.
    """

    def padded(length: int) -> int:
        return length + -length % 4

    byte_order = "<" if table[:1] == b"\0" else ">"
    (count,) = struct.unpack_from(f"{byte_order}8xI", table)
    offset = _HEADER_BYTES
    numbers = {}
    for _ in range(count):
        kind, name_length = struct.unpack_from(f"{byte_order}BxH", table, offset)
        offset += 4
        name = table[offset : offset + name_length].decode("latin-1")
        offset += padded(name_length) + 4
        (first_word,) = struct.unpack_from(f"{byte_order}i", table, offset)
        if kind == _NUMBER:
            numbers[name] = first_word
            offset += 4
        elif kind == _TEXT:  # Its first word is its length.
            offset += 4 + padded(max(0, first_word))
        else:
            offset += _COLOUR_BYTES
    return numbers


def _fetch_table() -> bytes:
    """The table is a property of the window that owns the selection `_XSETTINGS_S0`.

    Raises OSError if there is no XCB, no display or no such window.
    """
    with closing(_XConnection()) as server:
        selection = server.atom(b"_XSETTINGS_S0")
        name = server.atom(b"_XSETTINGS_SETTINGS")  # Both the property's name and its type.
        owner = _id_in(server.ask("get_selection_owner", selection))
        deletes, first_word = False, 0
        reply = server.ask("get_property", deletes, owner, name, name, first_word, _MAX_TABLE_WORDS)
    return reply[_REPLY_BYTES:]


def _id_in(reply: bytes) -> int:
    """Returns the atom or the window that a reply names."""
    return int(struct.unpack_from("=8xI", reply)[0])


class _XConnection:
    """A connection to the X server that `DISPLAY` names. If that fails, so does every request."""

    def __init__(self) -> None:
        self._xcb = ctypes.CDLL(_XCB)
        self._xcb.xcb_connect.restype = ctypes.c_void_p
        self._connection = ctypes.c_void_p(self._xcb.xcb_connect(None, None))

    def close(self) -> None:
        self._xcb.xcb_disconnect(self._connection)

    def atom(self, name: bytes) -> int:
        """Returns X's number for a name."""
        only_if_exists = False
        return _id_in(self.ask("intern_atom", only_if_exists, len(name), name))

    def ask(self, request: str, *arguments: int | bytes) -> bytes:
        """Sends a request, by its name in XCB, and returns the reply. Raises OSError if none."""
        cookie = self._xcb[f"xcb_{request}"](self._connection, *arguments)
        wait_for_reply = self._xcb[f"xcb_{request}_reply"]
        wait_for_reply.restype = ctypes.c_void_p
        reply = ctypes.c_void_p(wait_for_reply(self._connection, cookie, None))
        if not reply:
            raise OSError(f"the X server did not answer {request}")
        (extra_words,) = struct.unpack_from("=4xI", ctypes.string_at(reply, _REPLY_BYTES))
        data = ctypes.string_at(reply, _REPLY_BYTES + 4 * extra_words)
        ctypes.CDLL(None).free(reply)  # The reply is ours to free, with the C library's function.
        return data
