"""Plays sounds over one another. A device that is slow, missing or idle costs the game nothing.

pygame's mixer would bring a dozen codec libraries into the download for a few short sounds.
"""

import ctypes
import queue
import struct
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache

from solitaire.recovery import Health, Recovery
from solitaire.resources import resource
from solitaire.ui.platform import sdl

# An open device plays silence all the time, which an idle game should not pay for.
_IDLE_SECONDS = 4
# A sound that follows itself sooner than this is dropped. So they cannot pile up and clip.
_SHORTEST_GAP = 0.06
# As tools/make_sounds.py writes them.
_RATE, _WAV_HEADER_BYTES = 22_050, 44
_AUDIO, _SIGNED_16_BIT, _FULL_VOLUME, _STOPPED = 0x10, 0x8010, 128, 0


@cache
def _quiet_alsa() -> None:
    """Without a device, it prints eight lines at each attempt. The log has the cause once."""
    with suppress(OSError):
        alsa = ctypes.CDLL("libasound.so.2")
        alsa.snd_lib_error_set_handler(alsa.snd_asoundlib_version)  # A function with no effect.


class Device:
    def __init__(self) -> None:
        """Raises OSError if there is none."""
        _quiet_alsa()
        library = sdl.library()
        if library is None or library.SDL_InitSubSystem(_AUDIO) != 0:
            raise OSError(library.SDL_GetError().decode(errors="replace") if library else "no SDL")
        wish = struct.pack("iHBBHHIPP", _RATE, _SIGNED_16_BIT, 1, 0, 512, 0, 0, 0, 0)
        self._sdl, self._id = library, library.SDL_OpenAudioDevice(None, 0, wish, None, 0)
        self._queued = b""
        if not self._id:
            cause = library.SDL_GetError().decode(errors="replace")
            self.close()
            raise OSError(cause)
        library.SDL_PauseAudioDevice(self._id, 0)

    @property
    def unplugged(self) -> bool:
        return bool(self._sdl.SDL_GetAudioDeviceStatus(self._id) == _STOPPED)

    def play(self, samples: bytes) -> None:
        """Adds the samples to what is still to be heard."""
        self._sdl.SDL_LockAudioDevice(self._id)
        unplayed = self._queued[len(self._queued) - self._sdl.SDL_GetQueuedAudioSize(self._id) :]
        mixed = ctypes.create_string_buffer(unplayed, max(len(unplayed), len(samples)))
        self._sdl.SDL_MixAudioFormat(mixed, samples, _SIGNED_16_BIT, len(samples), _FULL_VOLUME)
        self._queued = mixed.raw
        self._sdl.SDL_ClearQueuedAudio(self._id)
        self._sdl.SDL_QueueAudio(self._id, self._queued, len(self._queued))
        self._sdl.SDL_UnlockAudioDevice(self._id)

    def close(self) -> None:
        self._sdl.SDL_CloseAudioDevice(self._id)
        self._sdl.SDL_QuitSubSystem(_AUDIO)


class Speaker:
    def __init__(self, log: Callable[[str], object]) -> None:
        self.recovery = Recovery()
        self._log = log
        self._wanted: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        self._thread: threading.Thread | None = None
        self._device: Device | None = None
        self._last_played: dict[str, float] = {}

    def play(self, name: str) -> None:
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, name="sound", daemon=True)
            self._thread.start()
        self._wanted.put(name)

    def close(self) -> None:
        if self._thread:
            self._wanted.put(None)
            self._thread.join(timeout=1)

    def _serve(self) -> None:
        while True:
            try:
                name = self._wanted.get(timeout=_IDLE_SECONDS if self._device else None)
            except queue.Empty:
                self._release()
                continue
            if name is None:
                return self._release()
            now = time.monotonic()
            too_soon = now < self._last_played.get(name, -_SHORTEST_GAP) + _SHORTEST_GAP
            if not too_soon and now >= self.recovery.retry_at:
                self._sound(name, now)

    def _sound(self, name: str, now: float) -> None:
        try:
            if self._device and self._device.unplugged:
                self._release()
            self._device = self._device or Device()
            sound = resource("assets", "sounds", f"{name}.wav").read_bytes()
            self._device.play(sound[_WAV_HEADER_BYTES:])
        except OSError as error:
            if self.recovery.health is Health.WORKING:
                self._log(f"No sound can be played; each later sound will try again: {error}")
            self.recovery.failed(str(error), now)
        else:
            self._last_played[name] = time.monotonic()
            self.recovery.succeeded()

    def _release(self) -> None:
        if self._device:
            self._device.close()
        self._device = None
