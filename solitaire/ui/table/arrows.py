"""Routes and draws the arrow for a move: a short curve that avoids the cards' indexes if it can.

A card's *index* is the rank and suit at its top left. It lies in the *strip*, the top of the card,
which is all that shows of a covered card. A *spot* names a card by its pile and its depth there,
and a *pose* says where a card lies when it is at rest.

Points are complex numbers, x + yj in window pixels, so that turning a direction is a
multiplication.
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

_SEGMENTS_PER_CURVE = 16  # Each Bézier curve is drawn as this many straight pieces.
# How far the middle of a plain arc lies from the straight line, as a share of that line's length.
# They are tried in this order, the best-looking first.
_ARC_BULGES = 0.13, 0.2, 0.28, 0.36, 0.06
_MAX_ARC_DETOUR = 1.2  # A plain arc may be this many times as long as the shortest path.
# How far a Bézier curve's control points lie from its ends, as a share of the distance between
# the ends. The roundest curve is tried first, and 0 gives a straight line.
_HANDLE_LENGTHS = 0.36, 0.24, 0.15, 0.08, 0.03, 0.0

# Where on a card an arrow starts or ends. A second arrow lies lower, to keep apart from the first.
_FIRST_ARROW_DOWN = 0.52  # As shares of the card's height, from its top.
_SECOND_ARROW_DOWN = 0.72
_STRIP_POINT_INSET = 0.14  # If only the strip shows: a share of the card's width, from its right.

_OUTLINE_COLOUR = "#101418"


def _line_width(card_width: int) -> float:
    """The thickness of an arrow's shaft, in pixels."""
    return max(2.0, card_width / 30)


def _obstacles(layout: Layout, poses: Iterable[Pose]) -> list[Rect]:
    """The rectangles that an arrow must not cross: one around the indexes of each column of cards.

    Each has a margin for the arrow's own thickness.
    """
    columns: dict[tuple[int, int], Box] = {}
    for pose in poses:
        if pose.face_up:
            column = pose.place, pose.x  # The waste's fanned cards are a column each.
            box = layout.index_box(pose.x, pose.y)
            columns[column] = box.union(columns.get(column, box))
    margin = round(_line_width(layout.card_width) / 2) + 1
    return [Rect(box.grown(margin)) for box in columns.values()]


def _is_clear(points: list[complex], obstacles: list[Rect]) -> bool:
    """Whether the line through these points crosses no obstacle."""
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
    """The points of the shortest path from any of the `starts` to `end`, around the obstacles.

    This is an A* search of the visibility graph, whose nodes lie `clearance` pixels outside the
    obstacles' corners. If no path is clear, the result is a straight line from the first start.
    """
    grown = (obstacle.inflate(2 * clearance, 2 * clearance) for obstacle in obstacles)
    corners = [each for box in grown for each in product((box.x, box.right), (box.y, box.bottom))]
    unreached = [*(complex(*corner) for corner in corners if area.contains(corner)), *starts, end]
    paths = [[start] for start in starts]
    # A heap of pairs: a path's length if it went straight on to the end, and its index in `paths`.
    queue = sorted((abs(end - start), number) for number, start in enumerate(starts))
    while queue:
        _, number = heapq.heappop(queue)
        path = paths[number]
        # A path's last segment is tested only now, since most paths never leave the queue.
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
    """Points along the cubic Bézier curve from `a` to `d`, with control points `b` and `c`."""
    shares = (step / _SEGMENTS_PER_CURVE for step in range(_SEGMENTS_PER_CURVE + 1))
    return [
        (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d
        for t in shares
    ]


def _arcs(start: complex, end: complex, upwards_first: bool) -> Iterator[list[complex]]:
    """Plain arcs from start to end, in order of preference: each bulge, to both sides."""
    span = end - start
    side = -1j if (span.real > 0) == upwards_first else 1j  # The quarter turn to the first side.
    for bulge in _ARC_BULGES:
        # The middle of the curve lies 3/4 as far aside as its control points do, hence the 4/3.
        for aside in (span * side * bulge * 4 / 3, span * -side * bulge * 4 / 3):
            yield _bezier(start, start + span / 4 + aside, end - span / 4 + aside, end)


def _smoothed(path: list[complex], obstacles: list[Rect]) -> list[complex]:
    """A smooth curve through the path's points. Each stretch is as round as obstacles allow."""

    def unit(direction: complex) -> complex:
        return direction / (abs(direction) or 1)

    stretches = [unit(b - a) for a, b in pairwise(path)]
    # The curve's direction at each point: at a bend, halfway between those of the two stretches.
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
    """Where an arrow meets the card in this box: on its centre line, `down` of its height down.

    If little more than the card's strip is in view, the point lies in the strip, right of the
    index.
    """
    lowest_y = layout.visible_bottom(box.x, box.w) - layout.strip / 2
    if lowest_y < box.y + layout.strip * 1.4:
        return complex(box.right - box.w * _STRIP_POINT_INSET, box.y + layout.strip / 2)
    return complex(box.centre[0], min(box.y + box.h * down, lowest_y))


def route(
    layout: Layout,
    position: Position,
    poses: Iterable[Pose],
    move: Move,
    focus: Spot | None = None,
    is_second: bool = False,
) -> list[complex]:
    """The points of the move's arrow, from its tail to its head.

    `focus` is the card around which a tight pile is fanned out. `is_second` says that an earlier
    arrow is on the table too, from which this one keeps apart.
    """
    # Step 1: choose the ends. On a covered card, the arrow may start at either side of the strip.
    source, target = ends_of(position, move)
    down = _SECOND_ARROW_DOWN if is_second else _FIRST_ARROW_DOWN
    end = _point_on_card(layout, layout.box_of(position, target, focus), down)
    box = layout.box_of(position, source, focus)
    is_covered = source.place >= 0 and source != top_spot(position, source.place)
    if is_covered:
        _, face_gap = layout.gaps(position, source.place)
        y = box.y + min(layout.strip, face_gap) / 2
        starts = [complex(box.right - box.w * _STRIP_POINT_INSET, y), complex(box.x - 2, y)]
    else:
        starts = [_point_on_card(layout, box, down)]

    # Step 2: find the shortest path around the cards' indexes.
    obstacles = _obstacles(layout, poses)
    clearance = max(2, layout.card_width // 16) * (2 if is_second else 1)
    path = _shortest_path(starts, end, obstacles, layout.area, clearance)

    # Step 3: prefer a plain arc, if one is in view, clear and not much longer than that path.
    for arc in _arcs(path[0], end, upwards_first=not is_second):
        in_view = all(layout.area.y < p.imag < layout.visible_bottom(round(p.real), 1) for p in arc)
        is_short = _length(arc) <= _MAX_ARC_DETOUR * _length(path)
        if in_view and is_short and _is_clear(arc, obstacles):
            return arc

    # Step 4: otherwise round off the corners of the path itself.
    return _smoothed(path, obstacles)


def arrow_sprite(points: list[complex], colour: str, card_width: int) -> Sprite:
    """The picture of an arrow along these points, with its top left corner in the window."""
    line = _line_width(card_width)
    head_length = 3.8 * line
    margin = round(4 * line)  # Room around the points for the head and the outline.
    xs = [round(point.real) for point in points]
    ys = [round(point.imag) for point in points]
    left, top = min(xs) - margin, min(ys) - margin

    # The shaft stops at the neck, where the head begins.
    *shaft, tip = (point - complex(left, top) for point in points)
    while len(shaft) > 1 and abs(tip - shaft[-1]) < head_length:
        shaft.pop()
    heading = (tip - shaft[-1]) / (abs(tip - shaft[-1]) or 1)
    neck = tip - heading * head_length
    barb = heading * 0.6j * head_length  # From the neck, at a right angle, to a corner of the head.

    def coordinates(*corners: complex) -> str:
        return " ".join(f"{corner.real:.1f} {corner.imag:.1f}" for corner in corners)

    # The arrow is drawn twice: first dark and 2 pixels wider, which leaves an outline.
    body = ""
    for ink, width in ((_OUTLINE_COLOUR, line + 2), (colour, line)):
        body += (
            f'<g stroke="{ink}" stroke-linejoin="round" stroke-linecap="round">'
            f'<path d="M{coordinates(*shaft, neck)}" fill="none" stroke-width="{width}"/>'
            f'<path d="M{coordinates(tip, neck + barb, neck - barb)}Z" fill="{ink}" '
            f'stroke-width="{width - line + 0.5}"/></g>'
        )
    return svg.render_markup((max(xs) + margin - left, max(ys) + margin - top), body), (left, top)
