"""Sorts the window's events, and hands each to the part that it is for."""

from collections.abc import Callable, Sequence

import pygame
from pygame.event import Event

from solitaire.play.session import Session
from solitaire.ui.platform import sdl
from solitaire.ui.platform.placement import Placement
from solitaire.ui.platform.preferences import preferences
from solitaire.ui.widgets.node import Action
from solitaire.ui.window.double_press import DoublePressGuard
from solitaire.ui.window.keyboard import Keyboard
from solitaire.ui.window.pointer import Pointer
from solitaire.ui.window.scene import Scene

_MOUSE_EVENTS = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL
_FINGER_EVENTS = pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP
_PRESS_EVENTS = pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN
# A window that was maximised may come back from the task bar without a RESTORED event.
_BACK_IN_VIEW_EVENTS = pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWFOCUSGAINED


class Inputs:
    def __init__(
        self, scene: Scene, session: Session, quit: Action, drop: Callable[[list[str], str], object]
    ) -> None:
        """`drop` gets the files and the text that were dropped on the window."""
        self.focused, self.minimized = True, False
        self._scene, self._screen, self._session = scene, scene.screen, session
        guard = DoublePressGuard(scene)
        self._pointer, self._keyboard = Pointer(scene, guard), Keyboard(scene, session, guard)
        self._placement, self._quit, self._drop = Placement(), quit, drop
        self._finger: tuple[int, int] | None = None  # The one that is pointing.

    def handle(self, events: Sequence[Event], now: float) -> None:
        for event in events:
            if event.type in (*_MOUSE_EVENTS, *_FINGER_EVENTS, pygame.KEYDOWN, pygame.TEXTINPUT):
                self._scene.refresh(now)  # The event before may have changed what this one meets.
            ends_celebration = event.type in _PRESS_EVENTS and self._scene.table.celebration.dance
            if event.type in _FINGER_EVENTS:
                self._handle_touch(event, now)
            elif not getattr(event, "touch", False):  # A mouse event that only echoes a finger.
                self._handle_event(event, now)
            if ends_celebration:  # Afterwards, so that the press does not act on the result card.
                self._scene.table.celebration.stop()
            if event.type not in (pygame.MOUSEMOTION, pygame.FINGERMOTION):
                self._scene.invalidate()
        files = [event.file for event in events if event.type == pygame.DROPFILE]
        # SDL sends a dropped text one line at a time.
        lines = [event.text for event in events if event.type == pygame.DROPTEXT]
        if files or lines:
            self._drop(files, "\n".join(lines))

    def carry_cards(self, events: Sequence[Event]) -> bool:
        """Handles events that just take a drag further, and says whether that is all they are."""
        only_drag = bool(events and self._scene.table.dragging) and all(
            event.type == pygame.MOUSEMOTION and event.buttons[0] for event in events
        )
        if only_drag:
            self._scene.pointer = point = self._screen.to_pixels(events[-1].pos)
            self._scene.table.gestures.move(point)
        return only_drag

    def remember_placement(self) -> None:
        if not (self._scene.resizing or self._session.settings.full_screen):
            self._session.change_settings(**self._placement.changes(self._screen.window))

    def _handle_event(self, event: Event, now: float) -> None:
        pointer, to_pixels = self._pointer, self._screen.to_pixels
        self._placement.notice(event.type)
        if event.type == pygame.WINDOWMINIMIZED or event.type in _BACK_IN_VIEW_EVENTS:
            self.minimized = event.type == pygame.WINDOWMINIMIZED
        match event.type:
            case pygame.MOUSEMOTION:
                pointer.move(to_pixels(event.pos), now, bool(event.buttons[0]))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                pointer.press(to_pixels(event.pos), now)
            case pygame.MOUSEBUTTONDOWN if event.button <= pygame.BUTTON_RIGHT:  # Or the middle.
                pointer.press_other_button(
                    to_pixels(event.pos), event.button == pygame.BUTTON_RIGHT
                )
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                pointer.release(to_pixels(event.pos))
            case pygame.MOUSEWHEEL:
                pointer.wheel(-event.y)
            case pygame.KEYDOWN:
                self._keyboard.press(event, now)
            case pygame.KEYUP:
                self._keyboard.release(event)
            case pygame.TEXTINPUT:
                self._keyboard.enter_text(event.text)
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self.focused, self._finger = False, None
                self._keyboard.forget_held_keys()
                pointer.cancel()
                self._session.save_quietly()
            case pygame.WINDOWFOCUSGAINED:
                self.focused = True
                preferences.cache_clear()
            case pygame.WINDOWLEAVE:
                self._scene.pointer = None
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self._screen.invalidate()
            case pygame.QUIT:
                self._quit()

    def _handle_touch(self, event: Event, now: float) -> None:
        finger, (width, height) = (event.touch_id, event.finger_id), self._screen.size
        point = round(event.x * width), round(event.y * height)
        if event.type == pygame.FINGERDOWN:
            if sdl.is_touch_pad(event.touch_id):
                return
            if self._finger not in (None, finger):
                if self._scene.table.dragging:
                    return
                self._pointer.abandon_press()  # That one is only resting, as a thumb does.
            self._finger = finger
            self._pointer.press(point, now, by_finger=True)
        elif finger == self._finger and event.type == pygame.FINGERMOTION:
            self._pointer.move(point, now, button_down=True)
        elif finger == self._finger:
            self._finger = None
            self._pointer.release(point)
            self._scene.pointer = None
