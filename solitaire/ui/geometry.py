"""Points and rectangles in window pixels. The origin is at the top left, and y runs down.

Unlike pygame's `Rect`, these are immutable and hashable, and need no import of pygame.
"""

from typing import NamedTuple

Point = tuple[int, int]  # x, y
Size = tuple[int, int]  # Width, height


class Box(NamedTuple):
    """A rectangle: its top left corner, width and height.

    The column at `right` and the row at `bottom` are the first that lie outside it.
    """

    x: int
    y: int
    w: int
    h: int

    @property
    def right(self) -> int:
        return self.x + self.w

    @property
    def bottom(self) -> int:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w // 2, self.y + self.h // 2

    def contains(self, point: Point) -> bool:
        """Whether the point lies inside the box."""
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def overlap_area(self, other: "Box") -> int:
        """The area that the two boxes share, in square pixels."""
        width = min(self.right, other.right) - max(self.x, other.x)
        height = min(self.bottom, other.bottom) - max(self.y, other.y)
        return max(0, width) * max(0, height)

    def grown(self, by: int) -> "Box":
        """A box that reaches `by` pixels further on every side. A negative number shrinks it."""
        return Box(self.x - by, self.y - by, self.w + 2 * by, self.h + 2 * by)

    def union(self, other: "Box") -> "Box":
        """The smallest box that contains both boxes."""
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Box(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)

    def moved(self, dx: int, dy: int) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def intersection(self, other: "Box") -> "Box":
        """The part of this box that lies in the other. It has no area if they do not overlap."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Box(x, y, max(0, right - x), max(0, bottom - y))

    @property
    def top_left(self) -> Point:
        return self.x, self.y

    @property
    def size(self) -> Size:
        return self.w, self.h
