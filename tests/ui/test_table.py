"""The faults that players meet at the table of other solitaires."""

import pygame
import pytest

from solitaire import VARIANTS
from solitaire.engine.cards import Card
from solitaire.engine.moves import DRAW, HOME, STOCK, WASTE
from solitaire.engine.record import Record
from solitaire.ui.platform import sdl
from solitaire.ui.platform.screen import Screen
from solitaire.ui.table.gestures import GestureState
from solitaire.ui.table.layout import MIN_LEGIBLE_STRIP_PIXELS
from solitaire.ui.table.spots import Spot
from tests.cases import (
    CORNELIUS,
    MCCLELLAN,
    THIRD,
    all_cards,
    ending,
    long_pile_record,
    prefix,
    stuck_record,
    won_record,
)
from tests.window import key_event

ONE = "mcclellan 1"  # Its only move but a draw is 3-2: the 10 of diamonds onto the Jack of spades.
ALL_DRAWN_BUT_ONE = Record(CORNELIUS, 1, (DRAW,) * 63)


def test_a_drag_keeps_its_grab_point_and_lights_the_legal_targets(window):
    w = window(ONE)
    ten, (x, y) = w.position.tableau[2][-1], w.at(2)
    before = w.view.motion.appearances[ten]
    w.drag((x + 9, y + 40), (x + 109, y + 190), drop=False)
    assert w.view.motion.appearances[ten][:2] == (before.x + 100, before.y + 150)
    assert [mark.spot for mark in w.table.marks] == [Spot(1, 3)]
    w.assert_no_stale_pixel()


def test_an_illegal_drop_glides_back_and_says_why(window):
    w = window("cornelius 1")
    w.arrange(ending(CORNELIUS, "QS KS QH", "KH"))
    w.drag(w.at(0), w.at(4))
    assert w.remark == "Only a King can start an empty pile"
    assert w.view.motion.is_moving
    w.assert_picture_is_true()


@pytest.mark.parametrize(
    "mishap",
    [
        lambda w: w.release((w.at(1)[0], 900)),
        lambda w: w.post(pygame.WINDOWFOCUSLOST),
        lambda w: w.move(w.at(1), held=False),
        lambda w: w.press(w.at(1), button=3),
        lambda w: w.press(w.at(1), button=2),
        lambda w: w.keys("escape"),
        lambda w: w.keys("ctrl+z"),
        lambda w: w.keys("r"),
        lambda w: w.keys("n", "2", "return"),
        lambda w: w.resize((900, 700)),
    ],
    ids=[
        "outside",
        "focus",
        "lost release",
        "right",
        "middle",
        "esc",
        "undo",
        "restart",
        "new",
        "size",
    ],
)
def test_anything_unexpected_cancels_a_drag(window, mishap):
    w = window(ONE)
    w.drag(w.at(2), w.at(1), drop=False)
    assert w.table.gestures.state is GestureState.DRAGGING
    mishap(w)
    assert w.table.gestures.state is GestureState.IDLE
    w.release(w.at(1))
    assert w.played == []
    w.assert_picture_is_true()


@pytest.mark.parametrize("click_to_move", [False, True])
@pytest.mark.parametrize("variant", [MCCLELLAN, CORNELIUS], ids=lambda v: v.key)
def test_twenty_clicks_a_second_lose_no_card_and_no_draw(window, variant, click_to_move):
    w = window(f"{variant.key} 5", click_to_move=click_to_move)
    pack = all_cards(w.position)
    for turn in range(18):
        for point in (w.at(STOCK, 0), w.at(WASTE), w.at(turn % variant.piles)):
            w.click(point)
            w.frame(0.03)
    assert w.played.count("d") == 18
    assert all_cards(w.position) == pack
    w.assert_picture_is_true()


def test_two_quick_clicks_on_the_stock_are_two_undo_steps(window):
    w = window(ONE)
    w.click(w.at(STOCK, 0), times=2)
    assert w.played == ["d", "d"]
    w.use("toolbar/undo")
    assert w.played == ["d"]


def test_a_double_click_on_the_last_stock_card_keeps_the_redeal(window):
    w = window(ALL_DRAWN_BUT_ONE)
    w.click(w.at(STOCK, 0), times=2)
    assert (w.label("status/pass"), len(w.position.stock)) == ("Pass 1 of 2", 0)
    assert w.remark == "That was the last card. To redeal, wait a moment and draw again"
    w.settle()
    w.click(w.at(STOCK, 0))
    assert (w.label("status/pass"), len(w.position.stock)) == ("Pass 2 of 2", 64)
    w.keys("ctrl+z")
    assert (w.position.redeals_left, len(w.position.waste)) == (1, 64)


@pytest.mark.parametrize("click_to_move", [False, True])
def test_a_double_click_sends_one_card_home_and_not_the_next(window, click_to_move):
    w = window(ONE, click_to_move=click_to_move)
    w.arrange(ending(MCCLELLAN, "KS QS JS"))
    w.click(w.at(0), times=2)
    assert w.played == ["1-f"]


def test_a_click_that_wanders_two_pixels_is_a_click(window):
    w = window(ONE, click_to_move=True)
    x, y = w.at(2)
    w.drag((x, y), (x + 2, y + 2))
    assert w.played == ["3-2"]


def test_a_click_selects_and_a_second_one_places(window):
    w = window(ONE)
    w.click(w.at(2))
    assert w.played == []
    w.click(w.at(1))
    assert w.played == ["3-2"]


def test_input_during_a_flight_acts_on_the_true_position(window):
    w = window(ONE, animation="slow")
    w.click(w.at(STOCK, 0))
    assert w.view.motion.is_moving
    w.drag(w.at(WASTE), w.at(HOME, 0))
    assert w.played == ["d", "w-f"]
    w.keys("ctrl+z")
    w.resize((1000, 700))
    assert w.played == ["d"]
    w.assert_picture_is_true()


def test_a_foundation_takes_no_group_and_gives_nothing_back(window):
    w = window("cornelius 1")
    w.arrange(ending(CORNELIUS, "QS KS"))
    w.drag(w.at(0, 0), w.at(HOME, 7))
    assert w.remark == "Only one uncovered card goes to a foundation at a time"
    w.drag(w.at(HOME, 0), w.at(3))
    assert "never come back" in w.remark
    assert w.played == []


def test_a_drop_over_two_piles_goes_to_the_legal_one(window):
    w = window(ONE)
    layout, (x, y) = w.view.layout, w.at(0)
    pointer = x + layout.card_width // 2, y
    assert layout.spot_at(w.position, pointer).place == 0
    w.drag(w.at(2), pointer)
    assert w.played == ["3-2"]


def test_a_drop_over_two_legal_piles_goes_to_the_one_it_covers_most(window):
    w = window(ONE)
    w.arrange(ending(MCCLELLAN, "KS", "KC", "KH QH"))
    x, y = w.at(1)
    w.drag(w.at(2), (x - w.view.layout.card_width // 3, y))
    assert w.played == ["3-2"]


def test_undo_turns_a_card_face_down_again(window):
    w = window(ONE)
    under = w.position.tableau[2][-2]
    w.drag(w.at(2), w.at(1))
    w.settle()
    assert w.view.motion.appearances[under].turn == 1
    w.keys("ctrl+z")
    w.settle()
    assert (w.position.face_down[2], w.view.motion.appearances[under].turn) == (3, 0)


@pytest.mark.parametrize("large_print", [False, True])
def test_every_card_of_a_36_card_pile_can_be_read_and_picked_up(window, large_print):
    w = window(long_pile_record(), large_print=large_print, animation="none")
    place, pile = max(enumerate(w.position.tableau), key=lambda item: len(item[1]))
    layout, looks = w.view.layout, w.view.motion.appearances
    for depth, card in enumerate(pile):
        x, y = w.at(place, depth)
        w.move((x, y), held=False)
        covered_from = looks[pile[depth + 1]].y if depth < 35 else layout.area.bottom
        assert looks[card].y <= y < covered_from <= layout.area.bottom
        assert covered_from - looks[card].y >= MIN_LEGIBLE_STRIP_PIXELS
        w.drag((x, y), (x + 30, y), drop=False)
        assert w.table.gestures.held == Spot(place, depth)
        w.keys("escape")


def test_at_4k_cards_and_text_are_drawn_at_their_full_size(window):
    w = window(ONE)
    small = w.node("status/title").box.h
    w.resize((3840, 2160))
    assert w.view.art.scaled_from, "while the window changes size, old pictures are scaled"
    w.settle()
    art = w.view.art
    assert art.scaled_from is None
    assert art.face(Card(1, "S")).width - 2 * art.margin == w.view.layout.card_width > 300
    assert w.node("status/title").box.h > 2.4 * small


def test_on_a_scaled_display_the_pointer_hits_what_it_shows(window, monkeypatch):
    w = window(ONE)
    monkeypatch.setattr(Screen, "size", (1600, 1200))
    monkeypatch.setattr(sdl, "monitor_dpi", lambda window: 192)  # Windows goes by this.
    w.post(pygame.WINDOWSIZECHANGED)
    w.settle()
    assert w.scene.paint.scale == 2
    w.drag(*((x // 2, y // 2) for x, y in (w.at(2), w.at(1))))
    assert w.played == ["3-2"]


def test_french_and_russian_keyboards_work(window):
    w = window(ONE)

    def strike(sign, scancode, mod=0):
        details = {"key": ord(sign), "scancode": scancode, "mod": mod, "unicode": sign}
        w.post(pygame.KEYDOWN, **details)
        w.post(pygame.KEYUP, **details)

    strike("т", pygame.KSCAN_N)
    for sign, scancode in (("-", pygame.KSCAN_6), ("&", pygame.KSCAN_1), ("è", pygame.KSCAN_7)):
        strike(sign, scancode)
    w.keys("return", "d", "d")
    assert w.window.screen.window.title == "McClellan · Seed 617"
    strike("я", pygame.KSCAN_Z, key_event("ctrl+z")["mod"])
    strike("z", pygame.KSCAN_W, key_event("ctrl+z")["mod"])
    assert (w.played, w.window.running) == ([], True)


def test_the_clock_starts_with_the_first_move_and_stands_out_of_focus(window):
    w = window(ONE)
    w.frame(10)
    assert w.game.clock.seconds == 0
    w.keys("d")
    for event in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
        for _ in range(5):
            w.frame(1)
        w.post(event)
    assert w.game.clock.seconds == pytest.approx(10, abs=0.1)


def test_the_clock_does_not_count_time_that_the_program_was_suspended(window):
    w = window(ONE, show_clock=False)
    w.keys("d")
    w.settle()
    before = w.game.clock.seconds
    assert w.window.idle_timeout <= 1.01, "a hidden clock must be read every second too"
    w.frame_at(w.now + 20)
    assert w.game.clock.seconds == before


def test_the_stored_winning_time_is_the_one_announced(window):
    w = window(prefix(won_record(MCCLELLAN), -3), show_clock=False, auto_finish="off")
    w.session.play(won_record(MCCLELLAN).moves[-3])
    w.frame()
    for _ in range(64):
        w.frame(1)
    w.now += 1.2
    w.keys("e")
    assert int(w.game.saved().seconds) == 65
    assert "1:05" in w.result("time")


@pytest.mark.parametrize("variant", [MCCLELLAN, CORNELIUS], ids=lambda v: v.key)
def test_a_game_with_only_pointless_moves_says_that_it_is_lost(window, variant):
    w = window(stuck_record(variant))
    assert w.notice.title == "This game is lost"
    assert [offer.id for offer in w.notice.buttons] == ["undo", "review", "again", "new"]
    w.use("notice/close")
    w.settle()
    assert w.notice is None


def test_a_win_is_celebrated_and_then_the_loop_sleeps(window):
    w = window(prefix(won_record(MCCLELLAN), -3))
    w.use("notice/finish")
    w.settle()
    assert (w.notice, w.window.idle_timeout) == (None, 0)
    w.wait(lambda: w.result("star/3") != "No mistakes: Checking…")
    assert w.window.idle_timeout > 1
    w.assert_picture_is_true()


def test_a_third_row_of_the_table_is_a_third_game(window, monkeypatch):
    monkeypatch.setitem(VARIANTS, THIRD.key, THIRD)
    w = window(ONE, animation="none")
    w.keys("n")
    w.use("game/third")
    w.keys("4", "return", "f1")
    w.keys("escape", "i")
    assert "lesson/" not in str(w.scene.tree.tab_stops()), "another game's habits would be wrong"
    w.keys("escape")
    assert w.window.screen.window.title == "Third · Seed 4"
    assert (len(w.position.tableau), w.position.face_down[0]) == (7, 2)
    assert w.hint().buttons[-1].id == "play"
    w.keys("s")
    w.use("notice/peek")
    w.wait(lambda: w.position.won, step=0.3)
    w.assert_picture_is_true()


def test_a_drag_moves_only_its_cards_and_leaves_no_stale_pixel(window, monkeypatch):
    w = window("cornelius 7 d")
    x, y = w.at(7, 1)
    w.drag((x, y), (x - 20, y), drop=False)
    w.settle()
    with monkeypatch.context() as patch:
        patch.setattr(w.scene, "update", None)
        for point in ((x - 90, y + 40), (300, 10), (-200, 900), (420, 330)):
            w.move(point)
    w.assert_no_stale_pixel()
    card = w.position.tableau[7][1]
    rest = w.view.layout.poses(w.position)[card]
    assert w.view.motion.appearances[card].top_left == (rest.x + 420 - x, rest.y + 330 - y)


@pytest.mark.parametrize("settings", [{}, {"left_handed": True, "text_size": 150, "theme": "dark"}])
def test_the_first_picture_has_the_cards_where_they_stay(window, monkeypatch, settings):
    pictures, present = [], Screen.present
    monkeypatch.setattr(Screen, "present", lambda *args: (pictures.append(args[1]), present(*args)))
    window("cornelius 7 d", None, **settings)
    *table, _toolbar, _status_line = pictures[0]
    assert len(table) > 50 and table == pictures[-1][: len(table)]


def test_building_the_tree_and_drawing_change_nothing(window):
    w = window("mcclellan 1")
    w.keys("k", "page down")
    offset, pixels = w.dialog.scrolled.offset, w.pixels()
    w.dialog.build(w.scene.paint, w.scene.window_box._replace(h=4000))
    w.assert_no_stale_pixel()
    assert (w.dialog.scrolled.offset, w.pixels() == pixels) == (offset, True)
