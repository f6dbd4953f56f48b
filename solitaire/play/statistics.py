"""Statistics, derived afresh from the accounts of the stored games."""

from collections.abc import Sequence
from itertools import compress, groupby
from pathlib import Path
from typing import NamedTuple

from solitaire.engine.variants import Variant
from solitaire.play.export import export_games
from solitaire.play.game import Game
from solitaire.play.progress import PracticeSoFar, read_practice
from solitaire.storage.database import Database
from solitaire.storage.errors import StorageError
from solitaire.storage.file_thread import Pending
from solitaire.storage.games_file import GamesFile
from solitaire.storage.saved_game import (
    WON,
    Account,
    Answer,
    FreshStart,
    FreshStartUndone,
    PracticeEntry,
    SavedGame,
)

LEVELS = ("easy", "medium", "hard", "daily", "unproven", "")
LAST_GAMES = 20


class Statistics(NamedTuple):
    played: int
    won: int
    won_with_help: int
    streak: int
    best_streak: int
    # Records count wins without help only.
    best_time: float | None
    fewest_moves: int | None
    # Averages count every win that was played from the deal.
    average_time: float | None
    average_moves: float | None


def summarise(accounts: Sequence[Account]) -> Statistics:
    """`accounts` has the oldest game first."""
    results = [game.result == WON for game in accounts]
    unaided = [game for game in compress(accounts, results) if not game.helped]
    whole = [game for game in compress(accounts, results) if not game.had_head_start]
    streaks = [len(list(run)) if won else 0 for won, run in groupby(results)] or [0]
    return Statistics(
        played=len(accounts),
        won=sum(results),
        won_with_help=sum(results) - len(unaided),
        streak=streaks[-1],
        best_streak=max(streaks),
        best_time=min((game.seconds for game in unaided), default=None),
        fewest_moves=min((game.moves for game in unaided), default=None),
        average_time=sum(game.seconds for game in whole) / len(whole) if whole else None,
        average_moves=sum(game.moves for game in whole) / len(whole) if whole else None,
    )


def by_level(accounts: Sequence[Account]) -> dict[str, Statistics]:
    """A deal of the day counts under its level as well, if it has one."""
    groups: dict[str, list[Account]] = {level: [] for level in LEVELS}
    for account in accounts:
        if account.day:
            groups["daily"].append(account)
        if not account.day or account.level not in ("", "daily"):
            groups.get(account.level, groups[""]).append(account)
    return {level: summarise(games) for level, games in groups.items() if games}


class Totals(NamedTuple):
    overall: Statistics
    by_level: dict[str, Statistics]
    since: FreshStart | None = None
    last_games: Sequence[Account] = ()  # The oldest first.


def read_totals(file: Database, variant: str) -> Totals:
    start = file.fresh_start(variant)
    accounts = file.accounts(variant, since=start)
    return Totals(summarise(accounts), by_level(accounts), start, accounts[-LAST_GAMES:])


def read_statistics_before(file: Database, variant: str, game_id: str) -> Statistics:
    """Of the games that came before that one, for its result to be set against."""
    accounts = file.accounts(variant, up_to=game_id, since=file.fresh_start(variant))
    return summarise(accounts[:-1])


class PastGame(NamedTuple):
    saved: SavedGame
    account: Account  # With its mistakes, if they have been counted.


def read_page(file: Database, variant: str, first: int, count: int) -> list[PastGame]:
    page = []
    for saved in file.played(variant, first, count):
        review = file.review_of(saved.id)
        page.append(
            PastGame(saved, saved.account._replace(mistakes=review.mistakes if review else None))
        )
    return page


class PastGames:
    """Questions about the stored games. The answers come from the file's thread."""

    def __init__(self, games: GamesFile) -> None:
        self._games, self._ask = games, games.ask

    @property
    def is_unreadable(self) -> bool:
        """Whether the last attempt to answer the waiting questions failed."""
        return self._games.is_unreadable

    def unwritten_practice(self, variant: Variant) -> list[PracticeEntry | Answer]:
        """Return what has been practised in this run and is not on the disk yet, oldest first."""
        return [
            entry
            for entry in self._games.unwritten_entries()
            if isinstance(entry, PracticeEntry | Answer) and entry.variant == variant.key
        ]

    def totals(self, variant: Variant) -> Pending[Totals]:
        return self._ask(lambda file: read_totals(file, variant.key))

    def start_afresh(self, variant: Variant) -> None:
        self._games.start_afresh(variant.key)

    def undo_fresh_start(self, start: FreshStart) -> None:
        self._games.save_entries(FreshStartUndone(start))

    def export(self) -> Pending[Path | StorageError]:

        return self._ask(export_games)

    def uncounted_daily_wins(self, days: range) -> Pending[list[SavedGame]]:
        return self._ask(lambda file: file.uncounted_daily_wins(days))

    def before(self, game: Game) -> Pending[Statistics]:
        key, row_id = game.variant.key, self._games.row_id
        return self._ask(lambda file: read_statistics_before(file, key, row_id(game.id)))

    def practice(self, variant: Variant) -> Pending[PracticeSoFar]:

        return self._ask(lambda file: read_practice(file, variant.key))

    def count(self, variant: Variant) -> Pending[int]:
        return self._ask(lambda file: file.count_played(variant.key))

    def page(self, variant: Variant, first: int, count: int) -> Pending[list[PastGame]]:
        return self._ask(lambda file: read_page(file, variant.key, first, count))
