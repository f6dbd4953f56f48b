"""Chooses the one notice to show, and the place at the table's foot where it is least in the way.

It never hides an index: where no place is free, the layout closes up the piles above it.
"""

import math
from collections.abc import Iterable
from typing import NamedTuple

from solitaire.engine.position import Position
from solitaire.play.events import Events, Said
from solitaire.ui.geometry import Box
from solitaire.ui.panels.notice import Kind, Notice, button_id, notice_sheet
from solitaire.ui.table.layout import Layout
from solitaire.ui.widgets.containers import Scrolled
from solitaire.ui.widgets.paint import Paint
from solitaire.ui.widgets.sheet import Sheet
from solitaire.ui.widgets.tree import TABLE, Focus

_WIN_WIDTH, _EDGE = 440, 6
_REACTION_SECONDS = 0.25  # Nobody can aim a click at something that came less long ago.


class _Place(NamedTuple):
    width: int  # In units.
    across: float


# Of two as good, the earlier is taken.
_PLACES = [
    _Place(width, across) for width in (540, 400, 290, 800) for across in (0.5, 1, 0, 0.75, 0.25)
]
# What a pixel costs: of a last card that is covered, and of a pile that has to close up.
_CARD, _INDEX = 1, 10


def _worth_seeing(layout: Layout, position: Position, notice: Notice) -> list[tuple[Box, int]]:
    boxes = [(layout.stock.joined(layout.home_row), 100 * _INDEX)]
    for place, box in enumerate(layout.piles):
        last = layout.card_tops(position, place)[-1]
        boxes.append((box._replace(h=last + layout.strip - box.y), _INDEX))
        boxes.append((box._replace(y=last), _CARD))
    trays = layout.trays(position, [highlight.card for highlight in notice.highlights])
    return boxes + [(tray.box, _CARD) for tray in trays]


class NoticeBoard:
    """The newest notice is shown. An older one comes back when that has gone."""

    def __init__(self, events: Events, focus: Focus) -> None:
        self.current: Notice | None = None
        self._events, self._focus = events, focus
        self._keys: list[object] = []  # The oldest first.
        self._scrolled = Scrolled()
        self._announced: object = None
        self._place: _Place | None = None  # That of the notice on show.
        self._came_at = -math.inf  # When a notice last appeared where there had been none.

    def has_just_come(self, now: float) -> bool:
        return now < self._came_at + _REACTION_SECONDS

    def choose(self, candidates: Iterable[Notice], hidden: bool, now: float) -> None:
        notices = {notice.key: notice for notice in candidates}
        self._keys = [key for key in self._keys if key in notices]
        self._keys += [key for key in notices if key not in self._keys]
        loud = [key for key in self._keys if notices[key].kind is not Kind.QUIET]
        keys = [] if hidden else loud or self._keys
        if keys and self.current is None:
            self._came_at = now
        notice = self.current = notices[keys[-1]] if keys else None
        if (notice and notice.key) != self._announced:
            self._announced, self._scrolled = notice and notice.key, Scrolled()
            if self._focus.offered:
                self._focus.move(TABLE)
            if notice and notice.takes_focus:
                self._focus.move(button_id(notice.offers[-1].id), offered=True)
            if notice and not notice.already_spoken:
                self._events.tell(Said(notice.spoken, spoken_only=True))

    def place(self, paint: Paint, layout: Layout, position: Position) -> Sheet | None:
        if self.current is None:
            self._place = None
            return None
        sheet, edge = notice_sheet(self.current, self._scrolled), paint.px(_EDGE)
        area = layout.area.grown(-edge)
        if self.current.kind is Kind.WIN:
            top = layout.stock.bottom + edge
            below = Box(area.x, top, area.w, area.bottom - top)
            sheet.fit(paint, min(area.w, paint.px(_WIN_WIDTH)), below.h)
            sheet.place(below, down=0.3)
            return sheet
        worth_seeing = _worth_seeing(layout, position, self.current)
        tallest = area.h * 55 // 100

        def put_at(place: _Place) -> int:
            """Gives the cost of what it then hides."""
            if sheet.box.w != (width := min(area.w, paint.px(place.width))):
                sheet.fit(paint, width, tallest)
            sheet.place(area, place.across, down=1)
            hidden = sum(worth * box.overlap(sheet.box) for box, worth in worth_seeing)
            return hidden + sheet.scrolls * _INDEX * area.w * area.h

        def is_in_the_way(place: _Place) -> bool:
            put_at(place)
            needed = (box for box, worth in worth_seeing if worth >= _INDEX)
            return sheet.scrolls or any(box.overlap(sheet.box) for box in needed)

        # It stays where it is for as long as it can, so that its button stays under the pointer.
        if self._place is None or is_in_the_way(self._place):
            self._place = min((self._place or _PLACES[0], *_PLACES), key=put_at)
            put_at(self._place)
        return sheet
