"""The animation of a win: the cards leave the foundations, dance under confetti, and return.

A *dance* is a moving pattern that gives each card a point. Successive wins take turns among three.
A *sprite* is a picture with its top left corner in the window.
"""

import math
import random
from collections.abc import Callable

from solitaire.play.events import POSITION_EVENTS, Event, Won
from solitaire.ui.platform.screen import Sprite
from solitaire.ui.table.view import TableView
from solitaire.ui.widgets.paint import Paint

CELEBRATION_SECONDS = 4.5  # How long the whole animation lasts.
_FLIGHT_SECONDS = 0.8  # For a card to get from its foundation into the dance, or back.
_DELAY_SECONDS_PER_RANK = 0.05  # The kings leave first and return last.
_CONFETTI_FLAKES = 130

# A dance takes a card's number as a share of the pack (0 to 1), and the seconds since the start.
# It returns the card's x and y, each from -1 to 1. The numbers in the dances were chosen by eye:
# a factor of `time` is a speed in radians a second.
Dance = Callable[[float, float], tuple[float, float]]


def _ring(share: float, time: float) -> tuple[float, float]:
    """The cards circle slowly, in a ring that pulses a little."""
    angle = math.tau * share + 0.55 * time
    ripple = 0.98 + 0.02 * math.sin(3 * time)
    return ripple * math.cos(angle), ripple * math.sin(angle)


def _waves(share: float, time: float) -> tuple[float, float]:
    """The cards lie in two rippling rows, at the top and at the bottom."""
    row, along = divmod(2 * share, 1)
    return 2 * along - 1, (2 * row - 1) * (0.8 + 0.2 * math.sin(9 * along - 3 * time))


def _juggling(share: float, time: float) -> tuple[float, float]:
    """The cards bounce from side to side in arcs."""
    turn = math.tau * share + 0.5 * time
    return math.sin(turn), 1 - 2 * abs(math.cos(1.5 * turn))


DANCES: tuple[Dance, ...] = (_ring, _waves, _juggling)


def _smoothstep(share: float) -> float:
    """Eases from 0 to 1, slowly at both ends. The argument is clamped to that range."""
    share = min(1.0, max(0.0, share))
    return share * share * (3 - 2 * share)


class Celebration:
    """Runs the animation. Its picture depends on time alone, so it can stop at any moment."""

    def __init__(self, view: TableView) -> None:
        self.dance: Dance | None = None  # None unless a win is being celebrated.
        self._view = view
        self._began_at: float | None = None  # None until the game's last card has landed.
        self._elapsed = 0.0  # Seconds since `_began_at`.
        self._dance_number = random.randrange(len(DANCES))

    @property
    def is_enabled(self) -> bool:
        """Whether wins are celebrated at all. They are not if animation is turned off."""
        return self._view.motion.seconds > 0

    def hear(self, event: Event) -> None:
        """Starts at a win, and stops when the position changes."""
        if isinstance(event, POSITION_EVENTS):
            self.stop()
        elif isinstance(event, Won) and self.is_enabled:
            self._dance_number += 1
            self.dance = DANCES[self._dance_number % len(DANCES)]

    def stop(self) -> None:
        self.dance = self._began_at = None

    def update(self, now: float) -> None:
        """Times the animation, which begins once the cards are at rest. `now` is in seconds."""
        if self.dance and not self._view.motion.is_moving:
            self._began_at = self._began_at or now
            self._elapsed = now - self._began_at
            if self._elapsed > CELEBRATION_SECONDS:
                self.stop()

    def sprites(self, paint: Paint) -> list[Sprite]:
        """The cards and the confetti. The list is empty while the table is drawn as usual."""
        if self.dance is None or self._began_at is None:
            return []
        return self._cards(self.dance, self._elapsed) + self._confetti(paint, self._elapsed)

    def _cards(self, dance: Dance, elapsed: float) -> list[Sprite]:
        layout, art, position = self._view.layout, self._view.art, self._view.position
        area = layout.area
        # The top left corner of a card in the middle of the table, and how many pixels a dance
        # takes it from there. The dance keeps off the edges, and is not much wider than tall.
        centre = area.x + (area.w - art.width) / 2, area.y + (area.h - art.height) / 2
        reach_x = min(area.w - art.width * 1.6, area.h * 1.6) / 2
        reach_y = (area.h - art.height * 1.3) / 2
        homes = zip(layout.foundations, position.foundations, strict=True)
        cards = [(box, card) for box, pile in homes for card in pile]
        sprites: list[Sprite] = []
        for number, (box, card) in enumerate(cards):
            delay = _DELAY_SECONDS_PER_RANK * (position.variant.ranks - card.rank)
            leaving = _smoothstep((elapsed - delay) / _FLIGHT_SECONDS)
            staying = _smoothstep((CELEBRATION_SECONDS - delay - elapsed) / _FLIGHT_SECONDS)
            way_out = leaving * staying  # 0 on the foundation, and 1 in the dance.
            across, down = dance(number / len(cards), elapsed)
            x = box.x + (centre[0] + reach_x * across - box.x) * way_out
            y = box.y + (centre[1] + reach_y * down - box.y) * way_out
            sprites.append((art.face(card), (round(x) - art.margin, round(y) - art.margin)))
        return sprites

    def _confetti(self, paint: Paint, elapsed: float) -> list[Sprite]:
        theme, area = paint.theme, self._view.layout.area
        colours = theme.accent, theme.bad, theme.spoken, theme.good, theme.text
        generator = random.Random(0)  # The same seed gives the same flakes in every frame.
        sprites: list[Sprite] = []
        for _ in range(_CONFETTI_FLAKES):
            across, start, speed, sway = (generator.random() for _ in range(4))  # Each 0 to 1.
            colour = generator.choice(colours)
            seconds_falling = elapsed - 1.8 * start
            heights_per_second = 0.38 + 0.25 * speed
            down = seconds_falling * heights_per_second  # 0 at the top, and 1 at the bottom.
            if 0 < down < 1:
                # A flake seems to tumble because its height swings between 2 and 11 design units.
                tumble = abs(math.sin(elapsed * (3 + 4 * sway) + 9 * start))
                flake = paint.box((paint.px(8), paint.px(2 + round(9 * tumble))), colour, radius=0)
                drift = 0.02 * math.sin(2.5 * elapsed + 9 * sway)  # A share of the table's width.
                x = area.w * (across + drift)
                sprites.append((flake, (round(x), round(area.bottom * down))))
        return sprites
