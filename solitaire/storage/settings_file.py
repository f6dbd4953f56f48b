"""The settings as the running game uses them: a change holds at once, and is saved later."""

import threading
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Any

from solitaire.storage.errors import DamagedFileError, ErrorLog, StorageError
from solitaire.storage.file_thread import FileThread
from solitaire.storage.files import Damage, aside_name, write_atomically
from solitaire.storage.settings import (
    BadSettingError,
    Settings,
    dump_settings,
    format_and_entries,
    parse_settings,
)

_FIRST_READ_SECONDS = 1.0


class SettingsFile:
    def __init__(
        self, folder: Path, reports: deque[Damage], wake: Callable[[], None], log: ErrorLog
    ) -> None:
        self.path = folder / "settings.json"
        self.current = Settings()
        self._reports, self._wake = reports, wake
        self._lock = threading.Lock()
        # Only these are written, so that two copies both keep theirs.
        self._changes: dict[str, Any] = {}
        # Version 1.0, if it is still open, writes all that it knows over the file. So the last
        # file in its format and the last in ours are kept, to tell what each has changed.
        self._old_copy, self._own_copy = (folder / f"settings.json.format-{n}" for n in (1, 2))
        self._old_file: bytes | None = None  # What was last read, if it was in format 1.
        self._has_been_read = False
        self.thread = FileThread(self._work, wake, log)
        self.thread.flush(_FIRST_READ_SECONDS)  # The window needs its size before it opens.

    def change(self, **changes: Any) -> None:
        with self._lock:
            new = {
                key: value for key, value in changes.items() if getattr(self.current, key) != value
            }
            self.current = self.current._replace(**new) if new else self.current
            self._changes |= new
        if new:
            self.thread.request()

    def _work(self) -> None:
        with self._lock:
            changes = dict(self._changes)
        if self._has_been_read and not changes and self.path.exists():
            return
        stored = self._read()
        if stored is None and self.current == Settings() and not changes:
            return
        if changes or stored is None:
            self._write(dump_settings((stored or self.current)._replace(**changes)))
        with self._lock:
            for key, written in changes.items():
                if self._changes[key] == written:
                    del self._changes[key]

    def _write(self, data: bytes) -> None:
        if self._old_file or self._old_copy.exists():
            write_atomically(self._own_copy, data)
        if self._old_file:
            write_atomically(self._old_copy, self._old_file)
        write_atomically(self.path, data)

    def _with_what_1_0_erased(self, stored: Settings) -> Settings:
        try:
            old, own = (parse_settings(p.read_bytes()) for p in (self._old_copy, self._own_copy))
        except (OSError, StorageError):
            return stored
        changed = {key: new for key, new in stored._asdict().items() if new != getattr(old, key)}
        return own._replace(**changed)

    def _read(self) -> Settings | None:
        """None if there is no sound file."""
        self._old_file = None
        try:
            data = self.path.read_bytes()
            stored = parse_settings(data)
        except (FileNotFoundError, NotADirectoryError):
            self._adopt(Settings())
            return None
        except DamagedFileError as error:
            self._adopt(error.rest if isinstance(error, BadSettingError) else Settings())
            aside = self.path.rename(aside_name(self.path))
            self._reports.append(Damage(self.path.name, error.problem, aside))
            self._wake()
            return None
        if format_and_entries(data)[0] == 1:
            self._old_file, stored = data, self._with_what_1_0_erased(stored)
        self._adopt(stored)
        return stored

    def _adopt(self, stored: Settings) -> None:
        if not self._has_been_read:
            with self._lock:
                self.current, self._has_been_read = stored._replace(**self._changes), True
            self._wake()
