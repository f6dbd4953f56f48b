"""The Overview page of the Statistics dialog: wins, streaks, times, moves, and wins by level.

A *figure* is one number with its label. A *level* is a deal's difficulty, such as Easy. A win is
*unaided* if the player had no help, such as a hint. Sizes are in design units, which `Paint.px`
turns into pixels.
"""

from collections.abc import Mapping, Sequence

from solitaire.play.statistics import LAST_GAMES, LEVELS, Statistics, Totals, summarise
from solitaire.storage.rows import Account
from solitaire.ui.geometry import Box
from solitaire.ui.panels.awards import award, draw_award, result_ink
from solitaire.ui.widgets.charts import Bar, progress_ring
from solitaire.ui.widgets.containers import Column, Grid, Padded, Row
from solitaire.ui.widgets.labels import Picture, Text, heading, icon, note
from solitaire.ui.widgets.node import Node, Role
from solitaire.ui.widgets.paint import Canvas
from solitaire.words.figures import clock_text, percent, result_text
from solitaire.words.language import _
from solitaire.words.region import grouped, moment_text
from solitaire.words.table import level_names

_HEADLINE_PICTURE_SIZE = 64
# Any other level is listed only once it has been played.
_ALWAYS_LISTED_LEVELS = "easy", "medium", "hard", "daily"


def _time_text(seconds: float | None) -> str:
    return "–" if seconds is None else clock_text(seconds)


def _count_text(number: float | None) -> str:
    return "–" if number is None else grouped(round(number))


def _share_won(figures: Statistics) -> float:
    """Returns the share of the games that were won, from 0 to 1. It is 0 if none was played."""
    return figures.won / max(1, figures.played)


def _win_rate_text(figures: Statistics) -> str:
    return percent(_share_won(figures)) if figures.played else "–"


def _figure(name: str, label: str, value: str, size: float = 22) -> Node:
    """Builds a large `value` above its small `label`. `name` ends the widget's id."""
    column = Column(Text(value, size, bold=True), Text(label, 13, "muted"), gap=0)
    return column.named(f"figure/{name}", Role.ITEM, f"{label}: {value}")


def _side_figure(name: str, label: str, number: int) -> Node:
    """Builds a lesser figure, as one small line."""
    return Text(f"{label}: {grouped(number)}", 13, "muted", id=f"figure/{name}")


def _headline(picture: Node, figure: Node, side_figure: Node) -> Node:
    """Builds a tile with a picture on the left, and a figure above a lesser one on the right."""
    words = Column(figure, side_figure, gap=0).growing(90)
    return Padded(Row(picture, words, gap=12), 12, 10, tile=True)


def _headlines(figures: Statistics) -> Node:
    """Builds the three top tiles: games won, wins in a row, and wins without help."""
    rate = progress_ring(_share_won(figures), _win_rate_text(figures), _HEADLINE_PICTURE_SIZE)
    rate.named("figure/rate", Role.PICTURE, f"{_('Win rate')}: {_win_rate_text(figures)}")
    unaided = figures.won - figures.won_with_help
    return Grid(
        _headline(
            rate,
            _figure("won", _("Won"), grouped(figures.won), 28),
            _side_figure("played", _("Played"), figures.played),
        ),
        _headline(
            award("flame", figures.streak > 0, _HEADLINE_PICTURE_SIZE),
            _figure("streak", _("Wins in a row"), grouped(figures.streak), 28),
            _side_figure("best_streak", _("Most in a row"), figures.best_streak),
        ),
        _headline(
            award("star", unaided > 0, _HEADLINE_PICTURE_SIZE),
            _figure("unaided", _("Won without help"), grouped(unaided), 28),
            _side_figure("helped", _("Won with help"), figures.won_with_help),
        ),
        columns=3,
        min_cell_width=200,
    )


def _bests_and_averages(figures: Statistics) -> Node:
    """Builds two tiles with the best and the average of the wins: one for time, one for moves.

    The averages leave out games that were opened with moves already made.
    """

    def tile(sign: str, best: Node, average: Node) -> Node:
        pair = Row(best.growing(150), average, gap=12).growing(100)
        return Padded(Row(icon(sign, "accent", 36), pair, gap=14), 14, 8, tile=True)

    return Grid(
        tile(
            "clock",
            _figure("time", _("Best time without help"), _time_text(figures.best_time)),
            _figure("average_time", _("Average time"), _time_text(figures.average_time)),
        ),
        tile(
            "cards",
            _figure("moves", _("Fewest moves without help"), _count_text(figures.fewest_moves)),
            _figure("average_moves", _("Average moves"), _count_text(figures.average_moves)),
        ),
        columns=2,
        min_cell_width=280,
    )


def _level_rows(by_level: Mapping[str, Statistics]) -> Node:
    """Builds a row for each level: a bar for the share won, the counts, and the best time."""
    rows = []
    for level in LEVELS:
        if level not in by_level and level not in _ALWAYS_LISTED_LEVELS:
            continue
        figures = by_level.get(level) or summarise([])
        name = heading(level_names()[level])
        won = _("{won} of {played} won", won=grouped(figures.won), played=grouped(figures.played))
        count = Text(won if figures.played else "–", 14, bold=True, id=f"level/{level}")
        best = note(
            ""
            if figures.best_time is None
            else _("Best: {best}", best=_time_text(figures.best_time))
        )
        name.min_width_units, count.min_width_units, best.min_width_units = 130, 135, 110
        rows.append(Row(name, Bar(_share_won(figures), "accent").growing(), count, best, gap=12))
    return Padded(Column(*rows, gap=6), 14, 10, tile=True)


def _result_tile(game: Account | None) -> Node:
    """Builds a small card with a game's result on it, or an empty outline if `game` is None.

    A star is a win without help, a tick is a win with help, and a cross is a game that was not won.
    """

    def draw(canvas: Canvas, box: Box) -> None:
        theme = canvas.theme
        if game is None:
            canvas.box(box, None, theme.line, 4)
            return
        canvas.box(box, theme.control, None, 4)
        size = box.w * 2 // 3
        if game.won_unaided:
            draw_award(canvas, Box(box.x, box.centre[1] - size // 2, box.w, size), "star", True)
        else:
            ink = getattr(theme, result_ink(game))
            canvas.centre(canvas.paint.icon("check" if game.won else "close", size, ink), box)

    return Picture(24, 38, draw)


def _last_games(games: Sequence[Account]) -> Node:
    """Builds the row of the latest results, the oldest first, filled up with empty outlines."""
    empty_places = [None] * (LAST_GAMES - len(games))
    places = [*games, *empty_places]
    tiles = Grid(*map(_result_tile, places), columns=LAST_GAMES, min_cell_width=22, gap=6)
    tiles.named("last_games", Role.PICTURE, ", ".join(map(result_text, games)) or "–")
    return Padded(Column(note(_("Your last games")), tiles, gap=4), 14, 8, tile=True)


def overview_page(totals: Totals) -> Node:
    """Builds the page. If the player has had the statistics start afresh, it says since when."""
    since = None
    if totals.since:
        date = moment_text(totals.since.dated)
        since = note(_("Counted since {date}. History still has every game.", date=date), "since")
    figures = totals.overall
    below = _last_games(totals.last_games), _level_rows(totals.by_level)
    return Column(since, _headlines(figures), _bests_and_averages(figures), *below, gap=7)
