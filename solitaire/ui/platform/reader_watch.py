"""Waits, on Linux, until accessibility is switched on, so that AccessKit is loaded only then.

It asks the session bus through libdbus, which SDL has loaded already.
"""

import ctypes
import os
from pathlib import Path

_LIBRARY = "libdbus-1.so.3"  # Not named in the call, or PyInstaller would bundle a copy.
_POINTER, _TEXT = ctypes.c_void_p, ctypes.c_char_p
_STATUS = b"org.a11y.Status"
_PROPERTIES = b"org.freedesktop.DBus.Properties"
_SESSION_BUS, _STRING, _BOOLEAN, _VARIANT = 0, ord("s"), ord("b"), ord("v")
_ANSWER_MILLISECONDS, _ITERATOR_BYTES = 3000, 128


def wait_until_wanted() -> bool:
    """Blocks, perhaps for ever. False means that there is no bus, and so no screen reader."""
    runtime = Path(os.environ.get("XDG_RUNTIME_DIR", os.devnull))
    if "DBUS_SESSION_BUS_ADDRESS" not in os.environ and not (runtime / "bus").exists():
        return False
    try:
        dbus = ctypes.CDLL(_LIBRARY)
    except OSError:
        return True  # AccessKit can find out for itself.
    for name in ("bus_get_private", "message_new_method_call", "connection_pop_message"):
        getattr(dbus, f"dbus_{name}").restype = _POINTER
    dbus.dbus_connection_send_with_reply_and_block.restype = _POINTER
    bus = _POINTER(dbus.dbus_bus_get_private(_SESSION_BUS, None))
    if not bus:
        return False
    dbus.dbus_connection_set_exit_on_disconnect(bus, False)
    dbus.dbus_bus_add_match(bus, b"type='signal',path='/org/a11y/bus'", None)
    try:
        while not (_is_on(dbus, bus, b"IsEnabled") or _is_on(dbus, bus, b"ScreenReaderEnabled")):
            while not (news := dbus.dbus_connection_pop_message(bus)):
                if not dbus.dbus_connection_read_write(bus, -1):
                    return False
            dbus.dbus_message_unref(_POINTER(news))
        return True
    finally:
        dbus.dbus_connection_close(bus)
        dbus.dbus_connection_unref(bus)


def _is_on(dbus: ctypes.CDLL, bus: ctypes.c_void_p, switch: bytes) -> bool:
    method = b"org.a11y.Bus", b"/org/a11y/bus", _PROPERTIES, b"Get"
    call = _POINTER(dbus.dbus_message_new_method_call(*method))
    outer, inner = (ctypes.create_string_buffer(_ITERATOR_BYTES) for _ in range(2))
    dbus.dbus_message_iter_init_append(call, outer)
    for text in (_STATUS, switch):
        dbus.dbus_message_iter_append_basic(outer, _STRING, ctypes.byref(_TEXT(text)))
    send = dbus.dbus_connection_send_with_reply_and_block
    reply, value = _POINTER(send(bus, call, _ANSWER_MILLISECONDS, None)), ctypes.c_uint32()
    dbus.dbus_message_unref(call)
    if not reply:
        return False
    kind_at = dbus.dbus_message_iter_get_arg_type
    if dbus.dbus_message_iter_init(reply, outer) and kind_at(outer) == _VARIANT:
        dbus.dbus_message_iter_recurse(outer, inner)
        if kind_at(inner) == _BOOLEAN:
            dbus.dbus_message_iter_get_basic(inner, ctypes.byref(value))
    dbus.dbus_message_unref(reply)
    return bool(value)
