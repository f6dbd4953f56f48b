"""The player's folder as the running game uses it. Trouble becomes a notice, never an error."""

import os
import threading
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from solitaire.storage.database import FILE_NAME, Database
from solitaire.storage.errors import DamagedFileError, NewerFormatError, StorageError
from solitaire.storage.files import aside_name, write_atomically
from solitaire.storage.saved_game import OPEN, SavedGame
from solitaire.storage.settings import BadSettingError, Settings, dump_settings, parse_settings
from solitaire.storage.writer import Writer

_Answer = TypeVar("_Answer")


def new_game_id() -> str:
    return os.urandom(8).hex()


def _progress(game: SavedGame) -> int:
    """What two copies of the program can disagree about; a clock or an undo is not worth a fork."""
    return hash((game.steps, game.result))


class Store:
    def __init__(self, folder: Path) -> None:
        self.notices: deque[str] = deque()
        self._games_path = folder / FILE_NAME
        self._settings_path = folder / "settings.json"
        self._warned = False
        self._settings_are_ours = True
        self._unsaved_settings: Settings | None = None
        self._unsaved: dict[str, SavedGame] = {}
        self._last_seen: dict[str, int] = {}
        self._forks: dict[str, str] = {}
        self._queue_lock = threading.Lock()
        self._database_lock = threading.Lock()
        self._database = self._open()
        self.writer = Writer(self._write)

    @property
    def saving(self) -> bool:
        """Whether every game handed to `save` has reached the disk."""
        return self._database.on_disk and not self._unsaved

    def close(self) -> None:
        self.writer.close()
        self._database.close()

    def load_settings(self) -> Settings:
        path = self._settings_path
        try:
            return parse_settings(path.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._settings_are_ours = False
            self.notices.append(f"{path.name} cannot be read ({error.strerror}).")
        except NewerFormatError as error:
            self._settings_are_ours = False
            self._tell_of_newer(path, error, "settings")
        except DamagedFileError as error:
            rest = error.rest if isinstance(error, BadSettingError) else Settings()
            self._settings_are_ours = self._set_aside(path, error) is not None
            self.save_settings(rest)
            return rest
        return Settings()

    def save_settings(self, settings: Settings) -> None:
        if self._settings_are_ours:
            with self._queue_lock:
                self._unsaved_settings = settings
            self.writer.request()

    def save(self, *games: SavedGame) -> None:
        """Returns at once. The games reach the disk together, the last one as the current game."""
        with self._queue_lock:
            for game in games:
                self._unsaved.pop(game.id, None)
                self._unsaved[game.id] = game
        self.writer.request()

    def latest(self, variant: str | None = None) -> SavedGame | None:
        return self._adopt(self.read(lambda database: database.latest(variant), None))

    def load(self, game_id: str) -> SavedGame | None:
        return self._unsaved.get(game_id) or self._adopt(
            self.read(lambda database: database.get(self._forks.get(game_id, game_id)), None)
        )

    def read(self, query: Callable[[Database], _Answer], fallback: _Answer) -> _Answer:
        self.writer.flush()
        with self._database_lock:
            try:
                return self._with_repair(query)
            except StorageError as error:
                self._warn(error)
                return fallback

    def keep_copy(self, fault: str) -> None:
        """For a row that breaks the rules: the file stays in use, and a copy keeps the evidence."""
        self.writer.flush()
        message = f"A game in {FILE_NAME} is damaged ({fault})."
        with self._database_lock:
            try:
                aside = aside_name(self._games_path)
                write_atomically(aside, self._games_path.read_bytes())
                message += f" The file as it was is kept as {aside.name}."
            except OSError as error:
                self._warn(error)
        self.notices.append(message)

    def _adopt(self, game: SavedGame | None) -> SavedGame | None:
        if game:
            self._last_seen[game.id] = _progress(game)
        return game

    def _open(self) -> Database:
        try:
            return Database(self._games_path)
        except NewerFormatError as error:
            self._tell_of_newer(self._games_path, error, "games")
        except DamagedFileError as error:
            return self._rebuild(error)
        except StorageError as error:
            self._warn(error)
        return Database(None)

    def _with_repair(self, work: Callable[[Database], _Answer]) -> _Answer:
        try:
            return work(self._database)
        except DamagedFileError as error:
            self._database.close()
            self._database = self._rebuild(error)
            return work(self._database)

    def _rebuild(self, damage: DamagedFileError) -> Database:
        if aside := self._set_aside(self._games_path, damage):
            try:
                database = Database(self._games_path)
                if count := database.salvage(aside):
                    self.notices[-1] += f" Games recovered from it: {count:,}."
                return database
            except StorageError as error:
                self._warn(error)
        return Database(None)

    def _set_aside(self, path: Path, damage: DamagedFileError) -> Path | None:
        message = f"{path.name} is damaged ({damage})."
        try:
            aside = path.rename(aside_name(path))
        except OSError as error:
            self.notices.append(message)
            self._warn(error)
            return None
        self.notices.append(f"{message} It is kept as {aside.name} in {path.parent}.")
        return aside

    def _tell_of_newer(self, path: Path, error: NewerFormatError, what: str) -> None:
        self.notices.append(
            f"{path.name} comes from a newer version of the game ({error}). "
            f"It is left untouched, so {what} are not being saved."
        )

    def _warn(self, error: Exception) -> None:
        if not self._warned:
            self._warned = True
            cause = getattr(error, "strerror", None) or error
            self.notices.append(
                f"Nothing is being saved in {self._games_path.parent} ({cause}). You can play on."
            )

    def _write(self) -> None:
        """Runs on the writer's thread. Games that fail stay queued for the next attempt."""
        with self._queue_lock:
            games = list(self._unsaved.values())
            settings, self._unsaved_settings = self._unsaved_settings, None
        try:
            if games:
                with self._database_lock:
                    self._with_repair(lambda database: self._commit(database, games))
            if settings:
                write_atomically(self._settings_path, dump_settings(settings))
        except Exception as error:  # Whatever it is, this thread must live: cards wait for it.
            self._warn(error)

    def _commit(self, database: Database, games: list[SavedGame]) -> None:
        seen = {}
        with database.transaction():
            for game in games:
                row_id = self._forks.get(game.id, game.id)
                stored, last_seen = database.get(row_id), self._last_seen.get(row_id)
                if stored and _progress(stored) != last_seen:  # Another copy has played on.
                    if last_seen in (_progress(game), _progress(game._replace(result=OPEN))):
                        continue  # This copy has not, so the other's game is the game.
                    row_id = self._forks[game.id] = new_game_id()
                previous = self._forks.get(game.previous, game.previous)
                database.put(game._replace(id=row_id, previous=previous))
                seen[row_id] = _progress(game)
        self._last_seen.update(seen)
        with self._queue_lock:
            for game in games:
                if self._unsaved.get(game.id) is game:
                    del self._unsaved[game.id]
