"""Statistics: the figures, the figures by level, what reviews show, and the past games."""

import math
from collections.abc import Callable, Mapping
from functools import partial

from solitaire.engine.problems import N_
from solitaire.engine.variants import Variant
from solitaire.play.game import Game
from solitaire.play.statistics import Learning, Statistics, summarise
from solitaire.storage.file_thread import Pending
from solitaire.storage.saved_game import OPEN, SavedGame
from solitaire.ui.dialogs.base import Dialog, Dialogs
from solitaire.ui.dialogs.calendar import result_ink
from solitaire.ui.widgets.charts import Bar, BarChart
from solitaire.ui.widgets.containers import Column, Grid, Padded, Row
from solitaire.ui.widgets.controls import Button
from solitaire.ui.widgets.labels import Text, heading, note, swatch
from solitaire.ui.widgets.node import Node, Role
from solitaire.ui.widgets.paint import Paint
from solitaire.words import figures as words
from solitaire.words.judgements import thinking_text
from solitaire.words.language import _, grouped
from solitaire.words.reasons import habit_of
from solitaire.words.table import level_names, origin

_ROWS = 6


class StatisticsDialog(Dialog):
    id, title = "statistics", N_("Statistics")
    width, least_height = 770, 560
    page = "overview"

    def __init__(self, host: Dialogs, review: Callable[[Game], object]) -> None:
        super().__init__(host)
        self._backlog, self._past, self._review = self.session.backlog, self.session.past, review
        self.pick(self.variant)

    def pick(self, variant: Variant) -> None:
        self.variant = variant
        self._totals, self._count = self._past.totals(variant), self._past.count(variant)
        self._levels: Pending[dict[str, Statistics]] | None = None  # Read only if it is shown.
        self._learning = self._next_learning = self._past.learning(variant)
        self._reviews_seen = self._backlog.stored
        self._list_from(0)

    def _list_from(self, first: int) -> None:
        self._first = max(0, first)
        self._games = self._past.page(self.variant, self._first, _ROWS)

    def update(self, now: float) -> float:
        """While it is looked at, the page on learning has earlier games reviewed."""
        if self.page == "levels" and not self._levels:
            self._levels = self._past.levels(self.variant)
        if self.page == "learning" and self._next_learning.done:
            self._learning = self._next_learning
            if self._reviews_seen != self._backlog.stored:
                self._reviews_seen = self._backlog.stored
                self._next_learning = self._past.learning(self.variant)
            elif self._learning.answer:
                self._backlog.catch_up(self._learning.answer.unreviewed)
        return math.inf

    def body(self, paint: Paint) -> Node:
        names = {"overview": _("Overview"), "levels": _("By level")}
        names |= {"learning": _("Progress"), "history": _("History")}
        choices = Row(self.game_choice().growing(200), self.page_choice(names).growing(330))
        return Column(choices, self._content(), gap=12)

    def _content(self) -> Node:
        if not self._games.done:
            return note(_("Reading the saved games…"), "empty")
        if not self._count.answer:
            return note(_("Games appear here once you have made a move."), "empty")
        if self.page == "history":
            return Column(*map(self._past_game, self._games.answer or []), gap=4)
        if self.page == "learning":
            return _learning(self._learning.answer, self._backlog.set_aside)
        if self.page == "overview":
            return _overview(self._totals.answer or summarise([]))
        return _levels((self._levels.answer if self._levels else None) or {})

    def _past_game(self, saved: SavedGame) -> Node:
        review = Button(f"review/{saved.id}", _("Review"), partial(self._open_review, saved))
        if saved.result == OPEN:
            play = Button(f"play/{saved.id}", _("Continue"), partial(self._continue, saved))
        else:
            play = Button(f"play/{saved.id}", _("Play again"), partial(self._play_again, saved))
        facts = _game_facts(saved)
        review.hint = play.hint = ", ".join(node.label for node in facts.walk() if node.label)
        buttons = Grid(review, play, columns=2, least=96, gap=6)
        buttons.least_units = 270
        return Padded(Row(facts.growing(330), buttons), 10, 5, tile=True)

    def buttons(self) -> list[Button]:
        if self.page != "history":
            return super().buttons()
        newer = partial(self._list_from, self._first - _ROWS) if self._first else None
        more = self._first + _ROWS < (self._count.answer or 0)
        older = partial(self._list_from, self._first + _ROWS) if more else None
        paging = Button("newer", _("Later"), newer), Button("older", _("Earlier"), older)
        return [*paging, *super().buttons()]

    def _open_review(self, saved: SavedGame) -> None:
        self._review(self.session.games.restore(saved))

    def _continue(self, saved: SavedGame) -> None:
        self.close()
        self.session.take_up(self.session.games.restore(saved))

    def _play_again(self, saved: SavedGame) -> None:
        self.close()
        self.session.restart(saved)


_CHART_BARS = 24
_CLEARLY_LESS = 0.8  # A smaller fall is as likely to be chance.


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


def _overview(totals: Statistics) -> Node:
    tiles = (
        Padded(_figure(f"figure/{name}", *figure, 22), 4, 8, tile=True)
        for name, figure in _figures(totals).items()
    )
    recent, label = totals.recent[-_CHART_BARS:], _("Moves in each recent game")
    bars = [Bar(game.moves, result_ink(game)) for game in recent]
    kinds = {words.result_text(game): result_ink(game) for game in sorted(recent, reverse=True)}
    legend = (Row(swatch(ink), note(name).growing(40), gap=5) for name, ink in kinds.items())
    return Column(
        Grid(*tiles, columns=4, least=96),
        Row(heading(label).growing(), *legend, gap=14) if bars else None,
        BarChart("chart", label, bars, totals.played - len(recent) + 1) if bars else None,
        gap=12,
    )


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


def _learning(found: Learning | None, failed: set[str]) -> Node:
    waiting = None
    if found is None or found.unreviewed:
        stuck = found is not None and all(game.id in failed for game in found.unreviewed)
        waiting = note(thinking_text(stuck))
    if found is None or not found.reviews:
        return waiting or note(_("This page fills as your games end and are reviewed."), "empty")
    label, trend = _("Points of odds given away in each recent game"), found.trend
    text = _("After six games, this page shows whether you are improving.")
    if trend:
        before, now = map(words.points, trend)
        verdict = (
            _("You are improving.")
            if now < _CLEARLY_LESS * before
            else _("You are not improving yet.")
        )
        figures = _(
            "Points given away in a game: {before} at first, {now} lately.", before=before, now=now
        )
        text = f"{verdict} {figures}"
    bars = [
        Bar(words.points(review.given_away), "accent") for review in found.reviews[-_CHART_BARS:]
    ]
    habit = None
    if habits := [habit_of(kind) for kind in found.mistakes.elements()]:
        name, advice = max(habits, key=habits.count)
        title = heading(_("Your most frequent mistake: {name}", name=name), "habit")
        habit = Padded(Column(title, Text(advice), gap=3), 12, 10, tile=True)
    chart = BarChart("chart", label, bars, len(found.reviews) - len(bars) + 1)
    return Column(heading(label), chart, Text(text, id="trend"), habit, waiting, gap=10)


def _game_facts(saved: SavedGame) -> Node:
    result, ink = words.result_text(saved.account), result_ink(saved.account)
    deal = (_("Seed {seed}", seed=saved.seed), origin(saved.level, saved.day))
    figures = (
        words.moment_text(saved.dated),
        words.moves_text(saved.moves),
        words.clock_text(saved.seconds),
    )
    first = Row(Text(result, 14, ink, bold=True), Text(" · ".join(filter(None, deal))), gap=10)
    return Column(first, note(" · ".join(figures)), gap=0)
