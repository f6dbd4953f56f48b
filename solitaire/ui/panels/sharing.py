"""Records in and out: the clipboard, and files and text dropped on the window."""

from collections.abc import Callable, Iterator

from solitaire.engine.errors import SolitaireError
from solitaire.engine.record import parse_record
from solitaire.play.events import POSITION_EVENTS, Event
from solitaire.play.session import Session
from solitaire.storage.files import read_record_file
from solitaire.ui.commands import Commands
from solitaire.ui.panels.notice import Notice, Offer
from solitaire.ui.platform.keys import clipboard_text, copy_to_clipboard
from solitaire.words.language import _, cause_sentence, problem_text


def no_text_to_paste() -> str:
    return _("The clipboard holds no text, or more than the 1 MB that a record may have")


class Sharing:
    def __init__(self, session: Session, commands: Commands) -> None:
        self._session = session
        self._failure: tuple[object, str] | None = None
        commands.bind("copy", lambda: self.copy(str(session.game.record())))
        commands.bind("paste", self._paste)

    def hear(self, event: Event) -> None:
        if isinstance(event, POSITION_EVENTS):
            self._dismiss()

    def copy(self, text: str) -> None:
        copied = copy_to_clipboard(text)
        remark = _("Copied to the clipboard") if copied else _("The clipboard cannot be reached")
        self._session.events.say(remark)

    def open_text(self, text: str) -> None:
        self._open(lambda: text)

    def open_files(self, paths: list[str]) -> None:
        if len(paths) > 1:
            self._fail(_("Drop one file at a time"))
        else:
            self._open(lambda: read_record_file(paths[0]))

    def _paste(self) -> None:
        if text := clipboard_text():
            self.open_text(text)
        else:
            self._fail(no_text_to_paste())

    def _open(self, read: Callable[[], str | bytes]) -> None:
        try:
            self._session.open_record(parse_record(read()))
        except SolitaireError as error:
            self._fail(problem_text(error.problem))

    def _fail(self, cause: str) -> None:
        self._failure = object(), cause_sentence(cause)

    def _dismiss(self) -> None:
        self._failure = None

    def notices(self) -> Iterator[Notice]:
        if self._failure:
            (key, cause), offers = self._failure, (Offer("ok", _("OK"), self._dismiss),)
            title, comfort = _("That is not a playable record"), _("Your game is as it was.")
            yield Notice(key, title, cause, self._dismiss, offers, footnote=comfort)
