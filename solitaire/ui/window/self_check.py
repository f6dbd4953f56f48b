"""Checks that a built program works: `solitaire --self-check FOLDER`. Every build ends with this.

The check needs no display. It plays a little with FOLDER as the player's folder, and writes any
error to the log there, since a windowed program may have no standard output. The *helper process*
is the second process, which works out hints, puzzles and reviews.
"""

import os
import time
from collections.abc import Callable
from pathlib import Path

import pygame

from solitaire.engine.record import Record, parse_record
from solitaire.storage.errors import ErrorLog, current_traceback
from solitaire.storage.store import Store
from solitaire.ui.modes.playing import DIALOG_COMMANDS
from solitaire.ui.modes.reviewing import Reviewing
from solitaire.ui.platform import sdl
from solitaire.ui.platform.screen import start_pygame
from solitaire.ui.window.first_picture import FirstPicture
from solitaire.ui.window.window import Window

_SECONDS_FOR_AN_ANSWER = 30


def _open(store: Store, opening: Record | None) -> Window:
    """Opens the window, and runs its first frame."""
    window = Window(FirstPicture(store, opening), time.perf_counter())
    window.frame(time.perf_counter())
    return window


def _play_a_hint(window: Window) -> None:
    """Asks for a hint and plays it, which needs the helper process and the coach's network."""
    window.modes.commands.run("hint")

    def shows_hint_or_failure() -> bool:
        """Whether the hint's Play button is on show, or the OK button of a failure's notice.

        A failure ends the wait too, so that the check fails at once for want of the Play button.
        """
        tree = window.scene.tree
        return bool(tree.find("notice/play") or tree.find("notice/ok"))

    _wait_for(window, shows_hint_or_failure, "hint")
    _press(window, "notice/play")


def _press(window: Window, button_id: str) -> None:
    button = window.scene.tree.find(button_id)
    if button is None or button.action is None:
        raise RuntimeError(f"there is no button {button_id}")
    button.action()


def _wait_for(window: Window, is_done: Callable[[], object], what: str) -> None:
    """Runs frames until `is_done`. If that takes too long, the error names `what` was awaited."""
    deadline = time.monotonic() + _SECONDS_FOR_AN_ANSWER
    while not is_done():
        if time.monotonic() > deadline:
            raise RuntimeError(f"the helper process gave no {what}")
        time.sleep(0.01)
        window.frame(time.perf_counter())


def _check_a_puzzle(window: Window) -> None:
    """Starts practice, waits until a puzzle can be played, and returns to the game."""
    window.modes.commands.run("practice")
    window.frame(time.perf_counter())
    _press(window, "five")  # The button that starts a round of puzzles.
    _wait_for(window, lambda: window.modes.playable, "puzzle")
    window.modes.enter(window.playing)


def _check_a_review(window: Window) -> None:
    """Waits until the review that is open has judged every move, and summed up the game."""
    mode = window.modes.current
    assert isinstance(mode, Reviewing)
    _wait_for(window, lambda: mode.review.findings.conclusion, "checked review")


def _check(folder: Path) -> None:
    """Raises an exception if a part does not work, or the game does not reopen as it was left."""
    start_pygame()
    store = Store(folder, sdl.wake)
    store.settings.change(language="de")  # So that a translation has to be found and read.
    # A record in bytes that are not UTF-8, so that the library that decodes them has to load.
    window = _open(store, parse_record("mcclellan\xa01 d".encode("cp1252")))
    _play_a_hint(window)
    _check_a_puzzle(window)
    for command in (*DIALOG_COMMANDS, "review"):  # Each has art of its own, which must be there.
        window.dialogs.close()
        window.modes.commands.run(command)
        window.frame(time.perf_counter())
    _check_a_review(window)
    played = window.session.game.record()
    window.close()
    store.close()
    reopened = _open(Store(folder), None)
    reopened.close()
    # The two moves are the opening record's draw, and the hint.
    if reopened.session.game.record() != played or len(played.moves) != 2:
        raise RuntimeError(f"'{played}' was reopened as '{reopened.session.game.record()}'")
    pygame.quit()


def run(folder: str) -> int:
    """Returns the exit status: 1 after an error, or if the folder holds a log of one."""
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    log = ErrorLog(Path(folder))
    try:
        _check(Path(folder))
    except Exception:
        log.write(current_traceback())
        return 1
    return int(log.path.exists())
