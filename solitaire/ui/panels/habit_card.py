"""Shows a *habit*, a rule of thumb for good play, as a small diagram beside its sentence.

A diagram is a row of *heaps* (a few cards of a pile, the stock, the waste or a foundation). Between
two heaps is a *link*: an arrow for a move to make or to avoid. `deck` is the player's card design.
"""

from solitaire.coach.answers import Habit
from solitaire.ui.geometry import Box
from solitaire.ui.table.card_art import DeckStyle, small_art
from solitaire.ui.widgets.card_text import draw_small_card
from solitaire.ui.widgets.containers import Column, Padded, Row
from solitaire.ui.widgets.labels import Picture, Text, heading
from solitaire.ui.widgets.node import Node
from solitaire.ui.widgets.paint import Canvas
from solitaire.words.habits import (
    HABIT_SKETCHES,
    SketchArrow,
    SketchPile,
    habit_name,
    habit_sentence,
)
from solitaire.words.language import _

# Sizes in design units, which `Paint.px` turns into pixels.
_CARD_WIDTH, _CARD_HEIGHT = 32, 44
_LINK_WIDTH = 19
_PICTURE_WIDTH = 3 * _CARD_WIDTH + 2 * _LINK_WIDTH + 4  # Room for three heaps.
_PICTURE_HEIGHT = 58
_FAN_STEP = 14  # How much lower each card of a heap lies than the one beneath it.
_CAPTION_SIZE = 9


def _draw_heap(canvas: Canvas, deck: DeckStyle, heap: SketchPile, box: Box) -> None:
    """Draws a heap with its first card in `box`, and any caption below.

    A face shows only its rank and suit, since a full face could not be read at this size.
    """
    px, theme = canvas.paint.px, canvas.theme
    if not heap.cards:
        canvas.box(box, theme.bar, theme.muted, 4)
    for number, card in enumerate(heap.cards):
        place = box.moved(0, px(_FAN_STEP) * number)
        if card is None:  # A face-down card.
            canvas.centre(small_art(box.w, deck).back(), place)
            continue
        canvas.box(place, theme.paper, theme.bar, 4)
        draw_small_card(canvas, card, Box(place.x + 1, place.y + 1, place.w - 2, px(_FAN_STEP + 2)))
        if number == len(heap.cards) - 1:
            suit = canvas.paint.icon(card.suit, px(18), canvas.paint.ink_of(card.suit), "suits")
            canvas.centre(suit, place.moved(0, px(7)))
    if heap.caption:
        caption = canvas.paint.text_line(_(heap.caption), px(_CAPTION_SIZE), theme.muted)
        canvas.centre(caption, Box(box.x, box.bottom, box.w, px(_PICTURE_HEIGHT - _CARD_HEIGHT)))


def _draw_link(canvas: Canvas, link: SketchArrow, box: Box) -> None:
    """Draws a green or red arrow, under a tick or a cross so that colour is not the only sign.

    Where the habit is about the order of two moves, the move's number replaces the tick.
    """
    px = canvas.paint.px
    ink = canvas.theme.good if link.is_good else canvas.theme.bad
    arrow = canvas.paint.icon("arrow_left" if link.points_left else "arrow_right", px(17), ink)
    canvas.centre(arrow, box.moved(0, px(6)))
    sign = canvas.paint.icon("check" if link.is_good else "close", px(13), ink)
    if link.order:
        sign = canvas.paint.text_line(str(link.order), px(13), ink, True)
    canvas.centre(sign, box.moved(0, -px(8)))


def habit_picture(habit: Habit, deck: DeckStyle) -> Picture:
    """Builds the diagram. A screen reader skips it, since the sentence beside it says the same."""
    heaps, links = HABIT_SKETCHES[habit]

    def draw(canvas: Canvas, box: Box) -> None:
        card, link, height = map(canvas.paint.px, (_CARD_WIDTH, _LINK_WIDTH, _CARD_HEIGHT))
        left = box.centre[0] - (card * len(heaps) + link * len(links)) // 2
        for number, heap in enumerate(heaps):
            place = Box(left + number * (card + link), box.y, card, height)
            _draw_heap(canvas, deck, heap, place)
            if number < len(links):
                _draw_link(canvas, links[number], Box(place.right, place.y, link, height))

    return Picture(_PICTURE_WIDTH, _PICTURE_HEIGHT, draw)


def habit_card(habit: Habit, deck: DeckStyle) -> Node:
    """Builds a tile with the habit's name, sentence and diagram."""
    name = heading(habit_name(habit), "habit/name")
    words = Column(name, Text(habit_sentence(habit), 13, id="habit/sentence"), gap=1)
    return Padded(Row(words.growing(140), habit_picture(habit, deck), gap=6), 8, 6, tile=True)
