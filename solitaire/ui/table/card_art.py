"""Card faces, backs and marks, drawn at the exact size shown and only when first needed."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from solitaire.engine.cards import ACE, JACK, PRINTED_RANKS, SUITS, Card
from solitaire.storage.settings import Settings
from solitaire.ui.geometry import Size
from solitaire.ui.table.layout import card_height, has_large_print, strip_height
from solitaire.ui.widgets import fonts, svg
from solitaire.ui.widgets.theme import Theme, suit_ink, theme_of

_BACK_PLACEHOLDER_COLOUR = "#8e2132"  # In the plain back, it stands for the theme's own.
_MAX_SHRUNKEN_FACES = 110


def _left_and_right(*rows: float) -> list[tuple[float, float]]:
    return [(x, y) for y in rows for x in (-1.0, 1.0)]


# Across from -1 to 1 and down from 0 to 1. Pips below the middle stand on their heads.
_PIP_POSITIONS: dict[int, list[tuple[float, float]]] = {
    2: [(0, 0.14), (0, 0.86)],
    3: [(0, 0.03), (0, 0.5), (0, 0.97)],
    4: _left_and_right(0, 1),
    5: [*_left_and_right(0, 1), (0, 0.5)],
    6: _left_and_right(0, 0.5, 1),
    7: [*_left_and_right(0, 0.5, 1), (0, 0.25)],
    8: [*_left_and_right(0, 0.5, 1), (0, 0.25), (0, 0.75)],
    9: [*_left_and_right(0, 1 / 3, 2 / 3, 1), (0, 0.5)],
    10: [*_left_and_right(0, 1 / 3, 2 / 3, 1), (0, 1 / 6), (0, 5 / 6)],
}


class Deck(NamedTuple):
    theme: Theme
    four_colour: bool
    large_print: bool
    back: str


def deck_of(settings: Settings) -> Deck:
    theme = theme_of(settings.theme, settings.cloth)
    return Deck(theme, settings.four_colour, settings.large_print, settings.back)


def rank_picture(rank: str, colour: str, capital_height: float) -> tuple[Surface, int]:
    """A rank whose capitals are that tall, and how far a round letter rises above them."""
    face = fonts.font(max(6, round(capital_height / 0.655)), "Bold")
    text = face.render(rank, True, colour)
    ink, flat = text.get_bounding_rect(), face.render("K", True, colour).get_bounding_rect()
    text = text.subsurface(ink)
    # The 10 is narrowed, and the Q is lifted, so that every rank takes the same room.
    width = round(ink.width * (0.86 if len(rank) > 1 else 1))
    height = min(ink.height, round(flat.height * 1.16) + 1)
    return pygame.transform.smoothscale(text, (width, height)), flat.top - ink.top


class CardArt:
    """Every picture is a card's size with `margin` around it, for its shadow or glow."""

    def __init__(self, width: int, deck: Deck, model: "CardArt | None" = None) -> None:
        """With a `model`, its pictures are scaled: blurred, but quick enough during a resize."""
        self.width, self.height, self.deck = width, card_height(width), deck
        self.margin = max(3, round(width * 0.05))
        self.radius = max(3, round(width * 0.07))
        self.model = model
        self._pictures: dict[Hashable, Surface] = {}
        self._shrunken: dict[Hashable, Surface] = {}  # The least recently used comes first.
        self._shadow: tuple[int, Surface] | None = None  # Only the last height is kept.

    def face(self, card: Card, strip: int = 0) -> Surface:
        """With a `strip`, the rank and suit shrink to fit in that many pixels."""
        if not strip or self.model:
            return self._cached(card.face, lambda: self._draw_face(card))
        key = card.face, strip
        picture = self._shrunken.pop(key, None) or self._draw_shrunken(card, strip)
        self._shrunken[key] = picture
        if len(self._shrunken) > _MAX_SHRUNKEN_FACES:
            del self._shrunken[next(iter(self._shrunken))]
        return picture

    def back(self) -> Surface:
        return self._cached("back", self._draw_back)

    def slot(self, sign: str = "") -> Surface:
        """An empty place, with a suit, a rank or the name of an icon in it."""
        return self._cached(("slot", sign), lambda: self._draw_slot(sign))

    def mark(self, ink: str, strong: bool = True, shown: int = 0) -> Surface:
        """A glowing outline along a card's edge. It leaves the colours of the card as they are.

        If only the top `shown` pixels of the card can be seen, the outline stops there.
        """

        def draw() -> Surface:
            line = max(2, round(self.width * (0.045 if strong else 0.026)))
            colour, outset = getattr(self.deck.theme, ink), line // 2
            size = self.width + 2 * outset, self.height + 2 * outset
            outline = svg.rounded(size, self.radius, None, colour, line)
            picture = self._glow(colour) if strong else svg.blank(self._full_size)
            picture.blit(outline, (self.margin - outset, self.margin - outset))
            return picture

        whole = self._cached((ink, strong), draw)
        if not shown or self.model:
            return whole
        top = 0, 0, whole.width, min(whole.height, self.margin + shown + self.radius)
        return self._cached((ink, strong, shown), lambda: whole.subsurface(top))

    def _glow(self, colour: str) -> Surface:
        """Rings that fade outwards across the margin."""
        picture = svg.blank(self._full_size)
        for reach in range(1, self.margin + 1):
            size = self.width + 2 * reach, self.height + 2 * reach
            ring = svg.rounded(size, self.radius + reach / 2, None, colour + "48", reach)
            picture.blit(ring, (self.margin - reach, self.margin - reach))
        return picture

    def lifted_shadow(self, height: int) -> Surface:
        """The deeper shadow under a carried group. It reaches two margins beyond the cards."""
        if not self._shadow or self._shadow[0] != height:
            size = self.width, height
            self._shadow = height, svg.shadow(size, self.radius, 2 * self.margin, 110)
        return self._shadow[1]

    def ink(self, suit: str) -> str:
        return suit_ink(suit, self.deck.theme, self.deck.four_colour)

    @property
    def _full_size(self) -> Size:
        return self.width + 2 * self.margin, self.height + 2 * self.margin

    def _cached(self, key: Hashable, draw: Callable[[], Surface]) -> Surface:
        picture = self._pictures.get(key)
        if picture is None:
            sharp = self.model._pictures.get(key) if self.model else None
            picture = pygame.transform.scale(sharp, self._full_size) if sharp else draw()
            self._pictures[key] = picture
        return picture

    def _with_margin(self, picture: Surface) -> Surface:
        frame = svg.blank(self._full_size)
        frame.blit(picture, picture.get_rect(center=frame.get_rect().center))
        return frame

    def _blank_card(self) -> tuple[Surface, Surface]:
        """A new picture of a plain card, and the part of it that is the card itself."""
        theme, size = self.deck.theme, (self.width, self.height)

        def draw() -> Surface:
            picture = svg.blank(self._full_size)
            blur = max(2, self.margin * 3 // 4)
            corner = self.margin - blur
            picture.blit(svg.shadow(size, self.radius, blur, 84), (corner, 2 * corner))
            edge = max(1, self.width // 130)
            paper = svg.rounded(size, self.radius, theme.paper, theme.card_edge, edge)
            picture.blit(paper, (self.margin, self.margin))
            return picture

        picture = self._cached("paper", draw).copy()
        return picture, picture.subsurface((self.margin, self.margin), size)

    def _pip(self, suit: str, share: float, upside_down: bool = False) -> Surface:
        side = max(4, round(self.width * share))
        key = ("pip", suit, side, upside_down)
        if key not in self._pictures:
            pip = svg.asset(f"suits/{suit}", (side, side), {svg.INK: self.ink(suit)})
            self._pictures[key] = pygame.transform.flip(pip, False, upside_down)
        return self._pictures[key]

    def _draw_index(self, paper: Surface, card: Card, strip: int) -> None:
        """The rank and the suit, wholly inside the strip: the Q's tail too."""
        capital_height = min(strip * 0.66, strip - 4.5)
        top, left = max(2, round(strip * 0.15)), max(3, round(self.width * 0.065))
        rank, rise = rank_picture(PRINTED_RANKS[card.rank - 1], self.ink(card.suit), capital_height)
        paper.blit(rank, (left, top - rise))
        sign = self._pip(card.suit, (capital_height + 1) / self.width)
        paper.blit(sign, (left + rank.width + max(1, round(strip * 0.1)), top))

    def _draw_face(self, card: Card) -> Surface:
        picture, paper = self._blank_card()
        width, large = self.width, has_large_print(self.width, self.deck.large_print)
        strip = strip_height(width, large)
        self._draw_index(paper, card, strip)
        middle = (self.height + strip - 0.04 * width) / 2
        if card.rank >= JACK:
            self._draw_court(paper, card, strip)
        elif card.face == (ACE, "S"):
            side = round(min(width * 0.92, self.height - strip - width * 0.06))
            colours = {svg.INK: self.ink("S"), "#fffdf7": self.deck.theme.paper}
            ace = svg.asset("courts/AS", (side, side), colours)
            paper.blit(ace, ace.get_rect(center=(width / 2, middle)))
        elif large or card.rank == ACE:
            pip = self._pip(card.suit, 0.6)
            paper.blit(pip, pip.get_rect(center=(width / 2, middle)))
        else:
            share = {2: 0.34, 3: 0.29, 9: 0.215, 10: 0.215}.get(card.rank, 0.25)
            for across, down in _PIP_POSITIONS[card.rank]:
                pip = self._pip(card.suit, share, down > 0.5)
                centre = width * (0.5 + 0.24 * across), middle + width * 0.73 * (down - 0.5)
                paper.blit(pip, pip.get_rect(center=centre))
        return picture

    def _draw_shrunken(self, card: Card, strip: int) -> Surface:
        picture, paper = self._blank_card()
        below = strip_height(self.width, self.deck.large_print) + self.margin
        picture.blit(self.face(card), (0, below), (0, below, *picture.size), pygame.BLEND_RGB_MIN)
        self._draw_index(paper, card, strip)
        return picture

    def _draw_court(self, paper: Surface, card: Card, strip: int) -> None:
        top = strip + round(self.width * 0.03)
        height = self.height - top - round(self.width * 0.06)
        size = round(height * 220 / 250), height
        court = svg.asset(f"courts/{card}", size, {svg.INK: self.ink(card.suit)})
        paper.blit(court, ((self.width - size[0]) // 2, top))

    def _draw_back(self) -> Surface:
        picture, paper = self._blank_card()
        colours = {_BACK_PLACEHOLDER_COLOUR: self.deck.theme.back}
        paper.blit(svg.asset(f"backs/{self.deck.back}", paper.size, colours))
        return picture

    def _draw_slot(self, sign: str) -> Surface:
        alpha, side = self.deck.theme.slot_alpha, round(self.width * 0.46)
        line = max(1.5, self.width * 0.018)
        size = self.width, self.height
        slot = svg.rounded(size, self.radius, "#ffffff0e", f"#ffffff{alpha:02x}", line)
        if sign:
            if sign in PRINTED_RANKS:
                emblem, _ = rank_picture(sign, "#ffffff", side * 0.8)
            else:
                folder = "suits" if sign in SUITS else "icons"
                emblem = svg.asset(f"{folder}/{sign}", (side, side), {svg.INK: "#ffffff"})
            emblem.set_alpha(220 if sign == "restart" else alpha)
            slot.blit(emblem, emblem.get_rect(center=slot.get_rect().center))
        return self._with_margin(slot)


@lru_cache(maxsize=3)
def small_art(width: int, deck: Deck) -> CardArt:
    """For the cards in a picture, which are not those on the table."""
    return CardArt(width, deck)
