"""The help that *peeks*, which means that the solver looks at the hidden cards.

Two commands peek: "last_chance" shows the last position that is proven winnable, and
"show" (Show me) plays a solution. The setting `indicator` peeks too, to say whether the game can
still be won. Any help forfeits the "No help" star of a later win.
"""

from collections.abc import Callable, Iterator
from functools import partial

from solitaire.core.verdict import Verdict
from solitaire.play.events import POSITION_EVENTS, Event
from solitaire.play.help import PEEKS, Help
from solitaire.play.proofs import Proofs
from solitaire.play.session import Session
from solitaire.ui.commands import Commands
from solitaire.ui.panels.notice import Notice, NoticeButton, NoticeSource
from solitaire.words.hindsight import peek_question_text
from solitaire.words.language import _


class Peeking(NoticeSource):
    """Asks the player before a command peeks, and keeps the verdict for the status line."""

    def __init__(self, session: Session, commands: Commands, peek: Callable[[str], object]) -> None:
        """`peek` opens the game's review, and runs the command of the given name there."""
        # Whether the game can still be won. None while the solver is thinking, and UNKNOWN once it
        # has given up.
        self.winnable_verdict: Verdict | None = None
        self._session, self._peek = session, peek
        self._proofs = Proofs(session.helper)
        self._pending_command = ""  # The command that awaits the player's consent, or "".
        self._notice_key = object()  # A new token for each asking, so that each is announced.
        for name in ("last_chance", "show"):
            commands.bind(name, partial(self._ask, name), lambda: not session.position.won)

    def hear(self, event: Event) -> None:
        """Withdraws the question when the position changes."""
        if isinstance(event, POSITION_EVENTS):
            self.withdraw_question()

    def withdraw_question(self) -> None:
        """Withdraws the question whether to peek, if it is on show."""
        self._pending_command = ""

    def _ask(self, name: str) -> None:
        """Asks whether to run the command `name`, or runs it if this deal has had a peek."""
        self._pending_command = name
        self._notice_key = object()
        if self._session.game.help & PEEKS:
            self._agree()

    def _agree(self) -> None:
        name = self._pending_command
        self._pending_command = ""
        self._peek(name)

    def notices(self) -> Iterator[Notice]:
        if self._pending_command:
            title, text = peek_question_text()
            buttons = (
                NoticeButton("cancel", _("Cancel"), self.withdraw_question),
                NoticeButton("peek", _("Peek"), self._agree),
            )
            yield Notice(self._notice_key, title, text, self.withdraw_question, buttons)

    def update_winnable_verdict(self) -> None:
        """Updates whether the game can still be won. Call it in each frame while the setting is on.

        A definite verdict marks the game as helped, unless every card is home.
        """
        game = self._session.game
        is_settled = self._proofs.solution(game) is not None
        verdict = self._proofs.bounds(game).verdict(game.cursor)
        self.winnable_verdict = verdict if is_settled or verdict is not Verdict.UNKNOWN else None
        if verdict is not Verdict.UNKNOWN and not game.position.won:
            self._session.note_help(Help.INDICATOR)
