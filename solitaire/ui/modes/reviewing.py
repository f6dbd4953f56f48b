"""Reviewing: a game's report card, with the moments that matter shown on the table."""

from functools import partial

from solitaire.engine.position import Position
from solitaire.engine.record import MOST_MOVES, Record
from solitaire.play.game import Game
from solitaire.play.help import PEEKS, Help
from solitaire.play.review.attempt import Attempt
from solitaire.play.review.peeks import ShownLastChance, ShownSolution
from solitaire.play.review.replay import Replay
from solitaire.play.review.story import Story
from solitaire.play.review.walkthrough import Walkthrough
from solitaire.play.session import Session
from solitaire.storage.saved_game import FRESH, OPEN
from solitaire.ui import costs
from solitaire.ui.commands import Commands
from solitaire.ui.dialogs.interruptions import PeekQuestion
from solitaire.ui.geometry import Box
from solitaire.ui.modes import review_panel as parts
from solitaire.ui.modes.docked import MIN_TALL_DOCK_HEIGHT, DockedMode, Navigation, button_row
from solitaire.ui.modes.remarks import MAIN_BUTTON
from solitaire.ui.modes.review_presenters import Presentation, ReviewControls, present
from solitaire.ui.panels.status_line import Readings
from solitaire.ui.platform.keys import Key
from solitaire.ui.table.card_art import deck_of
from solitaire.ui.table.spots import Arrow, Highlight
from solitaire.ui.widgets.containers import Column, Grid, Padded
from solitaire.ui.widgets.controls import Button, Look
from solitaire.ui.widgets.node import Action, Node
from solitaire.ui.widgets.paint import Paint
from solitaire.ui.widgets.tree import TABLE
from solitaire.words.habits import habit_text
from solitaire.words.language import _
from solitaire.words.table import game_title

_MIN_TWO_COLUMN_WIDTH = (
    560  # The width in units from which the report and the moment stand side by side.
)
_STEPS_BY_KEY = {"left": -1, "right": 1, "home": -MOST_MOVES, "end": MOST_MOVES}


class Reviewing(DockedMode):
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
        """If it is `peek_command` a command that peeks, it goes through the game as that stands."""
        super().__init__(session, commands, navigation.back)
        shown = game if peek_command else game.as_judged()
        self.review = review = Walkthrough(shown, self.events, session.helper)
        self._game, self._navigation, self._focus = game, navigation, navigation.focus
        self._is_only_for_solution = peek_command == "show"
        self._has_agreed_to_peek = bool(peek_command)  # The player has agreed to it.
        self._is_listing_moves = False
        self._focus_placed_for: object = None
        session.note_help(Help.REVIEW, game)
        commands.bind("undo", self._undo, lambda: bool(self._attempt and self._attempt.can_undo))
        rewind = partial(self._peek, Help.REWIND, review.show_last_chance)
        commands.bind("rewind", rewind, lambda: not review.won)
        show = partial(self._peek, Help.SOLUTION, review.show_solution)
        commands.bind("show", show, lambda: not review.replay.position.won)

    @property
    def mentions_pile_numbers(self) -> bool:
        return True

    @property
    def position(self) -> Position:
        return self.review.position

    @property
    def _attempt(self) -> Attempt | None:
        return self.review.showing if isinstance(self.review.showing, Attempt) else None

    @property
    def _story(self) -> Story | None:
        """Show why, or a wrong move of an attempt as it fails."""
        showing = self._attempt.failure if self._attempt else self.review.showing
        return showing if isinstance(showing, Story) else None

    @property
    def playable(self) -> Attempt | None:
        return self._attempt if self._attempt and self._attempt.takes_moves else None

    def record(self) -> Record:
        record = self.review.findings.record
        return record._replace(moves=record.moves[: self.review.replay.cursor])

    def readings(self) -> Readings:
        return {"title": (f"{game_title(*self._game.deal)} · {_('Review')}", "text")}

    def _presentation(self) -> Presentation:
        back = _("Back to the game") if self._is_only_for_solution else _("Back to the review")
        listing = _("Report") if self._is_listing_moves else _("All moves")
        controls = ReviewControls(
            deck_of(self._session.settings),
            Button("back", back, self._back),
            Button("list", listing, self._toggle_list),
            self._is_listing_moves,
            self._close,
            partial(self._play_from_here_button, MAIN_BUTTON, look=Look.PRIMARY),
        )
        return present(self.review, controls)

    def arrows(self) -> tuple[Arrow, ...]:
        return self._presentation().arrows

    def highlights(self) -> tuple[Highlight, ...]:
        shown = self._presentation()
        return () if shown.marks is None else self._highlights_for(shown.remarks, shown.marks)

    def update(self, now: float) -> float:
        review, seconds = self.review, self.review.update(now)
        self._place_focus()
        found, opening = review.findings, None
        if found.conclusion:
            opening = Column(parts.headline(review), parts.fault_counts(review))
        is_settled = found.conclusion or review.showing is not review.replay
        is_checked = review.judgement and not review.is_opening
        if (is_settled or is_checked) and not review.replay.playing:
            self._announce(self._presentation().remarks, opening)
        return seconds

    def _place_focus(self) -> None:
        """It goes to the cards while they can be played, and otherwise to the way on."""
        shown = TABLE if self.playable else self._story or self.review.showing
        if shown != self._focus_placed_for:
            self._focus_placed_for, self._scrolled.offset = shown, 0
            self._focus.move(TABLE if self.playable else MAIN_BUTTON, self._focus.visible)

    # The panel

    def panel(self, paint: Paint, dock: Box) -> Node:
        review, shown, is_low = (
            self.review,
            self._presentation(),
            dock.h < paint.px(MIN_TALL_DOCK_HEIGHT),
        )
        foot = button_row(shown.buttons, across=1)
        if review.showing is not review.replay:
            head = self._title_row(_("Try again") if self._attempt else _("Review"))
            body = Column(head, shown.remarks, self._waste_list(), gap=4)
            return self._fitted_sheet(paint, dock, "review", _("Review"), body, foot)
        head = self._title_row(parts.headline(review))
        report = Column(parts.fault_counts(review), parts.odds_graph(review), gap=4)
        moment = Padded(shown.remarks, 10, 8, tile=True)
        rest = Column(moment, button_row(self._moment_buttons()), self._waste_list(), gap=6)
        if self._is_listing_moves:
            report = Column(
                parts.odds_graph(review),
                parts.replay_buttons(review),
                parts.move_list(review),
                gap=4,
            )
        if dock.w >= paint.px(_MIN_TWO_COLUMN_WIDTH):
            columns = Grid(Column(head, report, foot, gap=4), rest, columns=2, gap=18)
            return self._fitted_sheet(paint, dock, "review", _("Review"), columns, None)
        moment_first = is_low and not self._is_listing_moves
        body = Column(head, *((rest, report) if moment_first else (report, rest)), gap=6)
        return self._fitted_sheet(paint, dock, "review", _("Review"), body, foot)

    def _moment_buttons(self) -> list[Button]:
        review, judgement, conclusion = (
            self.review,
            self.review.judgement,
            self.review.findings.conclusion,
        )
        take_over = self._play_from_here_button("take_over", not review.position.won)
        if self._is_listing_moves:
            return [*map(self._command_button, ("rewind", "show")), take_over]
        if review.is_opening or review.position.won:
            return []
        if not (judgement and judgement.better):
            is_lost = conclusion and conclusion.is_lost_at(review.replay.cursor)
            return [take_over] if is_lost else [self._command_button("show"), take_over]
        buttons = [
            Button("why", _("Show why"), partial(review.show_why, judgement)),
            Button("retry", _("Try again"), partial(review.try_again, review.replay.cursor)),
            take_over,
        ]
        if habit := judgement.habit_to_learn:
            lesson = partial(self._navigation.open_lesson, self._game.variant, habit)
            buttons.append(Button("lesson", _("Lesson"), lesson))
            buttons[-1].hint = habit_text(habit)
        return buttons

    def _play_from_here_button(self, id: str, enabled: bool, look: Look = Look.PLAIN) -> Button:
        button = Button(id, _("Play from here"), self._play_from_here if enabled else None, look)
        if self._session.waiting_game(self._game.variant) is self._game:
            return button
        return button.costing(costs.of_leaving(self._session, self._game.variant))

    def _command_button(self, name: str) -> Button:
        return Button(name, self.commands.label(name), self.commands.action(name))

    # Acts

    def _undo(self) -> None:
        if self._attempt:
            self._attempt.undo()

    def _toggle_list(self) -> None:
        self._is_listing_moves, self._scrolled.offset = not self._is_listing_moves, 0

    def _back(self) -> None:
        (self._close if self._is_only_for_solution else self.review.back_to_moment)()

    def _peek(self, kind: Help, show: Action) -> None:
        """It asks first, unless the game is over or its hidden cards have been looked at."""

        def agree() -> None:
            self._navigation.dialogs.close()
            self._session.note_help(kind, self._game)
            show()

        if (
            self._has_agreed_to_peek
            or self._game.help & PEEKS
            or self._game.result not in (FRESH, OPEN)
        ):
            agree()
        else:
            self._navigation.dialogs.open(PeekQuestion(self._navigation.dialogs, agree))

    def _play_from_here(self) -> None:
        self._navigation.to_game()
        self._session.play_from(self._game, self.record().moves)

    def _close_innermost(self) -> None:
        match self.review.showing:
            case Replay():
                self._close()
            case Story():
                self.review.back_to_moment()
            case Attempt(failure=Story()) as attempt:
                attempt.undo()
            case _:
                self._back()

    def key(self, key: Key) -> bool:
        review = self.review
        if key.name == "escape":
            if not key.repeated:
                self.escape()
        elif self._attempt and not self._story:
            return False
        elif key.name in _STEPS_BY_KEY:
            self.wheel(_STEPS_BY_KEY[key.name])
        elif key.name in ("up", "down") and not self._attempt:
            stop = review.moment_beside(-1 if key.name == "up" else 1)
            review.seek(review.replay.cursor if stop is None else stop)
        elif key.name == "space" and review.showing is review.replay and not key.repeated:
            review.toggle_playing()
        else:
            return False
        return True

    def wheel(self, lines: int) -> None:
        match self._story or self.review.showing:
            case Story() as story:
                story.go(lines)
            case ShownSolution(replay=Replay() as replay):
                replay.seek(replay.cursor + lines)
            case Replay() | ShownSolution() | ShownLastChance():
                self.review.seek(self.review.replay.cursor + lines)
