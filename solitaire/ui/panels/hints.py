"""Hints and the odds. Neither sees a hidden card."""

import math
from collections.abc import Callable, Iterator
from enum import IntEnum, auto
from functools import partial
from typing import TypeVar

from solitaire.coach.answers import Estimate, Habit, Hint
from solitaire.engine.moves import Move
from solitaire.helper import jobs
from solitaire.play.events import POSITION_EVENTS, Event, Played
from solitaire.play.game import Step
from solitaire.play.help import Help
from solitaire.play.session import Session
from solitaire.ui.commands import Commands
from solitaire.ui.panels.notice import Kind, Notice, Offer, Panel, offer
from solitaire.ui.table.spots import Arrow
from solitaire.words.habits import habit_name, habit_text
from solitaire.words.hints import departure_text, later_steps
from solitaire.words.language import _
from solitaire.words.moves import instruction, told_apart
from solitaire.words.reasons import idea_text, reason_text

_Answer = TypeVar("_Answer")
_UNNOTICED_WAIT = 0.4  # An answer that comes sooner needs no "Thinking…" before it.


class Stage(IntEnum):
    IDEA = auto()
    CARD = auto()
    MOVE = auto()


class Hints(Panel):
    """A hint goes when its position does, unless the player is following its plan."""

    def __init__(
        self, session: Session, commands: Commands, learn: Callable[[Habit], object]
    ) -> None:
        self.odds: Estimate | None = None
        self._session, self._commands, self._learn = session, commands, learn
        self._stage: Stage | None = None
        self._question: object = None  # A new one for each stage, and for each step of a plan.
        self._noticed_at: float | None = None
        self._slow = False
        self._advice: Hint | None = None
        self._is_following = False  # Whether `_advice` is the rest of an earlier position's plan.
        commands.bind("hint", self._go_on, lambda: not session.position.won)

    @property
    def _plan(self) -> Step:
        """The moves that are on show."""
        return self._advice.moves if self._advice and self._stage else ()

    def hear(self, event: Event) -> None:
        if not isinstance(event, POSITION_EVENTS):
            return
        advice, plan = self._advice, self._plan if self._stage is Stage.MOVE else ()
        self._dismiss()
        self._advice = None
        if advice and isinstance(event, Played) and len(plan) > 1 and _follows(event, plan[0]):
            is_exact = event.step == plan[: len(event.step)]
            if is_exact and len(plan) > len(event.step):
                self._advice, self._is_following = advice.after(len(event.step)), True
            # If automatic moves or another empty pile have spoilt the plan, a new one is made.
            if (self._is_following or not is_exact) and not event.after.won:
                self._stage, self._question = Stage.MOVE, object()

    def _go_on(self) -> None:
        """A press before the answer has come counts too."""
        self._stage = Stage(min(self._stage + 1, Stage.MOVE)) if self._stage else Stage.IDEA
        self._question = object()

    def _dismiss(self) -> None:
        self._stage, self._noticed_at, self._is_following = None, None, False

    def update(self, now: float) -> float:
        wait = math.inf
        if self._stage and not self._is_following:
            self._advice = self._ask(jobs.advise, Help.HINT)
            self._noticed_at = self._noticed_at or now + _UNNOTICED_WAIT
            self._slow = now >= self._noticed_at
            wait = math.inf if self._slow or self._advice else self._noticed_at - now
        if self._stage and self._plan and self._plan[0].uses_stock:
            self._stage = Stage.MOVE  # A draw has no card to be guessed.
        if self._session.settings.odds:
            self.odds = self._ask(jobs.odds, Help.ODDS)
        return wait

    def _ask(self, job: Callable[..., Iterator[_Answer]], kind: Help) -> _Answer | None:
        answer = self._session.helper.want(job, self._session.position).last
        if answer is not None and not self._session.position.won:
            self._session.note_help(kind)
        return answer

    def notices(self) -> Iterator[Notice]:
        if self._stage and self._advice:
            yield self._hint(self._advice)
        elif self._stage and self._slow:
            yield Notice("thinking", _("Thinking…"), "", self._dismiss, kind=Kind.COACH)

    def _hint(self, advice: Hint) -> Notice:
        position, purpose = self._session.position, advice.purposes[0]
        if not advice.moves:
            offers = offer(self._commands, "new"), offer(self._commands, "review", _("Review"))
            text = reason_text(purpose.reason, position)
            return Notice(self._question, _("Hint"), text, self._dismiss, offers, Kind.COACH)
        if self._stage is Stage.MOVE:
            return self._move_notice(advice)
        move, idea = advice.moves[0], idea_text(purpose.reason)
        if self._stage is Stage.IDEA:
            more = Offer("more", _("Which card?"), self._go_on)
            return self._notice(idea, "", purpose.habit, more)
        title = _("Look at {card:the}", card=told_apart(position, position.lifted(move)[0]))
        more = Offer("more", _("Show the move"), self._go_on)
        notice = self._notice(title, f"{idea}.", purpose.habit, more)
        return notice._replace(arrows=(Arrow(move, "good", only_card=True),))

    def _move_notice(self, advice: Hint) -> Notice:
        position, move, purpose = self._session.position, advice.moves[0], advice.purposes[0]
        play = Offer("play", _("Play it"), partial(self._session.play, move))
        reason = reason_text(purpose.reason, position)
        notice = self._notice(instruction(position, move), reason, purpose.habit, play)
        if purpose.departure:
            notice = notice._replace(footnote=departure_text(purpose.departure, position))
        return notice._replace(steps=later_steps(advice, position), arrows=(Arrow(move, "good"),))

    def _notice(self, title: str, text: str, habit: Habit | None, main: Offer) -> Notice:
        others = [Offer("lesson", _("Lesson"), partial(self._learn, habit))] if habit else []
        if self._session.offers_to_finish:
            others = [offer(self._commands, "finish", _("Finish"))]  # Its own notice is hidden.
        footnote = ""
        if habit and self._stage is Stage.IDEA:
            text = habit_text(habit)
        elif habit:
            footnote = _("Habit: {habit}", habit=habit_name(habit))
        return Notice(
            self._question,
            title,
            text,
            self._dismiss,
            (*others, main),
            Kind.COACH,
            footnote=footnote,
            takes_focus=True,
        )


def _follows(played: Played, planned: Move) -> bool:
    """One empty pile is as good as another."""
    move, tableau = played.step[0], played.before.tableau
    to_spaces = all(each.target >= 0 and not tableau[each.target] for each in (move, planned))
    return planned == (move._replace(target=planned.target) if to_spaces else move)
