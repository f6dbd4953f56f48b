"""The older formats of the stored files, and the steps that bring each up to the present one.

A *format* is the version number of a file's layout. Only this module lists what each one changed.
Players have files in every format that has been released, so a released step must never change.
"""

import sqlite3
from typing import Any

from solitaire.engine.variants import VARIANTS
from solitaire.storage.rows import Answer, FreshStart, PracticeEntry, SavedGame, SavedReview

GAMES_FORMAT = 5  # The present format of games.sqlite.
SETTINGS_FORMAT = 3  # The present format of settings.json.

# The statements that make each format from the one before. A new file goes through them all.
GAMES_MIGRATIONS = {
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
        "DROP TABLE IF EXISTS reviews",  # The coach has changed, so they are worked out again.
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
        "ALTER TABLE reviews ADD COLUMN mistakes INTEGER",  # NULL until they are counted.
        "ALTER TABLE answers ADD COLUMN ends_round INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE answers ADD COLUMN answer_id TEXT NOT NULL DEFAULT ''",
        # With two copies running, format 4 could put a fresh start beyond every game, so that later
        # games were not counted. Only the dates can tell where such a fresh start belongs.
        """UPDATE fresh_starts SET place = (
        SELECT coalesce(max(games.place), 0) FROM games WHERE games.dated <= fresh_starts.dated)
        WHERE place > (SELECT coalesce(max(games.place), 0) FROM games)""",
        # Format 1 could name the other variant's game as the one that a game had replaced.
        """UPDATE games SET previous = '' WHERE variant != (
        SELECT replaced.variant FROM games AS replaced WHERE replaced.id = games.previous)""",
    ),
}

# For each table: the format since which its rows are kept, and its columns in the present format.
_TABLES = {
    "games": (1, {*SavedGame._fields, "sequence"}),
    "reviews": (3, set(SavedReview._fields)),
    "practice": (3, set(PracticeEntry._fields)),
    "answers": (4, set(Answer._fields)),
    "fresh_starts": (4, set(FreshStart._fields)),
}
# By table, the columns that were added to it later, each with the format that added it.
_LATER_COLUMNS = {
    "games": {"level": 2, "day": 2, "revision": 2, "place": 3, "fork_of": 3},
    "reviews": {"mistakes": 5},
    "answers": {"ends_round": 5, "answer_id": 5},
}


def has_tables_of_format(connection: sqlite3.Connection, version: int) -> bool:
    """Return whether a games file has all the columns of that format, and none of a later one."""
    if version < 1:
        return False
    for table, (first_format, columns) in _TABLES.items():
        if version < first_format:
            continue
        found = {row[1] for row in connection.execute(f"PRAGMA main.table_info({table})")}
        later = {name for name, added in _LATER_COLUMNS.get(table, {}).items() if added > version}
        if columns - found != later:
            return False
    return True


def migrate_games(connection: sqlite3.Connection, version: int) -> None:
    """Bring a games file from that format, or from 0 if it is empty, to the present one."""
    for later in range(version + 1, GAMES_FORMAT + 1):
        for statement in GAMES_MIGRATIONS[later]:
            connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {later}")


def migrate_settings(entries: dict[str, Any], version: int) -> dict[str, Any]:
    """Return the entries of a settings file of that format as the present format has them."""
    entries = dict(entries)
    if version < 2 and type(entries.get("tips_seen")) is int:  # One count served all variants.
        entries["tips_seen"] = dict.fromkeys(VARIANTS, entries["tips_seen"])
    if version < 3:
        entries.setdefault("auto_finish", "offer")  # That was the default then.
    return entries
