"""The colours of each theme, and the heights of the toolbar and the status line.

The *cloth* is the surface of the card table, which is the window's background.
"""

from functools import cache
from typing import NamedTuple

from solitaire.engine.cards import ACE, Card

# In design units, which `Paint.px` turns into pixels at the window's scale.
TOOLBAR_HEIGHT = 40
STATUS_HEIGHT = 26


class Theme(NamedTuple):
    """A colour scheme. Colours are `#rrggbb`, and other modules call a field's name an *ink*."""

    # The table and the cards
    cloth: str  # The middle of the cloth.
    cloth_edge: str  # The colour to which the cloth fades at the window's edges.
    grain: int  # The most that the cloth's noise adds to a colour channel, out of 255. 0 is smooth.
    slot_alpha: int  # The opacity of the outline of an empty place for cards, out of 255.
    back: str  # The plain card back.
    paper: str  # The background of a card's face.
    card_edge: str

    # The widgets
    bar: str  # The background of the toolbar and the status line, and of sunken areas.
    panel: str  # The background of dialogs, menus and notices.
    control: str  # The fill of a button.
    control_hover: str  # The fill of a button under the pointer.
    line: str  # Outlines and dividing lines.
    text: str
    muted: str  # Text of less importance.
    accent: str  # Headings, main buttons and whatever is chosen.
    on_accent: str  # Text on a background of `accent`.

    # The colours that have a meaning
    good: str  # What the player can do, or did well.
    bad: str  # What went wrong.
    spoken: str  # What is being spoken of: a card that a text names, or that is picked up.
    disabled: str  # The text of a control that is greyed out.

    # The suits
    red: str = "#c8202f"
    black: str = "#1c1f2a"


THEMES = {
    "felt": Theme(
        cloth="#24784f",
        cloth_edge="#0e4129",
        grain=7,
        slot_alpha=60,
        back="#8e2132",
        paper="#fffdf7",
        card_edge="#8f8c80",
        bar="#0d2a1e",
        panel="#153a2b",
        control="#21503c",
        control_hover="#2d654d",
        line="#356852",
        text="#f4f1e6",
        muted="#a5c0b1",
        accent="#f0c35a",
        on_accent="#2a2106",
        good="#4fdc8b",
        bad="#ff7466",
        spoken="#1e9fff",
        disabled="#53705f",
    ),
    "dark": Theme(
        cloth="#262c38",
        cloth_edge="#11141b",
        grain=4,
        slot_alpha=46,
        back="#27477e",
        paper="#e9e7e0",
        card_edge="#6d6f76",
        bar="#0d0f14",
        panel="#1d222c",
        control="#2d3443",
        control_hover="#3b4458",
        line="#3d4558",
        text="#e8ebf2",
        muted="#9aa4b8",
        accent="#e9b96a",
        on_accent="#241a08",
        good="#55d592",
        bad="#ff7a70",
        spoken="#3a9bff",
        disabled="#4d5568",
        red="#b81d2c",
    ),
    "contrast": Theme(
        cloth="#000000",
        cloth_edge="#000000",
        grain=0,
        slot_alpha=210,
        back="#0038b8",
        paper="#ffffff",
        card_edge="#000000",
        bar="#000000",
        panel="#000000",
        control="#262626",
        control_hover="#484848",
        line="#ffffff",
        text="#ffffff",
        muted="#e0e0e0",
        accent="#ffe600",
        on_accent="#000000",
        good="#00f07c",
        bad="#ff5c5c",
        spoken="#00a8ff",
        disabled="#808080",
        red="#c00000",
        black="#000000",
    ),
}
# The cloths that the player can choose in place of a theme's own: `cloth` and `cloth_edge`.
CLOTHS = {
    "blue": ("#28608f", "#10304e"),
    "wine": ("#7a2c3c", "#3d121d"),
    "teal": ("#1c7479", "#0b3b40"),
    "sand": ("#85694a", "#473420"),
}
# A four-colour deck has blue clubs and orange diamonds, so the red suits stay warm and the black
# ones cool. The colours differ in lightness too, for colour-blind players.
FOUR_COLOUR_INKS = {"C": "#1462d8", "D": "#e08200"}


def suit_ink(suit: str, theme: Theme, four_colour: bool) -> str:
    """The colour in which a suit is printed."""
    if four_colour and suit in FOUR_COLOUR_INKS:
        return FOUR_COLOUR_INKS[suit]
    return theme.red if Card(ACE, suit).red else theme.black


@cache
def theme_of(name: str, cloth: str) -> Theme:
    """The named theme with the named cloth. A cloth not in `CLOTHS` means the theme's own."""
    theme = THEMES[name]
    middle, edge = CLOTHS.get(cloth, (theme.cloth, theme.cloth_edge))
    theme = theme._replace(cloth=middle, cloth_edge=edge)
    if name == "felt" and cloth in CLOTHS:
        # The felt theme's green widgets would clash with another cloth, so they become grey.
        bars = ("bar", "panel", "control", "control_hover", "line", "muted", "disabled")
        theme = theme._replace(**{part: getattr(THEMES["dark"], part) for part in bars})
    return theme
