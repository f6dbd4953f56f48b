"""The loop: events in, sprites out, and sleep in between."""

import sys
import time
from contextlib import suppress
from pathlib import Path

import pygame

from solitaire import __version__
from solitaire.engine.errors import SolitaireError
from solitaire.engine.record import Record
from solitaire.engine.variants import Variant
from solitaire.play.session import Session
from solitaire.storage.crash_log import log_crash
from solitaire.storage.paths import home
from solitaire.storage.store import Store
from solitaire.ui import sdl
from solitaire.ui.inputs import Inputs
from solitaire.ui.screen import Screen, start_pygame
from solitaire.ui.shell import Shell


class App:
    def __init__(self, store: Store, opening: Record | Variant | None, now: float) -> None:
        self.session = Session(store, opening)
        self.screen = Screen(self.session.settings)
        self.shell = Shell(self.session, self.screen, now)
        self._inputs = Inputs(self.shell)

    def frame(self, now: float) -> None:
        self.shell.now = now
        for event in pygame.event.get():
            self._inputs.handle(event)
        self.shell.advance()
        self.screen.present(self.shell.sprites())
        self._remember_window()

    def loop(self) -> None:
        while self.shell.running:
            began = time.perf_counter()
            self.frame(began)
            # A fast mouse sends events more often than the screen can show them.
            time.sleep(max(0, began + self.screen.frame_seconds - time.perf_counter()))
            if self.shell.running and (patience := self.shell.patience()):
                sdl.wait_for_event(patience)

    def _remember_window(self) -> None:
        settings = self.session.settings
        if not (self.shell.resizing or settings.maximized or settings.full_screen):
            width, height = self.screen.window.size
            self.session.change_settings(window_width=width, window_height=height)

    def close(self) -> None:
        self.session.save()
        self.shell.close()
        self.screen.window.destroy()


def run(opening: Record | Variant | None) -> int:
    """Opens the window and returns the exit status. Raises SolitaireError if it cannot open."""
    try:
        start_pygame()
    except pygame.error as error:
        raise SolitaireError(f"cannot open a window: {error}") from None
    store, app, log = Store(home()), None, None
    try:
        app = App(store, opening, time.perf_counter())
        app.loop()
    except KeyboardInterrupt:
        pass
    except Exception:
        log = log_crash(home(), __version__)
    finally:
        if app:
            app.close()
        store.close()
    if log:
        _apologise(log, store.saving)
    pygame.quit()
    return 1 if log else 0


def _apologise(log: Path | str, saved: bool) -> None:
    state = "Your game is saved." if saved else "Your game could not be saved."
    details = f"The details are in\n{log}" if isinstance(log, Path) else log
    message = f"Something went wrong and the game has to close. {state}\n\n{details}"
    if sys.stderr:
        print(message, file=sys.stderr, flush=True)
    show_error(message)


def show_error(message: str) -> None:
    """For a player who has no terminal to read."""
    with suppress(pygame.error):  # There may be no display either.
        pygame.display.message_box("Solitaire", message, "error")
