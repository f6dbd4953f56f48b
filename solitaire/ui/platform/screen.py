"""The system's window. It is given a list of sprites, and repaints where that has changed."""

import os
import sys
from collections.abc import Mapping, Sequence
from itertools import zip_longest

import pygame
from pygame import Rect, Surface

from solitaire.storage.settings import Settings
from solitaire.ui.geometry import Box, Point, Size
from solitaire.ui.platform import sdl
from solitaire.ui.platform.placement import (
    MIN_WINDOW_SIZE,
    frame_offset,
    is_in_view,
    kept_inside,
    opening_box,
)

Sprite = tuple[Surface, Point]  # A picture and its top left corner. Later ones cover earlier ones.

# On a Mac the window's icon replaces the program's own in the Dock, and pygame always sets one.
ICON_SIZE = (512, 512) if sys.platform == "darwin" else (64, 64)

_MAX_DIRTY_RECTS = 10  # With more changed places, one rectangle round them all is quicker.
_KEY_REPEAT_MILLISECONDS = 380, 70  # Before the first repeat, and between later ones.
_UNSCALED_DPI = 96


def sdl_hints(environment: Mapping[str, str]) -> dict[str, str]:
    """Returns the environment variables that make SDL behave like a desktop program."""
    hints = {
        "SDL_VIDEO_WAYLAND_WMCLASS": "mcclellan-solitaire",  # Names the menu entry with our icon.
        "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
        "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
        "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
        "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
        "SDL_TOUCH_MOUSE_EVENTS": "0",  # Fingers are read as fingers, and so only once.
        "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    }
    if sys.platform == "linux" and environment.get("DISPLAY"):
        hints["SDL_VIDEODRIVER"] = "x11"
        if environment.get("SDL_VIDEODRIVER", "x11") == "x11":
            # Through OpenGL, the same picture takes several times the memory and the time.
            hints["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
    return hints


def start_pygame() -> None:
    """Starts pygame's display and fonts. Raises pygame.error if there is no display."""
    for name, value in sdl_hints(os.environ).items():
        os.environ.setdefault(name, value)
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "solitaire"  # pygame has put the script's name there.
    if sys.platform == "linux":
        sdl.start_video()
    pygame.display.init()
    if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
        raise pygame.error("there is no display")
    pygame.font.init()
    pygame.key.set_repeat(*_KEY_REPEAT_MILLISECONDS)


class Screen:
    """The window, and the sprites that it shows now. Sizes are in pixels unless said otherwise."""

    def __init__(self, settings: Settings, icon: Surface) -> None:
        """The window stays hidden until `show`, since a screen reader must be attached first."""
        self._opening_box = box = opening_box(settings, sdl.usable_areas())
        self.window = pygame.Window(
            "Solitaire", box.size, box.top_left, resizable=True, allow_high_dpi=True, hidden=True
        )
        self.window.minimum_size = MIN_WINDOW_SIZE
        self.window.set_icon(icon)
        # The time of one frame on the fastest monitor, or at 60 Hz if all are slower.
        self.frame_seconds = 1 / max(60, *pygame.display.get_desktop_refresh_rates())
        self._shown: Sequence[Sprite] | None = None  # None: repaint the whole window.
        self._shown_size = (0, 0)
        self._full_screen = False
        self._typing: Box | None = None  # The box of the text field that has the focus, if any.

    def show(self, settings: Settings) -> None:
        """Makes the window visible, and maximises it if it was last left so."""
        self.window.show()
        pygame.key.stop_text_input()  # Otherwise an input method swallows the letter keys.
        self._keep_frame_in_view()
        if settings.maximized:
            self.window.maximize()

    def _keep_frame_in_view(self) -> None:
        """Moves or shrinks the new window if its title bar or borders lie off the displays.

        Their size is known only once the window is shown, so `opening_box` could not allow for it.
        """
        top, left, bottom, right = sdl.borders(self.window)
        opened, areas = self._opening_box.moved(*frame_offset(self.window)), sdl.usable_areas()
        framed = Box(
            opened.x - left, opened.y - top, opened.w + left + right, opened.h + top + bottom
        )
        if not (top or left) or is_in_view(framed, areas):
            return
        area = max(areas, key=opened.overlap_area)
        inner = Box(area.x + left, area.y + top, area.w - left - right, area.h - top - bottom)
        box = kept_inside(opened, inner)
        if box.size != self.window.size:
            self.window.size = box.size
        if box.top_left != opened.top_left:
            self.window.position = box.top_left

    def set_typing(self, field: Box | None) -> None:
        """Turns text input on, with the input method at that field, or off for None."""
        if field and not self._typing:
            pygame.key.set_text_input_rect(Rect(field))
            pygame.key.start_text_input()
        elif self._typing and not field:
            pygame.key.stop_text_input()
        self._typing = field

    @property
    def size(self) -> Size:
        """The size of the picture, in real pixels."""
        return self.window.get_surface().size

    @property
    def density(self) -> float:
        """The desktop's scaling: 2 where a dense monitor draws everything twice as big."""
        if sys.platform == "win32":  # Windows gives sizes in real pixels, and scales nothing.
            return max(1.0, sdl.monitor_dpi(self.window) / _UNSCALED_DPI)
        return self.size[0] / self.window.size[0]

    def to_pixels(self, point: Point) -> Point:
        """Converts a pointer's position, which SDL gives in the desktop's scaled units."""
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
        """Makes the next `present` repaint the whole window."""
        self._shown = None

    def present(self, sprites: Sequence[Sprite]) -> None:
        """Shows these sprites in place of the last ones."""
        surface = self.window.get_surface()
        whole = surface.get_rect()
        changed = [whole] if self._shown is None else _dirty_rects(self._shown, sprites, whole)
        self._repaint(surface, sprites, changed)
        if whole.size != self._shown_size and pygame.display.get_driver() == "wayland":
            # The first picture went into a buffer of the old size.
            sdl.update_rects(self.window, [whole])
        self._shown_size = whole.size

    def replace_top(self, sprites: Sequence[Sprite]) -> None:
        """Replaces as many of the topmost sprites by these, more quickly than `present` would."""
        surface, shown = self.window.get_surface(), self._shown or []
        kept, replaced = shown[: -len(sprites)], shown[-len(sprites) :]
        first, *others = (Rect(corner, picture.size) for picture, corner in (*sprites, *replaced))
        changed = first.unionall(others).clip(surface.get_rect())
        self._repaint(surface, [*kept, *sprites], [changed] if changed else [])

    def _repaint(self, surface: Surface, sprites: Sequence[Sprite], changed: list[Rect]) -> None:
        self._shown = sprites
        for rect in changed:
            surface.set_clip(rect)
            surface.fblits(sprites)
        surface.set_clip(None)
        if changed:
            sdl.update_rects(self.window, changed)


def _dirty_rects(before: Sequence[Sprite], after: Sequence[Sprite], whole: Rect) -> list[Rect]:
    """Returns the parts of the window in which two lists of sprites give different pictures."""
    # 1. Sprites that have come or gone. One that has moved has done both.
    changed = set(before).symmetric_difference(after)
    # 2. Sprites that have stayed, but in another order.
    stayed_before = [sprite for sprite in before if sprite not in changed]
    stayed_after = [sprite for sprite in after if sprite not in changed]
    for old, new in zip_longest(stayed_before, stayed_after):
        if old != new:
            changed.update(sprite for sprite in (old, new) if sprite)
    # 3. Their rectangles, merged where they overlap, so that no pixel is painted twice.
    rects: list[Rect] = []
    for surface, corner in changed:
        rect = Rect(corner, surface.size).clip(whole)
        while (touched := rect.collidelist(rects)) >= 0:
            rect.union_ip(rects.pop(touched))
        if rect:
            rects.append(rect)
    return rects if len(rects) <= _MAX_DIRTY_RECTS else [rects[0].unionall(rects)]
