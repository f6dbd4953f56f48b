import pygame
import pytest

from solitaire.engine.moves import HOME, STOCK, WASTE
from solitaire.engine.record import parse_record
from solitaire.storage.paths import resource
from solitaire.storage.settings import CHOICES, Settings
from solitaire.ui import sdl
from solitaire.ui.commands import BY_CHORD, COMMANDS
from solitaire.ui.geometry import Box
from solitaire.ui.layout import Spot, card_at
from tests.cases import CORNELIUS, MCCLELLAN, ending, prefix, won_record
from tests.desktop import keys_for
from tests.window import key_event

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
    assert w.shell.hands.cursor == Spot(HOME, 0)


@pytest.mark.parametrize("size", [(800, 600), (2560, 1440)])
@pytest.mark.parametrize(
    "name", ["new", "rules", "settings", "statistics", "menu", "review", "pause"]
)
def test_every_dialog_fits_and_tab_visits_all_of_it(window, name, size):
    w = window(ONE, size)
    w.keys("d", COMMANDS[name].chords.split()[0])
    controls = w.shell.form().controls
    assert all(Box(0, 0, *size).overlap(c.box) == c.box.w * c.box.h for c in controls)
    stops, visited = {c.name for c in controls if c.tab_stop}, set()
    for _ in stops:
        w.keys("tab")
        visited.add(w.shell.dialog.focus)
    assert visited == stops != set()
    w.assert_no_stale_pixel()
    w.keys("escape")
    assert w.shell.dialog is None


def test_no_two_commands_share_a_key():
    assert len(BY_CHORD) == sum(len(command.chords.split()) for command in COMMANDS.values())


def test_settings_are_changed_by_keyboard_and_remembered_with_the_window(window):
    w = window(ONE, (900, 640))
    w.keys("o", "tab", "space", *["shift+tab"] * 4, "right", "escape")
    w.close()
    settings = window(None, (900, 640)).store.load_settings()
    assert (settings.click_to_move, settings.theme) == (True, "dark")


def test_the_window_opens_at_its_last_size(window, home):
    from solitaire.app import App
    from solitaire.storage.store import Store

    window(ONE, (900, 640)).close()
    store = Store(home)
    app = App(store, None, 0)
    assert app.screen.size == (900, 640)
    app.close()
    store.close()


def test_every_choice_of_look_changes_the_picture(window):
    w = window("cornelius 1 d d d")
    looks = [{"theme": theme} for theme in CHOICES["theme"]]
    looks += [{name: True} for name in ("four_colour", "large_print", "left_handed")]
    pictures = set()
    for look in [*looks, {"show_clock": False}]:
        w.session.settings = Settings(tips_seen=99, **look)
        w.assert_picture_is_true()
        pictures.add(w.pixels())
    assert len(pictures) == 7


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
    assert w.shell.status == "No card can safely go home yet"


def test_pointing_marks_where_a_card_can_land_and_its_next_in_suit(window):
    w = window(ONE)
    w.arrange(ending(MCCLELLAN, "QS KS", "QC KC QH", "JH", "KH"))
    marks = w.shell.hands.marks(Spot(2, 0), w.shell.paint.theme)
    assert {str(card_at(w.position, mark.spot)) for mark in marks} == {"JH", "QS", "QC", "QH"}


def test_pointing_never_gives_away_a_face_down_card(window):
    w = window(ONE)
    marks = w.shell.hands.marks(Spot(2, 3), w.shell.paint.theme)
    assert [mark.spot for mark in marks] == [Spot(2, 3), Spot(1, 3)]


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
    assert w.game.title == title


def test_a_bad_seed_keeps_the_dialog_open(window):
    w = window(ONE)
    w.keys("n", "1", "x", "return")
    assert "'1x' is not a seed" in w.shell.dialog.error


def test_a_past_game_can_be_replayed_and_tried_again(window):
    w = window(ONE)
    w.keys("d", "d", "n", "2", "return", "t")
    w.use(("replay", 0))
    w.keys("right")
    assert (len(w.shell.table.position.waste), w.game.seed) == (1, 2)
    w.keys("escape", "t")
    w.use(("retry", 0))
    assert str(w.game.record()) == ONE


def test_tips_come_on_the_first_start_only(window):
    w = window(ONE, tips_seen=0)
    w.use("Next tip")
    assert w.notice.title.startswith("Tip 2")
    w.use("close")
    assert w.notice is None


@pytest.mark.parametrize("sound", [True, False])
def test_sounds_exist_and_can_be_muted(window, sound):
    w, heard = window(ONE, sound=sound), []
    w.shell.sounds.play = heard.append
    w.keys("d", "w", "w", "f", "3", "space", "2", "1", "f", "r")
    assert heard == ["draw", "home", "place", "refuse", "deal"] * sound
    assert all(resource("assets", "sounds", f"{name}.wav").exists() for name in heard)


def test_the_game_plays_with_no_sound_device(window, monkeypatch):
    with sdl.speaker(22_050) as play:
        assert play
    monkeypatch.setenv("SDL_AUDIODRIVER", "nonesuch")
    w = window(ONE, sound=True)
    w.keys("d", "d")
    assert w.played == ["d", "d"]


def test_a_card_does_not_land_before_its_move_is_on_the_disk(window):
    w = window(ONE, animation="none")
    ace = w.position.stock[0]
    with w.store._database_lock:  # A disk that takes its time.
        w.keys("d")
        w.frame(5)
        assert w.shell.table.motion.looks[ace].turn == 0
    w.settle()
    assert w.shell.table.motion.looks[ace].turn == 1
