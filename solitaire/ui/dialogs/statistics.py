"""Statistics: the figures, what reviews show, and the past games."""

import math
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from solitaire.engine.problems import N_
from solitaire.engine.variants import Variant
from solitaire.play.events import Said
from solitaire.play.game import Game
from solitaire.play.review.backlog import Following
from solitaire.play.statistics import Statistics, Totals, summarise
from solitaire.storage.errors import StorageError
from solitaire.storage.file_thread import Pending
from solitaire.storage.paths import export_folder
from solitaire.storage.saved_game import OPEN, SavedGame
from solitaire.ui import costs
from solitaire.ui.dialogs.base import Dialog, Dialogs
from solitaire.ui.dialogs.progress import progress_page
from solitaire.ui.panels.results import result_ink
from solitaire.ui.widgets.containers import Column, Grid, Padded, Row
from solitaire.ui.widgets.controls import Button
from solitaire.ui.widgets.labels import Text, heading, note
from solitaire.ui.widgets.node import Action, Node, Role
from solitaire.ui.widgets.paint import Paint
from solitaire.words import figures as words
from solitaire.words.language import _, problem_text
from solitaire.words.region import grouped, moment_text
from solitaire.words.table import level_names, origin

_ROWS = 6


class StatisticsDialog(Dialog):
    id, title = "statistics", N_("Statistics")
    width, least_height = 770, 540
    page = "overview"

    def __init__(
        self,
        host: Dialogs,
        review: Callable[[Game], object],
        learn: Callable[[Variant, str], object],
    ) -> None:
        super().__init__(host)
        self._backlog, self._past = self.session.backlog, self.session.past
        self._review, self._learn = review, learn
        self._export: Pending[Path | StorageError] | None = None
        self._export_spoken = False
        self.pick(self.variant)

    def pick(self, variant: Variant) -> None:
        self.variant, past = variant, self._past
        self._totals, self._count = past.totals(variant), past.count(variant)
        self._recounted: Pending[Totals] | None = None  # The old figures stay until it is done.
        self._learning = Following(self._backlog, partial(past.practice, variant))
        self._list_from(0)

    def _list_from(self, first: int) -> None:
        self._first = max(0, first)
        self._games = self._past.page(self.variant, self._first, _ROWS)

    def update(self, now: float) -> float:
        """While it is looked at, the page on progress has earlier games reviewed."""
        if self.page == "learning" and self._learning.update() and self._learning.answer:
            self._backlog.catch_up(self._learning.answer.learning.unreviewed)
        if self._recounted and self._recounted.done:
            self._totals, self._recounted = self._recounted, None
            self.host.focus.move(self.buttons()[0].id, self.host.focus.visible)
        if self._export and self._export.answer and not self._export_spoken:
            self._export_spoken = True
            self.session.events.tell(Said(_export_text(self._export.answer), spoken_only=True))
        return math.inf

    def body(self, paint: Paint) -> Node:
        names = {"overview": _("Overview"), "learning": _("Progress"), "history": _("History")}
        choices = Row(self.game_choice().growing(200), self.page_choice(names).growing(330))
        return Column(choices, self._content(), gap=12)

    def _content(self) -> Node:
        if not (self._games.done and self._totals.done):
            return note(_("Reading the saved games…"), "empty")
        if self.page == "learning":
            learn, failed = partial(self._learn, self.variant), self._backlog.set_aside
            return progress_page(self.variant, self._learning.answer, failed, learn)
        if not self._count.answer:
            return note(_("Games appear here once you have made a move."), "empty")
        if self.page == "history":
            games = map(self._past_game, self._games.answer or [])
            return Column(self._export_result(), *games, gap=4)
        return _overview(self._totals.answer or Totals(summarise([]), {}))

    def _export_result(self) -> Node | None:
        if not (self._export and (result := self._export.answer)):
            return None
        ink = "good" if isinstance(result, Path) else "bad"
        return Text(_export_text(result), 13, ink, id="exported")

    def _start_export(self) -> None:
        self._export, self._export_spoken, self.scrolled.offset = self._past.export(), False, 0

    def _recount(self, change: Action) -> None:
        change()
        self._recounted = self._past.totals(self.variant)

    def _overview_buttons(self) -> list[Button]:
        totals, buttons = self._totals.answer, []
        if totals and totals.since:
            undo = partial(self._recount, partial(self._past.undo_fresh_start, totals.since))
            buttons.append(Button("undo_afresh", _("Undo the fresh start"), undo))
        if totals and totals.overall.played:
            start = partial(self._recount, partial(self._past.start_afresh, self.variant))
            buttons.append(Button("afresh", _("Start afresh"), start))
        return buttons

    def _past_game(self, saved: SavedGame) -> Node:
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
            play.costing(costs.of_leaving(self.session, self.variant))
        buttons = Grid(review, play, columns=2, least=96, gap=6)
        buttons.least_units = 270
        return Padded(Row(facts.growing(330), buttons), 10, 5, tile=True)

    def buttons(self) -> list[Button]:
        if self.page == "overview":
            return [*self._overview_buttons(), *super().buttons()]
        if self.page != "history":
            return super().buttons()
        newer = partial(self._list_from, self._first - _ROWS) if self._first else None
        more = self._first + _ROWS < (self._count.answer or 0)
        older = partial(self._list_from, self._first + _ROWS) if more else None
        paging = Button("newer", _("Later"), newer), Button("older", _("Earlier"), older)
        is_exporting = self._export is not None and not self._export.done
        export = self._start_export if self._count.answer and not is_exporting else None
        return [Button("export", _("Export as CSV"), export), *paging, *super().buttons()]

    def _open_review(self, saved: SavedGame) -> None:
        self._review(self.session.games.restore(saved))

    def _continue(self, saved: SavedGame) -> None:
        self.close()
        self.session.take_up(self.session.games.restore(saved))

    def _play_again(self, saved: SavedGame) -> None:
        self.close()
        self.session.restart(saved)


def _figures(figures: Statistics) -> dict[str, tuple[str, str]]:
    rate = words.percent(figures.won / figures.played) if figures.played else "–"
    time = "–" if figures.best_time is None else words.clock_text(figures.best_time)
    return {
        "played": (_("Played"), grouped(figures.played)),
        "won": (_("Won"), grouped(figures.won)),
        "rate": (_("Win rate"), rate),
        "helped": (_("Won with help"), grouped(figures.won_with_help)),
        "streak": (_("Wins in a row"), grouped(figures.streak)),
        "best_streak": (_("Most in a row"), grouped(figures.best_streak)),
        "time": (_("Best time"), time),
        "moves": (_("Fewest moves"), str(figures.fewest_moves or "–")),
    }


def _figure(id: str, label: str, value: str, size: float) -> Node:
    column = Column(
        Text(value, size, bold=True, align=0.5), Text(label, 12, "muted", align=0.5), gap=0
    )
    return column.named(id, Role.ITEM, f"{label}: {value}")


def _overview(totals: Totals) -> Node:
    tiles = (
        Padded(_figure(f"figure/{name}", *figure, 22), 4, 8, tile=True)
        for name, figure in _figures(totals.overall).items()
    )
    since = None
    if totals.since:
        date = moment_text(totals.since.dated)
        since = note(_("Counted since {date}. History still has every game.", date=date), "since")
    records = None
    if totals.overall.won_with_help:
        records = note(_("Best time and fewest moves count only wins without help."))
    figures = Grid(*tiles, columns=4, least=96)
    return Column(since, figures, records, _levels(totals.by_level), gap=12)


def _export_text(result: Path | StorageError) -> str:
    if isinstance(result, Path):
        return _("Your games are in {path}", path=str(result))
    cause, folder = problem_text(result.problem), str(export_folder())
    return _("Nothing could be written to {path}: {cause}", path=folder, cause=cause)


def _levels(by_level: Mapping[str, Statistics]) -> Node:
    rows = []
    for level, statistics in by_level.items():
        figures = _figures(statistics)
        cells = (
            _figure(f"level/{level}/{name}", *figures[name], 17)
            for name in ("played", "won", "rate", "time")
        )
        name = heading(level_names()[level])
        name.least_units = 150
        row = Row(name, Grid(*cells, columns=4, least=84).growing(300))
        rows.append(Padded(row, 12, 6, tile=True))
    return Column(*rows, gap=5)


def _game_facts(saved: SavedGame) -> Node:
    result, ink = words.result_text(saved.account), result_ink(saved.account)
    deal = (_("Seed {seed}", seed=saved.seed), origin(saved.level, saved.day))
    figures = (
        moment_text(saved.dated),
        words.moves_text(saved.moves),
        words.clock_text(saved.seconds),
    )
    first = Row(Text(result, 14, ink, bold=True), Text(" · ".join(filter(None, deal))), gap=10)
    return Column(first, note(" · ".join(figures)), gap=0)
