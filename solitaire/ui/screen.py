"""The window. It is handed a list of sprites, and repaints where that differs from the last."""

import ctypes
import os
import sys
from collections.abc import Sequence
from itertools import zip_longest

import pygame
from pygame import Rect, Surface

from solitaire.storage.settings import Settings
from solitaire.ui import sdl, shapes
from solitaire.ui.geometry import Point, Size

Sprite = tuple[Surface, Point]

SMALLEST = (800, 600)
_MOST_RECTS = 10


def start_pygame() -> None:
    """Raises pygame.error if there is no display."""
    hints = {
        "SDL_VIDEO_WAYLAND_WMCLASS": "solitaire",
        "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
        "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
        "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
        "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    }
    if sys.platform == "linux" and "DISPLAY" in os.environ:
        hints["SDL_VIDEODRIVER"] = "x11"
        if os.environ.get("SDL_VIDEODRIVER", "x11") == "x11":
            # Through OpenGL, the same picture takes several times the memory and the time.
            hints["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
    for name, value in hints.items():
        os.environ.setdefault(name, value)
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "solitaire"  # pygame has put the script's name there.
    pygame.display.init()
    if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
        raise pygame.error("there is no display")
    pygame.font.init()
    pygame.key.set_repeat(380, 70)


def _system_scale() -> float:
    """Windows sizes a DPI-aware window in real pixels, and leaves the scaling to us."""
    if sys.platform == "win32":
        return max(1.0, ctypes.windll.user32.GetDpiForSystem() / 96)
    return 1.0


class Screen:
    def __init__(self, settings: Settings) -> None:
        desktop = pygame.display.get_desktop_sizes()[0]
        wanted = (
            settings.window_width or round(min(desktop[0] * 0.8, desktop[1] * 1.2)),
            settings.window_height or round(desktop[1] * 0.8),
        )
        size = [max(SMALLEST[axis], min(wanted[axis], desktop[axis])) for axis in (0, 1)]
        self.window = pygame.Window(
            "Solitaire",
            size,
            pygame.WINDOWPOS_CENTERED,
            resizable=True,
            allow_high_dpi=True,
            maximized=settings.maximized,
        )
        self.window.minimum_size = SMALLEST
        self.window.set_icon(shapes.asset("icon", (128, 128)))
        self.frame_seconds = 1 / max(60, *pygame.display.get_desktop_refresh_rates())
        self._system_scale = _system_scale()
        self._shown: Sequence[Sprite] | None = None
        self._full_screen = False
        self.set_full_screen(settings.full_screen)

    @property
    def size(self) -> Size:
        """In real pixels."""
        return self.window.get_surface().size

    @property
    def density(self) -> float:
        """Real pixels to each of the desktop's units."""
        return self._system_scale * self.size[0] / self.window.size[0]

    def to_pixels(self, point: Point) -> Point:
        pixels, units = self.size, self.window.size
        return round(point[0] * pixels[0] / units[0]), round(point[1] * pixels[1] / units[1])

    def set_title(self, title: str) -> None:
        if title != self.window.title:
            self.window.title = title

    def set_full_screen(self, wanted: bool) -> None:
        if wanted != self._full_screen:
            self._full_screen = wanted
            if wanted:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()

    def invalidate(self) -> None:
        self._shown = None

    def present(self, sprites: Sequence[Sprite]) -> None:
        surface = self.window.get_surface()
        whole = surface.get_rect()
        changed = [whole] if self._shown is None else _changes(self._shown, sprites, whole)
        self._shown = sprites
        for rect in changed:
            surface.set_clip(rect)
            surface.fblits(sprites)
        surface.set_clip(None)
        if changed:
            sdl.show(self.window, changed)


def _changes(before: Sequence[Sprite], after: Sequence[Sprite], whole: Rect) -> list[Rect]:
    changed = set(before).symmetric_difference(after)
    # Of the sprites that stayed, those that changed places in the stack.
    stayed = (
        [sprite for sprite in sprites if sprite not in changed] for sprites in (before, after)
    )
    for pair in list(zip_longest(*stayed)):
        if pair[0] != pair[1]:
            changed.update(filter(None, pair))
    rects: list[Rect] = []
    for surface, corner in changed:
        rect = Rect(corner, surface.size).clip(whole)
        while (touched := rect.collidelist(rects)) >= 0:
            rect.union_ip(rects.pop(touched))
        if rect:
            rects.append(rect)
    return rects if len(rects) <= _MOST_RECTS else [rects[0].unionall(rects)]
