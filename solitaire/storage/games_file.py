"""The games file as the running game uses it: every call returns at once."""

import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, TypeVar

from solitaire.engine.problems import Problem
from solitaire.storage.database import FILE_NAME, Database, reading, salvage, writing
from solitaire.storage.errors import DamagedFileError, ErrorLog, StorageError, current_error
from solitaire.storage.file_thread import FileThread
from solitaire.storage.files import Damage, aside_name, stamp_of, write_atomically
from solitaire.storage.merging import Tracked
from solitaire.storage.saved_game import SavedGame, SavedReview

_Answer = TypeVar("_Answer")
# A file that another program is still copying looks damaged. A damaged one stays as it is.
_SETTLING_SECONDS = 0.15


class Pending(Generic[_Answer]):
    """A question to the file. It is asked again until the file can be read."""

    def __init__(self, query: Callable[[Database], _Answer]) -> None:
        self.query = query
        self.done = False
        self.answer: _Answer | None = None


class GamesFile:
    def __init__(
        self, folder: Path, reports: deque[Damage], wake: Callable[[], None], log: ErrorLog
    ) -> None:
        self.path = folder / FILE_NAME
        self._reports, self._wake, self._log = reports, wake, log
        self._lock = threading.Lock()  # For what follows. It is never held over a disk access.
        self._games: dict[str, Tracked] = {}  # In the order in which the player last acted.
        self._reviews: list[SavedReview] = []
        self._first_questions: list[Pending[Any]] = []
        self._questions: list[Pending[Any]] = []
        self._faults: list[Problem | str] = []
        self._unsalvaged: Damage | None = None
        self._stamp = stamp_of(self.path)
        self.thread = FileThread(self._work, wake, log)

    @property
    def unsaved(self) -> bool:
        with self._lock:
            return any(tracked.changed for tracked in self._games.values())

    def track(self, game: SavedGame) -> None:
        """Call it with a stored game before changing it."""
        with self._lock:
            if game.id not in self._games:
                self._games = {game.id: Tracked(game, stored=True)} | self._games

    def save(self, *games: SavedGame, acted: bool = True) -> None:
        """They reach the disk together. Only after the player has `acted` does the last resume."""
        with self._lock:
            for game in games:
                tracked = self._games.get(game.id) or Tracked(game, stored=False)
                if acted:
                    self._games.pop(game.id, None)
                elif game == tracked.wanted._replace(revision=game.revision):
                    continue
                self._games[game.id] = tracked
                tracked.wanted, tracked.changed, tracked.acted = game, True, tracked.acted or acted
        self.thread.request()

    def save_review(self, review: SavedReview) -> None:
        with self._lock:
            self._reviews.append(review)
        self.thread.request()

    def ask(self, query: Callable[[Database], _Answer], first: bool = False) -> Pending[_Answer]:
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

    def keep_copy(self, fault: Problem | str) -> None:
        """For a row that breaks the rules: the file stays in use, and a copy keeps the evidence."""
        with self._lock:
            self._faults.append(fault)
        self.thread.request()

    # The rest runs on the file's thread.

    def _work(self) -> None:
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
        while self._faults:
            aside = aside_name(self.path)
            with suppress(FileNotFoundError):
                write_atomically(aside, self.path.read_bytes())
                self._report(Damage(FILE_NAME, self._faults[0], aside))
            del self._faults[0]
        self._answer(self._first_questions)
        with self._lock:
            questions = len(self._questions)
        try:
            self._write()
        except StorageError as error:
            if not isinstance(error, DamagedFileError):  # It may still be readable.
                self._answer(self._questions, questions)
            raise
        self._answer(self._questions, questions)

    def _answer(self, questions: list[Pending[Any]], count: int | None = None) -> None:
        for pending in questions[:count]:
            try:
                with reading(self.path) as database:
                    pending.answer = pending.query(database)
            except StorageError:
                raise
            except Exception:  # A mistake in the query, which asking again would not mend.
                self._log.write(current_error())
            pending.done = True
            del questions[0]
            self._wake()

    def _write(self) -> None:
        stamp = stamp_of(self.path)
        disturbed = stamp != self._stamp
        with self._lock:
            due = [(t, t.wanted, t.acted) for t in self._games.values() if t.changed or disturbed]
            reviews = list(self._reviews)
        if not due and not reviews:
            self._stamp = stamp
            return
        rows: dict[str, SavedGame] = {}
        with writing(self.path) as database:
            opened = stamp or stamp_of(self.path)
            for tracked, game, acted in due:
                mine = game._replace(previous=self._row_id(game.previous, rows))
                stored = database.get(tracked.row_id)
                rows[game.id], resumes = tracked.merge(mine, acted, stored)
                if rows[game.id] != stored or (resumes and acted):
                    database.put(rows[game.id], resumes)
            for review in reviews:
                database.put_review(review._replace(id=self._row_id(review.id, rows)))
        after = stamp_of(self.path)
        if not (opened and after and opened.inode == after.inode):
            self.thread.request()  # It was replaced meanwhile, so the commit may have missed.
            return
        self._stamp = after
        with self._lock:
            del self._reviews[: len(reviews)]
            for tracked, game, _ in due:
                tracked.committed(game, rows[game.id])
                if tracked.wanted is game:
                    tracked.changed = tracked.acted = False

    def _row_id(self, game_id: str, rows: dict[str, SavedGame]) -> str:
        if game_id in rows:
            return rows[game_id].id
        tracked = self._games.get(game_id)
        return tracked.row_id if tracked else game_id

    def _set_aside(self, damage: DamagedFileError) -> None:
        aside = self.path.rename(aside_name(self.path))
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
