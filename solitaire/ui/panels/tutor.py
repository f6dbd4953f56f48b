"""The tutor: it speaks up after a mistake or a steep fall in the odds.

It also warns before a needed card is sent home in haste. It judges the player's moves in order, and
a verdict that comes after later moves is still given.
"""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from solitaire.coach.answers import Habit, Judgement, Label
from solitaire.coach.habits.conduct import need_for
from solitaire.coach.why import Reason
from solitaire.core.view import view_of
from solitaire.engine.moves import HOME, Move
from solitaire.engine.position import Position
from solitaire.helper import jobs
from solitaire.play.endings import finishing_moves
from solitaire.play.events import POSITION_EVENTS, Event, Played
from solitaire.play.help import Help
from solitaire.play.session import Session
from solitaire.ui.commands import Commands
from solitaire.ui.panels.chances import chance_bars, spoken
from solitaire.ui.panels.notice import Kind, Notice, Offer, Panel, offer
from solitaire.ui.table.spots import Arrow
from solitaire.words.comments import label_text
from solitaire.words.language import _
from solitaire.words.moments import fault_moment
from solitaire.words.reasons import reason_text

_READING_SECONDS = 6  # A move that comes sooner after a verdict does not put it away.


class _PlayersMove(NamedTuple):
    """A move of the player's."""

    cursor: int  # The game's, before it.
    before: Position
    move: Move


class _JudgedMove(NamedTuple):
    choice: _PlayersMove
    mistake: Judgement
    given_at: float


class Tutor(Panel):
    def __init__(
        self, session: Session, commands: Commands, learn: Callable[[Habit], object]
    ) -> None:
        self._session, self._commands, self._learn = session, commands, learn
        self._unjudged: list[_PlayersMove] = []  # The oldest first.
        self._verdict: _JudgedMove | None = None
        self._has_moved = False  # Since the last update.
        self._warning: tuple[Move, Reason] | None = None
        self._let_stand: set[object] = set()  # The oversights that it has named already.

    def hear(self, event: Event) -> None:
        if not isinstance(event, POSITION_EVENTS):
            return
        self._warning, self._has_moved = None, True
        self._unjudged = list(filter(self._still_stands, self._unjudged))
        if self._verdict and not self._still_stands(self._verdict.choice):
            self._verdict = None
        if not isinstance(event, Played):
            self._let_stand.clear()
        elif event.by_player and self._session.settings.tutor and not event.after.won:
            cursor = self._session.game.cursor - 1
            self._unjudged.append(_PlayersMove(cursor, event.before, event.step[0]))

    def _still_stands(self, choice: _PlayersMove) -> bool:
        """Not if it has been undone, or its game has been left or won."""
        game = self._session.game
        is_behind = choice.cursor < game.cursor and not game.position.won
        return is_behind and game.positions[choice.cursor] is choice.before

    def dismiss(self) -> None:
        self._verdict = self._warning = None

    def warns_of(self, move: Move) -> bool:
        """The same move again, while the warning shows, goes through."""
        session, warned = self._session, self._warning and self._warning[0] == move
        if warned or not session.settings.tutor or move.target != HOME:
            return False
        # These come late, so that start-up does not pay for them.

        need = need_for(view_of(session.position), move)
        if need is None or finishing_moves(session.position):
            return False
        self._warning = move, need
        session.note_help(Help.TUTOR)
        return True

    def update(self, now: float) -> float:
        has_moved, self._has_moved = self._has_moved, False
        if self._verdict and has_moved and now >= self._verdict.given_at + _READING_SECONDS:
            self._verdict = None
        if not self._session.settings.tutor:
            self._unjudged.clear()
        # The next verdict waits until this one has gone, so that none is missed.
        while self._unjudged and not self._verdict and self._judge(self._unjudged[0], now):
            del self._unjudged[0]
        return math.inf

    def _judge(self, choice: _PlayersMove, now: float) -> bool:
        """Says whether the verdict has come."""
        judgement = self._session.helper.want(jobs.judge, choice.before, choice.move).last
        if judgement is None:
            return False
        self._session.note_help(Help.TUTOR)  # Its silence is help too.
        said_before = judgement.oversight and judgement.oversight in self._let_stand
        is_steep_fall = judgement.label in (Label.BLUNDER, Label.UNCLEAR)
        if is_steep_fall or (judgement.is_mistake and not said_before):
            self._verdict = _JudgedMove(choice, judgement, now)
            self._let_stand.add(judgement.oversight)
        return True

    def notices(self) -> Iterator[Notice]:
        if self._verdict:
            yield self._verdict_notice(self._verdict.choice, self._verdict.mistake)
        if self._warning:
            yield self._warning_notice(*self._warning)

    def _verdict_notice(self, choice: _PlayersMove, mistake: Judgement) -> Notice:
        session, habit = self._session, mistake.habit_to_learn
        title, back = label_text(mistake.label), offer(self._commands, "undo", _("Take it back"))
        if choice.cursor < session.game.cursor - 1:
            number = session.game.moves_at(choice.cursor) + 1
            title = _("{label} at move {number}", label=title, number=number)
            label = _("Back to move {number}", number=number)
            back = Offer("undo", label, partial(session.rewind_to, choice.cursor))
        moment = fault_moment(title, mistake, choice.before)
        lesson = [Offer("lesson", _("Lesson"), partial(self._learn, habit))] if habit else []
        return Notice(
            id(choice),
            title,
            moment.text,
            self.dismiss,
            (*lesson, Offer("keep", _("Play on"), self.dismiss), back),
            Kind.COACH,
            footnote=moment.lesson,
            extra=partial(chance_bars, moment.bars),
            extra_words=tuple(map(spoken, moment.bars)),
        )

    def _warning_notice(self, move: Move, need: Reason) -> Notice:
        send = Offer("send", _("Send it home"), partial(self._session.play, move))
        return Notice(
            move,
            _("This card may still be needed"),
            reason_text(need, self._session.position),
            self.dismiss,
            (send, Offer("keep", _("Keep it"), self.dismiss)),
            Kind.COACH,
            arrows=(Arrow(move, "spoken", only_card=True),),
        )
