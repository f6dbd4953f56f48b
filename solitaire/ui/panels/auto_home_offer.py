"""Offers, once, to send safe cards home for a player who keeps doing that by hand."""

from collections.abc import Iterator

from solitaire.engine.moves import HOME
from solitaire.engine.rules import is_safe
from solitaire.play.assists import safe_moves
from solitaire.play.events import Event, Played
from solitaire.play.session import Session
from solitaire.ui.panels.notice import Notice, NoticeButton, NoticeSource
from solitaire.words.language import _

_SAFE_CARDS_BEFORE_OFFER = 3
_MOVES_TO_DECLINE = 8  # Someone who plays on for so long does not want it.


class AutoHomeOffer(NoticeSource):
    def __init__(self, session: Session) -> None:
        self._session = session
        self._sent_by_hand = 0
        self._moves_left = 0  # The offer is on show while this is above 0.

    def hear(self, event: Event) -> None:
        if not (isinstance(event, Played) and event.by_player):
            return
        settings, move = self._session.settings, event.step[0]
        if settings.auto_home or event.after.won:
            self._withdraw()
        elif settings.auto_home_offered:
            self._moves_left -= 1
        elif move.target == HOME and is_safe(event.before, event.before.lifted(move)[0]):
            self._sent_by_hand += 1
            if self._sent_by_hand >= _SAFE_CARDS_BEFORE_OFFER:
                self._moves_left = _MOVES_TO_DECLINE
                self._session.change_settings(auto_home_offered=True)

    def _withdraw(self) -> None:
        self._moves_left = 0

    def _accept(self) -> None:
        self._withdraw()
        self._session.change_settings(auto_home=True)
        if moves := safe_moves(self._session.position):
            self._session.play_all(moves)

    def notices(self) -> Iterator[Notice]:
        if self._moves_left > 0:
            title = _("Send safe cards home for you?")
            text = _("Only cards that nothing else can need will go.")
            offers = (
                NoticeButton("no", _("No"), self._withdraw),
                NoticeButton("yes", _("Yes, please"), self._accept),
            )
            yield Notice("auto_home", title, text, self._withdraw, offers)
