"""Synthesises the game's sounds into assets/sounds. Run it after changing a recipe."""

import math
import random
import struct
import wave
from pathlib import Path

RATE = 22_050
LOUDNESS = 0.035  # Every sound is scaled to it, which leaves room for all to play at once.
FOLDER = Path(__file__).parent.parent / "assets" / "sounds"


def brush(seconds: float, brightness: float, volume: float) -> list[float]:
    """Filtered noise that dies away: card on cloth."""
    noise, level, samples = random.Random(1), 0.0, []
    count = int(seconds * RATE)
    for index in range(count):
        level += brightness * (noise.uniform(-1, 1) - level)
        samples.append(volume * level * min(1, index / 60) * (1 - index / count) ** 3)
    return samples


def chime(pitch: float, seconds: float, volume: float) -> list[float]:
    count = int(seconds * RATE)
    return [
        volume
        * min(1, index / 90)
        * (1 - index / count) ** 3
        * (math.sin(angle := math.tau * pitch * index / RATE) + 0.2 * math.sin(2 * angle))
        for index in range(count)
    ]


def mix(*parts: tuple[float, list[float]]) -> list[float]:
    """Each part is its start in seconds and its samples."""
    track = [0.0] * max(int(start * RATE) + len(samples) for start, samples in parts)
    for start, samples in parts:
        for index, sample in enumerate(samples, int(start * RATE)):
            track[index] += sample
    return track


def loudness(samples: list[float]) -> float:
    """The root mean square of the loudest 50 ms."""
    span = RATE // 20
    windows = (samples[start : start + span] for start in range(0, len(samples), span // 4))
    return max(math.sqrt(sum(sample * sample for sample in window) / span) for window in windows)


def main() -> None:
    fanfare = (523.3, 659.3, 784.0, 1046.5)
    sounds = {
        "place": mix((0, brush(0.07, 0.25, 0.35)), (0, chime(150, 0.06, 0.10))),
        "draw": brush(0.09, 0.55, 0.16),
        "home": mix((0, brush(0.05, 0.25, 0.25)), (0.01, chime(784, 0.22, 0.07))),
        "undo": mix((0, brush(0.08, 0.3, 0.2)[::-1]), (0.05, chime(330, 0.09, 0.05))),
        "refuse": mix((0, chime(196, 0.10, 0.12)), (0.08, chime(165, 0.14, 0.12))),
        "deal": mix(*((0.045 * card, brush(0.06, 0.4, 0.16)) for card in range(11))),
        "win": mix(*((0.12 * beat, chime(pitch, 0.8, 0.09)) for beat, pitch in enumerate(fanfare))),
    }
    for name, samples in sounds.items():
        gain = LOUDNESS * (1.5 if name == "win" else 1) / loudness(samples)
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(b"".join(struct.pack("<h", round(32767 * gain * s)) for s in samples))


if __name__ == "__main__":
    main()
