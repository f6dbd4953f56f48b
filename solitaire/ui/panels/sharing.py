"""Copies text to the clipboard, and opens a record that is pasted or dropped on the window.

A *record* is a game written as text: its variant, its seed and any moves.
"""

from collections.abc import Callable, Iterator
from functools import partial

from solitaire.engine.errors import SolitaireError
from solitaire.engine.record import parse_record
from solitaire.engine.variants import VARIANTS
from solitaire.play.events import POSITION_EVENTS, Event, Events
from solitaire.play.session import Session
from solitaire.storage.files import read_record_file
from solitaire.ui import costs
from solitaire.ui.commands import Commands
from solitaire.ui.panels.notice import Notice, NoticeButton, NoticeSource
from solitaire.ui.platform.keys import clipboard_text, copy_to_clipboard
from solitaire.ui.widgets.controls import Cost
from solitaire.words.language import _, cause_as_sentence, problem_text


def nothing_to_paste_text() -> str:
    """Returns the message for a paste that found no usable text."""
    return _("The clipboard holds no text, or more than the 1 MB that a record may have")


def not_a_record_text() -> str:
    """Returns the message for a paste or a drop that could not be opened."""
    return _("That is not a playable record")


def copy_and_say(text: str, events: Events) -> None:
    """Copies `text` to the clipboard, and says in the status line whether that worked."""
    copied = copy_to_clipboard(text)
    events.say(_("Copied to the clipboard") if copied else _("The clipboard cannot be reached"))


class Sharing(NoticeSource):
    """Opens pasted and dropped records, and shows a notice if one cannot be opened."""

    def __init__(self, session: Session, commands: Commands) -> None:
        self._session = session
        # Gives the reason why the last record was refused, or is None. It is a function so that its
        # words follow a change of language. It is also the notice's key, so each failure makes a
        # new one.
        self._failure_text: Callable[[], str] | None = None
        commands.bind("paste", self._paste, cost=self._cost_of_pasting)

    def _cost_of_pasting(self) -> Cost | None:
        """Returns a warning if any variant has a game to lose, since the record may be of any."""
        for variant in VARIANTS.values():
            if cost := costs.of_replacing_game(self._session, variant):
                return cost
        return None

    def hear(self, event: Event) -> None:
        """Closes the notice of a failure when the position changes."""
        if isinstance(event, POSITION_EVENTS):
            self._dismiss()

    def copy(self, text: str) -> None:
        """Copies any text to the clipboard, and says in the status line whether that worked."""
        copy_and_say(text, self._session.events)

    def open_drop(self, paths: list[str], text: str) -> bool:
        """Opens the dropped file in `paths`, or else `text`. Returns whether a game was opened."""
        if len(paths) > 1:
            self._failure_text = lambda: _("Drop one file at a time")
        else:
            self._open(lambda: read_record_file(paths[0]) if paths else text)
        return self._failure_text is None

    def _paste(self) -> None:
        if text := clipboard_text():
            self._open(lambda: text)
        else:
            self._failure_text = partial(nothing_to_paste_text)

    def _open(self, read: Callable[[], str | bytes]) -> None:
        """Opens the record that `read` returns, or notes why that failed."""
        try:
            self._session.open_record(parse_record(read()))
        except SolitaireError as error:
            self._failure_text = partial(problem_text, error.problem)

    def _dismiss(self) -> None:
        self._failure_text = None

    def notices(self) -> Iterator[Notice]:
        if self._failure_text:
            title = not_a_record_text()
            cause = cause_as_sentence(self._failure_text())
            buttons = (NoticeButton("ok", _("OK"), self._dismiss),)
            reassurance = _("Your game is as it was.")
            yield Notice(
                self._failure_text, title, cause, self._dismiss, buttons, footnote=reassurance
            )
