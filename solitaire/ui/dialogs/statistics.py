"""The Statistics dialog, with its pages Overview, Progress and History, for one variant.

The games file is read on another thread, so each query is a `Pending` whose answer comes later. A
`RefreshedQuery` is asked again whenever a game's review has been stored. The *backlog* is the queue
of ended games that the coach is to review in the background. A *fresh start* makes Overview count
only the games after it.
"""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path

from solitaire.engine.problems import N_
from solitaire.engine.variants import Variant
from solitaire.play.events import Said
from solitaire.play.game import Game
from solitaire.play.review.backlog import RefreshedQuery
from solitaire.play.statistics import PastGame, Totals, summarise
from solitaire.storage.errors import StorageError
from solitaire.storage.file_thread import Pending
from solitaire.storage.paths import export_folder
from solitaire.storage.rows import OPEN, SavedGame
from solitaire.ui import costs
from solitaire.ui.dialogs.base import Dialog, DialogHost
from solitaire.ui.dialogs.overview import overview_page
from solitaire.ui.dialogs.progress import progress_page
from solitaire.ui.panels.awards import result_ink, star_row
from solitaire.ui.widgets.containers import Column, Grid, Padded, Row
from solitaire.ui.widgets.controls import Button, cost_note
from solitaire.ui.widgets.labels import Text, note
from solitaire.ui.widgets.node import Action, Node
from solitaire.ui.widgets.paint import Paint
from solitaire.words import figures as words
from solitaire.words.language import _, problem_text
from solitaire.words.region import moment_text
from solitaire.words.table import deal_origin_text

_GAMES_PER_PAGE = 7


class StatisticsDialog(Dialog):
    id, title = "statistics", N_("Statistics")
    width = 770
    fixed_height = 540
    page = "overview"  # The others are "learning", which is titled Progress, and "history".

    def __init__(
        self,
        host: DialogHost,
        review: Callable[[Game], object],
        learn: Callable[[Variant, str], object],
    ) -> None:
        """`review` opens the review of a game. `learn` starts a variant's lesson on a habit."""
        super().__init__(host)
        self._backlog, self._past = self.session.backlog, self.session.past
        self._review_game, self._open_lesson = review, learn
        self._export: Pending[Path | StorageError] | None = None  # The latest CSV export, if any.
        self._is_export_spoken = False  # Whether a screen reader has been told its result.
        self.choose_variant(self.variant)

    def choose_variant(self, variant: Variant) -> None:
        """Makes the dialog about `variant`, and asks the games file for every page's contents."""
        self.variant = variant
        self._totals = self._past.totals(variant)
        self._game_count = self._past.count(variant)
        # The totals after a fresh start was made or undone. The old ones stay on show until these
        # have been read.
        self._new_totals: Pending[Totals] | None = None
        # What Progress shows: the puzzle answers, and the latest games' reviews.
        self._learning = RefreshedQuery(self._backlog, partial(self._past.practice, variant))
        self._list_from(0)

    def _list_from(self, first: int) -> None:
        """Asks for History's games from the index `first` on, where 0 is the latest game."""
        self._first_listed = max(0, first)
        self._listed_games = RefreshedQuery(
            self._backlog,
            partial(self._past.page, self.variant, self._first_listed, _GAMES_PER_PAGE),
        )

    def update(self, now: float) -> float:
        """Takes in the file's answers, and has the games reviewed that the page on show needs.

        History needs a win's review for its "No mistakes" star, and Progress needs the recent
        games' reviews.
        """
        if self._listed_games.update() and self.page == "history":
            wins = (game for game in self._listed_games.answer or () if game.account.won)
            self._backlog.catch_up([saved for saved, account in wins if account.mistakes is None])
        if self.page == "learning" and self._learning.update() and self._learning.answer:
            self._backlog.catch_up(self._learning.answer.learning.unreviewed)
        if self._new_totals and self._new_totals.done:
            self._totals = self._new_totals
            self._new_totals = None
            # The button that was pressed has gone, so the focus moves to the first that is left.
            self.host.focus.move(self.buttons()[0].id, self.host.focus.visible)
        if self._export and self._export.answer and not self._is_export_spoken:
            self._is_export_spoken = True
            self.session.events.tell(Said(_export_text(self._export.answer), spoken_only=True))
        return math.inf

    def body(self, paint: Paint) -> Node:
        names = {"overview": _("Overview"), "learning": _("Progress"), "history": _("History")}
        choices = Row(self.game_choice().growing(200), self.page_choice(names).growing(300), gap=36)
        return Column(choices, self._content(), gap=12)

    def _content(self) -> Node:
        """Builds the page on show, or a note if there is nothing to show yet."""
        if self._listed_games.answer is None or not self._totals.done:
            return note(_("Reading the saved games…"), "empty")
        if self.page == "learning":
            open_lesson = partial(self._open_lesson, self.variant)
            failed_reviews = self._backlog.failed_game_ids
            return progress_page(self.variant, self._learning.answer, failed_reviews, open_lesson)
        if not self._game_count.answer:
            return note(_("Games appear here once you have made a move."), "empty")
        if self.page == "history":
            games = map(self._history_row, self._listed_games.answer or [])
            cost = cost_note(costs.of_replacing_game(self.session, self.variant))
            return Column(self._export_result(), *games, cost, gap=4)
        return overview_page(self._totals.answer or Totals(summarise([]), {}))

    def _export_result(self) -> Node | None:
        """Builds the line that says how the export went. None until an export has finished."""
        if not (self._export and (result := self._export.answer)):
            return None
        ink = "good" if isinstance(result, Path) else "bad"
        return Text(_export_text(result), 13, ink, id="exported")

    def _start_export(self) -> None:
        self._export = self._past.export()
        self._is_export_spoken = False
        self.scrolled.offset = 0  # The result will appear at the top of the page.

    def _change_and_recount(self, change: Action) -> None:
        """Runs `change`, which makes or undoes a fresh start, and asks for the totals again."""
        change()
        self._new_totals = self._past.totals(self.variant)

    def _overview_buttons(self) -> list[Button]:
        totals = self._totals.answer
        buttons = []
        if totals and totals.since:
            undo = partial(
                self._change_and_recount, partial(self._past.undo_fresh_start, totals.since)
            )
            buttons.append(Button("undo_afresh", _("Undo the fresh start"), undo))
        if totals and totals.overall.played:
            start = partial(
                self._change_and_recount, partial(self._past.start_afresh, self.variant)
            )
            buttons.append(Button("afresh", _("Start afresh"), start))
        return buttons

    def _history_row(self, game: PastGame) -> Node:
        """Builds a game's row in History: its stars, its facts, and Review and play buttons."""
        saved = game.saved
        stars = star_row(game.account, 22)
        stars.id = f"stars/{saved.id}"
        review = Button(f"review/{saved.id}", _("Review"), partial(self._open_review, saved))
        if saved.result == OPEN:
            play = Button(f"play/{saved.id}", _("Continue"), partial(self._continue, saved))
        else:
            play = Button(f"play/{saved.id}", _("Play again"), partial(self._play_again, saved))
        facts = _game_facts(saved)
        review.hint = play.hint = ", ".join(node.label for node in facts.walk() if node.label)
        review.costing(costs.of_review(saved))
        waiting = self.session.waiting_game(self.variant)
        if waiting and waiting.id != saved.id:
            play.costing(costs.of_replacing_game(self.session, self.variant))
        buttons = Grid(review, play, columns=2, min_cell_width=96, gap=6)
        buttons.min_width_units = 270
        return Padded(Row(stars, facts.growing(280), buttons, gap=10), 10, 5, tile=True)

    def buttons(self) -> list[Button]:
        if self.page == "overview":
            return [*self._overview_buttons(), *super().buttons()]
        if self.page != "history":
            return super().buttons()
        newer = (
            partial(self._list_from, self._first_listed - _GAMES_PER_PAGE)
            if self._first_listed
            else None
        )
        has_older = self._first_listed + _GAMES_PER_PAGE < (self._game_count.answer or 0)
        older = (
            partial(self._list_from, self._first_listed + _GAMES_PER_PAGE) if has_older else None
        )
        paging = Button("newer", _("Later"), newer), Button("older", _("Earlier"), older)
        is_exporting = self._export is not None and not self._export.done
        export = self._start_export if self._game_count.answer and not is_exporting else None
        return [Button("export", _("Export as CSV"), export), *paging, *super().buttons()]

    def _open_review(self, saved: SavedGame) -> None:
        self._review_game(self.session.games.restore(saved))

    def _continue(self, saved: SavedGame) -> None:
        self.close()
        self.session.take_up(self.session.games.restore(saved))

    def _play_again(self, saved: SavedGame) -> None:
        self.close()
        self.session.restart(saved)


def _export_text(result: Path | StorageError) -> str:
    """Returns a sentence that names the exported file, or says why the export failed."""
    if isinstance(result, Path):
        return _("Your games are in {path}", path=str(result))
    cause, folder = problem_text(result.problem), str(export_folder())
    return _("Nothing could be written to {path}: {cause}", path=folder, cause=cause)


def _game_facts(saved: SavedGame) -> Node:
    """Builds two lines about a game: its result and deal, and its date, moves and time."""
    result = Text(words.result_text(saved.account), 14, result_ink(saved.account), bold=True)
    deal = _("Seed {seed}", seed=saved.seed)
    if level_or_day := deal_origin_text(saved.level, saved.day):
        deal += f" · {level_or_day}"
    figures = (
        moment_text(saved.dated),
        words.move_count_text(saved.moves),
        words.clock_text(saved.seconds),
    )
    first = Row(result, Text(deal), gap=10)
    return Column(first, note(" · ".join(figures)), gap=0)
