"""The player's statistics. They are not stored, but worked out from the games each time.

An *account* is one game's result and figures. A *fresh start* is the point, chosen by the player,
from which a variant's statistics count anew. *Help* is anything that tells the player about a deal,
such as a hint, the odds or a look at the hidden cards; Undo is not help. A game is *past* once the
player has made a move in it, even if it has not ended.

The `read_` functions run on the games file's thread, and their `variant` is a variant's key.
"""

from collections.abc import Sequence
from itertools import groupby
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
from solitaire.storage.rows import (
    Account,
    Answer,
    FreshStart,
    FreshStartUndone,
    PracticeEntry,
    SavedGame,
)

# The groups for which figures are shown, in order. The first three are deals that are known to be
# winnable without seeing the hidden cards. "daily" is the deals of the day, "unproven" is the plain
# shuffles, which may be impossible, and "" is any other deal, such as one opened by its seed.
LEVELS = ("easy", "medium", "hard", "daily", "unproven", "")
LAST_GAMES = 20  # How many of the latest results the overview shows one by one.


class Statistics(NamedTuple):
    """The figures for a list of ended games. Times are in seconds."""

    played: int
    won: int  # With or without help.
    won_with_help: int
    streak: int  # The wins in a row at the end of the list.
    best_streak: int
    # These two count only wins without help, and are None if there is none.
    best_time: float | None
    fewest_moves: int | None
    # These two count the wins with or without help, but not those of games that were opened with
    # moves already made. They are None if there is no such win.
    average_time: float | None
    average_moves: float | None


def summarise(accounts: Sequence[Account]) -> Statistics:
    """Return the figures for these ended games, which must be given oldest first."""
    results = [game.won for game in accounts]
    wins = [game for game in accounts if game.won]
    unaided = [game for game in wins if not game.helped]
    whole = [game for game in wins if not game.had_head_start]
    # One number for each run of equal results: its length for wins, and 0 for losses.
    streaks = [len(list(run)) if won else 0 for won, run in groupby(results)] or [0]
    return Statistics(
        played=len(accounts),
        won=len(wins),
        won_with_help=len(wins) - len(unaided),
        streak=streaks[-1],
        best_streak=max(streaks),
        best_time=min((game.seconds for game in unaided), default=None),
        fewest_moves=min((game.moves for game in unaided), default=None),
        average_time=sum(game.seconds for game in whole) / len(whole) if whole else None,
        average_moves=sum(game.moves for game in whole) / len(whole) if whole else None,
    )


def by_level(accounts: Sequence[Account]) -> dict[str, Statistics]:
    """Return the figures for each of `LEVELS` that has any games.

    A deal of the day counts under "daily", and under its own level too if it has one.
    """
    groups: dict[str, list[Account]] = {level: [] for level in LEVELS}
    for account in accounts:
        if account.day:
            groups["daily"].append(account)
        if not account.day or account.level not in ("", "daily"):
            groups.get(account.level, groups[""]).append(account)
    return {level: summarise(games) for level, games in groups.items() if games}


class Totals(NamedTuple):
    """One variant's statistics."""

    overall: Statistics
    by_level: dict[str, Statistics]
    since: FreshStart | None = None  # The fresh start that they count from, if there is one.
    last_games: Sequence[Account] = ()  # The latest `LAST_GAMES`, oldest first.


def read_totals(file: Database, variant: str) -> Totals:
    """Return a variant's statistics since its last fresh start."""
    start = file.fresh_start(variant)
    accounts = file.accounts(variant, since=start)
    return Totals(summarise(accounts), by_level(accounts), start, accounts[-LAST_GAMES:])


def read_statistics_before(file: Database, variant: str, game_id: str) -> Statistics:
    """Return the figures of the games between the last fresh start and that game, without it."""
    accounts = file.accounts(variant, up_to=game_id, since=file.fresh_start(variant))
    return summarise(accounts[:-1])


class PastGame(NamedTuple):
    """One item in the list of past games."""

    saved: SavedGame
    account: Account  # With its mistakes, if they have been counted.


def read_page(file: Database, variant: str, first: int, count: int) -> list[PastGame]:
    """Return `count` past games, newest first, starting at the index `first`."""
    page = []
    for saved in file.played(variant, first, count):
        review = file.review_of(saved.id)
        mistakes = review.mistakes if review else None
        page.append(PastGame(saved, saved.account._replace(mistakes=mistakes)))
    return page


class PastGames:
    """Asks the games file about the stored games. Each answer arrives later, in a `Pending`."""

    def __init__(self, games: GamesFile) -> None:
        self._games = games
        self._ask = games.ask

    @property
    def is_unreadable(self) -> bool:
        """Whether the last attempt to read the file failed, so that some answer is overdue."""
        return self._games.is_unreadable

    def unwritten_practice(self, variant: Variant) -> list[PracticeEntry | Answer]:
        """Return the rows of practice that are waiting to be written, oldest first.

        An `Answer` is one attempt at a puzzle. A `PracticeEntry` is a lesson taken or a puzzle's
        schedule, even one that a review has just made of a mistake and that has had no attempt.
        """
        return [
            entry
            for entry in self._games.unwritten_entries()
            if isinstance(entry, PracticeEntry | Answer) and entry.variant == variant.key
        ]

    def totals(self, variant: Variant) -> Pending[Totals]:
        return self._ask(lambda file: read_totals(file, variant.key))

    def start_afresh(self, variant: Variant) -> None:
        """Have the variant's statistics count only the games from now on. Nothing is deleted."""
        self._games.start_afresh(variant.key)

    def undo_fresh_start(self, start: FreshStart) -> None:
        """Remove a fresh start, so that the games before it count again."""
        self._games.save_entries(FreshStartUndone(start))

    def export(self) -> Pending[Path | StorageError]:
        """Write the past games to a CSV file. The answer is its path, or why it failed."""
        return self._ask(export_games)

    def daily_wins_to_review(self, days: range) -> Pending[list[SavedGame]]:
        """Ask for the won deals of the day whose mistakes no review has counted yet.

        `days` are ordinals of dates. Every variant is included.
        """
        return self._ask(lambda file: file.daily_wins_to_review(days))

    def before(self, game: Game) -> Pending[Statistics]:
        """Ask for the figures of the games that came before this one."""
        key = game.variant.key
        # If another running instance has continued the same game, writing this one stores it under
        # a new id. So the id is looked up only when the query runs, which is after the write.
        row_id = self._games.row_id
        return self._ask(lambda file: read_statistics_before(file, key, row_id(game.id)))

    def practice(self, variant: Variant) -> Pending[PracticeSoFar]:
        """Ask for the variant's lessons taken, puzzle schedules, answers and latest reviews."""
        return self._ask(lambda file: read_practice(file, variant.key))

    def count(self, variant: Variant) -> Pending[int]:
        """Ask how many games the list of past games has."""
        return self._ask(lambda file: file.count_played(variant.key))

    def page(self, variant: Variant, first: int, count: int) -> Pending[list[PastGame]]:
        """Ask for `count` past games, newest first, starting at the index `first`."""
        return self._ask(lambda file: read_page(file, variant.key, first, count))
