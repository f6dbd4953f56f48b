"""What the modes with a panel share: the panel's frame, its voice and the look at the waste."""

from collections.abc import Callable
from typing import NamedTuple

from solitaire.engine.variants import Variant
from solitaire.play.events import Events, Said
from solitaire.play.session import Session
from solitaire.ui.commands import Commands
from solitaire.ui.dialogs.base import title_row
from solitaire.ui.geometry import Box
from solitaire.ui.modes.base import Mode
from solitaire.ui.panels.look_through import waste_lists
from solitaire.ui.table.card_art import deck_of
from solitaire.ui.widgets.containers import Row, Scrolled
from solitaire.ui.widgets.controls import Button
from solitaire.ui.widgets.node import Action, Node, Role
from solitaire.ui.widgets.paint import Paint
from solitaire.ui.widgets.sheet import Sheet
from solitaire.ui.widgets.tree import Focus
from solitaire.words.language import as_sentences

TALL = 330  # In units. In a lower panel the buttons keep to the foot, and the rest scrolls.


class Ways(NamedTuple):
    """Where a mode can lead."""

    back: Action  # To the mode, and the dialog, that it was opened from.
    to_table: Action
    learn: Callable[[Variant, str], object]  # To the lesson on that subject.
    focus: Focus


def button_row(buttons: list[Button]) -> Node:
    for button in buttons:
        button.size, button.padding = 13, 8
    return Row(*buttons, gap=5)


class Docked(Mode):
    has_panel = True
    fills_dock = True  # Or else the panel is only as tall as what it holds.

    def __init__(self, session: Session, commands: Commands, close: Action) -> None:
        """`close` returns to whatever the mode was opened from."""
        self.events, self.commands = Events(), commands
        self._session, self._close = session, close
        self._scrolled, self._spoken, self._looking = Scrolled(), "", False
        commands.bind("look", self._toggle_looking)

    def _toggle_looking(self) -> None:
        self._looking = not self._looking

    def _speak(self, remarks: Node) -> None:
        spoken = as_sentences(node.label for node in remarks.walk())
        if spoken != self._spoken:
            self._spoken = spoken
            self.events.tell(Said(spoken, spoken_only=True))

    def _waste(self) -> Node | None:
        deck = deck_of(self._session.settings)
        return waste_lists(self.position, deck) if self._looking else None

    def _head(self, title: str) -> Node:
        return title_row(title, 17, self._close)

    def _sheet(
        self, paint: Paint, dock: Box, name: str, title: str, body: Node, foot: Node | None
    ) -> Node:
        area = dock.grown(-paint.px(5))
        sheet = Sheet(body, self._scrolled, foot=foot, margin=8)
        sheet.named(f"dialog/{name}", Role.DIALOG, title).fit(
            paint, area.w, area.h, self.fills_dock
        )
        sheet.place(area, down=0)
        return sheet
