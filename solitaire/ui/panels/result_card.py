"""The body of the *result card*, the notice after a win: three stars, and the win's figures.

The stars are for winning, for using no help, and for making no mistake.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

from solitaire.play.statistics import Statistics
from solitaire.storage.rows import Account
from solitaire.ui.geometry import Box
from solitaire.ui.panels.awards import award, draw_award
from solitaire.ui.widgets.containers import Column, Grid, Padded, Row
from solitaire.ui.widgets.labels import Picture, Text
from solitaire.ui.widgets.node import Node, Role
from solitaire.ui.widgets.paint import Canvas, Paint
from solitaire.words.figures import clock_text, star_names, streak_text
from solitaire.words.language import _

STAR_GROWTH_SECONDS = 0.3  # How long a star takes to grow to its size.
_STAR_OVERSHOOT = 0.25  # Halfway through, a growing star is larger than its size by this share.
# Sizes in design units, which `Paint.px` turns into pixels.
_STAR_SIZE = 78
_MIN_WIDTH_FOR_FULL_STAR = 138


class Figure(NamedTuple):
    """One number on the result card: the time, the moves, or the wins in a row."""

    id: str  # Its widget's id is "result/" followed by this.
    label: str
    value: str
    remark: str  # The line under the value, such as the player's best. It may be empty.
    is_new_best: bool = False  # Whether it beats an earlier best, and so is highlighted.

    @property
    def spoken(self) -> str:
        """The figure in words, for a screen reader."""
        text = f"{self.label}: {self.value}"
        return f"{text}, {self.remark}" if self.remark else text


def figures_of_win(win: Account, before: Statistics) -> list[Figure]:
    """Returns the time, the moves and the wins in a row, each compared with the player's best.

    `before` covers the games before this win. Only a win without help can set a best time or a best
    number of moves.
    """

    def compared_with_best(
        id: str, label: str, value: float, best: float | None, text: Callable[[int], str]
    ) -> Figure:
        shown = text(int(value))
        if best is None:
            return Figure(id, label, shown, _("Your first record") if win.won_unaided else "")
        if win.won_unaided and int(value) < int(best):
            remark = _("New best! It was {best}", best=text(int(best)))
            return Figure(id, label, shown, remark, is_new_best=True)
        return Figure(id, label, shown, _("Best: {best}", best=text(int(best))))

    streak = before.streak + 1
    most = before.best_streak
    is_longest = streak > most > 0  # A very first win beats no earlier streak.
    remark = _("Your most yet!") if is_longest else _("Best: {best}", best=max(most, streak))
    return [
        compared_with_best("time", _("Time"), win.seconds, before.best_time, clock_text),
        compared_with_best("moves", _("Moves"), win.moves, before.fewest_moves, str),
        Figure("streak", _("Wins in a row"), str(streak), remark, is_longest),
    ]


class _StarPicture(Picture):
    """A star that is half as tall in a narrow column, which leaves the room to large text."""

    def height(self, paint: Paint, width: int) -> int:
        is_narrow = width < paint.px(_MIN_WIDTH_FOR_FULL_STAR)
        return paint.px(_STAR_SIZE // 2 if is_narrow else _STAR_SIZE)


def _star(number: int, name: str, growth: float | None, remark: str) -> Node:
    """Builds a star above its name. `number` counts from 1.

    `growth` runs from 0 to 1 as the star appears. It is None if the star is not earned, and then
    `remark` may say why.
    """

    def draw(canvas: Canvas, box: Box) -> None:
        if growth is None or growth < 1:
            draw_award(canvas, box, "star", is_earned=False)
        if growth:
            overshoot = 1 + _STAR_OVERSHOOT * math.sin(math.pi * growth)
            size = round(box.h * min(1, 2 * growth) * overshoot)
            draw_award(canvas, box.grown((size - box.h) // 2), "star", is_earned=True)

    caption = Text(name, 15, "muted" if growth is None else "text", bold=True, align=0.5)
    # An empty remark takes its line too, so that the card keeps its size when a remark changes.
    why_not = Text(remark, 12, "muted", align=0.5)
    state = remark or (_("not earned") if growth is None else _("earned"))
    column = Column(_StarPicture(_STAR_SIZE, _STAR_SIZE, draw), caption, why_not, gap=0)
    return column.named(f"result/star/{number}", Role.ITEM, f"{name}: {state}")


def _tile(figure: Figure) -> Node:
    ink = "accent" if figure.is_new_best else "muted"
    column = Column(
        Text(figure.label, 13, "muted", align=0.5),
        Text(figure.value, 26, "accent" if figure.is_new_best else "text", bold=True, align=0.5),
        Text(figure.remark, 13, ink, bold=figure.is_new_best, align=0.5),
        gap=0,
    )
    return Padded(column.named(f"result/{figure.id}", Role.ITEM, figure.spoken), 4, 8, tile=True)


def result_card(
    growths: list[float | None], remarks: list[str], figures: list[Figure], days: int
) -> Node:
    """Builds the body of the card.

    `growths` and `remarks` have an entry for each star, as `_star` takes them. `days` is the streak
    of days, or 0 if this was not a deal of the day.
    """
    parts = zip(star_names(), growths, remarks, strict=True)
    stars = [_star(number, *part) for number, part in enumerate(parts, 1)]
    streak = None
    if days:
        text = Text(streak_text(days), 17, "accent", bold=True, id="result/days")
        streak = Row(award("flame", True, 26), text, align_x=0.5, gap=6)
    return Column(
        Padded(Grid(*stars, columns=3), 0, 8),
        Grid(*map(_tile, figures), columns=3, min_cell_width=90),
        streak,
        gap=10,
    )
