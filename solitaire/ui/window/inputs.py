"""Dispatches pygame's events: mouse and touch to `Pointer`, and keys to `Keyboard`.

Events about the window itself, such as its focus, its size or a dropped file, are handled here.
The `Scene` holds the tree of widgets that input acts on, and rebuilds it after `invalidate`.
"""

from collections.abc import Callable, Sequence

import pygame
from pygame.event import Event

from solitaire.play.session import Session
from solitaire.ui.platform import sdl
from solitaire.ui.platform.placement import Placement
from solitaire.ui.widgets.node import Action
from solitaire.ui.window.double_press import DoublePressGuard
from solitaire.ui.window.keyboard import Keyboard
from solitaire.ui.window.pointer import Pointer
from solitaire.ui.window.scene import Scene

_MOUSE_EVENTS = (
    pygame.MOUSEMOTION,
    pygame.MOUSEBUTTONDOWN,
    pygame.MOUSEBUTTONUP,
    pygame.MOUSEWHEEL,
)
_FINGER_EVENTS = pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP
# The events that are aimed at a widget or a card, and so need an up-to-date tree of widgets.
_AIMED_EVENTS = (*_MOUSE_EVENTS, *_FINGER_EVENTS, pygame.KEYDOWN, pygame.TEXTINPUT)
_PRESS_EVENTS = pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN
# Any of these means that the window is no longer minimised. A window that was maximised may come
# back from the task bar without a RESTORED event.
_BACK_IN_VIEW_EVENTS = pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWFOCUSGAINED
_MIDDLE_AND_RIGHT = pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT


class InputRouter:
    """Hands each event to the part that it is for, and keeps track of the window's state."""

    def __init__(
        self, scene: Scene, session: Session, quit: Action, drop: Callable[[list[str], str], object]
    ) -> None:
        """`quit` is called when the system asks to close the window.

        `drop` is called with the paths of the files, and the text, that were dropped on the window.
        """
        self.has_focus = True  # Whether the window has the system's keyboard focus.
        self.is_minimised = False
        self._scene = scene
        self._screen = scene.screen
        self._session = session
        self._quit = quit
        self._drop = drop
        guard = DoublePressGuard(scene)
        self._pointer = Pointer(scene, guard)
        self._keyboard = Keyboard(scene, session, guard)
        self._placement = Placement()  # Follows the window's size and place on the desktop.
        # The touch device's id and the finger's id, for the one finger that acts as the pointer.
        self._finger: tuple[int, int] | None = None

    def handle(self, events: Sequence[Event], now: float) -> None:
        """Handles one frame's events, in order. `now` is the frame's time in seconds."""
        celebration = self._scene.table.celebration
        for event in events:
            if event.type in _AIMED_EVENTS:
                self._scene.refresh(now)  # The previous event may have changed the widgets.
            ends_celebration = event.type in _PRESS_EVENTS and bool(celebration.dance)
            if event.type in _FINGER_EVENTS:
                self._handle_touch(event, now)
            elif not getattr(event, "touch", False):  # Skip mouse events that SDL makes of touches.
                self._handle_event(event, now)
            if ends_celebration:
                # Stopping the animation of a win brings up the result. Do so only after the press
                # has been handled, or the press would act on the result's buttons.
                celebration.stop()
            if event.type not in (pygame.MOUSEMOTION, pygame.FINGERMOTION):
                self._scene.invalidate()
        files = [event.file for event in events if event.type == pygame.DROPFILE]
        # SDL sends a dropped text one line at a time.
        lines = [event.text for event in events if event.type == pygame.DROPTEXT]
        if files or lines:
            self._drop(files, "\n".join(lines))

    def handle_drag_only(self, events: Sequence[Event]) -> bool:
        """The fast path for dragging: moves the dragged cards, if the events do nothing else.

        Returns True if that dealt with every event, so that only those cards need redrawing.
        Returns False, having done nothing, if the events need `handle`.
        """
        if not (events and self._scene.table.is_dragging):
            return False
        if not all(event.type == pygame.MOUSEMOTION and _is_left_down(event) for event in events):
            return False
        point = self._screen.to_pixels(events[-1].pos)
        self._scene.pointer = point
        self._scene.table.gestures.move(point)
        return True

    def remember_placement(self) -> None:
        """Stores the window's size and place in the settings, unless resizing or in full screen."""
        if not (self._scene.is_resizing or self._session.settings.full_screen):
            self._session.change_settings(**self._placement.changes(self._screen.window))

    def _handle_event(self, event: Event, now: float) -> None:
        """Handles any event but a touch or a drop."""
        pointer, to_pixels = self._pointer, self._screen.to_pixels
        self._placement.note_event(event.type)
        if event.type == pygame.WINDOWMINIMIZED:
            self.is_minimised = True
        elif event.type in _BACK_IN_VIEW_EVENTS:
            self.is_minimised = False
        match event.type:
            case pygame.MOUSEMOTION:
                pointer.move(to_pixels(event.pos), now, _is_left_down(event))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                pointer.press(to_pixels(event.pos), now)
            case pygame.MOUSEBUTTONDOWN if event.button in _MIDDLE_AND_RIGHT:
                is_right = event.button == pygame.BUTTON_RIGHT
                pointer.press_other_button(to_pixels(event.pos), is_right)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                pointer.release(to_pixels(event.pos))
            case pygame.MOUSEWHEEL:
                pointer.wheel(-event.y)  # SDL counts upwards, and the widgets downwards.
            case pygame.KEYDOWN:
                self._keyboard.press(event, now)
            case pygame.KEYUP:
                self._keyboard.release(event)
            case pygame.TEXTINPUT:
                self._keyboard.enter_text(event.text)
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                # The release of whatever is held down will go to another window.
                self.has_focus = False
                self._finger = None
                self._keyboard.forget_held_keys()
                pointer.cancel()
                self._session.save_quietly()
            case pygame.WINDOWFOCUSGAINED:
                self.has_focus = True
            case pygame.WINDOWLEAVE:
                self._scene.pointer = None
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self._screen.invalidate()
            case pygame.QUIT:
                self._quit()

    def _handle_touch(self, event: Event, now: float) -> None:
        """Lets one finger at a time act as the pointer: the latest, unless another is dragging."""
        finger = event.touch_id, event.finger_id
        width, height = self._screen.size
        point = round(event.x * width), round(event.y * height)  # SDL gives fractions of 1.
        if event.type == pygame.FINGERDOWN:
            if sdl.is_touch_pad(event.touch_id):  # A touch pad moves the mouse pointer instead.
                return
            if self._finger not in (None, finger):
                if self._scene.table.is_dragging:
                    return
                self._pointer.abandon_press()  # The earlier finger is only resting on the screen.
            self._finger = finger
            self._pointer.press(point, now, by_finger=True)
        elif finger == self._finger and event.type == pygame.FINGERMOTION:
            self._pointer.move(point, now, button_down=True)
        elif finger == self._finger and event.type == pygame.FINGERUP:
            self._finger = None
            self._pointer.release(point)
            self._scene.pointer = None


def _is_left_down(motion: Event) -> bool:
    """Whether the left button was held during a mouse motion event."""
    return bool(motion.buttons[0])
