"""The games file as the running game uses it. Every public method returns at once.

Saves and *questions*, which are functions that read the file, are queued in memory. The file's own
thread carries them out, trying again for as long as it fails. A *copy* is one running instance of
the program; several may share the file. An *entry* is a change to one of the tables other than
`games`. A game's *place* orders the games by their last moves, not counting any after a win, and a
*fresh start* is the place from which the statistics count anew. A file's *stamp* is its inode, size
and time of change, which show whether anything has touched it.
"""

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
from solitaire.storage.errors import DamagedFileError, ErrorLog, StorageError, current_traceback
from solitaire.storage.file_thread import FileThread, Pending
from solitaire.storage.files import DamageReport, stamp_of, unused_damaged_path, write_atomically
from solitaire.storage.merging import TrackedGame
from solitaire.storage.rows import (
    WON,
    Answer,
    FreshStart,
    FreshStartUndone,
    PracticeEntry,
    SavedGame,
    SavedReview,
)
from solitaire.storage.salvage import salvage

_T = TypeVar("_T")
# An entry: a change to one of the tables other than `games`.
TableChange = SavedReview | PracticeEntry | Answer | FreshStart | FreshStartUndone
# A file that another program is still copying looks damaged too. So a file counts as damaged only
# if it then stays unchanged for this long.
_SETTLING_SECONDS = 0.15


def _is_the_players_work(entry: TableChange) -> bool:
    """Return whether an entry records something that the player did, which cannot be recreated.

    A review, and the puzzles that it makes of the player's mistakes, can be worked out again.
    """
    if isinstance(entry, PracticeEntry):
        return entry.attempts > 0
    return not isinstance(entry, SavedReview)


class _GameToWrite(NamedTuple):
    """A tracked game's fields as they stood when a write began, since play goes on meanwhile."""

    tracked: TrackedGame
    game: SavedGame
    acted: bool
    last_move: int


class GamesFile:
    """`games.sqlite`: this copy's unsaved changes to it, and the questions that wait for it."""

    def __init__(
        self, folder: Path, reports: deque[DamageReport], wake: Callable[[], None], log: ErrorLog
    ) -> None:
        """A damaged file is noted in `reports`.

        The file's thread calls `wake` after an answer or a report, and when the file begins or
        ceases to fail.
        """
        self.path = folder / FILE_NAME
        # Whether the last attempt left a question unanswered. With a full disk, for example,
        # saving fails but the file can still be read.
        self.is_unreadable = False
        self._reports, self._wake, self._log = reports, wake, log

        # Shared by both threads. The lock is never held during a disk access.
        self._lock = threading.Lock()
        self._games: dict[str, TrackedGame] = {}  # By id. The one last acted on comes last.
        self._entries: list[TableChange] = []  # Those not yet written.
        self._first_questions: list[Pending[Any]] = []  # Answered before the queued saves.
        self._questions: list[Pending[Any]] = []  # Answered after the write.
        self._repairs: list[SavedGame] = []  # Rows to be stored in place of illegal ones.
        self._move_count = 0  # Of all this run's games together.

        # Only the file's thread uses these.
        self._stamp = stamp_of(self.path)  # The file's, when it last held all that was written.
        # The practice that this run has written. It is written again if the file is replaced.
        self._written_practice: list[PracticeEntry | Answer] = []
        # A file that is set aside, and not yet salvaged.
        self._unsalvaged: DamageReport | None = None
        self.thread = FileThread(self._work, wake, log)

    @property
    def unsaved(self) -> bool:
        """Whether quitting now would lose anything that the player has done."""
        with self._lock:
            has_changed_game = any(tracked.changed for tracked in self._games.values())
            return has_changed_game or any(map(_is_the_players_work, self._entries))

    def track(self, game: SavedGame) -> None:
        """Remember a game as it was read from the file. Call this before saving changes to it.

        A later save compares the file with this version, to find what other copies have done.
        """
        with self._lock:
            if game.id not in self._games:  # It goes to the front, as the player has not acted yet.
                self._games = {game.id: TrackedGame(game, stored=True)} | self._games

    def save(self, *games: SavedGame, acted: bool = True, moved: str = "") -> None:
        """Queue these games, to be written in one transaction.

        If the player has `acted` on them, the last becomes the game that the next start opens.
        Without that, the save only keeps such things as the clock. `moved` is the id of a game that
        has just had a move, and so takes the last place unless it is stored as won; or "".
        """
        with self._lock:
            for game in games:
                tracked = self._games.get(game.id) or TrackedGame(game, stored=False)
                if acted:
                    self._games.pop(game.id, None)  # So that it is put back at the end.
                elif game == tracked.wanted._replace(revision=0, place=0, fork_of=""):
                    continue  # Nothing has changed. Those three fields are set only by the file.
                self._games[game.id] = tracked
                tracked.wanted = game
                tracked.changed = True
                tracked.acted = tracked.acted or acted
                if game.id == moved:
                    self._move_count += 1
                    tracked.last_move = self._move_count
        self.thread.request()

    def save_entries(self, *entries: TableChange) -> None:
        """Queue these entries, to be written in one transaction."""
        with self._lock:
            self._entries += entries
        self.thread.request()

    def unwritten_entries(self) -> list[TableChange]:
        """Return the entries that have been queued but have not reached the disk, oldest first."""
        with self._lock:
            return list(self._entries)

    def start_afresh(self, variant: str) -> None:
        """Queue a fresh start, after every game that has had its last move by now.

        Unwritten games have no place yet. So until the entry is written, its `place` holds this
        run's count of moves, which `_put` compares with each game's `last_move`.
        """
        self.save_entries(FreshStart(variant, time.time(), place=self._move_count))

    def ask(self, query: Callable[[Database], _T], first: bool = False) -> Pending[_T]:
        """Have the file's thread run `query`, and return the `Pending` that will hold its answer.

        The answer reflects everything that was saved before the call. With `first`, the query runs
        ahead of the waiting saves instead, and sees only what is on the disk.
        """
        pending = Pending(query)
        with self._lock:
            queue = self._first_questions if first else self._questions
            queue.append(pending)
        self.thread.request()
        return pending

    def load(self, game_id: str) -> Pending[SavedGame | None]:
        """Ask for a game by its id. If this copy has the game in memory, it is done at once."""
        if known := self.latest_version(game_id):
            pending: Pending[SavedGame | None] = Pending(lambda _: known)
            pending.answer = known
            pending.done = True
            return pending
        return self.ask(lambda database: database.get(game_id))

    def latest_version(self, row_id: str) -> SavedGame | None:
        """Return this copy's version of a game, written or not, or None if it has none in memory.

        Either the game's id or that of its row will do.
        """
        with self._lock:
            tracked = self._games.get(row_id)
            tracked = tracked or next((t for t in self._games.values() if t.row_id == row_id), None)
            return tracked.wanted if tracked else None

    def row_id(self, game_id: str) -> str:
        """Return the id of a game's row. That is the game's own, unless two copies continued it."""
        tracked = self._games.get(game_id)
        return tracked.row_id if tracked else game_id

    def in_memory(self) -> list[SavedGame]:
        """Return the games that this copy has read or saved, the one last acted on last."""
        with self._lock:
            return [tracked.wanted for tracked in self._games.values()]

    def mend(self, sound_part: SavedGame) -> None:
        """Replace a stored game that breaks the rules with its legal part, and report the damage.

        The file stays in use. A duplicate of it, as it was before, is kept under another name.
        """
        with self._lock:
            self._repairs.append(sound_part)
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
        """Carry out all that is queued. If the file proves damaged, rename it and use a new one."""
        stamp_before = stamp_of(self.path)
        try:
            self._catch_up()
        except DamagedFileError as damage:
            time.sleep(_SETTLING_SECONDS)
            if stamp_of(self.path) != stamp_before:
                raise  # Another program is changing the file, so the next attempt may work.
            self._set_aside(damage)
            self._catch_up()

    def _catch_up(self) -> None:
        """Carry out everything that is queued. Raises StorageError."""
        self._finish_salvage()
        self._write_repairs()
        self._answer(self._first_questions)
        with self._lock:
            # A question that comes after this may follow a save that the write below misses.
            count = len(self._questions)
        try:
            self._write()
        except StorageError as error:
            if not isinstance(error, DamagedFileError):  # The file may still be readable.
                self._answer(self._questions, count, with_unsaved=True)
            raise
        self._answer(self._questions, count)

    def _write_repairs(self) -> None:
        """Store each game that was given to `mend`, after keeping a duplicate of the file."""
        while self._repairs:
            duplicate = unused_damaged_path(self.path)
            try:
                write_atomically(duplicate, self.path.read_bytes() if self.path.exists() else b"")
                with writing(self.path) as database:
                    database.put(self._repairs[0], resumes=False)
            except StorageError:
                duplicate.unlink()  # The next attempt makes it again.
                raise
            self._report(DamageReport(FILE_NAME, problem(FileCause.BAD_SAVED_GAME), duplicate))
            del self._repairs[0]

    def _answer(
        self, questions: list[Pending[Any]], count: int | None = None, with_unsaved: bool = False
    ) -> None:
        """Answer the first `count` questions, or all of them, and take each off the list.

        `with_unsaved` is for when writing has failed. The queued changes are then applied to a
        duplicate of the file in memory, so that the answers still reflect them.
        """
        for pending in questions[:count]:
            try:
                with reading(self.path, copied=with_unsaved) as database:
                    if with_unsaved:
                        self._put(database, *self._due())
                    pending.answer = pending.query(database)
            except StorageError:
                raise
            except Exception:  # A bug in the query, which asking again would not mend.
                self._log.write(current_traceback())
            pending.done = True
            del questions[0]
            self._wake()

    def _due(self) -> tuple[list[_GameToWrite], list[TableChange]]:
        """Return the games and the entries to write, as they stand at one moment.

        If anything else has touched the file, every game in memory is due, since it may be missing.
        """
        was_touched = stamp_of(self.path) != self._stamp
        with self._lock:
            games = [
                _GameToWrite(tracked, tracked.wanted, tracked.acted, tracked.last_move)
                for tracked in self._games.values()
                if tracked.changed or was_touched
            ]
            return games, list(self._entries)

    def _write(self) -> None:
        """Write all that is due in one transaction, and then take it off the queues."""
        stamp = stamp_of(self.path)
        games, entries = self._due()
        repeated = self._written_practice if stamp != self._stamp else []
        if not (games or entries or repeated):
            self._stamp = stamp
            return
        with writing(self.path) as database:
            opened = stamp or stamp_of(self.path)  # A missing file has just been created.
            rows = self._put(database, games, [*repeated, *entries])
        after = stamp_of(self.path)
        if not (opened and after and opened.inode == after.inode):
            # The file was replaced meanwhile, so the commit may have gone into the old one.
            self.thread.request()
            return
        self._stamp = after
        for entry in entries:
            if isinstance(entry, PracticeEntry | Answer) and _is_the_players_work(entry):
                self._written_practice.append(entry)
        with self._lock:
            del self._entries[: len(entries)]
            for tracked, game, _, last_move in games:
                tracked.committed(game, rows[game.id])
                tracked.last_stored_move = last_move
                if tracked.wanted is game:  # Otherwise it was saved again during the write.
                    tracked.changed = tracked.acted = False

    def _put(
        self, database: Database, games: list[_GameToWrite], entries: list[TableChange]
    ) -> dict[str, SavedGame]:
        """Put these into an open transaction. Return, by each game's id, its row."""
        last_place = database.highest("place")
        rows = self._put_games(database, games, last_place)
        for entry in entries:
            if isinstance(entry, SavedReview):
                database.put_review(entry._replace(id=self._new_row_id(entry.id, rows)))
            elif isinstance(entry, Answer):
                database.put_answer(entry)
            elif isinstance(entry, FreshStart):
                # See `start_afresh` for what the entry's place holds until now.
                earlier = [each.game.id for each in games if each.last_move <= entry.place]
                place = max([last_place, *(rows[game_id].place for game_id in earlier)])
                database.put_fresh_start(entry._replace(place=place))
            elif isinstance(entry, FreshStartUndone):
                database.remove_fresh_start(entry.start)
            else:
                database.put_practice_entry(entry)
        return rows

    def _put_games(
        self, database: Database, games: list[_GameToWrite], last_place: int
    ) -> dict[str, SavedGame]:
        """Merge each game with its stored row, store what differs, and return the rows by game id.

        A new row, or one that has had a move and was not won already, gets a place after
        `last_place`. Any other keeps its place.
        """
        by_move = sorted(games, key=lambda each: (each.last_move, each.game.place))
        new_places = {each.game.id: place for place, each in enumerate(by_move, last_place + 1)}
        rows: dict[str, SavedGame] = {}
        for tracked, game, acted, last_move in games:
            mine = game._replace(previous=self._new_row_id(game.previous, rows))
            stored = database.get(tracked.row_id)
            row, resumes = tracked.merge(mine, acted, stored)
            has_moved = last_move != tracked.last_stored_move
            if stored and stored.id == row.id and (stored.result == WON or not has_moved):
                row = row._replace(place=stored.place)
            else:
                row = row._replace(place=new_places[game.id])
            rows[game.id] = row
            if row != stored or (resumes and acted):
                database.put(row, resumes)
        return rows

    def _new_row_id(self, game_id: str, rows: dict[str, SavedGame]) -> str:
        """Return the id of a game's row, allowing for the `rows` of the write under way."""
        return rows[game_id].id if game_id in rows else self.row_id(game_id)

    def _set_aside(self, damage: DamagedFileError) -> None:
        """Rename the damaged file, for `_finish_salvage` to copy what it can into a new one."""
        kept_as = self.path.rename(unused_damaged_path(self.path))
        self._unsalvaged = DamageReport(FILE_NAME, damage.problem, kept_as)
        with suppress(OSError):  # SQLite would otherwise apply the old journal to the new file.
            Path(f"{self.path}-journal").rename(f"{kept_as}-journal")

    def _finish_salvage(self) -> None:
        """If a file has been set aside, copy what can be read of it and report the damage."""
        if self._unsalvaged:
            with writing(self.path) as database:
                count = salvage(self._unsalvaged.kept_as, database)
            self._report(self._unsalvaged._replace(recovered=count))
            self._unsalvaged = None
            self._stamp = None  # This makes every game in memory due.

    def _report(self, damage: DamageReport) -> None:
        self._reports.append(damage)
        self._wake()
