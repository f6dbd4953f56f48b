"""A key, button, wheel, finger or drop does only what the player meant by it, or nothing."""

import ctypes
import os
import sys
from pathlib import Path

import pygame
import pytest

from solitaire.engine.moves import STOCK, WASTE
from solitaire.ui.platform import keys, sdl
from tests.cases import MCCLELLAN, ending
from tests.window import key_event

ONE = "mcclellan 1"


@pytest.mark.parametrize(
    ("mac", "chord"), [(False, "other+r"), (True, "other+r"), (False, "other+d")]
)
def test_the_desktops_shortcuts_are_not_ours(window, monkeypatch, mac, chord):
    monkeypatch.setattr(keys, "_MAC", mac)
    w = window(ONE)
    w.keys("d", chord)
    assert w.played == ["d"]


def test_a_held_key_is_not_typed_into_the_dialog_that_it_opened(window):
    w = window(ONE)
    for _ in range(5):
        w.post(pygame.KEYDOWN, **key_event("n"))
    assert w.node("seed").value == ""


def test_a_held_enter_does_not_go_on_to_play_in_the_new_deal(window):
    w = window(ONE)
    w.keys("3", "n", "1")
    for _ in range(5):
        w.post(pygame.KEYDOWN, **key_event("return"))
    assert w.played == []


def test_tab_lets_go_of_the_cards_in_hand(window):
    w = window(ONE)
    w.keys("3", "space")
    assert w.table.gestures.held
    w.keys("tab")
    assert not w.table.gestures.held


def test_text_input_is_on_only_in_a_field(window, monkeypatch):
    calls = []
    for name in ("start_text_input", "stop_text_input"):
        monkeypatch.setattr(pygame.key, name, lambda name=name: calls.append(name.split("_")[0]))
    w = window(ONE)
    w.keys("n")
    w.post(pygame.KEYDOWN, **key_event("6"))
    w.post(pygame.TEXTINPUT, text="6")
    w.post(pygame.TEXTINPUT, text="17")
    assert w.node("seed").value == "617"
    w.keys("escape")
    assert calls == ["stop", "start", "stop"]


def test_the_seed_field_has_a_caret_and_a_selection(window):
    w = window(ONE)
    w.keys("n", "6", "7", "left", "1", "end", "0", "shift+left", "delete")
    assert w.node("seed").value == "617"
    w.keys("ctrl+a", "9", "home", "4", "return")
    assert w.game.seed == 49


def test_a_dropped_text_of_several_lines_is_one_record(window):
    w = window(ONE)
    for line in ("cornelius 617", "d d", "d"):
        pygame.event.post(pygame.event.Event(pygame.DROPTEXT, text=line))
    w.frame()
    assert (str(w.game.record()), w.notice) == ("cornelius 617 d d d", None)


def test_several_dropped_files_open_none(window, tmp_path):
    w = window(ONE)
    (tmp_path / "game").write_text("cornelius 1")
    for _ in range(2):
        pygame.event.post(pygame.event.Event(pygame.DROPFILE, file=str(tmp_path / "game")))
    w.frame()
    assert (str(w.game.record()), w.notice.text) == (ONE, "Drop one file at a time.")


@pytest.mark.parametrize(
    ("text", "cause"), [("d " * 10**6, "over 1 MB"), ("", "holds no text")], ids=["huge", "empty"]
)
def test_a_huge_or_empty_clipboard_is_called_that(window, text, cause):
    w = window(ONE)
    pygame.scrap.put_text(text)
    w.keys("ctrl+v")
    assert cause in w.notice.text


def test_an_old_error_does_not_hide_a_new_hint(window):
    w = window("mcclellan 1 d")
    w.post(pygame.DROPTEXT, text="nonsense")
    w.keys("h")
    w.wait(lambda: w.notice.title == "Send the Ace of spades home")


@pytest.mark.parametrize("size", [(800, 600), (1366, 728)])
def test_the_main_button_stays_under_the_pointer_from_notice_to_notice(window, size):
    w = window("mcclellan 9", size)
    w.answer("h")
    point = w.node("notice/play").box.centre
    for _ in range(12):
        w.frame(0.5)
        w.click(point)
        w.answer(*["h"] * (w.notice is None))
    assert w.game.moves == 12


def test_the_second_click_of_a_double_click_does_not_fall_through_a_closed_dialog(window):
    w = window(ONE)
    w.keys("n")
    w.click(w.at(STOCK, 0), times=2)
    assert (w.dialog, w.played) == (None, [])


def test_the_wheel_does_nothing_at_the_table_and_scrolls_a_long_dialog(window):
    w = window(ONE, (480, 400))
    w.post(pygame.MOUSEWHEEL, y=-3)
    w.press(w.at(STOCK, 0), button=5)
    w.keys("k")
    top = w.node("shortcut/0").box.y
    w.post(pygame.MOUSEWHEEL, y=-3)
    assert (w.played, w.node("shortcut/0").box.y < top) == ([], True)


def touch(w, kind, point, finger=1):
    """With the mouse event that SDL may make of it."""
    width, height = w.scene.window_box.size
    w.post(kind, touch_id=7, finger_id=finger, x=point[0] / width, y=point[1] / height)
    echoes = {pygame.FINGERDOWN: pygame.MOUSEBUTTONDOWN, pygame.FINGERUP: pygame.MOUSEBUTTONUP}
    if kind in echoes:
        w.post(echoes[kind], pos=point, button=1, touch=True)


def tap(w, point, times=1):
    for _ in range(times):
        touch(w, pygame.FINGERDOWN, point)
        touch(w, pygame.FINGERUP, (point[0] + 7, point[1]))


def test_a_tap_a_double_tap_and_a_drag_each_act_once(window):
    w = window(ONE)
    tap(w, w.at(STOCK, 0))
    tap(w, w.at(WASTE), times=2)
    touch(w, pygame.FINGERDOWN, w.at(2))
    touch(w, pygame.FINGERMOTION, w.at(1))
    touch(w, pygame.FINGERDOWN, w.at(STOCK, 0), finger=2)
    touch(w, pygame.FINGERUP, w.at(1))
    assert (w.played, w.table.marks) == (["d", "w-f", "3-2"], [])
    tap(w, w.node("toolbar/undo").box.centre)
    assert w.played == ["d", "w-f"]


@pytest.mark.parametrize("rest", ["cloth", "card", "button"])
def test_taps_work_while_a_thumb_rests_on_the_screen(window, rest):
    w = window(ONE)
    thumb = {"cloth": (4, 500), "card": w.at(7), "button": w.node("toolbar/new").box.centre}[rest]
    touch(w, pygame.FINGERDOWN, thumb, finger=9)
    tap(w, w.at(STOCK, 0))
    tap(w, w.at(2))
    touch(w, pygame.FINGERMOTION, (thumb[0] + 2, thumb[1]), finger=9)
    touch(w, pygame.FINGERUP, thumb, finger=9)
    tap(w, w.at(1))
    assert (w.played, w.dialog) == (["d", "3-2"], None)


def test_a_finger_scrolls_a_dialog_without_changing_what_it_began_on(window):
    w = window(ONE, (480, 400))
    w.keys("o")
    x, y = w.node("find_card").box.centre
    touch(w, pygame.FINGERDOWN, (x, y))
    touch(w, pygame.FINGERMOTION, (x, y - 60))
    touch(w, pygame.FINGERUP, (x, y - 60))
    assert (w.node("find_card").box.centre[1], w.session.settings.find_card) == (y - 60, True)


def test_a_double_click_goes_to_the_best_place_if_not_home(window):
    w = window(ONE)
    w.click(w.at(2), times=2)
    assert w.played == ["3-2"]


def test_by_keyboard_piles_are_numbered_and_the_part_that_fits_moves(window):
    w = window(ONE)
    w.arrange(ending(MCCLELLAN, "KS QH JS", "KC", "KH QS"))
    unnumbered = len(w.scene.tree.root.children)
    w.keys("1", "space", "2")
    assert (w.played, len(w.scene.tree.root.children) - unnumbered) == (["1-2x2"], 8)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_a_dropped_file_named_in_latin_1_opens(window, tmp_path):
    """By SDL's own queue, since pygame fails on the name before it makes an event."""
    w, name = window(ONE), os.fsencode(tmp_path) + b"/caf\xe9.txt"
    Path(os.fsdecode(name)).write_text("cornelius 617")
    library = sdl.library
    library.SDL_strdup.restype = ctypes.c_void_p
    library.SDL_PushEvent(ctypes.byref(sdl._RawEvent(0x1000, 0, library.SDL_strdup(name))))
    w.frame()
    assert str(w.game.record()) == "cornelius 617"
