"""The mode in which the player plays a game of their own. It also opens dialogs and other modes.

A *mode* is what the player is doing at the table. Unlike a review or practice, this one has no
panel beside the cards. Its features are `NoticeSource` objects, which speak through *notices*:
messages on the table that do not stop play.

*Help* is a hint, a review or the like, and forfeits the "No help" star of a later win. To *peek* is
to use help that looks at the hidden cards. A `Cost` is the warning on a button that it would
forfeit that star, or make an unfinished game count as lost.
"""

from collections.abc import Callable, Iterator
from functools import partial

from solitaire.core.verdict import Verdict
from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.engine.record import Record
from solitaire.engine.variants import Variant
from solitaire.play.events import Dealt, Event, Resumed
from solitaire.play.game import Game
from solitaire.play.practice.course import PuzzleRoundSubject, Subject
from solitaire.play.practice.syllabus import Syllabus
from solitaire.play.session import Session
from solitaire.storage.rows import FRESH, OPEN
from solitaire.ui import costs
from solitaire.ui.commands import Commands
from solitaire.ui.dialogs import interruptions, menu, new_deal, rules, settings
from solitaire.ui.dialogs.base import Dialog, DialogHost
from solitaire.ui.dialogs.interruptions import ReviewQuestion
from solitaire.ui.dialogs.practice import PracticeDialog
from solitaire.ui.dialogs.statistics import StatisticsDialog
from solitaire.ui.dialogs.today import TodayDialog
from solitaire.ui.modes.base import Mode, ModeHost
from solitaire.ui.modes.docked import Navigation
from solitaire.ui.modes.practising import Practising
from solitaire.ui.modes.reviewing import Reviewing
from solitaire.ui.panels.auto_home_offer import AutoHomeOffer
from solitaire.ui.panels.endings import EndingNotices
from solitaire.ui.panels.first_lesson import FirstLessonOffer
from solitaire.ui.panels.hints import Hints
from solitaire.ui.panels.notice import Notice
from solitaire.ui.panels.peeking import Peeking
from solitaire.ui.panels.sharing import Sharing, copy_and_say
from solitaire.ui.panels.status_line import StatusParts
from solitaire.ui.panels.tutor import Tutor
from solitaire.ui.panels.victory import VictoryNotice
from solitaire.ui.panels.waste_viewer import WasteViewer
from solitaire.ui.platform.keys import Key
from solitaire.ui.table.celebration import Celebration
from solitaire.ui.widgets.controls import Cost
from solitaire.words.comments import odds_status_text
from solitaire.words.figures import clock_text, move_count_text
from solitaire.words.hindsight import verdict_text
from solitaire.words.language import _
from solitaire.words.table import deal_origin_text, game_title, pass_caption

# The commands that open the dialog of the same name. All but "pause" work in every mode.
DIALOG_COMMANDS = (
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
# The theme colour in which the status line says whether the game can still be won.
_VERDICT_INKS = {Verdict.WINNABLE: "good", Verdict.UNWINNABLE: "bad", Verdict.UNKNOWN: "muted"}


class Playing(Mode):
    """The player's own game. One instance lasts as long as the window; other modes come and go."""

    def __init__(
        self, modes: ModeHost, dialogs: DialogHost, shared: Commands, celebration: Celebration
    ) -> None:
        """`shared` holds the commands that work in every mode. Each mode starts from a copy."""
        session = dialogs.session
        commands = shared.copy()
        self._modes = modes
        self._dialogs = dialogs
        self._shared = shared
        self._session = session
        self.events = session.events
        self.commands = commands
        self.peeking = Peeking(session, commands, self._open_review_to_peek)
        self.sharing = Sharing(session, commands)  # Opens games that are pasted or dropped as text.
        self._hints = Hints(session, commands, self._open_current_lesson)
        # If its setting is on, it speaks up after a mistake, and before a card that may still be
        # needed goes to a foundation.
        self._tutor = Tutor(session, commands, self._open_current_lesson)
        self._first_lesson = FirstLessonOffer(session, partial(self._open_current_lesson, "rules"))
        # Tells of a dead end, of a game that can no longer be won or that the program can finish,
        # and of how a replaced game was counted.
        self._endings = EndingNotices(session, commands, self._request_review)
        # The sources of notices, in order of priority: the background process runs one job at a
        # time, and takes the first that is asked for in a frame and is not failing.
        self._notice_sources = (
            self._first_lesson,
            AutoHomeOffer(session),
            self.peeking,
            self._hints,
            self._tutor,
            self._endings,
            VictoryNotice(session, commands, celebration, self.sharing.copy),
            WasteViewer(session, commands),
            self.sharing,
        )
        for source in self._notice_sources:
            self.events.listen(source.hear)
        self.events.listen(self._return_on_new_game)
        self._bind_game_commands(commands, session)
        self._bind_in_every_mode(commands)
        self._bind_in_every_mode(shared)

    # Commands

    def _bind_game_commands(self, commands: Commands, session: Session) -> None:
        """Binds the commands that act on the player's game, and so belong to this mode alone."""

        def switch_label() -> str:
            return _("Switch to {game}", game=session.next_variant.title)

        def can_review() -> bool:
            """Whether there are moves to review: those now played, or a win since undone."""
            return bool(session.game.cursor or session.game.first_win)

        def review() -> None:
            self._request_review(session.game)

        def leaving_cost() -> Cost | None:
            """The warning that the game on the table would count as lost, or None if not."""
            return costs.of_replacing_game(session, session.game.variant)

        def review_cost() -> Cost | None:
            return costs.of_review(session.game)

        commands.bind("restart", session.restart, cost=leaving_cost)
        commands.bind("undo", session.undo, lambda: session.can_undo)
        commands.bind("redo", session.redo, lambda: session.can_redo)
        commands.bind("switch", lambda: session.switch_to(session.next_variant), label=switch_label)
        # "take_back_deal" returns to the game that the one on the table replaced.
        commands.bind(
            "take_back_deal",
            session.take_back_deal,
            lambda: session.can_take_back_deal,
            cost=leaving_cost,
        )
        commands.bind("review", review, can_review, cost=review_cost)
        commands.bind("pause", partial(self._open_dialog, "pause"))

    def _bind_in_every_mode(self, commands: Commands) -> None:
        """Binds the commands that also work during a review or practice."""
        modes, session = self._modes, self._session

        def toggle_sound() -> None:
            session.change_settings(sound=not session.settings.sound)
            modes.events.say(_("Sound is on") if session.settings.sound else _("Sound is off"))

        def copy_record() -> None:
            copy_and_say(str(modes.current.record()), modes.events)

        commands.bind("mute", toggle_sound)
        commands.bind("copy", copy_record, lambda: modes.current.record() is not None)
        for name in set(DIALOG_COMMANDS) - {"pause"}:
            commands.bind(name, partial(self._open_dialog, name))

    # Opening dialogs and other modes

    def _return_on_new_game(self, event: Event) -> None:
        """Returns to this mode when a dialog, opened in another mode, deals or resumes a game."""
        if isinstance(event, Dealt | Resumed) and self._modes.current is not self:
            self._modes.enter(self)

    def _open_dialog(self, name: str) -> None:
        """Opens the dialog of the command with that name."""
        open_practice_dialog = partial(self._open_dialog, "practice")
        begin_practice = partial(self._open_practice, offers_next=True)
        factories: dict[str, Callable[[DialogHost], Dialog]] = {
            "new": new_deal.NewDealDialog,
            "today": partial(
                TodayDialog, five=self._start_todays_five, practice=open_practice_dialog
            ),
            "rules": rules.RulesDialog,
            "settings": settings.SettingsDialog,
            "statistics": partial(
                StatisticsDialog, review=self._request_review, learn=self._open_lesson
            ),
            "practice": partial(PracticeDialog, begin=begin_practice),
            "menu": partial(menu.MenuDialog, commands=self._modes.commands),
            "shortcuts": menu.ShortcutsDialog,
            "pause": interruptions.PauseDialog,
        }
        dialog = factories[name](self._dialogs)
        if name == "rules":  # A review or a puzzle may show another variant than the game's.
            dialog.choose_variant(self._modes.position.variant)
        self._dialogs.open(dialog)

    def _navigation(self) -> Navigation:
        """The ways out of a mode that is about to open.

        Call this before closing a dialog: `back` restores the present mode, dialog and focus.
        """
        mode = self._modes.current
        dialog = self._dialogs.current
        focus = self._modes.focus
        focused_id = focus.id

        def back() -> None:
            self._modes.enter(mode)
            if dialog:
                self._dialogs.open(dialog)
                focus.move(focused_id, focus.visible)

        return Navigation(back, partial(self._modes.enter, self), self._open_lesson, self._dialogs)

    def _enter(self, mode: Mode) -> None:
        """Leaves the game, and any open dialog, for another mode."""
        self._dialogs.close()
        self.set_game_aside()
        self._modes.enter(mode)

    def _request_review(self, game: Game) -> None:
        """Opens a review of `game`, after a question if the review would spoil a win without help.

        That is so if the game has not ended, has had no help, and has not been found unwinnable.
        The Review button shows that cost too, but its shortcut key cannot.
        """
        open_review = partial(self._open_review, self._navigation(), game)
        is_unfinished = game.result in (FRESH, OPEN)
        is_hopeless = game is self._session.game and self._endings.is_hopeless
        if is_unfinished and not game.help and not is_hopeless:
            self._dialogs.open(ReviewQuestion(self._dialogs, open_review))
        else:
            open_review()

    def _open_review_to_peek(self, command: str) -> None:
        """Opens a review of the current game, and runs `command` in it.

        That is "show", which plays a solution, or "last_chance", which shows the last position that
        is proven winnable.
        """
        self._open_review(self._navigation(), self._session.game, command)

    def _open_review(self, navigation: Navigation, game: Game, peek_command: str = "") -> None:
        """Opens the review at once, and runs `peek_command` in it unless that is ""."""
        mode = Reviewing(self._session, self._shared.copy(), navigation, game, peek_command)
        self._enter(mode)
        if peek_command:
            mode.commands.run(peek_command)

    def _open_current_lesson(self, subject: str) -> None:
        """Opens a lesson of the variant that is being played."""
        self._open_lesson(self._session.game.variant, subject)

    def _open_lesson(self, variant: Variant, subject: str) -> None:
        """Opens a single lesson. `subject` is "rules" or the key of a habit of good play."""
        self._open_practice(Syllabus(self._session, variant), subject, offers_next=False)

    def _start_todays_five(self, variant: Variant) -> None:
        """Opens a round of five puzzles, which are chosen one at a time for this player.

        A day's first five answers are *Today's five*. The round continues those if they are
        incomplete, and is otherwise an ordinary one.
        """
        self._open_practice(
            Syllabus(self._session, variant), PuzzleRoundSubject(), offers_next=True
        )

    def _open_practice(self, syllabus: Syllabus, subject: Subject, offers_next: bool) -> None:
        """Opens a lesson or a round. With `offers_next`, its end has a button for what follows."""
        if syllabus.variant == self._session.game.variant:
            self._first_lesson.withdraw()  # The player has found the lessons, so stop offering one.
        mode = Practising(
            self._session,
            self._shared.copy(),
            self._navigation(),
            syllabus,
            subject,
            self._modes.position,
            offers_next,
        )
        self._enter(mode)

    def set_game_aside(self) -> None:
        """Saves the game, and closes any notice that asks for the player's consent to a peek.

        Called whenever a dialog opens or closes, and when another mode takes over.
        """
        self.peeking.withdraw_question()
        self._session.save_quietly()

    # What the window asks of a mode

    @property
    def position(self) -> Position:
        return self._session.position

    @property
    def playable(self) -> Session:
        """The object that takes the player's moves. In this mode there always is one."""
        return self._session

    @property
    def current_item(self) -> Game:
        """The game on the table. A held key or a double-click does not carry over to another."""
        return self._session.game

    def record(self) -> Record:
        """The deal, and the moves up to the position on the table, for the Copy command."""
        return self._session.game.record()

    def warns_of(self, move: Move) -> bool:
        """Lets the tutor show a warning against `move`. After True, it must not be played."""
        return self._tutor.warns_of(move)

    def key(self, key: Key) -> bool:
        """Uses Enter while a hint is being worked out, to play that hint as soon as it arrives.

        Returns whether it used the key.
        """
        if key.name != "return":
            return False
        return self._hints.play_when_ready()

    def update(self, now: float) -> float:
        """Updates each feature. Returns the seconds until one next changes without input."""
        waits = [source.update(now) for source in self._notice_sources]
        if self._session.settings.indicator:  # The status line's "can still be won".
            self.peeking.update_winnable_verdict()
        return min(waits)

    def notices(self) -> Iterator[Notice]:
        return (notice for source in self._notice_sources for notice in source.notices())

    def status_parts(self) -> StatusParts:
        """The parts of the status line: by name, a text and its theme colour."""
        game, settings = self._session.game, self._session.settings
        parts = {
            "title": (game_title(*game.deal), "text"),
            "origin": (deal_origin_text(game.level, game.day), "muted"),
        }
        if settings.indicator:
            verdict = self.peeking.winnable_verdict
            parts["verdict"] = verdict_text(verdict), _VERDICT_INKS[verdict or Verdict.UNKNOWN]
        if settings.odds:
            odds = self._hints.odds
            odds_text = odds_status_text(odds) if odds else _("Odds {odds}", odds="…")
            parts["odds"] = odds_text, "text"
        if game.variant.redeals:
            parts["pass"] = pass_caption(game.position), "muted"
        parts["moves"] = move_count_text(game.moves), "muted"
        if settings.show_clock:
            parts["clock"] = clock_text(game.clock.seconds), "text"
        return parts
