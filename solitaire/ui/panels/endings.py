"""The notices about a game's end, other than the result of a win.

A *notice* is a message on the table that does not stop play. A game is *lost* at a dead end, where
no move makes progress. It is *hopeless* when a position at least `CHECK_DELAY_STEPS` steps back is
proven unwinnable, both in the real deal and with its unseen cards shuffled. An ending is *routine*
when every card has been seen and the fixed rule in `play.endings` wins the rest, so that the
program can play it. A game is *abandoned* when another has replaced it between its first move and
its end. A *step* is a move with the automatic moves that follow it.
"""

import math
from collections.abc import Callable, Iterator
from functools import partial

from solitaire.engine.position import Position
from solitaire.play.events import Dealt, Ended, Event, Played, Resumed, Undone
from solitaire.play.game import Game
from solitaire.play.hopeless_watch import CHECK_DELAY_STEPS, HopelessWatch
from solitaire.play.progress import MIN_MOVES_TO_REVIEW
from solitaire.play.session import Session
from solitaire.storage.rows import WON
from solitaire.ui import costs
from solitaire.ui.commands import Commands
from solitaire.ui.panels.notice import (
    Notice,
    NoticeButton,
    NoticeKind,
    NoticeSource,
    command_button,
)
from solitaire.words.language import _
from solitaire.words.table import game_title


class EndingNotices(NoticeSource):
    """Says that the game is lost, hopeless or routine, and how an abandoned game was counted."""

    def __init__(
        self, session: Session, commands: Commands, review: Callable[[Game], object]
    ) -> None:
        """`review` opens the review of a game."""
        self._session, self._commands, self._review = session, commands, review
        self._can_finish = False  # Whether to offer to play a routine ending.
        # Whether the player has closed the notice that the game is lost, routine or all home. It
        # stays closed for as long as the game is in one of those states.
        self._is_dismissed = False
        self._abandoned_game: Game | None = None  # The game just replaced, until the next move.
        self._hopeless_watch = HopelessWatch(session.helper)
        self._hopeless_game: Game | None = None  # The game on the table, while it is hopeless.
        # The hopeless position for which the player chose "Play on". It is not announced again.
        self._played_on_from: Position | None = None
        # How many more steps the hopeless notice is held back, after an Undo in a hopeless game.
        self._quiet_steps_left = 0

    @property
    def is_hopeless(self) -> bool:
        """Whether the game on the table has been found hopeless. False if that notice is off."""
        return self._hopeless_game is self._session.game

    def hear(self, event: Event) -> None:
        """Notes an abandoned game, and when a closed or held-back notice may come again."""
        if isinstance(event, Ended) and event.game is not self._session.game:
            # A player who gave up a hopeless game needs no notice that it counts as lost.
            is_news = event.game is not self._hopeless_game
            self._abandoned_game = event.game if is_news else None
        elif isinstance(event, Played):
            self._abandoned_game = None
            self._quiet_steps_left = max(0, self._quiet_steps_left - 1)
        elif isinstance(event, Undone) and self.is_hopeless:
            self._quiet_steps_left = CHECK_DELAY_STEPS
        if isinstance(event, Dealt | Resumed) or self._session.position.won:
            self._is_dismissed = False

    def update(self, now: float) -> float:
        """Checks whether the game is routine or hopeless. Returns infinity: it needs no timer."""
        session = self._session
        game, dead_end = session.game, session.dead_end
        self._can_finish = session.offers_to_finish
        # `busy` means that the check for a dead end is unfinished.
        if not (self._can_finish or dead_end.lost or dead_end.busy or game.position.won):
            self._is_dismissed = False
        self._hopeless_game = None
        if session.settings.hopeless_notice:
            self._hopeless_watch.update(game)
            self._hopeless_game = game if self._hopeless_watch.hopeless_position(game) else None
        return math.inf

    def notices(self) -> Iterator[Notice]:
        game = self._session.game
        commands = self._commands
        dismiss = self._dismiss
        if self._abandoned_game and self._abandoned_game.id == game.previous:
            yield self._abandoned_notice(self._abandoned_game)
        if self._is_dismissed:
            return
        if self._session.dead_end.lost:
            text = _("No move is left that turns a card, plays from the waste or sends one home.")
            buttons = command_button(commands, "undo"), *self._buttons_after_loss()
            yield Notice("lost", _("This game is lost"), text, dismiss, buttons)
        elif self._is_hopeless_notice_due:
            title = _("This game can no longer be won")
            text = _("Whatever you play from here, it ends as a loss.")
            buttons = NoticeButton("keep", _("Play on"), self._play_on), *self._buttons_after_loss()
            yield Notice("hopeless", title, text, self._play_on, buttons)
        elif game.position.won and not game.first_win:  # As when a record of a win is opened.
            text = _("You did not play it to the end yourself, so it is not a win.")
            buttons = tuple(command_button(commands, name) for name in ("undo", "restart", "new"))
            yield Notice("shown", _("Every card is home"), text, dismiss, buttons)
        elif self._can_finish:
            title, text = _("The rest is routine"), _("Every card can now go home.")
            yield Notice(
                "routine", title, text, dismiss, (command_button(commands, "finish", _("Finish")),)
            )

    @property
    def _is_hopeless_notice_due(self) -> bool:
        """Whether the game is hopeless, and the player has not just undone or chosen to play on."""
        if not self.is_hopeless or self._quiet_steps_left:
            return False
        position = self._hopeless_watch.hopeless_position(self._session.game)
        return position is not None and position is not self._played_on_from

    def _buttons_after_loss(self) -> tuple[NoticeButton, ...]:
        """Returns the buttons Review, Play again and New deal."""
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
        """Returns the notice of how `game` was counted: as won if its ending was routine."""
        won = game.result == WON
        title = _("Your last game counts as won") if won else _("Your last game counts as lost")
        buttons = [] if won else [command_button(self._commands, "take_back_deal")]
        if game.moves >= MIN_MOVES_TO_REVIEW:
            review = partial(self._review, game)
            buttons.insert(0, NoticeButton("review", _("Review"), review, costs.of_review(game)))
        return Notice(
            game,
            title,
            game_title(*game.deal),
            self._dismiss_abandoned,
            tuple(buttons),
            NoticeKind.QUIET,
        )

    def _dismiss_abandoned(self) -> None:
        self._abandoned_game = None
