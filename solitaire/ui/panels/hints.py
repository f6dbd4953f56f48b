"""Fetches hints and the odds of winning from the coach, and shows a hint as a notice.

The coach thinks in the *helper* process, and sees no hidden card. A job there must be asked for in
every frame until its answer has come. A hint holds a *plan*, the moves up to and including the next
one that reveals a card, and the notice shows the first of them. A *step* is a move with the
automatic moves that follow it. A hinted move, and the odds, count as *help*, which forfeits the "No
help" star of a later win.
"""

import math
from collections.abc import Callable, Iterator
from functools import partial

from solitaire.coach.answers import Estimate, Habit, Hint
from solitaire.engine.moves import Move
from solitaire.helper import jobs
from solitaire.play.events import POSITION_EVENTS, Event, Played
from solitaire.play.help import Help
from solitaire.play.session import Session
from solitaire.ui import costs
from solitaire.ui.commands import Commands
from solitaire.ui.panels.notice import (
    Notice,
    NoticeButton,
    NoticeKind,
    NoticeSource,
    command_button,
)
from solitaire.ui.table.spots import Arrow
from solitaire.words.habits import habit_name
from solitaire.words.language import _
from solitaire.words.moves import move_instruction
from solitaire.words.reasons import reason_text

_SECONDS_BEFORE_THINKING_NOTICE = 0.4  # A hint that takes longer is preceded by "Thinking…".


class Hints(NoticeSource):
    """Carries out the Hint command, and keeps the odds for the status line.

    A hint is closed when the position changes. If the player made the hinted move and the plan has
    more, the next move is shown instead.
    """

    def __init__(
        self, session: Session, commands: Commands, open_lesson: Callable[[Habit], object]
    ) -> None:
        """`open_lesson` starts the lesson on a habit, the rule of thumb behind a hint."""
        # The chance of winning, if the setting for it is on. None while it is being worked out.
        self.odds: Estimate | None = None
        self._session, self._commands, self._open_lesson = session, commands, open_lesson
        # None while no hint is wanted. Otherwise a token that serves as the notice's key: a new one
        # for each request and for each move of a plan, so that each is announced.
        self._request: object = None
        self._plays_at_once = False  # Whether Enter has been pressed ahead of the answer.
        # When "Thinking…" is due, in seconds on the clock of `now`. None until a hint is requested.
        self._thinking_notice_at: float | None = None
        self._is_slow = False  # Whether that time has come.
        self._hint: Hint | None = None  # None until the coach has answered.
        self._is_following_plan = False  # Whether `_hint` is the rest of an earlier hint's plan.
        commands.bind(
            "hint",
            self._ask_for_hint,
            lambda: not session.position.won,
            cost=lambda: costs.of_help(session.game),
        )

    def hear(self, event: Event) -> None:
        """Closes the hint when the position changes, or goes on to the next move of its plan."""
        if not isinstance(event, POSITION_EVENTS):
            return
        hint = self._hint if self._request else None
        self._dismiss()
        self._hint = None
        if hint and isinstance(event, Played):
            self._go_on_with_plan(hint, event)

    def _go_on_with_plan(self, hint: Hint, played: Played) -> None:
        """Shows the next move of the hint's plan, if the player has just made its first."""
        plan, step = hint.moves, played.step
        if len(plan) <= 1 or not _is_planned_move(played, plan[0]):
            return
        is_exact = step == plan[: len(step)]
        if is_exact and len(plan) > len(step):
            self._hint = hint.after(len(step))
            self._is_following_plan = True
        # A step that is not exact had other automatic moves, or used another empty pile. The plan
        # no longer fits then, so this request makes `update` fetch a new one.
        if (self._is_following_plan or not is_exact) and not played.after.won:
            self._request = object()

    def _ask_for_hint(self) -> None:
        self._request = object()

    def play_when_ready(self) -> bool:
        """Plays an awaited hint as soon as it comes. Returns False if no hint is awaited.

        This serves a player who presses Enter straight after asking for a hint.
        """
        self._plays_at_once = self._request is not None and self._hint is None
        return self._plays_at_once

    def _dismiss(self) -> None:
        self._request = self._thinking_notice_at = None
        self._is_following_plan = self._plays_at_once = False

    def update(self, now: float) -> float:
        """Fetches the hint and the odds, if wanted. Returns the seconds until it is next due."""
        session = self._session
        wait = math.inf
        if self._request and not self._is_following_plan:
            self._hint = session.helper.want(jobs.advise, session.position).last
            if self._thinking_notice_at is None:
                self._thinking_notice_at = now + _SECONDS_BEFORE_THINKING_NOTICE
            self._is_slow = now >= self._thinking_notice_at
            wait = math.inf if self._is_slow or self._hint else self._thinking_notice_at - now
        if self._request and self._hint and self._hint.moves:
            session.note_help(Help.HINT)  # A hint that has no move to show costs nothing.
            if self._plays_at_once:
                session.play(self._hint.moves[0])
                wait = 0
        if session.settings.odds:
            self.odds = session.helper.want(jobs.odds, session.position).last
            if self.odds and not session.position.won:
                session.note_help(Help.ODDS)
        return wait

    def notices(self) -> Iterator[Notice]:
        if self._request and self._hint:
            if self._hint.moves:
                yield self._move_notice(self._hint)
            else:
                yield self._no_move_notice(self._hint)
        elif self._request and self._is_slow:
            yield Notice("thinking", _("Thinking…"), "", self._dismiss, kind=NoticeKind.COACH)

    def _no_move_notice(self, hint: Hint) -> Notice:
        """Returns the notice for a hint without a move, which gives the coach's reason."""
        buttons = (
            command_button(self._commands, "review", _("Review")),
            command_button(self._commands, "new"),
        )
        text = reason_text(hint.purposes[0].reason, self._session.position)
        return Notice(self._request, _("Hint"), text, self._dismiss, buttons, NoticeKind.COACH)

    def _move_notice(self, hint: Hint) -> Notice:
        """Returns the notice that shows the plan's first move, with its reason and an arrow."""
        position = self._session.position
        move, purpose = hint.moves[0], hint.purposes[0]
        buttons = []
        footnote = ""
        if purpose.habit:
            buttons = [
                NoticeButton("lesson", _("Lesson"), partial(self._open_lesson, purpose.habit))
            ]
            footnote = _("Habit: {habit}", habit=habit_name(purpose.habit))
        if self._session.offers_to_finish:
            # The hint hides the notice that offers to finish the game, so it has that button too.
            buttons = [command_button(self._commands, "finish", _("Finish"))]
        return Notice(
            self._request,
            move_instruction(position, move),
            reason_text(purpose.reason, position),
            self._dismiss,
            (*buttons, NoticeButton("play", _("Play it"), partial(self._session.play, move))),
            NoticeKind.COACH,
            footnote=footnote,
            arrows=(Arrow(move, "good"),),
            takes_focus=True,
        )


def _is_planned_move(played: Played, planned: Move) -> bool:
    """Returns whether the player made the `planned` move. All empty piles count as the same."""
    move = played.step[0]

    def goes_to_empty_pile(each: Move) -> bool:
        return each.target >= 0 and not played.before.tableau[each.target]  # Piles count from 0.

    if goes_to_empty_pile(move) and goes_to_empty_pile(planned):
        move = move._replace(target=planned.target)
    return move == planned
