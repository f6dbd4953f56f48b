"""A press that was meant always acts, a stray one never does, and the system's settings hold."""

import pygame
import pytest

from solitaire.engine.moves import WASTE
from solitaire.engine.rules import apply, legal_moves
from solitaire.play.review.attempt import AttemptStage
from solitaire.ui.platform import system_settings
from solitaire.ui.platform.systems.answers import InputSettings
from tests.cases import CORNELIUS, MCCLELLAN
from tests.ui.test_practice import asked, solve


def at_first_puzzle(window, variant=CORNELIUS):
    w = window(f"{variant.key} 1", (1024, 720), animation="none")
    w.keys("i", "return")
    return w, asked(w)


def test_a_double_click_on_the_way_to_the_next_puzzle_does_nothing_there(window):
    w, exercise = at_first_puzzle(window)
    solve(w, exercise)
    w.frame(1)
    point = w.node("main").box.centre
    w.click(point)
    second = asked_soon(w)
    w.frame(0.3)
    w.click(point)
    assert (second.outcome, w.course.exercise) == (None, second)
    w.use("answer")
    assert second.outcome == "failed"


def asked_soon(w):
    """With hardly any time passing for the player."""
    return w.wait(lambda: w.window.modes.playable, step=0.00001)


def test_a_double_click_on_skip_skips_one_puzzle(window):
    w, _first = at_first_puzzle(window)
    w.use("skip")
    second = asked_soon(w)
    w.click(w.node("skip").box.centre)
    assert w.course.exercise is second


@pytest.mark.parametrize("key", ["return", "space"])
def test_the_second_of_two_quick_keys_does_not_reach_the_next_puzzle(window, key):
    w, exercise = at_first_puzzle(window)
    solve(w, exercise)
    w.keys(key)
    asked_soon(w)
    w.frame(0.3)
    w.hurried_keys(key)
    assert (w.table.keys.cursor, w.table.gestures.held) == (None, None)
    w.keys(key)
    assert w.table.keys.cursor


def test_a_notice_that_has_only_just_come_takes_no_click(window):
    w = window("mcclellan 1")
    w.set(tips_seen={})
    w.frame()
    point = w.node("notice/learn").box.centre
    w.click(point)
    assert not w.reviewing
    w.look()
    w.click(point)
    assert w.reviewing


def test_a_click_right_after_a_move_by_clicks_picks_the_same_pile_up(window):
    w = window("mcclellan 9267")
    landing = w.at(4)
    for point in (w.at(0), landing, landing, w.at(5)):
        w.click(point)
        w.frame(0.25)
    assert w.played == ["1-5", "5-6x2"]


def test_steady_clicks_on_the_stock_get_to_the_redeal(window):
    w = window("cornelius 1" + " d" * 63)
    for _ in range(3):
        w.click(w.view.layout.stock.centre)
        w.frame(0.4)
    assert w.played[63:] == ["d", "r"]


def test_esc_closes_the_wastes_list_and_only_then_the_puzzle(window):
    w, exercise = at_first_puzzle(window, MCCLELLAN)
    w.keys("l")
    assert w.node("notice/waste")
    w.keys("escape")
    assert (w.node("notice/waste"), w.course.exercise) == (None, exercise)
    w.keys("escape")
    assert not w.reviewing


def test_a_key_whose_command_is_not_possible_says_so(window):
    w = window("mcclellan 1 d")
    w.keys("y")
    assert w.remark == "Redo: not possible now"
    w.keys("v", "r")
    assert (w.remark, w.played) == ("Restart: not possible now", ["d"])


def test_typing_ahead_and_clicking_one_button_quickly_still_work(window):
    w = window("mcclellan 1 d d d")
    w.click(w.node("toolbar/undo").box.centre, times=3)
    assert w.played == []
    w.hurried_keys("n", "7", "return")
    assert w.game.seed == 7


def test_a_move_made_while_the_last_is_being_judged_is_played_after_it(window, monkeypatch):
    w, exercise = at_first_puzzle(window, MCCLELLAN)
    attempt, start = exercise.attempt, w.position
    first = attempt.line[0]
    attempt.line = ()  # So that the judge is asked, as for any other good move.
    attempt._has_avoided_mistake = lambda before, move: False
    monkeypatch.setattr("solitaire.play.review.attempt.turns_a_card", lambda *_: False)
    after = apply(start, first)
    second = next(
        move
        for move in legal_moves(start)
        if move in legal_moves(after) and start.lifted(move) == after.lifted(move)
    )
    with monkeypatch.context() as slow_judge:
        slow_judge.setattr(attempt, "_take_judgement", lambda helper: None)
        for move in (first, first, second):
            w.play(move)
        assert (attempt.stage, w.position, w.remark) == (AttemptStage.JUDGING, start, "")
    w.post(pygame.WINDOWEXPOSED)
    w.wait(lambda: attempt.stage is not AttemptStage.JUDGING)
    assert attempt._move == second and attempt.judgement
    assert attempt.played[0] == first


def test_dropped_text_that_is_no_record_ends_no_round_and_closes_no_dialog(window):
    w, exercise = at_first_puzzle(window)
    w.post(pygame.DROPTEXT, text="a shopping list")
    assert (w.course.exercise, w.remark) == (exercise, "That is not a playable record")
    w.keys("f1")
    w.post(pygame.DROPTEXT, text="a shopping list")
    assert w.dialog.id == "rules"
    w.post(pygame.DROPTEXT, text="mcclellan 2 d")
    assert (w.dialog, w.reviewing, w.played) == (None, False, ["d"])


def system_says(w, monkeypatch, **answer):
    monkeypatch.setattr(system_settings.system, "input_settings", lambda: InputSettings(**answer))
    at_once = system_settings._adopt_input_settings
    monkeypatch.setattr("solitaire.ui.window.window.refresh_preferences", at_once)
    w.post(pygame.WINDOWFOCUSGAINED)


@pytest.mark.parametrize(
    ("allowed", "pause", "counts"),
    [(0, 0.45, True), (0, 0.55, False), (900, 0.8, True), (200, 0.3, False)],
)
def test_a_double_click_has_the_systems_time(window, monkeypatch, allowed, pause, counts):
    w = window("mcclellan 1 d")
    system_says(w, monkeypatch, double_click_milliseconds=allowed)
    w.click(w.at(WASTE))
    w.frame(pause)
    w.click(w.at(WASTE))
    assert w.position.cards_home == counts


@pytest.mark.parametrize(("animation", "glides"), [("normal", False), ("slow", True)])
def test_the_wish_for_less_motion_holds_unless_a_speed_was_chosen(
    window, monkeypatch, animation, glides
):
    w = window("mcclellan 1", animation=animation)
    system_says(w, monkeypatch, reduces_motion=True)
    w.keys("d")
    assert w.view.motion.is_moving == glides
    system_says(w, monkeypatch, reduces_motion=False)
    w.keys("d")
    assert w.view.motion.is_moving
