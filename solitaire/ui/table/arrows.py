"""The arrow of a move: the shortest curve that crosses no card's index.

Points are complex numbers here, so that turning a direction is a multiplication.
"""

import heapq
from collections.abc import Iterable, Iterator
from itertools import pairwise, product

from pygame import Rect

from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.ui.geometry import Box
from solitaire.ui.platform.screen import Sprite
from solitaire.ui.table.layout import Layout, Pose
from solitaire.ui.table.spots import Spot, ends_of, top_spot
from solitaire.ui.widgets import svg

_SEGMENTS_PER_CURVE = 16  # Straight pieces to each stretch of a curve.
_ARC_BULGES = 0.13, 0.2, 0.28, 0.36, 0.06  # How far a plain arc bends, as a share of its span.
_MAX_ARC_DETOUR = 1.2  # Times the shortest way.
_HANDLE_LENGTHS = 0.36, 0.24, 0.15, 0.08, 0.03, 0.0


def _line_width(card_width: int) -> float:
    return max(2.0, card_width / 30)


def _obstacles(layout: Layout, poses: Iterable[Pose]) -> list[Rect]:
    """The indexes of one pile make one wall, with room around it for the arrow's own width."""
    columns: dict[tuple[int, int], Box] = {}
    for pose in poses:
        if pose.face_up:
            box, column = layout.index_box(pose.x, pose.y), (pose.place, pose.x)
            columns[column] = box.joined(columns.get(column, box))
    margin = round(_line_width(layout.width) / 2) + 1
    return [Rect(box.grown(margin)) for box in columns.values()]


def _is_clear(points: list[complex], obstacles: list[Rect]) -> bool:
    return not any(
        obstacle.clipline(round(a.real), round(a.imag), round(b.real), round(b.imag))
        for a, b in pairwise(points)
        for obstacle in obstacles
    )


def _length(points: list[complex]) -> float:
    return sum(abs(b - a) for a, b in pairwise(points))


def _shortest_path(
    starts: list[complex], end: complex, obstacles: list[Rect], area: Box, clearance: int
) -> list[complex]:
    """Straight stretches between points that lie at that `clearance` from the walls' corners."""
    around = (obstacle.inflate(2 * clearance, 2 * clearance) for obstacle in obstacles)
    corners = [each for box in around for each in product((box.x, box.right), (box.y, box.bottom))]
    unreached = [*(complex(*corner) for corner in corners if area.holds(corner)), *starts, end]
    paths = [[start] for start in starts]
    queue = sorted((abs(end - start), number) for number, start in enumerate(starts))
    while queue:
        path = paths[heapq.heappop(queue)[1]]
        if path[-1] not in unreached or not _is_clear(path[-2:], obstacles):
            continue
        if path[-1] == end:
            return path
        unreached.remove(path[-1])
        so_far = _length(path)
        for point in unreached:
            heapq.heappush(queue, (so_far + abs(point - path[-1]) + abs(end - point), len(paths)))
            paths.append([*path, point])
    return [starts[0], end]


def _bezier(a: complex, b: complex, c: complex, d: complex) -> list[complex]:
    shares = (step / _SEGMENTS_PER_CURVE for step in range(_SEGMENTS_PER_CURVE + 1))
    return [
        (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d
        for t in shares
    ]


def _arcs(start: complex, end: complex, upwards_first: bool) -> Iterator[list[complex]]:
    span = end - start
    side = -1j if (span.real > 0) == upwards_first else 1j
    for bulge in _ARC_BULGES:
        for aside in (span * side * bulge * 4 / 3, span * -side * bulge * 4 / 3):
            yield _bezier(start, start + span / 4 + aside, end - span / 4 + aside, end)


def _smoothed(path: list[complex], obstacles: list[Rect]) -> list[complex]:
    """A curve through the way's corners. Each stretch is as round as its surroundings allow."""

    def unit(direction: complex) -> complex:
        return direction / (abs(direction) or 1)

    stretches = [unit(b - a) for a, b in pairwise(path)]
    headings = [stretches[0], *(unit(a + b) for a, b in pairwise(stretches)), stretches[-1]]
    curve = path[:1]
    for (a, leaving), (b, arriving) in pairwise(zip(path, headings, strict=True)):
        for handle_length in _HANDLE_LENGTHS:
            reach = abs(b - a) * handle_length
            piece = _bezier(a, a + leaving * reach, b - arriving * reach, b)
            if _is_clear(piece, obstacles):
                break
        curve += piece[1:]
    return curve


def _point_on_card(layout: Layout, box: Box, down: float) -> complex:
    """In the card's middle, or right of its index where no more than that can be seen."""
    y, visible_bottom = box.y + box.h * down, layout.visible_bottom(box.x, box.w) - layout.strip / 2
    if visible_bottom < box.y + layout.strip * 1.4:
        return complex(box.right - box.w * 0.14, box.y + layout.strip / 2)
    return complex(box.centre[0], min(y, visible_bottom))


def route(
    layout: Layout,
    position: Position,
    poses: Iterable[Pose],
    move: Move,
    focus: Spot | None = None,
    is_second: bool = False,
) -> list[complex]:
    """From tail to head. A second arrow keeps apart from the first."""
    source, target = ends_of(position, move)
    box, down = layout.box_of(position, source, focus), 0.72 if is_second else 0.52
    end = _point_on_card(layout, layout.box_of(position, target, focus), down)
    starts = [_point_on_card(layout, box, down)]
    if source.place >= 0 and source != top_spot(position, source.place):  # Only its strip shows.
        y = box.y + min(layout.strip, layout.gaps(position, source.place)[1]) / 2
        starts = [complex(box.right - box.w * 0.14, y), complex(box.x - 2, y)]
    obstacles = _obstacles(layout, poses)
    clearance = max(2, layout.width // 16) * (2 if is_second else 1)
    path = _shortest_path(starts, end, obstacles, layout.area, clearance)
    for arc in _arcs(path[0], end, upwards_first=not is_second):
        in_view = all(layout.area.y < p.imag < layout.visible_bottom(round(p.real), 1) for p in arc)
        if (
            in_view
            and _length(arc) <= _MAX_ARC_DETOUR * _length(path)
            and _is_clear(arc, obstacles)
        ):
            return arc
    return _smoothed(path, obstacles)


def arrow_sprite(points: list[complex], colour: str, card_width: int) -> Sprite:
    line = _line_width(card_width)
    head, margin = 3.8 * line, round(4 * line)
    xs, ys = [round(point.real) for point in points], [round(point.imag) for point in points]
    left, top = min(xs) - margin, min(ys) - margin
    *shaft, tip = (point - complex(left, top) for point in points)
    while len(shaft) > 1 and abs(tip - shaft[-1]) < head:
        shaft.pop()
    heading = (tip - shaft[-1]) / (abs(tip - shaft[-1]) or 1)
    neck, across = tip - heading * head, heading * 0.6j * head

    def text(*corners: complex) -> str:
        return " ".join(f"{corner.real:.1f} {corner.imag:.1f}" for corner in corners)

    body = ""
    for ink, width in (("#101418", line + 2), (colour, line)):
        body += (
            f'<g stroke="{ink}" stroke-linejoin="round" stroke-linecap="round">'
            f'<path d="M{text(*shaft, neck)}" fill="none" stroke-width="{width}"/>'
            f'<path d="M{text(tip, neck + across, neck - across)}Z" fill="{ink}" '
            f'stroke-width="{width - line + 0.5}"/></g>'
        )
    return svg.drawn((max(xs) + margin - left, max(ys) + margin - top), body), (left, top)
