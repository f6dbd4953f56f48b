"""Quiet sounds. A device that is slow, missing or idle costs the game nothing."""

import queue
import threading

import pygame

from solitaire.storage.paths import resource

# An open device mixes silence all the time, which an idle game should not pay for.
_IDLE_SECONDS = 4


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
            try:
                pygame.mixer.init(44_100, buffer=512)
            except (pygame.error, NotImplementedError):
                return  # No device: the game is silent.
            try:
                while name:
                    pygame.mixer.Sound(resource("assets", "sounds", f"{name}.wav")).play()
                    name = self._wanted.get(timeout=_IDLE_SECONDS)
                pygame.mixer.quit()
            except queue.Empty:
                pygame.mixer.quit()
                name = self._wanted.get()
