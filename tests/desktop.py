"""A private X display, and a real program on it driven by real pointer and key events."""

import os
import subprocess
import time
from contextlib import suppress

from PIL import ImageGrab

from solitaire.engine.moves import HOME, STOCK
from solitaire.engine.rules import apply
from solitaire.play.game import Game
from solitaire.storage.database import FILE_NAME, reading
from solitaire.ui.geometry import Box
from solitaire.ui.table.layout import Layout
from solitaire.ui.table.spots import ends_of
from solitaire.ui.widgets.paint import Paint, scale_for
from solitaire.ui.widgets.theme import THEMES
from solitaire.ui.window.arrangement import area_between_bars


def wait_until(condition, seconds=15, what="the condition"):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.01)
    return value


def grab_point(layout, position, spot):
    """Where a player would take hold of a card: on the strip of it that shows."""
    box = layout.box_of(position, spot)
    return box.x + box.w // 3, box.y + 3


class Desktop:
    def __init__(self, size, *server_options):
        self.size = size
        reader, writer = os.pipe()
        screen = f"{size[0]}x{size[1]}x24"
        command = ["Xvfb", "-displayfd", str(writer), "-screen", "0", screen, "-noreset"]
        self._server = subprocess.Popen(
            [*command, *server_options], pass_fds=[writer], stderr=subprocess.DEVNULL
        )
        os.close(writer)
        with os.fdopen(reader) as pipe:
            self.display = f":{pipe.readline().strip()}"
        self.environment = {**os.environ, "DISPLAY": self.display, "SDL_AUDIODRIVER": "dummy"}
        self.environment["LC_ALL"] = "C.UTF-8"
        for name in ("SDL_VIDEODRIVER", "WAYLAND_DISPLAY", "LANGUAGE", "DBUS_SESSION_BUS_ADDRESS"):
            self.environment.pop(name, None)
        self._programs = []

    def close(self):
        for process in (*self._programs, self._server):
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(2)
            process.kill()  # A message box outlives SIGTERM.
            process.wait()

    def run(self, *command, **options):
        words = list(map(str, command))
        return subprocess.run(
            words, env=self.environment, capture_output=True, text=True, timeout=60, **options
        ).stdout

    def xdotool(self, *words):
        return self.run("xdotool", *words)

    def spawn(self, command, environment=None, **options):
        environment = self.environment | (environment or {})
        self._programs.append(subprocess.Popen(list(map(str, command)), env=environment, **options))
        return self._programs[-1]

    def windows(self, window_class="solitaire"):
        return self.xdotool("search", "--onlyvisible", "--class", window_class).split()

    def screenshot(self):
        return ImageGrab.grab(xdisplay=self.display)


class Player:
    """Starts the game, sizes its window to fill the display, and plays it."""

    def __init__(self, desktop, command, home, environment=None, **options):
        self.desktop, self.home = desktop, home
        environment = {"SOLITAIRE_HOME": str(home)} | (environment or {})
        self.process = desktop.spawn(command, environment, **options)
        wait_until(lambda: desktop.windows() or self.process.poll() is not None, 30, "the window")
        assert self.process.poll() is None, "the game did not start"
        wait_until(lambda: "·" in self.title, what="the first frame")
        self.window = desktop.windows()[0]
        desktop.xdotool("windowmove", self.window, 0, 0, "windowsize", self.window, *desktop.size)
        desktop.xdotool("windowfocus", self.window)
        self.pid = int(desktop.xdotool("getwindowpid", self.window))
        corner = desktop.size[0] - 2, desktop.size[1] - 2
        right_edge = corner[0], 0, *desktop.size
        wait_until(lambda: desktop.screenshot().crop(right_edge).getbbox(), what="the resize")
        wait_until(lambda: self.pixel(corner) == self.pixel((2, 2)), what="the status line")

        wait_until(self.saved, what="the first save")
        self.bar_colour = self.pixel((2, 2))

    def started(self, process):
        """Whether this is the game or one of its workers, whoever its parent is now."""
        ours = (process.info["environ"] or {}).get("SOLITAIRE_HOME") == str(self.home)
        return ours and (process.info["cmdline"] or [""])[0].endswith(
            ("solitaire", "solitaire.exe")
        )

    def click(self, x, y):
        self.desktop.xdotool("mousemove", x, y, "mousedown", 1, "mouseup", 1)

    def pixel(self, point):
        return self.desktop.screenshot().getpixel(point)

    @property
    def title(self):
        return self.desktop.xdotool(
            "search", "--onlyvisible", "--class", "solitaire", "getwindowname"
        ).strip()

    def saved(self):
        with reading(self.home / FILE_NAME, 5) as database:
            return database.latest()

    def game(self):
        return Game.from_saved(self.saved())[0]

    def wait_for(self, position):
        wait_until(lambda: self.game().position == position, what="the position")

    def keys(self, *keys):
        self.desktop.xdotool("key", "--delay", 8, *keys)

    def layout(self, variant):
        paint = Paint(THEMES["felt"], scale_for(self.desktop.size, 1))
        return Layout(variant, area_between_bars(paint, Box(0, 0, *self.desktop.size)))

    def play_by_mouse(self, position, move):
        """A click on the stock, a double-click home, and a drag for the rest."""
        layout = self.layout(position.variant)
        start, end = ends_of(position, move)
        x, y = grab_point(layout, position, start)
        if move.uses_stock:
            time.sleep(0.6 * (move.target == STOCK))
            self.click(*layout.stock.centre)
        elif move.target == HOME:
            self.desktop.xdotool("mousemove", x, y, *("mousedown", 1, "mouseup", 1) * 2)
        else:
            goal = grab_point(layout, position, end)
            path = ("mousemove", x + 12, y + 12, "mousemove", goal[0], goal[1] + 10)
            self.desktop.xdotool("mousemove", x, y, "mousedown", 1, *path, "mouseup", 1)
        return apply(position, move)

    def play_by_keyboard(self, position, move):
        time.sleep(0.6 * (move.target == STOCK))
        self.keys(*keys_for(move))
        return apply(position, move)

    def quit(self):
        self.keys("ctrl+q")
        return self.process.wait(10)


def keys_for(move):
    if move.uses_stock:
        return ["d"]
    start = [str((move.source + 1) % 10) if move.source >= 0 else "w", *["Up"] * (move.cards - 1)]
    return [*start, "f"] if move.target == HOME else [*start, "space", str((move.target + 1) % 10)]
