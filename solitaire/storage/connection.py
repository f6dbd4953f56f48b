"""The games file's tables in each format, and how it is opened, created and migrated."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from solitaire.engine.problems import Cause, problem
from solitaire.storage.errors import DamagedFileError, NewerFormatError, StorageError, from_system
from solitaire.storage.files import scratch_beside
from solitaire.storage.saved_game import SavedGame, SavedReview

FORMAT = 2

# What format 2 added to each game, with the value that a game of format 1 gets.
_NEW_COLUMNS = {"level": ("TEXT", "''"), "day": ("INTEGER", "0"), "revision": ("INTEGER", "0")}
_REVIEWS = "reviews (id TEXT PRIMARY KEY, given_away REAL NOT NULL, mistakes TEXT NOT NULL)"

# A new file is made as format 1 and migrated, so that there is one definition of each format.
FORMAT_1 = (
    """CREATE TABLE games (
    id TEXT PRIMARY KEY, variant TEXT NOT NULL, seed TEXT NOT NULL, steps TEXT NOT NULL,
    cursor INTEGER NOT NULL, clock REAL NOT NULL, help TEXT NOT NULL, previous TEXT NOT NULL,
    result TEXT NOT NULL, line TEXT NOT NULL, moves INTEGER NOT NULL, seconds REAL NOT NULL,
    helped INTEGER NOT NULL, dated REAL NOT NULL, sequence INTEGER NOT NULL)""",
    "CREATE INDEX by_sequence ON games (sequence)",
    "CREATE INDEX latest ON games (variant, sequence)",
)
MIGRATION_TO_2 = (
    *(
        f"ALTER TABLE games ADD COLUMN {name} {kind} NOT NULL DEFAULT {default}"
        for name, (kind, default) in _NEW_COLUMNS.items()
    ),
    "DROP INDEX IF EXISTS played",
    """CREATE INDEX played ON games (variant, dated, result, helped, seconds, moves, level)
    WHERE result != 'fresh'""",
    "CREATE INDEX by_day ON games (variant, day) WHERE day > 0",
    "CREATE INDEX helped_deals ON games (variant, seed) WHERE help != ''",
    f"CREATE TABLE {_REVIEWS}",
    "PRAGMA user_version = 2",
)
# These let a file of format 1 be read without being changed, as in a read-only folder.
_DEFAULTS = ", ".join(f"{default} AS {name}" for name, (_, default) in _NEW_COLUMNS.items())
FORMAT_1_SEEN_AS_2 = (
    f"CREATE TEMP VIEW games AS SELECT *, {_DEFAULTS} FROM main.games",
    f"CREATE TEMP TABLE {_REVIEWS}",
)
NEW_COLUMN_NAMES = frozenset(_NEW_COLUMNS)


_CAUSES = {
    sqlite3.SQLITE_BUSY: Cause.LOCKED,
    sqlite3.SQLITE_LOCKED: Cause.LOCKED,
    sqlite3.SQLITE_FULL: Cause.DISK_FULL,
    sqlite3.SQLITE_READONLY: Cause.NOT_ALLOWED,
    sqlite3.SQLITE_PERM: Cause.NOT_ALLOWED,
    sqlite3.SQLITE_CANTOPEN: Cause.NOT_ALLOWED,
}


def damage() -> DamagedFileError:
    return DamagedFileError(problem(Cause.CORRUPT))


@contextmanager
def documented_errors() -> Iterator[None]:
    """A mistake in a query is our fault and not the file's, so it passes through as it is."""
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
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
    target = f"file:{_escaped(path)}?mode={mode}" if path else ":memory:"
    connection = sqlite3.connect(target, timeout=seconds, isolation_level=None, uri=True)
    connection.text_factory = lambda data: data.decode("utf-8", "replace")
    return connection


def _escaped(path: Path) -> str:
    raw = os.fsencode("//" + ("/" if os.name == "nt" else "") + path.absolute().as_posix())
    return "".join(chr(b) if 32 < b < 127 and b not in b"%?#" else f"%{b:02X}" for b in raw)


def make_durable(connection: sqlite3.Connection) -> None:
    """With less, a power cut can bring back the journal and undo a commit."""
    connection.execute("PRAGMA synchronous = EXTRA")
    connection.execute("PRAGMA fullfsync = ON")  # On macOS, a plain sync stops at the disk's cache.


def create_tables(connection: sqlite3.Connection) -> None:
    for statement in ("BEGIN", *FORMAT_1, *MIGRATION_TO_2, "COMMIT"):
        connection.execute(statement)


def create(path: Path) -> None:
    """The file appears whole or not at all, so an empty one always means damage."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = scratch_beside(path)
    try:
        with closing(connect(scratch, mode="rwc")) as connection:
            create_tables(connection)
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
        games, reviews = (
            {row[1] for row in connection.execute(f"PRAGMA main.table_info({table})")}
            for table in ("games", "reviews")
        )
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_ERROR:  # These queries have no mistake.
            raise damage() from None
        raise
    missing = {*SavedGame._fields, "sequence"} - games
    if version == 1:
        whole = missing == NEW_COLUMN_NAMES
    else:
        whole = version > 0 and not missing and reviews >= set(SavedReview._fields)
    # SQLite notices missing pages, but reads a partial last page as if it ended in zeros.
    if not whole or path.stat().st_size % page_size:
        raise damage()
    return int(version)


def format_1_copy(path: Path) -> Path:
    return path.with_name(f"{path.name}.format-1")


def migrate(connection: sqlite3.Connection, path: Path) -> None:
    """Call it in a write transaction. A copy of the old file stays until that is committed."""
    scratch = scratch_beside(path)
    try:
        # By SQLite, since closing a plain handle on the file would drop this process's locks.
        with closing(connect(path)) as old, closing(connect(scratch, mode="rwc")) as copy:
            old.backup(copy)
        scratch.replace(format_1_copy(path))
    finally:
        scratch.unlink(missing_ok=True)
    for statement in MIGRATION_TO_2:
        connection.execute(statement)


def forget_old_copy(path: Path) -> None:
    with suppress(OSError):
        format_1_copy(path).unlink(missing_ok=True)
