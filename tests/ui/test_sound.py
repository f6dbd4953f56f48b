"""Which sounds play, how loud they are, and when the sound device is open."""

import wave
from array import array

import pygame
import pytest

from solitaire.resources import resource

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


def test_sounds_overlap_and_together_cannot_distort(window):
    w = window("mcclellan 1")
    for name in ("win", "refuse", "refuse"):
        w.window.speaker.play(name)
    w.window.speaker.update(w.now)
    playing = [pygame.mixer.Channel(number).get_sound() for number in range(3)]
    assert [sound and sound.get_raw() for sound in playing] == [
        samples_of("win").tobytes(),
        samples_of("refuse").tobytes(),
        None,
    ]
    assert sum(max(map(abs, samples_of(name))) for name in NAMES) < 2**15


def test_the_device_is_open_only_from_the_first_sound_until_the_game_is_idle(window):
    w = window("mcclellan 1", sound=True, show_clock=False)
    w.frame(60)
    assert not pygame.mixer.get_init()
    w.keys("d")
    assert pygame.mixer.get_init()
    w.settle()
    w.frame(31)
    assert not pygame.mixer.get_init()


def test_a_missing_sound_device_is_logged_once_and_tried_again(window, home, monkeypatch):
    w = window("mcclellan 1", sound=True)
    w.frame(60)
    with monkeypatch.context() as silent:
        silent.setenv("SDL_AUDIODRIVER", "nonesuch")
        for _attempt in range(2):
            w.keys("d")
            assert not pygame.mixer.get_init()
            w.frame(61)
    w.keys("d")
    assert pygame.mixer.get_init()
    w.wait(lambda: (home / "errors.log").exists() and (home / "errors.log").read_text())
    assert (home / "errors.log").read_text().count("No sound") == 1
