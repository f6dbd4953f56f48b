"""Asks a Linux desktop for the player's input settings, and whether a screen reader is on.

Most of this goes over the *session bus*, the D-Bus on which a desktop's programs talk to each
other. An answer may take seconds, so the main thread must not call these functions.
"""

import os
from collections import deque
from pathlib import Path
from typing import Any

from jeepney import (
    DBusAddress,
    DBusErrorResponse,
    MatchRule,
    Properties,
    message_bus,
    new_method_call,
)
from jeepney.auth import AuthenticationError
from jeepney.io.blocking import DBusConnection, open_dbus_connection
from jeepney.wrappers import unwrap_msg

from solitaire.ui.platform.systems import xsettings
from solitaire.ui.platform.systems.answers import InputSettings

_SETTINGS_PORTAL = DBusAddress(
    "/org/freedesktop/portal/desktop",
    "org.freedesktop.portal.Desktop",
    "org.freedesktop.portal.Settings",
)
_APPEARANCE = "org.freedesktop.appearance"
_GNOME_INTERFACE = "org.gnome.desktop.interface"
_GNOME_MOUSE = "org.gnome.desktop.peripherals.mouse"
_ACCESSIBILITY_STATUS = DBusAddress("/org/a11y/bus", "org.a11y.Bus", "org.a11y.Status")
_REPLY_SECONDS = 3
# There is no bus, or its address is of a kind that jeepney does not know, or the bus refuses us.
_BUS_ERRORS = (OSError, RuntimeError, ValueError, AuthenticationError)


def input_settings() -> InputSettings:
    """Asks both places where desktops publish settings: the Settings portal, and X's XSETTINGS."""
    portal = _portal_settings()
    on_x11 = xsettings.published_numbers() if os.environ.get("DISPLAY") else {}
    # Outside GNOME the portal may give GNOME's default time, so XSETTINGS counts first.
    milliseconds = on_x11.get("Net/DoubleClickTime", portal.get((_GNOME_MOUSE, "double-click")))
    reduces_motion = (
        portal.get((_APPEARANCE, "reduced-motion")) == 1
        or portal.get((_GNOME_INTERFACE, "enable-animations")) is False
        or on_x11.get("Gtk/EnableAnimations") == 0
    )
    return InputSettings(milliseconds, reduces_motion)


def wait_for_screen_reader() -> bool:
    """Returns True once accessibility is on, which may be never. False: no bus, or it failed."""
    changes = MatchRule(type="signal", path=_ACCESSIBILITY_STATUS.object_path)
    try:
        with _connect() as bus, bus.filter(changes, queue=deque(maxlen=1)) as signals:
            _call(bus, message_bus.AddMatch(changes))
            while not _is_accessibility_on(bus):
                bus.recv_until_filtered(signals)
    except _BUS_ERRORS:
        return False
    return True


def _portal_settings() -> dict[tuple[str, str], Any]:
    """Returns the values by their group and key. Without a portal there are none."""
    groups = [_APPEARANCE, _GNOME_INTERFACE, _GNOME_MOUSE]
    try:
        with _connect() as bus:
            answer = _call(bus, new_method_call(_SETTINGS_PORTAL, "ReadAll", "as", (groups,)))
    except _BUS_ERRORS:
        return {}
    return {
        (group, key): value
        for group, settings in answer.items()
        for key, (_type, value) in settings.items()
    }


def _is_accessibility_on(bus: DBusConnection) -> bool:
    status = _call(bus, Properties(_ACCESSIBILITY_STATUS).get_all())
    switches = {name: value for name, (_type, value) in status.items()}
    return bool(switches.get("IsEnabled") or switches.get("ScreenReaderEnabled"))


def _connect() -> DBusConnection:
    """Without an address in the environment, the bus is where systemd puts it."""
    usual_socket = Path(os.environ.get("XDG_RUNTIME_DIR", os.devnull), "bus")
    address = os.environ.get("DBUS_SESSION_BUS_ADDRESS") or f"unix:path={usual_socket}"
    return open_dbus_connection(address)


def _call(bus: DBusConnection, request: object) -> dict[str, Any]:
    """Returns the dictionary that a method answers with. It is empty if no service answers."""
    try:
        results = unwrap_msg(bus.send_and_get_reply(request, timeout=_REPLY_SECONDS))
    except (DBusErrorResponse, TimeoutError):
        return {}
    return dict(results[0]) if results else {}
