"""The tables of the games file in each format, and the way from one format to the next."""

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
