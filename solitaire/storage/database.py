"""The SQL queries on the games file, and the two ways to open it: `reading` and `writing`.

A `variant` argument is a variant's key, and a *day* is the ordinal of a date. A game's *place*
orders the games by their last moves, not counting any after a win. Its *sequence* number orders
them by the player's last action of any kind, so the highest is the game that the next start opens.
A *copy* is one running instance of the program; when two continue the same game, each gets a row,
called a *fork*. A *fresh start* is the point from which a variant's statistics count anew. A
*record* is a deal and its moves, as text, and *help* is what the player was told about a deal.
"""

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
from solitaire.storage.rows import (
    MAX_STORED_NUMBER,
    OPEN,
    PUZZLES_PER_ROUND,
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
# Selects the ids of the forks that do not count. A game that two copies continued has a row for
# each, and counts once: as its first win; or else not at all while a fork is still open; or else as
# its first loss. Open forks are never selected, so that they stay in the list of past games.
_UNCOUNTED_FORKS = """SELECT id FROM (
    SELECT id, result, row_number() OVER (
        PARTITION BY coalesce(nullif(fork_of, ''), id)
        ORDER BY result != 'won', result != 'open', result != 'lost', place) AS rank
    FROM games WHERE id IN (
        SELECT id FROM games WHERE fork_of != '' UNION SELECT fork_of FROM games WHERE fork_of != ''
    )) WHERE rank > 1 AND result != 'open' AND id NOT NULL"""
# The games that the player has made a move in. Its one parameter is the variant's key.
_PLAYED = f"FROM games WHERE variant = ? AND result != 'fresh' AND id NOT IN ({_UNCOUNTED_FORKS})"

# Each `_CELLS` constant selects the fields of one kind of row, in order. SQLite lets any column
# hold anything, so cells are cast and clamped where that matters. An odd value in one of these does
# too little harm to treat the whole file as damaged. `_ACCOUNT_CELLS` lacks the last field, for
# which a query adds `_MISTAKES` or NULL.
REVIEW_CELLS = """CAST(id AS TEXT), min(max(CAST(given_away AS REAL), 0), 99),
    max(CAST(decisions AS INTEGER), 0), CAST(habits AS TEXT), max(CAST(mistakes AS INTEGER), 0)"""
_ACCOUNT_CELLS = """result, helped != 0, min(max(CAST(seconds AS REAL), 0), 1e11),
    max(CAST(moves AS INTEGER), 0), level, CAST(day AS INTEGER),
    helped != 0 AND instr(help, 'head_start') > 0"""
# The count of mistakes in the review of a row of `games`, or NULL if there is none.
_MISTAKES = "(SELECT CAST(mistakes AS INTEGER) FROM reviews WHERE reviews.id = games.id)"
PRACTICE_CELLS = """coalesce(CAST(item AS TEXT), ''), CAST(variant AS TEXT),
    min(max(CAST(attempts AS INTEGER), 0), 1000000000), CAST(tempting AS TEXT),
    CAST(answer AS TEXT), max(CAST(passes AS INTEGER), 0), CAST(day AS INTEGER)"""
ANSWER_CELLS = """CAST(item AS TEXT), min(max(CAST(attempt AS INTEGER), 1), 1000000000),
    CAST(variant AS TEXT), CAST(day AS INTEGER), outcome,
    min(max(CAST(rating AS INTEGER), 0), 9999), CAST(habit AS TEXT), ends_round = 1,
    CAST(answer_id AS TEXT)"""
HAS_KNOWN_OUTCOME = "outcome IN ('solved', 'helped', 'failed', 'skipped')"
FRESH_START_CELLS = f"""CAST(variant AS TEXT),
    min(max(CAST(dated AS REAL), 0), {MAX_STORED_NUMBER}), CAST(place AS INTEGER)"""

# Each game inherits the help of its deal's earlier games, so the newest ones are enough to read.
_MAX_GAMES_OF_A_DEAL = 100


def answer_from_row(row: tuple[Any, ...]) -> Answer:
    """Return the answer in a row that was selected with `ANSWER_CELLS`."""
    answer = Answer(*row)
    return answer._replace(outcome=PuzzleOutcome(answer.outcome))


class Database:
    """The games file, during one transaction.

    The file is opened anew for each transaction, since another program may have replaced it.
    """

    def __init__(self, opened: sqlite3.Connection) -> None:
        self._connection = opened

    def put(self, game: SavedGame, resumes: bool = True) -> None:
        """Store a game, in place of any row with its id.

        If it `resumes`, it becomes the game that the next start opens. Otherwise it keeps its
        sequence number, or gets 0 if it is new.
        """
        present_sequence = "coalesce((SELECT sequence FROM games WHERE id = ?1), 0)"
        values = ", ".join(f"?{number}" for number in range(1, len(game) + 1))
        sequence = self.highest("sequence") + 1 if resumes else present_sequence
        query = f"INSERT OR REPLACE INTO games ({_COLUMNS}, sequence) VALUES ({values}, {sequence})"
        self.query(query, *game.within_limits())
        if game.result == OPEN:  # A review of how the game once ended no longer holds.
            self.query("DELETE FROM reviews WHERE id = ?", game.id)

    def highest(self, column: str) -> int:
        """Return the highest "place" or "sequence" of any game, or 0 if there are no games.

        Raises DamagedFileError unless it is a whole number with room to count on.
        """
        [(value,)] = self.query(f"SELECT coalesce(max({column}), 0) FROM games")
        if type(value) is not int or value > MAX_STORED_NUMBER // 2:
            raise connection.corrupt_file_error()
        return value

    def put_review(self, review: SavedReview) -> None:
        self.query("INSERT OR REPLACE INTO reviews VALUES (?, ?, ?, ?, ?)", *review)

    def put_practice_entry(self, entry: PracticeEntry) -> None:
        """Store an entry, unless the stored one has as many attempts or more.

        An attempt that another copy has stored already is therefore not counted again.
        """
        query = (
            "INSERT OR REPLACE INTO practice SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7 WHERE NOT EXISTS "
            "(SELECT 1 FROM practice WHERE item = ?1 AND CAST(attempts AS INTEGER) >= ?3)"
        )
        self.query(query, *entry)

    def practised(self, variant: str) -> list[PracticeEntry]:
        """Return the lessons taken and every puzzle's schedule, due or not, in order of day."""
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
        """Return the attempts at puzzles, oldest first: all of them, or only one day's."""
        of_day = "" if day is None else f"AND day = {day:d}"
        source = f"FROM answers WHERE {HAS_KNOWN_OUTCOME} AND variant = ? {of_day} ORDER BY rowid"
        rows = self.query(f"SELECT {ANSWER_CELLS} {source}", variant)
        return list(map(answer_from_row, rows))

    def days_practised(self, variant: str) -> set[int]:
        """Return the days with "Today's five" complete: five answers or more, skips aside."""
        query = (
            "SELECT CAST(day AS INTEGER) FROM answers WHERE variant = ? "
            "AND outcome != 'skipped' GROUP BY day HAVING count(*) >= ?"
        )
        return {day for (day,) in self.query(query, variant, PUZZLES_PER_ROUND)}

    def has_seen_an_answer(self, variant: str, seed: int) -> bool:
        """Return whether the player has attempted a puzzle that is a position of this deal."""
        # A record is "VARIANT SEED", perhaps with moves after a space. "~" sorts after any move.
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
        """Return the fresh start in force, which is the latest, or None if there is none."""
        source = "FROM fresh_starts WHERE variant = ? ORDER BY rowid DESC"
        rows = self.query(f"SELECT {FRESH_START_CELLS} {source}", variant)
        return FreshStart(*rows[0]) if rows else None

    def open_seeds(self, variant: str) -> set[str]:
        """Return the seeds, as text, of the games that are begun and not ended."""
        query = "SELECT seed FROM games WHERE variant = ? AND result = 'open'"
        return {seed for (seed,) in self.query(query, variant)}

    def seeds_dealt(self) -> dict[str, str]:
        """Return, by variant, its games' seeds with spaces between, the latest last.

        SQLite joins them, since a Python loop over many rows would hold up the window's thread.
        """
        in_order = "SELECT seed FROM games WHERE variant = ? ORDER BY sequence"
        query = f"SELECT coalesce(group_concat(seed, ' '), '') FROM ({in_order})"
        return {key: self.query(query, key)[0][0] for key in VARIANTS}

    def get(self, game_id: str) -> SavedGame | None:
        return next(iter(self._select_games("FROM games WHERE id = ?", game_id)), None)

    def latest(self, variant: str | None = None) -> SavedGame | None:
        """Return the game that the player last acted on, of one variant or of any."""
        last_one = "ORDER BY sequence DESC LIMIT 1"
        if variant:
            rows = self._select_games(f"FROM games WHERE variant = ? {last_one}", variant)
        else:
            rows = self._select_games(f"FROM games {last_one}")
        return rows[0] if rows else None

    def count_played(self, variant: str) -> int:
        """Return how many games have had a move from the player, open ones included.

        Of a game's forks, those that have ended count once at most.
        """
        return int(self.query(f"SELECT count(*) {_PLAYED}", variant)[0][0])

    def played(self, variant: str, skip: int, count: int) -> list[SavedGame]:
        """Return a page of the games that have had a move, newest first: `count` after `skip`."""
        return self._select_games(
            f"{_PLAYED} ORDER BY place DESC LIMIT ? OFFSET ?", variant, count, skip
        )

    def accounts(
        self, variant: str, up_to: str = "", since: FreshStart | None = None
    ) -> list[Account]:
        """Return the result and figures of each ended game, oldest first, without its mistakes.

        With `since`, the list begins after that fresh start. With `up_to`, it ends with the game
        that has that id, and is empty if that game does not count.
        """
        # Without `up_to`, the test below reads `place <= place`, which every game passes.
        last = f"(SELECT place {_PLAYED} AND id = ?)" if up_to else "place"
        query = (
            f"SELECT {_ACCOUNT_CELLS}, NULL "
            f"{_PLAYED} AND result != 'open' AND place > ? AND place <= {last} ORDER BY place"
        )
        after = since.place if since else -1
        values = (variant, after, variant, up_to) if up_to else (variant, after)
        return list(map(Account._make, self._connection.execute(query, values)))

    def daily_wins(self, variant: str) -> list[Account]:
        """Return the account of each win of a deal of the day, with its count of mistakes."""
        source = "FROM games WHERE variant = ? AND day > 0 AND result = 'won'"
        rows = self.query(f"SELECT {_ACCOUNT_CELLS}, {_MISTAKES} {source}", variant)
        return list(map(Account._make, rows))

    def daily_wins_to_review(self, days: range) -> list[SavedGame]:
        """Return the wins of these days' deals whose mistakes no review has counted yet."""
        source = f"FROM games WHERE day BETWEEN ? AND ? AND result = 'won' AND {_MISTAKES} IS NULL"
        return self._select_games(source, days[0], days[-1])

    def games_of(self, variant: str, seed: int) -> list[SavedGame]:
        """Return the most recently stored games of one deal."""
        source = "FROM games WHERE variant = ? AND seed = ? ORDER BY rowid DESC LIMIT ?"
        return self._select_games(source, variant, str(seed), _MAX_GAMES_OF_A_DEAL)

    def unfinished_days(self) -> list[SavedGame]:
        """Return the latest game of each deal of the day, unless that game was won."""
        latest = "SELECT id, max(sequence) FROM games WHERE day > 0 GROUP BY variant, day"
        return self._select_games(f"FROM games JOIN ({latest}) USING (id) WHERE result != 'won'")

    def review_of(self, game_id: str) -> SavedReview | None:
        query = f"SELECT {REVIEW_CELLS} FROM reviews WHERE id = ?"
        return next(map(SavedReview._make, self.query(query, game_id)), None)

    def _select_games(self, source: str, *values: object) -> list[SavedGame]:
        """Return the games that `source`, a query from its FROM on, selects.

        Raises DamagedFileError if one of the rows is impossible.
        """
        return list(map(checked_game, self.query(f"SELECT {_COLUMNS} {source}", *values)))

    def query(self, query: str, *values: object) -> list[Any]:
        """Run any statement with these parameters, and return all its rows."""
        return self._connection.execute(query, values).fetchall()


@contextmanager
def reading(
    path: Path, seconds: float = connection.LOCK_WAIT_SECONDS, copied: bool = False
) -> Iterator[Database]:
    """Open the file for one read, waiting at most `seconds` for a lock. Raises StorageError.

    Nothing on the disk changes, and a missing file reads as one with no games. If `copied` is true,
    the block gets a copy in memory, which it may change. A file of an older format is always
    copied, and the copy is migrated.
    """
    with connection.as_storage_errors(), ExitStack() as stack:
        version = 0
        file = None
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
    """Open the file for one write, which is committed if the block ends without an error.

    A missing file is created, and one of an older format is migrated. Raises StorageError.
    """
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
