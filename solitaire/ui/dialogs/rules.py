"""The rules of each game, illustrated with the cards in use."""

from typing import TYPE_CHECKING

from solitaire.engine.variants import Variant
from solitaire.play.manual import Lesson, lessons, small_print
from solitaire.ui.art import CardArt
from solitaire.ui.dialogs.base import MARGIN, Dialog, variant_titles
from solitaire.ui.form import Form

if TYPE_CHECKING:
    from solitaire.ui.shell import Shell

_CARD_WIDTH = 52


class RulesDialog(Dialog):
    focus = "game"

    def __init__(self, shell: "Shell") -> None:
        super().__init__(shell)
        self.variant = self.session.game.variant
        self._art: CardArt | None = None

    def build(self, form: Form) -> None:
        width, column = 752, 344
        self.frame(form, "Rules", width, 548)
        titles = variant_titles()
        form.choice("game", (110, 16, 130 * len(titles), 34), titles, self.variant, self._pick)
        wanted = form.paint.px(_CARD_WIDTH), self.shell.table.art.deck
        if not self._art or (self._art.width, self._art.deck) != wanted:
            self._art = CardArt(*wanted)
        for number, lesson in enumerate(lessons(self.variant)):
            x, y = MARGIN + (column + 16) * (number % 2), 68 + 142 * (number // 2)
            self._lesson(form, self._art, lesson, x, y, column)
        x = MARGIN + column + 16
        form.label("Good to know", x + 12, 370, 15, form.theme.accent, True)
        form.paragraph(small_print(self.variant), x + 12, 384, column - 16, 13)
        form.buttons(width - MARGIN, 498, {"Play": self.close})

    def _lesson(
        self, form: Form, art: CardArt, lesson: Lesson, x: float, y: float, width: float
    ) -> None:
        form.box((x, y, width, 132), form.theme.bar + "90", form.theme.line, 8)
        across, down = (27, 0) if lesson.sideways else (0, 19)
        steps = len(lesson.cards) - 1
        left, top = x + 62 - across * steps / 2, y + 66 - down * steps / 2
        for step, card in enumerate(lesson.cards):
            picture = art.face(card) if card else art.back() if lesson.sideways else art.slot()
            form.put(picture, left + across * step, top + down * step, 0.5, 0.5)
        form.label(lesson.title, x + 124, y + 18, 15, form.theme.accent, True)
        form.paragraph(lesson.text, x + 124, y + 32, width - 134, 13)

    def _pick(self, variant: Variant) -> None:
        self.variant = variant
