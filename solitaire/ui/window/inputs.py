"""Sorts the window's events, and hands each to the part that it is for."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame
from pygame.event import Event

from solitaire.ui.platform import sdl
from solitaire.ui.platform.placement import Placement
from solitaire.ui.platform.screen import Screen
from solitaire.ui.window.keyboard import Keyboard
from solitaire.ui.window.pointer import Pointer


class Drop(NamedTuple):
    files: list[str]
    lines: list[str]  # SDL sends a dropped text one line at a time.


class Inputs:
    def __init__(
        self,
        screen: Screen,
        placement: Placement,
        pointer: Pointer,
        keyboard: Keyboard,
        changed: Callable[[], object],
        quit: Callable[[], object],
        left: Callable[[], object],
    ) -> None:
        """`changed` is called after any event but a motion, and `left` when the focus goes."""
        self.focused = True
        self._screen, self._placement = screen, placement
        self._pointer, self._keyboard = pointer, keyboard
        self._changed, self._quit, self._left = changed, quit, left
        self._finger: tuple[int, int] | None = None  # Only the first one down counts.

    def handle(self, events: Sequence[Event]) -> Drop:
        drop = Drop([], [])
        for event in events:
            if event.type == pygame.DROPFILE:
                drop.files.append(event.file)
            elif event.type == pygame.DROPTEXT:
                drop.lines.append(event.text)
            elif event.type in (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP):
                self._touch(event)
            elif not getattr(event, "touch", False):  # A mouse event that only echoes a finger.
                self._handle(event)
            if event.type not in (pygame.MOUSEMOTION, pygame.FINGERMOTION):
                self._changed()
        return drop

    def _handle(self, event: Event) -> None:
        pointer, to_pixels = self._pointer, self._screen.to_pixels
        self._placement.notice(event.type)
        match event.type:
            case pygame.MOUSEMOTION:
                pointer.move(to_pixels(event.pos), bool(event.buttons[0]))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                pointer.press(to_pixels(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button in (
                pygame.BUTTON_RIGHT,
                pygame.BUTTON_MIDDLE,
            ):
                pointer.press_other(to_pixels(event.pos), event.button == pygame.BUTTON_RIGHT)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                pointer.release(to_pixels(event.pos))
            case pygame.MOUSEWHEEL:
                pointer.wheel(-event.y)
            case pygame.KEYDOWN:
                self._keyboard.press(event)
            case pygame.KEYUP:
                self._keyboard.release(event)
            case pygame.TEXTINPUT:
                self._keyboard.compose(event.text)
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self.focused, self._finger = False, None
                self._keyboard.forget_keys()
                pointer.cancel()
                self._left()
            case pygame.WINDOWFOCUSGAINED:
                self.focused = True
            case pygame.WINDOWLEAVE:
                pointer.leave()
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self._screen.invalidate()
            case pygame.QUIT:
                self._quit()

    def _touch(self, event: Event) -> None:
        finger, (width, height) = (event.touch_id, event.finger_id), self._screen.size
        point = round(event.x * width), round(event.y * height)
        if event.type == pygame.FINGERDOWN:
            if self._finger in (None, finger) and not sdl.is_touch_pad(event.touch_id):
                self._finger = finger
                self._pointer.press(point, by_finger=True)
        elif finger == self._finger and event.type == pygame.FINGERMOTION:
            self._pointer.move(point, button_down=True)
        elif finger == self._finger:
            self._finger = None
            self._pointer.release(point)
            self._pointer.leave()
