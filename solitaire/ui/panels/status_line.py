"""The status line. With little room it drops its least important parts."""

from collections.abc import Iterator

from solitaire.play.events import POSITION_EVENTS, Event, Refused, Said
from solitaire.ui.geometry import Box
from solitaire.ui.panels.notice import Notice
from solitaire.ui.panels.trouble import Trouble
from solitaire.ui.widgets.containers import Row
from solitaire.ui.widgets.labels import Text, spacer
from solitaire.ui.widgets.node import Node, Role
from solitaire.ui.widgets.paint import Canvas, Paint
from solitaire.ui.widgets.theme import STATUS_HEIGHT
from solitaire.words.language import _, problem_text

_MARGIN, _GAP, _TEXT_SIZE = 12, 16, 13
_LEFT_PARTS = ("title", "origin", "remark", "need")
_DROP_ORDER = ("origin", "moves", "title", "pass", "clock", "odds", "verdict", "need", "unsaved")

Readings = dict[str, tuple[str, str]]  # By name, a text and its ink.


class _StatusBar(Node):
    solid = True

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.box, canvas.theme.bar, radius=0)
        canvas.box(self.box._replace(h=1), canvas.theme.line, radius=0)
        super().draw(canvas)


class StatusLine:
    def __init__(self, trouble: Trouble) -> None:
        self.remark = ""
        self._remark_fits = True
        self._last_said = ""
        self._trouble = trouble

    def hear(self, event: Event) -> None:
        if isinstance(event, POSITION_EVENTS):
            self.remark = ""
        elif isinstance(event, Refused):
            self.remark = problem_text(event.problem)
        elif isinstance(event, Said) and not event.spoken_only:
            self.remark = self._last_said = event.text

    @property
    def names_piles(self) -> bool:
        """A reading of the table does. The numbers in a refusal are ranks."""
        return self.remark == self._last_said and any(map(str.isdigit, self.remark))

    def measure(self, paint: Paint, window: Box) -> None:
        """A remark that is too long for the line becomes a notice."""
        texts = self.remark, _("Not saved") if self._trouble.not_saving else ""
        width = sum(Text(text, _TEXT_SIZE).natural_width(paint) + paint.px(_GAP) for text in texts)
        self._remark_fits = width <= window.w - 2 * paint.px(_MARGIN)

    def clear_remark(self) -> None:
        self.remark = ""

    def notices(self) -> Iterator[Notice]:
        if self.remark and not self._remark_fits:
            yield Notice(self.remark, self.remark, "", self.clear_remark, is_already_spoken=True)

    def build(self, paint: Paint, window: Box, mode_texts: Readings) -> Node:
        parts = mode_texts | {"remark": (self.remark if self._remark_fits else "", "accent")}
        if self._trouble.not_saving:
            parts = {"unsaved": (_("Not saved"), "bad")} | parts
        texts = {
            name: Text(text, _TEXT_SIZE, ink, bold=name == "title", id=f"status/{name}")
            for name, (text, ink) in parts.items()
            if text
        }
        bar, room = (
            _StatusBar().named("status", Role.STATUS, _("Status")),
            window.w - 2 * paint.px(_MARGIN),
        )
        bar.box = Box(0, window.bottom - paint.px(STATUS_HEIGHT), window.w, paint.px(STATUS_HEIGHT))
        for name in _DROP_ORDER:
            if sum(text.natural_width(paint) + paint.px(_GAP) for text in texts.values()) > room:
                texts.pop(name, None)
        left = [text for name, text in texts.items() if name in _LEFT_PARTS]
        right = [text for name, text in texts.items() if name not in _LEFT_PARTS]
        row = Row(*left, spacer(), *right, gap=_GAP)
        height = row.arrange(paint, paint.px(_MARGIN), bar.box.y, room)
        row.shift(0, (bar.box.h - height) // 2)
        bar.children = [row]
        return bar
