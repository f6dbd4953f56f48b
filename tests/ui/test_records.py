"""Records and seeds are copied, pasted, typed and dropped on the window."""

import pygame
import pytest

ONE = "mcclellan 1"


def test_records_go_out_and_come_in(window, tmp_path):
    w = window("mcclellan 1 3-2 d")
    w.keys("ctrl+c")
    assert pygame.scrap.get_text() == "mcclellan 1 3-2 d"
    path = tmp_path / "my game.txt"
    path.write_bytes("Cornelius #617\r\nD".encode("utf-16"))
    w.post(pygame.DROPFILE, file=str(path))
    assert str(w.game.record()) == "cornelius 617 d"
    w.keys("ctrl+v")
    assert str(w.game.record()) == "mcclellan 1 3-2 d"


def test_a_bad_record_is_explained_and_the_game_stays(window, tmp_path):
    w = window("mcclellan 1 d")
    game = w.game
    pygame.scrap.put_text("cornelius 1\nd 3--5")
    w.keys("ctrl+v")
    assert "Line 2, word 2: '3--5' is malformed" in w.notice.text
    w.keys("escape")
    w.post(pygame.DROPFILE, file=str(tmp_path))
    assert "Cannot read" in w.notice.text
    assert w.game is game


@pytest.mark.parametrize(
    ("pasted", "title"),
    [(" #617\n", "McClellan · Seed 617"), ("Cornelius · Seed 9", "Cornelius · Seed 9")],
)
def test_a_seed_can_be_pasted(window, pasted, title):
    w = window(ONE)
    pygame.scrap.put_text(pasted)
    w.keys("n", "ctrl+v", "return")
    assert w.window.screen.window.title == title


def test_a_bad_seed_keeps_the_dialog_open(window):
    w = window(ONE)
    w.keys("n", "1", "x", "return")
    assert "'1x' is not a seed" in w.label("error")
