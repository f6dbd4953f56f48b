"""A text widget that draws each playing card that its text names as a small card.

The text is a `Sentence`: a string of words, which a screen reader gets, with a second form,
`with_placeholders`, in which the character `CARD_PLACEHOLDER` stands for each card. `pixels` is
always a font size in pixels.
"""

from collections.abc import Iterator
from functools import lru_cache

from solitaire.engine.cards import PRINTED_RANKS, Card
from solitaire.ui.geometry import Box
from solitaire.ui.widgets import fonts
from solitaire.ui.widgets.labels import Text
from solitaire.ui.widgets.paint import Canvas, Paint
from solitaire.words.sentence import CARD_PLACEHOLDER, Sentence

# An em is the font size.
_CARD_WIDTH_EMS = 2.05
_CARD_HEIGHT_EMS = 1.3
_LINE_HEIGHT_EMS = 1.48

# The sizes of a small card's rank and suit, as shares of its height.
_RANK_SHARE = 0.72
_SUIT_SHARE = 0.56


def draw_small_card(canvas: Canvas, card: Card, box: Box) -> None:
    """Fills the box with a plain card that shows only its rank and suit, one pixel apart."""
    paint = canvas.paint
    ink = paint.ink_of(card.suit)
    canvas.box(box, canvas.theme.paper, radius=4)
    rank = paint.text_line(PRINTED_RANKS[card.rank - 1], round(box.h * _RANK_SHARE), ink, bold=True)
    suit = paint.icon(card.suit, round(box.h * _SUIT_SHARE), ink, "suits")
    left = box.x + (box.w - rank.width - suit.width - 1) // 2
    canvas.centre(rank, Box(left, box.y, rank.width, box.h))
    canvas.centre(suit, Box(left + rank.width + 1, box.y, suit.width, box.h))


def _line_width(line: str, pixels: int, bold: bool) -> int:
    """The width in pixels of a line of words and small cards."""
    words = sum(fonts.text_width(run, pixels, bold) for run in line.split(CARD_PLACEHOLDER))
    return words + line.count(CARD_PLACEHOLDER) * round(pixels * _CARD_WIDTH_EMS)


@lru_cache(maxsize=128)
def _wrapped(text: str, pixels: int, bold: bool, width: int, by_sentence: bool) -> tuple[str, ...]:
    """The text in lines of at most `width` pixels. With `by_sentence`, a full stop ends a line.

    A word that holds a card is never split, even if it is too wide.
    """
    lines: list[str] = []
    # A no-break space ties a card that ends a sentence to the word before it, so that the card
    # never stands alone on a line.
    for word in text.replace(f" {CARD_PLACEHOLDER}.", f"\xa0{CARD_PLACEHOLDER}.").split(" "):
        may_continue_line = lines and not (by_sentence and lines[-1].endswith("."))
        if may_continue_line and _line_width(f"{lines[-1]} {word}", pixels, bold) <= width:
            lines[-1] += f" {word}"
        elif CARD_PLACEHOLDER in word:
            lines.append(word)
        else:
            lines += fonts.wrapped(word, pixels, bold, width)  # Splits a word that is too wide.
    return tuple(lines)


class CardText(Text):
    """Text with small cards in it. A label that is no `Sentence`, or names no card, is plain."""

    by_sentence = False  # Whether each sentence starts a new line, in a text that names cards.

    @property
    def sentence(self) -> Sentence:
        return Sentence.of(self.label)

    def natural_width(self, paint: Paint) -> int:
        return _line_width(self.sentence.with_placeholders, paint.px(self.size), self.bold)

    def height(self, paint: Paint, width: int) -> int:
        if not self.sentence.cards:
            return super().height(paint, width)
        pixels = paint.px(self.size)
        lines = _wrapped(
            self.sentence.with_placeholders, pixels, self.bold, width, self.by_sentence
        )
        return round(pixels * _LINE_HEIGHT_EMS) * len(lines)

    def draw(self, canvas: Canvas) -> None:
        if not self.sentence.cards:
            super().draw(canvas)
            return
        pixels = canvas.paint.px(self.size)
        cards = iter(self.sentence.cards)
        row = self.box._replace(h=round(pixels * _LINE_HEIGHT_EMS))
        for line in _wrapped(
            self.sentence.with_placeholders, pixels, self.bold, self.box.w, self.by_sentence
        ):
            self._draw_line(canvas, line, row, cards)
            row = row.moved(0, row.h)

    def _draw_line(self, canvas: Canvas, line: str, row: Box, cards: Iterator[Card]) -> None:
        """Draws one line in `row`, taking the next of `cards` for each `CARD_PLACEHOLDER`."""
        pixels = canvas.paint.px(self.size)
        colour = getattr(canvas.theme, self.ink)
        x = row.x
        width, height = round(pixels * _CARD_WIDTH_EMS), round(pixels * _CARD_HEIGHT_EMS)
        for number, run in enumerate(line.split(CARD_PLACEHOLDER)):
            if number > 0:  # A card stands before each run of words but the first.
                top = row.y + (row.h - height) // 2
                draw_small_card(canvas, next(cards), Box(x, top, width, height))
                x += width
            if run:
                words = canvas.paint.text_line(run, pixels, colour, self.bold)
                canvas.put(words, (x, row.y + (row.h - words.height) // 2))
                x += fonts.text_width(run, pixels, self.bold)
