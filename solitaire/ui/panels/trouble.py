"""Notices of failures. Each lasts as long as its cause, and a new failure gets a new one."""

from collections.abc import Iterator
from functools import partial

from solitaire.recovery import Recovery
from solitaire.storage.files import Damage
from solitaire.storage.store import Store
from solitaire.ui.panels.notice import Notice, NoticeButton
from solitaire.words.language import _, problem_text


class Trouble:
    def __init__(self, store: Store, helper: Recovery) -> None:
        self._store, self._helper = store, helper
        self.saving = store.games.thread.recovery
        self._dismissed_keys: set[object] = set()

    @property
    def not_saving(self) -> bool:
        return self.saving.is_failing

    @property
    def has_unsaved(self) -> bool:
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
                dismiss, path = partial(self._dismissed_keys.add, key), (file or store.log).path
                offers = (NoticeButton("ok", _("OK"), dismiss),)
                yield Notice(key, title, text, dismiss, offers, footnote=str(path))

    def _damage_notice(self, damage: Damage) -> Notice:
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
        offers = (NoticeButton("ok", _("OK"), dismiss),)
        return Notice(
            id(damage), _("A file was damaged"), text, dismiss, offers, footnote=recovered
        )
