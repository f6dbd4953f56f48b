"""The win: the cards leave the foundations, dance in a ring under confetti, and return."""

import math
import random

from solitaire.ui.paint import Paint
from solitaire.ui.screen import Sprite
from solitaire.ui.table import Table

SECONDS = 7.0
_CONFETTI = 130


def _smooth(share: float) -> float:
    share = min(1.0, max(0.0, share))
    return share * share * (3 - 2 * share)


def celebration(table: Table, paint: Paint, elapsed: float) -> list[Sprite]:
    """A function of time alone, so it can be cut short at any moment."""
    layout, art = table.layout, table.art
    area = layout.area
    centre = area.x + (area.w - art.width) / 2, area.y + (area.h - art.height) / 2
    reach = min(area.w - art.width * 1.6, area.h * 1.5) / 2, (area.h - art.height * 1.3) / 2
    homes = zip(layout.foundations, table.position.foundations, strict=True)
    cards = [(box, card) for box, pile in homes for card in pile]
    sprites: list[Sprite] = []
    for number, (box, card) in enumerate(cards):
        wait = 0.05 * (table.position.variant.ranks - card.rank)
        out = _smooth((elapsed - wait) / 0.8) * _smooth((SECONDS - wait - elapsed) / 0.8)
        angle = math.tau * number / len(cards) + 0.55 * elapsed
        ripple = 0.98 + 0.02 * math.sin(3 * elapsed)
        x = box.x + (centre[0] + reach[0] * ripple * math.cos(angle) - box.x) * out
        y = box.y + (centre[1] + reach[1] * ripple * math.sin(angle) - box.y) * out
        sprites.append((art.face(card), (round(x) - art.margin, round(y) - art.margin)))
    theme, chance = paint.theme, random.Random(0)
    for _ in range(_CONFETTI):
        across, start, speed, sway = (chance.random() for _ in range(4))
        colour = chance.choice((theme.accent, theme.bad, theme.related, theme.good, theme.text))
        down = (elapsed - 3 * start) * (0.27 + 0.2 * speed)
        if 0 < down < 1:
            tumble = abs(math.sin(elapsed * (3 + 4 * sway) + 9 * start))
            size = paint.px(8), paint.px(2 + round(9 * tumble))
            x = area.w * (across + 0.02 * math.sin(2.5 * elapsed + 9 * sway))
            sprites.append(
                (paint.box(size, colour, radius=0), (round(x), round(area.bottom * down)))
            )
    return sprites
