"""Widgets that lay out other widgets: columns, rows, grids, margins and scrolling areas.

`arrange` gives each a corner and a width, and returns the height that its content needs.
`natural_width` is the width at which nothing in it wraps. A child that is None is left out.
The constructors take gaps, margins and widths in *design units*, which `Paint.px` turns into pixels
at the window's scale. Everything else is in pixels.
"""

from collections.abc import Sequence

from solitaire.ui.geometry import Box, Point
from solitaire.ui.platform.keys import Key
from solitaire.ui.widgets.node import Node
from solitaire.ui.widgets.paint import Canvas, Paint


def _without_none(children: Sequence[Node | None]) -> list[Node]:
    return [child for child in children if child is not None]


class Column(Node):
    """Its children one below the other, each at the full width."""

    def __init__(self, *children: Node | None, gap: float = 8) -> None:
        super().__init__(children=_without_none(children))
        self._gap = gap

    def arrange(self, paint: Paint, x: int, y: int, width: int) -> int:
        gap = paint.px(self._gap)
        bottom = y
        for child in self.children:
            bottom += child.arrange(paint, x, bottom, width) + gap
        self.box = Box(x, y, width, max(0, bottom - y - gap))
        return self.box.h


class Row(Node):
    """Its children side by side. Those that do not fit wrap onto the next line.

    `align_x` aligns a line that has width to spare, from 0 (left) to 1 (right). `align_y` aligns
    the children within their line, from 0 (top) to 1 (bottom).
    """

    def __init__(
        self, *children: Node | None, gap: float = 8, align_x: float = 0, align_y: float = 0.5
    ) -> None:
        super().__init__(children=_without_none(children))
        self._gap, self._align_x, self._align_y = gap, align_x, align_y

    def natural_width(self, paint: Paint) -> int:
        gap = paint.px(self._gap)
        return max(0, sum(child.natural_width(paint) + gap for child in self.children) - gap)

    def arrange(self, paint: Paint, x: int, y: int, width: int) -> int:
        gap = paint.px(self._gap)

        # Step 1: break the children into lines. A line maps each child to its minimum width.
        lines: list[dict[Node, int]] = []
        for child in self.children:
            child_width = min(width, child.min_width(paint))
            if not lines or sum(lines[-1].values()) + gap * len(lines[-1]) + child_width > width:
                lines.append({})
            lines[-1][child] = child_width

        # Step 2: place each line. Children that grow share its spare width equally.
        bottom = y
        for line in lines:
            spare = width - sum(line.values()) - gap * (len(line) - 1)
            growing_count = sum(child.grows for child in line)
            left = x if growing_count else x + round(spare * self._align_x)
            tallest = 0
            for child, child_width in line.items():
                if child.grows:
                    child_width += spare // growing_count
                tallest = max(tallest, child.arrange(paint, left, bottom, child_width))
                left += child_width + gap
            for child in line:
                child.shift(0, round((tallest - child.box.h) * self._align_y))
            bottom += tallest + gap
        self.box = Box(x, y, width, max(0, bottom - y - gap))
        return self.box.h


class Grid(Node):
    """Its children in columns of equal width, filled row by row.

    There are at most `columns` columns, and fewer if a cell would be narrower than `min_cell_width`
    units.
    """

    def __init__(
        self, *children: Node | None, columns: int, min_cell_width: float = 0, gap: float = 8
    ) -> None:
        super().__init__(children=_without_none(children))
        self._columns, self._min_cell_width, self._gap = columns, min_cell_width, gap

    def natural_width(self, paint: Paint) -> int:
        cell = max(super().natural_width(paint), paint.px(self._min_cell_width))
        gap = paint.px(self._gap)
        return self._columns * (cell + gap) - gap

    def arrange(self, paint: Paint, x: int, y: int, width: int) -> int:
        gap = paint.px(self._gap)
        columns_that_fit = (width + gap) // max(1, paint.px(self._min_cell_width) + gap)
        count = max(1, min(self._columns, columns_that_fit))
        pitch = (width + gap) / count  # From the left of one column to the left of the next.
        bottom = y
        for first in range(0, len(self.children), count):
            cells = self.children[first : first + count]
            tallest = max(
                cell.arrange(paint, x + round(number * pitch), bottom, int(pitch) - gap)
                for number, cell in enumerate(cells)
            )
            for cell in cells:
                if isinstance(cell, Padded):  # The backgrounds in one row get the same height.
                    cell.box = cell.box._replace(h=tallest)
            bottom += tallest + gap
        self.box = Box(x, y, width, max(0, bottom - y - gap))
        return self.box.h


class Padded(Node):
    """A margin around one node.

    A `tile` has a dark, outlined background. Tile or not, it lights up while it is selected or
    under the pointer, if it has an action.
    """

    def __init__(self, child: Node, margin_x: float, margin_y: float, tile: bool = False) -> None:
        super().__init__(children=[child])
        self._margin_x, self._margin_y, self._is_tile = margin_x, margin_y, tile

    def natural_width(self, paint: Paint) -> int:
        return super().natural_width(paint) + 2 * paint.px(self._margin_x)

    def arrange(self, paint: Paint, x: int, y: int, width: int) -> int:
        left, top = paint.px(self._margin_x), paint.px(self._margin_y)
        child_height = self.children[0].arrange(paint, x + left, y + top, width - 2 * left)
        self.box = Box(x, y, width, child_height + 2 * top)
        return self.box.h

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        if self.action and (self.selected or canvas.hovered_id == self.id):
            canvas.box(self.box, theme.control, theme.accent if self._is_tile else None, radius=8)
        elif self._is_tile:
            translucent_fill = theme.bar + "90"  # Hexadecimal alpha.
            canvas.box(self.box, translucent_fill, theme.line, radius=8)
        super().draw(canvas)


class ScrollState:
    """How far a `ScrollArea` has been scrolled.

    Widgets are built afresh whenever the state changes, so the panel or dialog keeps this object.
    """

    def __init__(self) -> None:
        self.offset = 0  # The pixels of content that are hidden above the top.


class ScrollArea(Node):
    """Shows one node, which scrolls up and down if it is taller than `max_height`."""

    blocks_clicks = True

    def __init__(self, id: str, child: Node, scrolled: ScrollState) -> None:
        super().__init__(id, children=[child])
        self.max_height = 10**6  # In effect no limit, until the owner sets one.
        self.fills_height = False  # Whether it is `max_height` tall even if its content is shorter.
        self.overflow = 0  # How many pixels of the content do not fit. 0 means no scrolling.
        self._scrolled = scrolled
        self._line_pixels = 1  # The distance that counts as one line. `arrange` sets it.

    @property
    def _offset(self) -> int:
        """The stored offset, cut down in case the content has become shorter since."""
        return min(self._scrolled.offset, self.overflow)

    def arrange(self, paint: Paint, x: int, y: int, width: int) -> int:
        height = self.children[0].arrange(paint, x, y, width)
        self.overflow = max(0, height - self.max_height)
        self._line_pixels = paint.px(40)
        self.box = Box(
            x, y, width, self.max_height if self.fills_height else height - self.overflow
        )
        self.children[0].shift(0, -self._offset)
        return self.box.h

    def scroll_by(self, pixels: int) -> None:
        """Scrolls towards the end of the content, or towards its start if `pixels` is negative."""
        offset = max(0, min(self._offset + pixels, self.overflow))
        self.children[0].shift(0, self._offset - offset)
        self._scrolled.offset = offset

    def scroll_lines(self, lines: int) -> None:
        self.scroll_by(lines * self._line_pixels)

    def reveal(self, box: Box) -> None:
        """Scrolls just far enough to show the box, or its top if the whole does not fit."""
        margin = self._line_pixels // 4
        to_show_bottom = box.bottom + margin - self.box.bottom
        to_show_top = box.y - margin - self.box.y
        self.scroll_by(min(to_show_top, max(0, to_show_bottom)))

    def key(self, key: Key) -> bool:
        """Page Up and Page Down scroll by four fifths of the visible height.

        Returns whether the key was used, which it is not if all the content fits.
        """
        pages = {"page up": -1, "page down": 1}.get(key.name, 0)
        self.scroll_by(pages * self.box.h * 4 // 5)
        return bool(pages and self.overflow)

    def nodes_at(self, point: Point) -> list[Node]:
        """Finds nothing outside the area, so that content scrolled out of view takes no click."""
        return super().nodes_at(point) if self.box.contains(point) else []

    def draw(self, canvas: Canvas) -> None:
        box, outer_clip = self.box, canvas.clip
        canvas.clip = box if self.overflow else outer_clip
        super().draw(canvas)
        canvas.clip = outer_clip
        if self.overflow:  # The scroll bar is only a thumb, with no track.
            px = canvas.paint.px
            content_height = box.h + self.overflow
            top = box.h * self._offset // content_height
            length = box.h * box.h // content_height
            thumb = Box(box.right - px(8), box.y + top, px(4), max(px(6), length))
            canvas.box(thumb, canvas.theme.muted, radius=2)
