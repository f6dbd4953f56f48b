"""Reads XSETTINGS, the table in which Xfce, MATE, KDE and GNOME publish settings on an X display.

Xlib is called through ctypes, since no maintained Python library reads this table.
"""

import ctypes
import struct
from contextlib import suppress

# The name is not written in the call to CDLL, where PyInstaller would see it and bundle a copy.
_XLIB = "libX11.so.6"
_POINTER, _X_ID = ctypes.c_void_p, ctypes.c_ulong
_NUMBER, _TEXT = 0, 1  # The types of a setting. The third is a colour.
_HEADER_BYTES, _COLOUR_BYTES = 12, 8
_MAX_TABLE_WORDS = 1 << 16  # In words of four bytes.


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
    """The table is a property of the window that owns the selection `_XSETTINGS_S0`."""
    xlib = ctypes.CDLL(_XLIB)
    xlib.XOpenDisplay.restype = _POINTER
    xlib.XInternAtom.restype = xlib.XGetSelectionOwner.restype = _X_ID
    display = _POINTER(xlib.XOpenDisplay(None))
    if not display:
        return b""
    try:
        selection = _X_ID(xlib.XInternAtom(display, b"_XSETTINGS_S0", False))
        name = _X_ID(xlib.XInternAtom(display, b"_XSETTINGS_SETTINGS", False))
        xlib.XGrabServer(display)  # Xlib would end the program if the owner went away meanwhile.
        owner = _X_ID(xlib.XGetSelectionOwner(display, selection))
        if not owner:
            return b""
        size, data = ctypes.c_ulong(), _POINTER()
        actual_type, item_bits, bytes_left = _X_ID(), ctypes.c_int(), ctypes.c_ulong()
        results = map(ctypes.byref, (actual_type, item_bits, size, bytes_left, data))
        start, length = ctypes.c_long(0), ctypes.c_long(_MAX_TABLE_WORDS)
        xlib.XGetWindowProperty(display, owner, name, start, length, False, name, *results)
        table = ctypes.string_at(data, size.value) if data else b""
        xlib.XFree(data)
        return table
    finally:
        xlib.XCloseDisplay(display)  # This ends the grab too.
