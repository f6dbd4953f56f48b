"""Offers the lesson on a variant's rules, until the player starts practice in it or declines.

The setting `tips_seen` remembers the offer: by variant key, it is above 0 once the offer is over.
"""

from collections.abc import Callable, Iterator

from solitaire.play.events import Event, Played
from solitaire.play.session import Session
from solitaire.ui.panels.notice import Notice, NoticeButton, NoticeKind, NoticeSource
from solitaire.words.language import _

_MOVES_TO_DECLINE = 5  # Playing this many moves without an answer declines the offer.


class FirstLessonOffer(NoticeSource):
    def __init__(self, session: Session, begin_lesson: Callable[[], object]) -> None:
        self._session = session
        self._begin_lesson = begin_lesson
        self._moves_made = 0  # Since the offer appeared.

    @property
    def _is_on_offer(self) -> bool:
        return not self._session.settings.tips_seen.get(self._session.game.variant.key)

    def hear(self, event: Event) -> None:
        """Counts the player's moves, and withdraws an offer that they have ignored."""
        if isinstance(event, Played) and event.by_player and self._is_on_offer:
            self._moves_made += 1
            if self._moves_made >= _MOVES_TO_DECLINE:
                self.withdraw()

    def withdraw(self) -> None:
        """Ends the offer for the variant on the table, for good."""
        session = self._session
        self._moves_made = 0
        if self._is_on_offer:
            offered = {**session.settings.tips_seen, session.game.variant.key: 1}
            session.change_settings(tips_seen=offered)

    def notices(self) -> Iterator[Notice]:
        variant = self._session.game.variant
        if self._is_on_offer:
            title = _("New to {game}?", game=variant.title)
            text = _("Learn its rules by playing them. It takes a minute.")
            buttons = (NoticeButton("learn", _("Start the lesson"), self._begin_lesson),)
            yield Notice(variant, title, text, self.withdraw, buttons, NoticeKind.QUIET)
