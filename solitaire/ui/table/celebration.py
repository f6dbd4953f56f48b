"""The win: the cards leave the foundations, dance in one of three ways, and return."""

import math
import random
from collections.abc import Callable

from solitaire.play.events import POSITION_EVENTS, Event, Won
from solitaire.ui.platform.screen import Sprite
from solitaire.ui.table.view import TableView
from solitaire.ui.widgets.paint import Paint

SECONDS = 4.5
_CONFETTI_FLAKES = 130

# From a card's share of the pack and the time, to its place. Both axes run from -1 to 1.
Dance = Callable[[float, float], tuple[float, float]]


def _ring(share: float, time: float) -> tuple[float, float]:
    angle, ripple = math.tau * share + 0.55 * time, 0.98 + 0.02 * math.sin(3 * time)
    return ripple * math.cos(angle), ripple * math.sin(angle)


def _waves(share: float, time: float) -> tuple[float, float]:
    row, along = divmod(2 * share, 1)
    return 2 * along - 1, (2 * row - 1) * (0.8 + 0.2 * math.sin(9 * along - 3 * time))


def _juggling(share: float, time: float) -> tuple[float, float]:
    turn = math.tau * share + 0.5 * time
    return math.sin(turn), 1 - 2 * abs(math.cos(1.5 * turn))


DANCES: tuple[Dance, ...] = (_ring, _waves, _juggling)


def _smoothstep(share: float) -> float:
    share = min(1.0, max(0.0, share))
    return share * share * (3 - 2 * share)


class Celebration:
    """Its picture is a function of time alone, so it can be cut short at any moment."""

    def __init__(self, view: TableView) -> None:
        self.dance: Dance | None = None
        self._view, self._elapsed = view, 0.0
        self._began_at: float | None = None  # None until the last card has landed.
        self._dance_number = random.randrange(len(DANCES))

    @property
    def is_on(self) -> bool:
        """Whether wins are celebrated at all. They are not if the cards do not glide."""
        return self._view.motion.seconds > 0

    def hear(self, event: Event) -> None:
        if isinstance(event, POSITION_EVENTS):
            self.stop()
        elif isinstance(event, Won) and self.is_on:
            self._dance_number += 1
            self.dance = DANCES[self._dance_number % len(DANCES)]

    def stop(self) -> None:
        self.dance = self._began_at = None

    def update(self, now: float) -> None:
        if self.dance and not self._view.motion.moving:
            self._began_at = self._began_at or now
            self._elapsed = now - self._began_at
            if self._elapsed > SECONDS:
                self.stop()

    def sprites(self, paint: Paint) -> list[Sprite]:
        """Empty while the table is to be drawn as usual."""
        if self.dance is None or self._began_at is None:
            return []
        return self._cards(self.dance, self._elapsed) + self._confetti(paint, self._elapsed)

    def _cards(self, dance: Dance, elapsed: float) -> list[Sprite]:
        layout, art, position = self._view.layout, self._view.art, self._view.position
        area = layout.area
        centre = area.x + (area.w - art.width) / 2, area.y + (area.h - art.height) / 2
        reach = min(area.w - art.width * 1.6, area.h * 1.6) / 2, (area.h - art.height * 1.3) / 2
        homes = zip(layout.foundations, position.foundations, strict=True)
        cards = [(box, card) for box, pile in homes for card in pile]
        sprites: list[Sprite] = []
        for number, (box, card) in enumerate(cards):
            wait = 0.05 * (position.variant.ranks - card.rank)
            out = _smoothstep((elapsed - wait) / 0.8) * _smoothstep(
                (SECONDS - wait - elapsed) / 0.8
            )
            across, down = dance(number / len(cards), elapsed)
            x = box.x + (centre[0] + reach[0] * across - box.x) * out
            y = box.y + (centre[1] + reach[1] * down - box.y) * out
            sprites.append((art.face(card), (round(x) - art.margin, round(y) - art.margin)))
        return sprites

    def _confetti(self, paint: Paint, elapsed: float) -> list[Sprite]:
        theme, generator, area = paint.theme, random.Random(0), self._view.layout.area
        sprites: list[Sprite] = []
        for _ in range(_CONFETTI_FLAKES):
            across, start, speed, sway = (generator.random() for _ in range(4))
            colour = generator.choice(
                (theme.accent, theme.bad, theme.spoken, theme.good, theme.text)
            )
            down = (elapsed - 1.8 * start) * (0.38 + 0.25 * speed)
            if 0 < down < 1:
                tumble = abs(math.sin(elapsed * (3 + 4 * sway) + 9 * start))
                flake = paint.box((paint.px(8), paint.px(2 + round(9 * tumble))), colour, radius=0)
                x = area.w * (across + 0.02 * math.sin(2.5 * elapsed + 9 * sway))
                sprites.append((flake, (round(x), round(area.bottom * down))))
        return sprites
