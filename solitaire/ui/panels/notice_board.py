"""Chooses the one notice to show, and puts it in the place of its kind.

A notice never hides an index, since the layout closes up the piles above it.
"""

import math
from collections.abc import Iterable

from solitaire.play.events import Events, Said
from solitaire.ui.geometry import Box
from solitaire.ui.panels.notice import Kind, Notice, button_id, notice_sheet
from solitaire.ui.table.layout import Layout
from solitaire.ui.widgets.containers import Scrolled
from solitaire.ui.widgets.paint import Paint
from solitaire.ui.widgets.sheet import Sheet
from solitaire.ui.widgets.tree import TABLE, Focus

_TABLE_MARGIN, _COMFORTABLE_HEIGHT = 6, 160  # In units.
_REACTION_SECONDS = 0.25  # Nobody can aim a click at something that came less long ago.


class NoticeBoard:
    """The newest notice is shown. An older one comes back when that has gone."""

    def __init__(self, events: Events, focus: Focus) -> None:
        self.current: Notice | None = None
        self._events, self._focus = events, focus
        self._keys: list[object] = []  # The oldest first.
        self._scrolled = Scrolled()
        self._announced_key: object = None
        self._appeared_at = -math.inf  # When a notice last appeared where there had been none.

    def has_just_come(self, now: float) -> bool:
        return now < self._appeared_at + _REACTION_SECONDS

    def choose(self, candidates: Iterable[Notice], is_hidden: bool, now: float) -> None:
        notices = {notice.key: notice for notice in candidates}
        self._keys = [key for key in self._keys if key in notices]
        self._keys += [key for key in notices if key not in self._keys]
        urgent = [key for key in self._keys if notices[key].kind is not Kind.QUIET]
        keys = [] if is_hidden else urgent or self._keys
        if keys and self.current is None:
            self._appeared_at = now
        notice = self.current = notices[keys[-1]] if keys else None
        if (notice and notice.key) != self._announced_key:
            self._announced_key, self._scrolled = notice and notice.key, Scrolled()
            if self._focus.offered:
                self._focus.move(TABLE)
            if notice and notice.takes_focus:
                self._focus.move(button_id(notice.offers[-1].id), offered=True)
            if notice and not notice.is_already_spoken:
                self._events.tell(Said(notice.spoken, spoken_only=True))

    def place(self, paint: Paint, layout: Layout) -> Sheet | None:
        if self.current is None:
            return None
        kind, area = self.current.kind, layout.area.grown(-paint.px(_TABLE_MARGIN))
        # With large text it may take more of the table, so that its buttons stay in view.
        max_height = max(area.h * 45 // 100, min(area.h * 6 // 10, paint.px(_COMFORTABLE_HEIGHT)))
        max_height = area.h if kind is Kind.WIN else max_height
        sheet = notice_sheet(self.current, self._scrolled, paint, (area.w, max_height))
        if kind is Kind.WIN:
            top = layout.home_row.bottom  # It leaves the Kings in view if it can.
            below = Box(area.x, top, area.w, area.bottom - top)
            sheet.place(below if sheet.box.h <= below.h else area, down=0.4)
        elif kind is Kind.COACH:
            # By its right edge, so that its main button stays under the pointer from move to move.
            right = min(area.right, max(layout.piles[-1].right, area.x + sheet.box.w))
            sheet.place(area._replace(w=right - area.x), across=1, down=1)
        else:
            sheet.place(area, down=1)
        return sheet
