"""Tells the player of failures: a damaged file, a save that fails, or a coach that is silent.

Each is told in a *notice*, a message on the table that does not stop play. A `Recovery` tracks the
retries of one thing that can fail. An *episode* is one spell in which it keeps failing.
"""

from collections.abc import Iterator
from functools import partial

from solitaire.recovery import Recovery
from solitaire.storage.files import DamageReport
from solitaire.storage.store import Store
from solitaire.ui.panels.notice import Notice, NoticeButton
from solitaire.words.language import _, problem_text


class FailureNotices:
    """Gives a notice for each failure, until the failure ends or the player closes the notice.

    A failure that ends and comes back gets a new notice.
    """

    def __init__(self, store: Store, helper: Recovery) -> None:
        """`helper` tracks the failures of the second process, in which the coach thinks."""
        self._store, self._helper = store, helper
        self.saving = store.games.thread.recovery  # Tracks the failures of the games file.
        self._dismissed_keys: set[object] = set()  # Of the episodes whose notice has been closed.

    @property
    def is_failing_to_save(self) -> bool:
        """Whether saving the games keeps failing."""
        return self.saving.is_failing

    @property
    def has_unsaved_changes(self) -> bool:
        """Whether some moves or puzzle answers have not reached the disk yet."""
        return self._store.games.unsaved

    def notices(self) -> Iterator[Notice]:
        store = self._store
        if store.damage:
            yield self._damage_notice(store.damage[0])
        failures = (
            (self._helper, _("The coach is not answering"), None),
            (store.settings.thread.recovery, _("Settings are not being saved"), store.settings),
            (self.saving, _("Games are not being saved"), store.games),
        )
        for recovery, title, file in failures:
            key = id(recovery), recovery.episode
            if recovery.is_failing and key not in self._dismissed_keys:
                text = _(
                    "The cause: {cause}. You can play on, and the game keeps trying.",
                    cause=problem_text(recovery.cause),
                )
                dismiss = partial(self._dismissed_keys.add, key)
                path = (file or store.log).path  # The coach has no file, so the error log is named.
                buttons = (NoticeButton("ok", _("OK"), dismiss),)
                yield Notice(key, title, text, dismiss, buttons, footnote=str(path))

    def _damage_notice(self, damage: DamageReport) -> Notice:
        """Returns the notice that a damaged file was set aside, with the name of the kept copy."""
        text = _(
            "{name} could not be used: {cause}. It has been kept as {copy}.",
            name=damage.name,
            cause=problem_text(damage.fault),
            copy=damage.kept_as.name,
        )
        recovered = (
            _("Games recovered: {number}.", number=damage.recovered) if damage.recovered else ""
        )
        dismiss = self._store.damage.popleft
        buttons = (NoticeButton("ok", _("OK"), dismiss),)
        return Notice(
            id(damage), _("A file was damaged"), text, dismiss, buttons, footnote=recovered
        )
