"""A notice: a short message on the cloth, which never stops play."""

import math
from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from solitaire.play.events import Event
from solitaire.ui.commands import Commands
from solitaire.ui.geometry import Box, Size
from solitaire.ui.table.spots import Arrow, Highlight
from solitaire.ui.widgets.card_text import CardText
from solitaire.ui.widgets.containers import Column, Row, Scrolled
from solitaire.ui.widgets.controls import Button, Cost, Look, cost_note, icon_button
from solitaire.ui.widgets.labels import Picture, Text
from solitaire.ui.widgets.node import Action, Node, Role
from solitaire.ui.widgets.paint import Paint
from solitaire.ui.widgets.sheet import Sheet
from solitaire.words.language import _, as_sentences
from solitaire.words.sentence import cards_in

NOTICE = "notice"  # The id of the notice on show.
_GAP, _MAX_TEXT_WIDTH, _MAX_SIDE_BUTTONS_WIDTH = 14, 520, 250  # In units.
_RESULT_CARD_WIDTH, _MIN_FULL_RESULT_HEIGHT = (
    480,
    370,
)  # In a lower window, the result card is made compact.


class NoticeButton(NamedTuple):
    id: str
    label: str
    action: Action | None
    cost: Cost | None = None


def command_button(commands: Commands, name: str, label: str = "") -> NoticeButton:
    return NoticeButton(
        name, label or commands.label(name), commands.action(name), commands.cost(name)
    )


class Kind(Enum):
    PLAIN = auto()
    COACH = auto()  # It may name piles, so their numbers are shown.
    QUIET = auto()  # It waits until there is no other.
    WIN = auto()  # The result card, in the middle of the empty table.


class Notice(NamedTuple):
    key: object  # Its identity. When this changes, it counts as new.
    title: str
    text: str
    dismiss: Action
    offers: tuple[NoticeButton, ...] = ()  # The last is the main one.
    kind: Kind = Kind.PLAIN
    footnote: str = ""
    arrows: tuple[Arrow, ...] = ()
    takes_focus: bool = False  # Whether Enter chooses the main offer.
    is_already_spoken: bool = False
    extra: Callable[[], Node] | None = None
    extra_spoken: tuple[str, ...] = ()  # What `extra` shows, for a screen reader.

    @property
    def cost(self) -> Cost | None:
        return next((each.cost for each in self.offers if each.cost), None)

    @property
    def spoken(self) -> str:
        details = *self.extra_spoken, self.footnote, self.cost.text if self.cost else ""
        return as_sentences((self.title, self.text, *details))

    @property
    def highlights(self) -> tuple[Highlight, ...]:
        return tuple(map(Highlight, cards_in(self.title, self.text, self.footnote)))


class NoticeSource:
    """A part that follows the player's game, and may have notices to show."""

    def hear(self, event: Event) -> None:
        """Something has happened to the game."""

    def update(self, now: float) -> float:
        """Gives the seconds until it next changes by itself."""
        return math.inf

    def notices(self) -> Iterator[Notice]:
        raise NotImplementedError


def button_id(name: str) -> str:
    return f"{NOTICE}/{name}"


class _WordsBesideButtons(Node):
    """Close is at the top right and the main button at the bottom right, beside the words."""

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
    return [
        CardText(notice.text, 15, id="notice/text") if notice.text else None,
        notice.extra() if notice.extra else None,
        CardText(notice.footnote, 13, "muted", id="notice/footnote") if notice.footnote else None,
        cost_note(notice.cost, "notice/cost"),
    ]


def _result_sheet(
    notice: Notice, scrolled: Scrolled, paint: Paint, room: Size, close: Node, buttons: list[Button]
) -> Sheet:
    is_compact = room[1] < paint.px(_MIN_FULL_RESULT_HEIGHT)
    title = Text(
        notice.title, 22 if is_compact else 34, "accent", bold=True, align=0.5, id="notice/title"
    ).growing(40)
    balance = Picture(32, 1, lambda canvas, box: None)  # As wide as Close, to centre the title.
    subtitle = None if is_compact else Text(notice.text, 14, "muted", align=0.5, id="notice/text")
    body = Column(
        Row(balance, title, close, down=0), subtitle, notice.extra and notice.extra(), gap=2
    )
    for button in buttons if is_compact else ():
        button.size, button.padding = 13, 6
    foot = Row(*(button.growing() for button in buttons))
    sheet = Sheet(body, scrolled, foot=foot, margin=18).named(NOTICE, Role.GROUP, notice.title)
    sheet.edge = "accent"
    width = max(paint.px(_RESULT_CARD_WIDTH), foot.natural_width(paint) + paint.px(48))
    sheet.fit(paint, min(room[0], width), room[1])
    return sheet


def notice_sheet(notice: Notice, scrolled: Scrolled, paint: Paint, room: Size) -> Sheet:
    """It is as wide as its text, and as low as it can be, so that it covers few cards.

    The main button is always at the bottom right.
    """
    title = CardText(notice.title, 15, "accent", bold=True, id="notice/title").growing(40)
    close = icon_button(button_id("close"), _("Close"), "close", notice.dismiss)
    buttons = [
        Button(button_id(name), label, action).costing(cost)
        for name, label, action, cost in notice.offers
    ]
    if buttons:
        buttons[-1].look = Look.PRIMARY
    row, (max_width, max_height) = Row(*buttons, across=1), room

    def fitted(body: Node, foot: Node | None, width_limit: int) -> Sheet:
        sheet = Sheet(body, scrolled, foot=foot, margin=10).named(NOTICE, Role.GROUP, notice.title)
        sheet.fit(paint, min(max_width, width_limit, sheet.natural_width(paint)), max_height)
        return sheet

    if notice.kind is Kind.WIN:
        return _result_sheet(notice, scrolled, paint, room, close, buttons)
    if row.natural_width(paint) <= min(max_width // 3, paint.px(_MAX_SIDE_BUTTONS_WIDTH)):
        beside = _WordsBesideButtons(Column(title, *_details(notice), gap=4), close, row)
        sheet = fitted(beside, None, paint.px(_MAX_TEXT_WIDTH) + row.natural_width(paint))
        if not sheet.scrolls:
            return sheet
    body, foot = Column(Row(title, close), *_details(notice), gap=4), row if buttons else None
    sheet = fitted(
        body, foot, max(paint.px(_MAX_TEXT_WIDTH), row.natural_width(paint) + paint.px(28))
    )
    return fitted(body, foot, max_width) if sheet.scrolls else sheet
