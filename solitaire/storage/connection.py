"""The games file's tables in each format, and how it is opened, created and migrated."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath

from solitaire.engine.problems import problem
from solitaire.storage.causes import FileCause
from solitaire.storage.errors import DamagedFileError, NewerFormatError, StorageError, from_system
from solitaire.storage.files import scratch_beside
from solitaire.storage.saved_game import Answer, FreshStart, Practised, SavedGame, SavedReview

FORMAT = 5

# The statements that make each format from the one before. A new file goes through them all.
MIGRATIONS = {
    1: (
        """CREATE TABLE games (
        id TEXT PRIMARY KEY, variant TEXT NOT NULL, seed TEXT NOT NULL, steps TEXT NOT NULL,
        cursor INTEGER NOT NULL, clock REAL NOT NULL, help TEXT NOT NULL, previous TEXT NOT NULL,
        result TEXT NOT NULL, line TEXT NOT NULL, moves INTEGER NOT NULL, seconds REAL NOT NULL,
        helped INTEGER NOT NULL, dated REAL NOT NULL, sequence INTEGER NOT NULL)""",
        "CREATE INDEX by_sequence ON games (sequence)",
        "CREATE INDEX latest ON games (variant, sequence)",
    ),
    2: (
        "ALTER TABLE games ADD COLUMN level TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE games ADD COLUMN day INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN revision INTEGER NOT NULL DEFAULT 0",
        "CREATE INDEX by_day ON games (variant, day) WHERE day > 0",
        """CREATE TABLE reviews (
        id TEXT PRIMARY KEY, given_away REAL NOT NULL, mistakes TEXT NOT NULL)""",
    ),
    3: (
        "ALTER TABLE games ADD COLUMN place INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN fork_of TEXT NOT NULL DEFAULT ''",
        "DROP INDEX IF EXISTS played",
        "DROP INDEX IF EXISTS helped_deals",
        "CREATE TEMP TABLE ranked (place INTEGER PRIMARY KEY, id UNIQUE)",
        "INSERT INTO ranked (id) SELECT id FROM games ORDER BY dated, sequence",
        "UPDATE games SET place = coalesce((SELECT place FROM ranked WHERE id = games.id), 0)",
        """CREATE INDEX played ON games (variant, place, result, helped, seconds, moves, level,
        day, id) WHERE result != 'fresh'""",
        "CREATE INDEX by_place ON games (place)",
        "CREATE INDEX by_deal ON games (variant, seed)",
        "CREATE INDEX forks ON games (fork_of) WHERE fork_of != ''",
        "DROP TABLE IF EXISTS reviews",  # They are an earlier judge's, and are worked out again.
        """CREATE TABLE reviews (
        id TEXT PRIMARY KEY, given_away REAL NOT NULL, decisions INTEGER NOT NULL,
        habits TEXT NOT NULL)""",
        """CREATE TABLE practice (
        item TEXT PRIMARY KEY, variant TEXT NOT NULL, attempts INTEGER NOT NULL,
        tempting TEXT NOT NULL, answer TEXT NOT NULL, passes INTEGER NOT NULL,
        day INTEGER NOT NULL)""",
    ),
    4: (
        """CREATE TABLE answers (
        item TEXT NOT NULL, attempt INTEGER NOT NULL, variant TEXT NOT NULL, day INTEGER NOT NULL,
        outcome TEXT NOT NULL, rating INTEGER NOT NULL, habit TEXT NOT NULL,
        UNIQUE (item, attempt))""",
        "CREATE INDEX answers_by_day ON answers (variant, day, outcome)",
        """CREATE TABLE fresh_starts (
        variant TEXT NOT NULL, dated REAL NOT NULL, place INTEGER NOT NULL,
        UNIQUE (variant, dated))""",
        "DROP INDEX IF EXISTS latest",
        "CREATE INDEX latest ON games (variant, sequence, seed)",
        # One habit has become a simpler one, which takes over its lesson and its figures.
        """UPDATE OR IGNORE practice SET item = 'cornelius lesson wait_for_twin'
        WHERE item = 'cornelius lesson last_place'""",
        "UPDATE reviews SET habits = replace(habits, 'last_place:', 'wait_for_twin:')",
    ),
    5: (
        "ALTER TABLE reviews ADD COLUMN mistakes INTEGER",  # It is NULL until they are counted.
        "ALTER TABLE answers ADD COLUMN ends_round INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE answers ADD COLUMN answer_id TEXT NOT NULL DEFAULT ''",
        # With two copies running, format 4 could put a fresh start beyond every game, so that later
        # games were not counted. Only the dates can tell where such a fresh start belongs.
        """UPDATE fresh_starts SET place = (
        SELECT coalesce(max(games.place), 0) FROM games WHERE games.dated <= fresh_starts.dated)
        WHERE place > (SELECT coalesce(max(games.place), 0) FROM games)""",
    ),
}
# The columns that a file of each format does not have yet.
_LACKING = {1: {"level", "day", "revision", "place", "fork_of"}, 2: {"place", "fork_of"}}

_CAUSES = {
    sqlite3.SQLITE_BUSY: FileCause.LOCKED,
    sqlite3.SQLITE_LOCKED: FileCause.LOCKED,
    sqlite3.SQLITE_FULL: FileCause.DISK_FULL,
    sqlite3.SQLITE_READONLY: FileCause.NOT_ALLOWED,
    sqlite3.SQLITE_PERM: FileCause.NOT_ALLOWED,
    sqlite3.SQLITE_CANTOPEN: FileCause.NOT_ALLOWED,
}


def damage() -> DamagedFileError:
    return DamagedFileError(problem(FileCause.CORRUPT))


def _primary_code(error: sqlite3.Error) -> int:
    """Return SQLite's primary result code, which is the low byte of the extended one."""
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF


def is_lock(error: sqlite3.Error) -> bool:
    """Return whether the error only means that another connection is using the file."""
    return _CAUSES.get(_primary_code(error)) is FileCause.LOCKED


@contextmanager
def documented_errors() -> Iterator[None]:
    """A mistake in a query is our fault and not the file's, so it passes through as it is."""
    try:
        yield
    except sqlite3.Error as error:
        code = _primary_code(error)
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise damage() from None
        if code == sqlite3.SQLITE_ERROR:
            raise
        raise StorageError(problem(_CAUSES[code]) if code in _CAUSES else str(error)) from None
    except UnicodeDecodeError:
        raise damage() from None
    except OSError as error:
        raise from_system(error) from None


def connect(path: Path | None, seconds: float = 0.2, mode: str = "rw") -> sqlite3.Connection:
    """Waits that long for a lock. Without a path, the tables live in memory."""
    # As a URI with a mode, so that a file that has just been removed is not made again, empty.
    target = f"{sqlite_uri(path.absolute())}?mode={mode}" if path else ":memory:"
    connection = sqlite3.connect(target, timeout=seconds, isolation_level=None, uri=True)
    connection.text_factory = lambda data: data.decode("utf-8", "replace")
    connection.execute("PRAGMA temp_store = MEMORY")
    return connection


def sqlite_uri(path: PurePath) -> str:
    """Return the URI by which SQLite opens the file at this absolute path."""
    uri = path.as_uri()
    if uri.startswith("file:///"):
        return uri
    # SQLite refuses a host name, so the server of a Windows share has to be part of the path.
    return uri.replace("file://", "file:////", 1)


def make_durable(connection: sqlite3.Connection) -> None:
    """With less, a power cut can bring back the journal and undo a commit."""
    connection.execute("PRAGMA synchronous = EXTRA")
    connection.execute("PRAGMA fullfsync = ON")  # On macOS, a plain sync stops at the disk's cache.


def migrate(connection: sqlite3.Connection, version: int) -> None:
    """From that format, or from 0 for an empty file, to the present one."""
    for later in range(version + 1, FORMAT + 1):
        for statement in (*MIGRATIONS[later], f"PRAGMA user_version = {later}"):
            connection.execute(statement)


def create(path: Path) -> None:
    """The file appears whole or not at all, so an empty one always means damage."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = scratch_beside(path)
    try:
        with closing(connect(scratch, mode="rwc")) as connection:
            connection.execute("BEGIN")
            migrate(connection, 0)
            connection.execute("COMMIT")
        try:
            os.link(scratch, path)  # Unlike a rename, this cannot replace another copy's file.
        except OSError:
            if not path.exists():  # The file system has no links.
                scratch.rename(path)
    finally:
        scratch.unlink(missing_ok=True)


def checked_format(connection: sqlite3.Connection, path: Path) -> int:
    """Call it in a transaction. It takes the same time however many games there are."""
    try:
        [(version,)] = connection.execute("PRAGMA main.user_version")
        if version > FORMAT:
            raise NewerFormatError
        [(page_size,)] = connection.execute("PRAGMA main.page_size")
        games, reviews, practice, answers, starts = (
            {row[1] for row in connection.execute(f"PRAGMA main.table_info({table})")}
            for table in ("games", "reviews", "practice", "answers", "fresh_starts")
        )
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_ERROR:  # These queries have no mistake.
            raise damage() from None
        raise
    missing = {*SavedGame._fields, "sequence"} - games
    to_come = {"mistakes", "ends_round", "answer_id"} if version < 5 else set()
    review_columns = {*SavedReview._fields} - to_come
    has_lists = reviews >= review_columns and practice >= {*Practised._fields}
    whole = (
        version > 0
        and missing == _LACKING.get(version, set())
        and (version < 3 or has_lists)
        and (
            version < 4
            or (answers >= {*Answer._fields} - to_come and starts >= {*FreshStart._fields})
        )
    )
    # SQLite notices missing pages, but reads a partial last page as if it ended in zeros.
    if not whole or path.stat().st_size % page_size:
        raise damage()
    return int(version)


def keep_old_copy(path: Path, version: int) -> None:
    """Keep a copy for the older release. Call it in the write transaction that migrates."""
    scratch = scratch_beside(path)
    try:
        # By SQLite, since closing a plain handle on the file would drop this process's locks.
        with closing(connect(path)) as old, closing(connect(scratch, mode="rwc")) as copy:
            old.backup(copy)
        scratch.replace(f"{path}.format-{version}")
    finally:
        scratch.unlink(missing_ok=True)
