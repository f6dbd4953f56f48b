"""Opens each dialog. Their modules are loaded only then, so that start-up does not pay for them."""

from solitaire.helper.client import Helper
from solitaire.play.game import Game
from solitaire.play.review.backlog import Backlog
from solitaire.play.session import Session
from solitaire.ui.commands import Commands
from solitaire.ui.dialogs.base import Dialogs
from solitaire.ui.frame_time import FrameTime
from solitaire.ui.panels.trouble import Trouble
from solitaire.ui.table.board import Board
from solitaire.ui.widgets.node import Action


class Opener:
    def __init__(
        self,
        host: Dialogs,
        session: Session,
        commands: Commands,
        board: Board,
        helper: Helper,
        backlog: Backlog,
        time: FrameTime,
    ) -> None:
        self._host, self._session, self._commands = host, session, commands
        self._board, self._helper, self._backlog, self._time = board, helper, backlog, time
        commands.bind("new", self._new_deal)
        commands.bind("calendar", self._calendar)
        commands.bind("rules", self._rules)
        commands.bind("settings", self._settings)
        commands.bind("statistics", self._statistics)
        commands.bind("menu", self._menu)
        commands.bind("shortcuts", self._shortcuts)
        commands.bind("pause", self._pause)
        commands.bind(
            "review",
            lambda: self.review(session.game),
            lambda: bool(session.game.cursor or session.game.first_win),
        )

    def welcome(self) -> None:
        from solitaire.ui.dialogs.welcome import WelcomeDialog

        self._host.open(WelcomeDialog(self._host, self._session))

    def unsaved(self, trouble: Trouble, quit: Action) -> None:
        from solitaire.ui.dialogs.interruptions import UnsavedDialog

        self._host.open(UnsavedDialog(self._host, trouble, quit))

    def review(self, game: Game) -> None:
        from solitaire.ui.dialogs.review import ReviewDialog

        dialog = ReviewDialog(
            self._host, self._session, self._board, self._helper, self._time, game
        )
        self._host.open(dialog)
        dialog.begin()

    def _new_deal(self) -> None:
        from solitaire.ui.dialogs.new_deal import NewDealDialog

        self._host.open(NewDealDialog(self._host, self._session))

    def _calendar(self) -> None:
        from solitaire.ui.dialogs.calendar import CalendarDialog

        self._host.open(CalendarDialog(self._host, self._session, self._session.game.variant))

    def _rules(self) -> None:
        from solitaire.ui.dialogs.rules import RulesDialog

        self._host.open(RulesDialog(self._host, self._session))

    def _settings(self) -> None:
        from solitaire.ui.dialogs.settings import SettingsDialog

        self._host.open(SettingsDialog(self._host, self._session))

    def _statistics(self) -> None:
        from solitaire.ui.dialogs.statistics import StatisticsDialog

        self._host.open(StatisticsDialog(self._host, self._session, self._backlog, self.review))

    def _menu(self) -> None:
        from solitaire.ui.dialogs.menu import MenuDialog

        self._host.open(MenuDialog(self._host, self._commands))

    def _shortcuts(self) -> None:
        from solitaire.ui.dialogs.menu import ShortcutsDialog

        self._host.open(ShortcutsDialog(self._host))

    def _pause(self) -> None:
        from solitaire.ui.dialogs.interruptions import PauseDialog

        self._host.open(PauseDialog(self._host))
