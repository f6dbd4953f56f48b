"""Lays out a *notice*, a message on the table that does not stop play, as a widget.

A *sheet* is a raised box whose body scrolls if it does not fit.
"""

from solitaire.ui.geometry import Box, Size
from solitaire.ui.panels.notice import NOTICE_ID, Notice, NoticeKind, button_id
from solitaire.ui.widgets.card_text import CardText
from solitaire.ui.widgets.containers import Column, Row, ScrollState
from solitaire.ui.widgets.controls import Button, ButtonStyle, cost_note, icon_button
from solitaire.ui.widgets.labels import Picture, Text
from solitaire.ui.widgets.node import Node, Role
from solitaire.ui.widgets.paint import Paint
from solitaire.ui.widgets.sheet import Sheet
from solitaire.words.language import _

# Sizes in design units, which `Paint.px` turns into pixels.
_GAP = 14  # Between the words and the buttons beside them.
_MAX_TEXT_WIDTH = 520  # Longer text wraps, unless it would then have to scroll.
_MAX_SIDE_BUTTONS_WIDTH = 250  # A wider row of buttons goes under the words.
_RESULT_CARD_WIDTH = 480  # The result card is the notice after a win.
_MIN_FULL_RESULT_HEIGHT = 370  # With less room than this, the result card is made compact.


class _WordsBesideButtons(Node):
    """Has the words on the left, Close at the top right and the buttons at the bottom right."""

    def __init__(self, words: Node, close: Node, buttons: Node) -> None:
        super().__init__(children=[words, close, buttons])

    def _side_width(self, paint: Paint) -> int:
        return max(part.natural_width(paint) for part in self.children[1:])

    def natural_width(self, paint: Paint) -> int:
        return self.children[0].natural_width(paint) + paint.px(_GAP) + self._side_width(paint)

    def arrange(self, paint: Paint, x: int, y: int, width: int) -> int:
        words, close, buttons = self.children
        side = self._side_width(paint)
        words.arrange(paint, x, y, width - side - paint.px(_GAP))
        for part in (close, buttons):
            part_width = part.natural_width(paint)
            part.arrange(paint, x + width - part_width, y, part_width)
        height = max(words.box.h, close.box.h + buttons.box.h)
        words.shift(0, (height - words.box.h) // 2)
        buttons.shift(0, height - buttons.box.h)
        self.box = Box(x, y, width, height)
        return height


def _details(notice: Notice) -> list[Node | None]:
    """Builds what stands under a notice's title. A part that the notice lacks is None."""
    return [
        CardText(notice.text, 15, id="notice/text") if notice.text else None,
        notice.extra() if notice.extra else None,
        CardText(notice.footnote, 13, "muted", id="notice/footnote") if notice.footnote else None,
        cost_note(notice.cost, "notice/cost"),
    ]


def _result_sheet(
    notice: Notice,
    scrolled: ScrollState,
    paint: Paint,
    room: Size,
    close: Node,
    buttons: list[Button],
) -> Sheet:
    """Builds the result card of a win. In a low window it has smaller text and no subtitle."""
    is_compact = room[1] < paint.px(_MIN_FULL_RESULT_HEIGHT)
    title = Text(
        notice.title, 22 if is_compact else 34, "accent", bold=True, align=0.5, id="notice/title"
    ).growing(40)
    balance = Picture(32, 1, lambda canvas, box: None)  # As wide as Close, to centre the title.
    subtitle = None if is_compact else Text(notice.text, 14, "muted", align=0.5, id="notice/text")
    extra = notice.extra() if notice.extra else None
    body = Column(Row(balance, title, close, align_y=0), subtitle, extra, gap=2)
    if is_compact:
        for button in buttons:
            button.size, button.padding = 13, 6
    foot = Row(*(button.growing() for button in buttons))
    sheet = Sheet(body, scrolled, foot=foot, margin=18).named(NOTICE_ID, Role.GROUP, notice.title)
    sheet.edge = "accent"
    width = max(paint.px(_RESULT_CARD_WIDTH), foot.natural_width(paint) + paint.px(48))
    sheet.fit(paint, min(room[0], width), room[1])
    return sheet


def notice_sheet(notice: Notice, scrolled: ScrollState, paint: Paint, room: Size) -> Sheet:
    """Builds a notice's sheet, no larger than `room`. The caller moves it into place.

    The sheet is as wide as its text and as short as it can be, so that it covers few cards. The
    main button is always at the bottom right. `scrolled` keeps the scroll position between builds.
    """
    title = CardText(notice.title, 15, "accent", bold=True, id="notice/title").growing(40)
    close = icon_button(button_id("close"), _("Close"), "close", notice.dismiss)
    buttons = [
        Button(button_id(name), label, action).costing(cost)
        for name, label, action, cost in notice.buttons
    ]
    if buttons:
        buttons[-1].style = ButtonStyle.PRIMARY
    if notice.kind is NoticeKind.WIN:
        return _result_sheet(notice, scrolled, paint, room, close, buttons)
    row = Row(*buttons, align_x=1)
    max_width, max_height = room

    def fitted(body: Node, foot: Node | None, width_limit: int) -> Sheet:
        sheet = Sheet(body, scrolled, foot=foot, margin=10).named(
            NOTICE_ID, Role.GROUP, notice.title
        )
        sheet.fit(paint, min(max_width, width_limit, sheet.natural_width(paint)), max_height)
        return sheet

    # 1. Narrow buttons stand beside the words, unless the words would then have to scroll.
    if row.natural_width(paint) <= min(max_width // 3, paint.px(_MAX_SIDE_BUTTONS_WIDTH)):
        beside = _WordsBesideButtons(Column(title, *_details(notice), gap=4), close, row)
        sheet = fitted(beside, None, paint.px(_MAX_TEXT_WIDTH) + row.natural_width(paint))
        if not sheet.needs_scrolling:
            return sheet
    # 2. Otherwise the buttons stand under the words.
    body = Column(Row(title, close), *_details(notice), gap=4)
    foot = row if buttons else None
    sheet = fitted(
        body, foot, max(paint.px(_MAX_TEXT_WIDTH), row.natural_width(paint) + paint.px(28))
    )
    # 3. If the words still have to scroll, the sheet may take the whole width.
    return fitted(body, foot, max_width) if sheet.needs_scrolling else sheet
