import time
import wave
from array import array
from itertools import pairwise

import pytest

from solitaire.resources import resource
from solitaire.ui.platform.speaker import Speaker
from tests.desktop import wait_until

NAMES = sorted(path.stem for path in resource("assets", "sounds").iterdir())


def samples_of(name):
    with wave.open(str(resource("assets", "sounds", f"{name}.wav"))) as file:
        return array("h", file.readframes(file.getnframes()))


def loudness(samples, span=1102):
    windows = (samples[start : start + span] for start in range(0, len(samples), span // 4))
    return max(sum(sample * sample for sample in window) / span for window in windows) ** 0.5


@pytest.mark.parametrize("sound", [True, False])
def test_each_event_has_its_sound_and_all_can_be_muted(window, sound):
    w, heard = window("mcclellan 1", sound=sound), []
    w.window.speaker.play = heard.append
    w.keys("d", "w", "w", "f", "3", "space", "2", "1", "f", "u", "r")
    assert heard == ["draw", "home", "place", "refuse", "undo", "deal"] * sound
    assert set(heard) <= set(NAMES)


def test_the_sounds_are_evenly_loud_and_begin_and_end_in_silence():
    sounds = list(map(samples_of, NAMES))
    assert max(map(loudness, sounds)) < 1.6 * min(map(loudness, sounds))
    assert max(abs(sound[end]) for sound in sounds for end in (0, -1)) < 20


def test_recorded_sounds_overlap_without_a_click_or_clipping(window, monkeypatch, tmp_path):
    window("mcclellan 1")
    recording, speaker = tmp_path / "heard.raw", Speaker(print)
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(recording))
    for name in ("win", "refuse"):
        speaker.play(name)
        time.sleep(0.2)
    tones = samples_of("win"), samples_of("refuse")
    wait_until(lambda: recording.stat().st_size > 3 * len(tones[0]))
    speaker.close()
    heard = array("h", recording.read_bytes())

    def steepest(samples):
        return max(abs(a - b) for a, b in pairwise(samples))

    assert sum(heard) == sum(map(sum, tones)), "every sample of both was played, once"
    assert steepest(heard) <= sum(map(steepest, tones))
    assert sum(max(map(abs, samples_of(name))) for name in NAMES) < 2**15


def test_a_missing_sound_device_is_logged_once_and_tried_again(window, home, monkeypatch):
    w = window("mcclellan 1", sound=True)
    recovery = w.window.speaker.recovery
    with monkeypatch.context() as silent:
        silent.setenv("SDL_AUDIODRIVER", "nonesuch")
        w.wait(lambda: w.keys("d", "u") or recovery.episode)
    w.wait(lambda: w.keys("d", "u") or recovery.health.name == "WORKING")
    assert (home / "errors.log").read_text().count("No sound") == 1


def test_a_missing_alsa_device_prints_nothing(window, monkeypatch, capfd):
    w = window("mcclellan 1", sound=True)
    monkeypatch.setenv("SDL_AUDIODRIVER", "alsa")
    monkeypatch.setenv("AUDIODEV", "nonesuch")
    w.wait(lambda: w.keys("d", "u") or w.window.speaker.recovery.episode)
    assert "ALSA" not in capfd.readouterr().err
