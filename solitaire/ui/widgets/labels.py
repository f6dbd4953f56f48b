"""Widgets that only show something: text, icons and other fixed pictures.

An *ink* is the name of one of the theme's colours, such as "muted". The constructors take sizes in
*design units*, which `Paint.px` turns into pixels at the window's scale.
"""

from collections.abc import Callable

from solitaire.ui.geometry import Box
from solitaire.ui.widgets import fonts
from solitaire.ui.widgets.node import Node, Role
from solitaire.ui.widgets.paint import Canvas, Paint


class Text(Node):
    """A paragraph in one style, wrapped to the width that it is given."""

    role = Role.TEXT

    def __init__(
        self,
        label: str,
        size: float = 14,
        ink: str = "text",
        bold: bool = False,
        align: float = 0,
        id: str = "",
    ) -> None:
        """`size` is the font size. `align` runs from 0 (left) to 1 (right)."""
        super().__init__(id, label)
        self.size, self.ink, self.bold, self.align = size, ink, bold, align

    def natural_width(self, paint: Paint) -> int:
        return fonts.text_width(self.label, paint.px(self.size), self.bold)

    def height(self, paint: Paint, width: int) -> int:
        pixels = paint.px(self.size)
        return fonts.line_height(pixels) * len(fonts.wrapped(self.label, pixels, self.bold, width))

    def draw(self, canvas: Canvas) -> None:
        pixels, colour = canvas.paint.px(self.size), getattr(canvas.theme, self.ink)
        canvas.text(self.label, self.box, pixels, colour, self.bold, self.align)


def heading(label: str, id: str = "") -> Text:
    return Text(label, 15, "accent", bold=True, id=id)


def note(label: str, id: str = "") -> Text:
    """Small, dim text, for a remark of less importance."""
    return Text(label, 13, "muted", id=id)


class Picture(Node):
    """A drawing of a fixed size, which the function `draw` makes in the box that it is given.

    A screen reader reads its `label`, and skips a picture that has none.
    """

    def __init__(
        self, width: float, height: float, draw: Callable[[Canvas, Box], None], label: str = ""
    ) -> None:
        super().__init__(label=label)
        self.role = Role.PICTURE if label else Role.LAYOUT
        self._width, self._height, self._draw = width, height, draw

    def natural_width(self, paint: Paint) -> int:
        return paint.px(self._width)

    def height(self, paint: Paint, width: int) -> int:
        return paint.px(self._height)

    def draw(self, canvas: Canvas) -> None:
        self._draw(canvas, self.box)


def swatch(ink: str, size: float = 10) -> Picture:
    """A round dot of one colour, as in a chart's legend."""

    def draw(canvas: Canvas, box: Box) -> None:
        canvas.box(box, getattr(canvas.theme, ink), radius=size / 2)

    return Picture(size, size, draw)


def icon(name: str, ink: str, size: float) -> Picture:
    """The one-colour picture `assets/icons/<name>.svg`."""

    def draw(canvas: Canvas, box: Box) -> None:
        canvas.centre(canvas.paint.icon(name, box.h, getattr(canvas.theme, ink)), box)

    return Picture(size, size, draw)


def separator() -> Picture:
    """A thin horizontal line between the parts of a column."""
    return Picture(1, 1, lambda canvas, box: canvas.box(box, canvas.theme.line, radius=0))


def spacer() -> Node:
    """An invisible node that takes a row's spare width, and so pushes its neighbours apart."""
    return Node().growing()
