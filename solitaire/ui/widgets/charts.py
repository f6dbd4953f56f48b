"""Charts with axes: bars, and the line of a game's odds."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from solitaire.ui.geometry import Box, Point
from solitaire.ui.widgets import fonts, svg
from solitaire.ui.widgets.node import Node, Role
from solitaire.ui.widgets.paint import Canvas, Paint

_AXIS_TEXT, _FEWEST_SLOTS = 11, 10


class _Chart(Node):
    """It has three marks up its left side, and others at shares of its foot."""

    def __init__(
        self,
        id: str,
        label: str,
        units_high: float,
        marks: Sequence[str],
        foot_marks: Mapping[float, str],
    ) -> None:
        super().__init__(id, label)
        self._units_high, self._marks, self._foot_marks = units_high, marks, foot_marks
        self._pixels = 0

    def height(self, paint: Paint, width: int) -> int:
        self._pixels = paint.px(_AXIS_TEXT)
        return paint.px(self._units_high)

    @property
    def plot(self) -> Box:
        line, box = fonts.line_height(self._pixels), self.box
        left = max(fonts.text_width(mark, self._pixels, False) for mark in self._marks) + line // 3
        return Box(box.x + left, box.y + line // 2, max(2, box.w - left), box.h - 2 * line)

    def draw(self, canvas: Canvas) -> None:
        plot, line, muted = self.plot, fonts.line_height(self._pixels), canvas.theme.muted
        for number, mark in enumerate(self._marks):
            y = plot.bottom - plot.h * number // (len(self._marks) - 1)
            canvas.box(Box(plot.x, y, plot.w, 1), canvas.theme.line, radius=0)
            room = Box(self.box.x, y - line // 2, plot.x - self.box.x - line // 3, line)
            canvas.text(mark, room, self._pixels, muted, align=1)
        for share, label in self._foot_marks.items():
            text = canvas.paint.line(label, self._pixels, muted)
            x = plot.x + round(share * plot.w) - text.width // 2
            canvas.put(text, (min(x, plot.right - text.width), self.box.bottom - line))


class Bar(NamedTuple):
    value: int
    ink: str


class BarChart(_Chart):
    role = Role.PICTURE

    def __init__(self, id: str, label: str, bars: Sequence[Bar], first_number: int) -> None:
        """The bars are numbered along the foot, from `first_number`."""
        most = max([2, *(bar.value for bar in bars)])
        step = 10 ** int(math.log10(most / 2))
        self._bars, self._top = bars, 2 * step * math.ceil(most / 2 / step)
        self._slots = max(_FEWEST_SLOTS, len(bars))
        numbered = range(len(bars))[:: -2 if len(bars) > _FEWEST_SLOTS else 1]
        ends = {(n + 0.5) / self._slots: str(first_number + n) for n in numbered}
        super().__init__(id, label, 170, ["0", str(self._top // 2), str(self._top)], ends)
        self.hint = ", ".join(str(bar.value) for bar in bars)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        plot, line = self.plot, fonts.line_height(self._pixels)
        pitch = plot.w / self._slots
        width = max(1, min(round(pitch * 0.72), canvas.paint.px(44)))
        for number, bar in enumerate(self._bars):
            height = max(2, plot.h * bar.value // self._top)
            left = plot.x + round((number + 0.5) * pitch) - width // 2
            box = Box(left, plot.bottom - height, width, height)
            canvas.box(box, getattr(canvas.theme, bar.ink), radius=2)
            if fonts.text_width(str(bar.value), self._pixels, True) <= width:
                inside = height > line
                room = Box(box.x, box.y - line * (not inside), width, line)
                ink = canvas.theme.on_accent if inside else canvas.theme.text
                canvas.text(str(bar.value), room, self._pixels, ink, True, 0.5)


class Dot(NamedTuple):
    move: int
    odds: float
    ink: str


class Line(NamedTuple):
    points: tuple[tuple[int, float], ...]  # A move's index and its odds. They may stop short.
    dots: tuple[Dot, ...]
    last_move: int
    checked_up_to: int
    flag: int | None  # The move at which the mark of the last chance stands.


class OddsGraph(_Chart):
    """The odds over a game. It is also a slider, which chooses the move."""

    role = Role.SLIDER
    tab_stop = True

    def __init__(
        self, label: str, line: Line, cursor: int, seek: Callable[[int], object], marks: list[str]
    ) -> None:
        super().__init__("graph", label, 96, marks, {0: "0", 1: str(line.last_move)})
        self.number = self._cursor, self._last = cursor, line.last_move
        self._line, self._seek = line, seek

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        plot, theme, rim = self.plot, canvas.theme, canvas.paint.px(5)

        def spot(move: int, odds: float) -> tuple[float, float]:
            return rim + plot.w * move / max(1, self._last), rim + plot.h * (1 - odds)

        def path(points: list[tuple[int, float]]) -> str:
            return "M" + "L".join("{:.1f} {:.1f}".format(*spot(*point)) for point in points)

        def picture() -> str:
            """What is not checked yet is faint and dashed."""
            line, body = self._line, ""
            pen = f'fill="none" stroke="{theme.text}" stroke-width="{rim * 0.35}"'
            checked = [point for point in line.points if point[0] <= line.checked_up_to]
            if rest := list(line.points[max(0, len(checked) - 1) :]):
                body += f'<path d="{path(rest)}" {pen} opacity=".4" stroke-dasharray="{rim}"/>'
            if checked:
                area = f"{path(checked)}V{rim + plot.h}H{rim}Z"
                body += f'<path d="{area}" fill="{theme.text}" fill-opacity=".16"/>'
                body += f'<path d="{path(checked)}" {pen} stroke-linejoin="round"/>'
            if line.flag is not None:
                x, size = spot(line.flag, 0)[0], 1.8 * rim
                pole = f"M{x} {rim + plot.h}V1l{-size} {size / 2}l{size} {size / 2}"
                body += f'<path d="{pole}" fill="{theme.good}" stroke="{theme.good}"/>'
            for move, odds, ink in self._line.dots:
                x, y = spot(move, odds)
                colours = f'fill="{getattr(theme, ink)}" stroke="{theme.panel}"'
                body += f'<circle cx="{x}" cy="{y}" r="{rim * 0.8}" {colours}/>'
            return body

        x = plot.x + plot.w * self._cursor // max(1, self._last)
        canvas.box(Box(x - 1, plot.y, max(2, rim // 3), plot.h), theme.accent, radius=0)
        if self._line.points:
            key, framed = (self._line, plot.size), plot.grown(rim)
            canvas.put(
                canvas.paint.kept(key, lambda: svg.drawn(framed.size, picture())), framed.corner
            )

    def point(self, point: Point, first: bool) -> bool:
        self._seek(round((point[0] - self.plot.x) / self.plot.w * self._last))
        return True

    def set_value(self, value: str | float) -> None:
        if isinstance(value, float) and math.isfinite(value):
            self._seek(round(value))
