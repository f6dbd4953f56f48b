"""The Rules dialog: a variant's rules, as short paragraphs with small pictures of cards."""

from collections.abc import Sequence

from solitaire.engine.cards import Card
from solitaire.engine.problems import N_
from solitaire.ui.dialogs.base import Dialog
from solitaire.ui.geometry import Box
from solitaire.ui.table.card_art import DeckStyle, deck_style_of, small_art
from solitaire.ui.widgets.containers import Column, Grid, Padded, Row
from solitaire.ui.widgets.labels import Picture, Text, heading
from solitaire.ui.widgets.node import Node
from solitaire.ui.widgets.paint import Canvas, Paint
from solitaire.words import manual

# Sizes in design units, which `Paint.px` turns into pixels.
_CARD_WIDTH = 50
_CARD_HEIGHT = 70
_STEP_ACROSS = 27  # From one card to the next, in a sideways fan.
_STEP_DOWN = 20  # From one card to the next, in a pile.


def _illustration(deck: DeckStyle, cards: Sequence[Card | None], sideways: bool) -> Picture:
    """Builds a picture of `cards`, fanned to the right if `sideways`, or else down like a pile.

    None in `cards` is drawn as a card's back if `sideways`, or else as an empty place. `deck` is
    the card design that the player has chosen.
    """
    across, down = (_STEP_ACROSS, 0) if sideways else (0, _STEP_DOWN)

    def draw(canvas: Canvas, box: Box) -> None:
        px = canvas.paint.px
        art = small_art(px(_CARD_WIDTH), deck)
        for step, card in enumerate(cards):
            from_middle = step - (len(cards) - 1) / 2
            place = box.moved(px(across * from_middle), px(down * from_middle))
            if card:
                canvas.centre(art.face(card), place)
            else:
                canvas.centre(art.back() if sideways else art.slot(), place)

    height = _CARD_HEIGHT + down * (len(cards) - 1) + 4
    return Picture(_CARD_WIDTH + 2 * _STEP_ACROSS, height, draw)


class RulesDialog(Dialog):
    id, title = "rules", N_("Rules")
    width = 770
    fixed_height = 530

    def body(self, paint: Paint) -> Node:
        tiles = map(self._tile, manual.rule_paragraphs(self.variant))
        return Column(self.game_choice(), Grid(*tiles, columns=2, min_cell_width=300))

    def _tile(self, paragraph: manual.RuleParagraph) -> Node:
        deck = deck_style_of(self.session.settings)
        picture = _illustration(deck, paragraph.cards, paragraph.sideways)
        words = Column(heading(paragraph.title), Text(paragraph.text, 13), gap=2).growing(130)
        return Padded(Row(picture if paragraph.cards else None, words, align_y=0), 10, 8, tile=True)
