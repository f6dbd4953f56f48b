"""The status line. With little room it drops its least important parts."""

from collections.abc import Iterator

from solitaire.play.events import POSITION_EVENTS, Event, Refused, Said
from solitaire.play.session import Session
from solitaire.solver.verdict import Verdict
from solitaire.ui.geometry import Box
from solitaire.ui.panels.hints import Hints
from solitaire.ui.panels.notice import Notice
from solitaire.ui.panels.peeking import Peeking
from solitaire.ui.panels.trouble import Trouble
from solitaire.ui.widgets.containers import Row
from solitaire.ui.widgets.labels import Text, spacer
from solitaire.ui.widgets.node import Node, Role
from solitaire.ui.widgets.paint import Canvas, Paint
from solitaire.words.figures import clock_text, moves_text, odds_text
from solitaire.words.hindsight import verdict_text
from solitaire.words.language import _, problem_text
from solitaire.words.table import game_title, origin, pass_caption

HEIGHT = 26
_EDGE, _GAP, _SIZE = 12, 16, 13
_LEFT = ("title", "origin", "remark")
_FIRST_TO_GO = ("origin", "moves", "title", "pass", "clock", "odds", "verdict", "unsaved")
_VERDICT_INKS = {Verdict.WINNABLE: "good", Verdict.UNWINNABLE: "bad"}


class _Bar(Node):
    solid = True

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.box, canvas.theme.bar, radius=0)
        canvas.box(self.box._replace(h=1), canvas.theme.line, radius=0)
        super().draw(canvas)


class StatusLine:
    def __init__(self, session: Session, hints: Hints, peeking: Peeking, trouble: Trouble) -> None:
        self.remark = ""
        self._remark_fits = True
        self._session, self._hints, self._peeking, self._trouble = session, hints, peeking, trouble

    def hear(self, event: Event) -> None:
        if isinstance(event, POSITION_EVENTS):
            self.remark = ""
        elif isinstance(event, Refused):
            self.remark = problem_text(event.problem)
        elif isinstance(event, Said) and not event.spoken_only:
            self.remark = event.text

    def measure(self, paint: Paint, window: Box) -> None:
        """A remark that is too long for the line becomes a notice."""
        texts = self.remark, _("Not saved") if self._trouble.not_saving else ""
        width = sum(Text(text, _SIZE).natural_width(paint) + paint.px(_GAP) for text in texts)
        self._remark_fits = width <= window.w - 2 * paint.px(_EDGE)

    def clear_remark(self) -> None:
        self.remark = ""

    def notices(self) -> Iterator[Notice]:
        if self.remark and not self._remark_fits:
            yield Notice(self.remark, self.remark, "", self.clear_remark, already_spoken=True)

    def _parts(self, caption: str) -> dict[str, tuple[str, str]]:
        """The text and the ink of each. `caption` is of an exhibit, which has no clock or help."""
        game, settings = self._session.game, self._session.settings
        parts = {"title": (caption or game_title(*game.deal), "text")}
        if not caption:
            parts["origin"] = origin(game.level, game.day), "muted"
        parts["remark"] = self.remark if self._remark_fits else "", "accent"
        if self._trouble.not_saving:
            parts["unsaved"] = _("Not saved"), "bad"
        if caption:
            return parts
        if settings.indicator:
            verdict = self._peeking.indication
            parts["verdict"] = (
                verdict_text(verdict),
                _VERDICT_INKS.get(verdict or Verdict.UNKNOWN, "muted"),
            )
        if settings.odds:
            odds = "…" if self._hints.odds is None else odds_text(self._hints.odds)
            parts["odds"] = _("Odds {odds}", odds=odds), "text"
        if game.variant.redeals:
            parts["pass"] = pass_caption(game.position), "muted"
        parts["moves"] = moves_text(game.moves), "muted"
        if settings.show_clock:
            parts["clock"] = clock_text(game.clock.seconds), "text"
        return parts

    def build(self, paint: Paint, window: Box, caption: str) -> Node:
        texts = {
            name: Text(text, _SIZE, ink, bold=name == "title", id=f"status/{name}")
            for name, (text, ink) in self._parts(caption).items()
            if text
        }
        bar, room = _Bar().named("status", Role.STATUS, _("Status")), window.w - 2 * paint.px(_EDGE)
        bar.box = Box(0, window.bottom - paint.px(HEIGHT), window.w, paint.px(HEIGHT))

        def too_wide(*names: str) -> bool:
            return (
                sum(texts[n].natural_width(paint) + paint.px(_GAP) for n in names if n in texts)
                > room
            )

        for name in _FIRST_TO_GO:
            if too_wide(*texts):
                texts.pop(name, None)
        left = [text for name, text in texts.items() if name in _LEFT]
        right = [text for name, text in texts.items() if name not in _LEFT]
        row = Row(*left, spacer(), *right, gap=_GAP)
        height = row.arrange(paint, paint.px(_EDGE), bar.box.y, room)
        row.shift(0, (bar.box.h - height) // 2)
        bar.children = [row]
        return bar
