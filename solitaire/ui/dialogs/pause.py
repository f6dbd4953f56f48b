"""Pause: the cards are put away and the clock stands."""

from solitaire.ui.dialogs.base import Dialog
from solitaire.ui.form import BUTTON_HEIGHT, Form
from solitaire.ui.keys import Key


class PauseDialog(Dialog):
    hides_cards = True

    def build(self, form: Form) -> None:
        form.veil()
        form.panel((form.width / 2 - 150, form.height / 2 - 80, 300, 160))
        form.label("Paused", 150, 42, 28, bold=True, across=0.5)
        form.label("Press P or Esc to play on.", 150, 78, 14, form.theme.muted, across=0.5)
        form.button("Resume", (90, 106, 120, BUTTON_HEIGHT), self.close, primary=True)

    def click_outside(self) -> None:
        """A stray click must not end the pause."""

    def key(self, key: Key, form: Form) -> None:
        if key.name in ("p", "pause") and not key.repeated:
            self.close()
        else:
            super().key(key, form)
