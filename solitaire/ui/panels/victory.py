"""The notice of a win: what was special about it, and a result to share."""

from collections.abc import Callable, Iterator

from solitaire.play.events import POSITION_EVENTS, Ended, Event
from solitaire.play.review.backlog import Backlog
from solitaire.play.session import Session
from solitaire.play.statistics import Standing
from solitaire.storage.file_thread import Pending
from solitaire.ui.commands import Commands
from solitaire.ui.panels.notice import Kind, Notice, Offer, offer
from solitaire.words.figures import clock_text, moves_text
from solitaire.words.language import _, plural
from solitaire.words.table import origin


class Victory:
    def __init__(
        self,
        session: Session,
        commands: Commands,
        backlog: Backlog,
        copy: Callable[[str], object],
    ) -> None:
        self._session, self._commands, self._backlog = session, commands, backlog
        self._copy = copy
        self._standing: Pending[Standing] | None = None  # Asked only at a game's first win.
        self._dismissed = self._flawless = False
        self._position = session.position

    def hear(self, event: Event) -> None:
        # The same position comes back after a review, and is then still as special.
        if isinstance(event, POSITION_EVENTS) and self._session.position is not self._position:
            self._position = self._session.position
            self._standing, self._dismissed, self._flawless = None, False, False
        elif isinstance(event, Ended) and event.game is self._session.game:
            self._standing = self._session.past.standing(event.game)

    def advance(self) -> None:
        game = self._session.game
        if self._standing and not self._dismissed and "record" not in game.help:
            review = self._backlog.review(game.record())
            self._flawless = review.finished and not any(j.is_mistake for j in review.results)

    def _text(self) -> str:
        account = self._session.game.account
        standing = (self._standing and self._standing.answer) or Standing()
        moves, time = moves_text(account.moves), clock_text(account.seconds)
        sentences = [_("Won: {moves}, {time}.", moves=moves, time=time)]
        if standing.best_time:
            sentences.append(_("Your best time!"))
        if (wins := standing.streak) > 1:
            sentences.append(plural("{count} win in a row.", "{count} wins in a row.", wins))
        if (days := standing.days) > 1:
            sentences.append(plural("{count} day in a row.", "{count} days in a row.", days))
        sentences.append(_("With help.") if account.helped else _("No help."))
        return " ".join(sentences + [_("No mistakes.")] * self._flawless)

    def _share(self) -> None:
        """It reads back as a record, in any language, since what follows the dot is a remark."""
        game = self._session.game
        parts = f"{game.variant.title} #{game.seed}", origin(game.level, game.day), self._text()
        self._copy(" · ".join(filter(None, parts)))

    def _dismiss(self) -> None:
        self._dismissed = True

    def notices(self) -> Iterator[Notice]:
        if self._session.position.won and not self._dismissed:
            share, commands = Offer("share", _("Share"), self._share), self._commands
            offers = share, offer(commands, "review", _("Review")), offer(commands, "new")
            yield Notice("won", _("You won!"), self._text(), self._dismiss, offers, Kind.WIN)
