"""The dialog at the very first start: a picture and a line about each variant, to click on."""

from functools import partial

from solitaire.engine.deal import deal
from solitaire.engine.problems import N_
from solitaire.engine.variants import VARIANTS, Variant
from solitaire.ui.dialogs.base import Dialog
from solitaire.ui.geometry import Box
from solitaire.ui.table.card_art import deck_style_of, small_art
from solitaire.ui.widgets.containers import Column, Grid, Padded
from solitaire.ui.widgets.controls import Button, clickable
from solitaire.ui.widgets.labels import Picture, Text
from solitaire.ui.widgets.node import Node
from solitaire.ui.widgets.paint import Canvas, Paint
from solitaire.words.manual import variant_summary

_PICTURED_SEED = 3  # The number of the deal that the pictures show.
_MAX_PICTURED_CARDS = 4  # Of each pile.
# Sizes in design units, which `Paint.px` turns into pixels.
_CARD_WIDTH = 46
_STEP_DOWN = 18  # From one card of a pile to the next.


class WelcomeDialog(Dialog):
    id, title = "welcome", N_("Choose a game")
    width = 640

    def buttons(self) -> list[Button]:
        return []

    def body(self, paint: Paint) -> Node:
        return Grid(*map(self._tile, VARIANTS.values()), columns=2, min_cell_width=200, gap=14)

    def _tile(self, variant: Variant) -> Node:
        picture = Picture(100, 140, partial(self._draw_piles, variant))
        name = Text(variant.title, 20, "accent", bold=True, align=0.5)
        tile = Padded(
            Column(picture, name, Text(variant_summary(variant), align=0.5)), 12, 12, tile=True
        )
        tile.hint = variant_summary(variant)
        return clickable(tile, f"deal/{variant.key}", variant.title, partial(self._deal, variant))

    def _draw_piles(self, variant: Variant, canvas: Canvas, box: Box) -> None:
        """Draws a sample deal of `variant`: as many of its first piles as fit in `box`."""
        px = canvas.paint.px
        position = deal(variant, _PICTURED_SEED)
        art = small_art(px(_CARD_WIDTH), deck_style_of(self.session.settings))
        canvas.box(box, canvas.theme.cloth, radius=8)
        pile_spacing = px(_CARD_WIDTH + 6)
        piles = position.tableau[: max(1, (box.w - px(8)) // pile_spacing)]
        for place, pile in enumerate(piles):
            x, y = box.centre[0] + pile_spacing * (2 * place - len(piles)) // 2, box.y + px(8)
            for depth, card in enumerate(pile[:_MAX_PICTURED_CARDS]):
                is_face_down = depth < position.face_down[place]
                canvas.put(art.back() if is_face_down else art.face(card), (x, y))
                y += px(_STEP_DOWN)

    def _deal(self, variant: Variant) -> None:
        """Starts `variant`, unless it is the one already dealt behind the dialog."""
        self.close()
        if variant != self.session.game.variant:
            self.session.switch_to(variant)
