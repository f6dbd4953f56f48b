"""The cloth and the cards as sprites. It listens to events to know how the cards should move."""

import random
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from functools import lru_cache

import pygame
from pygame import Surface

from solitaire.engine.cards import PRINTED_RANKS, Card
from solitaire.engine.moves import STOCK
from solitaire.engine.position import Position
from solitaire.engine.rules import apply
from solitaire.play.events import Dealt, Event, Played, Resumed
from solitaire.storage.settings import Settings
from solitaire.ui.geometry import Box, Point, Size
from solitaire.ui.platform.preferences import preferences
from solitaire.ui.platform.screen import Sprite
from solitaire.ui.table import arrows as routing
from solitaire.ui.table.card_art import CardArt, Deck, deck_of
from solitaire.ui.table.layout import Layout, Pose, Tray
from solitaire.ui.table.motion import AIRBORNE_Z, CARRIED_Z, SECONDS, Appearance, Motion
from solitaire.ui.table.spots import Arrow, Highlight, Mark, Spot, card_at, top_spot
from solitaire.ui.widgets.paint import Paint
from solitaire.ui.widgets.svg import drawn, rounded
from solitaire.ui.widgets.theme import Theme

_DEAL_DELAY_PER_CARD = 0.07


class Transition(Enum):
    """How the cards get to their next places."""

    JUMP = auto()
    DEAL = auto()
    GLIDE = auto()


class TableView:
    layout: Layout
    art: CardArt
    position: Position

    def __init__(self) -> None:
        self.motion = Motion()
        self._next_transition = Transition.JUMP
        self._delays: dict[Card, float] = {}
        self._layout_key: object = None
        self._cloth: tuple[object, Surface] | None = None
        self._sharp_art: CardArt | None = None
        self._poses_key: object = None
        self._focus: Spot | None = None
        self._trays: list[Tray] = []
        self._poses: dict[Card, Pose] = {}
        self._arrows: tuple[object, list[Sprite]] = None, []

    def hear(self, event: Event) -> None:
        if isinstance(event, Dealt):
            self._next_transition = Transition.DEAL
        elif isinstance(event, Resumed):
            self._next_transition = Transition.JUMP
        elif isinstance(event, Played):
            self._delays = _flight_delays(event)

    def arrange(self, size: Size, layout: Layout, settings: Settings, resizing: bool) -> None:
        """While the window is `resizing`, old pictures are scaled and none is drawn anew."""
        is_still = preferences().stills(settings.animation)
        self.motion.seconds = SECONDS["none" if is_still else settings.animation]
        deck = deck_of(settings)
        layout_key = layout.variant, layout.area, layout.stock, layout.strip
        if layout_key != self._layout_key and self._next_transition is Transition.GLIDE:
            self._next_transition = Transition.JUMP
        self.layout, self._layout_key = layout, layout_key
        self._choose_art(layout.width, deck, resizing)
        if not self._cloth or self._cloth[0] != (size, deck.theme, resizing):
            self._cloth = (size, deck.theme, resizing), _draw_cloth(size, deck.theme, resizing)

    def _choose_art(self, width: int, deck: Deck, resizing: bool) -> None:
        sharp = self._sharp_art
        if sharp and (sharp.width, sharp.deck) == (width, deck):
            self.art = sharp
        elif not (sharp and resizing and sharp.deck == deck):
            self.art = self._sharp_art = CardArt(width, deck)
        elif self.art.width != width:
            self.art = CardArt(width, deck, model=sharp)

    def update(
        self,
        now: float,
        position: Position,
        focus: Spot | None,
        drag: tuple[Spot, Point] | None,
        named: tuple[Card, ...] = (),
    ) -> None:
        """Gives every card its place. `drag` is the grabbed card and how far it has come."""
        poses_key = position, focus, drag and drag[0], named, self.layout.covered
        if poses_key != self._poses_key or self._next_transition is not Transition.GLIDE:
            self.position, self._focus, self._poses_key = position, focus, poses_key
            self._trays = self.layout.trays(position, named)
            self._poses = self.layout.poses(position, focus, named)
            if self._next_transition is Transition.JUMP:
                self.motion.jump_to(self._poses)
            elif self._next_transition is Transition.DEAL:
                self._deal(now)
            else:
                self.motion.glide_to(self._poses, now, self._delays)
            self._next_transition, self._delays = Transition.GLIDE, {}
        if drag:
            self._move_held(*drag)
        self.motion.advance(now)

    def carry(self, held: Spot, shift: Point) -> list[Sprite]:
        """Moves only the grabbed cards, and gives their sprites."""
        return self._lifted_sprites(self._move_held(held, shift))

    def _move_held(self, held: Spot, shift: Point) -> Sequence[Card]:
        cards = self.position.pile(held.place)[held.depth :]
        for card in cards:
            self.motion.carry(card, self._poses[card], shift)
        return cards

    def _deal(self, now: float) -> None:
        stock, piles = self.layout.stock, self.position.variant.piles
        order = {
            card: depth * piles + place
            for place, pile in enumerate(self.position.tableau)
            for depth, card in enumerate(pile)
        }
        gathered = {
            card: Pose(stock.x, stock.y, AIRBORNE_Z // 2 - turn, False, STOCK)
            for card, turn in order.items()
        }
        self.motion.jump_to(self._poses | gathered)
        delays = {card: turn * _DEAL_DELAY_PER_CARD for card, turn in order.items()}
        self.motion.glide_to(self._poses, now, delays)

    def box_of(self, spot: Spot) -> Box:
        return self.layout.box_of(self.position, spot, self._focus)

    def cloth(self) -> list[Sprite]:
        assert self._cloth
        return [(self._cloth[1], (0, 0))]

    def places(self) -> list[Sprite]:
        """The trays, and the outlines that show where a place is empty."""
        layout, position, variant = self.layout, self.position, self.position.variant
        if position.won:
            return []
        space = PRINTED_RANKS[variant.ranks - 1] if variant.only_kings_fill else ""
        signs = [
            (layout.stock, "restart" if position.redeals_left else "close"),
            *zip(layout.foundations, variant.foundation_suits, strict=True),
            *((box, space) for box in layout.piles),
        ]
        trays = [
            (_tray_picture(box.size, self.art.radius), box.corner) for _, _, box in self._trays
        ]
        return trays + [self._sprite_at(self.art.slot(sign), box.corner) for box, sign in signs]

    def cards(self, marks: Iterable[Mark], highlights: Iterable[Highlight] = ()) -> list[Sprite]:
        """A mark lies directly on its card, so the cards above cover it as they do the card."""
        sprites: list[Sprite] = []
        on_cards = {
            card: self._mark_on(card, ink)
            for card, ink, even_face_down in highlights
            if even_face_down or self._poses[card].face_up
        }
        for spot, ink, strong in marks:
            card = (
                self._top_face_down_stock_card()
                if spot.place == STOCK
                else card_at(self.position, spot)
            )
            if card:
                on_cards[card] = self._mark_on(card, ink, strong)
            else:
                sprites.append(
                    self._sprite_at(self.art.mark(ink, strong), self.box_of(spot).corner)
                )
        for card, appearance in self.motion.visible():
            if appearance.z >= CARRIED_Z:
                break
            sprites.append(self._card_sprite(card, appearance))
            if card in on_cards and not appearance.is_turning:
                sprites.append(self._sprite_at(on_cards[card], appearance.corner))
        return sprites

    def _mark_on(self, card: Card, ink: str, strong: bool = True) -> Surface:
        """Its glow reaches beyond the card, so it ends where the next card of the pile begins."""
        pose, shown = self._poses[card], 0
        pile = self.position.tableau[pose.place] if pose.place >= 0 else ()
        if pose.z + 1 < len(pile):
            shown = self._poses[pile[pose.z + 1]].y - pose.y
        return self.art.mark(ink, strong, shown)

    def _top_face_down_stock_card(self) -> Card | None:
        """The stock's top card, or the next if that one has been brought into view."""
        return next((card for card in self.position.stock if not self._poses[card].face_up), None)

    def arrows(self, arrows: tuple[Arrow, ...]) -> list[Sprite]:
        layout, theme = self.layout, self.art.deck.theme
        key = arrows and (arrows, self._poses_key, self._layout_key, theme)
        if key != self._arrows[0]:
            sprites = []
            for number, (move, ink, _) in enumerate(a for a in arrows if not a.only_card):
                poses = self._poses.values()
                points = routing.route(layout, self.position, poses, move, self._focus, number > 0)
                sprites.append(routing.arrow_sprite(points, getattr(theme, ink), layout.width))
            self._arrows = key, sprites
        return self._arrows[1]

    def cursor(self, spot: Spot, paint: Paint) -> list[Sprite]:
        """A ring around the card under the keyboard's cursor, and the cards on it."""
        box, line = self.box_of(spot), max(2, self.layout.width // 30)
        if spot.place >= 0:
            box = box.joined(self.box_of(top_spot(self.position, spot.place)))
        radius = (self.art.radius + line) / paint.scale
        rings = ((box.grown(line + 2), "#101418", line + 2), (box.grown(line + 1), None, line))
        return [
            (
                paint.box(ring.size, None, ink or paint.theme.text, radius, width / paint.scale),
                ring.corner,
            )
            for ring, ink, width in rings
        ]

    def carried(self) -> list[Sprite]:
        """The cards under the pointer, with their deeper shadow. They pass over the bars too."""
        looks = self.motion.looks
        cards = [card for card, appearance in looks.items() if appearance.z >= CARRIED_Z]
        return self._lifted_sprites(sorted(cards, key=lambda card: looks[card].z)) if cards else []

    def _lifted_sprites(self, cards: Sequence[Card]) -> list[Sprite]:
        looks = self.motion.looks
        first, last, blur = looks[cards[0]], looks[cards[-1]], 2 * self.art.margin
        shadow = self.art.lifted_shadow(max(0, last.y - first.y) + self.art.height)
        corner = first.x - blur // 2, first.y - blur // 4
        return [(shadow, corner), *(self._card_sprite(card, looks[card]) for card in cards)]

    def _card_sprite(self, card: Card, appearance: Appearance) -> Sprite:
        face_up = appearance.turn > 0.5
        picture = self.art.face(card, self._poses[card].strip) if face_up else self.art.back()
        if not appearance.is_turning:
            return self._sprite_at(picture, appearance.corner)
        width = max(2, round(picture.width * abs(2 * appearance.turn - 1)))
        turning = pygame.transform.smoothscale(picture, (width, picture.height))
        return self._sprite_at(turning, (appearance.x + (picture.width - width) // 2, appearance.y))

    def _sprite_at(self, picture: Surface, corner: Point) -> Sprite:
        return picture, (corner[0] - self.art.margin, corner[1] - self.art.margin)


def _flight_delays(played: Played) -> dict[Card, float]:
    """Automatic moves follow one another, and hurry when there are many."""
    position, pace = played.before, min(0.6, 16 / len(played.step))
    delays: dict[Card, float] = {}
    for number, move in enumerate(played.step):
        delays.update(dict.fromkeys(position.lifted(move), number * pace))
        position = apply(position, move)
    return delays


@lru_cache(maxsize=2)
def _tray_picture(size: Size, radius: int) -> Surface:
    return rounded(size, 2 * radius, "#00000048", "#ffffff38")


@lru_cache(maxsize=2)
def _vignette(theme: Theme) -> Surface:
    return drawn(
        (96, 96),
        '<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="48" cy="40" r="76">'
        f'<stop offset="15%" stop-color="{theme.cloth}"/>'
        f'<stop offset="100%" stop-color="{theme.cloth_edge}"/></radialGradient>'
        '<rect width="96" height="96" fill="url(#g)"/>',
    )


def _draw_cloth(size: Size, theme: Theme, rough: bool = False) -> Surface:
    """The table's surface. A rough one is quick enough for every frame of a resize."""
    quarter = pygame.transform.smoothscale(_vignette(theme), (size[0] // 4 + 1, size[1] // 4 + 1))
    # Its alpha channel stays, opaque: pygame blends small areas faster than SDL copies them.
    quarter.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MAX)
    surface = pygame.transform.scale(quarter, size)
    if theme.grain and not rough:  # The grain also hides the steps of the gradient.
        side = 192
        levels = bytes(value % (theme.grain + 1) for value in range(256))
        noise = random.Random(0).randbytes(side * side).translate(levels)
        tile = pygame.image.frombytes(noise, (side, side), "P")
        tile.set_palette([(level, level, level) for level in range(256)])
        tile = tile.convert(surface)
        spots = [(x, y) for x in range(0, size[0], side) for y in range(0, size[1], side)]
        surface.fblits([(tile, spot) for spot in spots], pygame.BLEND_RGB_ADD)
    return surface
