"""The rules of each game."""

from collections.abc import Sequence

from solitaire.engine.cards import Card
from solitaire.engine.problems import N_
from solitaire.ui.dialogs.base import Dialog
from solitaire.ui.geometry import Box
from solitaire.ui.table.card_art import Deck, deck_of, small_art
from solitaire.ui.widgets.containers import Column, Grid, Padded, Row
from solitaire.ui.widgets.labels import Picture, Text, heading
from solitaire.ui.widgets.node import Node
from solitaire.ui.widgets.paint import Canvas, Paint
from solitaire.words import manual

_CARD_WIDTH, _STEP_ACROSS, _STEP_DOWN = 50, 27, 20


def _illustration(deck: Deck, cards: Sequence[Card | None], sideways: bool) -> Picture:
    """None is a card's back if `sideways`, or else an empty place."""
    across, down = (_STEP_ACROSS, 0) if sideways else (0, _STEP_DOWN)

    def draw(canvas: Canvas, box: Box) -> None:
        px, steps = canvas.paint.px, len(cards) - 1
        art = small_art(px(_CARD_WIDTH), deck)
        for step, card in enumerate(cards):
            place = box.moved(px(across * (step - steps / 2)), px(down * (step - steps / 2)))
            canvas.centre(art.face(card) if card else art.back() if sideways else art.slot(), place)

    return Picture(
        _CARD_WIDTH + 2 * _STEP_ACROSS, _CARD_WIDTH * 1.4 + down * (len(cards) - 1) + 4, draw
    )


class RulesDialog(Dialog):
    id, title = "rules", N_("Rules")
    width, min_height = 770, 530

    def body(self, paint: Paint) -> Node:
        tiles = map(self._tile, manual.rules(self.variant))
        return Column(self.game_choice(), Grid(*tiles, columns=2, least=300))

    def _tile(self, paragraph: manual.Paragraph) -> Node:
        deck = deck_of(self.session.settings)
        picture = _illustration(deck, paragraph.cards, paragraph.sideways)
        words = Column(heading(paragraph.title), Text(paragraph.text, 13), gap=2).growing(130)
        return Padded(Row(picture if paragraph.cards else None, words, down=0), 10, 8, tile=True)
