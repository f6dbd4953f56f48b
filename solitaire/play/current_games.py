"""The current game of each variant as it comes from the disk, and what its deal's past means."""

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
from solitaire.storage.saved_game import WON, SavedGame

_OPENING_SECONDS = 1.0  # After this, the window opens without the saved games.
_COMMAND_LINE_SECONDS = 3.0


def _current_rows(database: Database) -> list[SavedGame]:
    """The game last played comes first."""
    rows = (database.latest(), *map(database.latest, VARIANTS))
    return list(dict.fromkeys(row for row in rows if row))


class _Lookup(NamedTuple):
    """The other games of a game's deal, as they stood when it came to the table."""

    game: Game
    opening: str | None  # The moves that a new game has begun with. None for an older game.
    in_memory: list[SavedGame]
    on_disk: Pending[list[SavedGame]]
    has_seen_an_answer: Pending[bool]  # It is answered before `on_disk`.


class CurrentGames:
    def __init__(self, games: GamesFile) -> None:
        self.last_played: Variant | None = None
        self._file = games
        self._current: dict[Variant, Game] = {}
        self._in_use = WeakValueDictionary[str, Game]()  # So that a game is never two objects.
        self._by_day: dict[tuple[Variant, int], Game] = {}  # The latest to come to the table.
        self._lookups: list[_Lookup] = []
        self._answers_seen: set[tuple[Variant, int]] = set()  # The file may not have them yet.
        self._opening: Pending[list[SavedGame]] | None = games.ask(_current_rows, first=True)
        games.thread.flush(_OPENING_SECONDS)
        self._current = {game.variant: game for game in self.take_late_games()}
        self._days = games.ask(Database.unfinished_days, first=True)
        self._put_on_table: list[tuple[Variant, int]] = []  # In this run, the latest last.
        self._stored_seeds: dict[str, str] = {}
        self._seeds_asked = games.ask(Database.seeds_dealt, first=True)

    @property
    def loading(self) -> bool:
        return self._opening is not None

    def take_late_games(self) -> list[Game]:
        """Each variant's saved game, once, as soon as the file has been read."""
        if self._opening is None or not self._opening.done:
            return []
        rows, self._opening = self._opening.answer or [], None
        self.last_played = VARIANTS[rows[0].variant] if rows else None
        return list(map(self.restore, rows))

    def current(self, variant: Variant) -> Game | None:
        return self._current.get(variant)

    def seeds_dealt(self, variant: Variant) -> list[int]:
        """Of every game that has been on the table, the latest last."""
        if not (self._put_on_table or self.loading):  # The window is not open yet.
            self._file.thread.flush(_OPENING_SECONDS)
        if self._seeds_asked.done:
            self._stored_seeds = self._seeds_asked.answer or {}
            self._seeds_asked = self._file.ask(Database.seeds_dealt)  # Another copy may deal too.
        stored = list(map(int, re.findall("[0-9]{1,20}", self._stored_seeds.get(variant.key, ""))))
        return stored + [seed for of, seed in self._put_on_table if of == variant]

    def unfinished(self, variant: Variant, day: int) -> Game | None:
        """The latest game of that day's deal, unless it was won."""
        stored = (g for g in self._days.answer or () if (g.variant, g.day) == (variant.key, day))
        game = self._by_day.get((variant, day)) or next(map(self.restore, stored), None)
        return game if game and game.result != WON else None

    def restore(self, saved: SavedGame) -> Game:
        """A stored game, in its newest version and ready to be changed."""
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
        """The game takes over the help of its deal's other games, and a new one their day too."""
        self._current[game.variant] = self._in_use[game.id] = game
        self._put_on_table.append(game.deal)
        if game.result != WON:
            key, seed = game.variant.key, game.seed
            mine = [g for g in self._file.in_memory() if (g.variant, g.seed) == (key, str(seed))]
            seen = self._file.ask(lambda file: file.has_seen_an_answer(key, seed), first=True)
            on_disk = self._file.ask(lambda file: file.games_of(key, seed), first=True)
            self._lookups.append(_Lookup(game, opening, mine, on_disk, seen))
            add_help(game, _help_in(mine))
            add_help(game, [Help.PUZZLE] * ((game.variant, seed) in self._answers_seen))
        self._by_day[game.variant, game.day] = game

    def take_lookups(self) -> list[Game]:
        """Gives the games that may have changed, as the file's answers come in."""
        games = []
        while self._lookups and self._lookups[0].on_disk.done:
            game, opening, in_memory, on_disk, seen = self._lookups.pop(0)
            others = [*in_memory, *(on_disk.answer or ())]
            lines = (line for g in others if g.id != game.id for line in (g.steps, g.line))
            own = any(f"{line.replace(';', ' ')} ".startswith(f"{opening} ") for line in lines)
            add_help(game, _help_in(others), beforehand=True)
            add_help(game, [Help.PUZZLE] * bool(seen.answer), beforehand=True)
            day = max((other.day for other in others), default=0)
            if opening is not None:
                game.day = game.day or day
            self._by_day[game.variant, game.day] = game
            games.append(game)
            if opening and not own:
                add_help(game, [Help.RECORD], beforehand=True)
                games += self.note_help(game, Help.RECORD)
        return games

    def note_help(self, game: Game, kind: Help) -> list[Game]:
        """Gives the games that got a new mark. Others of the deal get it when they are taken up."""
        marked = [game] * add_help(game, [kind])
        current = self._current.get(game.variant)
        if current and current.seed == game.seed and add_help(current, game.help):
            marked.append(current)
        return marked

    def note_answer_seen(self, variant: Variant, seed: int) -> list[Game]:
        """To a puzzle from that deal. Gives the games that got a new mark."""
        self._answers_seen.add((variant, seed))
        current = self._current.get(variant)
        is_of_deal = current and current.seed == seed and current.result != WON
        return self.note_help(current, Help.PUZZLE) if current and is_of_deal else []


def _help_in(games: list[SavedGame]) -> set[str]:
    return {kind for game in games for kind in game.help.split()}


def last_played(folder: Path) -> Record:
    """Reads without repairing or creating anything. Raises StorageError."""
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
