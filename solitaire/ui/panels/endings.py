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
from solitaire.ui.panels.notice import Kind, Notice, Offer, Panel, offer
from solitaire.words.language import _
from solitaire.words.table import game_title


class Endings(Panel):
    def __init__(
        self, session: Session, commands: Commands, review: Callable[[Game], object]
    ) -> None:
        self._session, self._commands, self._review = session, commands, review
        self._routine = self._dismissed = False  # A dismissal holds for as long as its cause does.
        self._left: Game | None = None
        self._watch = HopelessWatch(session.helper)
        self._hopeless_game: Game | None = None  # The game on the table, while it is hopeless.
        self._played_on_from: Position | None = None  # The player knows that this one is lost.
        self._quiet_moves = 0  # Someone who answers with Undo is left alone for a while.

    @property
    def is_hopeless(self) -> bool:
        return self._hopeless_game is self._session.game

    def hear(self, event: Event) -> None:
        if isinstance(event, Ended) and event.game is not self._session.game:
            is_news = event.game is not self._hopeless_game
            self._left = event.game if is_news else None
        elif isinstance(event, Played):
            self._left, self._quiet_moves = None, max(0, self._quiet_moves - 1)
        elif isinstance(event, Undone) and self.is_hopeless:
            self._quiet_moves = DELAY
        if isinstance(event, Dealt | Resumed) or self._session.position.won:
            self._dismissed = False

    def update(self, now: float) -> float:
        session, game, loss = self._session, self._session.game, self._session.loss
        self._routine = session.offers_to_finish
        if not (self._routine or loss.lost or loss.busy or game.position.won):
            self._dismissed = False
        self._hopeless_game = None
        if session.settings.hopeless_notice:
            self._watch.update(game)
            self._hopeless_game = game if self._watch.hopeless_position(game) else None
        return math.inf

    def notices(self) -> Iterator[Notice]:
        game, commands, dismiss = self._session.game, self._commands, self._dismiss
        if self._left and self._left.id == game.previous:
            yield self._left_notice(self._left)
        if self._dismissed:
            return
        if self._session.loss.lost:
            text = _("No move is left that turns a card, plays from the waste or sends one home.")
            offers = offer(commands, "undo"), *self._ways_out()
            yield Notice("lost", _("This game is lost"), text, dismiss, offers)
        elif self._has_bad_news:
            title = _("This game can no longer be won")
            text = _("Whatever you play from here, it ends as a loss.")
            offers = Offer("keep", _("Play on"), self._play_on), *self._ways_out()
            yield Notice("hopeless", title, text, self._play_on, offers)
        elif game.position.won and not game.first_win:
            text = _("You did not play it to the end yourself, so it is not a win.")
            offers = tuple(offer(commands, name) for name in ("undo", "restart", "new"))
            yield Notice("shown", _("Every card is home"), text, dismiss, offers)
        elif self._routine:
            title, text = _("The rest is routine"), _("Every card can now go home.")
            yield Notice("routine", title, text, dismiss, (offer(commands, "finish", _("Finish")),))

    @property
    def _has_bad_news(self) -> bool:
        position = self._watch.hopeless_position(self._session.game) if self.is_hopeless else None
        return (
            position is not None and position is not self._played_on_from and not self._quiet_moves
        )

    def _ways_out(self) -> tuple[Offer, ...]:
        session = self._session
        return (
            offer(self._commands, "review", _("Review")),
            Offer("again", _("Play again"), session.restart),
            Offer("new", _("New deal"), partial(session.new_deal, session.game.variant)),
        )

    def _play_on(self) -> None:
        self._played_on_from = self._watch.hopeless_position(self._session.game)

    def _dismiss(self) -> None:
        self._dismissed = True

    def _left_notice(self, game: Game) -> Notice:
        won = game.result == WON
        title = _("Your last game counts as won") if won else _("Your last game counts as lost")
        offers = [] if won else [offer(self._commands, "take_back")]
        if game.moves >= FEWEST_REVIEWED_MOVES:
            review = partial(self._review, game)
            offers.insert(0, Offer("review", _("Review"), review, costs.of_review(game)))
        return Notice(game, title, game_title(*game.deal), self._forget, tuple(offers), Kind.QUIET)

    def _forget(self) -> None:
        self._left = None
