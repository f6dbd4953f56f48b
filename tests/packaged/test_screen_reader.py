"""The packaged game through AT-SPI alone, with no key and no pointer."""

import json
import subprocess
import time
from pathlib import Path

import pytest

from solitaire.engine.moves import HOME, WASTE
from solitaire.engine.rules import apply
from tests.cases import CORNELIUS, MCCLELLAN, prefix, won_record
from tests.desktop import wait_until
from tests.packaged.needs import need

pytestmark = pytest.mark.packaged
LAUNCHER = "/usr/libexec/at-spi-bus-launcher"


def start_accessibility_bus(desktop, folder):
    need("dbus-daemon", "dbus-send", LAUNCHER, "/usr/bin/python3")
    desktop.environment |= {"XDG_RUNTIME_DIR": str(folder), "GSETTINGS_BACKEND": "memory"}
    command = ["dbus-daemon", "--session", "--nofork", "--print-address"]
    bus = desktop.spawn(command, stdout=subprocess.PIPE, text=True)
    desktop.environment["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
    desktop.spawn([LAUNCHER, "--launch-immediately"])
    ask = ["dbus-send", "--session", "--print-reply"]
    names = [*ask, "--dest=org.freedesktop.DBus", "/", "org.freedesktop.DBus.ListNames"]
    wait_until(lambda: "org.a11y.Bus" in desktop.run(*names), what="the accessibility bus")


def switch_accessibility_on(desktop):
    ask = ["dbus-send", "--session", "--print-reply"]
    setter = [*ask, "--dest=org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties.Set"]
    for name in ("IsEnabled", "ScreenReaderEnabled"):
        desktop.run(*setter, "string:org.a11y.Status", f"string:{name}", "variant:boolean:true")


class Listener:
    def __init__(self, desktop):
        command = ["/usr/bin/python3", Path(__file__).with_name("atspi_client.py")]
        self._client = desktop.spawn(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def _ask(self, *request):
        print(json.dumps(request), file=self._client.stdin, flush=True)
        return json.loads(self._client.stdout.readline())

    def names(self, *path):
        return [name for _, name, _ in self._ask("read", *path) or ()]

    def click(self, *path):
        wait_until(lambda: self._ask("click", *path), what=str(path))

    def hears(self, text, *path):
        wait_until(lambda: any(text in name for name in self.names(*path)), what=text)


@pytest.fixture
def listener(desktop, tmp_path_factory):
    start_accessibility_bus(desktop, tmp_path_factory.mktemp("bus"))
    return Listener(desktop)


@pytest.mark.parametrize("variant", [MCCLELLAN, CORNELIUS], ids=lambda v: v.key)
def test_a_whole_game_is_won(listener, desktop, start, variant):
    switch_accessibility_on(desktop)
    record = won_record(variant)
    player, position = start("play", variant.key, str(record.seed)), prefix(record, 0).position()
    listener.hears("Foundations")

    def pile(place):
        return "Waste" if place == WASTE else f"Pile {place + 1}"

    for move in record.moves:
        if move.uses_stock:
            time.sleep(0.5 * (not position.stock))
            listener.click("Table", "Stock", 0)
        else:
            card = position.lifted(move)[0]
            listener.hears(card.name, "Table", pile(move.source))
            shown = (
                len(position.tableau[move.source]) - position.face_down[move.source]
                if move.source >= 0
                else 1
            )
            listener.click("Table", pile(move.source), shown - move.cards)
            listener.click("Table", "Foundations" if move.target == HOME else pile(move.target), 0)
        position = apply(position, move)
        player.wait_for(position)
    listener.hears("You won!")
    assert (player.saved().result, player.quit()) == ("won", 0)


def test_a_reader_that_starts_later_opens_every_dialog(listener, desktop, start, home):
    loaded = Path(f"/proc/{start().pid}/maps")
    assert "accesskit" not in loaded.read_text(), "with no reader, it costs nothing"
    switch_accessibility_on(desktop)
    listener.click("Choose a game", "McClellan")
    listener.click("Table", "Stock", 0)
    listener.hears("Drew the ")
    for name in ("New deal", "Today", "Statistics", "Rules"):
        listener.click("Toolbar", name)
        listener.click(name, "Close")
    menu = {
        "Settings": "Settings",
        "Practice": "Practice",
        "Pause": "Paused",
        "Keyboard shortcuts": "Keyboard shortcuts",
        "Review this game": "Review",
    }
    for item, title in menu.items():
        listener.click("Toolbar", "More")
        listener.click("More", item)
        if title == "Review":
            listener.click(item, "Review")
        listener.click(title, "Close")
    listener.hears("Toolbar")
    assert not (home / "errors.log").exists()
