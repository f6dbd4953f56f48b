"""Text, boxes and icons at the window's scale. A unit is a pixel at 800×600 with normal text."""

from collections.abc import Callable, Hashable

import pygame
from pygame import Surface

from solitaire.ui.geometry import Box, Point, Size
from solitaire.ui.platform.placement import SMALLEST
from solitaire.ui.platform.screen import Sprite
from solitaire.ui.widgets import fonts, svg
from solitaire.ui.widgets.theme import Theme, suit_ink


def scale_for(size: Size, density: float) -> float:
    """Grows more slowly than the window at first, and never outgrows it."""
    most = min(size[0] / SMALLEST[0], size[1] / SMALLEST[1])
    growth = min(size[0] / 800, size[1] / 600)
    wanted = max(density, min(size[0] / 1280, size[1] / 820), growth**0.4)
    return max(0.25, int(min(most, wanted) * 20) / 20)


class Paint:
    """Gives the same surface for the same request, which is how the screen sees "no change"."""

    def __init__(self, theme: Theme, scale: float, four_colour: bool = False) -> None:
        self.theme, self.scale, self.four_colour = theme, scale, four_colour
        self._this_frame: dict[Hashable, Surface] = {}
        self._last_frame: dict[Hashable, Surface] = {}

    @property
    def look(self) -> tuple[Theme, float, bool]:
        return self.theme, self.scale, self.four_colour

    def next_frame(self) -> None:
        """Forgets what the last frame did not use, so memory stays flat."""
        self._last_frame, self._this_frame = self._this_frame, {}

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def ink_of(self, suit: str) -> str:
        return suit_ink(suit, self.theme, self.four_colour)

    def kept(self, key: Hashable, draw: Callable[[], Surface]) -> Surface:
        surface = self._this_frame.get(key)
        if surface is None:
            surface = self._this_frame[key] = self._last_frame.get(key) or draw()
        return surface

    def line(self, text: str, pixels: int, colour: str, bold: bool = False) -> Surface:
        def draw() -> Surface:
            return fonts.face(pixels, bold).render(fonts.printable(text) or " ", True, colour)

        return self.kept((text, pixels, colour, bold), draw)

    def box(
        self,
        size: Size,
        fill: str | None,
        edge: str | None = None,
        radius: float = 6,
        line: float = 1,
    ) -> Surface:
        def draw() -> Surface:
            whole = max(1, size[0]), max(1, size[1])
            if not radius and fill and len(fill) == 7 and not edge:
                plain = Surface(whole, depth=32)
                plain.fill(fill)
                return plain
            return svg.rounded(
                whole, radius * self.scale, fill, edge, max(1, int(line * self.scale + 0.01))
            )

        return self.kept((size, fill, edge, radius, line), draw)

    def shadow(self, size: Size, blur: int) -> Surface:
        return self.kept((size, blur), lambda: svg.shadow(size, self.px(10), blur, 120))

    def icon(self, name: str, pixels: int, colour: str, folder: str = "icons") -> Surface:
        return self.kept(
            (name, pixels, colour),
            lambda: svg.asset(f"{folder}/{name}", (pixels, pixels), {svg.INK: colour}),
        )

    def veil(self) -> Surface:
        """A tile that dims what is behind a dialog."""

        def draw() -> Surface:
            tile = svg.blank((512, 512))
            tile.fill(pygame.Color(0, 0, 0, 140))
            return tile

        return self.kept("veil", draw)


class Canvas:
    """What widgets draw on. It collects sprites, cut to the part of a scrolling area that shows."""

    def __init__(self, paint: Paint, hovered: str = "", focused: str = "") -> None:
        self.paint, self.theme = paint, paint.theme
        self.hovered, self.focused = hovered, focused  # The ids of two nodes.
        self.clip: Box | None = None
        self.sprites: list[Sprite] = []

    def put(self, surface: Surface, corner: Point) -> None:
        box = Box(*corner, *surface.size)
        part = box.within(self.clip) if self.clip else box
        if part == box:
            self.sprites.append((surface, corner))
        elif part.w and part.h:
            inside = part.moved(-box.x, -box.y)
            cut = self.paint.kept((surface, inside), lambda: surface.subsurface(inside))
            self.sprites.append((cut, part.corner))

    def centre(self, surface: Surface, box: Box) -> None:
        x, y = box.centre
        self.put(surface, (x - surface.width // 2, y - surface.height // 2))

    def box(
        self, box: Box, fill: str | None, edge: str | None = None, radius: float = 6, line: int = 1
    ) -> None:
        self.put(self.paint.box(box.size, fill, edge, radius, line), box.corner)

    def text(
        self, text: str, box: Box, pixels: int, colour: str, bold: bool = False, align: float = 0
    ) -> None:
        """Wrapped to the box, and in its middle. An `align` of 0 is left, and 1 is right."""
        lines, height = fonts.wrapped(text, pixels, bold, box.w), fonts.line_height(pixels)
        y = box.y + (box.h - height * len(lines)) // 2
        for line in lines:
            if not self.clip or (y < self.clip.bottom and y + height > self.clip.y):
                surface = self.paint.line(line, pixels, colour, bold)
                self.put(surface, (box.x + round((box.w - surface.width) * align), y))
            y += height
