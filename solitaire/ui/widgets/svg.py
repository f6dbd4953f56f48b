"""Smooth shapes at any size, by way of SVG, since pygame's own drawing has hard edges."""

import io
import math
from functools import cache

import pygame
from pygame import Surface

from solitaire.resources import resource
from solitaire.ui.geometry import Size

INK = "#000001"  # The colour in one-colour assets that stands for "whatever is asked for".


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


def _colour_attributes(attribute: str, colour: str | None) -> str:
    """An SVG fill or stroke from `#rrggbb` or `#rrggbbaa`."""
    if not colour:
        return f'{attribute}="none"'
    return f'{attribute}="{colour[:7]}" {attribute}-opacity="{int(colour[7:] or "ff", 16) / 255:.3f}"'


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
    template_side = 2 * math.ceil(radius + width) + 3
    w, h = min(size[0], template_side), min(size[1], template_side)
    inset = width / 2 if edge else 0
    body = (
        f'<rect x="{inset}" y="{inset}" width="{w - 2 * inset}" height="{h - 2 * inset}" '
        f'rx="{radius}" {_colour_attributes("fill", fill)} {_colour_attributes("stroke", edge)} stroke-width="{width}"/>'
    )
    return stretched(drawn((w, h), body), size)


def shadow(size: Size, radius: int, blur: int, alpha: int) -> Surface:
    """The shadow of a rounded box. It reaches `blur` pixels beyond the box on every side."""
    template_side = 2 * (radius + blur) + 3
    w, h = min(size[0], template_side), min(size[1], template_side)
    small = blank((w + 2 * blur, h + 2 * blur))
    small.blit(rounded((w, h), radius, f"#000000{alpha:02x}"), (blur, blur))
    for _ in range(2):
        small = pygame.transform.box_blur(small, max(1, blur // 2))
    return stretched(small, (size[0] + 2 * blur, size[1] + 2 * blur))
