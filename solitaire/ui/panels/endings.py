"""Notices about a game's end: the offer to finish, a loss, and a game that was left."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from solitaire.play.events import Dealt, Ended, Event, Played, Resumed
from solitaire.play.game import Game
from solitaire.play.progress import FEWEST_REVIEWED_MOVES
from solitaire.play.session import Session
from solitaire.storage.saved_game import WON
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

    def hear(self, event: Event) -> None:
        if isinstance(event, Ended) and event.game is not self._session.game:
            worth_it = event.game.moves >= FEWEST_REVIEWED_MOVES
            self._left = event.game if worth_it else None
        elif isinstance(event, Played):
            self._left = None
        if isinstance(event, Dealt | Resumed) or self._session.position.won:
            self._dismissed = False

    def update(self, now: float) -> float:
        position, loss = self._session.position, self._session.loss
        self._routine = self._session.offers_to_finish
        if not (self._routine or loss.lost or loss.busy or position.won):
            self._dismissed = False
        return math.inf

    def notices(self) -> Iterator[Notice]:
        game, commands, dismiss = self._session.game, self._commands, self._dismiss
        if self._left and self._left.id == game.previous:
            yield self._left_notice(self._left)
        if self._dismissed:
            return
        if self._session.loss.lost:
            text = _("No move is left that turns a card, plays from the waste or sends one home.")
            offers = [offer(commands, name) for name in ("undo", "new")]
            offers.append(offer(commands, "review", _("Review")))
            yield Notice("lost", _("This game is lost"), text, dismiss, tuple(offers))
        elif game.position.won and not game.first_win:
            text = _("You did not play it to the end yourself, so it is not a win.")
            offers = [offer(commands, name) for name in ("undo", "restart", "new")]
            yield Notice("shown", _("Every card is home"), text, dismiss, tuple(offers))
        elif self._routine:
            title, text = _("The rest is routine"), _("Every card can now go home.")
            yield Notice("routine", title, text, dismiss, (offer(commands, "finish", _("Finish")),))

    def _dismiss(self) -> None:
        self._dismissed = True

    def _left_notice(self, game: Game) -> Notice:
        won = game.result == WON
        title = _("Your last game counts as won") if won else _("Your last game counts as lost")
        review = Offer("review", _("Review"), partial(self._review, game))
        offers = (review,) if won else (offer(self._commands, "take_back"), review)
        return Notice(game, title, game_title(*game.deal), self._forget, offers, Kind.QUIET)

    def _forget(self) -> None:
        self._left = None
