"""Draws the card table, and starts the cards' animations when the position changes.

The drawing methods return *sprites*: pictures with their top left corners, in window pixels. The
other terms are:

- *cloth*: the table's surface, which is the window's background;
- *spot*: one card's place (a pile, the stock, the waste or the foundations) and its depth there,
  which on the foundations is the foundation's number;
- *pose*: where a card belongs, while its *appearance* is how it is drawn at this moment;
- *flight*: one card's way from where it is drawn to its pose;
- *step*: the moves that one Undo takes back, such as a move and the automatic ones after it;
- *focus*: the spot around which a tight pile fans out;
- *tray*: a patch of the table that shows cards which really lie hidden in the stock or waste;
- *mark* and *highlight*: a coloured outline, on a spot and on a given card respectively.
"""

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
from solitaire.ui.table.card_art import CardArt, DeckStyle, deck_style_of
from solitaire.ui.table.layout import Layout, Pose, Tray
from solitaire.ui.table.motion import AIRBORNE_Z, CARRIED_Z, FLIGHT_SECONDS, Appearance, Motion
from solitaire.ui.table.spots import Arrow, Highlight, Mark, Spot, card_at, top_spot
from solitaire.ui.widgets.paint import Paint
from solitaire.ui.widgets.svg import render_markup, rounded
from solitaire.ui.widgets.theme import Theme

# The delays between one card's start and the next's, in multiples of the length of a flight.
_DEAL_DELAY_PER_CARD = 0.07
_MAX_DELAY_PER_MOVE = 0.6  # Between the moves of one step, such as automatic moves home.
_MAX_DELAY_PER_STEP = 16  # For all the moves of a step together.

_CURSOR_OUTLINE_COLOUR = "#101418"
_GRAIN_TILE_PIXELS = 192


class Transition(Enum):
    """How the cards get to their next poses."""

    JUMP = auto()  # At once.
    DEAL = auto()  # From the stock, one after another.
    GLIDE = auto()  # Each from where it is now.


class TableView:
    """The picture of the table. Call `arrange` and then `update` before asking for sprites."""

    layout: Layout
    art: CardArt
    position: Position

    def __init__(self) -> None:
        self.motion = Motion()
        self._next_transition = Transition.JUMP
        self._delays: dict[Card, float] = {}  # For the next glide, from `_flight_delays`.
        self._sharp_art: CardArt | None = None  # The last art that was drawn, not scaled.
        self._focus: Spot | None = None
        self._trays: list[Tray] = []
        self._poses: dict[Card, Pose] = {}
        # Each key holds what a result was worked out from, to tell when it must be done again.
        self._layout_key: object = None
        self._poses_key: object = None
        self._cloth: tuple[object, Surface] | None = None  # A key, and the picture.
        self._arrows: tuple[object, list[Sprite]] = None, []  # A key, and the sprites.

    def hear(self, event: Event) -> None:
        """Notes from a game's event how the cards are to move at the next `update`."""
        if isinstance(event, Dealt):
            self._next_transition = Transition.DEAL
        elif isinstance(event, Resumed):
            self._next_transition = Transition.JUMP
        elif isinstance(event, Played):
            self._delays = _flight_delays(event)

    def arrange(self, size: Size, layout: Layout, settings: Settings, resizing: bool) -> None:
        """Takes on a window size, layout and settings. If the layout differs, the cards jump.

        While the player is `resizing` the window, old pictures are scaled instead of drawn anew.
        """
        is_still = preferences().stills(settings.animation)
        self.motion.seconds = FLIGHT_SECONDS["none" if is_still else settings.animation]
        deck = deck_style_of(settings)
        layout_key = layout.variant, layout.area, layout.stock, layout.strip
        if layout_key != self._layout_key and self._next_transition is Transition.GLIDE:
            self._next_transition = Transition.JUMP
        self.layout, self._layout_key = layout, layout_key
        self._choose_art(layout.card_width, deck, resizing)
        cloth_key = size, deck.theme, resizing
        if not self._cloth or self._cloth[0] != cloth_key:
            self._cloth = cloth_key, _draw_cloth(size, deck.theme, rough=resizing)

    def _choose_art(self, width: int, deck: DeckStyle, resizing: bool) -> None:
        """Sets `art`: the sharp art if it fits, a scaled copy in a resize, or else new art."""
        sharp = self._sharp_art
        if sharp and (sharp.width, sharp.deck) == (width, deck):
            self.art = sharp
        elif not (sharp and resizing and sharp.deck == deck):
            self.art = self._sharp_art = CardArt(width, deck)
        elif self.art.width != width:
            self.art = CardArt(width, deck, scaled_from=sharp)

    def update(
        self,
        now: float,
        position: Position,
        focus: Spot | None,
        drag: tuple[Spot, Point] | None,
        named: tuple[Card, ...] = (),
    ) -> None:
        """Gives every card its pose, and advances the animation to the time `now`.

        `drag` is the spot of the dragged card and how many pixels it has been carried, or None. The
        `named` cards go on trays if the stock or the waste hides them and that gives nothing away.
        """
        dragged = drag[0] if drag else None
        poses_key = position, focus, dragged, named, self.layout.notice_box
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
            self._next_transition = Transition.GLIDE
            self._delays = {}
        if drag:
            self._move_held(*drag)
        self.motion.advance(now)

    def carry(self, held: Spot, shift: Point) -> list[Sprite]:
        """Moves only the dragged cards, to `shift` from their poses, and returns their sprites."""
        return self._lifted_sprites(self._move_held(held, shift))

    def _move_held(self, held: Spot, shift: Point) -> Sequence[Card]:
        """Shifts the card at `held` and those on it, and returns them."""
        cards = self.position.pile(held.place)[held.depth :]
        for card in cards:
            self.motion.carry(card, self._poses[card], shift)
        return cards

    def _deal(self, now: float) -> None:
        """Gathers the tableau's cards face down on the stock, and sends them out row by row."""
        stock, piles = self.layout.stock, self.position.variant.piles
        order = {
            card: depth * piles + place
            for place, pile in enumerate(self.position.tableau)
            for depth, card in enumerate(pile)
        }
        # The first card to be dealt lies on top. All lie above the stock, and below flying cards.
        gathered = {
            card: Pose(stock.x, stock.y, AIRBORNE_Z // 2 - turn, False, STOCK)
            for card, turn in order.items()
        }
        self.motion.jump_to(self._poses | gathered)
        delays = {card: turn * _DEAL_DELAY_PER_CARD for card, turn in order.items()}
        self.motion.glide_to(self._poses, now, delays)

    def box_of(self, spot: Spot) -> Box:
        """The box of the card at this spot when it is at rest."""
        return self.layout.box_of(self.position, spot, self._focus)

    def cloth(self) -> list[Sprite]:
        assert self._cloth
        return [(self._cloth[1], (0, 0))]

    def places(self) -> list[Sprite]:
        """The trays, and the outlines of the stock, foundations and piles. Empty in a won game."""
        layout, position, variant = self.layout, self.position, self.position.variant
        if position.won:
            return []
        empty_pile_sign = PRINTED_RANKS[variant.ranks - 1] if variant.only_kings_fill else ""
        signs = [
            (layout.stock, "restart" if position.redeals_left else "close"),
            *zip(layout.foundations, variant.foundation_suits, strict=True),
            *((box, empty_pile_sign) for box in layout.piles),
        ]
        trays = [
            (_tray_picture(box.size, self.art.radius), box.top_left) for _, _, box in self._trays
        ]
        return trays + [self._sprite_at(self.art.slot(sign), box.top_left) for box, sign in signs]

    def cards(self, marks: Iterable[Mark], highlights: Iterable[Highlight] = ()) -> list[Sprite]:
        """The cards with their marks, lowest first, without the dragged cards.

        A mark lies directly on its card, so the cards above cover it as they do the card.
        """
        sprites: list[Sprite] = []
        on_cards = {  # The picture of the mark for each card that has one.
            card: self._mark_on(card, ink) for card, ink in highlights if self._poses[card].face_up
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
                    self._sprite_at(self.art.mark(ink, strong), self.box_of(spot).top_left)
                )
        for card, appearance in self.motion.visible():
            if appearance.z >= CARRIED_Z:  # The rest are being dragged, and `carried` draws them.
                break
            sprites.append(self._card_sprite(card, appearance))
            if card in on_cards and not appearance.is_turning:
                sprites.append(self._sprite_at(on_cards[card], appearance.top_left))
        return sprites

    def _mark_on(self, card: Card, ink: str, strong: bool = True) -> Surface:
        """The picture of a mark for this card, cut off where the pile's next card begins.

        The glow is wider than a card, so it would otherwise show beside the cards that cover this
        one.
        """
        pose = self._poses[card]
        shown = 0  # The pixels of a covered card that can be seen. 0 means the whole card.
        pile = self.position.tableau[pose.place] if pose.place >= 0 else ()
        if pose.z + 1 < len(pile):
            shown = self._poses[pile[pose.z + 1]].y - pose.y
        return self.art.mark(ink, strong, shown)

    def _top_face_down_stock_card(self) -> Card | None:
        """The stock's top card, not counting any that lie face up on a tray."""
        return next((card for card in self.position.stock if not self._poses[card].face_up), None)

    def arrows(self, arrows: tuple[Arrow, ...]) -> list[Sprite]:
        """The arrows' sprites. Routing is slow, so they are kept until something changes."""
        layout, theme = self.layout, self.art.deck.theme
        key = (arrows, self._poses_key, self._layout_key, theme) if arrows else None
        if key != self._arrows[0]:
            sprites = []
            poses = self._poses.values()
            for number, arrow in enumerate(each for each in arrows if not each.hides_target):
                points = routing.route(
                    layout, self.position, poses, arrow.move, self._focus, is_second=number > 0
                )
                colour = getattr(theme, arrow.ink)
                sprites.append(routing.arrow_sprite(points, colour, layout.card_width))
            self._arrows = key, sprites
        return self._arrows[1]

    def cursor(self, spot: Spot, paint: Paint) -> list[Sprite]:
        """The keyboard's cursor: a ring around the card at the spot and the cards on it."""
        box = self.box_of(spot)
        if spot.place >= 0:  # In a tableau pile.
            box = box.union(self.box_of(top_spot(self.position, spot.place)))
        line = max(2, self.layout.card_width // 30)  # The ring's thickness in pixels.

        def ring(outset: int, colour: str, thickness: int) -> Sprite:
            outer = box.grown(outset)
            # `Paint.box` takes design units, which are pixels divided by the scale.
            radius = (self.art.radius + line) / paint.scale
            picture = paint.box(outer.size, None, colour, radius, thickness / paint.scale)
            return picture, outer.top_left

        # A dark ring, a pixel wider on each side, makes the light one stand out on any background.
        return [
            ring(line + 2, _CURSOR_OUTLINE_COLOUR, line + 2),
            ring(line + 1, paint.theme.text, line),
        ]

    def carried(self) -> list[Sprite]:
        """The dragged cards and their shadow. These are drawn last, even over the toolbar."""
        appearances = self.motion.appearances
        cards = [card for card, appearance in appearances.items() if appearance.z >= CARRIED_Z]
        return (
            self._lifted_sprites(sorted(cards, key=lambda card: appearances[card].z))
            if cards
            else []
        )

    def _lifted_sprites(self, cards: Sequence[Card]) -> list[Sprite]:
        """A deep shadow, offset down and to the right, and then these cards on it."""
        appearances = self.motion.appearances
        first, last = appearances[cards[0]], appearances[cards[-1]]
        blur = 2 * self.art.margin  # How far the shadow's picture reaches beyond the cards.
        shadow = self.art.lifted_shadow(max(0, last.y - first.y) + self.art.height)
        corner = first.x - blur // 2, first.y - blur // 4
        return [(shadow, corner), *(self._card_sprite(card, appearances[card]) for card in cards)]

    def _card_sprite(self, card: Card, appearance: Appearance) -> Sprite:
        """One card. While it turns over, it narrows to an edge and widens again."""
        face_up = appearance.turn > 0.5
        picture = self.art.face(card, self._poses[card].strip) if face_up else self.art.back()
        if not appearance.is_turning:
            return self._sprite_at(picture, appearance.top_left)
        width = max(2, round(picture.width * abs(2 * appearance.turn - 1)))
        turning = pygame.transform.smoothscale(picture, (width, picture.height))
        return self._sprite_at(turning, (appearance.x + (picture.width - width) // 2, appearance.y))

    def _sprite_at(self, picture: Surface, corner: Point) -> Sprite:
        """The sprite that puts a card's own corner at `corner`, allowing for the art's margin."""
        return picture, (corner[0] - self.art.margin, corner[1] - self.art.margin)


def _flight_delays(played: Played) -> dict[Card, float]:
    """How long each moved card waits before it sets off, in multiples of a flight's length.

    The moves of one step follow one another, and more quickly when there are many.
    """
    position = played.before
    delay_per_move = min(_MAX_DELAY_PER_MOVE, _MAX_DELAY_PER_STEP / len(played.step))
    delays: dict[Card, float] = {}
    for number, move in enumerate(played.step):
        delays.update(dict.fromkeys(position.lifted(move), number * delay_per_move))
        position = apply(position, move)
    return delays


@lru_cache(maxsize=2)
def _tray_picture(size: Size, radius: int) -> Surface:
    return rounded(size, 2 * radius, fill="#00000048", edge="#ffffff38")


@lru_cache(maxsize=2)
def _vignette(theme: Theme) -> Surface:
    """A small picture of the cloth's gradient, darker towards the edges, to be scaled up."""
    return render_markup(
        (96, 96),
        '<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="48" cy="40" r="76">'
        f'<stop offset="15%" stop-color="{theme.cloth}"/>'
        f'<stop offset="100%" stop-color="{theme.cloth_edge}"/></radialGradient>'
        '<rect width="96" height="96" fill="url(#g)"/>',
    )


def _draw_cloth(size: Size, theme: Theme, rough: bool) -> Surface:
    """The table's surface. A `rough` one has no grain, and is quick enough during a resize."""
    # Smooth scaling is slow, so it goes only to a quarter of the size. Plain scaling does the rest.
    quarter = pygame.transform.smoothscale(_vignette(theme), (size[0] // 4 + 1, size[1] // 4 + 1))
    # The picture is made opaque but keeps its alpha channel, because pygame blends small areas
    # faster than SDL copies them.
    quarter.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MAX)
    surface = pygame.transform.scale(quarter, size)
    if theme.grain and not rough:  # The grain also hides the steps of the gradient.
        # The grain is a tile of random greys from 0 to `theme.grain`, added all over the cloth.
        side = _GRAIN_TILE_PIXELS
        levels = bytes(value % (theme.grain + 1) for value in range(256))
        noise = random.Random(0).randbytes(side * side).translate(levels)
        tile = pygame.image.frombytes(noise, (side, side), "P")
        tile.set_palette([(level, level, level) for level in range(256)])
        tile = tile.convert(surface)
        corners = [(x, y) for x in range(0, size[0], side) for y in range(0, size[1], side)]
        surface.fblits([(tile, corner) for corner in corners], pygame.BLEND_RGB_ADD)
    return surface
