"""Renders smooth shapes at any size by way of SVG, since pygame's own drawing has jagged edges.

All lengths are in pixels. Colours are strings, `#rrggbb` or `#rrggbbaa`.
"""

import io
import math
from functools import cache

import pygame
from pygame import Surface

from solitaire.resources import resource
from solitaire.ui.geometry import Size

PLACEHOLDER_COLOUR = "#000001"  # In the SVG files. Callers of `asset` replace it with their own.


def blank(size: Size) -> Surface:
    """A new, fully transparent surface."""
    return Surface(size, pygame.SRCALPHA)


def _render(source: str, size: Size) -> Surface:
    # `convert` gives the picture the window's own pixel order, for which SDL has fast blits.
    return pygame.image.load_sized_svg(io.BytesIO(source.encode()), size).convert(blank((1, 1)))


def render_markup(size: Size, body: str) -> Surface:
    """Renders `body`, which is SVG elements without the `<svg>` around them."""
    head = f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">'
    return _render(f"{head}{body}</svg>", size)


@cache
def _source(name: str) -> str:
    """The text of `assets/<name>.svg`."""
    return resource("assets", f"{name}.svg").read_text(encoding="utf-8")


def asset(name: str, size: Size, colours: dict[str, str] | None = None) -> Surface:
    """Renders `assets/<name>.svg` at this size. `colours` maps its colours to replacements."""
    source = _source(name)
    for old, new in (colours or {}).items():
        source = source.replace(old, new)
    return _render(source, size)


def _colour_attributes(attribute: str, colour: str | None) -> str:
    """The SVG attributes that set a "fill" or a "stroke" to this colour, or to none."""
    if not colour:
        return f'{attribute}="none"'
    rgb, alpha = colour[:7], colour[7:] or "ff"
    return f'{attribute}="{rgb}" {attribute}-opacity="{int(alpha, 16) / 255:.3f}"'


def stretched(small: Surface, size: Size) -> Surface:
    """Enlarges a shape by nine-slice scaling: its middle row and column are repeated.

    The corners keep their shape, and this is much quicker than rendering the shape at full size.
    """
    result = blank(size)
    # For each axis, three slices: before the middle pixel, that pixel, and after it. A slice is
    # its start and length in `small`, and then its start and length in the result.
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
    """A rounded rectangle with the colours `fill` and `edge`; None leaves either out.

    `width` is that of the outline, which lies inside `size`.
    """
    # Only a small template is rendered: the corners, and 3 straight pixels between them.
    template_side = 2 * math.ceil(radius + width) + 3
    w, h = min(size[0], template_side), min(size[1], template_side)
    inset = width / 2 if edge else 0
    body = (
        f'<rect x="{inset}" y="{inset}" width="{w - 2 * inset}" height="{h - 2 * inset}" '
        f'rx="{radius}" {_colour_attributes("fill", fill)} {_colour_attributes("stroke", edge)} '
        f'stroke-width="{width}"/>'
    )
    return stretched(render_markup((w, h), body), size)


def shadow(size: Size, radius: int, blur: int, alpha: int) -> Surface:
    """The shadow of a rounded box. It reaches `blur` pixels beyond the box on every side.

    `alpha` is the opacity of its darkest part, out of 255.
    """
    template_side = 2 * (radius + blur) + 3  # As in `rounded`, a small template is stretched.
    w, h = min(size[0], template_side), min(size[1], template_side)
    small = blank((w + 2 * blur, h + 2 * blur))
    small.blit(rounded((w, h), radius, f"#000000{alpha:02x}"), (blur, blur))
    for _ in range(2):  # Two box blurs come close to a Gaussian blur.
        small = pygame.transform.box_blur(small, max(1, blur // 2))
    return stretched(small, (size[0] + 2 * blur, size[1] + 2 * blur))
