"""The end of Show why: where one card ends up after each of two moves, side by side."""

from solitaire.coach.answers import StoryStep
from solitaire.ui.geometry import Box
from solitaire.ui.table.card_art import Deck, small_art
from solitaire.ui.widgets.card_text import CardText
from solitaire.ui.widgets.containers import Column, Grid, Padded
from solitaire.ui.widgets.labels import Picture, Text
from solitaire.ui.widgets.node import Node, Role
from solitaire.ui.widgets.paint import Canvas
from solitaire.words.language import _, as_sentences
from solitaire.words.story import caption

_CARD_WIDTH, _FAN_STEP = 50, 20  # In units.


def _pile_picture(step: StoryStep, ink: str, deck: Deck) -> Picture:
    """The card, marked, with the one beneath it and the topmost of any that cover it."""
    heap = step.heap
    depth = heap.index(step.card)
    cards = (*heap[max(0, depth - 1) : depth + 1], *heap[depth + 1 :][-1:])

    def draw(canvas: Canvas, box: Box) -> None:
        art, fan = small_art(canvas.paint.px(_CARD_WIDTH), deck), canvas.paint.px(_FAN_STEP)
        for number, card in enumerate(cards):
            corner = box.centre[0] - art.width // 2 - art.margin, box.y + number * fan
            canvas.put(art.face(card) if card else art.back(), corner)
            if card == step.card:
                canvas.put(art.mark(ink, shown=0 if card is cards[-1] else fan), corner)

    return Picture(_CARD_WIDTH, 1.5 * _CARD_WIDTH + 2 * _FAN_STEP, draw)


def _outcome(step: StoryStep, title: str, result: str, ink: str, deck: Deck) -> Node:
    text = caption(step)
    column = Column(
        Text(title, 13, "muted", align=0.5),
        Text(result, 15, ink, bold=True, align=0.5),
        _pile_picture(step, ink, deck),
        CardText(text, 13),
        gap=3,
    )
    spoken = as_sentences((title, result, text))
    return Padded(column.named(f"outcome/{ink}", Role.ITEM, spoken), 6, 6, tile=True)


def outcomes(stuck: StoryStep, freed: StoryStep, deck: Deck) -> Node:
    return Grid(
        _outcome(stuck, _("The worse move"), _("Lost"), "bad", deck),
        _outcome(freed, _("The better plan"), _("Game won"), "good", deck),
        columns=2,
        gap=6,
    )
