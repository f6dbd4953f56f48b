"""Shares the window between the cards, a mode's panel and the coach's side."""

from functools import lru_cache
from typing import NamedTuple

from solitaire.engine.variants import Variant
from solitaire.storage.settings import Settings
from solitaire.ui.geometry import Box
from solitaire.ui.panels import status_line, toolbar
from solitaire.ui.panels.notice_board import SIDE_WIDTH
from solitaire.ui.table.layout import Layout
from solitaire.ui.widgets.paint import Paint

_DOCK_WIDTH, _DOCK_HEIGHT = 330, 215
_LEAST_CARD_SHARE = 0.84  # The coach gets a side only if the cards keep this much of their width.
_LOW_AREA, _LEAST_CARD_SHARE_IF_LOW = 460, 0.68  # In a low window, the foot would cost more.


class Shares(NamedTuple):
    table: Box
    side: Box | None = None


def between_bars(paint: Paint, window: Box) -> Box:
    top, bottom = paint.px(toolbar.HEIGHT), paint.px(status_line.HEIGHT)
    return Box(0, top, window.w, window.h - top - bottom)


def layout_in(area: Box, variant: Variant, settings: Settings) -> Layout:
    return Layout(variant, area, settings.left_handed, settings.large_print)


@lru_cache(maxsize=8)
def _card_width(area: Box, variant: Variant) -> int:
    return Layout(variant, area).width


def _beside(area: Box, width: int) -> Shares:
    return Shares(area._replace(w=area.w - width), area._replace(x=area.right - width, w=width))


def with_coach(paint: Paint, area: Box, variant: Variant) -> Shares:
    shares = _beside(area, paint.px(SIDE_WIDTH))
    share = _LEAST_CARD_SHARE if area.h >= paint.px(_LOW_AREA) else _LEAST_CARD_SHARE_IF_LOW
    wide = _card_width(shares.table, variant) >= share * _card_width(area, variant)
    return shares if wide and shares.table.w > area.h else Shares(area)


def with_dock(paint: Paint, area: Box, variant: Variant) -> Shares:
    """At the side or at the foot, whichever leaves the larger cards."""
    beside = _beside(area, min(paint.px(_DOCK_WIDTH), area.w * 6 // 10))
    height = min(area.h * 6 // 10, max(paint.px(_DOCK_HEIGHT), area.h - area.w * 3 // 4))
    foot = area._replace(y=area.bottom - height, h=height)
    below = Shares(area._replace(h=area.h - height), foot)
    narrow = area.w < paint.px(2 * _DOCK_WIDTH)
    wider_below = _card_width(below.table, variant) > _card_width(beside.table, variant)
    return below if narrow or wider_below else beside
