"""Card faces, backs and marks, drawn at the exact size shown and only when first needed."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

import pygame
from pygame import Surface

from solitaire.engine.cards import ACE, JACK, KING, QUEEN, Card
from solitaire.ui import shapes
from solitaire.ui.geometry import Size
from solitaire.ui.layout import card_height, strip_height
from solitaire.ui.theme import FOUR_COLOUR_INKS, Theme

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
_COURTS = {JACK: "jack", QUEEN: "queen", KING: "king"}
# The colours of the court drawings (robe, trim, backdrop, hair), and each suit's own.
_COURT_COLOURS = ("#b3262e", "#23395d", "#f7e7d3", "#6b4226")
_LIVERIES = {
    "C": ("#22604a", "#26283a", "#e0ebdd", "#5a3a24"),
    "D": ("#cf4a27", "#7c1f2e", "#fbebcd", "#b8702a"),
    "H": ("#b8232f", "#64203f", "#fae1dc", "#6e3b22"),
    "S": ("#28436f", "#1d2233", "#dfe6f1", "#4a4652"),
}
_BACK_COLOUR = "#8e2132"


def _sides(*rows: float) -> list[tuple[float, float]]:
    return [(x, y) for y in rows for x in (-1.0, 1.0)]


# Across from -1 to 1 and down from 0 to 1. Pips below the middle stand on their heads.
_PIPS: dict[int, list[tuple[float, float]]] = {
    2: [(0, 0), (0, 1)],
    3: [(0, 0), (0, 0.5), (0, 1)],
    4: _sides(0, 1),
    5: [*_sides(0, 1), (0, 0.5)],
    6: _sides(0, 0.5, 1),
    7: [*_sides(0, 0.5, 1), (0, 0.25)],
    8: [*_sides(0, 0.5, 1), (0, 0.25), (0, 0.75)],
    9: [*_sides(0, 1 / 3, 2 / 3, 1), (0, 0.5)],
    10: [*_sides(0, 1 / 3, 2 / 3, 1), (0, 1 / 6), (0, 5 / 6)],
}


class Deck(NamedTuple):
    theme: Theme
    four_colour: bool
    large_print: bool


class CardArt:
    """Every picture is a card's size with `margin` around it, for its shadow or glow."""

    def __init__(self, width: int, deck: Deck, model: "CardArt | None" = None) -> None:
        """With a `model`, its pictures are scaled: blurred, but quick enough during a resize."""
        self.width, self.height, self.deck = width, card_height(width), deck
        self.margin = max(3, round(width * 0.05))
        self.radius = max(3, round(width * 0.07))
        self.model = model
        self._pictures: dict[Hashable, Surface] = {}
        self._shadow: tuple[int, Surface] | None = None  # Only the last height is kept.

    def face(self, card: Card) -> Surface:
        return self._picture(card[:2], lambda: self._draw_face(card))

    def back(self) -> Surface:
        return self._picture("back", self._draw_back)

    def slot(self, sign: str = "") -> Surface:
        """An empty place, with a suit, a rank or the name of an icon in it."""
        return self._picture(("slot", sign), lambda: self._draw_slot(sign))

    def mark(self, colour: str, strong: bool = True) -> Surface:
        """A tint and an outline to lay over a card."""

        def draw() -> Surface:
            line = max(2, round(self.width * (0.035 if strong else 0.022)))
            size = self.width + line, self.height + line
            tint = colour + ("2c" if strong else "14")
            return self._framed(shapes.rounded(size, self.radius, tint, colour, line))

        return self._picture((colour, strong), draw)

    def lifted_shadow(self, height: int) -> Surface:
        """The deeper shadow under a carried group. It reaches two margins beyond the cards."""
        if not self._shadow or self._shadow[0] != height:
            size = self.width, height
            self._shadow = height, shapes.shadow(size, self.radius, 2 * self.margin, 110)
        return self._shadow[1]

    def ink(self, suit: str) -> str:
        if self.deck.four_colour and suit in FOUR_COLOUR_INKS:
            return FOUR_COLOUR_INKS[suit]
        return self.deck.theme.red if Card(ACE, suit).red else self.deck.theme.black

    @property
    def _full_size(self) -> Size:
        return self.width + 2 * self.margin, self.height + 2 * self.margin

    def _picture(self, key: Hashable, draw: Callable[[], Surface]) -> Surface:
        picture = self._pictures.get(key)
        if picture is None:
            sharp = self.model._pictures.get(key) if self.model else None
            picture = pygame.transform.scale(sharp, self._full_size) if sharp else draw()
            self._pictures[key] = picture
        return picture

    def _framed(self, picture: Surface) -> Surface:
        frame = shapes.blank(self._full_size)
        frame.blit(picture, picture.get_rect(center=frame.get_rect().center))
        return frame

    def _blank_card(self) -> tuple[Surface, Surface]:
        """A new picture of a plain card, and the part of it that is the card itself."""
        theme, size = self.deck.theme, (self.width, self.height)

        def draw() -> Surface:
            picture = shapes.blank(self._full_size)
            blur = max(2, self.margin * 3 // 4)
            corner = self.margin - blur
            picture.blit(shapes.shadow(size, self.radius, blur, 84), (corner, 2 * corner))
            edge = max(1, self.width // 130)
            paper = shapes.rounded(size, self.radius, theme.paper, theme.card_edge, edge)
            picture.blit(paper, (self.margin, self.margin))
            return picture

        picture = self._picture("paper", draw).copy()
        return picture, picture.subsurface((self.margin, self.margin), size)

    def _pip(self, suit: str, share: float, upside_down: bool = False) -> Surface:
        side = max(4, round(self.width * share))
        key = ("pip", suit, side, upside_down)
        if key not in self._pictures:
            pip = shapes.asset(f"suits/{suit}", (side, side), {shapes.INK: self.ink(suit)})
            self._pictures[key] = pygame.transform.flip(pip, False, upside_down)
        return self._pictures[key]

    def _rank(self, rank: str, colour: str, height: float) -> Surface:
        """Its capitals are `height` tall, and their tops are the picture's top."""
        face = shapes.font(round(height / 0.66), "Bold")
        text = face.render(rank, True, colour)
        ink = text.get_bounding_rect()
        top = face.render("8", True, colour).get_bounding_rect().top
        text = text.subsurface(ink.left, top, ink.width, text.height - top)
        if len(rank) > 1:
            text = pygame.transform.smoothscale(text, (round(text.width * 0.84), text.height))
        return text

    def _draw_face(self, card: Card) -> Surface:
        picture, paper = self._blank_card()
        width, large = self.width, self.deck.large_print
        strip = strip_height(width, large)
        letters = strip * 0.72
        top, left = round(strip * 0.17), round(width * 0.06)
        rank = self._rank(RANKS[card.rank - 1], self.ink(card.suit), letters)
        paper.blit(rank, (left, top))
        sign = self._pip(card.suit, letters * 1.04 / width)
        paper.blit(sign, (left + rank.width + round(width * 0.03), top))
        if card.rank in _COURTS:
            self._draw_court(paper, card, strip)
        elif large or card.rank == ACE:
            pip = self._pip(card.suit, 0.62)
            paper.blit(pip, pip.get_rect(center=(width / 2, (self.height + strip * 0.7) / 2)))
        else:
            for across, down in _PIPS[card.rank]:
                pip = self._pip(card.suit, 0.225 if card.rank > 8 else 0.25, down > 0.5)
                centre = width * (0.5 + 0.245 * across), width * (0.46 + 0.745 * down)
                paper.blit(pip, pip.get_rect(center=centre))
        return picture

    def _draw_court(self, paper: Surface, card: Card, strip: int) -> None:
        top = strip + round(self.width * 0.03)
        height = self.height - top - round(self.width * 0.05)
        size = round(height * 220 / 250), height
        left = (self.width - size[0]) // 2
        livery = dict(zip(_COURT_COLOURS, _LIVERIES[card.suit], strict=True))
        paper.blit(shapes.asset(f"courts/{_COURTS[card.rank]}", size, livery), (left, top))
        paper.blit(shapes.asset(f"courts/held-{card.suit}", size), (left, top))
        badge = self._pip(card.suit, 0.12 * height / self.width)
        paper.blit(badge, badge.get_rect(center=(left + size[0] / 2, top + height * 0.864)))

    def _draw_back(self) -> Surface:
        picture, paper = self._blank_card()
        paper.blit(shapes.asset("back", paper.size, {_BACK_COLOUR: self.deck.theme.back}))
        return picture

    def _draw_slot(self, sign: str) -> Surface:
        alpha, side = self.deck.theme.slot_alpha, round(self.width * 0.46)
        line = max(1.5, self.width * 0.018)
        size = self.width, self.height
        slot = shapes.rounded(size, self.radius, "#ffffff0e", f"#ffffff{alpha:02x}", line)
        if sign:
            if sign in RANKS:
                emblem = self._rank(sign, "#ffffff", side * 0.8)
                emblem = emblem.subsurface(emblem.get_bounding_rect())
            else:
                folder = "suits" if sign in _LIVERIES else "icons"
                emblem = shapes.asset(f"{folder}/{sign}", (side, side), {shapes.INK: "#ffffff"})
            emblem.set_alpha(220 if sign == "restart" else alpha)
            slot.blit(emblem, emblem.get_rect(center=slot.get_rect().center))
        return self._framed(slot)
