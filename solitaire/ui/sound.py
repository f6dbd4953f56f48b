"""Quiet sounds. A device that is slow, missing or idle costs the game nothing."""

import queue
import threading

from solitaire.storage.paths import resource
from solitaire.ui import sdl

# An open device plays silence all the time, which an idle game should not pay for.
_IDLE_SECONDS = 4
# As tools/make_sounds.py writes them.
_RATE, _WAV_HEADER_BYTES = 22_050, 44


class Sounds:
    def __init__(self) -> None:
        self._wanted: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        self._thread: threading.Thread | None = None

    def play(self, name: str) -> None:
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, name="sound", daemon=True)
            self._thread.start()
        if self._thread.is_alive():
            self._wanted.put(name)

    def close(self) -> None:
        if self._thread:
            self._wanted.put(None)
            self._thread.join(timeout=1)

    def _serve(self) -> None:
        name = self._wanted.get()
        while name:
            with sdl.speaker(_RATE) as play:
                if play is None:
                    return  # No device: the game is silent.
                try:
                    while name:
                        play(
                            resource("assets", "sounds", f"{name}.wav").read_bytes()[
                                _WAV_HEADER_BYTES:
                            ]
                        )
                        name = self._wanted.get(timeout=_IDLE_SECONDS)
                    return
                except queue.Empty:
                    pass
            name = self._wanted.get()
