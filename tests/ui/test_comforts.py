import pygame
import pytest

from solitaire.engine.moves import HOME, STOCK, WASTE
from solitaire.engine.record import parse_record
from solitaire.storage.settings import SETTING_INFO, Settings
from solitaire.ui.commands import COMMAND_NAME_BY_CHORD, COMMANDS
from solitaire.ui.table.spots import Spot
from tests.cases import CORNELIUS, prefix, won_record
from tests.desktop import keys_for
from tests.window import NO_TIPS, key_event

ONE = "mcclellan 1"


def test_a_whole_game_is_won_by_keyboard(window):
    record = won_record(CORNELIUS)
    w = window(prefix(record, 0), animation="none")
    for move in record.moves:
        w.frame(0.5)
        w.keys(*(key.lower() for key in keys_for(move)))
    assert w.position.won


def test_arrows_and_space_alone_reach_piles_stock_and_foundations(window):
    w = window(ONE)
    w.keys("right", "right", "right", "space", "left", "space")
    w.keys("left", "up", "space", "right", "space", "right", "space")
    assert w.played == ["3-2", "d", "w-f"]
    assert w.table.keys.cursor == Spot(HOME, 0)


def test_no_two_commands_share_a_key():
    assert len(COMMAND_NAME_BY_CHORD) == sum(
        len(command.chords.split()) for command in COMMANDS.values()
    )


def test_every_choice_of_look_changes_the_picture(window):
    w = window("cornelius 1 d d d")
    looks = [{"theme": theme} for theme in SETTING_INFO["theme"].options]
    looks += [{name: True} for name in ("four_colour", "large_print", "left_handed")]
    looks += [
        {name: value}
        for name in ("cloth", "back", "text_size")
        for value in list(SETTING_INFO[name].options)[1:]
    ]
    pictures = set()
    for look in [*looks, {"show_clock": False}]:
        w.store.settings.current = Settings(tips_seen=NO_TIPS, language="en", **look)
        w.assert_picture_is_true()
        pictures.add(w.pixels())
    assert len(pictures) == 18


def test_left_handed_puts_the_stock_on_the_right(window):
    w = window(ONE, left_handed=True)
    assert w.at(STOCK, 0) > w.at(WASTE) > w.at(HOME, 3)
    w.click(w.at(STOCK, 0), times=3)
    w.click(w.at(WASTE), times=2)
    assert w.played == ["d", "d", "d", "w-f"]


def test_while_paused_nothing_moves_and_the_clock_stands(window):
    w = window(ONE)
    w.keys("d", "p")
    seconds = w.game.clock.seconds
    w.click(w.at(STOCK, 0))
    w.drag(w.at(2), w.at(1))
    w.press(w.at(2), button=3)
    w.keys("d", "ctrl+z", "r", "n", "a")
    w.frame(60)
    assert (w.played, w.game.clock.seconds) == (["d"], seconds)
    w.keys("p", "d")
    assert w.played == ["d", "d"]


def test_a_right_click_sends_home_what_is_safe_as_one_step(window):
    w = window("mcclellan 1 d d d")
    w.press((400, 500), button=3)
    assert w.played[3:] == ["w-f"]
    w.press((400, 500), button=3)
    assert w.remark == "No card can safely go home yet"


def test_holding_undo_stops_at_the_deal(window):
    w = window("mcclellan 1 d")
    w.session.open_record(parse_record("mcclellan 2 d d"))
    for _ in range(6):
        w.post(pygame.KEYDOWN, **key_event("ctrl+z"))
    assert str(w.game.record()) == "mcclellan 2"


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


def test_a_notice_that_is_showing_follows_a_change_of_language(window):
    w = window("mcclellan 1")
    w.post(pygame.DROPTEXT, text="mcclellan 1 3-3")
    english = w.notice.text
    w.set(language="de")
    w.frame()
    german = w.notice.text
    w.post(pygame.DROPTEXT, text="mcclellan 1 3-3")
    assert w.notice.text == german != english


def test_building_the_tree_and_drawing_change_nothing(window):
    w = window("mcclellan 1")
    w.keys("k", "page down")
    offset, pixels = w.dialog.scrolled.offset, w.pixels()
    w.dialog.build(w.scene.paint, w.scene.window_box._replace(h=4000))
    w.assert_no_stale_pixel()
    assert (w.dialog.scrolled.offset, w.pixels() == pixels) == (offset, True)
