"""Work that nobody asked for is about one review after each game, and pauses while minimised."""

import time

import pygame
import pytest

from solitaire.engine.moves import DRAW
from solitaire.play.progress import FEWEST_REVIEWED_MOVES
from tests.cases import CORNELIUS, MCCLELLAN, sql, won_record
from tests.window import helpers


def play_a_short_game(session, seed):
    session.new_deal(CORNELIUS, seed)
    session.play_all((DRAW,) * FEWEST_REVIEWED_MOVES)


def reviewed_seeds(w, home):
    w.settle()
    return sorted(
        int(seed) for [seed] in sql(home, "SELECT seed FROM games JOIN reviews USING (id)")
    )


def test_practice_reviews_only_the_last_game_and_progress_the_rest(session, window, home):
    earlier = session()  # It is never updated, so it reviews nothing.
    for seed in (1, 2, 3):
        play_a_short_game(earlier, seed)
    earlier.new_deal(CORNELIUS, 4)
    earlier.store.flush()
    w = window()
    assert not w.session.helper.busy
    for _again in range(2):
        w.keys("i")
        w.settle()
        w.wait(lambda: "Looking through" not in w.texts() and not w.session.helper.busy)
        assert (reviewed_seeds(w, home), w.session.helper.busy) == ([3], False)
        w.keys("escape")
    w.keys("t")
    w.use("page/learning")
    w.wait(lambda: w.session.backlog.stored == 3)
    assert w.wait(lambda: w.node("bars")).label.startswith("Each bar is one game")
    assert reviewed_seeds(w, home) == [1, 2, 3]


def helper_rests():
    [helper] = helpers()
    before = sum(helper.cpu_times())
    time.sleep(0.3)
    return sum(helper.cpu_times()) == before


@pytest.mark.parametrize(
    "back", [pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWFOCUSGAINED]
)
def test_an_ended_games_review_stops_while_minimised_and_goes_on_afterwards(window, home, back):
    w = window("cornelius 1")
    play_a_short_game(w.session, 1)
    w.session.new_deal(CORNELIUS, 2)
    w.frame()
    assert w.session.helper.busy
    w.post(pygame.WINDOWMINIMIZED)
    w.wait(helpers)
    w.wait(helper_rests)
    assert (reviewed_seeds(w, home), w.session.helper.busy) == ([], False)
    w.post(back)
    w.wait(lambda: w.session.backlog.stored)
    assert reviewed_seeds(w, home) == [1]


def test_a_wins_notice_does_not_keep_the_review_going_while_minimised(window):
    record = won_record(MCCLELLAN)
    w = window(f"mcclellan {record.seed}", animation="none")
    w.session.play_all(record.moves)
    w.wait(helpers)
    w.post(pygame.WINDOWMINIMIZED)
    w.wait(helper_rests)
    assert (w.session.backlog.stored, w.session.helper.busy) == (0, False)
    w.post(pygame.WINDOWRESTORED)
    assert w.session.helper.busy


@pytest.mark.parametrize("setting", ["odds", "indicator"])
def test_standing_help_waits_for_the_window_to_come_back(window, setting):
    w = window("mcclellan 1")
    w.post(pygame.WINDOWMINIMIZED)
    w.set(**{setting: True})
    w.settle()
    assert (helpers(), w.session.helper.busy, w.game.help) == ([], False, set())
    w.post(pygame.WINDOWRESTORED)
    w.wait(lambda: setting in w.game.help)


def test_a_review_that_the_player_opened_goes_on_while_minimised(window):
    w = window(won_record(MCCLELLAN)._replace(moves=won_record(MCCLELLAN).moves[:6]))
    w.keys("v")
    w.post(pygame.WINDOWMINIMIZED)
    assert w.session.helper.busy
    w.wait(lambda: w.review.findings.all_checked)
