"""Chooses the one notice to show, and finds it a place where it covers no card."""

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

SIDE_WIDTH = 290
_FOOT_WIDTH, _WIN_WIDTH, _EDGE = 540, 440, 6
_TIGHTEST_GAP = 4  # In pixels. Rather than squeeze a pile more, the whole table shrinks.


class Placed(NamedTuple):
    sheet: Sheet
    squeezes: bool = False  # Whether the piles above it must keep out of it.
    shrinks_table: bool = False


class NoticeBoard:
    """The newest notice is shown. An older one comes back when that has gone."""

    def __init__(self, events: Events, focus: Focus) -> None:
        self.current: Notice | None = None
        self._events, self._focus = events, focus
        self._keys: list[object] = []  # The oldest first.
        self._scrolled = Scrolled()
        self._announced: object = None

    def choose(self, candidates: Iterable[Notice], hidden: bool) -> None:
        notices = {notice.key: notice for notice in candidates}
        self._keys = [key for key in self._keys if key in notices]
        self._keys += [key for key in notices if key not in self._keys]
        loud = [key for key in self._keys if notices[key].kind is not Kind.QUIET]
        keys = [] if hidden else loud or self._keys
        notice = self.current = notices[keys[-1]] if keys else None
        if (notice and notice.key) != self._announced:
            self._announced, self._scrolled = notice and notice.key, Scrolled()
            if self._focus.offered:
                self._focus.move(TABLE)
            if notice and notice.takes_focus:
                self._focus.move(button_id(notice.offers[-1].id), offered=True)
            if notice and not notice.already_spoken:
                self._events.tell(Said(notice.spoken, spoken_only=True))

    def place(
        self, paint: Paint, layout: Layout, position: Position, side: Box | None
    ) -> Placed | None:
        if self.current is None:
            return None
        sheet, edge = notice_sheet(self.current, self._scrolled), paint.px(_EDGE)
        area = layout.area.grown(-edge)
        if self.current.kind is Kind.WIN:
            top = layout.stock.bottom + edge
            below = Box(area.x, top, area.w, area.bottom - top)
            sheet.fit(paint, min(area.w, paint.px(_WIN_WIDTH)), below.h)
            sheet.place(below, down=0.3)
            return Placed(sheet)
        if side:
            sheet.fit(paint, side.w - edge, side.h - 2 * edge)
            sheet.place(side.grown(-edge), across=1, down=1)
            return Placed(sheet)
        sheet.fit(paint, min(area.w, paint.px(_FOOT_WIDTH)), area.h * 55 // 100)

        def gap_with_notice_at(across: float) -> float:
            sheet.place(area, across, down=1)
            return layout.tightest_gap(position, sheet.box)

        # It leaves the middle only to spare a long pile.
        gap = gap_with_notice_at(max((0.5, 1, 0), key=gap_with_notice_at))
        return Placed(sheet, squeezes=gap >= _TIGHTEST_GAP, shrinks_table=gap < _TIGHTEST_GAP)
