"""Chart widgets: bars, a ring, a scale, and line graphs of a rating and of a game's odds.

A *share* is a fraction from 0 to 1, and the *odds* are the chance of winning, as a share. An *ink*
is the name of one of the theme's colours. Sizes, radii and the arguments of `px` are in *design
units*, which `Paint.px` turns into pixels at the window's scale. Boxes are in pixels.
"""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from solitaire.ui.geometry import Box, Point
from solitaire.ui.widgets import fonts, svg
from solitaire.ui.widgets.labels import Picture
from solitaire.ui.widgets.node import Node, Role
from solitaire.ui.widgets.paint import Canvas, Paint

# In design units.
_AXIS_TEXT_SIZE = 11
_ODDS_GRAPH_HEIGHT = 90

_RATINGS_READ_ALOUD = 10  # A screen reader gets this many of the latest ratings.


class Bar(Node):
    """A horizontal bar, filled to `share` of its width.

    It shows no number and a screen reader skips it, so the caller must put the number beside it.
    """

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
        if self._share > 0:  # The smallest share still shows as a dot.
            filled = box._replace(w=max(box.h, round(box.w * min(1, self._share))))
            canvas.box(filled, getattr(canvas.theme, self._ink), radius=4)


def progress_ring(share: float, text: str, size: float) -> Picture:
    """A ring, `size` units wide, with the text in its middle.

    The `share` of it that runs clockwise from the top has the accent colour.
    """

    def draw(canvas: Canvas, box: Box) -> None:
        theme = canvas.theme
        middle = box.h / 2
        radius = box.h * 0.43
        thickness = box.h * 0.11
        angle = math.tau * min(share, 0.9999)  # An arc cannot end where it begins.
        end = f"{middle + radius * math.sin(angle):.3f} {middle - radius * math.cos(angle):.3f}"
        pen = f'fill="none" stroke-width="{thickness}" stroke-linecap="round"'
        circle = f'cx="{middle}" cy="{middle}" r="{radius}"'
        body = f'<circle {circle} {pen} stroke="{theme.control_hover}"/>'
        if share > 0:
            large_arc_flag = int(share > 0.5)
            arc = f"M{middle} {middle - radius}A{radius} {radius} 0 {large_arc_flag} 1 {end}"
            body += f'<path d="{arc}" {pen} stroke="{theme.accent}"/>'
        canvas.centre(
            canvas.paint.cached(body, lambda: svg.render_markup((box.h, box.h), body)), box
        )
        canvas.centre(canvas.paint.text_line(text, box.h // 4, theme.text, bold=True), box)

    return Picture(size, size, draw)


class SmallBars(Node):
    """A row of upright bars, one for each recent game, with the newest at the right.

    Each bar has the `good` colour up to its share, and the `bad` colour above. A share of None
    leaves a gap. `slots` is the number of bars that the row has room for.
    """

    role = Role.PICTURE

    def __init__(self, id: str, label: str, shares: Sequence[float | None], slots: int) -> None:
        super().__init__(id, label)
        self._shares, self._slots = shares, slots

    def natural_width(self, paint: Paint) -> int:
        return self._slots * paint.px(7)

    def height(self, paint: Paint, width: int) -> int:
        return paint.px(30)

    def draw(self, canvas: Canvas) -> None:
        box = self.box
        pitch = box.w // self._slots  # Pixels from one bar to the next.
        for slot, share in enumerate(self._shares, self._slots - len(self._shares)):
            whole = Box(box.x + slot * pitch, box.y, max(1, pitch * 3 // 4), box.h)
            if share is not None:
                height = round(share * box.h)
                canvas.box(whole, canvas.theme.bad, radius=0)
                if height:
                    good_part = whole._replace(y=box.bottom - height, h=height)
                    canvas.box(good_part, canvas.theme.good, radius=0)
        canvas.box(Box(box.x, box.bottom, pitch * self._slots, 1), canvas.theme.line, radius=0)


class MarkedScale(Node):
    """A horizontal scale with tick marks, and a dot that shows a value on it.

    The scale is cut into `marks` equal stretches, with a tick in the middle of each. `dot` is the
    dot's place as a share of the width, or None for no dot.
    """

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
    """A line graph of the player's puzzle rating, with the highest and lowest values at its left.

    `ratings` has the oldest first, and must not be empty.
    """

    role = Role.PICTURE

    def __init__(self, label: str, ratings: Sequence[int]) -> None:
        super().__init__("rating_graph", label)
        self._ratings = tuple(ratings)
        self.hint = ", ".join(map(str, ratings[-_RATINGS_READ_ALOUD:]))

    def height(self, paint: Paint, width: int) -> int:
        return paint.px(52)

    def draw(self, canvas: Canvas) -> None:
        theme, box, ratings, px = canvas.theme, self.box, self._ratings, canvas.paint.px
        lowest, highest = min(ratings), max(ratings)
        text_height = fonts.line_height(px(_AXIS_TEXT_SIZE))
        label_width, plot_left = px(30), px(32)
        plot = Box(box.x + plot_left, box.y, box.w - plot_left, box.h)

        # A label and a grid line at the highest rating, and at the lowest.
        for rating, top in ((highest, box.y), (lowest, box.bottom - text_height)):
            label_box = Box(box.x, top, label_width, text_height)
            canvas.text(str(rating), label_box, px(_AXIS_TEXT_SIZE), theme.muted)
            canvas.box(Box(plot.x, top + text_height // 2, plot.w, 1), theme.line, radius=0)

        # The curve runs between the grid lines, and stops 2 units short of each side.
        x_per_entry = (plot.w - px(4)) / max(1, len(ratings) - 1)
        y_per_point = (plot.h - text_height) / max(1, highest - lowest)
        points = " ".join(
            f"{px(2) + number * x_per_entry:.1f},"
            f"{text_height / 2 + (highest - rating) * y_per_point:.1f}"
            for number, rating in enumerate(ratings)
        )
        pen = f'fill="none" stroke="{theme.accent}" stroke-width="{px(2)}" stroke-linejoin="round"'
        body = f'<polyline points="{points}" {pen}/>'
        canvas.put(
            canvas.paint.cached(body, lambda: svg.render_markup(plot.size, body)), plot.top_left
        )


class Dot(NamedTuple):
    """A dot on the odds graph, which points out a notable move."""

    move: int  # The move's index in the game.
    odds: float
    ink: str
    size: float  # 1 is the usual size. Above 1.2, a dot at the graph's edge would be cut off.


class OddsCurve(NamedTuple):
    """The data that an `OddsGraph` shows."""

    # Pairs of a move's index and the odds there. They may end before `last_move`.
    points: tuple[tuple[int, float], ...]
    dots: tuple[Dot, ...]
    last_move: int  # The move index at the right end of the x axis.


class OddsGraph(Node):
    """A graph of the odds over a game's moves. It is also a slider that chooses a move."""

    role = Role.SLIDER
    tab_stop = True

    def __init__(
        self,
        label: str,
        curve: OddsCurve,
        cursor: int,
        seek: Callable[[int], object],
        y_labels: list[str],
    ) -> None:
        """`cursor` is the index of the move on show, and `seek` is called to choose another.

        `seek` may be given an index beyond either end of the game, and has to clamp it. The
        `y_labels` are spread evenly up the left side, the lowest first.
        """
        super().__init__("graph", label)
        self.number = cursor, curve.last_move
        self._curve, self._cursor, self._seek, self._y_labels = curve, cursor, seek, y_labels
        self._last_move = curve.last_move
        self._text_pixels = 0  # The font size of the axes. `height` sets it, during layout.

    def height(self, paint: Paint, width: int) -> int:
        self._text_pixels = paint.px(_AXIS_TEXT_SIZE)
        return paint.px(_ODDS_GRAPH_HEIGHT)

    @property
    def plot(self) -> Box:
        """The part of the widget that the curve fills, without the labels of the axes."""
        box = self.box
        text_height = fonts.line_height(self._text_pixels)
        widest = max(fonts.text_width(text, self._text_pixels, False) for text in self._y_labels)
        left = widest + text_height // 3
        top = box.y + text_height // 2
        return Box(box.x + left, top, max(2, box.w - left), box.h - 2 * text_height)

    def _draw_axes(self, canvas: Canvas) -> None:
        plot, pixels, muted = self.plot, self._text_pixels, canvas.theme.muted
        text_height = fonts.line_height(pixels)

        # The y axis: a grid line for each label.
        label_width = plot.x - self.box.x - text_height // 3
        for number, y_label in enumerate(self._y_labels):
            y = plot.bottom - plot.h * number // (len(self._y_labels) - 1)
            canvas.box(Box(plot.x, y, plot.w, 1), canvas.theme.line, radius=0)
            label_box = Box(self.box.x, y - text_height // 2, label_width, text_height)
            canvas.text(y_label, label_box, pixels, muted, align=1)

        # The x axis: the first and last move numbers, and the title between them if it fits.
        foot = Box(plot.x, self.box.bottom - text_height, plot.w, text_height)
        last = str(self._last_move)
        canvas.text("0", foot, pixels, muted)
        canvas.text(last, foot, pixels, muted, align=1)
        texts = (self.label, last, last)  # A centred title needs the wider number's room twice.
        if sum(fonts.text_width(text, pixels, False) for text in texts) + text_height < foot.w:
            canvas.text(self.label, foot, pixels, muted, align=0.5)

    def draw(self, canvas: Canvas) -> None:
        self._draw_axes(canvas)
        plot, theme = self.plot, canvas.theme
        # The curve's picture reaches this far beyond the plot, for the dots at its edges. The
        # widths of the lines and dots are shares of the same length.
        margin = canvas.paint.px(5)

        def point_of(move: int, odds: float) -> tuple[float, float]:
            """In pixels from the corner of the curve's picture."""
            return margin + plot.w * move / max(1, self._last_move), margin + plot.h * (1 - odds)

        def curve_markup() -> str:
            """The SVG of the shaded area under the curve, the curve itself and its dots."""
            points = (point_of(move, odds) for move, odds in self._curve.points)
            line = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
            pen = f'fill="none" stroke="{theme.text}" stroke-width="{margin * 0.35}"'
            area = f"{line}V{margin + plot.h}H{margin}Z"
            body = f'<path d="{area}" fill="{theme.text}" fill-opacity=".16"/>'
            body += f'<path d="{line}" {pen} stroke-linejoin="round"/>'
            for move, odds, ink, size in self._curve.dots:
                x, y = point_of(move, odds)
                colours = f'fill="{getattr(theme, ink)}" stroke="{theme.panel}"'
                body += f'<circle cx="{x}" cy="{y}" r="{margin * size * 5 / 6}" {colours}/>'
            return body

        cursor_x = plot.x + plot.w * self._cursor // max(1, self._last_move)
        canvas.box(Box(cursor_x - 1, plot.y, max(2, margin // 3), plot.h), theme.accent, radius=0)
        if self._curve.points:
            frame = plot.grown(margin)
            key = self._curve, plot.size
            picture = canvas.paint.cached(
                key, lambda: svg.render_markup(frame.size, curve_markup())
            )
            canvas.put(picture, frame.top_left)

    def follow_pointer(self, point: Point, first: bool) -> bool:
        """Chooses the move under the pointer. The result, True, asks to be told of drags too."""
        self._seek(round((point[0] - self.plot.x) / self.plot.w * self._last_move))
        return True

    def set_value(self, value: str | float) -> None:
        """Chooses the move with this index, at a screen reader's request."""
        if isinstance(value, float) and math.isfinite(value):
            self._seek(round(value))
