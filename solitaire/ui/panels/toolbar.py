"""The toolbar. With little room it drops its labels, and then buttons, which go to the menu."""

from functools import partial

from solitaire.engine.variants import VARIANTS, Variant
from solitaire.play.session import Session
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
_LEFT_COMMANDS = ("new", "undo", "redo", "hint")
_RIGHT_COMMANDS = ("today", "statistics", "rules", "menu")
_TABS_COMMAND = "switch"  # The command that stands in for the games' tabs, where they have no room.
_DROP_ORDER = ("rules", "statistics", "redo", _TABS_COMMAND, "today", "new")
_MARGIN, _MIN_PADDING, _MAX_PADDING = 5, 5, 11
_PAUSE_SIGN_SIZE = 14


class Toolbar(Node):
    solid = True

    def __init__(
        self, commands: Commands, session: Session, shown: Variant, paint: Paint, width: int
    ) -> None:
        """`shown` is the game whose cards are on the table, be it in a review or a puzzle."""
        super().__init__()
        self.named("toolbar", Role.TOOLBAR, _("Toolbar"))
        buttons = {
            name: _button(commands, session, name) for name in _LEFT_COMMANDS + _RIGHT_COMMANDS
        }
        tabs = [_GameTab(session, variant, variant == shown) for variant in VARIANTS.values()]
        room, self.overflow_commands = width - 2 * paint.px(_MARGIN), list[str]()

        def spare_width() -> int:
            return room - sum(each.natural_width(paint) for each in (*tabs, *buttons.values()))

        for names in (
            ("redo",),
            ("rules", "menu"),
            ("statistics",),
            ("undo",),
            _RIGHT_COMMANDS,
            _LEFT_COMMANDS,
        ):
            if spare_width() < 0:
                for name in names:
                    buttons[name].labelled = False
        for name in _DROP_ORDER:
            if spare_width() < 0:
                self.overflow_commands.append(name)
                buttons.pop(name, None)
                tabs = [] if name == _TABS_COMMAND else tabs
        extra_padding = spare_width() // (2 * (len(buttons) + len(tabs))) / paint.scale - 1
        for button in (*tabs, *buttons.values()):
            button.padding = min(_MAX_PADDING, _MIN_PADDING + max(0, extra_padding))
        left, right = (
            [buttons[n] for n in side if n in buttons] for side in (_LEFT_COMMANDS, _RIGHT_COMMANDS)
        )
        row = Row(*left, spacer(), *tabs, spacer(), *right, gap=0)
        self.box, self.children = Box(0, 0, width, paint.px(TOOLBAR_HEIGHT)), [row]
        row.shift(0, (self.box.h - row.arrange(paint, paint.px(_MARGIN), 0, room)) // 2)
        if tabs:  # In the window's middle if they can be, so that they do not move with the rest.
            span = tabs[0].box.joined(tabs[-1].box)
            leeway = span.x - left[-1].box.right
            for tab in tabs:
                tab.shift(max(-leeway, min(leeway, width // 2 - span.centre[0])), 0)

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.box, canvas.theme.bar, radius=0)
        canvas.box(Box(0, self.box.bottom - 1, self.box.w, 1), canvas.theme.line, radius=0)
        super().draw(canvas)


class _ButtonWithDot(Button):
    """It has a dot on its icon."""

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        px, box = canvas.paint.px, self.box
        icon_right = box.x + px(self.padding + 18) if self.labelled else box.centre[0] + px(9)
        dot = Box(icon_right - px(5), box.y + px(3), px(9), px(9))
        canvas.box(dot, canvas.theme.good, canvas.theme.bar, radius=4.5)


class _GameTab(Button):
    """The game on the table is underlined. Another has a pause sign if it has a game waiting."""

    def __init__(self, session: Session, variant: Variant, is_on_table: bool) -> None:
        switch = partial(session.switch_to, variant)
        super().__init__(f"toolbar/game/{variant.key}", variant.title, switch, Look.FLAT)
        self.size, self.padding, self.selected = 14, _MIN_PADDING, is_on_table
        self.is_waiting = not is_on_table and session.waiting_game(variant) is not None
        if self.is_waiting:
            self.hint = _("Go on with your unfinished game")
        elif not is_on_table:
            self.hint = _("Switch to {game}", game=variant.title)

    @property
    def tooltip(self) -> str:
        return self.hint and f"{self.hint} ({COMMANDS[_TABS_COMMAND].shortcut})"

    def natural_width(self, paint: Paint) -> int:
        return super().natural_width(paint) + paint.px(
            _PAUSE_SIGN_SIZE
        )  # So that no tab moves for the sign.

    def draw(self, canvas: Canvas) -> None:
        paint, theme, box = canvas.paint, canvas.theme, self.box
        if self.selected or canvas.hovered == self.id:
            canvas.box(box, theme.control)
        ink, sign = theme.accent if self.selected else theme.text, paint.px(_PAUSE_SIGN_SIZE)
        name = paint.line(self.label, paint.px(self.size), ink, True)
        left = box.centre[0] - (name.width + sign * self.is_waiting) // 2
        canvas.centre(name, Box(left, box.y, name.width, box.h))
        if self.is_waiting:
            place = Box(left + name.width + paint.px(2), box.y, sign, box.h)
            canvas.centre(paint.icon("waiting", sign, theme.accent), place)
        if self.selected:
            line = Box(left, box.bottom - paint.px(3), name.width, paint.px(2))
            canvas.box(line, theme.accent, radius=1)


def _button(commands: Commands, session: Session, name: str) -> Button:
    is_due = name == "today" and session.days.today_is_waiting
    kind, tip = (
        (_ButtonWithDot, _("Today's deals and puzzles are waiting")) if is_due else (Button, "")
    )
    button = kind(f"toolbar/{name}", commands.label(name), commands.action(name), Look.FLAT, name)
    button.size, button.padding = 13.5, _MIN_PADDING
    button.hint = f"{tip or _(COMMANDS[name].tip)} ({COMMANDS[name].shortcut})"
    return button.costing(commands.cost(name))
