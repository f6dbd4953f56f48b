"""How a result looks, wherever it is shown: its colour, its stars, and the flame of a streak."""

from solitaire.storage.saved_game import LOST, Account
from solitaire.ui.geometry import Box
from solitaire.ui.widgets.labels import Picture
from solitaire.ui.widgets.paint import Canvas
from solitaire.words.figures import stars_text


def result_ink(account: Account) -> str:
    """Gold always means a win without help, and green one with help."""
    if account.won:
        return "good" if account.helped else "accent"
    return "bad" if account.result == LOST else "muted"


def draw_award(canvas: Canvas, box: Box, name: str, is_earned: bool, colour: str = "") -> None:
    """A star, a flame or a medal, as tall as the box. One that is not earned is an outline."""
    name, colour = (
        (name, colour or canvas.theme.accent)
        if is_earned
        else (f"no_{name}", canvas.theme.disabled)
    )
    canvas.centre(canvas.paint.icon(name, max(2, box.h), colour, "awards"), box)


def award(name: str, is_earned: bool, size: float, colour: str = "") -> Picture:
    return Picture(size, size, lambda canvas, box: draw_award(canvas, box, name, is_earned, colour))


def draw_stars(canvas: Canvas, box: Box, account: Account) -> None:
    """Side by side, in the middle of the box."""
    left = box.centre[0] - 3 * box.h // 2
    for number, is_earned in enumerate(account.stars):
        draw_award(canvas, Box(left + number * box.h, box.y, box.h, box.h), "star", is_earned)


def star_row(account: Account, size: float) -> Picture:
    def draw(canvas: Canvas, box: Box) -> None:
        draw_stars(canvas, box, account)

    return Picture(3 * size, size, draw, stars_text(account))
