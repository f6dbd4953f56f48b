"""What widgets draw on. It collects sprites, cut to the part of a scrolling area that shows."""

from pygame import Surface

from solitaire.ui.geometry import Box, Point
from solitaire.ui.platform.screen import Sprite
from solitaire.ui.widgets import fonts
from solitaire.ui.widgets.paint import Paint


class Canvas:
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
