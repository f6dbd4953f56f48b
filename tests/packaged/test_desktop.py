"""The packaged game under a window manager, on Wayland, and at a terminal."""

import json
import signal
import subprocess
import time

import pytest

from solitaire.engine.moves import STOCK
from solitaire.engine.rules import apply
from solitaire.play.game import Game
from solitaire.storage.database import FILE_NAME, reading
from solitaire.ui.geometry import Box
from solitaire.ui.table.layout import Layout
from solitaire.ui.table.spots import Spot, ends_of
from solitaire.ui.widgets.paint import Paint, scale_for
from solitaire.ui.widgets.theme import THEMES
from solitaire.ui.window.arrangement import area_between_bars
from tests.cases import MCCLELLAN, prefix, won_record
from tests.desktop import Desktop, grab_point, wait_until
from tests.packaged.needs import need

pytestmark = pytest.mark.packaged


def change_settings(home, **changes):
    path = home / "settings.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


def test_the_window_comes_back_as_it_was_left(start, desktop, program, home):
    need("openbox", "wmctrl")
    change_settings(home, window_width=900, window_height=600)
    desktop.spawn(["openbox"], {"HOME": str(home.parent)}, stderr=subprocess.DEVNULL)
    wait_until(lambda: "Openbox" in desktop.run("wmctrl", "-m"))

    def run_and_quit(*steps):
        """Gives the size at the start, and what is stored at the end."""
        game = desktop.spawn([*program, "play", "mcclellan 1"], {"SOLITAIRE_HOME": str(home)})
        [window] = wait_until(desktop.windows)
        time.sleep(0.5)
        geometry = desktop.xdotool("getwindowgeometry", window).split()
        for step in steps:
            desktop.run(*step.format(window).split())
            time.sleep(0.5)
        desktop.run("wmctrl", "-i", "-c", window)
        assert game.wait(10) == 0
        stored = json.loads((home / "settings.json").read_text())
        return (geometry[3], geometry[-1]), (stored["maximized"], stored["window_width"])

    full_screen = "wmctrl -i -r {} -b add,fullscreen"
    maximise = "wmctrl -i -r {} -b add,maximized_vert,maximized_horz"
    first, stored = run_and_quit(full_screen)
    assert (first[1], stored) == ("900x600", (False, 900))
    assert run_and_quit(maximise, "xdotool windowminimize {}", "wmctrl -i -a {}") == (
        first,
        (True, 900),
    )
    (_, size), stored = run_and_quit(maximise.replace("add", "remove"))
    assert (size.startswith("1100x"), stored) == (True, (False, 900))


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_wakes_the_sleeping_game_and_ends_it(start, number):
    player = start("play", "mcclellan 1")
    time.sleep(1)  # It now sleeps for five seconds at a time.
    player.process.send_signal(number)
    assert player.process.wait(3) == 0


@pytest.mark.parametrize("scale", [1, 2])
def test_a_whole_game_is_won_natively_on_wayland(program, start, home, tmp_path, scale):
    need("weston", "wl-paste")
    record, size = won_record(MCCLELLAN), (800 * scale, 600 * scale)
    change_settings(home, full_screen=True, window_width=640, window_height=480)
    desktop, runtime = Desktop(size), tmp_path / "run"
    runtime.mkdir(0o700)
    wayland = {
        "XDG_RUNTIME_DIR": str(runtime),
        "WAYLAND_DISPLAY": "game",
        "SOLITAIRE_HOME": str(home),
    }
    options = f"--use-pixman --no-config --socket=game --width=800 --height=600 --scale={scale}"

    def latest():
        with reading(home / FILE_NAME, 5) as games:
            return (saved := games.latest()) and Game.from_saved(saved)[0]

    try:
        weston = ["weston", "--backend=x11-backend.so", *options.split()]
        desktop.spawn(weston, {"XDG_RUNTIME_DIR": str(runtime)}, stderr=subprocess.DEVNULL)
        wait_until((runtime / "game").exists, what="Weston")
        native = ["env", "-u", "DISPLAY", *(f"{name}={value}" for name, value in wayland.items())]
        game = desktop.spawn([*native, *program, "play", f"mcclellan {record.seed}"])
        paint = Paint(THEMES["felt"], scale_for(size, scale))
        layout = Layout(MCCLELLAN, area_between_bars(paint, Box(0, 0, *size)))
        position = prefix(record, 0).position()
        card = layout.box_of(position, Spot(7, 3))
        paper = card.right - 6, card.y + 12
        wait_until(lambda: desktop.screenshot().getpixel(paper) == (255, 253, 247), 30, "the cards")
        # In X11, Weston adds up the pointer's steps, and may miss the first. Corners mend that.
        for corner in ((0, 0), (size[0] - 1, size[1] - 1), (0, 0)):
            desktop.xdotool("mousemove", *corner, "sleep", 0.1)
        for move in record.moves:
            (x, y), goal = (grab_point(layout, position, spot) for spot in ends_of(position, move))
            path = () if move.source == STOCK else ("mousemove", goal[0], goal[1] + 10)
            position = apply(position, move)
            desktop.xdotool("mousemove", x, y, "mousedown", 1, *path, "mouseup", 1)
            wait_until(lambda want=position: latest().position == want, what=str(move))
        assert latest().result == "won"
        desktop.xdotool("key", "ctrl+c")
        wait_until(lambda: desktop.run(*native, "wl-paste", "-n") == str(record), what="the copy")
        desktop.spawn([*native, "wl-copy", "--foreground", "cornelius 617 d"])
        wait_until(lambda: "617" in desktop.run(*native, "wl-paste"), what="the other program")
        wait_until(
            lambda: desktop.xdotool("key", "ctrl+v") or latest().seed == 617, what="the paste"
        )
        desktop.xdotool("key", "ctrl+q")
        assert game.wait(10) == 0
    finally:
        desktop.close()


def test_the_desktops_double_click_time_holds(start, desktop, tmp_path):
    need("xsettingsd")
    (tmp_path / "xsettings").write_text('Net/ThemeName "Adwaita"\nNet/DoubleClickTime 5000\n')
    command = ["xsettingsd", "-c", tmp_path / "xsettings"]
    daemon = desktop.spawn(command, stderr=subprocess.PIPE, text=True)
    assert any("Took ownership" in line for line in daemon.stderr)
    player = start("play", "mcclellan 8")
    ace = grab_point(player.layout(MCCLELLAN), player.game().position, Spot(0, 3))
    player.click(*ace)
    time.sleep(1)
    player.click(*ace)
    wait_until(lambda: player.game().position.cards_home)
