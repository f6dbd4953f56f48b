"""Smooth shapes at any size, by way of SVG, since pygame's own drawing has hard edges."""

import io
import math
import random
from functools import cache, lru_cache
from pathlib import Path

import font_source_sans_pro
import pygame
from pygame import Surface

from solitaire.storage.paths import resource
from solitaire.ui.geometry import Point, Size
from solitaire.ui.theme import Theme

INK = "#000001"  # The colour in one-colour assets that stands for "whatever is asked for".


@lru_cache(maxsize=32)
def font(size: int, weight: str = "Regular") -> pygame.font.Font:
    folder = Path(font_source_sans_pro.font_directory)
    return pygame.font.Font(folder / f"SourceSansPro-{weight}.ttf", size)


def blank(size: Size) -> Surface:
    return Surface(size, pygame.SRCALPHA)


def _render(source: str, size: Size) -> Surface:
    # In the window's own pixel order, blits take SDL's fast path.
    return pygame.image.load_sized_svg(io.BytesIO(source.encode()), size).convert(blank((1, 1)))


def drawn(size: Size, body: str) -> Surface:
    head = f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">'
    return _render(f"{head}{body}</svg>", size)


@cache
def _source(name: str) -> str:
    return resource("assets", f"{name}.svg").read_text(encoding="utf-8")


def asset(name: str, size: Size, colours: dict[str, str] | None = None) -> Surface:
    """An SVG of `assets/` at exactly this size, with some of its colours exchanged."""
    source = _source(name)
    for old, new in (colours or {}).items():
        source = source.replace(old, new)
    return _render(source, size)


def _paint(part: str, colour: str | None) -> str:
    """An SVG fill or stroke from `#rrggbb` or `#rrggbbaa`."""
    if not colour:
        return f'{part}="none"'
    return f'{part}="{colour[:7]}" {part}-opacity="{int(colour[7:] or "ff", 16) / 255:.3f}"'


def stretched(small: Surface, size: Size) -> Surface:
    """Makes a shape larger by repeating its middle row and column, which keeps its corners."""
    result = blank(size)
    spans = []
    for have, want in zip(small.size, size, strict=True):
        half, extra = have // 2, want - have
        rest = have - half - 1
        spans.append(
            ((0, half, 0, half), (half, 1, half, 1 + extra), (half + 1, rest, want - rest, rest))
        )
    for x, w, to_x, to_w in spans[0]:
        for y, h, to_y, to_h in spans[1]:
            if w and h:
                target = result.subsurface(to_x, to_y, to_w, to_h)
                pygame.transform.scale(small.subsurface(x, y, w, h), (to_w, to_h), target)
    return result


def rounded(
    size: Size, radius: float, fill: str | None, edge: str | None = None, width: float = 1
) -> Surface:
    core = 2 * math.ceil(radius + width) + 3
    w, h = min(size[0], core), min(size[1], core)
    inset = width / 2 if edge else 0
    body = (
        f'<rect x="{inset}" y="{inset}" width="{w - 2 * inset}" height="{h - 2 * inset}" '
        f'rx="{radius}" {_paint("fill", fill)} {_paint("stroke", edge)} stroke-width="{width}"/>'
    )
    return stretched(drawn((w, h), body), size)


def shadow(size: Size, radius: int, blur: int, alpha: int) -> Surface:
    """The shadow of a rounded box. It reaches `blur` pixels beyond the box on every side."""
    core = 2 * (radius + blur) + 3
    w, h = min(size[0], core), min(size[1], core)
    small = blank((w + 2 * blur, h + 2 * blur))
    small.blit(rounded((w, h), radius, f"#000000{alpha:02x}"), (blur, blur))
    for _ in range(2):
        small = pygame.transform.box_blur(small, max(1, blur // 2))
    return stretched(small, (size[0] + 2 * blur, size[1] + 2 * blur))


@lru_cache(maxsize=2)
def arrow(start: Point, end: Point, colour: str, width: int) -> tuple[Surface, Point]:
    """A bowed arrow, and where its top left corner belongs."""
    length = max(1.0, math.dist(start, end))
    across = (end[1] - start[1]) / length, (start[0] - end[0]) / length
    bow = min(length * 0.18, 12 * width) * (1 if across[1] < 0 else -1)
    bend = [(start[axis] + end[axis]) / 2 + across[axis] * bow for axis in (0, 1)]
    left, top = (int(min(start[a], end[a], bend[a])) - 4 * width for a in (0, 1))
    right, bottom = (int(max(start[a], end[a], bend[a])) + 4 * width for a in (0, 1))
    heading = math.atan2(end[1] - bend[1], end[0] - bend[0])

    def behind(turn: float, by: float) -> str:
        return f"{end[0] - by * math.cos(heading + turn)} {end[1] - by * math.sin(heading + turn)}"

    shaft = f"M{start[0]} {start[1]}Q{bend[0]} {bend[1]} {behind(0, 2 * width)}"
    head = f"M{end[0]} {end[1]}L{behind(0.5, 3.2 * width)}L{behind(-0.5, 3.2 * width)}Z"
    layers = "".join(
        f'<g stroke="{paint}" stroke-linecap="round" stroke-linejoin="round">'
        f'<path d="{shaft}" fill="none" stroke-width="{width + extra}"/>'
        f'<path d="{head}" fill="{paint}" stroke-width="{1 + extra}"/></g>'
        for paint, extra in (("#101418", width * 0.55), (colour, 0))
    )
    body = f'<g transform="translate({-left} {-top})">{layers}</g>'
    return drawn((right - left, bottom - top), body), (left, top)


@cache
def _vignette(theme: Theme) -> Surface:
    glow = drawn(
        (96, 96),
        '<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="48" cy="40" r="76">'
        f'<stop offset="15%" stop-color="{theme.cloth}"/>'
        f'<stop offset="100%" stop-color="{theme.cloth_edge}"/></radialGradient>'
        '<rect width="96" height="96" fill="url(#g)"/>',
    )
    return glow.convert(Surface((1, 1), depth=32))


def cloth(size: Size, theme: Theme, rough: bool = False) -> Surface:
    """The table's surface. A rough one is quick enough for every frame of a resize."""
    quarter = pygame.transform.smoothscale(_vignette(theme), (size[0] // 4 + 1, size[1] // 4 + 1))
    surface = pygame.transform.scale(quarter, size)
    if theme.grain and not rough:  # The grain also hides the steps of the gradient.
        side = 192
        levels = bytes(value % (theme.grain + 1) for value in range(256))
        noise = random.Random(0).randbytes(side * side).translate(levels)
        tile = pygame.image.frombytes(noise, (side, side), "P")
        tile.set_palette([(level, level, level) for level in range(256)])
        tile = tile.convert(surface)
        spots = [(x, y) for x in range(0, size[0], side) for y in range(0, size[1], side)]
        surface.fblits([(tile, spot) for spot in spots], pygame.BLEND_RGB_ADD)
    return surface
