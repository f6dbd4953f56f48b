"""The deals of the day, as a calendar. Earlier days can still be played."""

import datetime
from collections.abc import Mapping
from functools import partial

from solitaire.engine.problems import N_
from solitaire.engine.variants import Variant
from solitaire.play.dealer import today
from solitaire.play.statistics import days_in_a_row
from solitaire.storage.saved_game import WON, Account
from solitaire.ui.dialogs.base import Dialog, Dialogs
from solitaire.ui.geometry import Box
from solitaire.ui.panels.results import result_ink, win_icon
from solitaire.ui.platform.keys import Key
from solitaire.ui.widgets.containers import Column, Grid, Row
from solitaire.ui.widgets.controls import Button, icon_button
from solitaire.ui.widgets.labels import Picture, Text, icon, note
from solitaire.ui.widgets.node import Action, Node
from solitaire.ui.widgets.paint import Canvas, Paint
from solitaire.words.figures import result_text
from solitaire.words.language import _
from solitaire.words.region import day_text, first_weekday, month_text, weekday_names

_ARROW_DAYS = {"left": -1, "right": 1, "up": -7, "down": 7}


class _Day(Button):
    def __init__(
        self, day: int, action: Action | None, win: Account | None, has_five: bool
    ) -> None:
        super().__init__(f"day/{day}", day_text(day), action, labelled=False)
        self._day, self._win, self._has_five = day, win, has_five
        parts = result_text(win) if win else "", _("Five puzzles") if has_five else ""
        self.hint = ", ".join(filter(None, parts))

    def height(self, paint: Paint, width: int) -> int:
        return paint.px(36)

    def draw(self, canvas: Canvas) -> None:
        theme, px, box = canvas.theme, canvas.paint.px, self.box
        fill, edge, ink = self.colours(canvas)
        if self._win:
            fill, ink = getattr(theme, result_ink(self._win)), theme.on_accent
        is_today = self._day == today()
        canvas.box(box, fill, theme.text if is_today else edge, line=2 if is_today else 1)
        number = str(datetime.date.fromordinal(self._day).day)
        canvas.centre(canvas.paint.line(number, px(14), ink, True), box)
        if self._win:
            corner = Box(box.right - px(13), box.y + px(3), px(10), px(10))
            canvas.centre(canvas.paint.icon(win_icon(self._win), px(10), ink), corner)
        if self._has_five:
            corner = Box(box.x + px(3), box.y + px(2), px(13), px(13))
            colour = ink if self._win else theme.accent
            canvas.centre(canvas.paint.icon("practice", px(13), colour), corner)


class CalendarDialog(Dialog):
    id, title = "calendar", N_("Deal of the day")
    width = 440

    def __init__(self, host: Dialogs, variant: Variant) -> None:
        super().__init__(host)
        self._day = today()  # The day that Tab stops on.
        self.first_focus = f"day/{self._day}"
        self.pick(variant)

    def pick(self, variant: Variant) -> None:
        self.variant = variant
        self._won = self.session.past.days_won(variant)
        self._practised = self.session.past.days_practised(variant)

    def body(self, paint: Paint) -> Node:
        won, date = self._won.answer or {}, datetime.date.fromordinal(self._day)
        first = date.replace(day=1)
        following = (first + datetime.timedelta(31)).replace(day=1).toordinal()
        earlier = partial(self._go_to, first.toordinal() - 1)
        later = partial(self._go_to, following) if following <= today() else None
        month = Row(
            icon_button("earlier", _("Earlier"), "left", earlier),
            Text(month_text(date), 16, bold=True, align=0.5, id="month").growing(60),
            icon_button("later", _("Later"), "right", later),
        )
        cells: list[Node] = [Text(name, 11, "muted", align=0.5) for name in weekday_names()]
        cells += [Node() for _blank in range((first.weekday() - first_weekday()) % 7)]
        for day in range(first.toordinal(), following):
            play = partial(self._play, day) if day <= today() else None
            cells.append(_Day(day, play, won.get(day), day in (self._practised.answer or ())))
            cells[-1].tab_stop = day == self._day
        # Always six weeks, so that the arrows stay under the pointer from month to month.
        cells += [Picture(1, 36, lambda canvas, box: None) for _blank in range(49 - len(cells))]
        return Column(
            self.game_choice(),
            month,
            Grid(*cells, columns=7, gap=3),
            self._totals(won),
        )

    def _totals(self, won: Mapping[int, Account]) -> Node:
        def legend(helped: bool) -> Node:
            kind = Account(WON, helped, seconds=0, moves=0)
            count = sum(each.helped == helped for each in won.values())
            text = note(f"{result_text(kind)}: {count}", f"total/{win_icon(kind)}")
            return Row(icon(win_icon(kind), result_ink(kind), 14), text.growing(40), gap=4)

        streak = note(f"{_('Days in a row')}: {days_in_a_row(won, today())}", "streak")
        deals = Row(legend(helped=False), legend(helped=True), streak, gap=14)
        if not (days := self._practised.answer):
            return deals
        count = note(_("Days with five puzzles: {count}", count=len(days)), "total/puzzles")
        run = note(f"{_('Days in a row')}: {days_in_a_row(days, today())}", "streak/puzzles")
        puzzles = Row(icon("practice", "accent", 14), count.growing(40), gap=4)
        return Column(deals, Row(puzzles, run, gap=14), gap=4)

    def buttons(self) -> list[Button]:
        return [Button("today", _("Play today's deal"), partial(self._play, today()))]

    def _go_to(self, day: int) -> None:
        self._day = max(1, min(day, today()))

    def key(self, key: Key) -> bool:
        moves = key.name in _ARROW_DAYS and self.host.focus.id.startswith("day/")
        if moves:
            self._go_to(self._day + _ARROW_DAYS[key.name])
            self.host.focus.move(f"day/{self._day}")
        return moves

    def _play(self, day: int) -> None:
        self.close()
        self.session.play_day(self.variant, day)
