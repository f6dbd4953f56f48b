"""Shows the *result card*, the notice after a win, with its stars, figures and buttons.

The stars are for winning, for using no help, and for making no mistake. The third has to wait for
the coach's review of the winning moves. A game that was opened with moves already made, or whose
deal a record has given away, gets no review here, and so no third star. A *record* is a game
written as text: its variant, its seed and any moves.
"""

import math
from collections.abc import Callable, Iterator
from functools import partial

from solitaire.engine.position import Position
from solitaire.engine.record import Record
from solitaire.engine.variants import VARIANTS
from solitaire.helper import jobs
from solitaire.play.dealer import today
from solitaire.play.events import Said
from solitaire.play.game import Game
from solitaire.play.progress import deserves_review
from solitaire.play.session import Session
from solitaire.play.statistics import Statistics
from solitaire.storage.file_thread import Pending
from solitaire.storage.rows import Account
from solitaire.ui.commands import Commands
from solitaire.ui.panels.notice import (
    Notice,
    NoticeButton,
    NoticeKind,
    NoticeSource,
    command_button,
)
from solitaire.ui.panels.result_card import STAR_GROWTH_SECONDS, Figure, figures_of_win, result_card
from solitaire.ui.table.celebration import Celebration
from solitaire.words.figures import clock_text, move_count_text, stars_text, streak_text
from solitaire.words.language import _
from solitaire.words.table import deal_origin_text, game_title

_POLL_SECONDS = 0.1  # How often to check whether the celebration has ended.
_STAR_COUNT = 3


class VictoryNotice(NoticeSource):
    """Gathers what the result card says, and lets its stars appear after the celebration."""

    def __init__(
        self,
        session: Session,
        commands: Commands,
        celebration: Celebration,
        copy: Callable[[str], object],
    ) -> None:
        """`celebration` is the cards' animation after a win. `copy` puts text on the clipboard."""
        self._session, self._commands, self._copy = session, commands, copy
        self._celebration = celebration
        self._position: Position | None = None  # The position that the fields below are about.
        # Of the games before this win, as read from the file. None unless a win is on the table.
        self._earlier_statistics: Pending[Statistics] | None = None
        self._record_to_review: Record | None = None  # The winning moves, until they are reviewed.
        self._mistakes: int | None = None  # How many the review found. None without a review.
        # By a star's index, when it begins to grow, in seconds on the clock of `now`.
        self._star_start_times: dict[int, float] = {}
        # How far each star has grown, from 0 to 1. None for a star that is not earned.
        self._growths: list[float | None] = [None] * _STAR_COUNT
        self._is_dismissed = False

    @property
    def _account(self) -> Account:
        """The summary of the game on the table, with its mistakes once they are counted."""
        return self._session.game.account._replace(mistakes=self._mistakes)

    def update(self, now: float) -> float:
        """Follows a win, its review and its stars. Returns the seconds until the next update."""
        game = self._session.game
        if game.position is not self._position:
            self._reset_for(game)
        if self._earlier_statistics is None or self._is_dismissed:
            return math.inf
        if self._record_to_review:
            self._count_mistakes(self._record_to_review)
        return _POLL_SECONDS if self._celebration.dance else self._grow_stars(now)

    def _reset_for(self, game: Game) -> None:
        """Forgets the last position. If the new one is a win, asks for what its card needs."""
        self._position = game.position
        self._earlier_statistics = None
        self._record_to_review = None
        self._is_dismissed = False
        self._mistakes = None
        self._star_start_times = {}
        if game.first_win and game.position.won:
            self._earlier_statistics = self._session.past.before(game)
            if deserves_review(game.saved()):
                self._record_to_review = game.as_reviewed().record()

    def _count_mistakes(self, record: Record) -> None:
        """Asks for the review of the winning moves, and counts its mistakes once it is done."""
        review = self._session.helper.want(jobs.review, record)
        if not review.finished:
            return
        self._mistakes = sum(each.is_mistake for each in review.results)
        self._record_to_review = None
        if self._star_start_times and not self._mistakes:
            # A screen reader has read the card out already, without the star just earned.
            self._session.events.tell(Said(stars_text(self._account), spoken_only=True))

    def _grow_stars(self, now: float) -> float:
        """Lets the earned stars appear in turn. Returns the seconds until the next update."""
        times = self._star_start_times
        self._growths = [None] * _STAR_COUNT
        for number, is_earned in enumerate(self._account.stars):
            if is_earned:
                next_start = max([now, *(time + STAR_GROWTH_SECONDS for time in times.values())])
                growth = (now - times.setdefault(number, next_start)) / STAR_GROWTH_SECONDS
                self._growths[number] = (
                    min(1, max(0, growth)) if self._celebration.is_enabled else 1
                )
        return 0 if any(each is not None and each < 1 for each in self._growths) else math.inf

    def _star_remarks(self) -> list[str]:
        """Returns a short text for each star: why it is not earned (yet), or ""."""
        help_remark = _("You used help") if self._account.helped else ""
        mistakes_remark = _("Checking…") if self._record_to_review else ""
        if self._mistakes:
            mistakes_remark = _("Review shows where")
        return ["", help_remark, mistakes_remark]

    def _figures(self) -> list[Figure]:
        """Returns the time and the moves, and once the earlier games are read, the streak too."""
        before = self._earlier_statistics.answer if self._earlier_statistics else None
        if before is None:  # The file is slow or cannot be read, so no best is claimed.
            account = self._account
            time = Figure("time", _("Time"), clock_text(account.seconds), "")
            return [time, Figure("moves", _("Moves"), str(account.moves), "")]
        return figures_of_win(self._account, before)

    def _share(self) -> None:
        """Copies a one-line result to the clipboard.

        Pasting that line opens the same deal, in any language, because the reader of records
        ignores whatever follows the "·".
        """
        game, account = self._session.game, self._account
        moves, time = move_count_text(account.moves), clock_text(account.seconds)
        result = _("Won: {result}", result=_("{moves} in {time}.", moves=moves, time=time))
        stars = "".join("★" if is_earned else "☆" for is_earned in account.stars)
        parts = f"{game.variant.title} #{game.seed}", deal_origin_text(game.level, game.day), result
        line = " · ".join(part for part in parts if part)
        self._copy(f"{line} {stars}")

    def _next_daily_deal(self) -> NoticeButton | None:
        """Returns a button for another of today's deals, after the win of a deal of the day.

        None if each is won already, or would replace an unfinished game.
        """
        session, game = self._session, self._session.game
        if not game.day:
            return None
        day = today()
        for variant in VARIANTS.values():
            is_won = (variant, day) in session.days.calendar.wins
            is_this = (variant, day) == (game.variant, game.day)
            waiting = session.waiting_game(variant)
            if not (is_won or is_this) and (waiting is None or waiting.day == day):
                label = _("Today's {game}", game=variant.title)
                return NoticeButton("today", label, partial(session.play_day, variant, day))
        return None

    def _dismiss(self) -> None:
        self._is_dismissed = True

    def notices(self) -> Iterator[Notice]:
        session, game = self._session, self._session.game
        if self._earlier_statistics is None or not game.position.won or self._is_dismissed:
            return
        buttons = [
            NoticeButton("share", _("Share"), self._share),
            command_button(self._commands, "review", _("Review")),
            NoticeButton("new", _("New deal"), partial(session.new_deal, game.variant)),
        ]
        if daily_deal := self._next_daily_deal():
            buttons.append(daily_deal)
        subtitle = game_title(*game.deal)
        if level_or_day := deal_origin_text(game.level, game.day):
            subtitle += f" · {level_or_day}"
        figures = self._figures()
        days = session.days.streak if game.day else 0
        words = stars_text(self._account), *(each.spoken for each in figures)
        yield Notice(
            "won",
            _("You won!"),
            subtitle,
            self._dismiss,
            tuple(buttons),
            NoticeKind.WIN,
            takes_focus=True,
            extra=partial(result_card, self._growths, self._star_remarks(), figures, days),
            extra_spoken=(*words, streak_text(days) if days else ""),
        )
