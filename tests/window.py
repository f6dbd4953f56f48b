"""The real window in this process, with posted events and a clock that the test turns."""

import time

import psutil
import pygame

from solitaire import VARIANTS
from solitaire.engine.record import parse_record_or_variant
from solitaire.helper import HELPER_FLAG
from solitaire.play.events import Resumed
from solitaire.storage.store import Store
from solitaire.ui.platform import keys, sdl
from solitaire.ui.platform.screen import start_pygame
from solitaire.ui.table.motion import Appearance
from solitaire.ui.table.spots import Spot, ends_of, top_spot
from solitaire.ui.widgets.containers import ScrollArea
from solitaire.ui.window.first_picture import FirstPicture
from solitaire.ui.window.window import Window
from tests.desktop import grab_point

NO_TIPS = dict.fromkeys([*VARIANTS, "third"], 99)
# So that no lesson is offered, and the short endings that tests make up do not play themselves.
QUIET = {"tips_seen": NO_TIPS, "sound": False, "language": "en", "auto_finish": "offer"}


def key_event(chord):
    """As in the game, `ctrl` is Cmd on a Mac. `other` is the one of the two that is not ours."""
    *mods, name = chord.split("+")
    ours, other = (pygame.KMOD_LCTRL, pygame.KMOD_LGUI)[:: -1 if keys._MAC else 1]
    masks = {"ctrl": ours, "other": other, "shift": pygame.KMOD_LSHIFT}
    return {
        "key": pygame.key.key_code(name),
        "scancode": getattr(pygame, f"KSCAN_{name.upper().replace(' ', '')}", 0),
        "mod": sum(masks[mod] for mod in mods),
        "unicode": name if len(name) == 1 else "",
    }


def helpers():
    children = (child for child in psutil.Process().children() if child.status() != "zombie")
    return [child for child in children if HELPER_FLAG in child.cmdline()]


class Driver:
    def __init__(self, home, opening=None, size=(800, 600), **settings):
        start_pygame()
        pygame.event.clear()
        self.now, self.store, self.closed = 100.0, Store(home, sdl.wake), False
        self._wakes_at = self._really_wakes_at = 0
        self._in_frame = False
        self.set(**QUIET | settings)
        self.window = Window(
            FirstPicture(self.store, opening and parse_record_or_variant(str(opening))), self.now
        )
        self.session, self.table = self.window.session, self.window.table
        self.scene, self.view = self.window.scene, self.table.view
        # A test that calls the game directly stands for an input, and so wakes the loop.
        self.window.modes.events.listen(lambda event: self._in_frame or sdl.wake())
        if size:
            self.resize(size)
        self.settle()

    def close(self):
        if not self.closed:
            self.closed = True
            self.window.close()
            self.store.close()

    def set(self, **settings):
        self.store.settings.change(**settings)
        sdl.wake()

    @property
    def game(self):
        return self.session.game

    @property
    def position(self):
        return self.table.board.position

    @property
    def played(self):
        return [str(move) for move in self.game.record().moves]

    @property
    def notice(self):
        return self.scene.notices.current

    @property
    def dialog(self):
        return self.window.dialogs.current

    @property
    def review(self):
        return self.window.modes.current.review

    @property
    def course(self):
        return self.window.modes.current.course

    @property
    def remark(self):
        return self.scene.status.remark

    @property
    def reviewing(self):
        return self.window.modes.current is not self.window.playing

    @property
    def peeking(self):
        return self.window.playing.peeking

    def node(self, id):
        return next((node for node in self.scene.tree.root.walk() if node.id == id), None)

    def label(self, id):
        return self.node(id).label

    def texts(self):
        return " ".join(node.label for node in self.scene.tree.active.walk() if node.label)

    def frame(self, seconds=0.01):
        """Lets time pass. As in the real loop, a frame needs an event or a part that is due."""
        end = self.now + seconds
        if self.now < self._wakes_at < end:
            self.frame_at(self._wakes_at)
        self.frame_at(end)

    def frame_at(self, now):
        self.now, due = now, now >= self._wakes_at or time.monotonic() >= self._really_wakes_at
        if due or pygame.event.peek():
            self._in_frame = True
            self.window.frame(now)
            self._in_frame = False
            self._wakes_at = now + self.window.idle_timeout
            self._really_wakes_at = time.monotonic() + self.window.idle_timeout

    def look(self):
        """Takes as long as a player needs to see what is there."""
        self.frame()
        self.frame(0.6)

    def settle(self):
        for _ in range(3):
            self.store.flush()
            self.frame(0.5)
        while self.view.motion.is_moving or self.session.dead_end.busy:
            self.frame(0.5)

    def wait(self, condition, seconds=40, step=0.002):
        """For the helper and the disk, which live in real time."""
        deadline = time.monotonic() + seconds
        while not (value := condition()):
            assert time.monotonic() < deadline
            self.frame(step)
            time.sleep(0.002)
        return value

    def answer(self, *chords):
        """The notice that the coach gives to these keys."""
        self.keys(*chords)
        self.wait(lambda: self.notice and not self.session.helper.is_busy)
        return self.notice

    def hint(self):
        return self.answer("h")

    def result(self, name):
        """What the result card says of a star or a figure, once the celebration is over."""
        self.wait(lambda: self.node(f"result/{name}"), step=0.2)
        self.settle()
        return self.label(f"result/{name}")

    def post(self, kind, **details):
        pygame.event.post(pygame.event.Event(kind, details))
        self.frame()

    def resize(self, size):
        self.window.screen.window.size = size
        self.post(pygame.WINDOWSIZECHANGED)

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
        """Before Enter or Space, it takes the time to look that a player would."""
        for chord in chords:
            if chord in ("return", "space"):
                self.look()
            self.hurried_keys(chord)

    def hurried_keys(self, *chords):
        for chord in chords:
            self.post(pygame.KEYDOWN, **key_event(chord))
            self.post(pygame.KEYUP, **key_event(chord))

    def quit(self):
        """By the keyboard. On a Mac, SDL's menu bar answers the key with a quit event."""
        self.keys("ctrl+q")
        if keys._MAC:
            self.post(pygame.QUIT)

    def use(self, id):
        """Scrolls to a control of the tree, and clicks it."""
        self.look()
        path = self.scene.tree.path_to(id)
        assert path, f"there is no {id}"
        for node in path:
            if isinstance(node, ScrollArea):
                node.reveal(path[0].box)
        self.click(path[0].box.centre)

    def at(self, place, depth=None):
        spot = top_spot(self.position, place) if depth is None else Spot(place, depth)
        return grab_point(self.view.layout, self.position, spot)

    def play(self, move):
        """By mouse."""
        self.look()
        if move.uses_stock:
            self.click(self.view.layout.stock.centre)
        else:
            self.drag(*(self.at(*spot) for spot in ends_of(self.position, move)))

    def arrange(self, position):
        """Puts a made-up position on the table."""
        self.game.positions[0] = position
        self.session.events.tell(Resumed(position))
        self.settle()

    @property
    def surface(self):
        return self.window.screen.window.get_surface()

    def pixels(self):
        return pygame.image.tobytes(self.surface, "RGB")

    def assert_picture_is_true(self):
        """Every card rests where the position puts it, and a full repaint changes no pixel."""
        self.post(pygame.WINDOWLEAVE)
        self.table.keys.cursor = None
        self.peeking.withdraw_question()
        self.table.interrupt()
        self.settle()
        poses = self.view.layout.poses(self.position, None, [h.card for h in self.scene.highlights])
        resting = {card: Appearance(p.x, p.y, p.z, p.face_up) for card, p in poses.items()}
        assert len(resting) == self.position.variant.size
        assert self.view.motion.appearances == resting
        self.assert_no_stale_pixel()

    def assert_no_stale_pixel(self):
        patched = self.pixels()
        self.window.screen.invalidate()
        self.window.screen.present(self.scene.sprites())
        same = patched == self.pixels()
        assert same
