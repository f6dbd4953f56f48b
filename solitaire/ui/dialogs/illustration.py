"""A few small cards as a picture in a dialog, drawn with the deck in use."""

from collections.abc import Sequence
from functools import lru_cache

from solitaire.engine.cards import Card
from solitaire.ui.geometry import Box
from solitaire.ui.table.card_art import CardArt, Deck
from solitaire.ui.widgets.canvas import Canvas
from solitaire.ui.widgets.labels import Picture

CARD_WIDTH, _ACROSS, _DOWN = 50, 27, 20


@lru_cache(maxsize=2)
def small_art(width: int, deck: Deck) -> CardArt:
    return CardArt(width, deck)


def illustration(
    deck: Deck, cards: Sequence[Card | None], sideways: bool, mark: str = ""
) -> Picture:
    """None is a card's back if `sideways`, or else an empty place. `mark` outlines the last."""
    across, down = (_ACROSS, 0) if sideways else (0, _DOWN)

    def draw(canvas: Canvas, box: Box) -> None:
        px, steps = canvas.paint.px, len(cards) - 1
        art = small_art(px(CARD_WIDTH), deck)
        for step, card in enumerate(cards):
            place = box.moved(px(across * (step - steps / 2)), px(down * (step - steps / 2)))
            canvas.centre(art.face(card) if card else art.back() if sideways else art.slot(), place)
            if mark and step == steps:
                canvas.centre(art.mark(mark), place)

    return Picture(CARD_WIDTH + 2 * _ACROSS, CARD_WIDTH * 1.4 + down * (len(cards) - 1) + 4, draw)
