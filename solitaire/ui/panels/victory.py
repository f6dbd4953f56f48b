"""The result of a win: when it is shown, what it says, and where it leads."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from solitaire.engine.position import Position
from solitaire.engine.record import Record
from solitaire.engine.variants import VARIANTS
from solitaire.helper import jobs
from solitaire.play.dealer import today
from solitaire.play.events import Said
from solitaire.play.progress import deserves_review
from solitaire.play.session import Session
from solitaire.play.statistics import Statistics
from solitaire.storage.file_thread import Pending
from solitaire.storage.saved_game import Account
from solitaire.ui.commands import Commands
from solitaire.ui.panels.notice import Kind, Notice, NoticeButton, NoticeSource, command_button
from solitaire.ui.panels.result_card import STAR_GROWTH_SECONDS, Figure, figures_of_win, result_card
from solitaire.ui.table.celebration import Celebration
from solitaire.words.figures import clock_text, days_text, moves_text, stars_text
from solitaire.words.language import _
from solitaire.words.table import game_title, origin

_POLL_SECONDS = 0.1  # For the end of the celebration.


class Victory(NoticeSource):
    def __init__(
        self,
        session: Session,
        commands: Commands,
        celebration: Celebration,
        copy: Callable[[str], object],
    ) -> None:
        self._session, self._commands, self._copy = session, commands, copy
        self._celebration = celebration
        self._position: Position | None = None
        self._earlier_statistics: Pending[Statistics] | None = (
            None  # None unless a win is on the table.
        )
        self._record_to_review: Record | None = (
            None  # The winning moves, until they have been reviewed.
        )
        self._mistakes: int | None = None
        self._star_start_times: dict[int, float] = {}  # By star, when it begins to appear.
        self._growths: list[float | None] = [None] * 3
        self._is_dismissed = False

    @property
    def _account(self) -> Account:
        return self._session.game.account._replace(mistakes=self._mistakes)

    def update(self, now: float) -> float:
        game = self._session.game
        if game.position is not self._position:
            self._position, self._earlier_statistics, self._record_to_review = (
                game.position,
                None,
                None,
            )
            self._is_dismissed, self._mistakes, self._star_start_times = False, None, {}
            if game.first_win and game.position.won:
                self._earlier_statistics = self._session.past.before(game)
                if deserves_review(game.saved()):
                    self._record_to_review = game.as_judged().record()
        if self._earlier_statistics is None or self._is_dismissed:
            return math.inf
        if self._record_to_review:
            review = self._session.helper.want(jobs.review, self._record_to_review)
            if review.finished:
                self._mistakes = sum(each.is_mistake for each in review.results)
                self._record_to_review = None
                if (
                    self._star_start_times and not self._mistakes
                ):  # The card has been read out already.
                    self._session.events.tell(Said(stars_text(self._account), spoken_only=True))
        return _POLL_SECONDS if self._celebration.dance else self._grow_stars(now)

    def _grow_stars(self, now: float) -> float:
        """They appear one after another. Gives 0 while one is growing."""
        times, self._growths = self._star_start_times, [None] * 3
        for number, is_earned in enumerate(self._account.stars):
            if is_earned:
                next_start = max([now, *(time + STAR_GROWTH_SECONDS for time in times.values())])
                growth = (now - times.setdefault(number, next_start)) / STAR_GROWTH_SECONDS
                self._growths[number] = min(1, max(0, growth)) if self._celebration.is_on else 1
        return 0 if any(each is not None and each < 1 for each in self._growths) else math.inf

    def _star_remarks(self) -> list[str]:
        help_remark = _("You used help") if self._account.helped else ""
        mistakes_remark = _("Checking…") if self._record_to_review else ""
        if self._mistakes:
            mistakes_remark = _("Review shows where")
        return ["", help_remark, mistakes_remark]

    def _figures(self) -> list[Figure]:
        before = self._earlier_statistics.answer if self._earlier_statistics else None
        if before is None:  # The file is slow or cannot be read, so no best is claimed.
            account = self._account
            time = Figure("time", _("Time"), clock_text(account.seconds), "")
            return [time, Figure("moves", _("Moves"), str(account.moves), "")]
        return figures_of_win(self._account, before)

    def _share(self) -> None:
        """It reads back as a record, in any language, since what follows the dot is a remark."""
        game, account = self._session.game, self._account
        moves, time = moves_text(account.moves), clock_text(account.seconds)
        result = _("Won: {result}", result=_("{moves} in {time}.", moves=moves, time=time))
        stars = "".join("★" if is_earned else "☆" for is_earned in account.stars)
        parts = f"{game.variant.title} #{game.seed}", origin(game.level, game.day), result
        self._copy(f"{' · '.join(filter(None, parts))} {stars}")

    def _next_daily_deal(self) -> NoticeButton | None:
        """After a deal of the day: one of today's that is not won yet, and displaces no game."""
        session, game, day = self._session, self._session.game, today()
        for variant in VARIANTS.values() if game.day else ():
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
        offers = (
            NoticeButton("share", _("Share"), self._share),
            command_button(self._commands, "review", _("Review")),
            NoticeButton("new", _("New deal"), partial(session.new_deal, game.variant)),
            self._next_daily_deal(),
        )
        figures, days = self._figures(), session.days.streak if game.day else 0
        words = stars_text(self._account), *(each.spoken for each in figures)
        yield Notice(
            "won",
            _("You won!"),
            " · ".join(filter(None, (game_title(*game.deal), origin(game.level, game.day)))),
            self._dismiss,
            tuple(filter(None, offers)),
            Kind.WIN,
            takes_focus=True,
            extra=partial(result_card, self._growths, self._star_remarks(), figures, days),
            extra_spoken=(*words, days_text(days) if days else ""),
        )
