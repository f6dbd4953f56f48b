"""The middle of the result card: a win's three stars, and its figures beside the player's bests."""

import math
from collections.abc import Callable
from typing import NamedTuple

from solitaire.play.statistics import Statistics
from solitaire.storage.saved_game import Account
from solitaire.ui.geometry import Box
from solitaire.ui.panels.awards import award, draw_award
from solitaire.ui.widgets.containers import Column, Grid, Padded, Row
from solitaire.ui.widgets.labels import Picture, Text
from solitaire.ui.widgets.node import Node, Role
from solitaire.ui.widgets.paint import Canvas, Paint
from solitaire.words.figures import clock_text, days_text, star_names
from solitaire.words.language import _

STAR_GROWTH_SECONDS = 0.3  # How long a star takes to grow to its size.
_STAR_SIZE, _MIN_WIDTH_FOR_FULL_STAR = 78, 138  # In units.


class Figure(NamedTuple):
    id: str
    label: str
    value: str
    remark: str
    is_new_best: bool = False

    @property
    def spoken(self) -> str:
        return ", ".join(filter(None, (f"{self.label}: {self.value}", self.remark)))


def figures_of_win(win: Account, before: Statistics) -> list[Figure]:
    """`before` is of the games before the win. Only a win without help can beat a best."""

    def compared_with_best(
        id: str, label: str, value: float, best: float | None, text: Callable[[int], str]
    ) -> Figure:
        shown = text(int(value))
        if win.won_unaided and best is not None and int(value) < int(best):
            return Figure(
                id, label, shown, _("New best! It was {best}", best=text(int(best))), True
            )
        if win.won_unaided and best is None:
            return Figure(id, label, shown, _("Your first record"))
        return Figure(
            id, label, shown, "" if best is None else _("Best: {best}", best=text(int(best)))
        )

    streak, most = before.streak + 1, before.best_streak
    is_longest = streak > most > 0
    remark = _("Your most yet!") if is_longest else _("Best: {best}", best=max(most, streak))
    return [
        compared_with_best("time", _("Time"), win.seconds, before.best_time, clock_text),
        compared_with_best("moves", _("Moves"), win.moves, before.fewest_moves, str),
        Figure("streak", _("Wins in a row"), str(streak), remark, is_longest),
    ]


class _StarPicture(Picture):
    """A picture does not have to grow with the text, so in a narrow place it shrinks."""

    def height(self, paint: Paint, width: int) -> int:
        is_narrow = width < paint.px(_MIN_WIDTH_FOR_FULL_STAR)
        return paint.px(_STAR_SIZE // 2 if is_narrow else _STAR_SIZE)


def _star(number: int, name: str, growth: float | None, remark: str) -> Node:
    """`growth` runs from 0 to 1 as the star appears.

    It is None if the star is not earned, and then the `remark` may say why.
    """

    def draw(canvas: Canvas, box: Box) -> None:
        if growth is None or growth < 1:
            draw_award(canvas, box, "star", is_earned=False)
        if growth:
            overshoot = 1 + 0.25 * math.sin(math.pi * growth)
            size = round(box.h * min(1, 2 * growth) * overshoot)
            draw_award(canvas, box.grown((size - box.h) // 2), "star", is_earned=True)

    caption = Text(name, 15, "muted" if growth is None else "text", bold=True, align=0.5)
    why_not = Text(remark, 12, "muted", align=0.5)  # Also if empty, so the card keeps its size.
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
    """`days` is the streak of days, or 0 if the win has no bearing on that."""
    parts = zip(star_names(), growths, remarks, strict=True)
    stars = [_star(number, *part) for number, part in enumerate(parts, 1)]
    streak = None
    if days:
        text = Text(days_text(days), 17, "accent", bold=True, id="result/days")
        streak = Row(award("flame", True, 26), text, across=0.5, gap=6)
    return Column(
        Padded(Grid(*stars, columns=3), 0, 8),
        Grid(*map(_tile, figures), columns=3, least=90),
        streak,
        gap=10,
    )
