"""Other desktops' habits, with the events that SDL sends there."""

import ctypes

import pygame
import pytest

from solitaire.ui.commands import COMMANDS
from solitaire.ui.platform import keys, live_resize, sdl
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
    assert sdl.library.SDL_GetHintBoolean(b"SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK", 0)


def test_the_menu_key_opens_more(window):
    w = window("mcclellan 1")
    w.post(pygame.KEYDOWN, key=101 | 1 << 30, scancode=101, mod=0, unicode="")
    assert w.dialog.id == "menu"


def drag_the_edge(w, size):
    """What SDL does inside its wait: it changes the size, and tells its watchers to paint."""
    w.window.screen.window.size = size
    event = (ctypes.c_uint32 * 14)(0x200, 0, w.window.screen.window.id, 3)
    sdl.library.SDL_PushEvent(event)


def test_the_picture_follows_while_the_system_holds_the_loop(window, monkeypatch):
    monkeypatch.setattr(live_resize, "_RESIZING_BLOCKS_THE_LOOP", True)
    w = window("mcclellan 1")
    bar = w.surface.get_at((2, 2))
    with live_resize.LiveResize(lambda: w.window.repaint(w.now)).watching():
        drag_the_edge(w, (1000, 700))
        assert w.surface.get_at((998, 698)) == bar
    drag_the_edge(w, (900, 650))
    assert w.scene.window_box.size == (1000, 700), "outside the wait, the loop does the painting"
    w.assert_picture_is_true()


def test_an_error_while_painting_a_drag_is_not_lost(window, monkeypatch):
    monkeypatch.setattr(live_resize, "_RESIZING_BLOCKS_THE_LOOP", True)
    w = window("mcclellan 1")
    with pytest.raises(ZeroDivisionError), live_resize.LiveResize(lambda: 1 / 0).watching():
        drag_the_edge(w, (1000, 700))
