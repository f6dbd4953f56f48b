"""The tutor, an optional help that speaks up after a mistake or a steep fall in the odds.

The coach judges the player's moves in order, in the *helper* process. A judgement that arrives
after later moves is still shown. The tutor also warns before a card that others may still need goes
*home* (to a foundation), if the program chose that target, as for a double-click or Enter. Each
judgement or warning counts as *help*, which forfeits the "No help" star of a later win. A game's
*cursor* is the index of its current position in its history.
"""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from solitaire.coach.answers import Habit, Judgement, Label
from solitaire.coach.habits.conduct import reason_to_keep_card
from solitaire.coach.statements import Reason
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
from solitaire.ui.panels.notice import (
    Notice,
    NoticeButton,
    NoticeKind,
    NoticeSource,
    command_button,
)
from solitaire.ui.table.spots import Arrow
from solitaire.words.comments import label_text
from solitaire.words.language import _
from solitaire.words.moments import moment_of_mistake
from solitaire.words.reasons import reason_text

# The player's next move closes a criticism only if it has been on show for this long.
_MIN_READING_SECONDS = 6


class _PlayersMove(NamedTuple):
    """A move that the player made, with the position before it."""

    cursor: int  # The game's cursor before the move.
    before: Position
    move: Move


class _Criticism(NamedTuple):
    """A move that the tutor speaks up about, with the coach's judgement of it."""

    played: _PlayersMove
    judgement: Judgement
    given_at: float  # When it appeared, in seconds on the window's clock.


class Tutor(NoticeSource):
    def __init__(
        self, session: Session, commands: Commands, open_lesson: Callable[[Habit], object]
    ) -> None:
        """`open_lesson` starts the lesson on a habit, the rule of thumb that a mistake broke."""
        self._session, self._commands, self._open_lesson = session, commands, open_lesson
        self._unjudged: list[_PlayersMove] = []  # The oldest first.
        self._criticism: _Criticism | None = None  # The one on show.
        self._has_position_changed = False  # Since the last update.
        self._warning: tuple[Move, Reason] | None = None  # The move held back, and why.
        # The oversights that have been criticised since the last undo, jump or change of game. Two
        # mistakes have the same *oversight* if they miss the same better move, and the tutor does
        # not repeat one, unless the move is a blunder or a steep fall that the coach calls unclear.
        self._named_oversights: set[object] = set()

    def hear(self, event: Event) -> None:
        """Queues the player's move to be judged, and forgets moves that have left the game."""
        if not isinstance(event, POSITION_EVENTS):
            return
        self._warning = None
        self._has_position_changed = True
        self._unjudged = list(filter(self._is_still_in_game, self._unjudged))
        if self._criticism and not self._is_still_in_game(self._criticism.played):
            self._criticism = None
        if not isinstance(event, Played):
            self._named_oversights.clear()
        elif event.by_player and self._session.settings.tutor and not event.after.won:
            cursor = self._session.game.cursor - 1
            self._unjudged.append(_PlayersMove(cursor, event.before, event.step[0]))

    def _is_still_in_game(self, played: _PlayersMove) -> bool:
        """Returns False if the move has been undone, or its game has been left or won."""
        game = self._session.game
        is_played = played.cursor < game.cursor and not game.position.won
        return is_played and game.positions[played.cursor] is played.before

    def dismiss(self) -> None:
        self._criticism = self._warning = None

    def warns_of(self, move: Move) -> bool:
        """Shows a warning if `move` sends home a card that may be needed. Returns whether it did.

        After True, the caller must not play the move. The same move again, while the warning shows,
        is let through. So is any move if the tutor is off, or if the rest of the game wins without
        thought.
        """
        session = self._session
        has_warned = self._warning is not None and self._warning[0] == move
        if has_warned or not session.settings.tutor or move.target != HOME:
            return False
        need = reason_to_keep_card(view_of(session.position), move)
        if need is None or finishing_moves(session.position):
            return False
        self._warning = move, need
        session.note_help(Help.TUTOR)
        return True

    def update(self, now: float) -> float:
        """Closes a criticism that has been read, and judges moves. Always returns infinity."""
        if self._criticism and self._has_position_changed:
            has_been_read = now >= self._criticism.given_at + _MIN_READING_SECONDS
            if has_been_read:
                self._criticism = None
        self._has_position_changed = False
        if not self._session.settings.tutor:
            self._unjudged.clear()
        # No further move is judged while a criticism is on show, so that the player misses none.
        while self._unjudged and not self._criticism and self._judge(self._unjudged[0], now):
            del self._unjudged[0]
        return math.inf

    def _judge(self, played: _PlayersMove, now: float) -> bool:
        """Asks for a move's judgement, and acts on it. Returns whether the judgement has come."""
        judgement = self._session.helper.want(jobs.judge, played.before, played.move).last
        if judgement is None:
            return False
        self._session.note_help(Help.TUTOR)  # Silence is help too: the move was no mistake.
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
        """Returns the notice that explains a mistake, and offers to go back to before it."""
        session = self._session
        habit = judgement.habit_to_learn
        title = label_text(judgement.label)
        back = command_button(self._commands, "undo", _("Take it back"))
        if played.cursor < session.game.cursor - 1:  # The player has made further moves since.
            number = session.game.moves_at(played.cursor) + 1
            title = _("{label} at move {number}", label=title, number=number)
            label = _("Back to move {number}", number=number)
            back = NoticeButton("undo", label, partial(session.rewind_to, played.cursor))
        moment = moment_of_mistake(title, judgement, played.before)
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
            NoticeKind.COACH,
            footnote=moment.lesson,
            extra=partial(chance_bars, moment.bars),
            extra_spoken=tuple(map(spoken_chance, moment.bars)),
        )

    def _warning_notice(self, move: Move, need: Reason) -> Notice:
        """Returns the notice before `move` sends a card home. `need` says why it may be needed."""
        send = NoticeButton("send", _("Send it home"), partial(self._session.play, move))
        return Notice(
            move,
            _("This card may still be needed"),
            reason_text(need, self._session.position),
            self.dismiss,
            (send, NoticeButton("keep", _("Keep it"), self.dismiss)),
            NoticeKind.COACH,
            arrows=(Arrow(move, "spoken", hides_target=True),),
        )
