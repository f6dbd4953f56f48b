"""The pages of Statistics, as functions of the stored figures."""

from collections.abc import Mapping

from solitaire.play.statistics import Learning, Statistics
from solitaire.storage.saved_game import LOST, WON, SavedGame
from solitaire.ui.widgets.charts import Bar, BarChart
from solitaire.ui.widgets.containers import Column, Grid, Padded, Row
from solitaire.ui.widgets.labels import Text, heading, note, swatch
from solitaire.ui.widgets.node import Node, Role
from solitaire.words.figures import clock_text, moment_text, moves_text, percent, points
from solitaire.words.language import _, grouped
from solitaire.words.reasons import habit_of
from solitaire.words.table import level_names, origin

_CHART_BARS = 24
_CLEARLY_LESS = 0.8  # A smaller fall is as likely to be chance.


def _figures(figures: Statistics) -> dict[str, tuple[str, str]]:
    rate = percent(figures.won / figures.played) if figures.played else "–"
    time = "–" if figures.best_time is None else clock_text(figures.best_time)
    return {
        "played": (_("Played"), grouped(figures.played)),
        "won": (_("Won"), grouped(figures.won)),
        "rate": (_("Win rate"), rate),
        "helped": (_("Won with help"), grouped(figures.won_with_help)),
        "streak": (_("Streak"), grouped(figures.streak)),
        "best_streak": (_("Best streak"), grouped(figures.best_streak)),
        "time": (_("Best time"), time),
        "moves": (_("Fewest moves"), str(figures.fewest_moves or "–")),
    }


def _figure(id: str, label: str, value: str, size: float) -> Node:
    column = Column(
        Text(value, size, bold=True, align=0.5), Text(label, 12, "muted", align=0.5), gap=0
    )
    return column.named(id, Role.ITEM, f"{label}: {value}")


def _result(won: bool, helped: bool) -> tuple[str, str]:
    """Its name and its ink."""
    if not won:
        return _("Lost"), "bad"
    return (_("Won with help"), "accent") if helped else (_("Won"), "good")


def overview(totals: Statistics) -> Node:
    tiles = (
        Padded(_figure(f"figure/{name}", *figure, 22), 4, 8, tile=True)
        for name, figure in _figures(totals).items()
    )
    recent, label = totals.recent[-_CHART_BARS:], _("Moves in each recent game")
    bars = [Bar(game.moves, _result(game.won, game.helped)[1]) for game in recent]
    kinds = _result(True, False), _result(True, True), _result(False, False)
    legend = (Row(swatch(ink), note(name).growing(40), gap=5) for name, ink in kinds)
    return Column(
        Grid(*tiles, columns=4, least=96),
        Row(heading(label).growing(), *legend, gap=14) if bars else None,
        BarChart("chart", label, bars, totals.played - len(recent) + 1) if bars else None,
        gap=12,
    )


def levels(by_level: Mapping[str, Statistics]) -> Node:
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


def learning(found: Learning | None) -> Node:
    waiting = note(_("Thinking…")) if found is None or found.unreviewed else None
    if found is None or not found.reviews:
        return waiting or note(_("This page fills as your games end and are reviewed."), "empty")
    label, trend = _("Points of odds given away in each recent game"), found.trend
    text = _("After six games, this page shows whether you are improving.")
    if trend:
        before, now = map(points, trend)
        verdict = (
            _("You are improving.")
            if now < _CLEARLY_LESS * before
            else _("You are not improving yet.")
        )
        figures = _(
            "Points given away in a game: {before} at first, {now} lately.", before=before, now=now
        )
        text = f"{verdict} {figures}"
    bars = [Bar(points(review.given_away), "accent") for review in found.reviews[-_CHART_BARS:]]
    habit = None
    if habits := [habit_of(kind) for kind in found.mistakes.elements()]:
        name, advice = max(habits, key=habits.count)
        title = heading(_("Your most frequent mistake: {name}", name=name), "habit")
        habit = Padded(Column(title, Text(advice), gap=3), 12, 10, tile=True)
    chart = BarChart("chart", label, bars, len(found.reviews) - len(bars) + 1)
    return Column(heading(label), chart, Text(text, id="trend"), habit, waiting, gap=10)


def game_facts(saved: SavedGame) -> Node:
    result, ink = _result(saved.result == WON, bool(saved.helped))
    if saved.result not in (WON, LOST):
        result, ink = _("Unfinished"), "muted"
    deal = (_("Seed {seed}", seed=saved.seed[:20]), origin(saved.level, saved.day))
    figures = moment_text(saved.dated), moves_text(saved.moves), clock_text(saved.seconds)
    first = Row(Text(result, 14, ink, bold=True), Text(" · ".join(filter(None, deal))), gap=10)
    return Column(first, note(" · ".join(figures)), gap=0)
