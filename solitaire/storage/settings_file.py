"""The settings as the running game uses them: a change holds at once, and is saved later."""

import threading
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Any

from solitaire.storage.errors import DamagedFileError, ErrorLog
from solitaire.storage.file_thread import FileThread
from solitaire.storage.files import Damage, aside_name, write_atomically
from solitaire.storage.settings import (
    FORMAT,
    BadSettingError,
    Settings,
    dump_settings,
    format_of,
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
            if stored is not None:
                self._keep_old_copy()
            write_atomically(self.path, dump_settings((stored or self.current)._replace(**changes)))
        with self._lock:
            for key, written in changes.items():
                if self._changes[key] == written:
                    del self._changes[key]

    def _keep_old_copy(self) -> None:
        """Copy a file of an older format before it is replaced, for the release that wrote it."""
        data = self.path.read_bytes()
        if (version := format_of(data)) < FORMAT:
            write_atomically(Path(f"{self.path}.format-{version}"), data)

    def _read(self) -> Settings | None:
        """None if there is no sound file."""
        try:
            stored = parse_settings(self.path.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            self._adopt(Settings())
            return None
        except DamagedFileError as error:
            self._adopt(error.rest if isinstance(error, BadSettingError) else Settings())
            aside = self.path.rename(aside_name(self.path))
            self._reports.append(Damage(self.path.name, error.problem, aside))
            self._wake()
            return None
        self._adopt(stored)
        return stored

    def _adopt(self, stored: Settings) -> None:
        if not self._has_been_read:
            with self._lock:
                self.current, self._has_been_read = stored._replace(**self._changes), True
            self._wake()
