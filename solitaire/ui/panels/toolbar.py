"""The toolbar. With little room it drops its labels, and then buttons, which go to the menu."""

from solitaire.ui.commands import COMMANDS, Commands
from solitaire.ui.geometry import Box
from solitaire.ui.widgets.containers import Row
from solitaire.ui.widgets.controls import Button, Look
from solitaire.ui.widgets.labels import spacer
from solitaire.ui.widgets.node import Node, Role
from solitaire.ui.widgets.paint import Canvas, Paint
from solitaire.ui.widgets.theme import TOOLBAR_HEIGHT
from solitaire.words.language import _

# Each is a command, and an icon of that name.
_LEFT = ("new", "undo", "redo", "hint", "practice")
_RIGHT = ("calendar", "statistics", "rules", "settings", "menu")
_FIRST_TO_GO = ("rules", "statistics", "calendar", "settings", "redo", "practice", "new")
_EDGE, _LEAST_PADDING, _MOST_PADDING = 5, 5, 11


class Toolbar(Node):
    solid = True

    def __init__(self, commands: Commands, paint: Paint, width: int) -> None:
        super().__init__()
        self.named("toolbar", Role.TOOLBAR, _("Toolbar"))
        buttons = {name: _button(commands, name) for name in _LEFT + _RIGHT}
        room = width - 2 * paint.px(_EDGE)

        def spare() -> int:
            return room - sum(button.natural_width(paint) for button in buttons.values())

        for names in (("rules", "settings", "menu"), _RIGHT, ("undo", "redo"), _LEFT):
            if spare() < 0:
                for name in names:
                    buttons[name].labelled = False
        for name in _FIRST_TO_GO:
            if spare() < 0:
                del buttons[name]
        self.left_out = tuple(name for name in _LEFT + _RIGHT if name not in buttons)
        more = spare() // (2 * len(buttons)) / paint.scale - 1
        for button in buttons.values():
            button.padding = min(_MOST_PADDING, _LEAST_PADDING + max(0, more))
        left, right = ([buttons[n] for n in side if n in buttons] for side in (_LEFT, _RIGHT))
        row = Row(*left, spacer(), *right, gap=0)
        self.box, self.children = Box(0, 0, width, paint.px(TOOLBAR_HEIGHT)), [row]
        row.shift(0, (self.box.h - row.arrange(paint, paint.px(_EDGE), 0, room)) // 2)

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.box, canvas.theme.bar, radius=0)
        canvas.box(Box(0, self.box.bottom - 1, self.box.w, 1), canvas.theme.line, radius=0)
        super().draw(canvas)


class _Reminding(Button):
    """It has a dot on its icon."""

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        px, box = canvas.paint.px, self.box
        icon_right = box.x + px(self.padding + 18) if self.labelled else box.centre[0] + px(9)
        dot = Box(icon_right - px(5), box.y + px(3), px(9), px(9))
        canvas.box(dot, canvas.theme.good, canvas.theme.bar, radius=4.5)


def _button(commands: Commands, name: str) -> Button:
    is_due = name in commands.reminders and commands.reminders[name]()
    kind, tip = (_Reminding, _("Today's five are waiting")) if is_due else (Button, "")
    button = kind(f"toolbar/{name}", commands.label(name), commands.action(name), Look.FLAT, name)
    button.size, button.padding = 13.5, _LEAST_PADDING
    button.hint = f"{tip or _(COMMANDS[name].tip)} ({COMMANDS[name].shortcut})"
    return button.costing(commands.cost(name))
