"""Remembers the window's size, place and maximised state, so that it reopens as it was left.

An *area* is the part of one display that task bars leave free. A *first window* is one for which no
size is stored. Sizes are in the desktop's units, which on a dense display may be several pixels.
"""

from typing import Any

import pygame

from solitaire.storage.settings import MAX_SETTING_NUMBER, Settings
from solitaire.ui.geometry import Box, Point, Size
from solitaire.ui.platform import sdl

MIN_WINDOW_SIZE = (480, 400)
_COMFORTABLE = (800, 600)  # A first window is at least this large, if the display allows.
_FIRST_SHARE = 0.8  # The share of its area's width and height that a first window takes.
_MAX_FIRST_ASPECT = 1.3  # Caps its width, in heights of its area. `_COMFORTABLE` overrides this.
_TITLE_BAR_HEIGHT = 40  # A generous guess, since it cannot be measured before the window exists.
_SIZE_TOLERANCE = 8  # A maximised window may change by this much, as its borders come and go.
_PLACEMENT_EVENTS = (
    pygame.WINDOWSIZECHANGED,
    pygame.WINDOWMOVED,
    pygame.WINDOWMAXIMIZED,
    pygame.WINDOWRESTORED,
)


def opening_box(settings: Settings, areas: list[Box]) -> Box:
    """Where the window opens: as it was, if that is wholly in view, or else fitted into one area.

    That is the area which it overlaps most. With no stored corner, it is centred in the first.
    """
    corner, area = settings.window_corner, areas[0]
    if corner:
        last = Box(*corner, settings.window_width or 0, settings.window_height or 0)
        if (
            last.w >= MIN_WINDOW_SIZE[0]
            and last.h >= MIN_WINDOW_SIZE[1]
            and is_in_view(last, areas)
        ):
            return last
        area = max(areas, key=last.overlap_area)
    first_width = round(min(area.w * _FIRST_SHARE, area.h * _MAX_FIRST_ASPECT))
    min_first_height = min(_COMFORTABLE[1], area.h - _TITLE_BAR_HEIGHT)
    width = settings.window_width or max(_COMFORTABLE[0], first_width)
    height = settings.window_height or max(min_first_height, round(area.h * _FIRST_SHARE))
    width, height = (
        max(MIN_WINDOW_SIZE[0], min(width, area.w)),
        max(MIN_WINDOW_SIZE[1], min(height, area.h)),
    )
    x, y = corner or (area.x + (area.w - width) // 2, area.y + (area.h - height) // 2)
    return kept_inside(Box(x, y, width, height), area)


def is_in_view(box: Box, areas: list[Box]) -> bool:
    """Whether the box lies wholly on the displays, perhaps across two. Mirrored ones count once."""
    return sum(map(box.overlap_area, set(areas))) >= box.w * box.h


def kept_inside(box: Box, area: Box) -> Box:
    """Returns the box, shrunk and moved as little as it takes to fit into the area.

    It is not shrunk below `MIN_WINDOW_SIZE`, so it may stick out of a tiny area.
    """
    width, height = (
        min(box.w, max(area.w, MIN_WINDOW_SIZE[0])),
        min(box.h, max(area.h, MIN_WINDOW_SIZE[1])),
    )
    x = max(area.x, min(box.x, area.right - width))
    return Box(x, max(area.y, min(box.y, area.bottom - height)), width, height)


def frame_offset(window: pygame.Window) -> Point:
    """Returns how far from the place that was asked for a new window's inside appears.

    X11 puts the corner of the title bar there, and the other systems the corner of the inside.
    """
    top, left, _bottom, _right = sdl.borders(window)
    return (left, top) if pygame.display.get_driver() == "x11" else (0, 0)


class Placement:
    """Follows the window's events, to tell which settings about its place have to be stored.

    SDL also sends RESTORED when a minimised window comes back. So a window counts as maximised
    until it shrinks, and not until that event.
    """

    def __init__(self) -> None:
        # The window's largest size since it was maximised. None while it is not maximised.
        self._maximized_size: Size | None = None
        self._minimized = False
        self._changed = True

    def note_event(self, event_type: int) -> None:
        self._changed |= event_type in _PLACEMENT_EVENTS
        if event_type == pygame.WINDOWMAXIMIZED:
            self._maximized_size, self._minimized = (0, 0), False
        elif event_type in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED):
            self._minimized = event_type == pygame.WINDOWMINIMIZED

    def changes(self, window: pygame.Window) -> dict[str, Any]:
        """Returns the settings to store, by name, if the window may have changed since last asked.

        A minimised, maximised or full-screen size is never stored, so that the ordinary one stays.
        """
        if not self._changed:
            return {}
        self._changed = False
        (width, height), (x, y) = window.size, window.position
        # A window as large as a display may be in the window manager's own full screen.
        if self._minimized or window.size in pygame.display.get_desktop_sizes():
            return {}
        if largest := self._maximized_size:
            shrunk = width < largest[0] - _SIZE_TOLERANCE or height < largest[1] - _SIZE_TOLERANCE
            self._maximized_size = None if shrunk else max(largest, window.size)
        if self._maximized_size:
            return {"maximized": True}
        across, down = frame_offset(window)
        # Wayland does not tell a window where it is.
        known = (
            pygame.display.get_driver() != "wayland" and max(abs(x), abs(y)) < MAX_SETTING_NUMBER
        )
        return {
            "maximized": False,
            "window_width": min(width, MAX_SETTING_NUMBER),
            "window_height": min(height, MAX_SETTING_NUMBER),
            "window_corner": (x - across, y - down) if known else None,
        }
