"""The current game of each variant, as it comes from the disk, and the help had on each deal."""

from pathlib import Path

from solitaire.engine.problems import Cause, problem
from solitaire.engine.record import Record
from solitaire.engine.variants import VARIANTS, Variant
from solitaire.play.game import Game
from solitaire.storage.database import FILE_NAME, Database, reading
from solitaire.storage.errors import DamagedFileError, StorageError
from solitaire.storage.file_thread import Pending
from solitaire.storage.games_file import GamesFile
from solitaire.storage.saved_game import LOST, WON, SavedGame

_OPENING_SECONDS = 1.0  # After this, the window opens without the saved games.
_COMMAND_LINE_SECONDS = 3.0


def _current_rows(database: Database) -> list[SavedGame]:
    """The game last played comes first."""
    rows = (database.latest(), *map(database.latest, VARIANTS))
    return list(dict.fromkeys(row for row in rows if row))


class CurrentGames:
    def __init__(self, games: GamesFile) -> None:
        self.last_played: Variant | None = None
        self._file = games
        self._current: dict[Variant, Game] = {}
        self._help: dict[tuple[Variant, int], set[str]] = {}
        self._stored_help: dict[tuple[Variant, int], Pending[set[str]]] = {}
        self._opening: Pending[list[SavedGame]] | None = games.ask(_current_rows, first=True)
        games.thread.flush(_OPENING_SECONDS)
        self._current = {game.variant: game for game in self.take_late_games()}

    @property
    def loading(self) -> bool:
        return self._opening is not None

    def take_late_games(self) -> list[Game]:
        """Each variant's saved game, once, as soon as the file has been read."""
        if self._opening is None or not self._opening.done:
            return []
        rows, self._opening = self._opening.answer or [], None
        self.last_played = VARIANTS.get(rows[0].variant) if rows else None
        # A lost game is the latest only if its successor's row has been destroyed. It stays lost.
        return [self.restore(row) for row in rows if row.result != LOST]

    def current(self, variant: Variant) -> Game | None:
        return self._current.get(variant)

    def put(self, game: Game) -> None:
        self._current[game.variant] = game
        key, seed = game.variant.key, game.seed
        self._stored_help[game.deal] = self._file.ask(
            lambda file: {
                k for g in file.games_of(key, seed) if g.result != WON for k in g.help.split()
            }
        )
        if game.result != WON:
            game.help |= self._help.get(game.deal, set())

    def restore(self, saved: SavedGame) -> Game:
        """A stored game, in its newest version and ready to be changed."""
        saved = self._file.latest_version(saved.id) or saved
        if live := next((game for game in self._current.values() if game.id == saved.id), None):
            return live
        game, sound = Game.from_saved(saved)
        if not sound:
            saved = game.saved()._replace(place=saved.place, fork_of=saved.fork_of)
            self._file.mend(saved)
        self._file.track(saved)
        return game

    def note_help(self, game: Game, kind: str) -> list[Game]:
        """Gives the games that got a new mark. What is asked after a win is not help."""
        if game.result == WON:
            return []
        self._help.setdefault(game.deal, set()).add(kind)
        alike = [game, *(other for other in self._current.values() if other.deal == game.deal)]
        marked = [g for g in dict.fromkeys(alike) if g.result != WON and kind not in g.help]
        for each in marked:
            each.help.add(kind)
        return marked

    def take_stored_help(self) -> list[tuple[str, Game]]:
        """The help that earlier games of a current deal had, as the file's answers come in."""
        found = []
        for deal, pending in list(self._stored_help.items()):
            if pending.done:
                del self._stored_help[deal]
                games = (game for game in self._current.values() if game.deal == deal)
                found += [(kind, game) for game in games for kind in pending.answer or ()]
        return found


def last_played(folder: Path) -> Record:
    """Reads without repairing or creating anything. Raises StorageError."""
    path = folder / FILE_NAME
    try:
        with reading(path, _COMMAND_LINE_SECONDS) as database:
            saved = database.latest()
    except StorageError as error:
        raise type(error)(f"cannot read {path}: {error}") from None
    if saved is None:
        raise StorageError("no game has been played yet: give a record, such as 'mcclellan 1'")
    game, sound = Game.from_saved(saved)
    if not sound:
        raise DamagedFileError(f"{path} is damaged: {problem(Cause.BAD_SAVED_GAME)}")
    return game.record()
