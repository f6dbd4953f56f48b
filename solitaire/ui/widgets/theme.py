"""The colours of each theme, and the heights of the two bars."""

from functools import cache
from typing import NamedTuple

from solitaire.engine.cards import ACE, Card

TOOLBAR_HEIGHT, STATUS_HEIGHT = 40, 26


class Theme(NamedTuple):
    cloth: str
    cloth_edge: str
    grain: int
    slot_alpha: int
    back: str
    paper: str
    card_edge: str
    bar: str
    panel: str
    control: str
    control_hover: str
    line: str
    text: str
    muted: str
    accent: str
    on_accent: str
    good: str
    bad: str
    spoken: str
    disabled: str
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
# The middle and the edge of each cloth that can replace a theme's own.
CLOTHS = {
    "blue": ("#28608f", "#10304e"),
    "wine": ("#7a2c3c", "#3d121d"),
    "teal": ("#1c7479", "#0b3b40"),
    "sand": ("#85694a", "#473420"),
}
# Warm stays red and cool stays black. They differ in lightness too, for colour-blind players.
FOUR_COLOUR_INKS = {"C": "#1462d8", "D": "#e08200"}


def suit_ink(suit: str, theme: Theme, four_colour: bool) -> str:
    if four_colour and suit in FOUR_COLOUR_INKS:
        return FOUR_COLOUR_INKS[suit]
    return theme.red if Card(ACE, suit).red else theme.black


@cache
def theme_of(name: str, cloth: str) -> Theme:
    theme = THEMES[name]
    middle, edge = CLOTHS.get(cloth, (theme.cloth, theme.cloth_edge))
    theme = theme._replace(cloth=middle, cloth_edge=edge)
    if name == "felt" and cloth in CLOTHS:  # Green bars would clash with it.
        bars = ("bar", "panel", "control", "control_hover", "line", "muted", "disabled")
        theme = theme._replace(**{part: getattr(THEMES["dark"], part) for part in bars})
    return theme
