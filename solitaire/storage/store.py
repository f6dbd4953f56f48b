"""The entry point to the player's folder: the games, the settings and the error log.

Each of the two files has a thread of its own. Trouble with a file is recorded for the window to
show as a notice; it is never raised to the caller, and no frame waits for it.
"""

import time
from collections import deque
from collections.abc import Callable
from pathlib import Path

from solitaire.storage.errors import ErrorLog
from solitaire.storage.files import DamageReport
from solitaire.storage.games_file import GamesFile
from solitaire.storage.settings_file import SettingsFile

_MAX_FLUSH_SECONDS = 5.0  # For each file.
_MAX_CLOSING_ATTEMPTS = 3
_CLOSING_PAUSE_SECONDS = 0.05  # Between those attempts.


class Store:
    """The files in one folder, open for as long as the game runs."""

    def __init__(
        self, folder: Path, wake: Callable[[], None] = lambda: None, version: str = ""
    ) -> None:
        """`wake` is called from a file's thread whenever it has news, to rouse the main loop.

        `version` is the game's, for the error log.
        """
        self.folder = folder
        self.wake = wake
        self.log = ErrorLog(folder, version)
        self.damage: deque[DamageReport] = deque()  # Reports that the player has not dismissed yet.
        self.games = GamesFile(folder, self.damage, wake, self.log)
        self.settings = SettingsFile(folder, self.damage, wake, self.log)

    def flush(self) -> bool:
        """Wait for one attempt to save everything, and return whether it worked."""
        games_saved = self.games.thread.flush(_MAX_FLUSH_SECONDS)
        settings_saved = self.settings.thread.flush(_MAX_FLUSH_SECONDS)
        return games_saved and settings_saved

    def close(self) -> None:
        """Try a few times to save what is left, and then stop the files' threads."""
        for _ in range(_MAX_CLOSING_ATTEMPTS):
            if self.flush():
                break
            time.sleep(_CLOSING_PAUSE_SECONDS)
        self.games.thread.close()
        self.settings.thread.close()
