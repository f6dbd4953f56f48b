"""Hints and the odds. Neither sees a hidden card."""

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
from solitaire.ui.panels.notice import Kind, Notice, NoticeButton, NoticeSource, command_button
from solitaire.ui.table.spots import Arrow
from solitaire.words.habits import habit_name
from solitaire.words.language import _
from solitaire.words.moves import instruction
from solitaire.words.reasons import reason_text

_SECONDS_BEFORE_THINKING_NOTICE = 0.4  # An answer that comes sooner needs no "Thinking…" before it.


class Hints(NoticeSource):
    """A hint goes when its position does, unless the player is following its plan."""

    def __init__(
        self, session: Session, commands: Commands, open_lesson: Callable[[Habit], object]
    ) -> None:
        self.odds: Estimate | None = None
        self._session, self._commands, self._open_lesson = session, commands, open_lesson
        self._request: object = None  # A new one for each press, and for each step of a plan.
        self._plays_at_once = False  # Whether Enter has been pressed ahead of the answer.
        self._thinking_notice_at: float | None = None
        self._is_slow = False
        self._hint: Hint | None = None
        self._is_following_plan = (
            False  # Whether `_hint` is the rest of an earlier position's plan.
        )
        commands.bind(
            "hint",
            self._ask_for_hint,
            lambda: not session.position.won,
            cost=lambda: costs.of_help(session.game),
        )

    def hear(self, event: Event) -> None:
        if not isinstance(event, POSITION_EVENTS):
            return
        hint = self._hint if self._request else None
        plan = hint.moves if hint else ()
        self._dismiss()
        self._hint = None
        if (
            hint
            and isinstance(event, Played)
            and len(plan) > 1
            and _is_planned_move(event, plan[0])
        ):
            is_exact = event.step == plan[: len(event.step)]
            if is_exact and len(plan) > len(event.step):
                self._hint, self._is_following_plan = hint.after(len(event.step)), True
            # If automatic moves or another empty pile have spoilt the plan, a new one is made.
            if (self._is_following_plan or not is_exact) and not event.after.won:
                self._request = object()

    def _ask_for_hint(self) -> None:
        self._request = object()

    def play_when_ready(self) -> bool:
        """For Enter. Says whether a hint is on its way, which will then be played."""
        self._plays_at_once = self._request is not None and self._hint is None
        return self._plays_at_once

    def _dismiss(self) -> None:
        self._request = self._thinking_notice_at = None
        self._is_following_plan = self._plays_at_once = False

    def update(self, now: float) -> float:
        wait, session = math.inf, self._session
        if self._request and not self._is_following_plan:
            self._hint = session.helper.want(jobs.advise, session.position).last
            self._thinking_notice_at = (
                self._thinking_notice_at or now + _SECONDS_BEFORE_THINKING_NOTICE
            )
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
            yield (
                self._move_notice(self._hint)
                if self._hint.moves
                else self._no_move_notice(self._hint)
            )
        elif self._request and self._is_slow:
            yield Notice("thinking", _("Thinking…"), "", self._dismiss, kind=Kind.COACH)

    def _no_move_notice(self, hint: Hint) -> Notice:
        offers = (
            command_button(self._commands, "review", _("Review")),
            command_button(self._commands, "new"),
        )
        text = reason_text(hint.purposes[0].reason, self._session.position)
        return Notice(self._request, _("Hint"), text, self._dismiss, offers, Kind.COACH)

    def _move_notice(self, hint: Hint) -> Notice:
        position, move, purpose = self._session.position, hint.moves[0], hint.purposes[0]
        offers, footnote = [], ""
        if purpose.habit:
            offers = [
                NoticeButton("lesson", _("Lesson"), partial(self._open_lesson, purpose.habit))
            ]
            footnote = _("Habit: {habit}", habit=habit_name(purpose.habit))
        if self._session.offers_to_finish:
            offers = [
                command_button(self._commands, "finish", _("Finish"))
            ]  # Its own notice is hidden.
        return Notice(
            self._request,
            instruction(position, move),
            reason_text(purpose.reason, position),
            self._dismiss,
            (*offers, NoticeButton("play", _("Play it"), partial(self._session.play, move))),
            Kind.COACH,
            footnote=footnote,
            arrows=(Arrow(move, "good"),),
            takes_focus=True,
        )


def _is_planned_move(played: Played, planned: Move) -> bool:
    """One empty pile is as good as another."""
    move, tableau = played.step[0], played.before.tableau
    to_spaces = all(each.target >= 0 and not tableau[each.target] for each in (move, planned))
    return planned == (move._replace(target=planned.target) if to_spaces else move)
