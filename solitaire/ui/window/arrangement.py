"""Shares the window between the cards and a mode's panel."""

from functools import lru_cache
from typing import NamedTuple

from solitaire.engine.variants import Variant
from solitaire.storage.settings import Settings
from solitaire.ui.geometry import Box, Size
from solitaire.ui.platform.screen import Screen
from solitaire.ui.table.layout import Layout
from solitaire.ui.widgets.paint import Paint, scale_for
from solitaire.ui.widgets.theme import STATUS_HEIGHT, TOOLBAR_HEIGHT, theme_of

_MIN_DOCK_WIDTH = 240


class WindowAreas(NamedTuple):
    table: Box
    dock: Box | None = None


def paint_for(screen: Screen, settings: Settings) -> Paint:
    scale = scale_for(screen.size, screen.density) * settings.text_size / 100
    return Paint(theme_of(settings.theme, settings.cloth), scale, settings.four_colour)


def between_bars(paint: Paint, window: Box) -> Box:
    top, bottom = paint.px(TOOLBAR_HEIGHT), paint.px(STATUS_HEIGHT)
    return Box(0, top, window.w, window.h - top - bottom)


def layout_in(area: Box, variant: Variant, settings: Settings) -> Layout:
    return Layout(variant, area, settings.left_handed, settings.large_print)


@lru_cache(maxsize=8)
def _card_width(area: Box, variant: Variant) -> int:
    return Layout(variant, area).width


def _dock_at_side(area: Box, width: int) -> WindowAreas:
    return WindowAreas(
        area._replace(w=area.w - width), area._replace(x=area.right - width, w=width)
    )


def split_for_dock(paint: Paint, area: Box, variant: Variant, size: Size) -> WindowAreas:
    """At the side or at the foot, whichever leaves the larger cards."""
    wanted_width, least_height = map(paint.px, size)
    beside = _dock_at_side(
        area, min(wanted_width, max(paint.px(_MIN_DOCK_WIDTH), area.w * 45 // 100))
    )
    height = min(area.h * 6 // 10, max(least_height, area.h - area.w * 3 // 4))
    foot = area._replace(y=area.bottom - height, h=height)
    below = WindowAreas(area._replace(h=area.h - height), foot)
    narrow = area.w < paint.px(2 * _MIN_DOCK_WIDTH)
    wider_below = _card_width(below.table, variant) > _card_width(beside.table, variant)
    return below if narrow or wider_below else beside
