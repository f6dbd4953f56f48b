"""The base class of the two modes that have a panel beside the cards: reviewing and practising.

The *dock* is the part of the window that is kept for the panel, at the side or below the cards.
The *remarks* are the widgets in the panel that comment on the position. Sizes are in design units,
which `Paint.px` turns into pixels.
"""

from collections.abc import Callable
from typing import NamedTuple

from solitaire.engine.variants import Variant
from solitaire.play.events import Events, Said
from solitaire.play.session import Session
from solitaire.ui.commands import Commands
from solitaire.ui.dialogs.base import DialogHost, title_row
from solitaire.ui.geometry import Box
from solitaire.ui.modes.base import Mode
from solitaire.ui.panels.waste_viewer import waste_lists
from solitaire.ui.table.spots import Highlight
from solitaire.ui.widgets.card_text import CardText
from solitaire.ui.widgets.containers import Row, ScrollState
from solitaire.ui.widgets.controls import Button
from solitaire.ui.widgets.labels import Text
from solitaire.ui.widgets.node import Action, Node, Role
from solitaire.ui.widgets.paint import Paint
from solitaire.ui.widgets.sheet import Sheet
from solitaire.ui.widgets.tree import Focus
from solitaire.words.language import join_with_full_stops
from solitaire.words.sentence import cards_named_in

# In design units. A dock that is lower than this gets a more compact arrangement of its panel.
MIN_TALL_DOCK_HEIGHT = 330
# Added to the font size of the remarks, in this order, until the panel fits without scrolling.
_TEXT_SIZE_CHANGES = (2, 0, -2)


class Navigation(NamedTuple):
    """The ways out of a docked mode, supplied by the code that opens the mode."""

    back: Action  # Returns to the mode, and reopens the dialog, that the player came from.
    to_game: Action  # Returns to the player's own game, with no dialog.
    open_lesson: Callable[[Variant, str], object]  # Takes the variant and the lesson's subject.
    dialogs: DialogHost  # For a mode that has to ask the player something.

    @property
    def focus(self) -> Focus:
        """The window's keyboard focus."""
        return self.dialogs.focus


def button_row(buttons: list[Button], across: float = 0) -> Node:
    """Shrinks the buttons to suit a panel, and puts them in a row.

    `across` aligns the row: 0 is left and 1 is right.
    """
    for button in buttons:
        button.size = 13
        button.padding = 8
    return Row(*buttons, gap=5, align_x=across)


def _spoken_text(node: Node) -> str:
    """The labels in a widget, as sentences. A node's own label stands for all of its children."""
    if node.label:
        return join_with_full_stops([node.label])
    return join_with_full_stops(map(_spoken_text, node.children))


class DockedMode(Mode):
    """A mode with a panel, which this class frames, reads aloud and can list the waste in."""

    has_panel = True
    fills_dock = True  # If False, the panel is only as tall as its contents.

    def __init__(self, session: Session, commands: Commands, close: Action) -> None:
        """`close` leaves the mode, and returns to whatever it was opened from."""
        self.events = Events()
        self.commands = commands
        self._session = session
        self._close = close
        self._scrolled = ScrollState()  # The panel's scroll position, which outlives its widgets.
        self._is_waste_listed = False  # Whether the panel lists every card of the waste.
        self._last_announced = ""  # The remarks that a screen reader was last given.
        self._has_announced_opening = False
        commands.bind("look", self._toggle_waste_list)

    def _toggle_waste_list(self) -> None:
        self._is_waste_listed = not self._is_waste_listed

    def escape(self) -> None:
        """Handles Esc: closes the waste's list if it is open, and otherwise the innermost thing."""
        if self._is_waste_listed:
            self._is_waste_listed = False
        else:
            self._close_innermost()

    def _close_innermost(self) -> None:
        """Closes whatever the player has opened inside the mode, or else the mode itself."""
        raise NotImplementedError

    def _announce(self, remarks: Node, opening: Node | None = None) -> None:
        """Has a screen reader say the remarks, if they differ from the last ones.

        `opening` is said before them, but only once in the life of the mode.
        """
        text = _spoken_text(remarks)
        if text == self._last_announced:
            return
        self._last_announced = text
        opening_text = ""
        if opening and not self._has_announced_opening:
            opening_text = _spoken_text(opening)
            self._has_announced_opening = bool(opening_text)
        self.events.tell(Said(f"{opening_text} {text}".strip(), spoken_only=True))

    def _highlights_for(
        self, remarks: Node, extra: tuple[Highlight, ...] = ()
    ) -> tuple[Highlight, ...]:
        """Highlights for the cards that the remarks name, followed by `extra`.

        A card that is in both gets the colour that `extra` gives it.
        """
        named = cards_named_in(*(node.label for node in remarks.walk()))
        return (*map(Highlight, named), *extra)

    def _waste_list(self) -> Node | None:
        """The cards of the waste, and of the stock if its order is known. None while closed."""
        if not self._is_waste_listed:
            return None
        return waste_lists(self.position, [each.card for each in self.highlights()])

    def _title_row(self, title: str | Node) -> Node:
        """The panel's heading, with its Close button."""
        heading = Text(title, 17, bold=True) if isinstance(title, str) else title
        return title_row(heading, self._close)

    def _fitted_sheet(
        self, paint: Paint, dock: Box, name: str, title: str, body: Node, foot: Node | None
    ) -> Node:
        """Frames `body` and `foot` in the dock, with the remarks as large as fit without scrolling.

        `name` goes into the panel's widget id, and `title` is its label for a screen reader. The
        texts that may change size are those whose id starts with "remark/".
        """
        area = dock.grown(-paint.px(5))
        sheet = Sheet(body, self._scrolled, foot=foot, margin=8)
        sheet.named(f"dialog/{name}", Role.DIALOG, title)
        texts = [
            node for node in body.walk() if isinstance(node, Text) and node.id.startswith("remark/")
        ]
        normal_sizes = [text.size for text in texts]
        for change in _TEXT_SIZE_CHANGES:
            for text, normal_size in zip(texts, normal_sizes, strict=True):
                text.size = normal_size + change
                if isinstance(text, CardText) and text.id == "remark/text":
                    text.by_sentence = change > 0  # With room to spare, a sentence starts a line.
            sheet.fit(paint, area.w, area.h, self.fills_dock)
            if not sheet.needs_scrolling:
                break
        sheet.place(area, align_y=0)
        return sheet
