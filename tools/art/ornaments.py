"""The Ace of spades, and the backs that a player can choose."""

import math

from tools.art import shapes
from tools.art.shapes import DARK_GOLD, GOLD, INK, PAPER, both_sides, dots, line, moved, oval, shape

_LEAF = "M0 0Q7-8 0-19Q-7-8 0 0Z"


def ace_of_spades() -> str:
    wreath = (
        moved(f"rotate({angle} 100 100) translate(100 188) rotate({turn})", shape(_LEAF, DARK_GOLD))
        for angle in range(26, 150, 12)
        for turn in (-62, -112)
    )
    outline = "M100 42C92 56 52 80 52 106C52 126 80 132 92 112"
    curl = "M100 112C96 92 72 92 70 106C70 116 82 116 82 108"
    filigree = (
        line(outline, GOLD, 2.2)
        + line(curl, PAPER, 2.6)
        + line("M100 92Q86 88 84 76Q96 78 100 92", PAPER, 2)
    )
    return shapes.document(
        200,
        200,
        both_sides(*wreath, width=200),
        shapes.suit_sign("S", 100, 96, 140, INK),
        both_sides(filigree, width=200),
        shape("M100 58L106 70L100 82L94 70Z", GOLD),
        line("M100 92V146", PAPER, 2.6),
        shape("M100 2L105 11L100 20L95 11Z", DARK_GOLD),
        dots(DARK_GOLD, 4, (100, 184)),
    )


def _back(colour: str, *pattern: str) -> str:
    return shapes.document(
        250,
        350,
        f'<rect x="12" y="12" width="226" height="326" rx="11" fill="{colour}"/>',
        *pattern,
        f'<rect x="22" y="22" width="206" height="306" rx="6" fill="none" stroke="{GOLD}" '
        'stroke-width="2.5"/>',
    )


def _waves() -> str:
    rows = (line(f"M33 {y}" + "q11.5 16 23 0" * 8, "#bfe3f2", 3, 0.55) for y in range(36, 312, 17))
    disc = oval(125, 175, 47, 47, GOLD) + oval(125, 175, 43, 43, "#12395e")
    boat = shape("M123 142V186H96ZM128 152L150 186H128ZM94 191H156L144 204H106Z", PAPER)
    return _back("#1c5a8c", *rows, disc, boat)


def _flower(x: float, y: float, size: float, colour: str) -> str:
    petals = (moved(f"rotate({angle})", shape(_LEAF, colour)) for angle in range(0, 360, 45))
    return moved(f"translate({x} {y}) scale({size})", *petals, dots(GOLD, 4, (0, 0)))


def _garden() -> str:
    flowers = (
        _flower(x, y, 0.85, "#f6e9c9" if (x + y) % 2 else "#6fb287")
        for x in range(51, 200, 37)
        for y in range(49, 302, 36)
    )
    disc = oval(125, 175, 52, 52, GOLD) + oval(125, 175, 48, 48, "#173f2f")
    return _back("#245c43", *flowers, disc, _flower(125, 175, 2.2, "#f2a3a0"))


def _stars() -> str:
    star = shape("M0-10L2.5-2.5L10 0L2.5 2.5L0 10L-2.5 2.5L-10 0L-2.5-2.5Z", "#f3d58a")
    places = ((x, y) for x in range(45, 206, 32) for y in range(47, 304, 32))
    stars = (
        moved(f"translate({x} {y}) scale({1.05 if (x + y) % 64 == 28 else 0.5})", star)
        for x, y in places
        if math.dist((x, y), (125, 175)) > 56
    )
    moon = oval(125, 175, 40, 40, "#f3d58a") + oval(139, 166, 33, 33, "#2b2560")
    return _back("#2b2560", *stars, moon)


BACKS = {"waves": _waves, "garden": _garden, "stars": _stars}
