"""The Today dialog: the streak, each variant's deal of the day and puzzles, and a calendar.

*Today's five* are the first five puzzles that the player answers in a variant on one day. A day is
*done* once those are answered or one of its deals is won, even if that win comes on a later day.
The *streak* counts the days in a row that are done, up to today or yesterday. Choosing an earlier
day in the calendar offers that day's deals. A day is given as its ordinal, as from
`date.toordinal`.
"""

import math
from collections.abc import Callable
from functools import partial

from solitaire.engine.problems import N_
from solitaire.engine.variants import VARIANTS, Variant
from solitaire.play.days import Calendar
from solitaire.play.dealer import today
from solitaire.play.events import Said
from solitaire.play.game import Game
from solitaire.play.review.backlog import RefreshedQuery
from solitaire.storage.rows import LOST, PUZZLES_PER_ROUND, SavedGame
from solitaire.ui import costs
from solitaire.ui.dialogs.base import Dialog, DialogHost
from solitaire.ui.dialogs.month import month_of, month_view
from solitaire.ui.panels.awards import award, star_row
from solitaire.ui.panels.outcome_discs import outcome_discs
from solitaire.ui.platform.keys import Key
from solitaire.ui.widgets.containers import Column, Grid, Padded, Row
from solitaire.ui.widgets.controls import Button, ButtonStyle, cost_note
from solitaire.ui.widgets.labels import Text, heading, note
from solitaire.ui.widgets.node import Action, Node
from solitaire.ui.widgets.paint import Paint
from solitaire.words.figures import clock_text, move_count_text, streak_text
from solitaire.words.language import _, join_with_full_stops
from solitaire.words.table import day_title

# How many days each arrow key moves in the calendar.
_DAYS_BY_ARROW = {"left": -1, "right": 1, "up": -7, "down": 7}
_MIN_BUTTON_WIDTH = 128  # In design units, which `Paint.px` turns into pixels.


class TodayDialog(Dialog):
    id, title = "today", N_("Today")
    width = 780

    def __init__(
        self, host: DialogHost, five: Callable[[Variant], object], practice: Action
    ) -> None:
        """`five` starts a round of a variant's puzzles. `practice` opens the Practice dialog."""
        super().__init__(host)
        self._start_five, self._open_practice = five, practice
        # How many days the chosen day lies before today. It is kept as a distance, so that the
        # dialog moves on to the new day at midnight.
        self._days_back = 0
        self._unreviewed_wins = self._ask_for_unreviewed_wins()
        self.first_focus = f"deal/{self.variant.key}"
        self.session.days.read_again()  # Another running copy of the program may have stored a win.

    @property
    def _chosen_day(self) -> int:
        return today() - self._days_back

    def _ask_for_unreviewed_wins(self) -> RefreshedQuery[list[SavedGame]]:
        """Asks the games file for the month's won deals of the day that lack a review."""
        ask = partial(self.session.past.daily_wins_to_review, month_of(self._chosen_day))
        return RefreshedQuery(self.session.backlog, ask)

    def update(self, now: float) -> float:
        """Has the month's wins reviewed, since a review decides the "No mistakes" star."""
        if self._unreviewed_wins.update() and self._unreviewed_wins.answer:
            self.session.backlog.catch_up(self._unreviewed_wins.answer)
        return math.inf

    def body(self, paint: Paint) -> Node:
        calendar = self.session.days.calendar
        games = (self._variant_tile(variant, calendar) for variant in VARIANTS.values())
        practice = Button(
            "practice",
            _("Lessons and more puzzles"),
            self._open_practice,
            ButtonStyle.FLAT,
            "practice",
        )
        left = Column(self._streak(calendar), *games, Row(practice), gap=8)
        month = month_view(calendar, self._chosen_day, self._choose)
        return Grid(left, month, columns=2, min_cell_width=320, gap=22)

    def buttons(self) -> list[Button]:
        return []

    def _streak(self, calendar: Calendar) -> Node:
        days = calendar.streak(today())
        title = streak_text(days) if days else _("Start a streak")
        if self.session.days.is_unreadable:
            title = _("Reading the saved games…")
        text = _("Win one of today's deals, or do five puzzles.")
        if today() in calendar.done:
            text = _("Today counts for your streak.")
        words = Column(Text(title, 24, "accent", bold=True, id="streak"), note(text), gap=0)
        return Row(award("flame", days > 0, 54), words.growing(120), gap=10)

    def _variant_tile(self, variant: Variant, calendar: Calendar) -> Node:
        """Builds a variant's tile: the chosen day's deal, and today's puzzles."""
        deal, button = self._deal_row(variant, calendar)
        cost = cost_note(button.cost, f"cost/{variant.key}")
        rows = Column(
            heading(variant.title), deal, cost, self._puzzles_row(variant, calendar), gap=5
        )
        return Padded(rows, 12, 8, tile=True)

    def _deal_row(self, variant: Variant, calendar: Calendar) -> tuple[Node, Button]:
        """Builds the row for the chosen day's deal. Returns it, and the button in it that plays."""
        day = self._chosen_day
        session = self.session
        win = calendar.wins.get((variant, day))
        game = session.games.unfinished(variant, day)  # The deal's latest game, unless it was won.
        label = _("Play now")
        state = "–" if session.days.is_unreadable else _("Not played yet")
        play = partial(self._play, variant)
        if game and game.result == LOST and game is session.games.current(variant):
            # The game has no useful move left. One that was lost by being replaced can go on.
            label, state = _("Play again"), _("Lost")
            play = partial(self._play_again, game)
        elif game and game.started:
            label, state = _("Continue"), f"{_('Unfinished')} · {move_count_text(game.moves)}"
        elif win:
            label = _("Play again")
        if win:
            state = f"{clock_text(win.seconds)} · {move_count_text(win.moves)}"
        title = day_title(day) if self._days_back else _("Today's deal")
        stars = star_row(win, 17) if win else None
        style = ButtonStyle.PLAIN if win else ButtonStyle.PRIMARY
        button = Button(f"deal/{variant.key}", label, play, style)
        button.hint = join_with_full_stops(
            (variant.title, title, stars.label if stars else "", state)
        )
        if session.waiting_game(variant) is not game:
            button.costing(costs.of_replacing_game(session, variant))
        return _task_row(
            title, Row(stars, note(state, f"state/{variant.key}"), gap=6), button
        ), button

    def _puzzles_row(self, variant: Variant, calendar: Calendar) -> Node:
        """Builds the row for Today's five. It shows the round in progress, on any chosen day."""
        answers = calendar.answers.get(variant, [])
        label = _("Continue") if answers else _("Start")
        if len(answers) >= PUZZLES_PER_ROUND:
            label = _("Five more")
        button = Button(f"five/{variant.key}", label, partial(self._start_five, variant))
        state = outcome_discs(answers, 14)
        button.hint = join_with_full_stops((variant.title, _("Today's five"), state.label))
        return _task_row(_("Today's five"), Row(state, note(_("Puzzles")), gap=6), button)

    def _choose(self, day: int) -> None:
        """Makes `day` the chosen day, or today if `day` lies in the future."""
        month = month_of(self._chosen_day)
        self._days_back = today() - max(1, min(day, today()))
        if self._chosen_day not in month:
            self._unreviewed_wins = self._ask_for_unreviewed_wins()
        self.session.events.tell(Said(day_title(self._chosen_day), spoken_only=True))

    def key(self, key: Key) -> bool:
        """Chooses the day with the arrow keys, wherever the focus is. Returns whether it did."""
        if key.name in _DAYS_BY_ARROW:
            self._choose(self._chosen_day + _DAYS_BY_ARROW[key.name])
        return key.name in _DAYS_BY_ARROW

    def _play(self, variant: Variant) -> None:
        self.close()
        self.session.play_day(variant, self._chosen_day)

    def _play_again(self, game: Game) -> None:
        self.close()
        self.session.restart(game.saved())


def _task_row(title: str, state: Node, button: Button) -> Node:
    """Builds a row for something to do: its title above how far it has got, and its button."""
    button.min_width_units = _MIN_BUTTON_WIDTH
    return Row(Column(Text(title, 14, bold=True), state, gap=0).growing(150), button)
