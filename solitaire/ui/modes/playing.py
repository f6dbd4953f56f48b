"""Playing: the player's own game, with its panels, its dialogs and its commands."""

from collections.abc import Callable, Iterator
from functools import partial

from solitaire.core.verdict import Verdict
from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.engine.record import Record
from solitaire.engine.variants import Variant
from solitaire.play.events import Dealt, Event, Resumed
from solitaire.play.game import Game
from solitaire.play.practice.course import Puzzles, Subject
from solitaire.play.practice.syllabus import Syllabus
from solitaire.play.session import Session
from solitaire.storage.saved_game import FRESH, OPEN
from solitaire.ui import costs
from solitaire.ui.commands import Commands
from solitaire.ui.dialogs import interruptions, menu, new_deal, rules, settings
from solitaire.ui.dialogs.base import Dialog, Dialogs
from solitaire.ui.dialogs.interruptions import ReviewQuestion
from solitaire.ui.dialogs.practice import PracticeDialog
from solitaire.ui.dialogs.statistics import StatisticsDialog
from solitaire.ui.dialogs.today import TodayDialog
from solitaire.ui.modes.base import Mode, Modes
from solitaire.ui.modes.docked import Navigation
from solitaire.ui.modes.practising import Practising
from solitaire.ui.modes.reviewing import Reviewing
from solitaire.ui.panels.auto_home_offer import AutoHomeOffer
from solitaire.ui.panels.endings import Endings
from solitaire.ui.panels.first_lesson import FirstLesson
from solitaire.ui.panels.hints import Hints
from solitaire.ui.panels.look_through import LookThrough
from solitaire.ui.panels.notice import Notice
from solitaire.ui.panels.peeking import Peeking
from solitaire.ui.panels.sharing import Sharing, copy_and_say
from solitaire.ui.panels.status_line import Readings
from solitaire.ui.panels.tutor import Tutor
from solitaire.ui.panels.victory import Victory
from solitaire.ui.platform.keys import Key
from solitaire.ui.table.celebration import Celebration
from solitaire.ui.widgets.controls import Cost
from solitaire.words.comments import odds_reading
from solitaire.words.figures import clock_text, moves_text
from solitaire.words.hindsight import verdict_text
from solitaire.words.language import _
from solitaire.words.table import game_title, origin, pass_caption

DIALOGS = (
    "new",
    "practice",
    "today",
    "statistics",
    "rules",
    "settings",
    "menu",
    "shortcuts",
    "pause",
)
_VERDICT_INKS = {Verdict.WINNABLE: "good", Verdict.UNWINNABLE: "bad", Verdict.UNKNOWN: "muted"}


class Playing(Mode):
    def __init__(
        self, modes: Modes, dialogs: Dialogs, shared: Commands, celebration: Celebration
    ) -> None:
        """`shared` has the commands of every mode."""
        self._modes, self._dialogs, self._shared = modes, dialogs, shared
        self._session = session = dialogs.session
        self.events, self.commands = session.events, (commands := shared.copy())
        self.peeking = Peeking(session, commands, self._open_review_to_peek)
        self.sharing = Sharing(session, commands)
        self._hints = Hints(session, commands, self._open_current_lesson)
        self._tutor = Tutor(session, commands, self._open_current_lesson)
        self._first_lesson = FirstLesson(session, partial(self._open_current_lesson, "rules"))
        self._endings = Endings(session, commands, self._request_review)
        # The helper serves the first of these that wants it.
        self._panels = (
            self._first_lesson,
            AutoHomeOffer(session),
            self.peeking,
            self._hints,
            self._tutor,
            self._endings,
            Victory(session, commands, celebration, self.sharing.copy),
            LookThrough(session, commands),
            self.sharing,
        )
        for panel in self._panels:
            self.events.listen(panel.hear)
        self.events.listen(self._return_on_new_game)
        self._bind_game_commands(commands, session)
        for each in (commands, shared):
            self._bind_in_every_mode(each)

    def _bind_game_commands(self, commands: Commands, session: Session) -> None:
        def switch_label() -> str:
            return _("Switch to {game}", game=session.next_variant.title)

        def has_moves() -> bool:
            return bool(session.game.cursor or session.game.first_win)

        def leaving() -> Cost | None:
            return costs.of_leaving(session, session.game.variant)

        def reviewing() -> Cost | None:
            return costs.of_review(session.game)

        commands.bind("restart", session.restart, cost=leaving)
        commands.bind("undo", session.undo, lambda: session.can_undo)
        commands.bind("redo", session.redo, lambda: session.can_redo)
        commands.bind("switch", lambda: session.switch_to(session.next_variant), label=switch_label)
        commands.bind("take_back", session.take_back, lambda: session.can_take_back, cost=leaving)
        commands.bind(
            "review", lambda: self._request_review(session.game), has_moves, cost=reviewing
        )
        commands.bind("pause", partial(self._open_dialog, "pause"))

    def _bind_in_every_mode(self, commands: Commands) -> None:
        modes, session = self._modes, self._session

        def mute() -> None:
            session.change_settings(sound=not session.settings.sound)
            modes.events.say(_("Sound is on") if session.settings.sound else _("Sound is off"))

        def copy() -> None:
            copy_and_say(str(modes.current.record()), modes.events)

        commands.bind("mute", mute)
        commands.bind("copy", copy, lambda: modes.current.record() is not None)
        for name in set(DIALOGS) - {"pause"}:
            commands.bind(name, partial(self._open_dialog, name))

    def _return_on_new_game(self, event: Event) -> None:
        """A dialog may put a game on the table while another mode is on."""
        if isinstance(event, Dealt | Resumed) and self._modes.current is not self:
            self._modes.enter(self)

    def _open_dialog(self, name: str) -> None:

        makers: dict[str, Callable[[Dialogs], Dialog]] = {
            "new": new_deal.NewDealDialog,
            "today": partial(
                TodayDialog,
                five=self._start_todays_five,
                practice=partial(self._open_dialog, "practice"),
            ),
            "rules": rules.RulesDialog,
            "settings": settings.SettingsDialog,
            "statistics": partial(
                StatisticsDialog, review=self._request_review, learn=self._open_lesson
            ),
            "practice": partial(
                PracticeDialog, begin=partial(self._open_practice, offers_next=True)
            ),
            "menu": partial(menu.MenuDialog, commands=self._modes.commands),
            "shortcuts": menu.ShortcutsDialog,
            "pause": interruptions.PauseDialog,
        }
        dialog = makers[name](self._dialogs)
        if name == "rules":
            dialog.pick(self._modes.position.variant)
        self._dialogs.open(dialog)

    def _navigation(self) -> Navigation:
        """For a mode that is about to be opened."""

        mode, dialog, focus = self._modes.current, self._dialogs.current, self._modes.focus
        focused = focus.id

        def back() -> None:
            self._modes.enter(mode)
            if dialog:
                self._dialogs.open(dialog)
                focus.move(focused, focus.visible)

        return Navigation(back, partial(self._modes.enter, self), self._open_lesson, self._dialogs)

    def _enter(self, mode: Mode) -> None:
        self._dialogs.close()
        self.pause()
        self._modes.enter(mode)

    def _request_review(self, game: Game) -> None:
        """A key cannot show what it costs, so a game that could still earn its star asks first."""

        review = partial(self._open_review, self._navigation(), game, "")
        is_hopeless = game is self._session.game and self._endings.is_hopeless
        if game.result in (FRESH, OPEN) and not (game.help or is_hopeless):
            self._dialogs.open(ReviewQuestion(self._dialogs, review))
        else:
            review()

    def _open_review_to_peek(self, command: str) -> None:
        self._open_review(self._navigation(), self._session.game, command)

    def _open_review(self, navigation: Navigation, game: Game, command: str) -> None:

        mode = Reviewing(self._session, self._shared.copy(), navigation, game, command)
        self._enter(mode)
        if command:
            mode.commands.run(command)

    def _open_current_lesson(self, subject: str) -> None:
        self._open_lesson(self._session.game.variant, subject)

    def _open_lesson(self, variant: Variant, subject: str) -> None:

        self._open_practice(Syllabus(self._session, variant), subject, offers_next=False)

    def _start_todays_five(self, variant: Variant) -> None:

        self._open_practice(Syllabus(self._session, variant), Puzzles(), offers_next=True)

    def _open_practice(self, syllabus: Syllabus, subject: Subject, offers_next: bool) -> None:

        if syllabus.variant == self._session.game.variant:
            self._first_lesson.withdraw()
        parts = self._session, self._shared.copy(), self._navigation()
        self._enter(Practising(*parts, syllabus, subject, self._modes.position, offers_next))

    def pause(self) -> None:
        """The player has turned to something else."""
        self.peeking.stop()
        self._session.save_quietly()

    @property
    def position(self) -> Position:
        return self._session.position

    @property
    def playable(self) -> Session:
        return self._session

    @property
    def current_item(self) -> Game:
        return self._session.game

    def record(self) -> Record:
        return self._session.game.record()

    def warns_of(self, move: Move) -> bool:
        return self._tutor.warns_of(move)

    def key(self, key: Key) -> bool:
        return key.name == "return" and self._hints.play_when_ready()

    def update(self, now: float) -> float:
        seconds = min([panel.update(now) for panel in self._panels])
        if self._session.settings.indicator:
            self.peeking.indicate()
        return seconds

    def notices(self) -> Iterator[Notice]:
        return (notice for panel in self._panels for notice in panel.notices())

    def readings(self) -> Readings:
        game, settings = self._session.game, self._session.settings
        found = {"title": (game_title(*game.deal), "text")}
        found["origin"] = origin(game.level, game.day), "muted"
        if settings.indicator:
            verdict = self.peeking.indication
            found["verdict"] = verdict_text(verdict), _VERDICT_INKS[verdict or Verdict.UNKNOWN]
        if settings.odds:
            odds = self._hints.odds
            found["odds"] = odds_reading(odds) if odds else _("Odds {odds}", odds="…"), "text"
        if game.variant.redeals:
            found["pass"] = pass_caption(game.position), "muted"
        found["moves"] = moves_text(game.moves), "muted"
        if settings.show_clock:
            found["clock"] = clock_text(game.clock.seconds), "text"
        return found
