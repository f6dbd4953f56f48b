"""The toolbar: buttons for commands at both ends, and a tab for each variant in the middle.

With little room it first drops the buttons' labels, and then whole buttons, which the More menu
takes over.
"""

from functools import partial

from solitaire.engine.variants import VARIANTS, Variant
from solitaire.play.session import Session
from solitaire.ui.commands import COMMANDS, Commands
from solitaire.ui.geometry import Box
from solitaire.ui.widgets.containers import Row
from solitaire.ui.widgets.controls import Button, ButtonStyle
from solitaire.ui.widgets.labels import spacer
from solitaire.ui.widgets.node import Node, Role
from solitaire.ui.widgets.paint import Canvas, Paint
from solitaire.ui.widgets.theme import TOOLBAR_HEIGHT
from solitaire.words.language import _

# The commands at each end, by name. Each has an icon of the same name.
_LEFT_COMMANDS = ("new", "undo", "redo", "hint")
_RIGHT_COMMANDS = ("today", "statistics", "rules", "menu")
_TABS_COMMAND = "switch"  # The command that stands in for the variants' tabs if they have no room.
# The order in which groups of buttons lose their labels, until the toolbar fits.
_UNLABEL_ORDER = (
    ("redo",),
    ("rules", "menu"),
    ("statistics",),
    ("undo",),
    _RIGHT_COMMANDS,
    _LEFT_COMMANDS,
)
# The order in which buttons then move to the menu, until the toolbar fits.
_DROP_ORDER = ("rules", "statistics", "redo", _TABS_COMMAND, "today", "new")
# Sizes in design units, which `Paint.px` turns into pixels.
_MARGIN = 5  # At each end of the toolbar.
_MIN_PADDING, _MAX_PADDING = 5, 11  # On each side, inside a button.
_PAUSE_SIGN_SIZE = 14


class Toolbar(Node):
    """The toolbar's widget, which is laid out for the window's width as it is made."""

    blocks_clicks = True

    def __init__(
        self, commands: Commands, session: Session, shown: Variant, paint: Paint, width: int
    ) -> None:
        """`shown` is the variant on the table, be it in a game, a review or a puzzle.

        `width` is the window's, in pixels.
        """
        super().__init__()
        self.named("toolbar", Role.TOOLBAR, _("Toolbar"))
        buttons = {
            name: _button(commands, session, name) for name in _LEFT_COMMANDS + _RIGHT_COMMANDS
        }
        tabs = [_GameTab(session, variant, variant == shown) for variant in VARIANTS.values()]
        room = width - 2 * paint.px(_MARGIN)
        self.overflow_commands: list[str] = []  # Those without room here, for the menu to list.

        def spare_width() -> int:
            return room - sum(each.natural_width(paint) for each in (*tabs, *buttons.values()))

        # 1. Drop labels until everything fits.
        for names in _UNLABEL_ORDER:
            if spare_width() < 0:
                for name in names:
                    buttons[name].labelled = False
        # 2. If that is not enough, drop buttons.
        for name in _DROP_ORDER:
            if spare_width() < 0:
                self.overflow_commands.append(name)
                if name == _TABS_COMMAND:
                    tabs = []
                else:
                    del buttons[name]
        # 3. Share out the spare width as padding, less one unit a side to allow for rounding.
        extra_padding = spare_width() // (2 * (len(buttons) + len(tabs))) / paint.scale - 1
        for button in (*tabs, *buttons.values()):
            button.padding = min(_MAX_PADDING, _MIN_PADDING + max(0, extra_padding))
        # 4. Lay out the row, and centre it vertically.
        left = [buttons[name] for name in _LEFT_COMMANDS if name in buttons]
        right = [buttons[name] for name in _RIGHT_COMMANDS if name in buttons]
        row = Row(*left, spacer(), *tabs, spacer(), *right, gap=0)
        self.box = Box(0, 0, width, paint.px(TOOLBAR_HEIGHT))
        self.children = [row]
        row_height = row.arrange(paint, paint.px(_MARGIN), 0, room)
        row.shift(0, (self.box.h - row_height) // 2)
        # 5. Move the tabs as near to the window's middle as the buttons allow, so that they stay
        # put when a button changes its width.
        if tabs:
            span = tabs[0].box.union(tabs[-1].box)
            leeway = span.x - left[-1].box.right
            for tab in tabs:
                tab.shift(max(-leeway, min(leeway, width // 2 - span.centre[0])), 0)

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.box, canvas.theme.bar, radius=0)
        canvas.box(Box(0, self.box.bottom - 1, self.box.w, 1), canvas.theme.line, radius=0)
        super().draw(canvas)


class _ButtonWithDot(Button):
    """A button with a dot on its icon, as a reminder that something is waiting."""

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        px, box = canvas.paint.px, self.box
        icon_right = box.x + px(self.padding + 18) if self.labelled else box.centre[0] + px(9)
        dot = Box(icon_right - px(5), box.y + px(3), px(9), px(9))
        canvas.box(dot, canvas.theme.good, canvas.theme.bar, radius=4.5)


class _GameTab(Button):
    """A tab that switches to a variant.

    The variant on the table is underlined. Another has a pause sign if it has an unfinished game.
    """

    def __init__(self, session: Session, variant: Variant, is_on_table: bool) -> None:
        switch = partial(session.switch_to, variant)
        super().__init__(f"toolbar/game/{variant.key}", variant.title, switch, ButtonStyle.FLAT)
        self.size, self.padding = 14, _MIN_PADDING
        self.selected = is_on_table
        # Whether the variant has an unfinished game that is not on the table.
        self.is_waiting = not is_on_table and session.waiting_game(variant) is not None
        if self.is_waiting:
            self.hint = _("Go on with your unfinished game")
        elif not is_on_table:
            self.hint = _("Switch to {game}", game=variant.title)

    @property
    def tooltip(self) -> str:
        """The hint, with the key that switches variants. Empty for the variant on the table."""
        return f"{self.hint} ({COMMANDS[_TABS_COMMAND].shortcut})" if self.hint else ""

    def natural_width(self, paint: Paint) -> int:
        # Room for the pause sign is always kept, so that no tab moves when the sign appears.
        return super().natural_width(paint) + paint.px(_PAUSE_SIGN_SIZE)

    def draw(self, canvas: Canvas) -> None:
        paint, theme, box = canvas.paint, canvas.theme, self.box
        if self.selected or canvas.hovered_id == self.id:
            canvas.box(box, theme.control)
        ink = theme.accent if self.selected else theme.text
        sign = paint.px(_PAUSE_SIGN_SIZE)
        name = paint.text_line(self.label, paint.px(self.size), ink, True)
        width = name.width + sign if self.is_waiting else name.width
        left = box.centre[0] - width // 2
        canvas.centre(name, Box(left, box.y, name.width, box.h))
        if self.is_waiting:
            place = Box(left + name.width + paint.px(2), box.y, sign, box.h)
            canvas.centre(paint.icon("waiting", sign, theme.accent), place)
        if self.selected:
            line = Box(left, box.bottom - paint.px(3), name.width, paint.px(2))
            canvas.box(line, theme.accent, radius=1)


def _button(commands: Commands, session: Session, name: str) -> Button:
    """Builds the button for the command `name`.

    The Today button has a dot until one of today's deals is won, or five puzzles are answered.
    """
    if name == "today" and session.days.today_is_waiting:
        button_class: type[Button] = _ButtonWithDot
        tip = _("Today's deals and puzzles are waiting")
    else:
        button_class = Button
        tip = _(COMMANDS[name].tip)
    label, action = commands.label(name), commands.action(name)
    button = button_class(f"toolbar/{name}", label, action, ButtonStyle.FLAT, icon=name)
    button.size, button.padding = 13.5, _MIN_PADDING
    button.hint = f"{tip} ({COMMANDS[name].shortcut})"
    return button.costing(commands.cost(name))
