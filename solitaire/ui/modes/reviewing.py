"""The mode that reviews a game: the coach's report in a panel, and the game's positions beside it.

The state is in a `ReviewState`, whose `showing` is one of five things: the `Replay` of the game, a
`Story` (Show why: example games, step by step), an `Attempt` (Try again), a `ShownSolution` (Show
me) or a `ShownLastChance`. The last two are *peeks*: help that uses the hidden cards, and that the
commands "show" and "last_chance" open. The *remarks* are the widgets that comment on the position
shown. The *moments* are the moves that the review leads the player through, and the *key moment* is
the one with most to teach. A *fault* is a move for which the coach has a better plan. *Help*
forfeits the "No help" star of a later win.
"""

from functools import partial

from solitaire.engine.position import Position
from solitaire.engine.record import MAX_RECORD_MOVES, Record
from solitaire.play.game import Game
from solitaire.play.help import PEEKS, Help
from solitaire.play.review.attempt import Attempt
from solitaire.play.review.peeks import ShownLastChance, ShownSolution
from solitaire.play.review.replay import Replay
from solitaire.play.review.story import Story
from solitaire.play.review.walkthrough import ReviewState
from solitaire.play.session import Session
from solitaire.storage.rows import FRESH, OPEN
from solitaire.ui import costs
from solitaire.ui.commands import Commands
from solitaire.ui.dialogs.interruptions import PeekQuestion
from solitaire.ui.geometry import Box
from solitaire.ui.modes import review_panel
from solitaire.ui.modes.docked import MIN_TALL_DOCK_HEIGHT, DockedMode, Navigation, button_row
from solitaire.ui.modes.remarks import MAIN_BUTTON
from solitaire.ui.modes.review_presenters import Presentation, ReviewControls, present
from solitaire.ui.panels.status_line import StatusParts
from solitaire.ui.platform.keys import Key
from solitaire.ui.table.card_art import deck_style_of
from solitaire.ui.table.spots import Arrow, Highlight
from solitaire.ui.widgets.containers import Column, Grid, Padded
from solitaire.ui.widgets.controls import Button, ButtonStyle
from solitaire.ui.widgets.node import Action, Node
from solitaire.ui.widgets.paint import Paint
from solitaire.ui.widgets.tree import TABLE_ID
from solitaire.words.habits import habit_name_and_sentence
from solitaire.words.language import _
from solitaire.words.table import game_title

# In design units. In a panel at least this wide, the report and the remarks stand side by side.
_MIN_TWO_COLUMN_WIDTH = 560
# How many moves or steps each key goes forward. Home and End overshoot, and stop at either end.
_STEPS_BY_KEY = {"left": -1, "right": 1, "home": -MAX_RECORD_MOVES, "end": MAX_RECORD_MOVES}


class Reviewing(DockedMode):
    """Turns a `ReviewState` into a panel, arrows and highlights, and passes input to it."""

    first_focus = MAIN_BUTTON
    panel_size = 360, 250

    def __init__(
        self,
        session: Session,
        commands: Commands,
        navigation: Navigation,
        game: Game,
        peek_command: str = "",
    ) -> None:
        """Starts the review, and records it as help with the game, unless that has been won.

        `peek_command` is "show" or "last_chance" if the review is opened in order to run that
        command, and then the game is taken as it stands. Otherwise a won game is taken as it was
        first won.
        """
        super().__init__(session, commands, navigation.back)
        reviewed_game = game if peek_command else game.as_reviewed()
        review = ReviewState(reviewed_game, self.events, session.helper)
        self.review = review
        self._game = game
        self._navigation = navigation
        self._focus = navigation.focus
        self._is_only_for_solution = peek_command == "show"  # If so, Back leaves the review too.
        self._has_agreed_to_peek = bool(peek_command)  # The playing mode has obtained consent.
        self._is_listing_moves = False  # Whether the panel has the list of moves.
        self._focus_placed_for: object = None  # What was showing when the focus was last placed.
        session.note_help(Help.REVIEW, game)
        commands.bind("undo", self._undo, self._can_undo)
        last_chance = partial(self._peek, Help.REWIND, review.show_last_chance)
        commands.bind("last_chance", last_chance, lambda: not review.won)
        show_solution = partial(self._peek, Help.SOLUTION, review.show_solution)
        commands.bind("show", show_solution, lambda: not review.replay.position.won)

    @property
    def mentions_pile_numbers(self) -> bool:
        """Always True, since any comment on a move may name its piles."""
        return True

    @property
    def position(self) -> Position:
        return self.review.position

    @property
    def _attempt(self) -> Attempt | None:
        """The player's try at a better move, if that is what the review is showing."""
        return self.review.showing if isinstance(self.review.showing, Attempt) else None

    @property
    def _story(self) -> Story | None:
        """The story on the table, if any: Show why, or how an attempt's wrong move fails."""
        showing = self._attempt.failure_story if self._attempt else self.review.showing
        return showing if isinstance(showing, Story) else None

    @property
    def playable(self) -> Attempt | None:
        """The attempt, while it takes moves. At any other time the cards cannot be moved."""
        return self._attempt if self._attempt and self._attempt.takes_moves else None

    def record(self) -> Record:
        """The game's deal, and its moves up to the point that the replay has reached."""
        record = self.review.findings.record
        return record._replace(moves=record.moves[: self.review.replay.cursor])

    def status_parts(self) -> StatusParts:
        return {"title": (f"{game_title(*self._game.deal)} · {_('Review')}", "text")}

    def _presentation(self) -> Presentation:
        """The remarks, buttons, arrows and highlights for what the review is showing."""
        back = _("Back to the game") if self._is_only_for_solution else _("Back to the review")
        other_page = _("Report") if self._is_listing_moves else _("All moves")
        controls = ReviewControls(
            deck=deck_style_of(self._session.settings),
            back=Button("back", back, self._back),
            list_toggle=Button("list", other_page, self._toggle_list),
            is_listing_moves=self._is_listing_moves,
            close=self._close,
            play_from_here=partial(
                self._play_from_here_button, MAIN_BUTTON, look=ButtonStyle.PRIMARY
            ),
        )
        return present(self.review, controls)

    def arrows(self) -> tuple[Arrow, ...]:
        return self._presentation().arrows

    def highlights(self) -> tuple[Highlight, ...]:
        """The cards that the remarks name and those of a story, unless the presenter wants none."""
        presentation = self._presentation()
        if presentation.marks is None:
            return ()
        return self._highlights_for(presentation.remarks, presentation.marks)

    def update(self, now: float) -> float:
        """Advances the review. Returns the seconds until it next changes without input."""
        seconds = self.review.update(now)
        self._place_focus()
        self._announce_remarks()
        return seconds

    def _place_focus(self) -> None:
        """When something new is shown, focuses the cards if playable, or else the main button."""
        showing = TABLE_ID if self.playable else (self._story or self.review.showing)
        if showing != self._focus_placed_for:
            self._focus_placed_for = showing
            self._scrolled.offset = 0
            self._focus.move(TABLE_ID if self.playable else MAIN_BUTTON, self._focus.visible)

    def _announce_remarks(self) -> None:
        """Has a screen reader say the remarks, led once by the result and the counts of faults.

        Remarks that keep changing, as the progress and a running replay do, are not read out.
        """
        review = self.review
        is_concluded = review.findings.conclusion is not None
        shows_checked_move = review.judgement is not None and not review.awaits_key_moment
        shows_progress = review.showing is review.replay and not (
            is_concluded or shows_checked_move
        )
        if shows_progress or review.replay.is_playing:
            return
        report = None
        if is_concluded:
            report = Column(review_panel.headline(review), review_panel.fault_counts(review))
        self._announce(self._presentation().remarks, opening=report)

    # The panel

    def panel(self, paint: Paint, dock: Box) -> Node:
        review, presentation = self.review, self._presentation()
        foot = button_row(presentation.buttons, across=1)

        # A story, an attempt or a peek has the panel to itself, without the report.
        if review.showing is not review.replay:
            head = self._title_row(_("Try again") if self._attempt else _("Review"))
            body = Column(head, presentation.remarks, self._waste_list(), gap=4)
            return self._fitted_sheet(paint, dock, "review", _("Review"), body, foot)

        head = self._title_row(review_panel.headline(review))
        report = self._report()
        remarks = Padded(presentation.remarks, 10, 8, tile=True)
        moment = Column(remarks, button_row(self._moment_buttons()), self._waste_list(), gap=6)
        if dock.w >= paint.px(_MIN_TWO_COLUMN_WIDTH):
            columns = Grid(Column(head, report, foot, gap=4), moment, columns=2, gap=18)
            return self._fitted_sheet(paint, dock, "review", _("Review"), columns, None)
        is_low = dock.h < paint.px(MIN_TALL_DOCK_HEIGHT)
        if is_low and not self._is_listing_moves:  # The remarks must show without scrolling.
            body = Column(head, moment, report, gap=6)
        else:
            body = Column(head, report, moment, gap=6)
        return self._fitted_sheet(paint, dock, "review", _("Review"), body, foot)

    def _report(self) -> Node:
        """The graph of the odds, with either the list of moves or the counts of faults."""
        review = self.review
        graph = review_panel.odds_graph(review)
        if self._is_listing_moves:
            return Column(
                graph, review_panel.replay_buttons(review), review_panel.move_list(review), gap=4
            )
        return Column(review_panel.fault_counts(review), graph, gap=4)

    def _moment_buttons(self) -> list[Button]:
        """The buttons under the remarks, which act on the position that the replay is at."""
        review = self.review
        judgement = review.judgement
        play_from_here = self._play_from_here_button("take_over", not review.position.won)
        if self._is_listing_moves:
            return [
                self._command_button("last_chance"),
                self._command_button("show"),
                play_from_here,
            ]
        if review.awaits_key_moment or review.position.won:
            return []
        if not (judgement and judgement.better):  # There is no fault here to explain or retry.
            conclusion = review.findings.conclusion
            if conclusion and conclusion.is_proven_lost_after(review.replay.cursor):
                return [play_from_here]  # A lost position has no solution to show.
            return [self._command_button("show"), play_from_here]
        buttons = [
            Button("why", _("Show why"), partial(review.show_why, judgement)),
            Button("retry", _("Try again"), partial(review.try_again, review.replay.cursor)),
            play_from_here,
        ]
        if habit := judgement.habit_to_learn:
            open_lesson = partial(self._navigation.open_lesson, self._game.variant, habit)
            lesson = Button("lesson", _("Lesson"), open_lesson)
            lesson.hint = habit_name_and_sentence(habit)
            buttons.append(lesson)
        return buttons

    def _play_from_here_button(
        self, id: str, enabled: bool, look: ButtonStyle = ButtonStyle.PLAIN
    ) -> Button:
        """The button carries a warning if it would abandon another, unfinished game as lost."""
        button = Button(id, _("Play from here"), self._play_from_here if enabled else None, look)
        if self._session.waiting_game(self._game.variant) is self._game:
            return button
        return button.costing(costs.of_replacing_game(self._session, self._game.variant))

    def _command_button(self, name: str) -> Button:
        return Button(name, self.commands.label(name), self.commands.action(name))

    # What the buttons and the keys do

    def _can_undo(self) -> bool:
        return self._attempt is not None and self._attempt.can_undo

    def _undo(self) -> None:
        if self._attempt:
            self._attempt.undo()

    def _toggle_list(self) -> None:
        self._is_listing_moves = not self._is_listing_moves
        self._scrolled.offset = 0

    def _back(self) -> None:
        """Leaves an attempt or a peek."""
        if self._is_only_for_solution:
            self._close()
        else:
            self.review.back_to_replay()

    def _peek(self, kind: Help, show: Action) -> None:
        """Records `kind` as help with the game, and calls `show`, which uses the hidden cards.

        The player is asked first, unless they have agreed or peeked before, or the game is over.
        """
        dialogs = self._navigation.dialogs

        def peek() -> None:
            dialogs.close()
            self._session.note_help(kind, self._game)
            show()

        has_peeked = bool(self._game.help & PEEKS)
        is_over = self._game.result not in (FRESH, OPEN)
        if self._has_agreed_to_peek or has_peeked or is_over:
            peek()
        else:
            dialogs.open(PeekQuestion(dialogs, peek))

    def _play_from_here(self) -> None:
        """Leaves the review, and lets the player go on from the replay's position."""
        self._navigation.to_game()
        self._session.play_from(self._game, self.record().moves)

    def _close_innermost(self) -> None:
        """Closes a story, an attempt or a peek, or with none of those on show, the review."""
        match self.review.showing:
            case Replay():
                self._close()
            case Story():
                self.review.back_to_replay()
            case Attempt(failure_story=Story()) as attempt:
                attempt.undo()
            case _:
                self._back()

    def key(self, key: Key) -> bool:
        """Handles Esc and the keys that move through the game. Returns whether it used the key.

        Left and Right go one move or one step of a story, and Home and End go to either end. Up and
        Down go to the previous and the next moment in order of play, and Space starts or stops the
        replay.
        """
        review = self.review
        if key.name == "escape":
            if not key.repeated:
                self.escape()
        elif self._attempt and not self._story:
            return False  # In an attempt, these keys are for the cards and the buttons.
        elif key.name in _STEPS_BY_KEY:
            self._step(_STEPS_BY_KEY[key.name])
        elif key.name in ("up", "down") and not self._attempt:
            index = review.adjacent_moment(-1 if key.name == "up" else 1)
            review.seek(review.replay.cursor if index is None else index)
        elif key.name == "space" and review.showing is review.replay and not key.repeated:
            review.toggle_playing()
        else:
            return False
        return True

    def wheel(self, lines: int) -> None:
        self._step(lines)

    def _step(self, count: int) -> None:
        """Goes `count` steps on in the story, the solution or the game; back if it is negative."""
        match self._story or self.review.showing:
            case Story() as story:
                story.step_by(count)
            case ShownSolution(replay=Replay() as replay):
                replay.seek(replay.cursor + count)
            case Replay() | ShownSolution() | ShownLastChance():
                self.review.seek(self.review.replay.cursor + count)
