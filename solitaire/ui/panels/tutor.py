"""The tutor: it speaks up after a mistake, and before a needed card is sent home in haste."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from solitaire.coach.answers import Habit, Judgement, Reason
from solitaire.engine.moves import HOME, Move
from solitaire.helper import jobs
from solitaire.play.endings import finishing_moves
from solitaire.play.events import POSITION_EVENTS, Event, Played
from solitaire.play.help import Help
from solitaire.play.session import Session
from solitaire.ui.commands import Commands
from solitaire.ui.panels.notice import Kind, Notice, Offer, Panel, offer
from solitaire.ui.table.spots import Arrow
from solitaire.words.comments import comment, label_text
from solitaire.words.habits import habit_text
from solitaire.words.language import _
from solitaire.words.reasons import reason_text


class Tutor(Panel):
    def __init__(
        self, session: Session, commands: Commands, learn: Callable[[Habit], object]
    ) -> None:
        self._session, self._commands, self._learn = session, commands, learn
        self._last_played: Played | None = None
        self._mistake: Judgement | None = None
        self._warning: tuple[Move, Reason] | None = None
        self._let_stand: set[object] = set()  # The oversights that it has named already.

    def hear(self, event: Event) -> None:
        if isinstance(event, POSITION_EVENTS):
            self.dismiss()
            if not isinstance(event, Played):
                self._let_stand.clear()
        if isinstance(event, Played) and event.by_player and not event.after.won:
            self._last_played = event

    def dismiss(self) -> None:
        if self._mistake:
            self._let_stand.add(self._mistake.oversight)
        self._last_played = self._mistake = self._warning = None

    def warns_of(self, move: Move) -> bool:
        """The same move again, while the warning shows, goes through."""
        session, warned = self._session, self._warning and self._warning[0] == move
        if warned or not session.settings.tutor or move.target != HOME:
            return False
        from solitaire.coach.habits.conduct import (
            need_for,  # Late, so that start-up does not pay for it.
        )
        from solitaire.core.view import view_of

        need = need_for(view_of(session.position), move)
        if need is None or finishing_moves(session.position):
            return False
        self.dismiss()
        self._warning = move, need
        session.note_help(Help.TUTOR)
        return True

    def update(self, now: float) -> float:
        session, played = self._session, self._last_played
        if not (session.settings.tutor and played):
            return math.inf
        if judgement := session.helper.want(jobs.judge, played.before, played.step[0]).last:
            session.note_help(Help.TUTOR)  # Its silence is help too.
            said_before = judgement.oversight and judgement.oversight in self._let_stand
            self._mistake = judgement if judgement.is_mistake and not said_before else None
        return math.inf

    def notices(self) -> Iterator[Notice]:
        if self._warning:
            yield self._warning_notice(*self._warning)
        if self._mistake and self._last_played:
            title, text = label_text(self._mistake.label), comment(self._mistake)
            habit, key = self._mistake.habit_to_learn, id(self._last_played)
            lesson = [Offer("lesson", _("Lesson"), partial(self._learn, habit))] if habit else []
            keep = Offer("keep", _("Play on"), self.dismiss)
            offers = *lesson, keep, offer(self._commands, "undo", _("Take it back"))
            footnote = habit_text(habit) if habit else ""
            yield Notice(key, title, text, self.dismiss, offers, Kind.COACH, footnote=footnote)

    def _warning_notice(self, move: Move, need: Reason) -> Notice:
        send = Offer("send", _("Send it home"), partial(self._session.play, move))
        return Notice(
            move,
            _("This card may still be needed"),
            reason_text(need),
            self.dismiss,
            (send, Offer("keep", _("Keep it"), self.dismiss)),
            Kind.COACH,
            arrows=(Arrow(move, "accent", only_card=True),),
        )
