"""Statistics: the figures, a chart of recent games and the list of past ones."""

import time
from functools import partial
from typing import TYPE_CHECKING

from solitaire.engine.variants import Variant
from solitaire.play.clock import clock_text
from solitaire.play.game import Game
from solitaire.play.statistics import CHART_GAMES, summarise
from solitaire.storage.saved_game import LOST, WON, SavedGame
from solitaire.ui.dialogs.base import MARGIN, Dialog, variant_titles
from solitaire.ui.dialogs.review import ReviewDialog
from solitaire.ui.form import Form

if TYPE_CHECKING:
    from solitaire.ui.shell import Shell

_WIDTH, _ROWS = 752, 6
_INNER = _WIDTH - 2 * MARGIN


class StatisticsDialog(Dialog):
    focus = "game"

    def __init__(self, shell: "Shell") -> None:
        super().__init__(shell)
        self._pick(self.session.game.variant)

    def _pick(self, variant: Variant) -> None:
        read = self.session.store.read
        self.variant = variant
        self.figures = summarise(read(lambda games: games.outcomes(variant.key), []))
        self.count = read(lambda games: games.count_played(variant.key), 0)
        self.first = 0
        self.scroll(0)

    def scroll(self, lines: int) -> None:
        self.first = max(0, min(self.first + lines, self.count - _ROWS))
        self.page: list[SavedGame] = self.session.store.read(
            lambda games: games.played(self.variant.key, self.first, _ROWS), []
        )

    def build(self, form: Form) -> None:
        self.frame(form, "Statistics", _WIDTH, 548)
        titles = variant_titles()
        form.choice("game", (140, 16, 130 * len(titles), 34), titles, self.variant, self._pick)
        self._figures(form)
        self._chart(form)
        for row, saved in enumerate(self.page):
            self._past_game(form, saved, row)
        about = "Games appear here once you have made a move."
        if self.page:
            about = f"Games {self.first + 1:,} to {self.first + len(self.page):,} of {self.count:,}"
        form.label(about, MARGIN, 514, 13, form.theme.muted)
        more = self.first + _ROWS < self.count
        actions = {
            "Newer": partial(self.scroll, -_ROWS) if self.first else None,
            "Older": partial(self.scroll, _ROWS) if more else None,
            "Done": self.close,
        }
        form.buttons(_WIDTH - MARGIN, 498, actions)

    def _figures(self, form: Form) -> None:
        figures = self.figures
        share = f" · {figures.won / figures.played:.0%}" if figures.played else ""
        tiles = {
            "Played": f"{figures.played:,}",
            f"Won{share}": f"{figures.won:,}",
            "With help": f"{figures.won_with_help:,}",
            "Streak": f"{figures.streak:,}",
            "Best streak": f"{figures.best_streak:,}",
            "Best time": "–" if figures.best_time is None else clock_text(figures.best_time),
            "Fewest moves": str(figures.fewest_moves or "–"),
        }
        pitch = (_INNER + 8) / len(tiles)
        for number, (label, value) in enumerate(tiles.items()):
            x = MARGIN + number * pitch
            form.box((x, 66, pitch - 8, 64), form.theme.bar + "90", form.theme.line, 8)
            form.label(value, x + pitch / 2 - 4, 90, 22, bold=True, across=0.5)
            form.label(label, x + pitch / 2 - 4, 115, 12, form.theme.muted, across=0.5)

    def _chart(self, form: Form) -> None:
        theme, recent = form.theme, self.figures.recent
        form.label(f"Moves in each of the last {CHART_GAMES} games", MARGIN, 152, 13, theme.muted)
        x = float(_WIDTH - MARGIN)
        for label, colour in (
            ("Lost", theme.bad),
            ("With help", theme.accent),
            ("Won", theme.good),
        ):
            x -= form.label(label, x, 152, 12, theme.muted, across=1) + 14
            form.box((x, 148, 9, 9), colour, radius=2)
            x -= 14
        form.box((MARGIN, 250, _INNER, 1), theme.line, radius=0)
        most, pitch = max((game.moves for game in recent), default=0), _INNER / CHART_GAMES
        for number, game in enumerate(recent):
            height = 4 + 78 * max(0, game.moves) / max(1, most)
            colour = (theme.accent if game.helped else theme.good) if game.won else theme.bad
            form.box(
                (MARGIN + number * pitch + 2, 249 - height, pitch - 4, height), colour, radius=2
            )

    def _past_game(self, form: Form, saved: SavedGame, row: int) -> None:
        theme, y = form.theme, 266 + 37 * row
        result, colour = (
            ("Lost", theme.bad) if saved.result == LOST else ("Unfinished", theme.muted)
        )
        if saved.result == WON:
            result, colour = (
                ("Won with help", theme.accent) if saved.helped else ("Won", theme.good)
            )
        if row % 2 == 0:
            form.box((MARGIN, y, _INNER, 36), theme.bar + "70")
        date = time.strftime("%d %b %Y, %H:%M", time.localtime(saved.dated))
        form.label(date, MARGIN + 10, y + 18, 13, theme.muted)
        form.label(f"Seed {saved.seed[:20]}", 160, y + 18, 13)
        form.label(result, 336, y + 18, 13, colour, True)
        form.label(f"{saved.moves} moves", 500, y + 18, 13, across=1)
        form.label(clock_text(saved.seconds), 556, y + 18, 13, across=1)
        form.button(
            "Replay", (574, y + 5, 66, 26), partial(self._replay, saved), name=("replay", row)
        )
        form.button(
            "Try again", (646, y + 5, 76, 26), partial(self._retry, saved), name=("retry", row)
        )

    def _game(self, saved: SavedGame) -> Game | None:
        """A won game as it was won, whatever was undone later."""
        self.close()
        return self.session.restore(saved._replace(steps=saved.line or saved.steps, cursor=0))

    def _replay(self, saved: SavedGame) -> None:
        if game := self._game(saved):
            self.shell.open(ReviewDialog, game)

    def _retry(self, saved: SavedGame) -> None:
        if game := self._game(saved):
            self.session.restart(game)
