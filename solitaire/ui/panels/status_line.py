"""The status line at the foot of the window. With little room it drops its least important parts.

Most parts come from the current mode, such as the game's title and its clock. The line adds a
warning while saving fails, and the *remark*: the latest short message, such as why a move was
refused.
"""

from collections.abc import Iterator

from solitaire.play.events import POSITION_EVENTS, Event, Refused, Said
from solitaire.ui.geometry import Box
from solitaire.ui.panels.failures import FailureNotices
from solitaire.ui.panels.notice import Notice
from solitaire.ui.widgets.containers import Row
from solitaire.ui.widgets.labels import Text, spacer
from solitaire.ui.widgets.node import Node, Role
from solitaire.ui.widgets.paint import Canvas, Paint
from solitaire.ui.widgets.theme import STATUS_HEIGHT
from solitaire.words.language import _, problem_text

# Sizes in design units, which `Paint.px` turns into pixels.
_MARGIN = 12  # At each end of the line.
_GAP = 16  # Between two parts.
_TEXT_SIZE = 13
# The parts that stand on the left. All others stand on the right. "origin" is the deal's level or
# day, and "need" names the cards that may still need the card under the pointer.
_LEFT_PARTS = ("title", "origin", "remark", "need")
# The order in which parts are dropped until the rest fit. "pass" counts the passes through the
# stock, "verdict" says whether the game can still be won, and "unsaved" is the warning that saving
# fails. The remark is never dropped: if it is too long, it becomes a notice on the table.
_DROP_ORDER = ("origin", "moves", "title", "pass", "clock", "odds", "verdict", "need", "unsaved")

# Parts of the line, by name: each one's text, and the name of its colour in the theme.
StatusParts = dict[str, tuple[str, str]]


class _StatusBar(Node):
    """The line's background, with a thin rule along its top."""

    blocks_clicks = True

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.box, canvas.theme.bar, radius=0)
        canvas.box(self.box._replace(h=1), canvas.theme.line, radius=0)
        super().draw(canvas)


class StatusLine:
    """Keeps the remark, and builds the line."""

    def __init__(self, failures: FailureNotices) -> None:
        self.remark = ""  # Empty if there is none.
        self._remark_fits = True
        self._last_said = ""  # The latest remark that was a message and not a refusal.
        self._failures = failures

    def hear(self, event: Event) -> None:
        """Makes a refusal or a message the remark, and clears it when the position changes."""
        if isinstance(event, POSITION_EVENTS):
            self.remark = ""
        elif isinstance(event, Refused):
            self.remark = problem_text(event.problem)
        elif isinstance(event, Said) and not event.spoken_only:
            self.remark = self._last_said = event.text

    @property
    def names_piles(self) -> bool:
        """Whether the remark may name piles by number, so that the table should show the numbers.

        Any message with a digit is taken to do so, but not a refusal, whose digits are ranks.
        """
        return self.remark == self._last_said and any(map(str.isdigit, self.remark))

    def measure(self, paint: Paint, window: Box) -> None:
        """Works out whether the remark fits in the line. Call it before `notices` and `build`."""
        texts = self.remark, _("Not saved") if self._failures.is_failing_to_save else ""
        width = sum(Text(text, _TEXT_SIZE).natural_width(paint) + paint.px(_GAP) for text in texts)
        self._remark_fits = width <= window.w - 2 * paint.px(_MARGIN)

    def clear_remark(self) -> None:
        self.remark = ""

    def notices(self) -> Iterator[Notice]:
        """Yields the remark as a notice on the table, if it is too long for the line."""
        if self.remark and not self._remark_fits:
            yield Notice(self.remark, self.remark, "", self.clear_remark, is_already_spoken=True)

    def build(self, paint: Paint, window: Box, mode_texts: StatusParts) -> Node:
        """Builds the line at the foot of `window`, from the mode's parts and its own."""
        parts = mode_texts | {"remark": (self.remark if self._remark_fits else "", "accent")}
        if self._failures.is_failing_to_save:
            parts = {"unsaved": (_("Not saved"), "bad")} | parts
        texts = {
            name: Text(text, _TEXT_SIZE, ink, bold=name == "title", id=f"status/{name}")
            for name, (text, ink) in parts.items()
            if text
        }
        room = window.w - 2 * paint.px(_MARGIN)
        bar = _StatusBar().named("status", Role.STATUS, _("Status"))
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
