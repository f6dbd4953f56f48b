"""The help that sees the hidden cards: the question before it, and "can still be won"."""

from collections.abc import Callable, Iterator
from functools import partial

from solitaire.core.verdict import Verdict
from solitaire.play.events import POSITION_EVENTS, Event
from solitaire.play.help import PEEKS, Help
from solitaire.play.proofs import Proofs
from solitaire.play.session import Session
from solitaire.ui.commands import Commands
from solitaire.ui.panels.notice import Notice, NoticeButton, NoticeSource
from solitaire.words.hindsight import peek_question
from solitaire.words.language import _


class Peeking(NoticeSource):
    def __init__(self, session: Session, commands: Commands, peek: Callable[[str], object]) -> None:
        """`peek` opens the review, and runs that command in it."""
        self.indication: Verdict | None = None  # None while the solver is still thinking.
        self._session, self._peek = session, peek
        self._proofs = Proofs(session.helper)
        self._pending_command = ""
        self._notice_key = object()  # A new one each time that it is asked.
        for name in ("rewind", "show"):
            commands.bind(name, partial(self._ask, name), lambda: not session.position.won)

    def hear(self, event: Event) -> None:
        if isinstance(event, POSITION_EVENTS):
            self.stop()

    def stop(self) -> None:
        self._pending_command = ""

    def _ask(self, name: str) -> None:
        self._pending_command, self._notice_key = name, object()
        if self._session.game.help & PEEKS:
            self._agree()

    def _agree(self) -> None:
        name, self._pending_command = self._pending_command, ""
        self._peek(name)

    def notices(self) -> Iterator[Notice]:
        if self._pending_command:
            title, text = peek_question()
            offers = (
                NoticeButton("cancel", _("Cancel"), self.stop),
                NoticeButton("peek", _("Peek"), self._agree),
            )
            yield Notice(self._notice_key, title, text, self.stop, offers)

    def indicate(self) -> None:
        game = self._session.game
        is_settled = self._proofs.solution(game) is not None
        verdict = self._proofs.bounds(game).verdict(game.cursor)
        self.indication = verdict if is_settled or verdict is not Verdict.UNKNOWN else None
        if verdict is not Verdict.UNKNOWN and not game.position.won:
            self._session.note_help(Help.INDICATOR)
