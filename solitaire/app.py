"""Opens the window and runs its main loop. After an unexpected error it saves and says so."""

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
from solitaire.storage.errors import current_traceback
from solitaire.storage.paths import home
from solitaire.storage.store import Store
from solitaire.ui.platform import sdl
from solitaire.ui.platform.live_resize import LiveResize
from solitaire.ui.platform.message_box import show_error
from solitaire.ui.platform.screen import start_pygame
from solitaire.words.language import _

if TYPE_CHECKING:
    from solitaire.ui.window.window import Window


# On Windows, Ctrl+C does not end the loop's sleep, so that has to end soon by itself.
_MAX_SLEEP_SECONDS = 0.5 if sys.platform == "win32" else 5.0
_OVERSLEEP_SECONDS = 0.002  # Waking a moment too early would cost a frame in which nothing is due.


def loop(window: "Window") -> None:
    """Runs frames until the window stops. In between, it sleeps until there is something to do."""
    live_resize = LiveResize(lambda: window.repaint(time.perf_counter()))
    while window.running:
        began = time.perf_counter()
        window.frame(began)
        # Limit the frame rate, since a fast mouse sends more events than a monitor can show.
        time.sleep(max(0, began + window.screen.frame_seconds - time.perf_counter()))
        with live_resize.watching():
            if window.running and window.idle_timeout > 0:
                sdl.wait_for_event(
                    min(window.idle_timeout + _OVERSLEEP_SECONDS, _MAX_SLEEP_SECONDS)
                )


def _stop_on_signals(window: "Window") -> None:
    """Makes Ctrl+C and SIGTERM close the window in the usual way, so that the game is saved.

    Python cannot run a signal's handler while the loop sleeps inside SDL. So Python is told to
    write each signal to a pipe, and a thread that reads the pipe wakes the loop.
    """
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
    """Starts pygame. That is mostly waiting for the display, so a thread loads modules too."""
    loader = threading.Thread(target=import_module, args=["solitaire.ui.window.first_picture"])
    loader.start()
    try:
        start_pygame()
    except pygame.error as error:
        raise SolitaireError(f"cannot open a window: {error}") from None
    finally:
        loader.join()


def run(opening: Record | Variant | None) -> int:
    """Plays until the window is closed, and returns the exit status.

    `opening` is the game to show: a record, a variant to deal anew, or None for the saved one.
    Raises SolitaireError if the window cannot open.
    """
    gc.disable()  # Loading makes many objects and no garbage, so collecting would only delay it.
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

    gc.freeze()  # Later collections skip all that has been loaded, and so are shorter.
    gc.enable()
    return Window(first, time.perf_counter())


def _play(opening: Record | Variant | None) -> int:
    store = Store(home(), sdl.wake, __version__)
    window = None
    report = ""  # The traceback of an unexpected error.
    try:
        window = _open_window(store, opening)
        _stop_on_signals(window)
        loop(window)
    except KeyboardInterrupt:
        pass
    except MissingLibraryError:
        raise  # The installation is broken, and the error says how to mend it.
    except Exception:
        report = current_traceback()
    finally:
        if window:
            window.close()
        store.close()
    if report:
        _apologise(report, store)
    pygame.quit()
    return 1 if report else 0


def _apologise(report: str, store: Store) -> None:
    """Logs an unexpected error, and tells the player of it and whether the game was saved."""
    state = _("Your game could not be saved.") if store.games.unsaved else _("Your game is saved.")
    details = f"{_('The details are in this file:')}\n{store.log.path}"
    message = f"{_('Something went wrong and the game has to close.')} {state}\n\n"
    message += details if store.log.write(report) else report
    if sys.stderr:
        print(message, file=sys.stderr, flush=True)
    show_error(message)
