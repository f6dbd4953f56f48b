"""The pictures of cards, empty places and marks, drawn at the exact size when first needed.

A card's *index* is its rank and suit. The index lies in the *strip*, the top of the card, which is
all that shows of a covered card. A *pip* is a suit symbol, and a *court* is the figure on a jack,
queen or king. A *mark* is a coloured outline that points a card out.

Lengths are in pixels, and most are worked out as shares of the card's width.
"""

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

# Colours in the SVG files that are replaced by the theme's own.
_BACK_PLACEHOLDER_COLOUR = "#8e2132"  # In the plain back.
_PAPER_PLACEHOLDER_COLOUR = "#fffdf7"  # In the ace of spades.

_MAX_SHRUNKEN_FACES = 110  # The cache of faces with a smaller index holds just over two decks.
_COURT_FILE_WIDTH, _COURT_FILE_HEIGHT = 220, 250  # The proportions of the courts' SVG files.
_CAPITAL_HEIGHT_EMS = 0.655  # The height of the typeface's capitals, as a share of the font size.

# The sizes of pips, as shares of the card's width.
_LONE_PIP_SIZE = 0.6  # On an ace other than that of spades, and on a number card in large print.
_USUAL_PIP_SIZE = 0.25
_PIP_SIZE_BY_RANK = {2: 0.34, 3: 0.29, 9: 0.215, 10: 0.215}
# The spread of the pips' centres, as shares of the card's width.
_PIP_COLUMN_OFFSET = 0.24  # From the middle column to a side column.
_PIP_FIELD_HEIGHT = 0.73  # From the top row to the bottom row.


def _left_and_right(*rows: float) -> list[tuple[float, float]]:
    """The positions of a pip in each side column, at each of these heights."""
    return [(x, y) for y in rows for x in (-1.0, 1.0)]


# For each rank, where its pips lie: across from -1 (the left column) to 1 (the right), and down
# from 0 (the top row) to 1 (the bottom). Pips below the middle are drawn upside down.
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


class DeckStyle(NamedTuple):
    """The settings that decide how the cards look."""

    theme: Theme
    four_colour: bool  # Whether each suit has a colour of its own.
    large_print: bool  # Whether cards have a larger index, and one big pip in place of many.
    back: str  # The name of a file in `assets/backs`.


def deck_style_of(settings: Settings) -> DeckStyle:
    theme = theme_of(settings.theme, settings.cloth)
    return DeckStyle(theme, settings.four_colour, settings.large_print, settings.back)


def _rank_picture(rank: str, colour: str, capital_height: float) -> tuple[Surface, int]:
    """A rank's text, cropped to its pixels, and how many of them rise above the top of a K.

    Round letters rise a little above flat ones, and the caller needs that to line them up.
    """
    face = fonts.font(max(6, round(capital_height / _CAPITAL_HEIGHT_EMS)), "Bold")
    text = face.render(rank, True, colour)
    bounds = text.get_bounding_rect()
    flat_letter = face.render("K", True, colour).get_bounding_rect()
    text = text.subsurface(bounds)
    # The 10 is narrowed, and the Q with its tail is squashed, so that every rank fits the strip.
    width = round(bounds.width * (0.86 if len(rank) > 1 else 1))
    height = min(bounds.height, round(flat_letter.height * 1.16) + 1)
    return pygame.transform.smoothscale(text, (width, height)), flat_letter.top - bounds.top


class CardArt:
    """Draws and caches the pictures for cards of one width and style.

    A face, back, slot or whole mark is a card's size plus `margin` on every side, which holds its
    shadow or glow.
    """

    def __init__(self, width: int, deck: DeckStyle, scaled_from: "CardArt | None" = None) -> None:
        """`scaled_from` is art of another size, whose pictures are scaled instead of drawn anew.

        They come out blurred, but quickly enough for every frame of a resize. Such art ignores the
        `strip` of `face` and the `visible_height` of `mark`.
        """
        self.width, self.height = width, card_height(width)
        self.deck = deck
        self.margin = max(3, round(width * 0.05))
        self.radius = max(3, round(width * 0.07))  # Of the card's corners.
        self.scaled_from = scaled_from
        self._pictures: dict[Hashable, Surface] = {}
        # Faces with a smaller index. The least recently used comes first.
        self._shrunken: dict[Hashable, Surface] = {}
        # The last height that `lifted_shadow` was asked for, and its result.
        self._shadow: tuple[int, Surface] | None = None

    def face(self, card: Card, strip: int = 0) -> Surface:
        """The card's face. Unless `strip` is 0, the index shrinks to fit that many pixels."""
        if not strip or self.scaled_from:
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
        """The outline of an empty place. `sign` is a suit, rank or icon's name to show in it."""
        return self._cached(("slot", sign), lambda: self._draw_slot(sign))

    def mark(self, ink: str, strong: bool = True, visible_height: int = 0) -> Surface:
        """An outline to lay over a card, in the theme's colour that `ink` names.

        A `strong` one is thicker and glows. Neither tints the card's face. If `visible_height` is
        not 0, only that many pixels of the card's top can be seen, and the outline stops there.
        """

        def draw() -> Surface:
            line = max(2, round(self.width * (0.045 if strong else 0.026)))
            colour = getattr(self.deck.theme, ink)
            outset = line // 2  # Half of the outline lies outside the card.
            size = self.width + 2 * outset, self.height + 2 * outset
            outline = svg.rounded(size, self.radius, None, colour, line)
            picture = self._glow(colour) if strong else svg.blank(self._full_size)
            picture.blit(outline, (self.margin - outset, self.margin - outset))
            return picture

        whole = self._cached((ink, strong), draw)
        if not visible_height or self.scaled_from:
            return whole
        top = 0, 0, whole.width, min(whole.height, self.margin + visible_height + self.radius)
        return self._cached((ink, strong, visible_height), lambda: whole.subsurface(top))

    def _glow(self, colour: str) -> Surface:
        """A glow around a card: translucent rings pile up, so that it fades across the margin."""
        picture = svg.blank(self._full_size)
        for reach in range(1, self.margin + 1):
            size = self.width + 2 * reach, self.height + 2 * reach
            translucent = colour + "48"  # Hexadecimal alpha.
            ring = svg.rounded(size, self.radius + reach / 2, None, translucent, reach)
            picture.blit(ring, (self.margin - reach, self.margin - reach))
        return picture

    def lifted_shadow(self, height: int) -> Surface:
        """The deep shadow under dragged cards that are `height` tall together.

        It reaches two margins beyond the cards on every side.
        """
        if not self._shadow or self._shadow[0] != height:
            size = self.width, height
            self._shadow = height, svg.shadow(size, self.radius, blur=2 * self.margin, alpha=110)
        return self._shadow[1]

    def ink(self, suit: str) -> str:
        """The colour in which this suit is printed."""
        return suit_ink(suit, self.deck.theme, self.deck.four_colour)

    @property
    def _full_size(self) -> Size:
        """The size of a picture: the card and its margins."""
        return self.width + 2 * self.margin, self.height + 2 * self.margin

    def _cached(self, key: Hashable, draw: Callable[[], Surface]) -> Surface:
        """The picture for this key: from the cache, else scaled from `scaled_from`, else drawn."""
        picture = self._pictures.get(key)
        if picture is None:
            sharp = self.scaled_from._pictures.get(key) if self.scaled_from else None
            picture = pygame.transform.scale(sharp, self._full_size) if sharp else draw()
            self._pictures[key] = picture
        return picture

    def _with_margin(self, picture: Surface) -> Surface:
        frame = svg.blank(self._full_size)
        frame.blit(picture, picture.get_rect(center=frame.get_rect().center))
        return frame

    def _blank_card(self) -> tuple[Surface, Surface]:
        """A new picture of a blank card, and its subsurface that is the card itself."""
        theme, size = self.deck.theme, (self.width, self.height)

        def draw() -> Surface:
            picture = svg.blank(self._full_size)
            blur = max(2, self.margin * 3 // 4)
            corner = self.margin - blur
            shadow = svg.shadow(size, self.radius, blur, alpha=84)
            picture.blit(shadow, (corner, 2 * corner))  # A little lower than the card.
            edge_width = max(1, self.width // 130)
            paper = svg.rounded(size, self.radius, theme.paper, theme.card_edge, edge_width)
            picture.blit(paper, (self.margin, self.margin))
            return picture

        picture = self._cached("paper", draw).copy()
        return picture, picture.subsurface((self.margin, self.margin), size)

    def _pip(self, suit: str, share: float, upside_down: bool = False) -> Surface:
        """A suit symbol whose side is `share` of the card's width."""
        side = max(4, round(self.width * share))
        key = ("pip", suit, side, upside_down)
        if key not in self._pictures:
            pip = svg.asset(f"suits/{suit}", (side, side), {svg.PLACEHOLDER_COLOUR: self.ink(suit)})
            self._pictures[key] = pygame.transform.flip(pip, False, upside_down)
        return self._pictures[key]

    def _draw_index(self, paper: Surface, card: Card, strip: int) -> None:
        """Draws the rank and suit wholly inside the top `strip` pixels, the Q's tail too."""
        capital_height = min(strip * 0.66, strip - 4.5)
        top = max(2, round(strip * 0.15))
        left = max(3, round(self.width * 0.065))
        rank, rise = _rank_picture(
            PRINTED_RANKS[card.rank - 1], self.ink(card.suit), capital_height
        )
        paper.blit(rank, (left, top - rise))
        sign = self._pip(card.suit, (capital_height + 1) / self.width)
        paper.blit(sign, (left + rank.width + max(1, round(strip * 0.1)), top))

    def _draw_face(self, card: Card) -> Surface:
        picture, paper = self._blank_card()
        width = self.width
        is_large_print = has_large_print(width, self.deck.large_print)
        strip = strip_height(width, is_large_print)
        self._draw_index(paper, card, strip)
        # The y on which the design is centred: just above the middle of what lies below the strip.
        middle = (self.height + strip - 0.04 * width) / 2
        if card.rank >= JACK:
            self._draw_court(paper, card, strip)
        elif card.face == (ACE, "S"):  # The ace of spades has an ornament of its own.
            side = round(min(width * 0.92, self.height - strip - width * 0.06))
            colours = {
                svg.PLACEHOLDER_COLOUR: self.ink("S"),
                _PAPER_PLACEHOLDER_COLOUR: self.deck.theme.paper,
            }
            ace = svg.asset("courts/AS", (side, side), colours)
            paper.blit(ace, ace.get_rect(center=(width / 2, middle)))
        elif is_large_print or card.rank == ACE:
            pip = self._pip(card.suit, _LONE_PIP_SIZE)
            paper.blit(pip, pip.get_rect(center=(width / 2, middle)))
        else:
            share = _PIP_SIZE_BY_RANK.get(card.rank, _USUAL_PIP_SIZE)
            for across, down in _PIP_POSITIONS[card.rank]:
                pip = self._pip(card.suit, share, upside_down=down > 0.5)
                x = width * (0.5 + _PIP_COLUMN_OFFSET * across)
                y = middle + width * _PIP_FIELD_HEIGHT * (down - 0.5)
                paper.blit(pip, pip.get_rect(center=(x, y)))
        return picture

    def _draw_shrunken(self, card: Card, strip: int) -> Surface:
        """A face with a smaller index. The part below the usual strip is copied as it is."""
        picture, paper = self._blank_card()
        below = strip_height(self.width, self.deck.large_print) + self.margin
        picture.blit(self.face(card), (0, below), (0, below, *picture.size), pygame.BLEND_RGB_MIN)
        self._draw_index(paper, card, strip)
        return picture

    def _draw_court(self, paper: Surface, card: Card, strip: int) -> None:
        """Draws the figure as large as fits between the strip and the card's bottom."""
        top = strip + round(self.width * 0.03)
        height = self.height - top - round(self.width * 0.06)
        size = round(height * _COURT_FILE_WIDTH / _COURT_FILE_HEIGHT), height
        court = svg.asset(f"courts/{card}", size, {svg.PLACEHOLDER_COLOUR: self.ink(card.suit)})
        paper.blit(court, ((self.width - size[0]) // 2, top))

    def _draw_back(self) -> Surface:
        picture, paper = self._blank_card()
        colours = {_BACK_PLACEHOLDER_COLOUR: self.deck.theme.back}
        paper.blit(svg.asset(f"backs/{self.deck.back}", paper.size, colours))
        return picture

    def _draw_slot(self, sign: str) -> Surface:
        alpha = self.deck.theme.slot_alpha
        side = round(self.width * 0.46)  # Of the sign in the middle.
        line = max(1.5, self.width * 0.018)
        size = self.width, self.height
        slot = svg.rounded(size, self.radius, "#ffffff0e", f"#ffffff{alpha:02x}", line)
        if sign:
            if sign in PRINTED_RANKS:
                emblem, _ = _rank_picture(sign, "#ffffff", side * 0.8)
            else:
                folder = "suits" if sign in SUITS else "icons"
                emblem = svg.asset(
                    f"{folder}/{sign}", (side, side), {svg.PLACEHOLDER_COLOUR: "#ffffff"}
                )
            # The redeal icon is bright, because it invites a click.
            emblem.set_alpha(220 if sign == "restart" else alpha)
            slot.blit(emblem, emblem.get_rect(center=slot.get_rect().center))
        return self._with_margin(slot)


@lru_cache(maxsize=3)
def small_art(width: int, deck: DeckStyle) -> CardArt:
    """Shared, cached art for the cards that illustrate a dialog or a panel."""
    return CardArt(width, deck)
