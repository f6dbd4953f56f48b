"""What is raised above the window: the frame of a dialog, a menu or a notice, and a tooltip."""

from solitaire.ui.geometry import Box
from solitaire.ui.widgets.containers import Column, Padded, Scroll, Scrolled
from solitaire.ui.widgets.labels import Text
from solitaire.ui.widgets.node import Node
from solitaire.ui.widgets.paint import Canvas, Paint


class Sheet(Node):
    """Its body scrolls between a head and a foot. If there is little room, they scroll too."""

    solid = True
    edge = "line"  # One of the theme's colours.

    def __init__(
        self,
        body: Node,
        scrolled: Scrolled,
        head: Node | None = None,
        foot: Node | None = None,
        margin: float = 14,
    ) -> None:
        super().__init__()
        self._parts, self._scrolled, self._margin = (head, body, foot), scrolled, margin

    def natural_width(self, paint: Paint) -> int:
        widest = max(part.natural_width(paint) for part in self._parts if part)
        return widest + 2 * paint.px(self._margin + 4)

    def fit(self, paint: Paint, width: int, max_height: int, filled: bool = False) -> None:
        """Arranges it at the window's corner; `place` then moves it. A `filled` one takes
        the whole height, however little it holds."""
        across = min(self._margin + 4, width / paint.scale / 20)
        down = min(self._margin, 14)
        head, body, foot = self._parts
        top = Padded(head, across, down * 0.7) if head else None
        bottom = Padded(foot, across, down) if foot else None
        ends = sum(part.arrange(paint, 0, 0, width) for part in (top, bottom) if part)
        if ends > max_height * 0.5 or not ends:
            top, bottom, ends = None, None, 0
            inner = Padded(Column(head, body, foot, gap=10), across, down)
        else:
            margins = [None if end else Padded(Node(), 0, 3) for end in (head, foot)]
            inner = Padded(Column(margins[0], body, margins[1], gap=0), across, 4)
        scroll = Scroll(f"{self.id}/scroll", inner, self._scrolled)
        scroll.max_height, scroll.filled = max_height - ends, filled
        self.children = [Column(top, scroll, bottom, gap=0)]
        self.box = Box(0, 0, width, self.children[0].arrange(paint, 0, 0, width))

    @property
    def scrolls(self) -> bool:
        return any(isinstance(node, Scroll) and node.overflow for node in self.walk())

    def place(self, area: Box, across: float = 0.5, down: float = 0.5) -> None:
        x = area.x + round((area.w - self.box.w) * across)
        y = area.y + round((area.h - self.box.h) * down)
        self.shift(x - self.box.x, y - self.box.y)

    def draw(self, canvas: Canvas) -> None:
        blur = canvas.paint.px(10)
        canvas.put(
            canvas.paint.shadow(self.box.size, blur), (self.box.x - blur, self.box.y - blur // 2)
        )
        canvas.box(self.box, canvas.theme.panel, getattr(canvas.theme, self.edge), 10)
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
    def __init__(self, text: Text, paint: Paint, window: Box) -> None:
        super().__init__(text, 10, 4)
        self._window = window.grown(-paint.px(4))
        self.arrange(paint, 0, 0, min(self._window.w, self.natural_width(paint)))

    def near(self, box: Box) -> "Tooltip":
        """Below the box if there is room, or else above it."""
        x = max(
            self._window.x, min(box.centre[0] - self.box.w // 2, self._window.right - self.box.w)
        )
        below = box.bottom + 2 * self._window.y
        fits = below + self.box.h <= self._window.bottom
        self.shift(x, below if fits else box.y - self._window.y - self.box.h)
        return self

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.box, canvas.theme.panel, canvas.theme.line)
        super().draw(canvas)
