"""The cloth and the cards as sprites."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import pygame
from pygame import Surface

from solitaire.engine.cards import Card
from solitaire.engine.moves import HOME, STOCK, WASTE, Move
from solitaire.engine.position import Position
from solitaire.engine.variants import Variant
from solitaire.storage.settings import Settings
from solitaire.ui import shapes
from solitaire.ui.art import RANKS, CardArt, Deck
from solitaire.ui.geometry import Box, Point, Size
from solitaire.ui.layout import Layout, Pose, Spot, card_at, top_spot
from solitaire.ui.motion import AIRBORNE, CARRIED, SECONDS, Look, Motion
from solitaire.ui.paint import Paint
from solitaire.ui.screen import Sprite
from solitaire.ui.theme import THEMES

_DEAL_PACE = 0.07


class Mark(NamedTuple):
    spot: Spot
    colour: str
    strong: bool = True


class Arrow(NamedTuple):
    move: Move
    colour: str


def ends_of(position: Position, move: Move) -> tuple[Spot, Spot]:
    """The grabbed card of a move, and where it lands."""
    if move.source == STOCK:
        return Spot(STOCK), top_spot(position, WASTE)
    if move.target == STOCK:
        return top_spot(position, WASTE), Spot(STOCK)
    start = Spot(move.source, len(position.pile(move.source)) - move.cards)
    if move.target == HOME:
        return start, Spot(HOME, position.foundation_for(position.lifted(move)[0]) or 0)
    return start, top_spot(position, move.target)


class Table:
    layout: Layout
    art: CardArt
    position: Position

    def __init__(self) -> None:
        self.motion = Motion()
        self._arrangement: object = None
        self._cloth: tuple[object, Surface] | None = None
        self._sharp_art: CardArt | None = None
        self._aimed_at: tuple[object, ...] | None = None
        self._focus: Spot | None = None
        self._poses: dict[Card, Pose] = {}

    def arrange(
        self, size: Size, area: Box, variant: Variant, settings: Settings, resizing: bool
    ) -> None:
        """While the window is `resizing`, old pictures are scaled and none is drawn anew."""
        self.motion.seconds = SECONDS[settings.animation]
        deck = Deck(THEMES[settings.theme], settings.four_colour, settings.large_print)
        arrangement = size, area, variant, deck, settings.left_handed, resizing
        if arrangement == self._arrangement:
            return
        self._arrangement = arrangement
        layout = Layout(variant, area, settings.left_handed, settings.large_print)
        if not hasattr(self, "layout") or vars(layout) != vars(self.layout) | {"covered": 0}:
            self.layout, self._aimed_at = layout, None
        sharp = self._sharp_art
        if sharp and (sharp.width, sharp.deck) == (layout.width, deck):
            self.art = sharp
        elif sharp and resizing and sharp.deck == deck:
            self.art = CardArt(layout.width, deck, model=sharp)
        else:
            self.art = self._sharp_art = CardArt(layout.width, deck)
        if not self._cloth or self._cloth[0] != (size, deck.theme, resizing):
            self._cloth = (size, deck.theme, resizing), shapes.cloth(size, deck.theme, resizing)

    @property
    def will_jump(self) -> bool:
        """Whether the next `show` puts the cards in place at once."""
        return self._aimed_at is None

    def skip_motion(self) -> None:
        self._aimed_at = None

    def deal(self, position: Position, now: float, ticket: int) -> None:
        self.skip_motion()
        self.show(position, now)
        stock, piles = self.layout.stock, position.variant.piles
        order = {
            card: depth * piles + place
            for place, pile in enumerate(position.tableau)
            for depth, card in enumerate(pile)
        }
        gathered = {
            c: Pose(stock.x, stock.y, AIRBORNE // 2 - n, False, STOCK) for c, n in order.items()
        }
        self.motion.jump(self._poses | gathered)
        self.motion.aim(self._poses, now, {c: n * _DEAL_PACE for c, n in order.items()}, ticket)

    def show(
        self,
        position: Position,
        now: float,
        focus: Spot | None = None,
        drag: tuple[Spot, Point] | None = None,
        delays: Mapping[Card, float] | None = None,
        ticket: int = 0,
    ) -> None:
        """Gives every card its place. `drag` is the grabbed card and how far it has come."""
        aim = position, focus, drag and drag[0], self.layout.covered
        if aim != self._aimed_at:
            self.position, self._focus = position, focus
            self._poses = self.layout.poses(position, focus)
            if self._aimed_at is None:
                self.motion.jump(self._poses)
            else:
                self.motion.aim(self._poses, now, delays, ticket)
            self._aimed_at = aim
        if drag:
            (place, depth), (across, down) = drag
            for card in position.pile(place)[depth:]:
                pose = self._poses[card]
                self.motion.carry(card, pose._replace(x=pose.x + across, y=pose.y + down))

    def box_of(self, spot: Spot) -> Box:
        return self.layout.box_of(self.position, spot, self._focus)

    def cloth(self) -> list[Sprite]:
        assert self._cloth
        return [(self._cloth[1], (0, 0))]

    def places(self, paint: Paint) -> list[Sprite]:
        """The empty places, and what the stock has left."""
        layout, position, variant = self.layout, self.position, self.position.variant
        space = RANKS[variant.ranks - 1] if variant.only_kings_fill else ""
        signs = [
            (layout.stock, "restart" if position.redeals_left else "close"),
            *zip(layout.foundations, variant.foundation_suits, strict=True),
            *((box, space) for box in layout.piles),
        ]
        sprites = [self._framed(self.art.slot(sign), box[:2]) for box, sign in signs]
        size = max(12, layout.caption_height * 0.5 / paint.scale)
        caption = paint.text(stock_caption(position), size, paint.theme.text + "d0")
        x = layout.stock.right - caption.width if layout.left_handed else layout.stock.x
        y = layout.stock.bottom + (layout.caption_height - caption.height) // 2
        return [*sprites, (caption, (x, y))]

    def cards(self, marks: Iterable[Mark]) -> list[Sprite]:
        """A mark lies directly on its card, so the cards above cover it as they do the card."""
        sprites: list[Sprite] = []
        on_cards: dict[Card, list[Surface]] = {}
        for spot, colour, strong in marks:
            on_stock = spot.place == STOCK and self.position.stock
            card = self.position.stock[0] if on_stock else card_at(self.position, spot)
            if card:
                on_cards.setdefault(card, []).append(self.art.mark(colour, strong))
            else:
                sprites.append(self._framed(self.art.mark(colour, strong), self.box_of(spot)[:2]))
        for card, look in self.motion.visible():
            if look.z >= CARRIED:
                break
            sprites.append(self._card(card, look))
            if card in on_cards and look.turn in (0, 1):
                sprites += [self._framed(mark, look[:2]) for mark in on_cards[card]]
        return sprites

    def arrow_marks(self, arrows: Iterable[Arrow]) -> list[Mark]:
        marks = []
        for move, colour in arrows:
            start, end = ends_of(self.position, move)
            marks.append(Mark(start, colour))
            if move.source != STOCK:
                marks.append(Mark(end, colour, strong=False))
        return marks

    def arrows(self, arrows: Iterable[Arrow]) -> list[Sprite]:
        sprites = []
        for move, colour in arrows:
            start, end = map(self.box_of, ends_of(self.position, move))
            tail = start.x + start.w * 3 // 4, start.y + self.layout.strip * 2 // 3
            if STOCK in (move.source, move.target):
                tail = start.centre
            sprites.append(shapes.arrow(tail, end.centre, colour, max(3, self.layout.width // 18)))
        return sprites

    def cursor(self, spot: Spot, paint: Paint) -> list[Sprite]:
        """A ring around the card under the keyboard's cursor, and the cards on it."""
        box = self.box_of(spot)
        if spot.place >= 0:
            box = box.joined(self.box_of(top_spot(self.position, spot.place)))
        radius = self.art.radius / paint.scale + 3
        rings = (
            (box.grown(paint.px(5)), "#101418", 5),
            (box.grown(paint.px(4)), paint.theme.accent, 3),
        )
        return [
            (paint.box(ring[2:], None, colour, radius, line), ring[:2])
            for ring, colour, line in rings
        ]

    def carried(self) -> list[Sprite]:
        """The cards under the pointer, with their deeper shadow. They pass over the bars too."""
        cards = [item for item in self.motion.looks.items() if item[1].z >= CARRIED]
        if not cards:
            return []
        cards.sort(key=lambda item: item[1].z)
        first, last, blur = cards[0][1], cards[-1][1], 2 * self.art.margin
        shadow = self.art.lifted_shadow(max(0, last.y - first.y) + self.art.height)
        corner = first.x - blur // 2, first.y - blur // 4
        return [(shadow, corner), *(self._card(card, look) for card, look in cards)]

    def _card(self, card: Card, look: Look) -> Sprite:
        picture = self.art.face(card) if look.turn > 0.5 else self.art.back()
        if look.turn in (0, 1):
            return self._framed(picture, look[:2])
        width = max(2, round(picture.width * abs(2 * look.turn - 1)))
        turning = pygame.transform.smoothscale(picture, (width, picture.height))
        return self._framed(turning, (look.x + (picture.width - width) // 2, look.y))

    def _framed(self, picture: Surface, corner: Point) -> Sprite:
        return picture, (corner[0] - self.art.margin, corner[1] - self.art.margin)


def stock_caption(position: Position) -> str:
    text = f"{len(position.stock)} left" if position.stock else "Empty"
    if not position.variant.redeals:
        return text
    passes, left = position.variant.redeals + 1, position.redeals_left
    redeals = f"{left} redeal{'s' * (left > 1)} left" if left else "no redeal left"
    return f"{text} · pass {passes - left} of {passes} · {redeals}"
