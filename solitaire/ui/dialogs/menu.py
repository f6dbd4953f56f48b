"""Two dialogs that list commands: the toolbar's More menu, and the keyboard shortcuts.

Commands are known by their names, which are the keys of `COMMANDS`.
"""

from functools import partial

from solitaire.engine.problems import N_
from solitaire.ui.commands import COMMANDS, Commands
from solitaire.ui.dialogs.base import Dialog, DialogHost
from solitaire.ui.geometry import Box
from solitaire.ui.panels.toolbar import Toolbar
from solitaire.ui.platform.keys import chord_label
from solitaire.ui.widgets.containers import Column, Grid, Padded, Row
from solitaire.ui.widgets.controls import clickable, cost_tag
from solitaire.ui.widgets.labels import Text, note, separator
from solitaire.ui.widgets.node import Node, Role
from solitaire.ui.widgets.paint import Paint
from solitaire.ui.widgets.sheet import Sheet
from solitaire.ui.widgets.theme import TOOLBAR_HEIGHT
from solitaire.words.language import _

# The names of the menu's commands, from the top. A line is drawn between two groups.
_MENU_GROUPS = (
    ("settings", "practice"),
    ("restart", "take_back_deal", "collect", "review"),
    ("copy", "paste"),
    ("pause", "shortcuts"),
    ("quit",),
)
# The keys that act on the cards. These are not commands, so `COMMANDS` does not list them. The
# "cursor" is the keyboard's marker on the table, and "home" is the foundations.
_CARD_KEY_BY_LABEL = {
    N_("Move the cursor"): "← ↑ → ↓",
    N_("Go to a pile, or put cards on it"): "1–9, 0",
    N_("Go to the waste"): "w",
    N_("Pick up or put down"): "space",
    N_("Play to the best place"): "return",
    N_("Send home"): "f",
    N_("Let go, or close a notice"): "escape",
    N_("Next button"): "tab",
}


class MenuDialog(Dialog):
    """The More menu, which drops down at the right end of the toolbar."""

    id, title = "menu", N_("More")

    def __init__(self, host: DialogHost, commands: Commands) -> None:
        super().__init__(host)
        self._commands = commands

    def build(self, paint: Paint, window: Box) -> Sheet:
        """Builds the menu. The commands for which the toolbar has no room come first."""
        toolbar = Toolbar(self._commands, self.session, self.variant, paint, window.w)
        rows: list[Node] = []
        for group in (toolbar.overflow_commands, *_MENU_GROUPS):
            if rows:
                rows.append(separator())
            rows.extend(map(self._item, group))
        items = Column(*rows, gap=1)
        top = paint.px(TOOLBAR_HEIGHT)
        area = Box(0, top, window.w, window.h - top).grown(-paint.px(4))
        sheet = Sheet(items, self.scrolled, margin=4).named("dialog/menu", Role.MENU, _(self.title))
        sheet.fit(paint, min(area.w, items.natural_width(paint) + paint.px(40)), area.h)
        sheet.place(area, align_x=1, align_y=0)
        return sheet

    def _item(self, name: str) -> Node:
        """Builds a command's row: its label, any cost to the player, and its shortcut."""
        enabled = self._commands.action(name) is not None
        label = self._commands.label(name)
        text = Text(label, ink="text" if enabled else "disabled").growing(60)
        cost = self._commands.cost(name)
        signs = (cost_tag(cost), Text(cost.brief, 12, "muted")) if cost else ()
        row = Padded(Row(text, *signs, Text(COMMANDS[name].shortcut, 13, "accent")), 8, 5)
        row.hint = cost.text if cost else ""
        action = partial(self._choose, name) if enabled else None
        return clickable(row, f"menu/{name}", label, action, Role.MENU_ITEM)

    def _choose(self, name: str) -> None:
        self.close()
        self._commands.run(name)


class ShortcutsDialog(Dialog):
    """Lists the keys for moving cards, and then the shortcut of every command."""

    id, title = "shortcuts", N_("Keyboard shortcuts")
    width = 760

    def body(self, paint: Paint) -> Node:
        keys = {label: chord_label(chord) for label, chord in _CARD_KEY_BY_LABEL.items()}
        keys |= {command.label: command.shortcut for command in COMMANDS.values()}
        rows = [
            Row(Text(_(label), 13).growing(60), Text(chord, 13, "accent", bold=True)).named(
                f"shortcut/{number}", Role.ITEM, f"{_(label)}: {chord}"
            )
            for number, (label, chord) in enumerate(keys.items())
        ]
        half = (len(rows) + 1) // 2
        columns = Column(*rows[:half], gap=5), Column(*rows[half:], gap=5)
        about_costs = _(
            "Hint and Review count as help. Restart and Paste count an unfinished game as lost."
        )
        return Column(Grid(*columns, columns=2, min_cell_width=260, gap=32), note(about_costs))
