"""The real loop in this process, with posted events and a clock that the test turns."""

import time

import pygame

from solitaire.app import App
from solitaire.engine.record import parse_opening
from solitaire.storage.store import Store
from solitaire.ui.layout import Spot, top_spot
from solitaire.ui.motion import Look
from solitaire.ui.screen import start_pygame
from tests.desktop import grab_point

_MODS = {"ctrl": pygame.KMOD_LCTRL | pygame.KMOD_LGUI, "shift": pygame.KMOD_LSHIFT}


def key_event(chord):
    *mods, name = chord.split("+")
    return {
        "key": pygame.key.key_code(name),
        "scancode": getattr(pygame, f"KSCAN_{name.upper()}", 0),
        "mod": sum(_MODS[mod] for mod in mods),
        "unicode": name if len(name) == 1 else "",
    }


class Window:
    def __init__(self, home, opening=None, size=(800, 600), **settings):
        start_pygame()
        pygame.event.clear()
        self.now, self.store = 100.0, Store(home)
        self.app = App(self.store, opening and parse_opening(str(opening)), self.now)
        self.shell, self.session = self.app.shell, self.app.session
        self.session.change_settings(**{"tips_seen": 99, "sound": False} | settings)
        self.closed = False
        self.resize(size)
        self.settle()

    def close(self):
        if not self.closed:
            self.closed = True
            self.app.close()
            self.store.close()

    @property
    def game(self):
        return self.session.game

    @property
    def position(self):
        return self.session.position

    @property
    def played(self):
        return [str(move) for move in self.game.record().moves]

    @property
    def notice(self):
        return self.shell.notices.current()

    def frame(self, seconds=0.01):
        self.now += seconds
        self.app.frame(self.now)

    def settle(self):
        self.store.writer.flush()
        for _ in range(3):
            self.frame(0.5)
        while self.shell.table.motion.moving or self.shell.notices.watch.busy:
            self.frame(0.5)

    def wait(self, condition, seconds=40):
        """For the solver, which lives in real time."""
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline
            self.frame(0.002)
            time.sleep(0.002)

    def post(self, kind, **details):
        pygame.event.post(pygame.event.Event(kind, details))
        self.frame()

    def resize(self, size):
        self.app.screen.window.size = size
        self.frame()

    def press(self, point, button=1):
        self.post(pygame.MOUSEBUTTONDOWN, pos=point, button=button)

    def move(self, point, held=True):
        self.post(pygame.MOUSEMOTION, pos=point, buttons=(held, 0, 0))

    def release(self, point):
        self.post(pygame.MOUSEBUTTONUP, pos=point, button=1)

    def click(self, point, times=1):
        for _ in range(times):
            self.press(point)
            self.release(point)

    def drag(self, start, end, drop=True):
        self.press(start)
        self.move(end)
        if drop:
            self.release(end)

    def keys(self, *chords):
        for chord in chords:
            self.post(pygame.KEYDOWN, **key_event(chord))
            self.post(pygame.KEYUP, **key_event(chord))

    def use(self, name):
        self.click(self.shell.form().control(name).box.centre)

    def at(self, place, depth=None):
        spot = top_spot(self.position, place) if depth is None else Spot(place, depth)
        return grab_point(self.shell.table.layout, self.position, spot)

    def arrange(self, position):
        """Puts a made-up position on the table."""
        self.game.positions[0] = position
        self.shell.table.skip_motion()
        self.settle()

    def pixels(self):
        return pygame.image.tobytes(self.app.screen.window.get_surface(), "RGB")

    def assert_picture_is_true(self):
        """Every card rests where the position puts it, and a full repaint changes no pixel."""
        self.post(pygame.WINDOWLEAVE)
        self.shell.hands.cursor = None
        self.shell.coaching.stop()
        self.shell.interrupt()
        self.settle()
        poses = self.shell.table.layout.poses(self.position)
        resting = {card: Look(p.x, p.y, p.z, p.face_up) for card, p in poses.items()}
        assert len(resting) == self.game.variant.size
        assert self.shell.table.motion.looks == resting
        self.assert_no_stale_pixel()

    def assert_no_stale_pixel(self):
        patched = self.pixels()
        self.app.screen.invalidate()
        self.app.screen.present(self.shell.sprites())
        same = patched == self.pixels()
        assert same
