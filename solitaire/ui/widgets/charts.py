"""Charts: the line of a game's odds, a scale with marks, a bar, and a row of small bars."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from solitaire.ui.geometry import Box, Point
from solitaire.ui.widgets import fonts, svg
from solitaire.ui.widgets.labels import Picture
from solitaire.ui.widgets.node import Node, Role
from solitaire.ui.widgets.paint import Canvas, Paint

_AXIS_TEXT_SIZE, _ODDS_GRAPH_HEIGHT = 11, 90


class Bar(Node):
    """A share of its width is filled. Its figure has to be given beside it."""

    def __init__(self, share: float, ink: str) -> None:
        super().__init__()
        self._share, self._ink = share, ink

    def natural_width(self, paint: Paint) -> int:
        return paint.px(60)

    def height(self, paint: Paint, width: int) -> int:
        return paint.px(8)

    def draw(self, canvas: Canvas) -> None:
        box = self.box
        canvas.box(box, canvas.theme.control_hover, radius=4)
        if self._share > 0:
            filled = box._replace(w=max(box.h, round(box.w * min(1, self._share))))
            canvas.box(filled, getattr(canvas.theme, self._ink), radius=4)


def ring(share: float, text: str, size: float) -> Picture:
    """A circle of which that share is gold, with the text in its middle."""

    def draw(canvas: Canvas, box: Box) -> None:
        theme, middle, radius = canvas.theme, box.h / 2, box.h * 0.43
        angle = math.tau * min(share, 0.9999)  # An arc cannot end where it begins.
        end = f"{middle + radius * math.sin(angle):.3f} {middle - radius * math.cos(angle):.3f}"
        pen = f'fill="none" stroke-width="{box.h * 0.11}" stroke-linecap="round"'
        circle = f'cx="{middle}" cy="{middle}" r="{radius}"'
        body = f'<circle {circle} {pen} stroke="{theme.control_hover}"/>'
        if share > 0:
            arc = f"M{middle} {middle - radius}A{radius} {radius} 0 {int(share > 0.5)} 1 {end}"
            body += f'<path d="{arc}" {pen} stroke="{theme.accent}"/>'
        canvas.centre(canvas.paint.kept(body, lambda: svg.drawn((box.h, box.h), body)), box)
        canvas.centre(canvas.paint.line(text, box.h // 4, theme.text, True), box)

    return Picture(size, size, draw)


class SmallBars(Node):
    """A share for each of the last games, the newest at the right. None leaves a gap."""

    role = Role.PICTURE

    def __init__(self, id: str, label: str, shares: Sequence[float | None], slots: int) -> None:
        super().__init__(id, label)
        self._shares, self._slots = shares, slots

    def natural_width(self, paint: Paint) -> int:
        return self._slots * paint.px(7)

    def height(self, paint: Paint, width: int) -> int:
        return paint.px(30)

    def draw(self, canvas: Canvas) -> None:
        box, pitch = self.box, self.box.w // self._slots
        for slot, share in enumerate(self._shares, self._slots - len(self._shares)):
            whole = Box(box.x + slot * pitch, box.y, max(1, pitch * 3 // 4), box.h)
            if share is not None:
                height = round(share * box.h)
                canvas.box(whole, canvas.theme.bad, radius=0)
                if height:
                    kept = whole._replace(y=box.bottom - height, h=height)
                    canvas.box(kept, canvas.theme.good, radius=0)
        canvas.box(Box(box.x, box.bottom, pitch * self._slots, 1), canvas.theme.line, radius=0)


class Scale(Node):
    """A line in equal stretches, with a mark in the middle of each, and a dot at a share of it."""

    role = Role.PICTURE

    def __init__(self, id: str, label: str, marks: int, dot: float | None) -> None:
        super().__init__(id, label)
        self._marks, self._dot = marks, dot

    def height(self, paint: Paint, width: int) -> int:
        return paint.px(18)

    def draw(self, canvas: Canvas) -> None:
        box, theme, px = self.box, canvas.theme, canvas.paint.px
        canvas.box(Box(box.x, box.centre[1] - px(3), box.w, px(6)), theme.control_hover, radius=3)
        for mark in range(self._marks):
            x = box.x + round((mark + 0.5) * box.w / self._marks)
            canvas.box(Box(x - px(1), box.y, px(2), box.h), theme.muted, radius=0)
        if self._dot is not None:
            x = box.x + round(self._dot * box.w) - box.h // 2
            x = max(box.x, min(x, box.right - box.h))
            canvas.box(Box(x, box.y, box.h, box.h), theme.accent, theme.panel, radius=9, line=2)


class RatingGraph(Node):
    """A line through the figures, with the highest and the lowest written at its left."""

    role = Role.PICTURE

    def __init__(self, label: str, ratings: Sequence[int]) -> None:
        super().__init__("rating_graph", label)
        self._ratings, self.hint = tuple(ratings), ", ".join(map(str, ratings[-10:]))

    def height(self, paint: Paint, width: int) -> int:
        return paint.px(52)

    def draw(self, canvas: Canvas) -> None:
        theme, box, ratings, px = canvas.theme, self.box, self._ratings, canvas.paint.px
        lowest, highest, line = min(ratings), max(ratings), fonts.line_height(px(_AXIS_TEXT_SIZE))
        for rating, top in ((highest, box.y), (lowest, box.bottom - line)):
            canvas.text(
                str(rating), Box(box.x, top, px(30), line), px(_AXIS_TEXT_SIZE), theme.muted
            )
            canvas.box(
                Box(box.x + px(32), top + line // 2, box.w - px(32), 1), theme.line, radius=0
            )
        plot = Box(box.x + px(32), box.y, box.w - px(32), box.h)
        step, rise = (
            (plot.w - px(4)) / max(1, len(ratings) - 1),
            (plot.h - line) / max(1, highest - lowest),
        )
        points = " ".join(
            f"{px(2) + number * step:.1f},{line / 2 + (highest - rating) * rise:.1f}"
            for number, rating in enumerate(ratings)
        )
        pen = f'fill="none" stroke="{theme.accent}" stroke-width="{px(2)}" stroke-linejoin="round"'
        body = f'<polyline points="{points}" {pen}/>'
        canvas.put(canvas.paint.kept(body, lambda: svg.drawn(plot.size, body)), plot.corner)


class Dot(NamedTuple):
    move: int
    odds: float
    ink: str
    size: float  # At most 1.2.


class OddsCurve(NamedTuple):
    points: tuple[tuple[int, float], ...]  # A move's index and its odds. They may stop short.
    dots: tuple[Dot, ...]
    last_move: int


class OddsGraph(Node):
    """The odds over a game. It is also a slider, which chooses the move."""

    role = Role.SLIDER
    tab_stop = True

    def __init__(
        self,
        label: str,
        line: OddsCurve,
        cursor: int,
        seek: Callable[[int], object],
        marks: list[str],
    ) -> None:
        """The `marks` go up its left side."""
        super().__init__("graph", label)
        self.number = self._cursor, self._last_move = cursor, line.last_move
        self._curve, self._seek, self._marks, self._text_pixels = line, seek, marks, 0

    def height(self, paint: Paint, width: int) -> int:
        self._text_pixels = paint.px(_AXIS_TEXT_SIZE)
        return paint.px(_ODDS_GRAPH_HEIGHT)

    @property
    def plot(self) -> Box:
        line, box = fonts.line_height(self._text_pixels), self.box
        left = (
            max(fonts.text_width(mark, self._text_pixels, False) for mark in self._marks)
            + line // 3
        )
        return Box(box.x + left, box.y + line // 2, max(2, box.w - left), box.h - 2 * line)

    def _draw_axes(self, canvas: Canvas) -> None:
        plot, line, muted = self.plot, fonts.line_height(self._text_pixels), canvas.theme.muted
        for number, mark in enumerate(self._marks):
            y = plot.bottom - plot.h * number // (len(self._marks) - 1)
            canvas.box(Box(plot.x, y, plot.w, 1), canvas.theme.line, radius=0)
            room = Box(self.box.x, y - line // 2, plot.x - self.box.x - line // 3, line)
            canvas.text(mark, room, self._text_pixels, muted, align=1)
        foot = Box(plot.x, self.box.bottom - line, plot.w, line)
        last = str(self._last_move)
        canvas.text("0", foot, self._text_pixels, muted)
        canvas.text(last, foot, self._text_pixels, muted, align=1)
        texts = (self.label, last, last)
        if sum(fonts.text_width(text, self._text_pixels, False) for text in texts) + line < foot.w:
            canvas.text(self.label, foot, self._text_pixels, muted, align=0.5)

    def draw(self, canvas: Canvas) -> None:
        self._draw_axes(canvas)
        plot, theme, rim = self.plot, canvas.theme, canvas.paint.px(5)

        def spot(move: int, odds: float) -> tuple[float, float]:
            return rim + plot.w * move / max(1, self._last_move), rim + plot.h * (1 - odds)

        def path(points: list[tuple[int, float]]) -> str:
            return "M" + "L".join("{:.1f} {:.1f}".format(*spot(*point)) for point in points)

        def picture() -> str:
            line = path(list(self._curve.points))
            pen = f'fill="none" stroke="{theme.text}" stroke-width="{rim * 0.35}"'
            area = f"{line}V{rim + plot.h}H{rim}Z"
            body = f'<path d="{area}" fill="{theme.text}" fill-opacity=".16"/>'
            body += f'<path d="{line}" {pen} stroke-linejoin="round"/>'
            for move, odds, ink, size in self._curve.dots:
                x, y = spot(move, odds)
                colours = f'fill="{getattr(theme, ink)}" stroke="{theme.panel}"'
                body += f'<circle cx="{x}" cy="{y}" r="{rim * size * 5 / 6}" {colours}/>'
            return body

        x = plot.x + plot.w * self._cursor // max(1, self._last_move)
        canvas.box(Box(x - 1, plot.y, max(2, rim // 3), plot.h), theme.accent, radius=0)
        if self._curve.points:
            key, framed = (self._curve, plot.size), plot.grown(rim)
            canvas.put(
                canvas.paint.kept(key, lambda: svg.drawn(framed.size, picture())), framed.corner
            )

    def point(self, point: Point, first: bool) -> bool:
        self._seek(round((point[0] - self.plot.x) / self.plot.w * self._last_move))
        return True

    def set_value(self, value: str | float) -> None:
        if isinstance(value, float) and math.isfinite(value):
            self._seek(round(value))
