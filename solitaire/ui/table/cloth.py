"""The table's surface."""

import random
from functools import lru_cache

import pygame
from pygame import Surface

from solitaire.ui.geometry import Size
from solitaire.ui.widgets.svg import drawn
from solitaire.ui.widgets.theme import Theme


@lru_cache(maxsize=2)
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
