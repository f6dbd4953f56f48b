"""A tooltip: a short text that floats over the window."""

from solitaire.ui.geometry import Box
from solitaire.ui.widgets.canvas import Canvas
from solitaire.ui.widgets.containers import Padded
from solitaire.ui.widgets.labels import Text
from solitaire.ui.widgets.paint import Paint


class Bubble(Padded):
    def __init__(self, text: Text, paint: Paint, window: Box) -> None:
        super().__init__(text, 10, 4)
        self._window = window.grown(-paint.px(4))
        self.arrange(paint, 0, 0, min(self._window.w, self.natural_width(paint)))

    def near(self, box: Box) -> "Bubble":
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
