"""The window's size, place and state, so that it comes back as it was left."""

from enum import Enum, auto
from typing import Any

import pygame

from solitaire.storage.settings import LARGEST_NUMBER, Settings
from solitaire.ui.geometry import Box, Size
from solitaire.ui.platform import sdl

SMALLEST = (480, 400)
_COMFORTABLE = (800, 600)
_TITLE_BAR = 40  # More than any usual one, since it cannot be measured before the window exists.
_FRAME_SLACK = 100


def first_box(settings: Settings, areas: list[Box]) -> Box:
    """Where the window opens: as it was, but wholly on a display that is still there."""
    corner = settings.window_corner
    area = next((area for area in areas if corner and area.grown(8).holds(corner)), areas[0])
    width = settings.window_width or max(_COMFORTABLE[0], round(min(area.w * 0.8, area.h * 1.3)))
    height = settings.window_height or max(
        min(_COMFORTABLE[1], area.h - _TITLE_BAR), round(area.h * 0.8)
    )
    width, height = max(SMALLEST[0], min(width, area.w)), max(SMALLEST[1], min(height, area.h))
    x, y = corner or (area.x + (area.w - width) // 2, area.y + (area.h - height) // 2)
    return kept_inside(Box(x, y, width, height), area)


def kept_inside(box: Box, area: Box) -> Box:
    width, height = min(box.w, max(area.w, SMALLEST[0])), min(box.h, max(area.h, SMALLEST[1]))
    x = max(area.x, min(box.x, area.right - width))
    return Box(x, max(area.y, min(box.y, area.bottom - height)), width, height)


class State(Enum):
    NORMAL = auto()
    MAXIMIZED = auto()


class Placement:
    """SDL sends RESTORED both on leaving the task bar and on leaving the maximised state."""

    def __init__(self, maximized: bool) -> None:
        self._state = State.MAXIMIZED if maximized else State.NORMAL
        self._minimized = False
        self._maximized_size: Size | None = None

    def notice(self, event_type: int) -> None:
        if event_type == pygame.WINDOWMAXIMIZED:
            self._state, self._minimized, self._maximized_size = State.MAXIMIZED, False, None
        elif event_type == pygame.WINDOWMINIMIZED:
            self._minimized = True
        elif event_type == pygame.WINDOWRESTORED and self._minimized:
            self._minimized = False
        elif event_type == pygame.WINDOWRESTORED:
            self._state = State.NORMAL

    def to_remember(self, window: pygame.Window) -> dict[str, Any]:
        """Call it when the size has settled. Only the size of an ordinary window is kept."""
        size, (x, y) = window.size, window.position
        if self._minimized or size in pygame.display.get_desktop_sizes():
            return {}  # It fills a display, perhaps by the window manager's own full screen.
        fills = any(
            0 <= area.w - size[0] < _FRAME_SLACK // 4 and 0 <= area.h - size[1] < _FRAME_SLACK
            for area in sdl.usable_areas()
        )
        if self._state is State.MAXIMIZED:
            self._maximized_size = self._maximized_size or size
            if size == self._maximized_size or fills:
                return {"maximized": True}
            self._state = State.NORMAL  # SDL forgets the state while minimised, and sends nothing.
        if fills and size == self._maximized_size:  # Back from a full screen, as it was before.
            self._state = State.MAXIMIZED
            return {"maximized": True}
        known = pygame.display.get_driver() != "wayland" and max(abs(x), abs(y)) <= LARGEST_NUMBER
        return {
            "maximized": False,
            "window_width": min(size[0], LARGEST_NUMBER),
            "window_height": min(size[1], LARGEST_NUMBER),
            "window_corner": (x, y) if known else None,
        }
