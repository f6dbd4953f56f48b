"""Chooses the one notice to show: trouble, the coach, a win, a loss, an offer or a tip."""

from collections import deque
from functools import partial
from typing import TYPE_CHECKING

from solitaire.engine.position import Position
from solitaire.play.assists import finishing_moves
from solitaire.play.clock import clock_text
from solitaire.play.manual import tips
from solitaire.play.watch import LossWatch
from solitaire.ui.notice import Notice

if TYPE_CHECKING:
    from solitaire.ui.shell import Shell

_MOVES_PER_TIP = 4


class Notices:
    def __init__(self, shell: "Shell") -> None:
        self.watch = LossWatch()
        self._shell, self._session = shell, shell.session
        self._told: deque[tuple[str, str]] = deque(maxlen=8)
        self._dismissed: set[str] = set()
        self._position: Position | None = None
        self._routine = False
        self._tip_age = 0

    def tell(self, title: str, text: str) -> None:
        """A notice that stays until it is dismissed."""
        if (title, text) not in self._told:
            self._told.append((title, text))

    def advance(self) -> None:
        session, position = self._session, self._session.position
        while session.store.notices:
            self.tell("Saved data", session.store.notices.popleft())
        self.watch.advance(position)
        if position is not self._position:
            self._position = position
            self._routine = session.settings.auto_finish != "off" and bool(
                finishing_moves(position)
            )
            self._tip_age += 1
            if self._tip_age > _MOVES_PER_TIP:
                self._next_tip()
        # A dismissal holds for as long as its cause does.
        causes = {"won": position.won, "lost": self.watch.lost or self.watch.busy}
        self._dismissed = {kind for kind in self._dismissed if causes.get(kind, self._routine)}

    def current(self) -> Notice | None:
        session, game = self._session, self._session.game
        if self._told:
            return Notice(*self._told[0], {"OK": self._told.popleft}, self._told.popleft)
        if self._shell.coaching.notice:
            return self._shell.coaching.notice
        judged = game.position is self._position
        if game.position.won:
            helped = ", with help" if game.help else ""
            text = (
                f"{game.title} in {game.moves} moves and {clock_text(game.clock.seconds)}{helped}."
            )
            offers = {"Statistics": "statistics", "Review": "review", "New deal": "new"}
            return (
                None
                if self._shell.table.motion.moving
                else self._offer("won", "You won!", text, offers)
            )
        if judged and self.watch.lost:
            text = "No move is left that turns a card, plays from the waste or sends a card home."
            offers = {"Undo": "undo", "Restart": "restart", "New deal": "new"}
            offers["Back to my last chance"] = "rewind"
            return self._offer("lost", "This game is lost", text, offers)
        if judged and self._routine:
            text = "Every card can now go home."
            return self._offer("routine", "The rest is routine", text, {"Finish": "finish"})
        lessons, seen = tips(game.variant), session.settings.tips_seen
        if seen < len(lessons):
            stop = partial(session.change_settings, tips_seen=len(lessons))
            more = "Next tip" if seen + 1 < len(lessons) else "Got it"
            return Notice(
                f"Tip {seen + 1} of {len(lessons)}", lessons[seen], {more: self._next_tip}, stop
            )
        return None

    def _offer(self, kind: str, title: str, text: str, commands: dict[str, str]) -> Notice | None:
        if kind in self._dismissed:
            return None
        actions = self._shell.actions(commands)
        return Notice(title, text, actions, lambda: self._dismissed.add(kind), kind == "won")

    def _next_tip(self) -> None:
        self._tip_age, seen = 0, self._session.settings.tips_seen
        if seen < len(tips(self._session.game.variant)):
            self._session.change_settings(tips_seen=seen + 1)
