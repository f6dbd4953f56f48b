"""The notice of a win: what was special about it, and a result to share."""

from collections.abc import Callable, Iterator
from functools import partial

from solitaire.play.dealer import today
from solitaire.play.events import POSITION_EVENTS, Ended, Event
from solitaire.play.reviewer import Reviewer
from solitaire.play.session import Session
from solitaire.play.statistics import Standing, read_standing
from solitaire.storage.games_file import Pending
from solitaire.ui.commands import Commands
from solitaire.ui.panels.notice import Kind, Notice, Offer, offer
from solitaire.words.figures import clock_text, moves_text
from solitaire.words.language import _, plural
from solitaire.words.table import origin


class Victory:
    def __init__(
        self,
        session: Session,
        commands: Commands,
        reviewer: Reviewer,
        copy: Callable[[str], object],
    ) -> None:
        self._session, self._commands, self._reviewer = session, commands, reviewer
        self._copy = copy
        self._standing: Pending[Standing] | None = None  # Asked only at a game's first win.
        self._dismissed = self._flawless = False
        self._position = session.position

    def hear(self, event: Event) -> None:
        # The same position comes back after a review, and is then still as special.
        if isinstance(event, POSITION_EVENTS) and self._session.position is not self._position:
            self._position = self._session.position
            self._standing, self._dismissed, self._flawless = None, False, False
        elif isinstance(event, Ended) and event.game is self._session.game:
            query = partial(read_standing, variant=event.game.variant.key, today=today())
            self._standing = self._session.store.games.ask(query)

    def advance(self) -> None:
        game = self._session.game
        if self._standing and not self._dismissed and "record" not in game.help:
            review = self._reviewer.review(game.record())
            self._flawless = review.finished and not any(j.is_mistake for j in review.results)

    def _specials(self) -> list[str]:
        game, standing = self._session.game, self._standing and self._standing.answer
        specials = []
        if standing and standing.best_time:
            specials.append(_("Your best time!"))
        if standing and standing.streak > 1:
            specials.append(
                plural("{count} win in a row.", "{count} wins in a row.", standing.streak)
            )
        if standing and game.day and standing.daily_streak > 1:
            days = standing.daily_streak
            specials.append(plural("{count} day in a row.", "{count} days in a row.", days))
        specials.append(_("With help.") if game.help else _("No help."))
        return specials + [_("No mistakes.")] * self._flawless

    def _result(self) -> str:
        game = self._session.game
        moves, time = moves_text(game.moves), clock_text(game.clock.seconds)
        return _("Won: {moves}, {time}.", moves=moves, time=time)

    def _share(self) -> None:
        """The first line is a record, and the second a comment, in any language."""
        game = self._session.game
        level = [f"{name}."] if (name := origin(game.level, game.day)) else []
        remarks = " ".join((*level, self._result(), *self._specials()))
        self._copy(f"{game.variant.title} #{game.seed}\n# {remarks}")

    def _dismiss(self) -> None:
        self._dismissed = True

    def notices(self) -> Iterator[Notice]:
        if self._session.position.won and not self._dismissed:
            share, commands = Offer("share", _("Share"), self._share), self._commands
            offers = share, offer(commands, "review", _("Review")), offer(commands, "new")
            text = " ".join((self._result(), *self._specials()))
            yield Notice("won", _("You won!"), text, self._dismiss, offers, Kind.WIN)
