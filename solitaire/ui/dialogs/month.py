"""The calendar in the Today dialog: one month's days with their stars, and the month's medals.

A day is given as its ordinal, as from `date.toordinal`. It is *done* once the player has won one of
its deals of the day, or has answered five puzzles of one variant on it. A month earns medals for
the number of its days that are done. Sizes are in design units, which `Paint.px` turns into pixels.
"""

import datetime
from collections.abc import Callable
from functools import partial

from solitaire.engine.variants import VARIANTS
from solitaire.play.days import Calendar, medal_goals
from solitaire.play.dealer import today
from solitaire.ui.geometry import Box
from solitaire.ui.panels.awards import award, draw_stars
from solitaire.ui.widgets.charts import Bar
from solitaire.ui.widgets.containers import Column, Grid, Row
from solitaire.ui.widgets.controls import Button, icon_button
from solitaire.ui.widgets.labels import Picture, Text, note
from solitaire.ui.widgets.node import Action, Node, Role
from solitaire.ui.widgets.paint import Canvas, Paint
from solitaire.words.figures import stars_text
from solitaire.words.language import _, plural
from solitaire.words.region import day_text, first_weekday, month_text, weekday_names

_DAY_HEIGHT = 42
# Every month is laid out as six weeks, so that the dialog keeps its height and the arrows stay
# under the pointer from month to month.
_DAY_CELLS = 6 * 7
_MEDAL_COLOURS = "#d08a4f", "#cfd6dd", "#f5c542"  # Bronze, silver and gold.
# The opacity of a done day's fill, as the two hex digits that end a colour.
_DONE_ALPHA, _HOVERED_DONE_ALPHA = "38", "58"


def month_of(day: int) -> range:
    """Returns all the days of the month in which `day` lies."""
    first = datetime.date.fromordinal(day).replace(day=1)
    following = (first + datetime.timedelta(31)).replace(day=1)
    return range(first.toordinal(), following.toordinal())


class _DayButton(Button):
    """One day of the calendar. It shows the stars of its best win, or a tick for puzzles alone."""

    def __init__(self, day: int, action: Action | None, calendar: Calendar) -> None:
        """`action` is None for a day in the future, which cannot be chosen."""
        super().__init__(f"day/{day}", day_text(day), action, labelled=False)
        wins = {v: calendar.wins[v, day] for v in VARIANTS.values() if (v, day) in calendar.wins}
        self._day = day
        self._is_done = day in calendar.done
        self.tab_stop = False  # The keyboard chooses a day with the arrow keys.
        self._best_win = max(wins.values(), key=lambda win: sum(win.stars), default=None)
        parts = [f"{variant.title}, {stars_text(win)}" for variant, win in wins.items()]
        if any((variant, day) in calendar.fives for variant in VARIANTS.values()):
            parts.append(_("Five puzzles"))
        self.hint = ". ".join(parts)

    def height(self, paint: Paint, width: int) -> int:
        return paint.px(_DAY_HEIGHT)

    def draw(self, canvas: Canvas) -> None:
        theme, px, box = canvas.theme, canvas.paint.px, self.box
        fill, _edge, ink = self.colours(canvas)
        if self._is_done:
            fill = theme.accent + (
                _HOVERED_DONE_ALPHA if canvas.hovered_id == self.id else _DONE_ALPHA
            )
        if self.enabled:
            canvas.box(box, fill, theme.accent if self.selected else None, line=2)
        number = str(datetime.date.fromordinal(self._day).day)
        ink = theme.accent if self._day == today() else ink
        top = box._replace(h=box.h * 2 // 3) if self._is_done else box
        canvas.centre(canvas.paint.text_line(number, px(14), ink, True), top)
        size = min(px(13), (box.w - px(4)) // 3)
        below = Box(box.x, box.bottom - px(4) - size, box.w, size)
        if self._best_win:
            draw_stars(canvas, below, self._best_win)
        elif self._is_done:
            canvas.centre(canvas.paint.icon("check", size, theme.accent), below)


def month_view(calendar: Calendar, chosen: int, choose: Callable[[int], object]) -> Node:
    """Builds the month of the `chosen` day. `choose` is called with a day that the player picks.

    The arrows at the top pick the last day of the month before or after, which may lie in the
    future.
    """
    month = month_of(chosen)
    first = datetime.date.fromordinal(month.start)
    later = partial(choose, month_of(month.stop)[-1]) if month.stop <= today() else None
    head = Row(
        icon_button("earlier", _("Earlier"), "left", partial(choose, month.start - 1)),
        Text(month_text(first), 17, bold=True, align=0.5, id="month").growing(60),
        icon_button("later", _("Later"), "right", later),
    )
    names = [Text(name, 11, "muted", align=0.5) for name in weekday_names()]
    cells = [Node() for _blank in range((first.weekday() - first_weekday()) % 7)]
    for day in month:
        cells.append(_DayButton(day, partial(choose, day) if day <= today() else None, calendar))
        cells[-1].selected = day == chosen
    while len(cells) < _DAY_CELLS:
        cells.append(Picture(1, _DAY_HEIGHT, lambda canvas, box: None))  # An empty cell.
    return Column(head, Grid(*names, *cells, columns=7, gap=3), _medals(calendar, month), gap=4)


def _medals(calendar: Calendar, month: range) -> Node:
    """Builds a bar for the days that are done, and the three medals with their goals."""
    done = sum(day in calendar.done for day in month)
    goals = medal_goals(month)
    names = _("Bronze medal"), _("Silver medal"), _("Gold medal")
    medals = []
    for number, (goal, name, colour) in enumerate(
        zip(goals, names, _MEDAL_COLOURS, strict=True), 1
    ):
        days = plural("{count} day", "{count} days", goal)
        caption = Text(days, 12, "text" if done >= goal else "muted", align=0.5)
        state = _("earned") if done >= goal else _("not earned")
        medal = Column(award("medal", done >= goal, 36, colour), caption, gap=0)
        medals.append(medal.named(f"medal/{number}", Role.ITEM, f"{name}, {days}: {state}"))
    count = _("Days done: {done} of {total}", done=done, total=len(month))
    progress = Column(note(count, "days_done"), Bar(done / len(month), "accent"), gap=4)
    return Row(progress.growing(110), *medals, gap=12)
