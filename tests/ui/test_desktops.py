"""Other desktops' habits, with the events that SDL sends there."""


import pygame
import pytest

from solitaire.ui.commands import COMMANDS
from solitaire.ui.platform import keys, sdl
from tests import hazards


@pytest.fixture
def mac(monkeypatch):
    monkeypatch.setattr(keys, "_MAC", True)


@pytest.mark.parametrize("letter", "qw")
def test_one_cmd_q_asks_about_unsaved_moves_and_does_not_answer(window, home, mac, letter):
    w = window("mcclellan 1")
    with hazards.full_disk(home):
        w.keys("d")
        w.wait(lambda: w.notice)
        w.keys(f"ctrl+{letter}")
        w.post(pygame.QUIT)
        assert (w.dialog.id, w.window.running) == ("unsaved", True)
    w.wait(lambda: not w.window.running)


def test_a_mac_is_shown_the_keys_that_work_there(window, mac):
    shown = [COMMANDS[name].shortcut for name in ("full_screen", "redo", "undo")]
    assert shown == ["Cmd+F", "Cmd+Shift+Z", "Cmd+Z"]
    w = window("mcclellan 1")
    w.keys("d", "ctrl+z", "ctrl+shift+z", "ctrl+f")
    assert (w.played, w.session.settings.full_screen) == (["d"], True)


def test_sdl_is_told_that_a_control_click_is_a_right_click(window):
    window()
    assert sdl.library().SDL_GetHintBoolean(b"SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK", 0)


@pytest.mark.parametrize("chord", ["menu", "shift+f10"])
def test_the_menu_key_opens_more(window, chord):
    w = window("mcclellan 1")
    w.keys(chord)
    assert w.dialog.id == "menu"
