"""What every build runs last, in the built program: `solitaire --self-check FOLDER`.

It needs no display. It plays in the new folder that follows the flag, and reports to the log there,
since a windowed program may have no output.
"""

import os
import time
from collections.abc import Callable
from pathlib import Path

import pygame

from solitaire.engine.record import Record, parse_record
from solitaire.storage.errors import ErrorLog, current_error
from solitaire.storage.store import Store
from solitaire.ui.modes.playing import DIALOGS
from solitaire.ui.modes.reviewing import Reviewing
from solitaire.ui.platform import sdl
from solitaire.ui.platform.screen import start_pygame
from solitaire.ui.window.first_picture import FirstPicture
from solitaire.ui.window.window import Window

_SECONDS_FOR_AN_ANSWER = 30


def _open(store: Store, opening: Record | None) -> Window:
    window = Window(FirstPicture(store, opening), time.perf_counter())
    window.frame(time.perf_counter())
    return window


def _play_a_hint(window: Window) -> None:
    for _stage in ("idea", "card", "move"):
        window.modes.commands.run("hint")
    deadline = time.monotonic() + _SECONDS_FOR_AN_ANSWER
    while not ((button := window.scene.tree.find("notice/play")) and button.action):
        if time.monotonic() > deadline or window.scene.tree.find("notice/ok"):
            raise RuntimeError("the helper process gave no hint")
        time.sleep(0.01)
        window.frame(time.perf_counter())
    button.action()


def _wait_for(window: Window, is_done: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + _SECONDS_FOR_AN_ANSWER
    while not is_done():
        if time.monotonic() > deadline:
            raise RuntimeError(f"the helper process gave no {what}")
        time.sleep(0.01)
        window.frame(time.perf_counter())


def _check_a_puzzle(window: Window) -> None:
    window.modes.commands.run("practice")
    window.frame(time.perf_counter())
    button = window.scene.tree.find("five")
    assert button and button.action
    button.action()
    _wait_for(window, lambda: window.modes.playable, "puzzle")
    window.modes.enter(window.playing)


def _check_a_review(window: Window) -> None:
    """It needs the compiled code."""
    mode = window.modes.current
    assert isinstance(mode, Reviewing)
    _wait_for(window, lambda: mode.review.findings.conclusion, "checked review")


def _check(folder: Path) -> None:
    start_pygame()
    store = Store(folder, sdl.wake)
    store.settings.change(language="de")  # A translation needs more modules than English does.
    window = _open(store, parse_record("mcclellan\xa01 d".encode("cp1252")))  # As from a file.
    _play_a_hint(window)
    _check_a_puzzle(window)
    for command in (*DIALOGS, "review"):  # Their modules are loaded only now.
        window.dialogs.close()
        window.modes.commands.run(command)
        window.frame(time.perf_counter())
    _check_a_review(window)
    played = window.session.game.record()
    window.close()
    store.close()
    reopened = _open(Store(folder), None)
    reopened.close()
    if reopened.session.game.record() != played or len(played.moves) != 2:
        raise RuntimeError(f"'{played}' was reopened as '{reopened.session.game.record()}'")
    pygame.quit()


def run(folder: str) -> int:
    """Returns the exit status."""
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    log = ErrorLog(Path(folder))
    try:
        _check(Path(folder))
    except Exception:
        log.write(current_error())
    return int(log.path.exists())
