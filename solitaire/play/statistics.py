"""Statistics, derived afresh from the accounts of the stored games."""

from collections.abc import Collection, Sequence
from itertools import compress, groupby
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from solitaire.engine.variants import Variant
from solitaire.play.game import Game
from solitaire.storage.database import Database
from solitaire.storage.errors import StorageError
from solitaire.storage.file_thread import Pending
from solitaire.storage.games_file import GamesFile
from solitaire.storage.saved_game import WON, Account, FreshStart, FreshStartUndone, SavedGame

if TYPE_CHECKING:
    from solitaire.play.progress import PracticeSoFar

LEVELS = ("easy", "medium", "hard", "daily", "unproven", "")


class Statistics(NamedTuple):
    played: int
    won: int
    won_with_help: int
    streak: int
    best_streak: int
    # Records count wins without help only.
    best_time: float | None
    fewest_moves: int | None


def summarise(accounts: Sequence[Account]) -> Statistics:
    """`accounts` has the oldest game first."""
    results = [game.result == WON for game in accounts]
    unaided = [game for game in compress(accounts, results) if not game.helped]
    streaks = [len(list(run)) if won else 0 for won, run in groupby(results)] or [0]
    return Statistics(
        played=len(accounts),
        won=sum(results),
        won_with_help=sum(results) - len(unaided),
        streak=streaks[-1],
        best_streak=max(streaks),
        best_time=min((game.seconds for game in unaided), default=None),
        fewest_moves=min((game.moves for game in unaided), default=None),
    )


def by_level(accounts: Sequence[Account]) -> dict[str, Statistics]:
    groups: dict[str, list[Account]] = {level: [] for level in LEVELS}
    for account in accounts:
        groups.get("daily" if account.day else account.level, groups[""]).append(account)
    return {level: summarise(games) for level, games in groups.items() if games}


class Totals(NamedTuple):
    overall: Statistics
    by_level: dict[str, Statistics]
    since: FreshStart | None = None


def read_totals(file: Database, variant: str) -> Totals:
    start = file.fresh_start(variant)
    accounts = file.accounts(variant, since=start)
    return Totals(summarise(accounts), by_level(accounts), start)


def days_won(accounts: Sequence[Account]) -> dict[int, Account]:
    """For each day whose deal has been won, a win without help if there is one."""
    wins = [game for game in accounts if game.day and game.won]
    return {game.day: game for game in sorted(wins, key=lambda game: not game.helped)}


def days_in_a_row(days: Collection[int], day: int) -> int:
    """The run of won days around that day. A day that is not won yet does not break it."""
    first = last = day if day in days else day - 1
    while first in days:
        first -= 1
    while last + 1 in days:
        last += 1
    return last - first


class Standing(NamedTuple):
    """What a win meant beside the games before it."""

    best_time: bool = False
    streak: int = 0
    days: int = 0


def read_standing(file: Database, variant: str, game_id: str) -> Standing:
    start = file.fresh_start(variant)
    accounts = file.accounts(variant, up_to=game_id, since=start)
    if not accounts:  # Another copy of the program won it first.
        return Standing()
    game, before = accounts[-1], summarise(accounts[:-1])
    best_time = game.won_unaided and game.seconds < (before.best_time or 0)
    days = 0
    if game.day:  # The calendar takes no notice of a fresh start.
        all_accounts = file.accounts(variant, up_to=game_id) if start else accounts
        days = days_in_a_row(days_won(all_accounts), game.day)
    return Standing(best_time, before.streak + 1, days)


class PastGames:
    """Questions about the stored games. The answers come from the file's thread."""

    def __init__(self, games: GamesFile) -> None:
        self._games, self._ask = games, games.ask

    def totals(self, variant: Variant) -> Pending[Totals]:
        return self._ask(lambda file: read_totals(file, variant.key))

    def start_afresh(self, variant: Variant) -> None:
        self._games.start_afresh(variant.key)

    def undo_fresh_start(self, start: FreshStart) -> None:
        self._games.save_entries(FreshStartUndone(start))

    def export(self) -> Pending[Path | StorageError]:
        from solitaire.play.export import export_games

        return self._ask(export_games)

    def days_won(self, variant: Variant) -> Pending[dict[int, Account]]:
        return self._ask(lambda file: days_won(file.accounts(variant.key)))

    def days_practised(self, variant: Variant) -> Pending[set[int]]:
        return self._ask(lambda file: file.days_practised(variant.key))

    def standing(self, game: Game) -> Pending[Standing]:
        key, row_id = game.variant.key, self._games.row_id
        return self._ask(lambda file: read_standing(file, key, row_id(game.id)))

    def practice(self, variant: Variant) -> Pending["PracticeSoFar"]:
        from solitaire.play.progress import read_practice

        return self._ask(lambda file: read_practice(file, variant.key))

    def count(self, variant: Variant) -> Pending[int]:
        return self._ask(lambda file: file.count_played(variant.key))

    def page(self, variant: Variant, first: int, count: int) -> Pending[list[SavedGame]]:
        return self._ask(lambda file: file.played(variant.key, first, count))
