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
from solitaire.ui.panels.chances import chance_bars, spoken_chance
from solitaire.ui.panels.notice import Kind, Notice, NoticeButton, NoticeSource, command_button
from solitaire.ui.table.spots import Arrow
from solitaire.words.comments import label_text
from solitaire.words.language import _
from solitaire.words.moments import fault_moment
from solitaire.words.reasons import reason_text

_MIN_READING_SECONDS = 6  # A move that comes sooner after a verdict does not put it away.


class _PlayersMove(NamedTuple):
    """A move of the player's."""

    cursor: int  # The game's, before it.
    before: Position
    move: Move


class _Criticism(NamedTuple):
    played: _PlayersMove
    judgement: Judgement
    given_at: float


class Tutor(NoticeSource):
    def __init__(
        self, session: Session, commands: Commands, open_lesson: Callable[[Habit], object]
    ) -> None:
        self._session, self._commands, self._open_lesson = session, commands, open_lesson
        self._unjudged: list[_PlayersMove] = []  # The oldest first.
        self._criticism: _Criticism | None = None
        self._has_position_changed = False  # Since the last update.
        self._warning: tuple[Move, Reason] | None = None
        self._named_oversights: set[object] = set()  # The oversights that it has named already.

    def hear(self, event: Event) -> None:
        if not isinstance(event, POSITION_EVENTS):
            return
        self._warning, self._has_position_changed = None, True
        self._unjudged = list(filter(self._is_still_in_game, self._unjudged))
        if self._criticism and not self._is_still_in_game(self._criticism.played):
            self._criticism = None
        if not isinstance(event, Played):
            self._named_oversights.clear()
        elif event.by_player and self._session.settings.tutor and not event.after.won:
            cursor = self._session.game.cursor - 1
            self._unjudged.append(_PlayersMove(cursor, event.before, event.step[0]))

    def _is_still_in_game(self, played: _PlayersMove) -> bool:
        """Not if it has been undone, or its game has been left or won."""
        game = self._session.game
        is_played = played.cursor < game.cursor and not game.position.won
        return is_played and game.positions[played.cursor] is played.before

    def dismiss(self) -> None:
        self._criticism = self._warning = None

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
        has_position_changed, self._has_position_changed = self._has_position_changed, False
        if (
            self._criticism
            and has_position_changed
            and now >= self._criticism.given_at + _MIN_READING_SECONDS
        ):
            self._criticism = None
        if not self._session.settings.tutor:
            self._unjudged.clear()
        # The next verdict waits until this one has gone, so that none is missed.
        while self._unjudged and not self._criticism and self._judge(self._unjudged[0], now):
            del self._unjudged[0]
        return math.inf

    def _judge(self, played: _PlayersMove, now: float) -> bool:
        """Says whether the verdict has come."""
        judgement = self._session.helper.want(jobs.judge, played.before, played.move).last
        if judgement is None:
            return False
        self._session.note_help(Help.TUTOR)  # Its silence is help too.
        was_named_before = judgement.oversight and judgement.oversight in self._named_oversights
        is_steep_fall = judgement.label in (Label.BLUNDER, Label.UNCLEAR)
        if is_steep_fall or (judgement.is_mistake and not was_named_before):
            self._criticism = _Criticism(played, judgement, now)
            self._named_oversights.add(judgement.oversight)
        return True

    def notices(self) -> Iterator[Notice]:
        if self._criticism:
            yield self._criticism_notice(self._criticism.played, self._criticism.judgement)
        if self._warning:
            yield self._warning_notice(*self._warning)

    def _criticism_notice(self, played: _PlayersMove, judgement: Judgement) -> Notice:
        session, habit = self._session, judgement.habit_to_learn
        title, back = (
            label_text(judgement.label),
            command_button(self._commands, "undo", _("Take it back")),
        )
        if played.cursor < session.game.cursor - 1:
            number = session.game.moves_at(played.cursor) + 1
            title = _("{label} at move {number}", label=title, number=number)
            label = _("Back to move {number}", number=number)
            back = NoticeButton("undo", label, partial(session.rewind_to, played.cursor))
        moment = fault_moment(title, judgement, played.before)
        lesson = (
            [NoticeButton("lesson", _("Lesson"), partial(self._open_lesson, habit))]
            if habit
            else []
        )
        return Notice(
            id(played),
            title,
            moment.text,
            self.dismiss,
            (*lesson, NoticeButton("keep", _("Play on"), self.dismiss), back),
            Kind.COACH,
            footnote=moment.lesson,
            extra=partial(chance_bars, moment.bars),
            extra_spoken=tuple(map(spoken_chance, moment.bars)),
        )

    def _warning_notice(self, move: Move, need: Reason) -> Notice:
        send = NoticeButton("send", _("Send it home"), partial(self._session.play, move))
        return Notice(
            move,
            _("This card may still be needed"),
            reason_text(need, self._session.position),
            self.dismiss,
            (send, NoticeButton("keep", _("Keep it"), self.dismiss)),
            Kind.COACH,
            arrows=(Arrow(move, "spoken", only_card=True),),
        )
