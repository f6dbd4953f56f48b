"""How a game's result looks wherever it is shown: its colour, and stars, flames and medals.

An `Account` is the summary of one game. A win earns up to three stars: for winning, for using no
help, and for making no mistake. A flame stands for a streak of wins or of days, and a medal for a
month in which 10, 20 or all of the days have their deal won or their five puzzles answered. A
`size` is in design units, which `Paint.px` turns into pixels.
"""

from solitaire.storage.rows import LOST, Account
from solitaire.ui.geometry import Box
from solitaire.ui.widgets.labels import Picture
from solitaire.ui.widgets.paint import Canvas
from solitaire.words.figures import stars_text


def result_ink(account: Account) -> str:
    """Returns the name of the theme's colour for a game's result.

    That is "accent" for a win without help, "good" for a win with help, "bad" for a loss, and
    "muted" for a game that has not ended.
    """
    if account.won:
        return "good" if account.helped else "accent"
    return "bad" if account.result == LOST else "muted"


def draw_award(canvas: Canvas, box: Box, name: str, is_earned: bool, colour: str = "") -> None:
    """Draws a "star", a "flame" or a "medal", as tall as `box`.

    An earned one has `colour`, or else the theme's accent. One that is not earned is an outline.
    """
    if is_earned:
        colour = colour or canvas.theme.accent
    else:
        name = f"no_{name}"
        colour = canvas.theme.disabled
    canvas.centre(canvas.paint.icon(name, max(2, box.h), colour, "awards"), box)


def award(name: str, is_earned: bool, size: float, colour: str = "") -> Picture:
    """Builds a square widget that shows an award, as `draw_award` draws it."""
    return Picture(size, size, lambda canvas, box: draw_award(canvas, box, name, is_earned, colour))


def draw_stars(canvas: Canvas, box: Box, account: Account) -> None:
    """Draws a game's three stars side by side in the middle of `box`, each as tall as the box."""
    left = box.centre[0] - 3 * box.h // 2
    for number, is_earned in enumerate(account.stars):
        draw_award(canvas, Box(left + number * box.h, box.y, box.h, box.h), "star", is_earned)


def star_row(account: Account, size: float) -> Picture:
    """Builds a widget with a game's three stars, and their words for a screen reader."""

    def draw(canvas: Canvas, box: Box) -> None:
        draw_stars(canvas, box, account)

    return Picture(3 * size, size, draw, stars_text(account))
