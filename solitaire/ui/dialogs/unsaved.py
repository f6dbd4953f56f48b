"""The question before quitting while games cannot be saved."""

from solitaire.storage.games_file import GamesFile
from solitaire.ui.dialogs.base import Dialog, Dialogs
from solitaire.ui.widgets.controls import Button
from solitaire.ui.widgets.labels import Text
from solitaire.ui.widgets.node import Action, Node
from solitaire.ui.widgets.paint import Paint
from solitaire.words.language import _, problem_text


class UnsavedDialog(Dialog):
    id = "unsaved"
    first_focus = "cancel"
    width = 440

    def __init__(self, host: Dialogs, games: GamesFile, quit: Action) -> None:
        super().__init__(host)
        self._games, self._quit = games, quit

    def title(self) -> str:
        return _("Games are not being saved")

    def body(self, paint: Paint) -> Node:
        cause = problem_text(self._games.thread.recovery.cause)
        return Text(
            _("The cause: {cause}. If you quit now, your last moves are lost.", cause=cause)
        )

    def buttons(self) -> list[Button]:
        return [Button("quit", _("Quit"), self._quit), Button("cancel", _("Play on"), self.close)]

    def advance(self) -> float:
        if not self._games.unsaved:
            self._quit()
        return 0.2
