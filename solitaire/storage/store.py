"""The player's folder. Trouble there becomes a notice, never an error and never a wait."""

import time
from collections import deque
from collections.abc import Callable
from pathlib import Path

from solitaire.storage.errors import ErrorLog
from solitaire.storage.files import Damage
from solitaire.storage.games_file import GamesFile
from solitaire.storage.settings_file import SettingsFile

_CLOSING_SECONDS, _CLOSING_ATTEMPTS = 5.0, 3


class Store:
    def __init__(
        self, folder: Path, wake: Callable[[], None] = lambda: None, version: str = ""
    ) -> None:
        """`wake` is called, from another thread, whenever there is news."""
        self.folder, self.wake = folder, wake
        self.log = ErrorLog(folder, version)
        self.damage: deque[Damage] = deque()
        self.games = GamesFile(folder, self.damage, wake, self.log)
        self.settings = SettingsFile(folder, self.damage, wake, self.log)

    def flush(self) -> bool:
        """Waits for one attempt to save everything, and says whether it worked."""
        games_saved = self.games.thread.flush(_CLOSING_SECONDS)
        return self.settings.thread.flush(_CLOSING_SECONDS) and games_saved

    def close(self) -> None:
        for _ in range(_CLOSING_ATTEMPTS):
            if self.flush():
                break
            time.sleep(0.05)
        self.games.thread.close()
        self.settings.thread.close()
