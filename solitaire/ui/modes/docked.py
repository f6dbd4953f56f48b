"""What the modes with a panel share: the panel's frame, its voice and the look at the waste."""

from collections.abc import Callable
from typing import NamedTuple

from solitaire.engine.variants import Variant
from solitaire.play.events import Events, Said
from solitaire.play.session import Session
from solitaire.ui.commands import Commands
from solitaire.ui.dialogs.base import Dialogs, title_row
from solitaire.ui.geometry import Box
from solitaire.ui.modes.base import Mode
from solitaire.ui.panels.look_through import waste_lists
from solitaire.ui.table.spots import Highlight
from solitaire.ui.widgets.card_text import CardText
from solitaire.ui.widgets.containers import Row, Scrolled
from solitaire.ui.widgets.controls import Button
from solitaire.ui.widgets.labels import Text
from solitaire.ui.widgets.node import Action, Node, Role
from solitaire.ui.widgets.paint import Paint
from solitaire.ui.widgets.sheet import Sheet
from solitaire.ui.widgets.tree import Focus
from solitaire.words.language import as_sentences
from solitaire.words.sentence import cards_in

MIN_TALL_DOCK_HEIGHT = (
    330  # In units. In a lower panel the buttons keep to the foot, and the rest scrolls.
)
_TEXT_SIZE_CHANGES = (2, 0, -2)  # What may be added to the size of the remarks' type.


class Navigation(NamedTuple):
    """Where a mode can lead."""

    back: Action  # To the mode, and the dialog, that it was opened from.
    to_game: Action
    open_lesson: Callable[[Variant, str], object]  # To the lesson on that subject.
    dialogs: Dialogs

    @property
    def focus(self) -> Focus:
        return self.dialogs.focus


def button_row(buttons: list[Button], across: float = 0) -> Node:
    for button in buttons:
        button.size, button.padding = 13, 8
    return Row(*buttons, gap=5, across=across)


def _spoken_text(remarks: Node) -> str:
    """An item's own label says all that is in it."""
    if remarks.label:
        return as_sentences([remarks.label])
    return as_sentences(map(_spoken_text, remarks.children))


class DockedMode(Mode):
    has_panel = True
    fills_dock = True  # Or else the panel is only as tall as what it holds.

    def __init__(self, session: Session, commands: Commands, close: Action) -> None:
        """`close` returns to whatever the mode was opened from."""
        self.events, self.commands = Events(), commands
        self._session, self._close = session, close
        self._scrolled, self._last_announced, self._is_waste_listed = Scrolled(), "", False
        self._has_announced_opening = False
        commands.bind("look", self._toggle_waste_list)

    def _toggle_waste_list(self) -> None:
        self._is_waste_listed = not self._is_waste_listed

    def escape(self) -> None:
        """Esc closes the innermost thing that is open."""
        if self._is_waste_listed:
            self._is_waste_listed = False
        else:
            self._close_innermost()

    def _close_innermost(self) -> None:
        raise NotImplementedError

    def _announce(self, remarks: Node, opening: Node | None = None) -> None:
        """The `opening` is said only once."""
        spoken = _spoken_text(remarks)
        if spoken != self._last_announced:
            first = _spoken_text(opening) if opening and not self._has_announced_opening else ""
            self._last_announced, self._has_announced_opening = (
                spoken,
                self._has_announced_opening or bool(first),
            )
            self.events.tell(Said(f"{first} {spoken}".strip(), spoken_only=True))

    def _highlights_for(
        self, remarks: Node, chief: tuple[Highlight, ...] = ()
    ) -> tuple[Highlight, ...]:
        """Marks for the cards that the remarks name. The `chief` ones keep their own colour."""
        named = cards_in(*(node.label for node in remarks.walk()))
        return (*map(Highlight, named), *chief)

    def _waste_list(self) -> Node | None:
        if not self._is_waste_listed:
            return None
        return waste_lists(self.position, [each.card for each in self.highlights()])

    def _title_row(self, title: str | Node) -> Node:
        return title_row(
            Text(title, 17, bold=True) if isinstance(title, str) else title, self._close
        )

    def _fitted_sheet(
        self, paint: Paint, dock: Box, name: str, title: str, body: Node, foot: Node | None
    ) -> Node:
        """The remarks in its body are as large as it can hold without scrolling."""
        area = dock.grown(-paint.px(5))
        sheet = Sheet(body, self._scrolled, foot=foot, margin=8)
        sheet.named(f"dialog/{name}", Role.DIALOG, title)
        texts = [n for n in body.walk() if isinstance(n, Text) and n.id.startswith("remark/")]
        sizes = [text.size for text in texts]
        for growth in _TEXT_SIZE_CHANGES:
            for text, size in zip(texts, sizes, strict=True):
                text.size = size + growth
                if isinstance(text, CardText) and text.id == "remark/text":
                    text.by_sentence = growth > 0
            sheet.fit(paint, area.w, area.h, self.fills_dock)
            if not sheet.scrolls:
                break
        sheet.place(area, down=0)
        return sheet
