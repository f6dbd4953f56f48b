"""Records in and out: the clipboard, and files dropped on the window."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame

from solitaire.engine.errors import SolitaireError
from solitaire.engine.record import parse_record
from solitaire.storage.files import read_record_file

if TYPE_CHECKING:
    from solitaire.ui.shell import Shell


def clipboard_text() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeDecodeError):
        return ""


def copy_record(shell: "Shell") -> None:
    try:
        pygame.scrap.put_text(str(shell.session.game.record()))
        shell.say("The record is on the clipboard")
    except pygame.error as error:
        shell.refuse(f"The clipboard did not take the record: {error}")


def paste_record(shell: "Shell") -> None:
    open_record(shell, "The clipboard", clipboard_text)


def open_file(shell: "Shell", path: str) -> None:
    open_record(shell, "That file", lambda: read_record_file(path))


def open_record(shell: "Shell", origin: str, read: Callable[[], str | bytes]) -> None:
    shell.interrupt()
    shell.close_dialog()
    try:
        shell.session.open_record(parse_record(read()))
    except SolitaireError as error:
        message = str(error)
        shell.notices.tell(
            f"{origin} holds no playable record",
            f"{message[0].upper()}{message[1:]}. Your game is as it was.",
        )
