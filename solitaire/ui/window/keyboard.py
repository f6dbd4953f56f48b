"""Routes each key to a command, the focused control, the open dialog, the mode or the cards.

The *mode* is what the player is doing: playing, reviewing or practising. A *chord* is a key with
its modifiers, such as "ctrl+z". `TABLE_ID` is the id that the focus has while it is on the cards.
A *notice* is a message on the table that does not stop play.
"""

import pygame
from pygame.event import Event

from solitaire.play.session import Session
from solitaire.ui.commands import COMMAND_NAME_BY_CHORD, COMMANDS
from solitaire.ui.dialogs.base import Dialog
from solitaire.ui.platform.keys import Key, read_key
from solitaire.ui.table.gestures import GestureState
from solitaire.ui.widgets.node import Role
from solitaire.ui.widgets.tree import TABLE_ID
from solitaire.ui.window.double_press import DoublePressGuard
from solitaire.ui.window.scene import Scene
from solitaire.words.language import _

# Ctrl, Shift, Alt and the system key on both sides, and Caps Lock. Alone, they do nothing.
_MODIFIER_SCANCODES = (*range(pygame.KSCAN_LCTRL, pygame.KSCAN_RGUI + 1), pygame.KSCAN_CAPSLOCK)
# Among controls, an arrow key moves the focus to the previous (-1) or the next (1).
_FOCUS_STEPS = {"up": -1, "left": -1, "down": 1, "right": 1}


class Keyboard:
    """Takes pygame's key and text events, and decides which part of the window gets each."""

    def __init__(self, scene: Scene, session: Session, guard: DoublePressGuard) -> None:
        self._scene = scene
        self._table = scene.table
        self._modes = scene.modes
        self._focus = scene.modes.focus
        self._session = session
        self._guard = guard
        # By scancode, each key that is down, with the `Scene.context` at the time it went down.
        self._held: dict[int, object] = {}
        self._last_key_text = ""  # What the last key typed. SDL sends that again as a text event.

    def forget_held_keys(self) -> None:
        """Treats every key as released. For when the window loses the focus."""
        self._held.clear()

    def release(self, event: Event) -> None:
        """Handles a KEYUP event."""
        self._held.pop(event.scancode, None)

    def press(self, event: Event, now: float) -> None:
        """Handles a KEYDOWN event, which may be the auto-repeat of a key that is held."""
        is_repeat = event.scancode in self._held
        key = read_key(event, is_repeat)
        self._last_key_text = event.unicode
        if not is_repeat:
            self._held[event.scancode] = self._scene.context
        elif self._held[event.scancode] != self._scene.context:
            return  # The key went down for a dialog, a mode or a game that has since been left.
        if event.scancode in _MODIFIER_SCANCODES:
            return
        if key.name not in ("return", "space"):
            self._guard.forget()
        elif not self._guard.accept_key(now):
            return
        self._route(key)

    def enter_text(self, text: str) -> None:
        """Gives text from an input method to the focused text field.

        Text that only repeats the last key press is dropped, since the field has had that key.
        """
        repeats_last_key = text == self._last_key_text
        self._last_key_text = ""
        field = self._scene.tree.find(self._focus.id)
        if not repeats_last_key and field and field.role is Role.FIELD:
            field.key(Key("", text=text))

    def _route(self, key: Key) -> None:
        """Hands a key to the first taker. A dialog blocks all commands but Quit and Full screen."""
        if key.name.startswith("desktop+") and not key.text:
            return  # A shortcut of the desktop's, and none of the game's.
        command = COMMAND_NAME_BY_CHORD.get(key.chord, "")
        dialog = self._scene.dialogs.current
        if command and COMMANDS[command].works_in_dialogs:
            self._run_command(command, key)
        elif key.chord in ("tab", "shift+tab"):
            self._table.gestures.cancel()
            self._scene.tree.step_focus(self._focus, -1 if key.shift else 1)
        elif dialog:
            self._route_in_dialog(key, dialog)
        elif command:
            self._run_command(command, key)
        elif key.name == "escape":
            self._escape_at_table(key)
        else:
            self._route_at_table(key)

    def _run_command(self, name: str, key: Key) -> None:
        """Runs the command that `key` is a shortcut for, or says that it is not possible now."""
        # Before the first move, Undo may return to the previous game. A held key must not do that.
        would_undo_deal = name == "undo" and self._session.undo_takes_back_deal
        if key.repeated and (would_undo_deal or not COMMANDS[name].repeats_while_held):
            return
        commands = self._modes.commands
        is_disabled = commands.action(name) is None
        # During the animation of a win, a key may be meant only to end the animation.
        if is_disabled and not key.repeated and not self._table.celebration.dance:
            self._modes.events.say(_("{command}: not possible now", command=commands.label(name)))
        commands.run(name)  # Even a disabled command may end a drag or that animation.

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

    def _escape_at_table(self, key: Key) -> None:
        """Esc lets go of held cards. With none held, it goes to the mode or closes a notice."""
        mode, notice = self._modes.current, self._scene.notices.current
        was_idle = self._table.gestures.state is GestureState.IDLE
        self._table.interrupt()
        if was_idle and mode.key(key):
            return
        if was_idle and notice and not key.repeated:
            notice.dismiss()
        self._focus.move(TABLE_ID if mode.playable else self._focus.id)

    def _route_at_table(self, key: Key) -> None:
        """With no dialog open, offers a key to the focused control, the mode and then the cards."""
        tree, focus, mode = self._scene.tree, self._focus, self._modes.current
        is_for_control = self._is_for_control(key)
        is_page_key = key.name.startswith("page")  # Page Up and Page Down scroll from anywhere.
        if (is_for_control or is_page_key) and tree.offer_key(focus, key):
            return
        if mode.key(key):
            focus.visible = True
        elif is_for_control and key.name in _FOCUS_STEPS:
            tree.step_focus(focus, _FOCUS_STEPS[key.name])
        elif mode.playable:
            self._scene.status.clear_remark()  # The player has turned back to the cards.
            if self._table.keys.key(key):
                focus.move(TABLE_ID)

    def _is_for_control(self, key: Key) -> bool:
        """Whether a key is meant for the focused control rather than for the cards."""
        if self._modes.current.playable is None:  # The cards can only be looked at.
            return True
        if self._focus.id == TABLE_ID:
            return False
        # A button that the game has focused, and the player has not, takes only Enter.
        return key.name == "return" or not self._focus.offered
