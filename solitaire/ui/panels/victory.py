"""The notice of a win: what was special about it, and a result to share."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from solitaire.engine.position import Position
from solitaire.engine.record import Record
from solitaire.helper import jobs
from solitaire.play.progress import deserves_review
from solitaire.play.session import Session
from solitaire.play.statistics import Standing
from solitaire.storage.file_thread import Pending
from solitaire.storage.saved_game import Account
from solitaire.ui.commands import Commands
from solitaire.ui.panels.notice import Kind, Notice, Offer, Panel, offer
from solitaire.ui.panels.results import result_ink, win_icon
from solitaire.ui.widgets.containers import Padded, Row
from solitaire.ui.widgets.labels import Text, icon
from solitaire.ui.widgets.node import Node, Role
from solitaire.words.figures import clock_text, moves_text, result_text
from solitaire.words.language import _, plural
from solitaire.words.table import day_title, origin


def _days_badge(win: Account) -> Node:
    """What the calendar now shows for that day."""
    picture = icon(win_icon(win), result_ink(win), 30)
    text = Text(f"{day_title(win.day)}: {result_text(win)}", bold=True, id="notice/day")
    return Padded(
        Row(picture.named(f"notice/{win_icon(win)}", Role.LAYOUT), text.growing(80)), 0, 4
    )


class Victory(Panel):
    def __init__(self, session: Session, commands: Commands, copy: Callable[[str], object]) -> None:
        self._session, self._commands, self._copy = session, commands, copy
        self._position: Position | None = None
        self._standing: Pending[Standing] | None = None  # None unless a win is on the table.
        self._line: Record | None = None  # The winning moves, if they are the player's own.
        self._dismissed = self._flawless = False

    def update(self, now: float) -> float:
        game = self._session.game
        if game.position is not self._position:
            self._position, self._standing, self._line = game.position, None, None
            self._dismissed = self._flawless = False
            if game.first_win and game.position.won:
                self._standing = self._session.past.standing(game)
                self._line = game.as_judged().record() if deserves_review(game.saved()) else None
        if self._line and not self._dismissed:
            review = self._session.helper.want(jobs.review, self._line)
            self._flawless = review.finished and not any(each.is_mistake for each in review.results)
        return math.inf

    def _text(self) -> str:
        account = self._session.game.account
        standing = (self._standing.answer if self._standing else None) or Standing()
        moves, time = moves_text(account.moves), clock_text(account.seconds)
        sentences = [_("{moves} in {time}.", moves=moves, time=time)]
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
        result = _("Won: {result}", result=self._text())
        parts = f"{game.variant.title} #{game.seed}", origin(game.level, game.day), result
        self._copy(" · ".join(filter(None, parts)))

    def _dismiss(self) -> None:
        self._dismissed = True

    def notices(self) -> Iterator[Notice]:
        if self._standing and self._session.position.won and not self._dismissed:
            share, commands = Offer("share", _("Share"), self._share), self._commands
            session, game = self._session, self._session.game
            deal = Offer("new", _("New deal"), partial(session.new_deal, game.variant))
            offers = share, offer(commands, "review", _("Review")), deal
            badge = partial(_days_badge, game.account) if game.day else None
            text = self._text()
            yield Notice("won", _("You won!"), text, self._dismiss, offers, Kind.WIN, extra=badge)
