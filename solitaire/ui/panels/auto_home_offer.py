"""Offers, once, to send safe cards home automatically, to a player who keeps doing it by hand.

*Home* is the foundations. A card is *safe* to send there if no other card can still need it.
"""

from collections.abc import Iterator

from solitaire.engine.moves import HOME
from solitaire.engine.rules import is_safe
from solitaire.play.assists import safe_moves
from solitaire.play.events import Event, Played
from solitaire.play.session import Session
from solitaire.ui.panels.notice import Notice, NoticeButton, NoticeSource
from solitaire.words.language import _

# How many the player sends home by hand, in one run of the program, before the offer appears.
_SAFE_CARDS_BEFORE_OFFER = 3
_MOVES_TO_DECLINE = 8  # Playing this many moves without an answer counts as "No".


class AutoHomeOffer(NoticeSource):
    def __init__(self, session: Session) -> None:
        self._session = session
        self._sent_by_hand = 0
        self._moves_left = 0  # Until the offer is withdrawn. It is on show while this is above 0.

    def hear(self, event: Event) -> None:
        """Counts the player's moves, towards making the offer and then towards withdrawing it."""
        if not (isinstance(event, Played) and event.by_player):
            return
        settings = self._session.settings
        move = event.step[0]  # The player's own move. Any others in the step are automatic.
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
        """Turns the setting on, and sends home the cards that are safe now."""
        self._withdraw()
        self._session.change_settings(auto_home=True)
        if moves := safe_moves(self._session.position):
            self._session.play_all(moves)

    def notices(self) -> Iterator[Notice]:
        if self._moves_left > 0:
            title = _("Send safe cards home for you?")
            text = _("Only cards that nothing else can need will go.")
            buttons = (
                NoticeButton("no", _("No"), self._withdraw),
                NoticeButton("yes", _("Yes, please"), self._accept),
            )
            yield Notice("auto_home", title, text, self._withdraw, buttons)
