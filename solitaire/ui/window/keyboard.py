"""Routes each key to the focused control, the dialog, a command, the mode or the cards."""

import pygame
from pygame.event import Event

from solitaire.play.session import Session
from solitaire.ui.commands import BY_CHORD, COMMANDS
from solitaire.ui.dialogs.base import Dialog
from solitaire.ui.platform.keys import Key, read_key
from solitaire.ui.table.gestures import Grip
from solitaire.ui.widgets.node import Role
from solitaire.ui.widgets.tree import TABLE
from solitaire.ui.window.double_press import DoublePressGuard
from solitaire.ui.window.scene import Scene
from solitaire.words.language import _

_MODIFIER_SCANCODES = (*range(pygame.KSCAN_LCTRL, pygame.KSCAN_RGUI + 1), pygame.KSCAN_CAPSLOCK)
_FOCUS_STEPS = {"up": -1, "left": -1, "down": 1, "right": 1}


class Keyboard:
    def __init__(self, scene: Scene, session: Session, guard: DoublePressGuard) -> None:
        self._guard = guard
        self._scene, self._table, self._modes = scene, scene.table, scene.modes
        self._session, self._focus = session, scene.modes.focus
        self._held: dict[int, object] = {}  # Each key, and the context in which it went down.
        self._last_key_text = ""  # The text of the last key, which SDL then sends again as text.

    def forget_held_keys(self) -> None:
        self._held.clear()

    def release(self, event: Event) -> None:
        self._held.pop(event.scancode, None)

    def press(self, event: Event, now: float) -> None:
        key, context = read_key(event, event.scancode in self._held), self._scene.context
        self._last_key_text = event.unicode
        # A key that is held while a dialog opens or closes was meant for what came before.
        stale = self._held.setdefault(event.scancode, context) != context
        if stale or event.scancode in _MODIFIER_SCANCODES:
            return
        if key.name not in ("return", "space"):
            self._guard.forget()
        elif not self._guard.accept_key(now):
            return
        self._route(key, self._scene.dialogs.current)

    def enter_text(self, text: str) -> None:
        """Text from an input method."""
        typed, self._last_key_text = self._last_key_text, ""
        field = self._scene.tree.find(self._focus.id)
        if text != typed and field and field.role is Role.FIELD:
            field.key(Key("", text=text))

    def _route(self, key: Key, dialog: Dialog | None) -> None:
        name = BY_CHORD.get(key.chord, "")
        if key.name.startswith("desktop+") and not key.text:
            return
        if name and COMMANDS[name].in_dialogs:
            self._run_command(name, key)
        elif key.chord in ("tab", "shift+tab"):
            self._table.gestures.cancel()
            self._scene.tree.step_focus(self._focus, -1 if key.shift else 1)
        elif dialog:
            self._route_in_dialog(key, dialog)
        elif name:
            self._run_command(name, key)
        else:
            self._route_at_table(key)

    def _run_command(self, name: str, key: Key) -> None:
        # Holding Undo stops at the deal, and does not go on to take back the deal itself.
        at_deal = name == "undo" and self._session.undo_takes_back
        if key.repeated and (at_deal or not COMMANDS[name].repeats):
            return
        commands = self._modes.commands
        if not (commands.action(name) or key.repeated or self._table.celebration.dance):
            self._modes.events.say(_("{command}: not possible now", command=commands.label(name)))
        commands.run(name)

    def _route_in_dialog(self, key: Key, dialog: Dialog) -> None:
        tree, focus = self._scene.tree, self._focus
        if tree.offer_key(focus, key) or dialog.key(key):
            focus.visible = True
        elif key.name in _FOCUS_STEPS:
            tree.step_focus(focus, _FOCUS_STEPS[key.name])
        elif key.name == "escape" and not key.repeated:
            dialog.close()
        elif key.name == "return" and not key.repeated:
            dialog.confirm()

    def _route_at_table(self, key: Key) -> None:
        tree, focus, mode = self._scene.tree, self._focus, self._modes.current
        on_widget = focus.id != TABLE and (not focus.offered or key.name == "return")
        on_widget = on_widget or mode.playable is None
        if key.name == "escape":
            idle, notice = self._table.gestures.grip is Grip.IDLE, self._scene.notices.current
            self._table.interrupt()
            if idle and mode.key(key):
                return
            if idle and notice and not key.repeated:
                notice.dismiss()
            focus.move(TABLE if mode.playable else focus.id)
        elif (on_widget or key.name.startswith("page")) and tree.offer_key(focus, key):
            return
        elif mode.key(key):
            focus.visible = True
        elif on_widget and key.name in _FOCUS_STEPS:
            tree.step_focus(focus, _FOCUS_STEPS[key.name])
        elif mode.playable:
            self._scene.turn_to_cards()
            if self._table.keys.key(key):
                focus.move(TABLE)
