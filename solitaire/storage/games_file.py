"""The games file as the running game uses it: every call returns at once."""

import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from solitaire.engine.problems import problem
from solitaire.storage.causes import FileCause
from solitaire.storage.database import FILE_NAME, Database, reading, writing
from solitaire.storage.errors import DamagedFileError, ErrorLog, StorageError, current_error
from solitaire.storage.file_thread import FileThread, Pending
from solitaire.storage.files import Damage, stamp_of, unused_damaged_path, write_atomically
from solitaire.storage.merging import TrackedGame
from solitaire.storage.salvage import salvage
from solitaire.storage.saved_game import (
    WON,
    Answer,
    FreshStart,
    FreshStartUndone,
    PracticeEntry,
    SavedGame,
    SavedReview,
)

_T = TypeVar("_T")
# A change to one of the tables beside the games.
TableChange = SavedReview | PracticeEntry | Answer | FreshStart | FreshStartUndone
# A file that another program is still copying looks damaged. A damaged one stays as it is.
_SETTLING_SECONDS = 0.15


def _is_the_players_work(entry: TableChange) -> bool:
    """A review, and the mistakes that it finds, can be worked out again."""
    if isinstance(entry, PracticeEntry):
        return entry.attempts > 0
    return not isinstance(entry, SavedReview)


class _Change(NamedTuple):
    """A game as it stood when a write began."""

    tracked: TrackedGame
    game: SavedGame
    acted: bool
    last_move: int


class GamesFile:
    def __init__(
        self, folder: Path, reports: deque[Damage], wake: Callable[[], None], log: ErrorLog
    ) -> None:
        self.path = folder / FILE_NAME
        self._reports, self._wake, self._log = reports, wake, log
        self._lock = threading.Lock()  # For what follows. It is never held over a disk access.
        self._games: dict[str, TrackedGame] = {}  # In the order in which the player last acted.
        self._entries: list[TableChange] = []
        # The practice that this run has written. It is written again if the file is replaced.
        self._written_practice: list[PracticeEntry | Answer] = []
        # Whether the last attempt left a question unanswered. A full disk, for one, does not.
        self.is_unreadable = False
        self._first_questions: list[Pending[Any]] = []
        self._questions: list[Pending[Any]] = []
        self._mended: list[SavedGame] = []
        self._moves = 0
        self._unsalvaged: Damage | None = None
        self._stamp = stamp_of(self.path)
        self.thread = FileThread(self._work, wake, log)

    @property
    def unsaved(self) -> bool:
        """Whether quitting now would lose anything."""
        with self._lock:
            has_moves = any(tracked.changed for tracked in self._games.values())
            return has_moves or any(map(_is_the_players_work, self._entries))

    def track(self, game: SavedGame) -> None:
        """Call it with a stored game before changing it."""
        with self._lock:
            if game.id not in self._games:
                self._games = {game.id: TrackedGame(game, stored=True)} | self._games

    def save(self, *games: SavedGame, acted: bool = True, moved: str = "") -> None:
        """They reach the disk together. Only after the player has `acted` does the last resume.

        The game whose id is `moved` has had a move, and takes the last place.
        """
        with self._lock:
            for game in games:
                tracked = self._games.get(game.id) or TrackedGame(game, stored=False)
                if acted:
                    self._games.pop(game.id, None)
                elif game == tracked.wanted._replace(revision=0, place=0, fork_of=""):
                    continue
                self._games[game.id] = tracked
                tracked.wanted, tracked.changed, tracked.acted = game, True, tracked.acted or acted
                if game.id == moved:
                    tracked.last_move = self._moves = self._moves + 1
        self.thread.request()

    def save_entries(self, *entries: TableChange) -> None:
        """They reach the disk together."""
        with self._lock:
            self._entries += entries
        self.thread.request()

    def unwritten_entries(self) -> list[TableChange]:
        """Return the entries that have been saved but have not reached the disk, oldest first."""
        with self._lock:
            return list(self._entries)

    def start_afresh(self, variant: str) -> None:
        """Until it is written, the entry's place counts this run's moves, as `last_move` does."""
        self.save_entries(FreshStart(variant, time.time(), self._moves))

    def ask(self, query: Callable[[Database], _T], first: bool = False) -> Pending[_T]:
        """The answer reflects all that was saved before, unless it is to come `first`."""
        pending = Pending(query)
        with self._lock:
            (self._first_questions if first else self._questions).append(pending)
        self.thread.request()
        return pending

    def load(self, game_id: str) -> Pending[SavedGame | None]:
        if known := self.latest_version(game_id):
            pending: Pending[SavedGame | None] = Pending(lambda _: known)
            pending.answer, pending.done = known, True
            return pending
        return self.ask(lambda database: database.get(game_id))

    def latest_version(self, row_id: str) -> SavedGame | None:
        """This copy's own, which may not have reached the disk."""
        with self._lock:
            tracked = self._games.get(row_id)
            tracked = tracked or next((t for t in self._games.values() if t.row_id == row_id), None)
            return tracked.wanted if tracked else None

    def row_id(self, game_id: str) -> str:
        """It differs from the game's id once two copies have continued the game."""
        tracked = self._games.get(game_id)
        return tracked.row_id if tracked else game_id

    def in_memory(self) -> list[SavedGame]:
        """This copy's own games, in the order in which the player last acted on them."""
        with self._lock:
            return [tracked.wanted for tracked in self._games.values()]

    def mend(self, sound_part: SavedGame) -> None:
        """For a row that breaks the rules: the file stays in use, and a copy keeps the evidence."""
        with self._lock:
            self._mended.append(sound_part)
        self.thread.request()

    # The rest runs on the file's thread.

    def _work(self) -> None:
        """Make one attempt at all that is waiting, and note whether the file could be read."""
        with self._lock:
            questions = self._first_questions + self._questions
        try:
            self._catch_up_or_set_aside()
        finally:
            was_unreadable = self.is_unreadable
            self.is_unreadable = not all(question.done for question in questions)
            if self.is_unreadable != was_unreadable:
                self._wake()

    def _catch_up_or_set_aside(self) -> None:
        before = stamp_of(self.path)
        try:
            self._catch_up()
        except DamagedFileError as damage:
            time.sleep(_SETTLING_SECONDS)
            if stamp_of(self.path) != before:
                raise
            self._set_aside(damage)
            self._catch_up()

    def _catch_up(self) -> None:
        self._finish_salvage()
        while self._mended:
            aside = unused_damaged_path(self.path)
            try:
                write_atomically(aside, self.path.read_bytes() if self.path.exists() else b"")
                with writing(self.path) as database:
                    database.put(self._mended[0], resumes=False)
            except StorageError:
                aside.unlink()  # The next attempt makes it again.
                raise
            self._report(Damage(FILE_NAME, problem(FileCause.BAD_SAVED_GAME), aside))
            del self._mended[0]
        self._answer(self._first_questions)
        with self._lock:
            questions = len(self._questions)
        try:
            self._write()
        except StorageError as error:
            if not isinstance(error, DamagedFileError):  # It may still be readable.
                self._answer(self._questions, questions, with_unsaved=True)
            raise
        self._answer(self._questions, questions)

    def _answer(
        self, questions: list[Pending[Any]], count: int | None = None, with_unsaved: bool = False
    ) -> None:
        for pending in questions[:count]:
            try:
                with reading(self.path, copied=with_unsaved) as database:
                    if with_unsaved:
                        self._put(database, *self._due())
                    pending.answer = pending.query(database)
            except StorageError:
                raise
            except Exception:  # A mistake in the query, which asking again would not mend.
                self._log.write(current_error())
            pending.done = True
            del questions[0]
            self._wake()

    def _due(self) -> tuple[list[_Change], list[TableChange]]:
        disturbed = stamp_of(self.path) != self._stamp
        with self._lock:
            due = (each for each in self._games.values() if each.changed or disturbed)
            games = [_Change(each, each.wanted, each.acted, each.last_move) for each in due]
            return games, list(self._entries)

    def _put(
        self, database: Database, due: list[_Change], entries: list[TableChange]
    ) -> dict[str, SavedGame]:
        """Gives the row that stands for each game."""
        rows: dict[str, SavedGame] = {}

        def row_id(game_id: str) -> str:
            return rows[game_id].id if game_id in rows else self.row_id(game_id)

        by_move = sorted(due, key=lambda change: (change.last_move, change.game.place))
        last_place = database.highest("place")
        places = {change.game.id: n for n, change in enumerate(by_move, last_place + 1)}
        for tracked, game, acted, last_move in due:
            mine = game._replace(previous=row_id(game.previous))
            stored = database.get(tracked.row_id)
            row, resumes = tracked.merge(mine, acted, stored)
            moved = last_move != tracked.last_stored_move
            if stored and stored.id == row.id and (stored.result == WON or not moved):
                rows[game.id] = row._replace(place=stored.place)
            else:
                rows[game.id] = row._replace(place=places[game.id])
            if rows[game.id] != stored or (resumes and acted):
                database.put(rows[game.id], resumes)
        for entry in entries:
            if isinstance(entry, SavedReview):
                database.put_review(entry._replace(id=row_id(entry.id)))
            elif isinstance(entry, Answer):
                database.put_answer(entry)
            elif isinstance(entry, FreshStart):
                earlier = [
                    rows[each.game.id].place for each in due if each.last_move <= entry.place
                ]
                database.put_fresh_start(entry._replace(place=max([last_place, *earlier])))
            elif isinstance(entry, FreshStartUndone):
                database.remove_fresh_start(entry.start)
            else:
                database.put_practice_entry(entry)
        return rows

    def _write(self) -> None:
        stamp = stamp_of(self.path)
        due, entries = self._due()
        repeated = self._written_practice if stamp != self._stamp else []
        if not (due or entries or repeated):
            self._stamp = stamp
            return
        with writing(self.path) as database:
            opened = stamp or stamp_of(self.path)
            rows = self._put(database, due, [*repeated, *entries])
        after = stamp_of(self.path)
        if not (opened and after and opened.inode == after.inode):
            self.thread.request()  # It was replaced meanwhile, so the commit may have missed.
            return
        self._stamp = after
        self._written_practice += [
            entry
            for entry in entries
            if isinstance(entry, PracticeEntry | Answer) and _is_the_players_work(entry)
        ]
        with self._lock:
            del self._entries[: len(entries)]
            for tracked, game, _, last_move in due:
                tracked.committed(game, rows[game.id])
                tracked.last_stored_move = last_move
                if tracked.wanted is game:
                    tracked.changed = tracked.acted = False

    def _set_aside(self, damage: DamagedFileError) -> None:
        aside = self.path.rename(unused_damaged_path(self.path))
        self._unsalvaged = Damage(FILE_NAME, damage.problem, aside)
        with suppress(OSError):  # Its journal would be played into the new file.
            Path(f"{self.path}-journal").rename(f"{aside}-journal")

    def _finish_salvage(self) -> None:
        if self._unsalvaged:
            with writing(self.path) as database:
                count = salvage(self._unsalvaged.kept_as, database)
            self._report(self._unsalvaged._replace(recovered=count))
            self._unsalvaged = self._stamp = None

    def _report(self, damage: Damage) -> None:
        self._reports.append(damage)
        self._wake()
