"""What each system is asked. Linux's answers come over a real bus, and a Mac's are simulated."""

import importlib
import shutil
import struct
import subprocess
import sys
import threading
from contextlib import closing
from types import SimpleNamespace

import pytest

from solitaire.ui.platform import screen
from solitaire.ui.platform.systems.xsettings import numbers_in
from tests.desktop import Desktop
from tests.packaged.needs import need

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="asks a Linux desktop")


@pytest.fixture
def linux(monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    return importlib.import_module("solitaire.ui.platform.systems.linux")


@pytest.fixture
def portal(monkeypatch):
    """Starts a bus, with a Settings portal on it that answers once with the given settings."""
    if not shutil.which("dbus-daemon"):
        pytest.skip("needs dbus-daemon")
    from jeepney import MessageType, message_bus, new_method_return
    from jeepney.io.blocking import open_dbus_connection

    command = ["dbus-daemon", "--session", "--nofork", "--print-address"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as daemon:
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", daemon.stdout.readline().strip())
        with open_dbus_connection() as bus:
            bus.send_and_get_reply(message_bus.RequestName("org.freedesktop.portal.Desktop"))

            def answer(settings):
                while (call := bus.receive()).header.message_type is not MessageType.method_call:
                    pass
                asked = {group: settings[group] for group in call.body[0] if group in settings}
                bus.send(new_method_return(call, "a{sa{sv}}", (asked,)))

            yield lambda settings: threading.Thread(target=answer, args=[settings]).start()
        daemon.terminate()


@on_linux
@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"org.freedesktop.appearance": {"reduced-motion": ("u", 1)}}, (None, True)),
        ({"org.freedesktop.appearance": {"reduced-motion": ("u", 0)}}, (None, False)),
        ({"org.gnome.desktop.interface": {"enable-animations": ("b", False)}}, (None, True)),
        ({"org.gnome.desktop.peripherals.mouse": {"double-click": ("i", 700)}}, (700, False)),
    ],
)
def test_the_settings_portal_is_asked(linux, portal, settings, expected):
    portal(settings)
    assert linux.input_settings() == expected


@on_linux
@pytest.mark.parametrize("address", ["", "disabled:", "nonsense", "unix:path={}/gone"])
def test_without_a_bus_there_are_no_settings_and_no_screen_reader(
    linux, monkeypatch, tmp_path, address
):
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", address.format(tmp_path))
    assert (linux.input_settings(), linux.wait_for_screen_reader()) == ((None, False), False)


@on_linux
@pytest.mark.parametrize(("display", "driver"), [(":7", "x11"), ("", None)])
def test_an_empty_display_leaves_sdl_free_to_try_wayland(display, driver):
    assert screen.sdl_hints({"DISPLAY": display}).get("SDL_VIDEODRIVER") == driver


def test_a_macs_region_is_its_own_setting_and_not_its_languages(monkeypatch):
    dutch = SimpleNamespace(languageCode="en", countryCode="NL", decimalSeparator=",")
    still = SimpleNamespace(accessibilityDisplayShouldReduceMotion=1)
    properties = {"currentLocale": dutch, "sharedWorkspace": still, "doubleClickInterval": 0.3}
    any_class = SimpleNamespace(declare_class_property=str, **properties)
    monkeypatch.setitem(sys.modules, "rubicon.objc", SimpleNamespace(ObjCClass=lambda _: any_class))
    monkeypatch.delitem(sys.modules, "solitaire.ui.platform.systems.macos", raising=False)
    british = [{"language": "en", "country": "GB"}]
    monkeypatch.setattr("pygame.system.get_pref_locales", lambda: british)
    macos = importlib.import_module("solitaire.ui.platform.systems.macos")
    assert macos.desktop_locale() == (("en",), "en_NL", ";")
    assert macos.input_settings() == (300, True)


@pytest.mark.skipif(sys.platform != "win32", reason="asks Windows")
def test_windows_gives_the_list_separator_that_its_registry_holds():
    import winreg

    from solitaire.ui.platform.systems import windows

    with winreg.OpenKey(winreg.HKEY_CURRENT_USER, r"Control Panel\International") as key:
        stored = [winreg.QueryValueEx(key, name)[0] for name in ("LocaleName", "sList")]
    assert list(windows.desktop_locale()[1:]) == stored
    assert windows.input_settings().double_click_milliseconds > 0


@pytest.mark.parametrize("order", "<>")
def test_xsettings_texts_and_colours_are_passed_over(order):
    def setting(kind, name, value):
        return (
            struct.pack(f"{order}BxH{len(name) + -len(name) % 4}s4x", kind, len(name), name) + value
        )

    data = struct.pack(f"{order}B7xI", order == ">", 3)
    data += setting(1, b"Net/ThemeName", struct.pack(f"{order}I8s", 7, b"Adwaita"))
    data += setting(2, b"Colour", bytes(8))
    data += setting(0, b"Net/DoubleClickTime", struct.pack(f"{order}i", 650))
    assert numbers_in(data) == {"Net/DoubleClickTime": 650}


# PyDLL keeps Python's lock while it waits for the X server, as pygame does.
READS_WHILE_THE_WINDOW_DRAWS = """
import ctypes, threading
from solitaire.ui.platform.systems.xsettings import published_numbers

xlib = ctypes.PyDLL("libX11.so.6")
xlib.XOpenDisplay.restype = ctypes.c_void_p
display = ctypes.c_void_p(xlib.XOpenDisplay(None))
reader = threading.Thread(target=lambda: print([published_numbers() for _ in range(5)][-1]))
reader.start()
while reader.is_alive():
    xlib.XSync(display, False)
"""


@on_linux
@pytest.mark.parametrize("published", [{}, {"Net/DoubleClickTime": 650}])
def test_xsettings_are_read_from_a_thread_without_freezing_the_display(tmp_path, published):
    need("Xvfb", "xsettingsd")
    with closing(Desktop((100, 100))) as desktop:
        if published:
            (tmp_path / "table").write_text("Net/DoubleClickTime 650\n")
            command = ["xsettingsd", "-c", tmp_path / "table"]
            daemon = desktop.spawn(command, stderr=subprocess.PIPE, text=True)
            assert any("Took ownership" in line for line in daemon.stderr)
        output = desktop.run(sys.executable, "-c", READS_WHILE_THE_WINDOW_DRAWS)
    assert output == f"{published}\n"
