"""Statistics: the figures, the figures by level, what reviews show, and the past games."""

from collections.abc import Callable
from functools import partial

from solitaire.engine.variants import Variant
from solitaire.play.game import Game
from solitaire.play.reviewer import Reviewer, as_it_ended
from solitaire.play.session import Session
from solitaire.play.statistics import Statistics, by_level, read_learning, summarise
from solitaire.storage.games_file import Pending
from solitaire.storage.saved_game import OPEN, SavedGame
from solitaire.ui.dialogs import statistics_pages as pages
from solitaire.ui.dialogs.base import Dialog, Dialogs, game_choice
from solitaire.ui.widgets.containers import Column, Grid, Padded, Row
from solitaire.ui.widgets.controls import Button, Choice
from solitaire.ui.widgets.labels import note
from solitaire.ui.widgets.node import Node
from solitaire.ui.widgets.paint import Paint
from solitaire.words.language import _

_ROWS = 6


class StatisticsDialog(Dialog):
    id = "statistics"
    width, least_height = 770, 560

    def __init__(
        self, host: Dialogs, session: Session, reviewer: Reviewer, review: Callable[[Game], object]
    ) -> None:
        super().__init__(host)
        self._session, self._reviewer, self._review = session, reviewer, review
        self._page, self._ask = "overview", session.store.games.ask
        self._pick(session.game.variant)

    def _pick(self, variant: Variant) -> None:
        self._variant = variant
        self._totals = self._ask(lambda database: summarise(database.outcomes(variant.key)))
        self._levels: Pending[dict[str, Statistics]] | None = None  # Read only if it is shown.
        self._count = self._ask(lambda database: database.count_played(variant.key))
        self._learning = self._next_learning = self._ask(
            partial(read_learning, variant=variant.key)
        )
        self._reviews_seen = self._reviewer.stored
        self._list_from(0)

    def _list_from(self, first: int) -> None:
        self._first, key = max(0, first), self._variant.key
        self._games = self._ask(lambda database: database.played(key, self._first, _ROWS))

    def advance(self) -> None:
        """While it is looked at, the page on learning has earlier games reviewed."""
        if self._page != "learning":
            return
        if self._next_learning.done:
            self._learning = self._next_learning
            if self._reviews_seen != self._reviewer.stored:
                self._reviews_seen = self._reviewer.stored
                self._next_learning = self._ask(partial(read_learning, variant=self._variant.key))
            elif self._learning.answer and self._learning.answer.unreviewed:
                self._reviewer.queue(self._learning.answer.unreviewed[0])

    def title(self) -> str:
        return _("Statistics")

    def body(self, paint: Paint) -> Node:
        names = {"overview": _("Overview"), "levels": _("By level")}
        names |= {"learning": _("Progress"), "history": _("History")}
        options = {page: (name, page) for page, name in names.items()}
        page_choice = Choice("page", _("Page"), options, self._page, self._turn)
        choices = Row(game_choice(self._variant, self._pick).growing(200), page_choice.growing(330))
        return Column(choices, self._content(), gap=12)

    def _content(self) -> Node:
        if not self._games.done:
            return note(_("Reading the saved games…"), "empty")
        if not self._count.answer:
            return note(_("Games appear here once you have made a move."), "empty")
        if self._page == "history":
            return Column(*map(self._past_game, self._games.answer or []), gap=4)
        if self._page == "learning":
            return pages.learning(self._learning.answer)
        if self._page == "overview":
            return pages.overview(self._totals.answer or summarise([]))
        key = self._variant.key
        self._levels = self._levels or self._ask(lambda database: by_level(database.outcomes(key)))
        return pages.levels(self._levels.answer or {})

    def _past_game(self, saved: SavedGame) -> Node:
        review = Button(f"review/{saved.id}", _("Review"), partial(self._open_review, saved))
        if saved.result == OPEN:
            play = Button(f"play/{saved.id}", _("Continue"), partial(self._continue, saved))
        else:
            play = Button(f"play/{saved.id}", _("Play again"), partial(self._play_again, saved))
        facts = pages.game_facts(saved)
        review.hint = play.hint = ", ".join(node.label for node in facts.walk() if node.label)
        buttons = Grid(review, play, columns=2, least=96, gap=6)
        buttons.least_units = 270
        return Padded(Row(facts.growing(330), buttons), 10, 5, tile=True)

    def buttons(self) -> list[Button]:
        if self._page != "history":
            return super().buttons()
        newer = partial(self._list_from, self._first - _ROWS) if self._first else None
        more = self._first + _ROWS < (self._count.answer or 0)
        older = partial(self._list_from, self._first + _ROWS) if more else None
        paging = Button("newer", _("Later"), newer), Button("older", _("Earlier"), older)
        return [*paging, *super().buttons()]

    def _turn(self, page: str) -> None:
        self._page = page

    def _open_review(self, saved: SavedGame) -> None:
        if game := as_it_ended(saved):
            self._review(game)

    def _continue(self, saved: SavedGame) -> None:
        self.close()
        self._session.take_up(saved)

    def _play_again(self, saved: SavedGame) -> None:
        self.close()
        if game := as_it_ended(saved):
            self._session.restart(game)
