"""Each game's first tips."""

from collections.abc import Iterator
from functools import partial

from solitaire.play.events import Event, Played
from solitaire.play.session import Session
from solitaire.ui.panels.notice import Kind, Notice, Offer, Panel
from solitaire.words.language import _
from solitaire.words.manual import tips

_MOVES_PER_TIP = 5


class Tips(Panel):
    def __init__(self, session: Session) -> None:
        self._session, self._moves = session, 0

    @property
    def _seen(self) -> int:
        return self._session.settings.tips_seen.get(self._session.game.variant.key, 0)

    def hear(self, event: Event) -> None:
        if isinstance(event, Played) and event.by_player:
            self._moves += 1
            if self._moves >= _MOVES_PER_TIP and self._seen < len(tips(event.after.variant)):
                self._mark_seen(self._seen + 1)

    def _mark_seen(self, count: int) -> None:
        session, self._moves = self._session, 0
        seen = {**session.settings.tips_seen, session.game.variant.key: count}
        session.change_settings(tips_seen=seen)

    def notices(self) -> Iterator[Notice]:
        variant, seen = self._session.game.variant, self._seen
        texts = tips(variant)
        if seen < len(texts):
            title = _("Tip {number} of {total}", number=seen + 1, total=len(texts))
            label = _("Next tip") if seen + 1 < len(texts) else _("OK")
            offers = (Offer("next", label, partial(self._mark_seen, seen + 1)),)
            stop = partial(self._mark_seen, len(texts))
            yield Notice((variant, seen), title, texts[seen], stop, offers, Kind.QUIET)
