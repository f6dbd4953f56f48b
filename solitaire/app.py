"""The loop: events in, sprites out, and sleep in between."""

import gc
import os
import signal
import sys
import threading
import time
from importlib import import_module
from typing import TYPE_CHECKING

import pygame

from solitaire import __version__
from solitaire.core.errors import MissingLibraryError
from solitaire.engine.errors import SolitaireError
from solitaire.engine.record import Record
from solitaire.engine.variants import Variant
from solitaire.storage.errors import current_error
from solitaire.storage.paths import home
from solitaire.storage.store import Store
from solitaire.ui.platform import sdl
from solitaire.ui.platform.live_resize import LiveResize
from solitaire.ui.platform.message_box import show_error
from solitaire.ui.platform.screen import start_pygame
from solitaire.words.language import _

if TYPE_CHECKING:
    from solitaire.ui.window.window import Window


_LONGEST_SLEEP = 0.5 if sys.platform == "win32" else 5.0  # There, Ctrl+C does not end a sleep.


def loop(window: "Window") -> None:
    live_resize = LiveResize(lambda: window.repaint(time.perf_counter()))
    while window.running:
        began = time.perf_counter()
        window.frame(began)
        # A fast mouse sends events more often than the screen can show them.
        time.sleep(max(0, began + window.screen.frame_seconds - time.perf_counter()))
        with live_resize.watching():
            if window.running and window.idle_timeout > 0:
                sdl.wait_for_event(min(window.idle_timeout + 0.002, _LONGEST_SLEEP))


def _stop_on_signals(window: "Window") -> None:
    """Python runs a handler only between its own steps, so a thread wakes the sleeping loop."""
    if threading.current_thread() is not threading.main_thread():
        return
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda number, frame: window.stop())
    if sys.platform != "win32":
        reader, writer = os.pipe()
        os.set_blocking(writer, False)
        signal.set_wakeup_fd(writer)

        def wake_on_signal() -> None:
            while os.read(reader, 1):
                sdl.wake()

        threading.Thread(target=wake_on_signal, name="signals", daemon=True).start()


def _start_while_loading() -> None:
    """Reaching the display is mostly waiting, so the table's modules are loaded meanwhile."""
    loader = threading.Thread(target=import_module, args=["solitaire.ui.window.first_picture"])
    loader.start()
    try:
        start_pygame()
    except pygame.error as error:
        raise SolitaireError(f"cannot open a window: {error}") from None
    finally:
        loader.join()


def run(opening: Record | Variant | None) -> int:
    """Opens the window and returns the exit status. Raises SolitaireError if it cannot open."""
    gc.disable()  # Loading makes many objects and no garbage.
    try:
        _start_while_loading()
        return _play(opening)
    finally:
        gc.enable()


def _open_window(store: Store, opening: Record | Variant | None) -> "Window":
    """Shows the cards first, and only then loads the modules of the controls and the coach."""
    from solitaire.ui.window.first_picture import FirstPicture

    first = FirstPicture(store, opening)
    from solitaire.ui.window.window import Window

    gc.freeze()
    gc.enable()
    return Window(first, time.perf_counter())


def _play(opening: Record | Variant | None) -> int:
    store, window, report = Store(home(), sdl.wake, __version__), None, ""
    try:
        window = _open_window(store, opening)
        _stop_on_signals(window)
        loop(window)
    except KeyboardInterrupt:
        pass
    except MissingLibraryError:
        raise  # The installation is broken, and the error says how to mend it.
    except Exception:
        report = current_error()
    finally:
        if window:
            window.close()
        store.close()
    if report:
        _apologise(report, store)
    pygame.quit()
    return 1 if report else 0


def _apologise(report: str, store: Store) -> None:
    state = _("Your game could not be saved.") if store.games.unsaved else _("Your game is saved.")
    details = f"{_('The details are in this file:')}\n{store.log.path}"
    message = f"{_('Something went wrong and the game has to close.')} {state}\n\n"
    message += details if store.log.write(report) else report
    if sys.stderr:
        print(message, file=sys.stderr, flush=True)
    show_error(message)
