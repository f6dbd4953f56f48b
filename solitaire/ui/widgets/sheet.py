"""Widgets that float above the rest of the window: sheets, a dialog's backdrop, and tooltips.

A *sheet* is the raised, rounded frame of a dialog, a menu or a notice. Margins, gaps and radii are
in *design units*, which `Paint.px` turns into pixels at the window's scale. Boxes, widths and
heights are in pixels.
"""

from solitaire.ui.geometry import Box
from solitaire.ui.widgets.containers import Column, Padded, ScrollArea, ScrollState
from solitaire.ui.widgets.labels import Text
from solitaire.ui.widgets.node import Node
from solitaire.ui.widgets.paint import Canvas, Paint

_EXTRA_SIDE_MARGIN = 4  # The left and right margins are this much wider than a sheet's `margin`.
_MAX_VERTICAL_MARGIN = 14


class Sheet(Node):
    """A raised frame whose body scrolls between a fixed head and foot.

    If the head and foot would take over half of the height, they scroll with the body. A sheet is
    laid out by `fit` and then `place`, not by `arrange`.
    """

    blocks_clicks = True
    edge = "line"  # The name of the theme's colour for the outline.

    def __init__(
        self,
        body: Node,
        scrolled: ScrollState,
        head: Node | None = None,
        foot: Node | None = None,
        margin: float = 14,
    ) -> None:
        super().__init__()
        self._parts, self._scrolled, self._margin = (head, body, foot), scrolled, margin

    def natural_width(self, paint: Paint) -> int:
        widest = max(part.natural_width(paint) for part in self._parts if part)
        return widest + 2 * paint.px(self._margin + _EXTRA_SIDE_MARGIN)

    def fit(self, paint: Paint, width: int, max_height: int, fills_height: bool = False) -> None:
        """Lays the sheet out at the window's top left corner, from where `place` moves it.

        With `fills_height`, the sheet is `max_height` tall however little it holds.
        """
        # In a narrow sheet, each side margin is at most a twentieth of the width.
        margin_x = min(self._margin + _EXTRA_SIDE_MARGIN, width / paint.scale / 20)
        margin_y = min(self._margin, _MAX_VERTICAL_MARGIN)
        head, body, foot = self._parts
        top = Padded(head, margin_x, margin_y * 0.7) if head else None
        bottom = Padded(foot, margin_x, margin_y) if foot else None
        fixed_height = sum(part.arrange(paint, 0, 0, width) for part in (top, bottom) if part)
        if fixed_height > max_height * 0.5 or not fixed_height:  # Everything scrolls together.
            top = bottom = None
            fixed_height = 0
            content = Padded(Column(head, body, foot, gap=10), margin_x, margin_y)
        else:  # Only the body scrolls. A little space stands in for a missing head or foot.
            above = None if head else Padded(Node(), 0, 3)
            below = None if foot else Padded(Node(), 0, 3)
            content = Padded(Column(above, body, below, gap=0), margin_x, 4)
        scroll = ScrollArea(f"{self.id}/scroll", content, self._scrolled)
        scroll.max_height = max_height - fixed_height
        scroll.fills_height = fills_height
        self.children = [Column(top, scroll, bottom, gap=0)]
        self.box = Box(0, 0, width, self.children[0].arrange(paint, 0, 0, width))

    @property
    def needs_scrolling(self) -> bool:
        """Whether the content was too tall for the last `fit`, so that some of it is hidden."""
        return any(isinstance(node, ScrollArea) and node.overflow for node in self.walk())

    def place(self, area: Box, align_x: float = 0.5, align_y: float = 0.5) -> None:
        """Moves the sheet into the area.

        `align_x` runs from 0 (at the left) to 1 (at the right), and `align_y` from 0 (top) to 1
        (bottom).
        """
        x = area.x + round((area.w - self.box.w) * align_x)
        y = area.y + round((area.h - self.box.h) * align_y)
        self.shift(x - self.box.x, y - self.box.y)

    def draw(self, canvas: Canvas) -> None:
        blur = canvas.paint.px(10)
        shadow = canvas.paint.shadow(self.box.size, blur)
        canvas.put(shadow, (self.box.x - blur, self.box.y - blur // 2))  # Half a blur too low.
        canvas.box(self.box, canvas.theme.panel, getattr(canvas.theme, self.edge), radius=10)
        super().draw(canvas)


class Veil(Node):
    """Dims the whole window behind a dialog."""

    def __init__(self, box: Box) -> None:
        super().__init__()
        self.box = box

    def draw(self, canvas: Canvas) -> None:
        tile = canvas.paint.veil()
        for x in range(0, self.box.w, tile.width):
            for y in range(0, self.box.h, tile.height):
                canvas.put(tile, (x, y))


class Tooltip(Padded):
    """A small box of text that stays inside the window. `near` puts it beside its control."""

    def __init__(self, text: Text, paint: Paint, window: Box) -> None:
        super().__init__(text, 10, 4)
        self._window = window.grown(-paint.px(4))  # Without a margin, which the tooltip keeps off.
        self.arrange(paint, 0, 0, min(self._window.w, self.natural_width(paint)))

    def near(self, box: Box) -> "Tooltip":
        """Moves the tooltip below the box, or above it if there is no room, and returns it."""
        centred_x = box.centre[0] - self.box.w // 2
        x = max(self._window.x, min(centred_x, self._window.right - self.box.w))
        gap = self._window.y  # Equal to the margin, since the window's own top is at 0.
        below = box.bottom + 2 * gap
        fits_below = below + self.box.h <= self._window.bottom
        self.shift(x, below if fits_below else box.y - gap - self.box.h)
        return self

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.box, canvas.theme.panel, canvas.theme.line)
        super().draw(canvas)
