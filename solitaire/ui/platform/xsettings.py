"""Reads XSETTINGS, in which GNOME, KDE, Xfce and others publish their settings on an X display."""

import ctypes
import struct
from contextlib import suppress

_LIBRARY = "libX11.so.6"  # Not named in the call, or PyInstaller would bundle a copy.
_POINTER, _ID = ctypes.c_void_p, ctypes.c_ulong
_NUMBER, _TEXT = 0, 1  # The third kind of setting is a colour.
_MOST_WORDS = 1 << 16


def published_numbers() -> dict[str, int]:
    """The settings that are whole numbers, by name."""
    with suppress(OSError, struct.error):
        return numbers_in(_published())
    return {}


def numbers_in(data: bytes) -> dict[str, int]:
    """Raises struct.error if the data is cut short."""

    def padded(length: int) -> int:
        return length + -length % 4

    order = "<" if data[:1] == b"\0" else ">"
    (count,), at, numbers = struct.unpack_from(f"{order}8xI", data), 12, {}
    for _ in range(count):
        kind, length = struct.unpack_from(f"{order}BxH", data, at)
        name = data[at + 4 : at + 4 + length].decode("latin-1")
        at += 4 + padded(length) + 4  # The name is followed by a serial number.
        (value,) = struct.unpack_from(f"{order}i", data, at)
        if kind == _NUMBER:
            numbers[name] = value
        at += {_NUMBER: 4, _TEXT: 4 + padded(max(0, value))}.get(kind, 8)
    return numbers


def _published() -> bytes:
    x11 = ctypes.CDLL(_LIBRARY)
    x11.XOpenDisplay.restype = _POINTER
    x11.XInternAtom.restype = x11.XGetSelectionOwner.restype = _ID
    display = _POINTER(x11.XOpenDisplay(None))
    if not display:
        return b""
    try:
        selection, name = (
            _ID(x11.XInternAtom(display, atom, False))
            for atom in (b"_XSETTINGS_S0", b"_XSETTINGS_SETTINGS")
        )
        x11.XGrabServer(display)  # Xlib would end the program if the owner went away meanwhile.
        owner = _ID(x11.XGetSelectionOwner(display, selection))
        if not owner:
            return b""
        kind, bits, size, rest, data = _ID(), ctypes.c_int(), _ID(), _ID(), _POINTER()
        answers = map(ctypes.byref, (kind, bits, size, rest, data))
        whole = ctypes.c_long(0), ctypes.c_long(_MOST_WORDS)
        x11.XGetWindowProperty(display, owner, name, *whole, False, name, *answers)
        found = ctypes.string_at(data, size.value) if data else b""
        x11.XFree(data)
        return found
    finally:
        x11.XCloseDisplay(display)  # This ends the grab too.
