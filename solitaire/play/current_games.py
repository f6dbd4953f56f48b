"""Each variant's current game, read from the disk, and what it inherits from its deal's past.

A variant's *current* game is the one that is on the table whenever that variant is. A *deal* is a
variant and a seed, and may be played in several games. *Help*, such as a hint, is knowledge of a
deal, so a game that is not yet won inherits it from the others. A *day* is the ordinal of a date. A
*run* lasts from the program's start to its end. The games file is read on a thread of its own, so a
*question* to it is answered later, in a `Pending`.
"""

import re
from pathlib import Path
from typing import NamedTuple
from weakref import WeakValueDictionary

from solitaire.engine.problems import problem
from solitaire.engine.record import Record
from solitaire.engine.variants import VARIANTS, Variant
from solitaire.play.game import Game
from solitaire.play.help import Help, add_help
from solitaire.storage.causes import FileCause
from solitaire.storage.database import FILE_NAME, Database, reading
from solitaire.storage.errors import DamagedFileError, StorageError
from solitaire.storage.file_thread import Pending
from solitaire.storage.games_file import GamesFile
from solitaire.storage.rows import WON, SavedGame

_OPENING_SECONDS = 1.0  # After this, the window opens without the saved games.
_COMMAND_LINE_SECONDS = 3.0  # How long a command waits for another program's lock on the file.


def _current_rows(database: Database) -> list[SavedGame]:
    """Return each variant's current game. The one that was played last comes first."""
    rows = (database.latest(), *map(database.latest, VARIANTS))
    return list(dict.fromkeys(row for row in rows if row))


class _Lookup(NamedTuple):
    """The questions about a deal's past that were asked when `game` came to the table."""

    game: Game
    opening: str | None  # As for `CurrentGames.put`.
    in_memory: list[SavedGame]  # The deal's games that this run has read or saved.
    on_disk: Pending[list[SavedGame]]
    # Whether the player has attempted a puzzle from the deal. It is done whenever `on_disk` is.
    has_seen_an_answer: Pending[bool]


class CurrentGames:
    """Holds each variant's current game, and turns stored rows into `Game` objects.

    It saves no changes. A method that changes games returns them, for the caller to save.
    """

    def __init__(self, games: GamesFile) -> None:
        """Read the saved games, waiting briefly. If they are late, `loading` stays true."""
        # The variant that was played last before this run. None if there is none, or while loading.
        self.last_played: Variant | None = None
        self._file = games
        self._current: dict[Variant, Game] = {}
        self._in_use = WeakValueDictionary[str, Game]()  # By id, so that no game is two objects.
        # By variant and day, the game of that deal of the day which came to the table last.
        self._by_day: dict[tuple[Variant, int], Game] = {}
        self._lookups: list[_Lookup] = []
        # The deals whose puzzles have been attempted in this run. The file may not have them yet.
        self._answers_seen: set[tuple[Variant, int]] = set()
        self._saved_rows: Pending[list[SavedGame]] | None = games.ask(_current_rows, first=True)
        games.thread.flush(_OPENING_SECONDS)
        self._current = {game.variant: game for game in self.take_late_games()}
        self._unfinished_days = games.ask(Database.unfinished_days, first=True)
        self._put_on_table: list[tuple[Variant, int]] = []  # This run's deals, the latest last.
        # The latest answer to `_seeds_asked`: by variant's key, seeds with spaces between.
        self._stored_seeds: dict[str, str] = {}
        self._seeds_asked = games.ask(Database.seeds_dealt, first=True)

    @property
    def loading(self) -> bool:
        """Whether the saved games have yet to be read, as when the file was locked at the start."""
        return self._saved_rows is not None

    def take_late_games(self) -> list[Game]:
        """Return each variant's saved game, once, when the file has been read; otherwise none."""
        if self._saved_rows is None or not self._saved_rows.done:
            return []
        rows = self._saved_rows.answer or []
        self._saved_rows = None
        self.last_played = VARIANTS[rows[0].variant] if rows else None
        return list(map(self.restore, rows))

    def current(self, variant: Variant) -> Game | None:
        """Return the variant's current game, or None if it has none yet."""
        return self._current.get(variant)

    def seeds_dealt(self, variant: Variant) -> list[int]:
        """Return the seeds of the variant's games, the latest last. A seed may occur again.

        Those of earlier runs are missing until the file has been read.
        """
        if not (self._put_on_table or self.loading):  # The window is not open, so it can wait.
            self._file.thread.flush(_OPENING_SECONDS)
        if self._seeds_asked.done:
            self._stored_seeds = self._seeds_asked.answer or {}
            # Asked again, since another running instance of the program may be dealing too.
            self._seeds_asked = self._file.ask(Database.seeds_dealt)
        stored = list(map(int, re.findall("[0-9]{1,20}", self._stored_seeds.get(variant.key, ""))))
        return stored + [seed for dealt_in, seed in self._put_on_table if dealt_in == variant]

    def unfinished(self, variant: Variant, day: int) -> Game | None:
        """Return the latest game of that day's deal, or None if there is none or it was won."""
        game = self._by_day.get((variant, day))
        if game is None:
            for saved in self._unfinished_days.answer or ():
                if (saved.variant, saved.day) == (variant.key, day):
                    game = self.restore(saved)
                    break
        return game if game and game.result != WON else None

    def restore(self, saved: SavedGame) -> Game:
        """Return the `Game` for a stored row, in its newest version and ready to be changed.

        A row that breaks the rules is cut back to its legal part, and reported to the player.
        """
        saved = self._file.latest_version(saved.id) or saved
        if game := self._in_use.get(saved.id):
            return game
        game, sound = Game.from_saved(saved)
        if not sound:
            saved = game.saved()._replace(place=saved.place, fork_of=saved.fork_of)
            self._file.mend(saved)
        self._file.track(saved)
        self._in_use[game.id] = game
        return game

    def put(self, game: Game, opening: str | None = None) -> None:
        """Make this the current game of its variant, and start looking up its deal's past.

        Unless it is won, the game inherits the help of the deal's other games. A new game also
        inherits their day, if theirs was a deal of the day. `take_lookups` completes both.

        `opening` is None for a stored game. For a new one it is the moves that were made for the
        player before it came to the table, as text, or "" if there were none.
        """
        self._current[game.variant] = self._in_use[game.id] = game
        self._put_on_table.append(game.deal)
        if game.result != WON:
            key, seed = game.variant.key, game.seed
            mine = [g for g in self._file.in_memory() if (g.variant, g.seed) == (key, str(seed))]
            seen = self._file.ask(lambda file: file.has_seen_an_answer(key, seed), first=True)
            on_disk = self._file.ask(lambda file: file.games_of(key, seed), first=True)
            self._lookups.append(_Lookup(game, opening, mine, on_disk, seen))
            add_help(game, _help_in(mine))
            if game.deal in self._answers_seen:
                add_help(game, [Help.PUZZLE])
        self._by_day[game.variant, game.day] = game

    def take_lookups(self) -> list[Game]:
        """Apply the lookups that the file has answered, and return the games that may differ.

        A game's opening moves count as help with the deal, unless another of its games began so.
        """
        games = []
        while self._lookups and self._lookups[0].on_disk.done:
            game, opening, in_memory, on_disk, seen = self._lookups.pop(0)
            others = [*in_memory, *(on_disk.answer or ())]
            add_help(game, _help_in(others), beforehand=True)
            if seen.answer:
                add_help(game, [Help.PUZZLE], beforehand=True)
            day = max((other.day for other in others), default=0)
            if opening is not None:
                game.day = game.day or day
            self._by_day[game.variant, game.day] = game
            games.append(game)
            if opening and not _was_played(opening, [g for g in others if g.id != game.id]):
                add_help(game, [Help.RECORD], beforehand=True)
                games += self.note_help(game, Help.RECORD)
        return games

    def note_help(self, game: Game, kind: Help) -> list[Game]:
        """Add help to a game, and to the current game if that is of the same deal.

        Return the games that changed. The deal's other games get the help if they come to the table
        before they are won.
        """
        marked = []
        if add_help(game, [kind]):
            marked.append(game)
        current = self._current.get(game.variant)
        if current and current.seed == game.seed and add_help(current, game.help):
            marked.append(current)
        return marked

    def note_answer_seen(self, variant: Variant, seed: int) -> list[Game]:
        """Note that the player has attempted a puzzle from this deal, which is help with it.

        Return the games that changed.
        """
        self._answers_seen.add((variant, seed))
        current = self._current.get(variant)
        if current and current.seed == seed and current.result != WON:
            return self.note_help(current, Help.PUZZLE)
        return []


def _was_played(opening: str, games: list[SavedGame]) -> bool:
    """Return whether any game's moves, undone ones included, or its winning moves, begin so."""
    lines = (line.replace(";", " ") for game in games for line in (game.steps, game.line))
    return any(f"{line} ".startswith(f"{opening} ") for line in lines)


def _help_in(games: list[SavedGame]) -> set[str]:
    """Return every kind of help that any of these games has had."""
    return {kind for game in games for kind in game.help.split()}


def last_played(folder: Path) -> Record:
    """Return the record of the game last played in that folder, for the command line.

    Nothing is repaired or created. Raises StorageError.
    """
    path = folder / FILE_NAME
    try:
        with reading(path, _COMMAND_LINE_SECONDS) as database:
            saved = database.latest()
    except StorageError as error:
        raise type(error)(f"cannot read {path}: {error}") from None
    if saved is None:
        raise StorageError("no game has been played yet: give a record, such as 'mcclellan 8'")
    game, sound = Game.from_saved(saved)
    if not sound:
        raise DamagedFileError(f"{path} is damaged: {problem(FileCause.BAD_SAVED_GAME)}")
    return game.record()
