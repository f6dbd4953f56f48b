"""The table of commands, which the toolbar, the menu, the keys and the shortcut list all read.

A *command* is something that the player can ask for, known by a name such as "undo". `COMMANDS`
says how each is labelled and which keys run it. `Commands` says what each does in one *mode*
(playing, reviewing or practising). A *chord* is a key with its modifiers, such as "ctrl+z".
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from solitaire.engine.problems import N_
from solitaire.ui.platform.keys import chord_label, usual_chord
from solitaire.ui.widgets.controls import Cost
from solitaire.ui.widgets.node import Action
from solitaire.words.language import _


class Command(NamedTuple):
    """How a command is shown and which keys run it. The texts are in English, to be translated."""

    label: str
    chords: str  # Separated by spaces; the first that suits the system is shown.
    tip: str = ""  # The tooltip of its toolbar button.
    repeats_while_held: bool = False  # Whether holding its key runs it again.
    works_in_dialogs: bool = False  # Whether its keys also work while a dialog is open.
    # Whether it only describes the cards in words. Such a command does not end a drag or a
    # *celebration*, the cards' animation after a win.
    only_reads_table: bool = False

    @property
    def shortcut(self) -> str:
        """The chord to show to the player, written as this system writes it."""
        return chord_label(usual_chord(self.chords.split()))


# By name. A card that is "sent home" goes to a foundation, and is "safe" if no other card can still
# need it. A "routine ending" has no unseen card and is won by the fixed rule in `play.endings`. A
# "record" is a game written as text. "last_chance" shows the last position that is proven winnable,
# and "show" plays a solution. "take_back_deal" returns to the game that the one on the table
# replaced.
COMMANDS: dict[str, Command] = {
    "new": Command(N_("New deal"), "n ctrl+n f2", N_("Choose a game and a level")),
    "restart": Command(N_("Restart"), "r ctrl+r"),
    "undo": Command(
        N_("Undo"), "ctrl+z z u", N_("Take back the last move"), repeats_while_held=True
    ),
    "redo": Command(
        N_("Redo"),
        "ctrl+y y ctrl+shift+z",
        N_("Play the undone move again"),
        repeats_while_held=True,
    ),
    "hint": Command(N_("Hint"), "h", N_("Show a good move")),
    "practice": Command(N_("Practice"), "i f3"),
    "last_chance": Command(N_("Last chance"), "b"),
    "show": Command(N_("Show me"), "s"),
    "draw": Command(N_("Draw or redeal"), "d"),
    "look": Command(N_("Look through the waste"), "l"),
    "collect": Command(N_("Send safe cards home"), "a"),
    "finish": Command(N_("Finish a routine ending"), "e"),
    "review": Command(N_("Review this game"), "v"),
    "today": Command(N_("Today"), "c", N_("Today's deals and puzzles")),
    "switch": Command(N_("Switch game"), "g"),
    "take_back_deal": Command(N_("Take back the new deal"), "ctrl+b"),
    "copy": Command(N_("Copy the record"), "ctrl+c ctrl+insert"),
    "paste": Command(N_("Paste a record"), "ctrl+v shift+insert"),
    "statistics": Command(N_("Statistics"), "t", N_("Your results, progress and past games")),
    "rules": Command(N_("Rules"), "f1", N_("How to play")),
    "settings": Command(N_("Settings"), "o ctrl+,"),
    "shortcuts": Command(N_("Keyboard shortcuts"), "k"),
    "pause": Command(N_("Pause"), "p pause"),
    "mute": Command(N_("Sound on or off"), "m"),
    "full_screen": Command(N_("Full screen"), "f11 ctrl+f", works_in_dialogs=True),
    "menu": Command(N_("More"), "f10 shift+f10 menu", N_("Settings, practice and everything else")),
    "read_pile": Command(N_("Read this pile"), "shift+p", only_reads_table=True),
    "read_tops": Command(N_("Read the top cards"), "shift+t", only_reads_table=True),
    "read_foundations": Command(N_("Read the foundations"), "shift+f", only_reads_table=True),
    "read_moves": Command(N_("Read the possible moves"), "shift+m", only_reads_table=True),
    "quit": Command(N_("Quit"), "ctrl+q ctrl+w", works_in_dialogs=True),
}

# The name of the command that each chord runs.
COMMAND_NAME_BY_CHORD = {
    chord: name for name, command in COMMANDS.items() for chord in command.chords.split()
}


class _Binding(NamedTuple):
    """What a command does in one mode. The fields are the arguments of `Commands.bind`."""

    run: Action
    enabled: Callable[[], bool]
    label: Callable[[], str] | None
    cost: Callable[[], Cost | None]


class Commands:
    """What each command does in one mode.

    The part of the window that carries a command out binds it. Other parts know only its name.
    """

    def __init__(self, interrupt: Action) -> None:
        """`interrupt` ends any drag, selection or celebration. Only `run` calls it."""
        self._interrupt = interrupt
        self._bindings: dict[str, _Binding] = {}

    def copy(self) -> "Commands":
        """Returns a copy with the same bindings, to which a mode can add its own."""
        duplicate = Commands(self._interrupt)
        duplicate._bindings |= self._bindings
        return duplicate

    def bind(
        self,
        name: str,
        run: Action,
        enabled: Callable[[], bool] = lambda: True,
        label: Callable[[], str] | None = None,
        cost: Callable[[], Cost | None] = lambda: None,
    ) -> None:
        """Makes `run` the action of the command `name`.

        `enabled` says whether the command can be used now. `label`, if given, replaces its label in
        `COMMANDS`. `cost` says whether using it would forfeit the star for winning without help, or
        make an unfinished game count as lost. It returns None for neither.
        """
        self._bindings[name] = _Binding(run, enabled, label, cost)

    def label(self, name: str) -> str:
        """Returns the command's label in the player's language."""
        binding = self._bindings.get(name)
        if binding and binding.label:
            return binding.label()
        return _(COMMANDS[name].label)

    def cost(self, name: str) -> Cost | None:
        """Returns what the command would cost the player, or None if it is free or disabled."""
        return self._bindings[name].cost() if self.action(name) else None

    def action(self, name: str) -> Action | None:
        """Returns a function that runs the command, or None if it is disabled or not bound."""
        is_enabled = name in self._bindings and self._bindings[name].enabled()
        return partial(self.run, name) if is_enabled else None

    def run(self, name: str) -> None:
        """Runs the command if it is enabled.

        Enabled or not, it first ends any drag, selection or celebration, unless it only reads the
        table.
        """
        if not COMMANDS[name].only_reads_table:
            self._interrupt()
        if self.action(name):
            self._bindings[name].run()
