"""Divides the window among the toolbar, the status line, the cards and the dock.

The *dock* is the area for the panel of a review or of practice. Boxes are in pixels. Other sizes
are in design units, which `Paint.px` turns into pixels.
"""

from functools import lru_cache
from typing import NamedTuple

from solitaire.engine.variants import Variant
from solitaire.storage.settings import Settings
from solitaire.ui.geometry import Box, Size
from solitaire.ui.platform.screen import Screen
from solitaire.ui.table.layout import Layout
from solitaire.ui.widgets.paint import Paint, scale_for
from solitaire.ui.widgets.theme import STATUS_HEIGHT, TOOLBAR_HEIGHT, theme_of

_MIN_DOCK_WIDTH = 240  # In design units, for a dock at the side.
_MAX_DOCK_WIDTH_PERCENT = 45  # Of the width, unless that is less than `_MIN_DOCK_WIDTH`.
_MAX_DOCK_HEIGHT_PERCENT = 60  # Of the height between the bars, for a dock below the cards.


class WindowAreas(NamedTuple):
    """The parts of the space between the toolbar and the status line."""

    table: Box  # For the cards.
    dock: Box | None = None  # None if there is no panel.


def paint_for(screen: Screen, settings: Settings) -> Paint:
    """The theme and the scale to draw widgets with, for this window's size and these settings."""
    scale = scale_for(screen.size, screen.density) * settings.text_size / 100  # A percentage.
    return Paint(theme_of(settings.theme, settings.cloth), scale, settings.four_colour)


def area_between_bars(paint: Paint, window: Box) -> Box:
    """The area below the toolbar and above the status line."""
    top, bottom = paint.px(TOOLBAR_HEIGHT), paint.px(STATUS_HEIGHT)
    return Box(0, top, window.w, window.h - top - bottom)


def layout_in(area: Box, variant: Variant, settings: Settings) -> Layout:
    """The places of the variant's piles in `area`, with the player's settings applied."""
    return Layout(variant, area, settings.left_handed, settings.large_print)


def split_for_dock(paint: Paint, area: Box, variant: Variant, panel_size: Size) -> WindowAreas:
    """Puts the dock at the right of `area` or at its bottom, whichever leaves the larger cards.

    In an area narrower than twice `_MIN_DOCK_WIDTH`, it is always at the bottom. `panel_size` is
    what the panel asks for, in design units: its width at the side, and its least height below.
    The dock's greatest share of the area overrides both.
    """
    wanted_width, min_height = map(paint.px, panel_size)
    beside = _dock_at_side(area, wanted_width, paint.px(_MIN_DOCK_WIDTH))
    below = _dock_below(area, min_height)
    is_too_narrow = area.w < paint.px(2 * _MIN_DOCK_WIDTH)
    are_cards_larger_below = _card_width(below.table, variant) > _card_width(beside.table, variant)
    return below if is_too_narrow or are_cards_larger_below else beside


def _dock_at_side(area: Box, wanted_width: int, min_width: int) -> WindowAreas:
    max_width = max(min_width, area.w * _MAX_DOCK_WIDTH_PERCENT // 100)
    width = min(wanted_width, max_width)
    table = area._replace(w=area.w - width)
    dock = area._replace(x=area.right - width, w=width)
    return WindowAreas(table, dock)


def _dock_below(area: Box, min_height: int) -> WindowAreas:
    spare_height = area.h - area.w * 3 // 4  # What is left below a table of 4:3 proportions.
    max_height = area.h * _MAX_DOCK_HEIGHT_PERCENT // 100
    height = min(max_height, max(min_height, spare_height))
    table = area._replace(h=area.h - height)
    dock = area._replace(y=area.bottom - height, h=height)
    return WindowAreas(table, dock)


@lru_cache(maxsize=8)
def _card_width(area: Box, variant: Variant) -> int:
    """The width of a card, in pixels, if the variant is laid out in `area`."""
    return Layout(variant, area).card_width
