"""Chooses which *notice* (a message on the table that does not stop play) to show, and where.

The table's layout closes up the piles above the notice, to keep each card's rank and suit in view.
"""

import math
from collections.abc import Iterable

from solitaire.play.events import Events, Said
from solitaire.ui.geometry import Box
from solitaire.ui.panels.notice import Notice, NoticeKind, button_id
from solitaire.ui.panels.notice_sheet import notice_sheet
from solitaire.ui.table.layout import Layout
from solitaire.ui.widgets.containers import ScrollState
from solitaire.ui.widgets.paint import Paint
from solitaire.ui.widgets.sheet import Sheet
from solitaire.ui.widgets.tree import TABLE_ID, Focus

# Between a notice and the table's edge, in design units, which `Paint.px` turns into pixels.
_TABLE_MARGIN = 6
# A notice may take 45 % of the table's height. Where that is less than the comfortable height, as
# with large text, it may take up to 60 %, so that its buttons stay in view.
_USUAL_MAX_HEIGHT_PERCENT, _MAX_HEIGHT_PERCENT = 45, 60
_COMFORTABLE_HEIGHT = 160  # In design units.
_REACTION_SECONDS = 0.25  # Nobody can aim a click at something that appeared less long ago.


class NoticeBoard:
    """Shows the newest notice, but a QUIET one only if there is no other kind.

    An older notice comes back when the newer one has gone.
    """

    def __init__(self, events: Events, focus: Focus) -> None:
        self.current: Notice | None = None  # The notice on show.
        self._events, self._focus = events, focus
        self._keys: list[object] = []  # Of all the candidate notices, the oldest first.
        self._scrolled = ScrollState()
        self._announced_key: object = None  # The key of the notice on show, or None.
        self._appeared_at = -math.inf  # When a notice last appeared where there had been none.

    def has_just_appeared(self, now: float) -> bool:
        """Returns whether a notice appeared so lately that a click cannot have been aimed at it."""
        return now < self._appeared_at + _REACTION_SECONDS

    def choose(self, candidates: Iterable[Notice], is_hidden: bool, now: float) -> None:
        """Sets `current` to one of `candidates`, or to None if there is none or `is_hidden`.

        The window hides notices behind a dialog, beside a panel, and during the animation of a win.
        """
        notices = {notice.key: notice for notice in candidates}
        self._keys = [key for key in self._keys if key in notices]
        self._keys += [key for key in notices if key not in self._keys]
        urgent = [key for key in self._keys if notices[key].kind is not NoticeKind.QUIET]
        eligible = urgent or self._keys
        notice = notices[eligible[-1]] if eligible and not is_hidden else None
        if notice and self.current is None:
            self._appeared_at = now
        self.current = notice
        key = notice.key if notice else None
        if key != self._announced_key:
            self._announced_key = key
            self._announce(notice)

    def _announce(self, notice: Notice | None) -> None:
        """Moves the focus and tells a screen reader, when the notice on show has changed."""
        self._scrolled = ScrollState()
        if self._focus.offered:  # The last notice took the focus, so the cards get it back.
            self._focus.move(TABLE_ID)
        if notice and notice.takes_focus:
            self._focus.move(button_id(notice.buttons[-1].id), offered=True)
        if notice and not notice.is_already_spoken:
            self._events.tell(Said(notice.spoken, spoken_only=True))

    def place(self, paint: Paint, layout: Layout) -> Sheet | None:
        """Builds the current notice's widget, placed on the table. None if there is no notice."""
        if self.current is None:
            return None
        kind = self.current.kind
        area = layout.area.grown(-paint.px(_TABLE_MARGIN))
        if kind is NoticeKind.WIN:
            max_height = area.h
        else:
            comfortable = min(area.h * _MAX_HEIGHT_PERCENT // 100, paint.px(_COMFORTABLE_HEIGHT))
            max_height = max(area.h * _USUAL_MAX_HEIGHT_PERCENT // 100, comfortable)
        sheet = notice_sheet(self.current, self._scrolled, paint, (area.w, max_height))
        if kind is NoticeKind.WIN:
            # The result card goes below the foundations if it fits, to leave the Kings in view.
            top = layout.home_row.bottom
            below = Box(area.x, top, area.w, area.bottom - top)
            sheet.place(below if sheet.box.h <= below.h else area, align_y=0.4)
        elif kind is NoticeKind.COACH:
            # Advice is aligned with the last pile's right edge, so that its main button stays under
            # the pointer from one hint to the next.
            right = min(area.right, max(layout.piles[-1].right, area.x + sheet.box.w))
            sheet.place(area._replace(w=right - area.x), align_x=1, align_y=1)
        else:
            sheet.place(area, align_y=1)
        return sheet
