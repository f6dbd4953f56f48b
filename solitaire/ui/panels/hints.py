"""The fair coach at the table: hints, the odds and the tutor. None of it sees a hidden card."""

import math
from collections.abc import Iterator
from functools import partial

from solitaire.coach.judgement import Hint, Judgement
from solitaire.helper import jobs
from solitaire.play.events import POSITION_EVENTS, Event, Played
from solitaire.play.help import Help
from solitaire.play.session import Session
from solitaire.ui.commands import Commands
from solitaire.ui.panels.notice import Kind, Notice, Offer, Panel, offer
from solitaire.ui.table.spots import Arrow
from solitaire.words.judgements import comment, label_text
from solitaire.words.language import _
from solitaire.words.moves import instruction, later_steps
from solitaire.words.reasons import reason_text

_UNNOTICED_WAIT = 0.4  # An answer that comes sooner needs no "Thinking…" before it.


class Hints(Panel):
    """Whatever it says is about one position, and goes when that position does."""

    def __init__(self, session: Session, commands: Commands) -> None:
        self.odds: float | None = None
        self._session, self._commands, self._helper = session, commands, session.helper
        self._question: object = None  # A new one each time that a hint is asked for.
        self._noticed_at: float | None = None
        self._slow = False
        self._advice: Hint | None = None
        self._last_played: Played | None = None
        self._mistake: Judgement | None = None
        self._let_stand: set[object] = set()  # The oversights that the tutor has named already.
        commands.bind("hint", self._ask, lambda: not session.position.won)

    def hear(self, event: Event) -> None:
        if isinstance(event, POSITION_EVENTS):
            self._dismiss()
            if not isinstance(event, Played):
                self._let_stand.clear()
            self._advice = None
        if isinstance(event, Played) and event.by_player and not event.after.won:
            self._last_played = event

    def _ask(self) -> None:
        self._dismiss()
        self._question = object()

    def _dismiss(self) -> None:
        if self._mistake:
            self._let_stand.add(self._mistake.oversight)
        self._question = self._noticed_at = self._last_played = self._mistake = None

    def update(self, now: float) -> float:
        session, settings = self._session, self._session.settings
        wait = math.inf
        if self._question:
            self._advise(Help.HINT)
            self._noticed_at = self._noticed_at or now + _UNNOTICED_WAIT
            self._slow = now >= self._noticed_at
            wait = math.inf if self._slow or self._advice else self._noticed_at - now
        if settings.tutor and self._last_played:
            played = self._last_played
            if judgement := self._helper.want(jobs.judge, played.before, played.step[0]).last:
                session.note_help(Help.TUTOR)  # Its silence is help too.
                said_before = judgement.oversight and judgement.oversight in self._let_stand
                self._mistake = judgement if judgement.is_mistake and not said_before else None
        if settings.odds:
            self._advise(Help.ODDS)
            self.odds = self._advice.odds if self._advice else None
        return wait

    def _advise(self, kind: Help) -> None:
        self._advice = self._helper.want(jobs.advise, self._session.position).last
        if self._advice and not self._session.position.won:
            self._session.note_help(kind)

    def notices(self) -> Iterator[Notice]:
        if self._mistake and self._last_played:
            title, text = label_text(self._mistake.label), comment(self._mistake)
            keep = Offer("keep", _("Play on"), self._dismiss)
            offers = keep, offer(self._commands, "undo", _("Take it back"))
            yield Notice(id(self._last_played), title, text, self._dismiss, offers, Kind.COACH)
        if self._question and self._advice:
            yield self._hint(self._advice)
        elif self._question and self._slow:
            yield Notice("thinking", _("Thinking…"), "", self._dismiss, kind=Kind.COACH)

    def _hint(self, advice: Hint) -> Notice:
        position, key = self._session.position, self._question
        text = reason_text(advice.reason)
        if not advice.moves:
            offers = offer(self._commands, "new"), offer(self._commands, "rewind")
            return Notice(key, _("Hint"), text, self._dismiss, offers, Kind.COACH)
        move = advice.moves[0]
        return Notice(
            key,
            instruction(position, move),
            text,
            self._dismiss,
            (Offer("play", _("Play it"), partial(self._session.play, move)),),
            Kind.COACH,
            steps=later_steps(position, advice.moves),
            arrows=(Arrow(move, "good"),),
            takes_focus=True,
        )
