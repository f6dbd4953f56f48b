"""Exports the past games as a CSV file for a spreadsheet.

A game is *past* once the player has made a move in it, even if it has not ended.
"""

import csv
import datetime
import io
import itertools
from pathlib import Path

from solitaire.engine.variants import VARIANTS
from solitaire.storage.database import Database
from solitaire.storage.errors import StorageError, storage_error_from
from solitaire.storage.files import write_atomically
from solitaire.storage.paths import export_folder
from solitaire.storage.rows import WON, SavedGame
from solitaire.words.figures import result_text
from solitaire.words.language import _
from solitaire.words.region import list_separator
from solitaire.words.table import day_title, level_title

_MIN_UNIX_TIME = 86_400  # Windows knows no local time for the first hours of 1970.


def _record(game: SavedGame) -> str:
    """Return a game's deal and moves as text, without the moves that have been undone.

    A won game gives the moves of its first win, its `line`, whatever was undone or played later.
    """
    steps = game.line.split(";") if game.result == WON else game.steps.split(";")[: game.cursor]
    return " ".join([game.variant, game.seed, *steps]).rstrip()


def _row(game: SavedGame) -> tuple[str | int, ...]:
    """Return a game's cells. No text can be taken for a formula, a number or a date."""
    last_move = datetime.datetime.fromtimestamp(
        max(game.dated, _MIN_UNIX_TIME), datetime.UTC
    ).astimezone()
    return (
        VARIANTS[game.variant].title,
        f"#{game.seed}",  # As a number, it would lose all but 15 digits.
        level_title(game.level),
        day_title(game.day),
        result_text(game.account),
        game.moves,
        int(game.seconds),
        f"{last_move:%Y-%m-%d %H:%M UTC%z}",  # With its zone it stays text, and still sorts.
        _record(game),
    )


def as_csv(games: list[SavedGame]) -> bytes:
    """Return the bytes of a CSV file with these games, in the player's language."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=list_separator())
    of_deal = _("Game"), _("Seed"), _("Level"), _("Deal of the day")
    writer.writerow((*of_deal, _("Result"), _("Moves"), _("Seconds"), _("Date"), _("Record")))
    writer.writerows(map(_row, games))
    return text.getvalue().encode("utf-8-sig")  # Excel needs the byte-order mark to assume UTF-8.


def export_games(file: Database) -> Path | StorageError:
    """Write every variant's past games, oldest first, to a file with an unused name.

    Return its path, or the error if it cannot be written. The error is not raised, since this runs
    on the games file's thread, which would report that file as failing and try again without end.
    """
    games = [game for key in VARIANTS for game in file.played(key, 0, file.count_played(key))]
    games.sort(key=lambda game: game.place)  # That is, by when each had its last move.
    folder = export_folder()
    name = f"solitaire-{datetime.date.today()}"
    endings = itertools.chain([""], (f"-{number}" for number in itertools.count(2)))
    paths = (folder / f"{name}{ending}.csv" for ending in endings)
    try:
        path = next(path for path in paths if not path.exists())
        write_atomically(path, as_csv(games))
    except OSError as error:
        return storage_error_from(error)
    return path
