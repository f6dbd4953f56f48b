"""Routes each window event to a dialog, a control, a command or the cards."""

from collections.abc import Hashable

import pygame
from pygame.event import Event

from solitaire.ui import sharing
from solitaire.ui.coaching import Task
from solitaire.ui.commands import BY_CHORD, COMMANDS
from solitaire.ui.form import Control
from solitaire.ui.geometry import Box, Point
from solitaire.ui.gestures import State
from solitaire.ui.keys import Key, read_key
from solitaire.ui.shell import Shell

_MODIFIERS = range(pygame.KSCAN_LCTRL, pygame.KSCAN_RGUI + 1)


class Inputs:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._keys_down: set[int] = set()
        self._pressed: Hashable = None  # The name of the control under a held button.

    def handle(self, event: Event) -> None:
        shell = self._shell
        match event.type:
            case pygame.MOUSEMOTION:
                self._move(shell.screen.to_pixels(event.pos), event.buttons[0])
                return  # There can be many in a frame, and the frame follows the last.
            case pygame.MOUSEBUTTONDOWN:
                self._press(shell.screen.to_pixels(event.pos), event.button)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._release(shell.screen.to_pixels(event.pos))
            case pygame.MOUSEWHEEL if shell.dialog:
                shell.dialog.scroll(-event.y)
            case pygame.KEYDOWN if event.scancode not in _MODIFIERS:
                self._key(read_key(event, event.scancode in self._keys_down))
                self._keys_down.add(event.scancode)
            case pygame.KEYUP:
                self._keys_down.discard(event.scancode)
            case pygame.DROPFILE:
                sharing.open_file(shell, event.file)
            case pygame.DROPTEXT:
                sharing.open_record(shell, "That text", lambda: event.text)
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                shell.focused, self._pressed = False, None
                self._keys_down.clear()
                shell.hands.gestures.cancel()
                shell.follow()
                shell.session.save()
            case pygame.WINDOWFOCUSGAINED:
                shell.focused = True
            case pygame.WINDOWLEAVE:
                shell.pointer = None
            case pygame.WINDOWMAXIMIZED | pygame.WINDOWRESTORED:
                shell.session.change_settings(maximized=event.type == pygame.WINDOWMAXIMIZED)
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                shell.screen.invalidate()
            case pygame.QUIT | pygame.WINDOWCLOSE:
                shell.quit()
            case _:
                return
        shell.follow()

    def _stops_the_show(self) -> bool:
        showing = self._shell.coaching.task is Task.SHOW
        if showing:
            self._shell.coaching.stop()
        return showing

    # The pointer

    def _move(self, point: Point, button_down: bool) -> None:
        shell, gestures = self._shell, self._shell.hands.gestures
        shell.pointer, shell.pointer_moved_at = point, shell.now
        if not button_down:
            self._pressed = None
            if gestures.state is not State.SELECTED:  # The release went to another window.
                gestures.cancel()
        elif self._pressed:
            self._slide(shell.form().control(self._pressed), point)
        else:
            gestures.move(point)

    def _press(self, point: Point, button: int) -> None:
        shell, gestures = self._shell, self._shell.hands.gestures
        shell.pointer = point
        if self._stops_the_show():
            return
        if button != pygame.BUTTON_LEFT:
            if button == pygame.BUTTON_RIGHT and gestures.state is State.IDLE and not shell.dialog:
                shell.run("collect")
            gestures.cancel()
            return
        shell.hands.cursor = None
        control = shell.form().control_at(point)
        self._pressed = control.name if control else None
        if control:
            gestures.cancel()
            if shell.dialog and control.tab_stop:
                shell.dialog.focus = control.name
            self._slide(control, point)
        elif shell.dialog:
            shell.dialog.click_outside()
        else:
            shell.table_touched()
            layout = shell.table.layout
            spot = (
                layout.spot_at(shell.session.position, point) if layout.area.holds(point) else None
            )
            gestures.press(spot, point, shell.now)

    def _slide(self, control: Control | None, point: Point) -> None:
        if control and control.slide:
            control.slide(min(1.0, max(0.0, (point[0] - control.box.x) / control.box.w)))

    def _release(self, point: Point) -> None:
        shell, gestures = self._shell, self._shell.hands.gestures
        pressed, self._pressed = self._pressed, None
        if pressed:
            control = shell.form().control_at(point)
            if control and control.name == pressed and control.activate:
                control.activate()
        elif Box(0, 0, *shell.screen.size).holds(point):
            gestures.release(point)
        else:
            gestures.cancel()

    # The keyboard

    def _key(self, key: Key) -> None:
        shell = self._shell
        name = BY_CHORD.get(key.chord)
        if name not in ("quit", "full_screen") and not key.repeated and self._stops_the_show():
            return
        if name and (not shell.dialog or COMMANDS[name].in_dialogs):
            taking_back = name == "undo" and shell.session.undo_takes_back
            if not key.repeated or (COMMANDS[name].repeats and not taking_back):
                shell.run(name)
        elif shell.dialog:
            shell.dialog.key(key, shell.form())
        elif not self._notice_key(key):
            shell.table_touched()
            shell.hands.key(key)

    def _notice_key(self, key: Key) -> bool:
        shell = self._shell
        notice = shell.notices.current()
        if key.name == "escape":
            if notice and shell.hands.gestures.state is State.IDLE and not key.repeated:
                notice.dismiss()
            shell.interrupt()
            return True
        if notice and key.name == "tab":
            shell.hands.gestures.cancel()
            shell.notice_focus = shell.form().after_focus(-1 if key.shift else 1)
            return True
        if notice and key.name == "return" and shell.notice_focus in notice.actions:
            if not key.repeated:
                shell.interrupt()
                notice.actions[str(shell.notice_focus)]()
            return True
        shell.notice_focus = None
        return False
