"""Notices about a game's end: the offer to finish, a loss, and a game that was left."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from solitaire.engine.position import Position
from solitaire.play.events import Dealt, Ended, Event, Played, Resumed, Undone
from solitaire.play.game import Game
from solitaire.play.hopeless_watch import DELAY, HopelessWatch
from solitaire.play.progress import FEWEST_REVIEWED_MOVES
from solitaire.play.session import Session
from solitaire.storage.saved_game import WON
from solitaire.ui import costs
from solitaire.ui.commands import Commands
from solitaire.ui.panels.notice import Kind, Notice, NoticeButton, NoticeSource, command_button
from solitaire.words.language import _
from solitaire.words.table import game_title


class Endings(NoticeSource):
    def __init__(
        self, session: Session, commands: Commands, review: Callable[[Game], object]
    ) -> None:
        self._session, self._commands, self._review = session, commands, review
        self._can_finish = self._is_dismissed = (
            False  # A dismissal holds for as long as its cause does.
        )
        self._abandoned_game: Game | None = None
        self._hopeless_watch = HopelessWatch(session.helper)
        self._hopeless_game: Game | None = None  # The game on the table, while it is hopeless.
        self._played_on_from: Position | None = None  # The player knows that this one is lost.
        self._quiet_moves_left = 0  # Someone who answers with Undo is left alone for a while.

    @property
    def is_hopeless(self) -> bool:
        return self._hopeless_game is self._session.game

    def hear(self, event: Event) -> None:
        if isinstance(event, Ended) and event.game is not self._session.game:
            is_news = event.game is not self._hopeless_game
            self._abandoned_game = event.game if is_news else None
        elif isinstance(event, Played):
            self._abandoned_game, self._quiet_moves_left = None, max(0, self._quiet_moves_left - 1)
        elif isinstance(event, Undone) and self.is_hopeless:
            self._quiet_moves_left = DELAY
        if isinstance(event, Dealt | Resumed) or self._session.position.won:
            self._is_dismissed = False

    def update(self, now: float) -> float:
        session, game, loss = self._session, self._session.game, self._session.loss
        self._can_finish = session.offers_to_finish
        if not (self._can_finish or loss.lost or loss.busy or game.position.won):
            self._is_dismissed = False
        self._hopeless_game = None
        if session.settings.hopeless_notice:
            self._hopeless_watch.update(game)
            self._hopeless_game = game if self._hopeless_watch.hopeless_position(game) else None
        return math.inf

    def notices(self) -> Iterator[Notice]:
        game, commands, dismiss = self._session.game, self._commands, self._dismiss
        if self._abandoned_game and self._abandoned_game.id == game.previous:
            yield self._abandoned_notice(self._abandoned_game)
        if self._is_dismissed:
            return
        if self._session.loss.lost:
            text = _("No move is left that turns a card, plays from the waste or sends one home.")
            offers = command_button(commands, "undo"), *self._buttons_after_loss()
            yield Notice("lost", _("This game is lost"), text, dismiss, offers)
        elif self._is_hopeless_notice_due:
            title = _("This game can no longer be won")
            text = _("Whatever you play from here, it ends as a loss.")
            offers = NoticeButton("keep", _("Play on"), self._play_on), *self._buttons_after_loss()
            yield Notice("hopeless", title, text, self._play_on, offers)
        elif game.position.won and not game.first_win:
            text = _("You did not play it to the end yourself, so it is not a win.")
            offers = tuple(command_button(commands, name) for name in ("undo", "restart", "new"))
            yield Notice("shown", _("Every card is home"), text, dismiss, offers)
        elif self._can_finish:
            title, text = _("The rest is routine"), _("Every card can now go home.")
            yield Notice(
                "routine", title, text, dismiss, (command_button(commands, "finish", _("Finish")),)
            )

    @property
    def _is_hopeless_notice_due(self) -> bool:
        position = (
            self._hopeless_watch.hopeless_position(self._session.game) if self.is_hopeless else None
        )
        return (
            position is not None
            and position is not self._played_on_from
            and not self._quiet_moves_left
        )

    def _buttons_after_loss(self) -> tuple[NoticeButton, ...]:
        session = self._session
        return (
            command_button(self._commands, "review", _("Review")),
            NoticeButton("again", _("Play again"), session.restart),
            NoticeButton("new", _("New deal"), partial(session.new_deal, session.game.variant)),
        )

    def _play_on(self) -> None:
        self._played_on_from = self._hopeless_watch.hopeless_position(self._session.game)

    def _dismiss(self) -> None:
        self._is_dismissed = True

    def _abandoned_notice(self, game: Game) -> Notice:
        won = game.result == WON
        title = _("Your last game counts as won") if won else _("Your last game counts as lost")
        offers = [] if won else [command_button(self._commands, "take_back")]
        if game.moves >= FEWEST_REVIEWED_MOVES:
            review = partial(self._review, game)
            offers.insert(0, NoticeButton("review", _("Review"), review, costs.of_review(game)))
        return Notice(
            game, title, game_title(*game.deal), self._dismiss_abandoned, tuple(offers), Kind.QUIET
        )

    def _dismiss_abandoned(self) -> None:
        self._abandoned_game = None
