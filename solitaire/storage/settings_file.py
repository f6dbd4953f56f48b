"""The settings as the running game uses them: a change holds at once, and a thread saves it.

Several *copies* (running instances of the game) may share the file. Each save reads the file again
and alters only what this copy has changed, so it keeps the other copies' changes, and also any keys
that a later release has added.
"""

import threading
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Any

from solitaire.engine.problems import Problem
from solitaire.storage.errors import DamagedFileError, ErrorLog
from solitaire.storage.file_thread import FileThread
from solitaire.storage.files import DamageReport, unused_damaged_path, write_atomically
from solitaire.storage.migrations import SETTINGS_FORMAT
from solitaire.storage.settings import Settings, dump_settings, read_content

_MAX_FIRST_READ_SECONDS = 1.0  # After this the game starts with the defaults, until the read works.


def _with_changes(stored: Settings, changes: dict[str, Any]) -> Settings:
    """Apply this copy's changes to the file's settings.

    `tips_seen` has an entry for each variant. Those that this copy has never read are kept.
    """
    changed = stored._replace(**changes)
    return changed._replace(tips_seen={**stored.tips_seen, **changed.tips_seen})


class SettingsFile:
    """`settings.json`. Read the settings from `current`, and alter them with `change`."""

    def __init__(
        self, folder: Path, reports: deque[DamageReport], wake: Callable[[], None], log: ErrorLog
    ) -> None:
        """Read the file, waiting briefly. A damaged one is noted in `reports`.

        The file's thread calls `wake` after the first read or a report, and when the file begins or
        ceases to fail.
        """
        self.path = folder / "settings.json"
        self.current = Settings()
        self._reports = reports
        self._wake = wake
        self._lock = threading.Lock()  # Guards `current` and `_changes`.
        self._changes: dict[str, Any] = {}  # This copy's changes that have not been written yet.
        self._unknown: dict[str, Any] = {}  # The file's entries that this release does not know.
        self._has_been_read = False
        self.thread = FileThread(self._work, wake, log)
        self.thread.flush(_MAX_FIRST_READ_SECONDS)  # The window needs its size before it opens.

    def change(self, **changes: Any) -> None:
        """Give these settings new values, and have them saved. Returns at once."""
        with self._lock:
            new = {
                key: value for key, value in changes.items() if getattr(self.current, key) != value
            }
            if not new:
                return
            self.current = self.current._replace(**new)
            self._changes |= new
        self.thread.request()

    # The rest runs on the file's thread.

    def _work(self) -> None:
        """Read the file if that is still to do, and write it if it is out of date or has gone."""
        with self._lock:
            changes = dict(self._changes)
        if self._has_been_read and not changes and self.path.exists():
            return
        stored = self._read(will_write=bool(changes))
        if stored is None:
            has_something_to_keep = changes or self._unknown or self.current != Settings()
            if has_something_to_keep:
                self._write(_with_changes(self.current, changes))
        elif changes:
            self._write(_with_changes(stored, changes))
        with self._lock:
            for key, written in changes.items():
                if self._changes[key] == written:  # Otherwise it has changed again meanwhile.
                    del self._changes[key]

    def _write(self, settings: Settings) -> None:
        write_atomically(self.path, dump_settings(settings, self._unknown))

    def _read(self, will_write: bool) -> Settings | None:
        """Return the file's settings, or None if it is missing, or was damaged and is set aside.

        A file of an older format that is about to be written is copied, for the older release.
        """
        try:
            data = self.path.read_bytes()
            content = read_content(data)
        except (FileNotFoundError, NotADirectoryError):
            self._adopt_first_read(Settings())
            return None
        except DamagedFileError as error:
            self._adopt_first_read(Settings())
            self._set_aside(error.problem)
            return None
        self._unknown = content.unknown
        self._adopt_first_read(content.settings)
        if content.fault:
            self._set_aside(content.fault)
            return None
        if will_write and content.version < SETTINGS_FORMAT:
            write_atomically(Path(f"{self.path}.format-{content.version}"), data)
        return content.settings

    def _set_aside(self, fault: Problem | str) -> None:
        """Rename the damaged file, and report that to the player."""
        kept_as = self.path.rename(unused_damaged_path(self.path))
        self._reports.append(DamageReport(self.path.name, fault, kept_as))
        self._wake()

    def _adopt_first_read(self, stored: Settings) -> None:
        """Put the file's settings in force, once. Other copies' later changes need a restart."""
        if self._has_been_read:
            return
        with self._lock:
            self.current = _with_changes(stored, self._changes)
            self._has_been_read = True
        self._wake()
