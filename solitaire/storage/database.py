"""The queries on the games file, and the two ways to open it."""

import itertools
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

from solitaire.engine.variants import VARIANTS
from solitaire.storage import connection
from solitaire.storage.files import is_present
from solitaire.storage.migrations import GAMES_FORMAT, migrate_games
from solitaire.storage.saved_game import (
    MAX_STORED_NUMBER,
    OPEN,
    ROUND,
    Account,
    Answer,
    FreshStart,
    PracticeEntry,
    PuzzleOutcome,
    SavedGame,
    SavedReview,
    checked_game,
)

FILE_NAME = "games.sqlite"

_COLUMNS = ", ".join(SavedGame._fields)
# A game that two copies continued has a row for each line, and counts once: by its first win, or
# else not while a line is open, or else by its first loss.
_OUTRANKED = """SELECT id FROM (
    SELECT id, result, row_number() OVER (
        PARTITION BY coalesce(nullif(fork_of, ''), id)
        ORDER BY result != 'won', result != 'open', result != 'lost', place) AS rank
    FROM games WHERE id IN (
        SELECT id FROM games WHERE fork_of != '' UNION SELECT fork_of FROM games WHERE fork_of != ''
    )) WHERE rank > 1 AND result != 'open' AND id NOT NULL"""
_PLAYED = f"FROM games WHERE variant = ? AND result != 'fresh' AND id NOT IN ({_OUTRANKED})"
# SQLite lets any column hold anything. These lists cost little to lose, so a cell is made to fit.
REVIEW_CELLS = """CAST(id AS TEXT), min(max(CAST(given_away AS REAL), 0), 99),
    max(CAST(decisions AS INTEGER), 0), CAST(habits AS TEXT), max(CAST(mistakes AS INTEGER), 0)"""
_ACCOUNT_CELLS = """result, helped != 0, min(max(CAST(seconds AS REAL), 0), 1e11),
    max(CAST(moves AS INTEGER), 0), level, CAST(day AS INTEGER),
    helped != 0 AND instr(help, 'head_start') > 0"""
_MISTAKES = "(SELECT CAST(mistakes AS INTEGER) FROM reviews WHERE reviews.id = games.id)"
PRACTICE_CELLS = """coalesce(CAST(item AS TEXT), ''), CAST(variant AS TEXT),
    min(max(CAST(attempts AS INTEGER), 0), 1000000000), CAST(tempting AS TEXT),
    CAST(answer AS TEXT), max(CAST(passes AS INTEGER), 0), CAST(day AS INTEGER)"""
ANSWER_CELLS = """CAST(item AS TEXT), min(max(CAST(attempt AS INTEGER), 1), 1000000000),
    CAST(variant AS TEXT), CAST(day AS INTEGER), outcome,
    min(max(CAST(rating AS INTEGER), 0), 9999), CAST(habit AS TEXT), ends_round = 1,
    CAST(answer_id AS TEXT)"""
HAS_KNOWN_OUTCOME = "outcome IN ('solved', 'helped', 'failed', 'skipped')"
FRESH_START_CELLS = f"""CAST(variant AS TEXT), min(max(CAST(dated AS REAL), 0), {MAX_STORED_NUMBER}),
    CAST(place AS INTEGER)"""
_GAMES_OF_A_DEAL = 100  # Each game inherits the help of those before, so the newest tell it all.


def answer_from_row(row: tuple[Any, ...]) -> Answer:
    answer = Answer(*row)
    return answer._replace(outcome=PuzzleOutcome(answer.outcome))


class Database:
    """One transaction. The file is opened anew for each, since it may have been replaced."""

    def __init__(self, opened: sqlite3.Connection) -> None:
        self._connection = opened

    def put(self, game: SavedGame, resumes: bool = True) -> None:
        """A game that `resumes` becomes the one that the next start opens."""
        own = "coalesce((SELECT sequence FROM games WHERE id = ?1), 0)"
        values = ", ".join(f"?{number}" for number in range(1, len(game) + 1))
        sequence = self.highest("sequence") + 1 if resumes else own
        query = f"INSERT OR REPLACE INTO games ({_COLUMNS}, sequence) VALUES ({values}, {sequence})"
        self.query(query, *game.within_limits())
        if game.result == OPEN:  # It goes on, so a review of how it had ended no longer holds.
            self.query("DELETE FROM reviews WHERE id = ?", game.id)

    def highest(self, column: str) -> int:
        [(value,)] = self.query(f"SELECT coalesce(max({column}), 0) FROM games")
        if type(value) is not int or value > MAX_STORED_NUMBER // 2:
            raise connection.corrupt_file_error()
        return value

    def put_review(self, review: SavedReview) -> None:
        self.query("INSERT OR REPLACE INTO reviews VALUES (?, ?, ?, ?, ?)", *review)

    def put_practice_entry(self, entry: PracticeEntry) -> None:
        """An attempt that another copy has stored already is not counted again."""
        query = (
            "INSERT OR REPLACE INTO practice SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7 WHERE NOT EXISTS "
            "(SELECT 1 FROM practice WHERE item = ?1 AND CAST(attempts AS INTEGER) >= ?3)"
        )
        self.query(query, *entry)

    def practised(self, variant: str) -> list[PracticeEntry]:
        query = f"SELECT {PRACTICE_CELLS} FROM practice WHERE variant = ? ORDER BY day, rowid"
        return list(map(PracticeEntry._make, self.query(query, variant)))

    def put_answer(self, answer: Answer) -> None:
        """Store an answer, unless that very answer is stored already.

        If its attempt number is taken, it was given without knowing the puzzle's history: the file
        could not be read, or another copy answered first. It then gets the next free number.
        """
        earlier = self.query(
            "SELECT CAST(attempt AS INTEGER), answer_id FROM answers WHERE item = ?", answer.item
        )
        if answer.answer_id and any(answer_id == answer.answer_id for _, answer_id in earlier):
            return
        taken = {attempt for attempt, _ in earlier}
        if answer.answer_id and answer.attempt in taken:
            free = next(number for number in itertools.count(answer.attempt) if number not in taken)
            answer = answer._replace(attempt=free)
            self._reschedule(answer)
        self.query("INSERT OR IGNORE INTO answers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", *answer)

    def _reschedule(self, answer: Answer) -> None:
        """Count an answer in the schedule of a puzzle that comes back, at most once for a day.

        The copy that gave the answer could not do this itself, as it did not know the schedule.
        """
        if answer.outcome is PuzzleOutcome.SKIPPED:
            return
        self.query(
            "UPDATE practice SET attempts = attempts + 1, day = ?2, "
            "passes = CASE WHEN ?3 THEN passes + 1 ELSE 0 END "
            "WHERE item = ?1 AND tempting != '' AND day < ?2",
            answer.item,
            answer.day,
            answer.outcome is PuzzleOutcome.SOLVED,
        )

    def answers(self, variant: str, day: int | None = None) -> list[Answer]:
        """All of them, or one day's. The oldest comes first."""
        of_day = "" if day is None else f"AND day = {day:d}"
        source = f"FROM answers WHERE {HAS_KNOWN_OUTCOME} AND variant = ? {of_day} ORDER BY rowid"
        rows = self.query(f"SELECT {ANSWER_CELLS} {source}", variant)
        return list(map(answer_from_row, rows))

    def days_practised(self, variant: str) -> set[int]:
        """The days on which Today's five were completed."""
        query = (
            "SELECT CAST(day AS INTEGER) FROM answers WHERE variant = ? "
            "AND outcome != 'skipped' GROUP BY day HAVING count(*) >= ?"
        )
        return {day for (day,) in self.query(query, variant, ROUND)}

    def has_seen_an_answer(self, variant: str, seed: int) -> bool:
        """To a puzzle from that deal. Its record is the deal's, with or without moves after it."""
        of_deal = "item BETWEEN ?1 AND ?1 || ' ~'"
        query = (
            f"SELECT 1 FROM practice WHERE {of_deal} AND attempts > 0 UNION ALL "
            f"SELECT 1 FROM answers WHERE {of_deal} AND outcome != 'skipped' LIMIT 1"
        )
        return bool(self.query(query, f"{variant} {seed}"))

    def put_fresh_start(self, start: FreshStart) -> None:
        self.query("INSERT OR IGNORE INTO fresh_starts VALUES (?, ?, ?)", *start)

    def remove_fresh_start(self, start: FreshStart) -> None:
        query = "DELETE FROM fresh_starts WHERE variant = ? AND dated = ?"
        self.query(query, start.variant, start.dated)

    def fresh_start(self, variant: str) -> FreshStart | None:
        """The latest, which is the one in force."""
        source = "FROM fresh_starts WHERE variant = ? ORDER BY rowid DESC"
        rows = self.query(f"SELECT {FRESH_START_CELLS} {source}", variant)
        return FreshStart(*rows[0]) if rows else None

    def open_seeds(self, variant: str) -> set[str]:
        query = "SELECT seed FROM games WHERE variant = ? AND result = 'open'"
        return {seed for (seed,) in self.query(query, variant)}

    def seeds_dealt(self) -> dict[str, str]:
        """By variant, its games' seeds with spaces between. The one played last comes last.

        SQLite joins them, since a loop over many rows would hold up the window's thread.
        """
        in_order = "SELECT seed FROM games WHERE variant = ? ORDER BY sequence"
        query = f"SELECT coalesce(group_concat(seed, ' '), '') FROM ({in_order})"
        return {key: self.query(query, key)[0][0] for key in VARIANTS}

    def get(self, game_id: str) -> SavedGame | None:
        return next(iter(self._rows("FROM games WHERE id = ?", game_id)), None)

    def latest(self, variant: str | None = None) -> SavedGame | None:
        where, values = ("WHERE variant = ?", [variant]) if variant else ("", [])
        rows = self._rows(f"FROM games {where} ORDER BY sequence DESC LIMIT 1", *values)
        return rows[0] if rows else None

    def count_played(self, variant: str) -> int:
        return int(self.query(f"SELECT count(*) {_PLAYED}", variant)[0][0])

    def played(self, variant: str, skip: int, count: int) -> list[SavedGame]:
        """A page of past games, the newest first."""
        return self._rows(f"{_PLAYED} ORDER BY place DESC LIMIT ? OFFSET ?", variant, count, skip)

    def accounts(
        self, variant: str, up_to: str = "", since: FreshStart | None = None
    ) -> list[Account]:
        """Of the ended games, or only of those `since` a fresh start. The oldest comes first.

        They end with the game whose id is `up_to`. There are none if that game does not count.
        """
        last = f"(SELECT place {_PLAYED} AND id = ?)" if up_to else "place"
        query = (
            f"SELECT {_ACCOUNT_CELLS}, NULL "
            f"{_PLAYED} AND result != 'open' AND place > ? AND place <= {last} ORDER BY place"
        )
        after = since.place if since else -1
        values = (variant, after, variant, up_to) if up_to else (variant, after)
        return list(map(Account._make, self._connection.execute(query, values)))

    def daily_wins(self, variant: str) -> list[Account]:
        """With their mistakes."""
        source = "FROM games WHERE variant = ? AND day > 0 AND result = 'won'"
        rows = self.query(f"SELECT {_ACCOUNT_CELLS}, {_MISTAKES} {source}", variant)
        return list(map(Account._make, rows))

    def uncounted_daily_wins(self, days: range) -> list[SavedGame]:
        """Those of these days whose mistakes have not been counted."""
        source = f"FROM games WHERE day BETWEEN ? AND ? AND result = 'won' AND {_MISTAKES} IS NULL"
        return self._rows(source, days[0], days[-1])

    def games_of(self, variant: str, seed: int) -> list[SavedGame]:
        source = "FROM games WHERE variant = ? AND seed = ? ORDER BY rowid DESC LIMIT ?"
        return self._rows(source, variant, str(seed), _GAMES_OF_A_DEAL)

    def unfinished_days(self) -> list[SavedGame]:
        """The latest game of each deal of the day, unless it was won."""
        latest = "SELECT id, max(sequence) FROM games WHERE day > 0 GROUP BY variant, day"
        return self._rows(f"FROM games JOIN ({latest}) USING (id) WHERE result != 'won'")

    def review_of(self, game_id: str) -> SavedReview | None:
        query = f"SELECT {REVIEW_CELLS} FROM reviews WHERE id = ?"
        return next(map(SavedReview._make, self.query(query, game_id)), None)

    def _rows(self, source: str, *values: object) -> list[SavedGame]:
        return list(map(checked_game, self.query(f"SELECT {_COLUMNS} {source}", *values)))

    def query(self, query: str, *values: object) -> list[Any]:
        return self._connection.execute(query, values).fetchall()


@contextmanager
def reading(path: Path, seconds: float = 0.2, copied: bool = False) -> Iterator[Database]:
    """Changes nothing on the disk; with no file there are no games. Raises StorageError.

    A file that is `copied`, or is in an older format, is read into memory, where it can change.
    """
    with connection.as_storage_errors(), ExitStack() as stack:
        version, file = 0, None
        if is_present(path):
            file = stack.enter_context(closing(connection.connect(path, seconds)))
            file.execute("BEGIN")
            version = connection.checked_format(file, path)
        if file and version == GAMES_FORMAT and not copied:
            yield Database(file)
            return
        memory = stack.enter_context(closing(connection.connect(None)))
        if file:
            file.backup(memory)
            file.close()
        migrate_games(memory, version)
        yield Database(memory)


@contextmanager
def writing(path: Path) -> Iterator[Database]:
    """Commits if the block ends well. Raises StorageError."""
    with connection.as_storage_errors():
        if not is_present(path):
            connection.create(path)
        with closing(connection.connect(path)) as file:
            connection.make_durable(file)
            file.execute("BEGIN IMMEDIATE")
            if (version := connection.checked_format(file, path)) < GAMES_FORMAT:
                connection.keep_old_copy(path, version)
                migrate_games(file, version)
            yield Database(file)
            file.execute("COMMIT")
