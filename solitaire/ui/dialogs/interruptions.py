"""Small dialogs that hold up play: Pause, and the questions before a review, a peek or quitting.

To *peek* is to take help that looks at the hidden cards. Any help before a win costs that win its
"No help" star.
"""

from solitaire.engine.problems import N_
from solitaire.ui.dialogs.base import Dialog, DialogHost
from solitaire.ui.panels.failures import FailureNotices
from solitaire.ui.platform.keys import Key
from solitaire.ui.widgets.controls import Button
from solitaire.ui.widgets.labels import Text, note
from solitaire.ui.widgets.node import Action, Node
from solitaire.ui.widgets.paint import Paint
from solitaire.words.comments import review_counts_as_help_text
from solitaire.words.hindsight import peek_question_text
from solitaire.words.language import _, problem_text

_SAVE_POLL_SECONDS = 0.2  # How often `UnsavedDialog` checks whether saving has succeeded.


class PauseDialog(Dialog):
    """Hides the cards. The game's clock stands still, as it does behind any dialog."""

    id, title = "pause", N_("Paused")
    width = 320
    hides_cards = True

    def body(self, paint: Paint) -> Node:
        return note(_("Press P or Esc to play on."))

    def buttons(self) -> list[Button]:
        return [Button("resume", _("Play on"), self.close)]

    def click_outside(self) -> None:
        """Does nothing, because a stray click must not end the pause."""

    def key(self, key: Key) -> bool:
        """Ends the pause on a fresh press of P or Pause. Returns whether it did."""
        resumes = key.chord in ("p", "pause") and not key.repeated
        if resumes:
            self.close()
        return resumes


class ReviewQuestion(Dialog):
    """Asks before the review of an unfinished game, since that counts as help."""

    id, title = "review", N_("Review this game")
    first_focus = "review"
    width = 440

    def __init__(self, host: DialogHost, review: Action) -> None:
        """`review` is called if the player agrees, and must close the dialog."""
        super().__init__(host)
        self._review = review

    def body(self, paint: Paint) -> Node:
        return Text(review_counts_as_help_text())

    def buttons(self) -> list[Button]:
        review = Button("review", _("Review"), self._review)
        return [Button("cancel", _("Play on"), self.close), review]


class PeekQuestion(Dialog):
    """Asks before a peek during a review. During play a notice asks, but a review shows none."""

    id = "peek"
    first_focus = "peek"
    width = 440

    def __init__(self, host: DialogHost, peek: Action) -> None:
        """`peek` is called if the player agrees, and must close the dialog."""
        super().__init__(host)
        self.title, self._text = peek_question_text()
        self._peek = peek

    def body(self, paint: Paint) -> Node:
        return Text(self._text)

    def buttons(self) -> list[Button]:
        return [Button("cancel", _("Cancel"), self.close), Button("peek", _("Peek"), self._peek)]


class UnsavedDialog(Dialog):
    """Asks before quitting while saving fails, since the latest moves would be lost."""

    id, title = "unsaved", N_("Games are not being saved")
    first_focus = "cancel"
    width = 440

    def __init__(self, host: DialogHost, failures: FailureNotices, quit: Action) -> None:
        super().__init__(host)
        self._failures, self._quit = failures, quit

    def body(self, paint: Paint) -> Node:
        cause = problem_text(self._failures.saving.cause)
        return Text(
            _(
                "The cause: {cause}. If you quit now, your last moves and answers are lost.",
                cause=cause,
            )
        )

    def buttons(self) -> list[Button]:
        return [Button("quit", _("Quit"), self._quit), Button("cancel", _("Play on"), self.close)]

    def update(self, now: float) -> float:
        """Quits once everything is saved after all. Returns the seconds until the next check."""
        if not self._failures.has_unsaved_changes:
            self._quit()
        return _SAVE_POLL_SECONDS
