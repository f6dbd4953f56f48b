"""Columns, rows and grids, which take their size from what they hold."""

from collections.abc import Sequence

from solitaire.ui.geometry import Box, Point
from solitaire.ui.platform.keys import Key
from solitaire.ui.widgets.node import Node
from solitaire.ui.widgets.paint import Canvas, Paint


def _without_none(children: Sequence[Node | None]) -> list[Node]:
    return [child for child in children if child is not None]


class Column(Node):
    def __init__(self, *children: Node | None, gap: float = 8) -> None:
        super().__init__(children=_without_none(children))
        self._gap = gap

    def arrange(self, paint: Paint, x: int, y: int, width: int) -> int:
        bottom, gap = y, paint.px(self._gap)
        for child in self.children:
            bottom += child.arrange(paint, x, bottom, width) + gap
        self.box = Box(x, y, width, max(0, bottom - y - gap))
        return self.box.h


class Row(Node):
    """What does not fit goes to the next line. `across` and `down` run from 0 to 1."""

    def __init__(
        self, *children: Node | None, gap: float = 8, across: float = 0, down: float = 0.5
    ) -> None:
        super().__init__(children=_without_none(children))
        self._gap, self._across, self._down = gap, across, down

    def natural_width(self, paint: Paint) -> int:
        gap = paint.px(self._gap)
        return max(0, sum(child.natural_width(paint) + gap for child in self.children) - gap)

    def arrange(self, paint: Paint, x: int, y: int, width: int) -> int:
        gap, bottom = paint.px(self._gap), y
        lines: list[dict[Node, int]] = [{}]
        for child in self.children:
            wanted = min(width, child.min_width(paint))
            if lines[-1] and sum(lines[-1].values()) + gap * len(lines[-1]) + wanted > width:
                lines.append({})
            lines[-1][child] = wanted
        for line in filter(None, lines):
            spare = width - sum(line.values()) - gap * (len(line) - 1)
            growers = sum(child.grows for child in line)
            left, tallest = x + (0 if growers else round(spare * self._across)), 0
            for child, wanted in line.items():
                wanted += spare // growers if child.grows else 0
                tallest = max(tallest, child.arrange(paint, left, bottom, wanted))
                left += wanted + gap
            for child in line:
                child.shift(0, round((tallest - child.box.h) * self._down))
            bottom += tallest + gap
        self.box = Box(x, y, width, max(0, bottom - y - gap))
        return self.box.h


class Grid(Node):
    """Equal columns: as many as fit with cells of `least` units, up to `columns`."""

    def __init__(
        self, *children: Node | None, columns: int, least: float = 0, gap: float = 8
    ) -> None:
        super().__init__(children=_without_none(children))
        self._columns, self._least, self._gap = columns, least, gap

    def natural_width(self, paint: Paint) -> int:
        cell, gap = max(super().natural_width(paint), paint.px(self._least)), paint.px(self._gap)
        return self._columns * (cell + gap) - gap

    def arrange(self, paint: Paint, x: int, y: int, width: int) -> int:
        gap, bottom = paint.px(self._gap), y
        count = max(1, min(self._columns, (width + gap) // max(1, paint.px(self._least) + gap)))
        pitch = (width + gap) / count
        for first in range(0, len(self.children), count):
            cells = self.children[first : first + count]
            tallest = max(
                cell.arrange(paint, x + round(number * pitch), bottom, int(pitch) - gap)
                for number, cell in enumerate(cells)
            )
            for cell in cells:
                if isinstance(cell, Padded):
                    cell.box = cell.box._replace(h=tallest)
            bottom += tallest + gap
        self.box = Box(x, y, width, max(0, bottom - y - gap))
        return self.box.h


class Padded(Node):
    """A margin around one node. As a `tile`, it is drawn as a shallow well."""

    def __init__(self, child: Node, across: float, down: float, tile: bool = False) -> None:
        super().__init__(children=[child])
        self._across, self._down, self._tile = across, down, tile

    def natural_width(self, paint: Paint) -> int:
        return super().natural_width(paint) + 2 * paint.px(self._across)

    def arrange(self, paint: Paint, x: int, y: int, width: int) -> int:
        across, down = paint.px(self._across), paint.px(self._down)
        inner = self.children[0].arrange(paint, x + across, y + down, width - 2 * across)
        self.box = Box(x, y, width, inner + 2 * down)
        return self.box.h

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        if self.action and (self.selected or canvas.hovered == self.id):
            canvas.box(self.box, theme.control, theme.accent if self._tile else None, 8)
        elif self._tile:
            canvas.box(self.box, theme.bar + "90", theme.line, 8)
        super().draw(canvas)


class Scrolled:
    """How far an area has been scrolled. It outlives the tree, so its panel keeps it."""

    def __init__(self) -> None:
        self.offset = 0


class Scroll(Node):
    """Shows as much of one node as `max_height` allows."""

    solid = True

    def __init__(self, id: str, child: Node, scrolled: Scrolled) -> None:
        super().__init__(id, children=[child])
        self.max_height, self.overflow, self.filled = 10**6, 0, False
        self._scrolled, self._line_pixels = scrolled, 1

    @property
    def _offset(self) -> int:
        return min(self._scrolled.offset, self.overflow)

    def arrange(self, paint: Paint, x: int, y: int, width: int) -> int:
        height = self.children[0].arrange(paint, x, y, width)
        self.overflow, self._line_pixels = max(0, height - self.max_height), paint.px(40)
        self.box = Box(x, y, width, self.max_height if self.filled else height - self.overflow)
        self.children[0].shift(0, -self._offset)
        return self.box.h

    def scroll_by(self, pixels: int) -> None:
        offset = max(0, min(self._offset + pixels, self.overflow))
        self.children[0].shift(0, self._offset - offset)
        self._scrolled.offset = offset

    def scroll_lines(self, lines: int) -> None:
        self.scroll_by(lines * self._line_pixels)

    def reveal(self, box: Box) -> None:
        margin = self._line_pixels // 4
        below, above = box.bottom + margin - self.box.bottom, box.y - margin - self.box.y
        self.scroll_by(min(above, max(0, below)))

    def key(self, key: Key) -> bool:
        pages = {"page up": -1, "page down": 1}.get(key.name, 0)
        self.scroll_by(pages * self.box.h * 4 // 5)
        return bool(pages and self.overflow)

    def nodes_at(self, point: Point) -> list[Node]:
        return super().nodes_at(point) if self.box.holds(point) else []

    def draw(self, canvas: Canvas) -> None:
        outer, box = canvas.clip, self.box
        canvas.clip = box if self.overflow else outer
        super().draw(canvas)
        canvas.clip = outer
        if self.overflow:
            whole, px = box.h + self.overflow, canvas.paint.px
            top, length = box.h * self._offset // whole, box.h * box.h // whole
            thumb = Box(box.right - px(8), box.y + top, px(4), max(px(6), length))
            canvas.box(thumb, canvas.theme.muted, radius=2)
