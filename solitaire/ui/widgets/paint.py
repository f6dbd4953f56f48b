"""How widgets are drawn: `Paint` renders and caches pictures, and `Canvas` places them.

Widgets are measured in *design units*. A unit is one pixel in an 800×600 window with the normal
text size on an unscaled display, and the *scale* is the number of pixels to a unit. A *sprite* is a
surface with the window position of its top left corner. Colours are strings, `#rrggbb` or
`#rrggbbaa`. A *frame* here is one drawing of the widgets, which `next_frame` begins.
"""

from collections.abc import Callable, Hashable

import pygame
from pygame import Surface

from solitaire.ui.geometry import Box, Point, Size
from solitaire.ui.platform.placement import MIN_WINDOW_SIZE
from solitaire.ui.platform.screen import Sprite
from solitaire.ui.widgets import fonts, svg
from solitaire.ui.widgets.theme import Theme, suit_ink

_REFERENCE_WINDOW = (800, 600)  # The size in pixels at which the scale is 1.
_ROOMY_WINDOW = (1280, 820)  # In design units. A window with more room than this is scaled up.
_GROWTH_EXPONENT = 0.4  # Below 1, so that widgets grow more slowly than the window.
_SCALE_STEPS_PER_UNIT = 20  # The scale is rounded down to a multiple of 1/20.
_MIN_SCALE = 0.25

_OPAQUE_COLOUR_LENGTH = len("#rrggbb")
_SHADOW_ALPHA = 120  # Out of 255.
_VEIL_ALPHA = 140


def scale_for(size: Size, density: float) -> float:
    """The pixels to a design unit in a window of this size, on a display of this pixel density.

    The scale grows more slowly than the window at first, and in step with it once the window is
    large. It is at least `density`, the desktop's own scaling, except that it stays low enough for
    the smallest layout, `MIN_WINDOW_SIZE`, to fit.
    """

    def scale_to_fit(layout: Size) -> float:
        return min(size[0] / layout[0], size[1] / layout[1])

    slow_growth = scale_to_fit(_REFERENCE_WINDOW) ** _GROWTH_EXPONENT
    wanted = max(density, scale_to_fit(_ROOMY_WINDOW), slow_growth)
    steps = int(min(scale_to_fit(MIN_WINDOW_SIZE), wanted) * _SCALE_STEPS_PER_UNIT)
    return max(_MIN_SCALE, steps / _SCALE_STEPS_PER_UNIT)


class Paint:
    """Renders text, boxes and icons in one theme and at one scale, and caches them.

    The same request gives the very same surface from frame to frame, which is how the screen knows
    that it need not repaint there. `four_colour` gives each suit a colour of its own.
    """

    def __init__(self, theme: Theme, scale: float, four_colour: bool = False) -> None:
        self.theme, self.scale, self.four_colour = theme, scale, four_colour
        self._this_frame: dict[Hashable, Surface] = {}
        self._last_frame: dict[Hashable, Surface] = {}

    @property
    def style_key(self) -> tuple[Theme, float, bool]:
        """All that the pictures depend on. Two `Paint`s that agree in this are interchangeable."""
        return self.theme, self.scale, self.four_colour

    def next_frame(self) -> None:
        """Drops the cached pictures that the last frame did not use, so memory stays flat."""
        self._last_frame, self._this_frame = self._this_frame, {}

    def px(self, units: float) -> int:
        """A length in design units, as whole pixels."""
        return round(units * self.scale)

    def ink_of(self, suit: str) -> str:
        """The colour in which this suit is printed."""
        return suit_ink(suit, self.theme, self.four_colour)

    def cached(self, key: Hashable, draw: Callable[[], Surface]) -> Surface:
        """The picture cached under `key`. `draw` makes it if this frame and the last had none."""
        surface = self._this_frame.get(key)
        if surface is None:
            surface = self._this_frame[key] = self._last_frame.get(key) or draw()
        return surface

    def text_line(self, text: str, pixels: int, colour: str, bold: bool = False) -> Surface:
        """One line of text, at a font size of `pixels`."""

        def draw() -> Surface:
            return fonts.face(pixels, bold).render(fonts.printable(text) or " ", True, colour)

        return self.cached((text, pixels, colour, bold), draw)

    def box(
        self,
        size: Size,
        fill: str | None,
        edge: str | None = None,
        radius: float = 6,
        line: float = 1,
    ) -> Surface:
        """A rounded rectangle with the colours `fill` and `edge`; None leaves either out.

        `size` is in pixels. The corners' `radius` and the outline's width, `line`, are in design
        units.
        """

        def draw() -> Surface:
            whole = max(1, size[0]), max(1, size[1])
            if not radius and fill and len(fill) == _OPAQUE_COLOUR_LENGTH and not edge:
                # A plain, opaque rectangle needs neither SVG nor an alpha channel.
                plain = Surface(whole, depth=32)
                plain.fill(fill)
                return plain
            # The 0.01 keeps a float that falls just short of a whole number from rounding down.
            line_pixels = max(1, int(line * self.scale + 0.01))
            return svg.rounded(whole, radius * self.scale, fill, edge, line_pixels)

        return self.cached((size, fill, edge, radius, line), draw)

    def shadow(self, size: Size, blur: int) -> Surface:
        """The shadow of a dialog or notice of this size. It reaches `blur` pixels beyond it."""
        return self.cached((size, blur), lambda: svg.shadow(size, self.px(10), blur, _SHADOW_ALPHA))

    def icon(self, name: str, pixels: int, colour: str, folder: str = "icons") -> Surface:
        """The picture `assets/<folder>/<name>.svg` in one colour, `pixels` wide and high."""
        return self.cached(
            (name, pixels, colour),
            lambda: svg.asset(
                f"{folder}/{name}", (pixels, pixels), {svg.PLACEHOLDER_COLOUR: colour}
            ),
        )

    def veil(self) -> Surface:
        """A translucent black square, which is tiled over the window behind a dialog."""

        def draw() -> Surface:
            tile = svg.blank((512, 512))
            tile.fill(pygame.Color(0, 0, 0, _VEIL_ALPHA))
            return tile

        return self.cached("veil", draw)


class Canvas:
    """What widgets draw on. It changes no pixel, but collects `sprites` in drawing order."""

    def __init__(self, paint: Paint, hovered_id: str = "", focused_id: str = "") -> None:
        self.paint, self.theme = paint, paint.theme
        # The id of the widget under the pointer. With none there, it should match no widget's id.
        self.hovered_id = hovered_id
        self.focused_id = focused_id  # The id of the widget that has the keyboard focus.
        self.clip: Box | None = None  # While this is set, whatever lies outside it is cut off.
        self.sprites: list[Sprite] = []

    def put(self, surface: Surface, corner: Point) -> None:
        """Adds the surface with its top left corner at that point, cut to `clip`."""
        box = Box(*corner, *surface.size)
        part = box.intersection(self.clip) if self.clip else box
        if part == box:
            self.sprites.append((surface, corner))
        elif part.w and part.h:
            inside = part.moved(-box.x, -box.y)
            cut = self.paint.cached((surface, inside), lambda: surface.subsurface(inside))
            self.sprites.append((cut, part.top_left))

    def centre(self, surface: Surface, box: Box) -> None:
        """Adds the surface in the middle of the box."""
        x, y = box.centre
        self.put(surface, (x - surface.width // 2, y - surface.height // 2))

    def box(
        self, box: Box, fill: str | None, edge: str | None = None, radius: float = 6, line: int = 1
    ) -> None:
        """Adds a rounded rectangle. `radius` and `line`, the outline's width, are design units."""
        self.put(self.paint.box(box.size, fill, edge, radius, line), box.top_left)

    def text(
        self, text: str, box: Box, pixels: int, colour: str, bold: bool = False, align: float = 0
    ) -> None:
        """Adds text at a font size of `pixels`, wrapped to the box and centred vertically.

        `align` runs from 0 (left) through 0.5 (centred) to 1 (right).
        """
        lines = fonts.wrapped(text, pixels, bold, box.w)
        height = fonts.line_height(pixels)
        y = box.y + (box.h - height * len(lines)) // 2
        for line in lines:
            if not self.clip or (y < self.clip.bottom and y + height > self.clip.y):
                surface = self.paint.text_line(line, pixels, colour, bold)
                self.put(surface, (box.x + round((box.w - surface.width) * align), y))
            y += height
