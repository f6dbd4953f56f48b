"""The arrow of a move. It runs between the piles and along a lane, so that it crosses no rank."""

import math
from itertools import pairwise

from solitaire.engine.moves import HOME, Move
from solitaire.engine.position import Position
from solitaire.ui.geometry import Box, Point
from solitaire.ui.platform.screen import Sprite
from solitaire.ui.table.layout import Layout
from solitaire.ui.table.spots import Spot, ends_of
from solitaire.ui.widgets import svg


def route(
    layout: Layout, position: Position, move: Move, focus: Spot | None = None, offset: int = 0
) -> list[Point]:
    """Its corners, from tail to head. `offset` keeps a second arrow beside the first."""
    start, end = (layout.box_of(position, spot, focus) for spot in ends_of(position, move))
    reach = layout.width * 3 // 10
    if move.uses_stock or (move.source < 0 and move.target == HOME):
        y = start.y + start.h * 6 // 10 + offset
        return [(start.centre[0], y), (end.centre[0], y)]
    way = 1 if end.x >= start.x else -1
    upper_lane = layout.piles[0].y - layout.band // 3 - offset

    def beside(box: Box, side: int, distance: int) -> int:
        return box.right + distance if side > 0 else box.x - distance

    half = layout.gutter // 2
    if move.source < 0:
        x = start.right - layout.width // 8
        tail = [(x, start.bottom - reach // 2)]
    else:
        y = start.y + min(layout.strip, _showing(layout, position, move)) // 2
        x = beside(start, way, half)
        tail = [(beside(start, way, 0), y), (x, y)]
    if move.target == HOME:
        head = end.centre[0]
        return _tidied([*tail, (x, upper_lane), (head, upper_lane), (head, end.bottom - reach)])
    if move.source < 0:
        way = 1 if end.centre[0] >= x else -1
    last = min(end.bottom, layout.area.bottom) - layout.width // 8
    goal = min(last, max(end.y + layout.strip + reach, tail[-1][1]) + offset)
    passed = range(min(move.source, move.target) + 1, max(move.source, move.target))
    lane = upper_lane
    if move.source >= 0:
        ranks_end = [layout.card_tops(position, n, focus)[-1] + layout.strip for n in passed]
        clear = max(ranks_end, default=0) + layout.width // 8 + offset
        lower_lane = max(clear, goal)
        if lower_lane < layout.area.bottom and lower_lane - goal < goal - upper_lane:
            lane = lower_lane
            goal = min(last, lane)
    gutter = beside(end, -way, half)
    head_point = beside(end, -way, -reach), goal
    return _tidied([*tail, (x, lane), (gutter, lane), (gutter, goal), head_point])


def _showing(layout: Layout, position: Position, move: Move) -> int:
    gap = layout.gaps(position, move.source)[1]
    return layout.strip if move.cards == 1 else round(gap)


def _tidied(points: list[Point]) -> list[Point]:
    """Without the points that lie on a straight stretch, or nearly on the one before."""
    kept = points[:1]
    for point in points[1:]:
        if math.dist(point, kept[-1]) <= 2:
            continue
        if len(kept) > 1 and any(abs(kept[-2][axis] - point[axis]) <= 2 for axis in (0, 1)):
            kept.pop()
        kept.append(point)
    return kept


def picture(points: list[Point], colour: str, card_width: int) -> Sprite:
    line = max(2.0, card_width / 34)
    head, margin = 3.6 * line, round(4 * line)
    left, top = (min(point[axis] for point in points) - margin for axis in (0, 1))
    right, bottom = (max(point[axis] for point in points) + margin for axis in (0, 1))
    spots = [complex(x - left, y - top) for x, y in points]

    def text(*corners: complex) -> str:
        return " ".join(f"{corner.real:.1f} {corner.imag:.1f}" for corner in corners)

    stretches = [(b - a) / abs(b - a) if a != b else 1 for a, b in pairwise(spots)]
    path = f"M{text(spots[0])}"
    for number, corner in enumerate(spots[1:-1], 1):
        room = min(abs(corner - spots[number - 1]), abs(spots[number + 1] - corner))
        radius = min(3 * line, room / 2)
        before, after = corner - stretches[number - 1] * radius, corner + stretches[number] * radius
        path += f"L{text(before)}Q{text(corner, after)}"
    neck, across = spots[-1] - stretches[-1] * head, stretches[-1] * 0.62j * head
    path += f"L{text(neck)}"
    tip = f"M{text(spots[-1], neck + across, neck - across)}Z"
    body = ""
    for ink, width in (("#101418", line + 2), (colour, line)):
        body += (
            f'<g stroke="{ink}" stroke-linejoin="round" stroke-linecap="round">'
            f'<path d="{path}" fill="none" stroke-width="{width}"/>'
            f'<path d="{tip}" fill="{ink}" stroke-width="{width - line + 0.5}"/></g>'
        )
    return svg.drawn((right - left, bottom - top), body), (left, top)
