"""The one table of commands, behind the toolbar, the menu, the keys and the shortcut list."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from solitaire.ui import sharing
from solitaire.ui.coaching import Task
from solitaire.ui.dialogs.menu import MenuDialog, ShortcutsDialog
from solitaire.ui.dialogs.new_deal import NewDealDialog
from solitaire.ui.dialogs.pause import PauseDialog
from solitaire.ui.dialogs.review import ReviewDialog
from solitaire.ui.dialogs.rules import RulesDialog
from solitaire.ui.dialogs.settings import SettingsDialog
from solitaire.ui.dialogs.statistics import StatisticsDialog
from solitaire.ui.keys import chord_label

if TYPE_CHECKING:
    from solitaire.ui.shell import Shell


class Command(NamedTuple):
    label: str
    chords: str  # Separated by spaces; the first is the one shown.
    run: Callable[["Shell"], object]
    tip: str = ""
    enabled: Callable[["Shell"], bool] = lambda _: True
    repeats: bool = False
    in_dialogs: bool = False

    @property
    def shortcut(self) -> str:
        return chord_label(self.chords.split()[0])


def _in_play(shell: "Shell") -> bool:
    return not shell.session.position.won


def _toggle(shell: "Shell", setting: str, on: str = "", off: str = "") -> None:
    value = not getattr(shell.session.settings, setting)
    shell.session.change_settings(**{setting: value})
    shell.say(on if value else off)


COMMANDS: dict[str, Command] = {
    "new": Command(
        "New deal",
        "n ctrl+n f2",
        lambda shell: shell.open(NewDealDialog),
        "Choose a game, and a level or a seed",
    ),
    "restart": Command(
        "Restart",
        "r ctrl+r",
        lambda shell: shell.session.restart(),
        "Play this deal from the start",
    ),
    "undo": Command(
        "Undo",
        "ctrl+z z u",
        lambda shell: shell.session.undo(),
        "Take back the last move",
        enabled=lambda shell: shell.session.can_undo,
        repeats=True,
    ),
    "redo": Command(
        "Redo",
        "ctrl+y y ctrl+shift+z",
        lambda shell: shell.session.redo(),
        "Play the undone move again",
        enabled=lambda shell: shell.session.can_redo,
        repeats=True,
    ),
    "hint": Command(
        "Hint",
        "h",
        lambda shell: shell.coaching.start(Task.HINT),
        "A move that is proven to win; the coach sees the hidden cards",
        enabled=_in_play,
    ),
    "rewind": Command(
        "Last chance",
        "b",
        lambda shell: shell.coaching.start(Task.SEEK_LAST_CHANCE),
        "Back to my last chance: the last position that is proven winnable",
        enabled=_in_play,
    ),
    "show": Command(
        "Show me the solution", "s", lambda shell: shell.coaching.start(Task.SHOW), enabled=_in_play
    ),
    "draw": Command("Draw or redeal", "d", lambda shell: shell.hands.draw()),
    "collect": Command(
        "Send safe cards home", "a", lambda shell: shell.hands.send_safe_cards_home()
    ),
    "finish": Command("Finish a routine ending", "e", lambda shell: shell.hands.finish()),
    "review": Command("Review this game", "v", lambda shell: shell.open(ReviewDialog)),
    "switch": Command("Switch game", "g", lambda shell: shell.session.switch_to_next()),
    "take_back": Command(
        "Take back the new deal",
        "ctrl+b",
        lambda shell: shell.session.take_back(),
        enabled=lambda shell: bool(shell.session.game.previous),
    ),
    "copy": Command("Copy the record", "ctrl+c", sharing.copy_record),
    "paste": Command("Paste a record", "ctrl+v shift+insert", sharing.paste_record),
    "statistics": Command(
        "Statistics", "t", lambda shell: shell.open(StatisticsDialog), "Your results and past games"
    ),
    "rules": Command("Rules", "f1", lambda shell: shell.open(RulesDialog), "How to play"),
    "settings": Command(
        "Settings",
        "o ctrl+,",
        lambda shell: shell.open(SettingsDialog),
        "Comforts, cards and themes",
    ),
    "shortcuts": Command(
        "Keyboard shortcuts", "k", lambda shell: shell.open(ShortcutsDialog, COMMANDS)
    ),
    "pause": Command("Pause", "p pause", lambda shell: shell.open(PauseDialog)),
    "mute": Command(
        "Sound on or off", "m", lambda shell: _toggle(shell, "sound", "Sound is on", "Sound is off")
    ),
    "full_screen": Command(
        "Full screen", "f11 ctrl+f", lambda shell: _toggle(shell, "full_screen"), in_dialogs=True
    ),
    "menu": Command(
        "More", "f10", lambda shell: shell.open(MenuDialog, COMMANDS), "Everything else"
    ),
    "quit": Command("Quit", "ctrl+q ctrl+w", lambda shell: shell.quit(), in_dialogs=True),
}

BY_CHORD = {chord: name for name, command in COMMANDS.items() for chord in command.chords.split()}
