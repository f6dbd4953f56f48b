"""Dialogs that only hold play up: Pause and the questions before a review, a peek or quitting."""

from solitaire.engine.problems import N_
from solitaire.ui.dialogs.base import Dialog, Dialogs
from solitaire.ui.panels.trouble import Trouble
from solitaire.ui.platform.keys import Key
from solitaire.ui.widgets.controls import Button
from solitaire.ui.widgets.labels import Text, note
from solitaire.ui.widgets.node import Action, Node
from solitaire.ui.widgets.paint import Paint
from solitaire.words.comments import review_is_help
from solitaire.words.hindsight import peek_question
from solitaire.words.language import _, problem_text


class PauseDialog(Dialog):
    """The cards are put away and the clock stands."""

    id, title = "pause", N_("Paused")
    width = 320
    hides_cards = True

    def body(self, paint: Paint) -> Node:
        return note(_("Press P or Esc to play on."))

    def buttons(self) -> list[Button]:
        return [Button("resume", _("Play on"), self.close)]

    def click_outside(self) -> None:
        """A stray click must not end the pause."""

    def key(self, key: Key) -> bool:
        resumes = key.chord in ("p", "pause") and not key.repeated
        if resumes:
            self.close()
        return resumes


class ReviewQuestion(Dialog):
    id, title = "review", N_("Review this game")
    first_focus = "review"
    width = 440

    def __init__(self, host: Dialogs, review: Action) -> None:
        super().__init__(host)
        self._review = review

    def body(self, paint: Paint) -> Node:
        return Text(review_is_help())

    def buttons(self) -> list[Button]:
        review = Button("review", _("Review"), self._review)
        return [Button("cancel", _("Play on"), self.close), review]


class PeekQuestion(Dialog):
    """Inside a review, where no notice is shown."""

    id, first_focus, width = "peek", "peek", 440

    def __init__(self, host: Dialogs, peek: Action) -> None:
        super().__init__(host)
        self.title, self._text = peek_question()
        self._peek = peek

    def body(self, paint: Paint) -> Node:
        return Text(self._text)

    def buttons(self) -> list[Button]:
        return [Button("cancel", _("Cancel"), self.close), Button("peek", _("Peek"), self._peek)]


class UnsavedDialog(Dialog):
    id, title = "unsaved", N_("Games are not being saved")
    first_focus = "cancel"
    width = 440

    def __init__(self, host: Dialogs, trouble: Trouble, quit: Action) -> None:
        super().__init__(host)
        self._trouble, self._quit = trouble, quit

    def body(self, paint: Paint) -> Node:
        cause = problem_text(self._trouble.saving.cause)
        return Text(
            _(
                "The cause: {cause}. If you quit now, your last moves and answers are lost.",
                cause=cause,
            )
        )

    def buttons(self) -> list[Button]:
        return [Button("quit", _("Quit"), self._quit), Button("cancel", _("Play on"), self.close)]

    def update(self, now: float) -> float:
        if not self._trouble.has_unsaved:
            self._quit()
        return 0.2
