"""Text, boxes and icons at the window's scale. Sizes are in units: pixels at 800×600."""

from collections.abc import Callable, Hashable

import pygame
from pygame import Surface

from solitaire.ui import shapes
from solitaire.ui.geometry import Size
from solitaire.ui.screen import SMALLEST
from solitaire.ui.theme import Theme

TOOLBAR_HEIGHT, STATUS_HEIGHT = 42, 28


def scale_for(size: Size, density: float) -> float:
    """Grows more slowly than the window at first, and never outgrows it."""
    fit = min(size[0] / SMALLEST[0], size[1] / SMALLEST[1])
    wanted = max(density, min(size[0] / 1280, size[1] / 820), fit**0.4)
    return max(0.25, int(min(fit, wanted) * 20) / 20)


class Paint:
    """Gives the same surface for the same request, which is how the screen sees "no change"."""

    def __init__(self, theme: Theme, scale: float) -> None:
        self.theme, self.scale = theme, scale
        self._this_frame: dict[Hashable, Surface] = {}
        self._last_frame: dict[Hashable, Surface] = {}

    def next_frame(self) -> None:
        """Forgets what the last frame did not use, so memory stays flat."""
        self._last_frame, self._this_frame = self._this_frame, {}

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def kept(self, key: Hashable, draw: Callable[[], Surface]) -> Surface:
        surface = self._this_frame.get(key)
        if surface is None:
            surface = self._this_frame[key] = self._last_frame.get(key) or draw()
        return surface

    def text(
        self, text: str, size: float = 14, colour: str = "", bold: bool = False, wrap: float = 0
    ) -> Surface:
        def draw() -> Surface:
            face = shapes.font(self.px(size), "Semibold" if bold else "Regular")
            printable = "".join(sign if sign.isprintable() else " " for sign in text) or " "
            return face.render(printable, True, colour or self.theme.text, None, self.px(wrap))

        return self.kept((text, size, colour, bold, wrap), draw)

    def width(self, text: str, size: float = 14, bold: bool = False) -> float:
        return self.text(text, size, bold=bold).width / self.scale

    def box(
        self,
        size: Size,
        fill: str | None,
        edge: str | None = None,
        radius: float = 6,
        line: int = 1,
    ) -> Surface:
        def draw() -> Surface:
            if not radius and fill and len(fill) == 7:
                plain = Surface(size, depth=32)
                plain.fill(fill)
                return plain
            width = max(1, int(line * self.scale))
            return shapes.rounded(size, radius * self.scale, fill, edge, width)

        return self.kept((size, fill, edge, radius, line), draw)

    def shadow(self, size: Size, blur: int) -> Surface:
        return self.kept((size, blur), lambda: shapes.shadow(size, self.px(10), blur, 120))

    def icon(self, name: str, size: float, colour: str) -> Surface:
        side = self.px(size)
        return self.kept(
            (name, size, colour),
            lambda: shapes.asset(f"icons/{name}", (side, side), {shapes.INK: colour}),
        )

    def veil(self) -> Surface:
        """A tile that dims what is behind a dialog."""

        def draw() -> Surface:
            tile = shapes.blank((512, 512))
            tile.fill(pygame.Color(0, 0, 0, 140))
            return tile

        return self.kept("veil", draw)
