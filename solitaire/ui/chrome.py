"""The toolbar and the status line."""

from functools import partial
from typing import TYPE_CHECKING

from solitaire.play.advice import VERDICT_WORDS
from solitaire.play.clock import clock_text
from solitaire.ui.commands import COMMANDS
from solitaire.ui.form import Control, Form
from solitaire.ui.paint import STATUS_HEIGHT, TOOLBAR_HEIGHT
from solitaire.ui.theme import verdict_colour

if TYPE_CHECKING:
    from solitaire.ui.shell import Shell

# Each is a command and an icon of that name.
LEFT_TOOLS = ("new", "restart", "undo", "redo", "hint", "rewind")
RIGHT_TOOLS = ("rules", "settings", "menu")
_ICON = 18


def toolbar(form: Form, shell: "Shell") -> None:
    theme = form.theme
    form.box((0, 0, form.width + 1, TOOLBAR_HEIGHT), theme.bar, radius=0)
    form.box((0, TOOLBAR_HEIGHT - 1, form.width + 1, 1), theme.line, radius=0)
    size = 14 if form.width > 960 else 13
    widths = {
        name: form.paint.width(COMMANDS[name].label, size, True) + _ICON + 4
        for name in LEFT_TOOLS + RIGHT_TOOLS
    }
    padding = min(24, (form.width - 12 - sum(widths.values())) / len(widths))
    right = form.width - 6 - sum(widths[name] + padding for name in RIGHT_TOOLS)
    for x, names in ((6.0, LEFT_TOOLS), (right, RIGHT_TOOLS)):
        for name in names:
            command, area = COMMANDS[name], (x, 5, widths[name] + padding, TOOLBAR_HEIGHT - 11)
            enabled = command.enabled(shell)
            if enabled and form.hovered(area):
                form.box(area, theme.control)
            icon = form.paint.icon(name, _ICON, theme.accent if enabled else theme.disabled)
            form.put(icon, x + padding / 2 - 1, 20.5, 0, 0.5)
            ink = theme.text if enabled else theme.disabled
            form.label(command.label, x + padding / 2 + _ICON + 3, 20, size, ink, True)
            tip = f"{command.tip}  ({command.shortcut})"
            run = partial(shell.run, name)
            form.add(area, Control(name, form.pixels(area), run, tab_stop=False, tip=tip))
            x += area[2]


def tooltip(form: Form, control: Control) -> None:
    width = form.paint.width(control.tip, 13) + 20
    x = min(max(6, control.box.x / form.paint.scale), form.width - width - 6)
    form.box((x, TOOLBAR_HEIGHT + 4, width, 26), form.theme.panel, form.theme.line)
    form.label(control.tip, x + 10, TOOLBAR_HEIGHT + 17, 13)


def status_line(form: Form, shell: "Shell") -> None:
    theme, game, settings = form.theme, shell.shown_game, shell.session.settings
    top = form.height - STATUS_HEIGHT
    middle = top + STATUS_HEIGHT / 2
    form.box((0, top, form.width + 1, STATUS_HEIGHT + 1), theme.bar, radius=0)
    form.box((0, top, form.width + 1, 1), theme.line, radius=0)
    left = 12 + form.label(game.title, 12, middle, 13, bold=True) + 18
    right = form.width - 12
    if settings.show_clock:
        form.label(clock_text(game.clock.seconds), right, middle, 13, across=1)
        right -= 56 if game.clock.seconds >= 3600 else 46
    right -= form.label(f"Moves {game.moves}", right, middle, 13, theme.muted, across=1) + 16
    if settings.indicator and game is shell.session.game:
        verdict = shell.coaching.indication
        words = VERDICT_WORDS[verdict] if verdict else "Still thinking…"
        right -= form.label(words, right, middle, 13, across=1) + 14
        form.box((right, middle - 4, 9, 9), verdict_colour(theme, verdict), radius=4.5)
        right -= 14
    if not shell.status:
        return
    width = form.paint.width(shell.status, 13) + 24
    if width - 24 <= right - left:
        x = min(max(left, (form.width - width) / 2), right - width + 24)
        form.label(shell.status, x, middle, 13, theme.accent)
    else:  # Too long for the line: it floats just above.
        form.box(((form.width - width) / 2, top - 24, width, 28), theme.bar, theme.line)
        form.label(shell.status, form.width / 2, top - 10, 13, theme.accent, across=0.5)
