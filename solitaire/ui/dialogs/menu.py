"""Two views of the command table: the More menu and the list of shortcuts."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from solitaire.ui.dialogs.base import MARGIN, Dialog
from solitaire.ui.form import Control, Form

if TYPE_CHECKING:
    from solitaire.ui.commands import Command
    from solitaire.ui.shell import Shell

_GROUPS = (
    ("statistics", "review", "show"),
    ("collect", "finish"),
    ("switch", "take_back", "copy", "paste"),
    ("pause", "mute", "full_screen", "shortcuts"),
    ("quit",),
)
_CARD_KEYS = {
    "Move the cursor": "Arrows",
    "Go to a pile, or put cards on it": "1 to 9, 0",
    "Go to the waste": "W",
    "Pick up or put down": "Space",
    "Play to the best place": "Enter",
    "Send home": "F",
    "Let go, or dismiss a notice": "Esc",
    "Next button": "Tab",
}


class _CommandDialog(Dialog):
    def __init__(self, shell: "Shell", commands: Mapping[str, "Command"]) -> None:
        super().__init__(shell)
        self.commands = commands


class MenuDialog(_CommandDialog):
    def build(self, form: Form) -> None:
        theme, width, row = form.theme, 260, 30
        height = sum(row * len(group) + 11 for group in _GROUPS) + 1
        form.panel((form.width - width - 8, 44, width, height))
        y = 6
        for group in _GROUPS:
            if group is not _GROUPS[0]:
                form.box((12, y - 6, width - 24, 1), theme.line, radius=0)
            for name in group:
                command, area = self.commands[name], (6, y, width - 12, row)
                enabled = command.enabled(self.shell)
                if enabled:
                    if form.hovered(area):
                        form.box(area, theme.control_hover)
                    form.add(area, Control(name, form.pixels(area), partial(self._choose, name)))
                form.label(command.label, 16, y + row / 2, 14, "" if enabled else theme.disabled)
                form.label(command.shortcut, width - 16, y + row / 2, 13, theme.muted, across=1)
                y += row
            y += 11

    def _choose(self, name: str) -> None:
        self.close()
        self.shell.run(name)


class ShortcutsDialog(_CommandDialog):
    def build(self, form: Form) -> None:
        rows = [*_CARD_KEYS.items(), *((c.label, c.shortcut) for c in self.commands.values())]
        per_column, column = (len(rows) + 1) // 2, 300
        self.frame(form, "Keyboard shortcuts", 2 * column + 3 * MARGIN + 12, 84 + 26 * per_column)
        for number, (label, keys) in enumerate(rows):
            x = MARGIN + (column + MARGIN + 12) * (number // per_column)
            y = 76 + 26 * (number % per_column)
            form.label(label, x, y)
            width = form.paint.width(keys, 12, True) + 14
            form.box(
                (x + column - width, y - 10, width, 21), form.theme.control, form.theme.line, 4
            )
            form.label(keys, x + column - width / 2, y, 12, bold=True, across=0.5)
