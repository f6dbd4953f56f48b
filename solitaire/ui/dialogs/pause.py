"""Pause: the cards are put away and the clock stands."""

from solitaire.ui.dialogs.base import Dialog
from solitaire.ui.platform.keys import Key
from solitaire.ui.widgets.controls import Button
from solitaire.ui.widgets.labels import note
from solitaire.ui.widgets.node import Node
from solitaire.ui.widgets.paint import Paint
from solitaire.words.language import _


class PauseDialog(Dialog):
    id = "pause"
    width = 320
    hides_cards = True

    def title(self) -> str:
        return _("Paused")

    def body(self, paint: Paint) -> Node:
        return note(_("Press P or Esc to play on."))

    def buttons(self) -> list[Button]:
        return [Button("resume", _("Play on"), self.close)]

    def click_outside(self) -> None:
        """A stray click must not end the pause."""

    def key(self, key: Key) -> bool:
        resumes = key.chord in ("p", "pause") and not key.repeated
        if resumes:
            self.close()
        return resumes
