"""Records in and out: the clipboard, and files and text dropped on the window."""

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
from solitaire.words.language import _, cause_sentence, problem_text


def nothing_to_paste_text() -> str:
    return _("The clipboard holds no text, or more than the 1 MB that a record may have")


def not_a_record() -> str:
    return _("That is not a playable record")


def copy_and_say(text: str, events: Events) -> None:
    copied = copy_to_clipboard(text)
    events.say(_("Copied to the clipboard") if copied else _("The clipboard cannot be reached"))


class Sharing(NoticeSource):
    def __init__(self, session: Session, commands: Commands) -> None:
        self._session = session
        self._failure_text: Callable[[], str] | None = None  # Worded late, to follow the language.
        commands.bind("paste", self._paste, cost=self._cost_of_pasting)

    def _cost_of_pasting(self) -> Cost | None:
        """The record may be of either game."""
        found = (costs.of_leaving(self._session, variant) for variant in VARIANTS.values())
        return next(filter(None, found), None)

    def hear(self, event: Event) -> None:
        if isinstance(event, POSITION_EVENTS):
            self._dismiss()

    def copy(self, text: str) -> None:
        copy_and_say(text, self._session.events)

    def open_drop(self, paths: list[str], text: str) -> bool:
        """Says whether a game was opened."""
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
        try:
            self._session.open_record(parse_record(read()))
        except SolitaireError as error:
            self._failure_text = partial(problem_text, error.problem)

    def _dismiss(self) -> None:
        self._failure_text = None

    def notices(self) -> Iterator[Notice]:
        if self._failure_text:
            cause, offers = (
                cause_sentence(self._failure_text()),
                (NoticeButton("ok", _("OK"), self._dismiss),),
            )
            title, reassurance = not_a_record(), _("Your game is as it was.")
            yield Notice(
                self._failure_text, title, cause, self._dismiss, offers, footnote=reassurance
            )
