"""The help that sees the hidden cards: Last chance, Show me and "can still be won"."""

import math
from collections.abc import Iterator
from enum import Enum, auto
from functools import partial

from solitaire.helper import jobs
from solitaire.play.events import POSITION_EVENTS, Event
from solitaire.play.help import PEEKS, Help
from solitaire.play.proofs import Proofs
from solitaire.play.session import Session
from solitaire.solver.verdict import Verdict
from solitaire.ui.commands import Commands
from solitaire.ui.panels.notice import Kind, Notice, Offer, Panel, offer
from solitaire.ui.table.motion import SECONDS
from solitaire.ui.table.spots import Arrow
from solitaire.words import hindsight as words
from solitaire.words.language import _


class Task(Enum):
    SEEK_LAST_CHANCE = auto()
    EXPLAIN_LAST_CHANCE = auto()
    SHOW = auto()


class Peeking(Panel):
    """Whatever it says is about one position, and goes when that position does."""

    def __init__(self, session: Session, commands: Commands) -> None:
        self.task: Task | None = None
        self.indication: Verdict | None = None  # None while the solver is still thinking.
        self._session, self._commands, self._helper = session, commands, session.helper
        self._proofs = Proofs(session.helper)
        self._notice: Notice | None = None
        self._agreed_in = ""  # The id of the game in which the player has agreed to peek.
        self._question, self._rewound_from = object(), 0  # A new one each time that it is asked.
        self._next_move_at: float | None = None
        for name, task in (("rewind", Task.SEEK_LAST_CHANCE), ("show", Task.SHOW)):
            commands.bind(name, partial(self._ask, task), lambda: not session.position.won)

    def hear(self, event: Event) -> None:
        if isinstance(event, POSITION_EVENTS):
            self.stop()

    def stop(self) -> None:
        self.task = self._notice = self._next_move_at = None
        self._question = object()

    def notices(self) -> Iterator[Notice]:
        if self._notice:
            yield self._notice

    def _ask(self, task: Task) -> None:
        game = self._session.game
        if game.id == self._agreed_in or game.help & PEEKS:
            self._start(task)
            return
        self.stop()
        text = _(
            "This help sees the hidden cards. A win of this deal will then count as won with "
            "help, and set no record."
        )
        agree = Offer("peek", _("Peek"), partial(self._start, task))
        offers = Offer("cancel", _("Cancel"), self.stop), agree
        self._notice = Notice(object(), _("Peek at the hidden cards?"), text, self.stop, offers)

    def _start(self, task: Task) -> None:
        self.stop()
        self.task, self._agreed_in = task, self._session.game.id

    def _tell(self, title: str, text: str, *commands: str) -> Notice:
        offers = tuple(offer(self._commands, name) for name in commands)
        key, peeks = (title, self._question), _("This help sees the hidden cards.")
        self._notice = Notice(key, title, text, self.stop, offers, Kind.COACH, footnote=peeks)
        return self._notice

    def update(self, now: float) -> float:
        if self.task is Task.SEEK_LAST_CHANCE:
            self._seek()
        if self.task is Task.EXPLAIN_LAST_CHANCE:
            self._explain()
        return self._show(now) if self.task is Task.SHOW else math.inf

    def indicate(self) -> None:
        game = self._session.game
        settled = self._proofs.solution(game) is not None
        verdict = self._proofs.bounds(game).verdict(game.cursor)
        self.indication = verdict if settled or verdict is not Verdict.UNKNOWN else None
        if verdict is not Verdict.UNKNOWN and not game.position.won:
            self._session.note_help(Help.INDICATOR)

    def _show(self, now: float) -> float:
        session = self._session
        solution = self._proofs.solution(session.game)
        if solution is None:
            self._tell(_("Thinking…"), "")
        elif not solution.moves:
            self.task = None
            if solution.verdict is Verdict.UNWINNABLE:
                session.note_help(Help.SOLUTION)
            self._tell(*words.no_solution(solution.verdict), "hint", "rewind")
        else:
            pause = 0.2 + 1.5 * SECONDS[session.settings.animation]
            self._next_move_at = self._next_move_at or now + pause
            if now >= self._next_move_at:
                session.note_help(Help.SOLUTION)
                session.play_all(solution.moves[:1], by_player=False)
                if session.position.won:
                    return math.inf
                self.task, self._next_move_at = Task.SHOW, now + pause
            title, stop = _("Playing the solution"), (Offer("stop", _("Stop"), self.stop),)
            text = _("Any key or click stops it.")
            self._notice = Notice("showing", title, text, self.stop, stop, Kind.COACH)
            return self._next_move_at - now
        return math.inf

    def _seek(self) -> None:
        session, game = self._session, self._session.game
        if not self._proofs.find_losing_move(game, game.cursor):
            self._tell(_("Thinking…"), "")
            return
        self.stop()
        last_win, first_loss = self._proofs.bounds(game)
        if last_win >= 0:
            session.note_help(Help.REWIND)
        if last_win >= game.cursor:
            self._tell(_("This game can still be won"), _("There is nothing to take back."), "hint")
        elif first_loss == 0:
            text = _("No way of playing it wins. It was not your doing.")
            self._tell(_("This deal could never be won"), text, "new")
        elif last_win < 0:
            text = _("No earlier position is proven winnable, though one may be.")
            self._tell(_("No last chance found"), text, "restart")
        else:
            self._rewound_from = game.cursor
            session.rewind_to(last_win)
            self._start(Task.EXPLAIN_LAST_CHANCE)

    def _explain(self) -> None:
        game = self._session.game
        first_loss, number = self._proofs.bounds(game).first_loss, game.moves + 1
        if first_loss != game.cursor + 1:  # No move is blamed without proof.
            last = game.moves_at(first_loss - 1) + 1 if first_loss <= self._rewound_from else None
            self._tell(*words.undecided(number, last), "redo", "show")
            self.task = None
            return
        solution, step = self._proofs.solution(game), game.steps[game.cursor]
        line = solution.moves if solution else ()
        found = self._helper.want(jobs.explain, game.position, step, line).last if line else None
        if found is None:
            self._tell(_("Thinking…"), "")
            return
        title = _("Move {number} lost the game", number=number)
        told = self._tell(title, words.explanation(found), "redo", "show")
        arrows = Arrow(found.judgement.move, "bad"), Arrow(found.rescue[0], "good")
        steps = words.rescue_steps(game.position, found.rescue)
        self.task, self._notice = None, told._replace(steps=steps, arrows=arrows)
