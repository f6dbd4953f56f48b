"""The window's size, place and state, so that it comes back as it was left."""

from typing import Any

import pygame

from solitaire.storage.settings import LARGEST_NUMBER, Settings
from solitaire.ui.geometry import Box, Point, Size
from solitaire.ui.platform import sdl

SMALLEST = (480, 400)
_COMFORTABLE = (800, 600)
_TITLE_BAR = 40  # More than any usual one, since it cannot be measured before the window exists.
_FRAME_SLACK = 8
_CHANGES = (
    pygame.WINDOWSIZECHANGED,
    pygame.WINDOWMOVED,
    pygame.WINDOWMAXIMIZED,
    pygame.WINDOWRESTORED,
)


def first_box(settings: Settings, areas: list[Box]) -> Box:
    """Where the window opens: as it was, but wholly on displays that are still there."""
    corner, area = settings.window_corner, areas[0]
    if corner:
        last = Box(*corner, settings.window_width or 0, settings.window_height or 0)
        if last.w >= SMALLEST[0] and last.h >= SMALLEST[1] and is_in_view(last, areas):
            return last
        area = max(areas, key=last.overlap)
    width = settings.window_width or max(_COMFORTABLE[0], round(min(area.w * 0.8, area.h * 1.3)))
    height = settings.window_height or max(
        min(_COMFORTABLE[1], area.h - _TITLE_BAR), round(area.h * 0.8)
    )
    width, height = max(SMALLEST[0], min(width, area.w)), max(SMALLEST[1], min(height, area.h))
    x, y = corner or (area.x + (area.w - width) // 2, area.y + (area.h - height) // 2)
    return kept_inside(Box(x, y, width, height), area)


def is_in_view(box: Box, areas: list[Box]) -> bool:
    """It may lie across the seam of two displays. Mirrored ones count once."""
    return sum(map(box.overlap, set(areas))) >= box.w * box.h


def kept_inside(box: Box, area: Box) -> Box:
    width, height = min(box.w, max(area.w, SMALLEST[0])), min(box.h, max(area.h, SMALLEST[1]))
    x = max(area.x, min(box.x, area.right - width))
    return Box(x, max(area.y, min(box.y, area.bottom - height)), width, height)


def frame_offset(window: pygame.Window) -> Point:
    """On X11, a new window's frame goes where its inside was asked to go."""
    top, left, _bottom, _right = sdl.borders(window)
    return (left, top) if pygame.display.get_driver() == "x11" else (0, 0)


class Placement:
    """SDL sends RESTORED on leaving the task bar too, so only shrinking ends a maximised state."""

    def __init__(self) -> None:
        self._maximized_size: Size | None = None  # The largest since it was maximised.
        self._minimized = False
        self._changed = True

    def notice(self, event_type: int) -> None:
        self._changed |= event_type in _CHANGES
        if event_type == pygame.WINDOWMAXIMIZED:
            self._maximized_size, self._minimized = (0, 0), False
        elif event_type in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED):
            self._minimized = event_type == pygame.WINDOWMINIMIZED

    def changes(self, window: pygame.Window) -> dict[str, Any]:
        """The settings to store, once the size has settled. Only an ordinary size is kept."""
        if not self._changed:
            return {}
        self._changed = False
        (width, height), (x, y) = window.size, window.position
        if self._minimized or window.size in pygame.display.get_desktop_sizes():
            return {}  # It fills a display, perhaps by the window manager's own full screen.
        if largest := self._maximized_size:
            shrunk = width < largest[0] - _FRAME_SLACK or height < largest[1] - _FRAME_SLACK
            self._maximized_size = None if shrunk else max(largest, window.size)
        if self._maximized_size:
            return {"maximized": True}
        across, down = frame_offset(window)
        known = pygame.display.get_driver() != "wayland" and max(abs(x), abs(y)) < LARGEST_NUMBER
        return {
            "maximized": False,
            "window_width": min(width, LARGEST_NUMBER),
            "window_height": min(height, LARGEST_NUMBER),
            "window_corner": (x - across, y - down) if known else None,
        }
